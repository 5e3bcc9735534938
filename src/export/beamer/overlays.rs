//! One TikZ picture for several slides. What stays the same is written once.

use rustc_hash::FxHashMap;

use crate::export::tikz;
use crate::figure::Slide;

/// The lines of the picture, each with the slides on which it appears.
#[derive(Default)]
pub(super) struct Overlays {
    slides: usize,
    /// By the line that begins each scope.
    scopes: Vec<(String, Scope)>,
}

#[derive(Default)]
struct Scope {
    /// The comments that name the lines, in the order in which they must be drawn.
    order: Vec<String>,
    /// Each form that a line takes, with its slides.
    versions: FxHashMap<String, Vec<(String, Vec<usize>)>>,
}

impl Overlays {
    pub fn add(&mut self, slide: &Slide) {
        self.slides += 1;
        for panel in &slide.panels {
            let at = [0, 1].map(|axis| panel.at[axis] - slide.picture.start(axis));
            let opening = tikz::scope(at, panel.scale);
            let known = self.scopes.iter().position(|(known, _)| *known == opening);
            let index = known.unwrap_or_else(|| {
                self.scopes.push((opening, Scope::default()));
                self.scopes.len() - 1
            });
            let lines = panel.parts.iter().flat_map(tikz::lines);
            self.scopes[index].1.add(lines, self.slides);
        }
    }

    pub fn written(&self) -> String {
        let mut tex = String::new();
        for (opening, Scope { order, versions }) in &self.scopes {
            tex += &format!("  {opening}\n");
            for comment in order {
                for (line, slides) in &versions[comment] {
                    if slides.len() == self.slides {
                        tex += &format!("  {line} % {comment}\n");
                    } else {
                        let when = overlay_specification(slides, self.slides);
                        tex += &format!("  \\only<{when}>{{{line}}} % {comment}\n");
                    }
                }
            }
            tex += "  \\end{scope}\n";
        }
        tex
    }
}

impl Scope {
    fn add(&mut self, lines: impl Iterator<Item = (String, String)>, slide: usize) {
        let is_first = self.order.is_empty();
        for (line, comment) in lines {
            let versions = self.versions.entry(comment).or_insert_with_key(|comment| {
                // A node that comes later lies below those before it, and so is drawn before them.
                let place = if is_first { self.order.len() } else { 0 };
                self.order.insert(place, comment.clone());
                Vec::new()
            });
            match versions.iter_mut().find(|(known, _)| *known == line) {
                Some((_, slides)) => slides.push(slide),
                None => versions.push((line, vec![slide])),
            }
        }
    }
}

/// `1-3,5-5|handout:0|trans:0`. Handouts and transparencies have one page a frame, which shows only
/// what is on the `last` slide.
pub(super) fn overlay_specification(slides: &[usize], last: usize) -> String {
    let runs = slides
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| format!("{}-{}", run[0], run[run.len() - 1]));
    let in_handout = u8::from(slides.contains(&last));
    format!(
        "{}|handout:{in_handout}|trans:{in_handout}",
        runs.collect::<Vec<_>>().join(",")
    )
}
