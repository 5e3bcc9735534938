//! One Beamer frame with an overlay for each step. What stays the same is written once.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::escape::tex::{Needs, escape};
use super::tikz;
use crate::base::error::Error;
use crate::figure::{Deck, Font, Slide};

pub(crate) fn write(deck: &Deck<'_>, out: &mut dyn Write) -> Result<(), Error> {
    let figure = &deck.figure;
    let style = &figure.style;
    let size = deck.areas.picture.size;
    let mut overlays = Overlays::default();
    let mut texts = Vec::new();
    for slide in deck.slides() {
        overlays.add(deck, &slide);
        texts.push([slide.sentence.text, slide.footer.text]);
    }
    let width = |text: &str| Font::plain(1.0).width(text);
    let [longest, longest_footer] = [0, 1].map(|part| {
        let all = texts.iter().map(|pair| pair[part].as_str());
        all.max_by(|a, b| width(a).total_cmp(&width(b)))
            .unwrap_or_default()
    });
    let font = if width(longest) > 150.0 {
        r"\raggedright\scriptsize"
    } else {
        r"\raggedright\footnotesize"
    };
    let title = figure
        .title()
        .map(|title| format!("{{{}}}", escape(&title)));

    let mut frame = format!(
        "\\begin{{frame}}[t]{}\n",
        title.as_deref().unwrap_or_default()
    );
    frame += "% The picture gets the height that the longest sentence leaves.\n";
    frame += &format!(
        "\\sbox0{{\\parbox[b]{{\\linewidth}}{{{font} {} \\phantom{{MMMMM}}\\par\\smallskip{{\\tiny {}\\par}}}}}}%\n",
        escape(longest),
        escape(longest_footer)
    );
    frame += "\\edef\\pttext{\\the\\ht0}%\n";
    // A theme does not tell how tall its title will be, so there is room for the usual ones.
    let height = format!(
        r"\textheight - \pttext - {}em",
        if title.is_some() { 4.6 } else { 1.8 }
    );
    let picture = [
        &tikz::opening(size, style)?,
        &overlays.written(),
        tikz::CLOSING,
    ]
    .concat();
    frame += &format!(
        "{{\\centering{}\\par}}\n",
        tikz::fitted(&picture, &tikz::room(size, &height))
    );
    frame += &format!("\\smallskip\\parbox[b][\\pttext][t]{{\\linewidth}}{{{font}\n");
    for (nth, [sentence, footer]) in texts.iter().enumerate() {
        frame += &format!(
            "  \\only<{}>{{{}\\par\\vfill{{\\tiny {}\\par}}}}%\n",
            overlay_specification(&[nth + 1], texts.len()),
            escape(sentence),
            escape(footer)
        );
    }
    frame += "}\n\\end{frame}\n";

    let needs = Needs::of(&frame)?;
    let class = needs.beamer_class();
    let fonts = needs.fonts();
    let preamble =
        format!("\\documentclass[aspectratio=169]{{{class}}}\n{fonts}\\usepackage{{tikz}}");
    let engine = needs.engine();
    let definitions = tikz::definitions(style.theme.unwrap_or_default());
    if style.standalone {
        let plain = r"\setbeamertemplate{navigation symbols}{}";
        writeln!(
            out,
            "% Compile with {engine}.\n{preamble}\n{plain}\n{definitions}\\begin{{document}}\n{frame}\\end{{document}}"
        )?;
    } else {
        writeln!(
            out,
            "% A frame to \\input between your own. Compile with {engine}. The preamble needs:"
        )?;
        write!(
            out,
            "%   {}\n{definitions}{frame}",
            preamble.replace('\n', "\n%   ")
        )?;
    }
    Ok(())
}

/// The lines of the picture, each with the slides on which it appears.
#[derive(Default)]
struct Overlays {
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
    fn add(&mut self, deck: &Deck<'_>, slide: &Slide) {
        self.slides += 1;
        for panel in &slide.panels {
            let at = [0, 1].map(|axis| panel.at[axis] - deck.areas.picture.start(axis));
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

    fn written(&self) -> String {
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
fn overlay_specification(slides: &[usize], last: usize) -> String {
    let runs = slides
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| format!("{}-{}", run[0], run[run.len() - 1]));
    let in_handout = u8::from(slides.contains(&last));
    format!(
        "{}|handout:{in_handout}|trans:{in_handout}",
        runs.collect::<Vec<_>>().join(",")
    )
}
