//! One frame: its title, its text, and its picture with the sentence of each step.

use super::overlays::{Overlays, overlay_specification};
use super::prose::prose;
use crate::base::error::Error;
use crate::export::escape::tex::escape;
use crate::export::tikz;
use crate::figure::{Font, Slide, Style, TextBox};

pub(super) struct Frame {
    first: Slide,
    overlays: Overlays,
    /// Each step's sentence and small print.
    texts: Vec<[String; 2]>,
    /// A lesson's notes for the speaker, as TeX.
    notes: String,
}

impl Frame {
    pub fn new(first: Slide) -> Self {
        let mut frame = Self {
            first: Slide::default(),
            overlays: Overlays::default(),
            texts: Vec::new(),
            notes: String::new(),
        };
        frame.add(&first);
        Self { first, ..frame }
    }

    pub fn add(&mut self, step: &Slide) {
        self.overlays.add(step);
        self.texts.push([&step.sentence, &step.footer].map(text_of));
        // A step's sentence is on the slide already.
        let sentence = text_of(&step.sentence);
        let notes = step.notes.lines().filter(|it| *it != sentence);
        for note in notes.filter(|_| step.number.is_some()) {
            let overlay = self.texts.len();
            self.notes += &format!("\\note<{overlay}>[item]{{{}}}\n", escape(note));
        }
    }

    pub fn written(&self, style: &Style) -> Result<String, Error> {
        let slide = &self.first;
        let title = escape(&text_of(&slide.title));
        let mut tex = match &slide.title {
            _ if slide.is_cover => {
                let title = format!(r"\usebeamercolor[fg]{{title}}\LARGE\bfseries {title}");
                format!("\\begin{{frame}}\\relax\n{{{title}\\par}}\\bigskip\n")
            }
            Some(_) => format!("\\begin{{frame}}[t]{{{title}}}\n"),
            None => "\\begin{frame}[t]\n".to_owned(),
        };
        let prose = prose(&slide.passages);
        if slide.panels.is_empty() {
            // Beamer would take a group at the start of a frame for its subtitle.
            tex += &format!("\\relax\n{prose}");
        } else {
            tex += &self.picture(&prose, style)?;
        }
        Ok(tex + &self.notes + "\\end{frame}\n")
    }

    /// The picture between the `prose` and the sentences.
    fn picture(&self, prose: &str, style: &Style) -> Result<String, Error> {
        let width = |text: &str| Font::plain(1.0).width(text);
        let [longest, longest_footer] = [0, 1].map(|part| {
            let all = self.texts.iter().map(|pair| pair[part].as_str());
            all.max_by(|a, b| width(a).total_cmp(&width(b)))
                .unwrap_or_default()
        });
        let font = if width(longest) > 150.0 {
            r"\raggedright\scriptsize"
        } else {
            r"\raggedright\footnotesize"
        };
        let mut tex =
            "% The picture gets the height that the longest sentence leaves.\n".to_owned();
        tex += &format!(
            "\\sbox0{{\\parbox[b]{{\\linewidth}}{{{font} {} \\phantom{{MMMMM}}\\par\\smallskip{{\\tiny {}\\par}}}}}}%\n",
            escape(longest),
            escape(longest_footer)
        );
        tex += "\\edef\\pttext{\\the\\ht0}%\n";
        // A theme does not tell how tall its title will be, so there is room for the usual ones.
        let spare = self.first.title.as_ref().map_or(1.8, |_| 4.6);
        let mut height = format!(r"\textheight - \pttext - {spare}em");
        if !prose.is_empty() {
            tex += &format!("\\sbox0{{\\parbox[b]{{\\linewidth}}{{\\raggedright\n{prose}}}}}%\n");
            tex += "\\edef\\ptprose{\\the\\ht0}\\usebox0\\par\n";
            height += r" - \ptprose - 0.5em";
        }
        let size = self.first.picture.size;
        let opening = tikz::opening(size, style)?;
        let picture = [&opening, &self.overlays.written(), tikz::CLOSING].concat();
        let fitted = tikz::fitted(&picture, &tikz::room(size, &height));
        tex += &format!("{{\\centering{fitted}\\par}}\n");
        tex += &format!("\\smallskip\\parbox[b][\\pttext][t]{{\\linewidth}}{{{font}\n");
        for (nth, [sentence, footer]) in self.texts.iter().enumerate() {
            tex += &format!(
                "  \\only<{}>{{{}\\par\\vfill{{\\tiny {}\\par}}}}%\n",
                overlay_specification(&[nth + 1], self.texts.len()),
                escape(sentence),
                escape(footer)
            );
        }
        Ok(tex + "}\n")
    }
}

fn text_of(text: &Option<TextBox>) -> String {
    text.as_ref().map(|it| it.text.clone()).unwrap_or_default()
}
