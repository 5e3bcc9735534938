//! A slide for each step.

use std::io::Write;

use super::{Drawn, Format, Steps, beamer, picture, placed};
use crate::base::error::{Error, error};
use crate::figure::{Deck, Figure, Style};
use crate::trace::Trace;

/// Draws a slide for each of `steps`, and hands each finished file to `save`. PDF, PowerPoint and
/// TeX make one file. SVG and PNG make one for each step, and `save` is told which.
///
/// # Errors
/// As [`draw`](super::draw), or if a step is out of range, or there are more than 500.
pub fn slides(
    trace: &Trace,
    format: Format,
    style: &Style,
    steps: &Steps,
    mut save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<Drawn, Error> {
    let figure = Figure::unplaced(trace, style, None)?;
    let (steps, undrawn_steps) = steps.of(&figure)?;
    let figure = placed(figure, format, steps.len())?;
    let (slides, mut bytes) = (Deck::new(&figure, steps), Vec::new());
    #[cfg(feature = "render")]
    let mut typesetter = super::typeset::Typesetter::new();
    if matches!(format, Format::Svg | Format::Png) {
        for &step in &slides.steps {
            bytes.clear();
            match format {
                #[cfg(feature = "render")]
                Format::Png => super::png::write(slides.slide(step), style, &mut typesetter, &mut bytes)?,
                _ => picture(slides.slide(step), format, style, &mut bytes)?,
            }
            save(Some(step), &bytes)?;
        }
    } else {
        deck(&slides, format, &mut bytes)?;
        save(None, &bytes)?;
    }
    Ok(Drawn { undrawn_steps, ..Drawn::at(slides.scale(), style) })
}

pub(super) fn deck(deck: &Deck<'_, '_>, format: Format, out: &mut dyn Write) -> Result<(), Error> {
    match format {
        Format::Tex => beamer::write(deck, out),
        #[cfg(feature = "render")]
        Format::Pdf => super::pdf::write(deck.steps.iter().map(|step| deck.slide(*step)), &deck.figure.style, out),
        #[cfg(feature = "render")]
        Format::Pptx => super::pptx::write(deck, out),
        _ if format.is_binary() => Err(error!("feature", format = format)),
        _ => Err(error!("slides.format", format = format)),
    }
}
