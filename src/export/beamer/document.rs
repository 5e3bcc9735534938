//! The frames, with the preamble that they need.

use std::io::Write;

use super::frame::Frame;
use crate::base::error::Error;
use crate::export::escape::tex::Needs;
use crate::export::tikz;
use crate::figure::{Slide, Style, Theme};

/// A lesson's slides are numbered. At 10 points its text is as large as on our own slides.
const LESSON_OPTIONS: &str = ",10pt";
const LESSON_THEME: &str = r"\setbeamertemplate{footline}[frame number]";
const DARK_THEME: &str =
    r"\setbeamercolor{normal text}{fg=ptInk,bg=ptPaper}\setbeamercolor{structure}{fg=ptOpen}";

pub(crate) fn write(
    slides: impl Iterator<Item = Slide>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut slides = slides.peekable();
    let is_lesson = slides.peek().is_some_and(|first| first.number.is_some());
    let mut frames = Vec::new();
    while let Some(first) = slides.next() {
        let mut frame = Frame::new(first);
        while let Some(step) = slides.next_if(|next| next.is_overlay) {
            frame.add(&step);
        }
        frames.push(frame.written(style)?);
    }
    let frames = frames.join("\n");

    let needs = Needs::of(&frames)?;
    let class = needs.beamer_class();
    let options = if is_lesson { LESSON_OPTIONS } else { "" };
    let fonts = needs.fonts();
    let preamble = format!(
        "\\documentclass[aspectratio=169{options}]{{{class}}}\n{fonts}\\usepackage{{tikz}}"
    );
    let engine = needs.engine();
    let mut definitions = tikz::definitions(style.theme.unwrap_or_default());
    if is_lesson {
        definitions += &format!("{LESSON_THEME}\n");
    }
    if style.standalone && style.theme == Some(Theme::Dark) {
        definitions += &format!("{DARK_THEME}\n");
    }
    if style.standalone {
        let plain = r"\setbeamertemplate{navigation symbols}{}";
        writeln!(out, "% Compile with {engine}.\n{preamble}\n{plain}")?;
        writeln!(
            out,
            "{definitions}\\begin{{document}}\n{frames}\\end{{document}}"
        )?;
    } else {
        let preamble = preamble.replace('\n', "\n%   ");
        writeln!(
            out,
            "% A frame to \\input between your own. Compile with {engine}. The preamble needs:"
        )?;
        write!(out, "%   {preamble}\n{definitions}{frames}")?;
    }
    Ok(())
}
