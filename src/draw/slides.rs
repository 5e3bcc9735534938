//! A slide for each step.

use super::format::Format;
use super::single::{Drawn, deck, picture, place};
use crate::base::error::Error;
use crate::figure::{Deck, Figure, Steps, Style};
use crate::trace::Trace;

/// Draws a slide for each of `steps`, and hands each finished file to `save`. PDF, PowerPoint and
/// TeX make one file. SVG and PNG make one for each step, and `save` is told which.
///
/// # Errors
/// As [`draw`](super::single::draw), or if a step is out of range, or there are more than 500.
pub fn slides(
    trace: &Trace,
    format: Format,
    style: &Style,
    steps: &Steps,
    mut save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<Drawn, Error> {
    let figure = Figure::new(trace, style, None)?;
    let (steps, undrawn_steps) = steps.of(&figure)?;
    let placed = place(figure, format, steps.len())?;
    let slides = Deck::new(&placed, steps);
    let mut bytes = Vec::new();
    #[cfg(feature = "render")]
    let mut typesetter = crate::render::typeset::Typesetter::new();
    if matches!(format, Format::Svg | Format::Png) {
        for &step in &slides.steps {
            bytes.clear();
            match format {
                #[cfg(feature = "render")]
                Format::Png => crate::export::png::write(
                    slides.slide(step),
                    style,
                    &mut typesetter,
                    &mut bytes,
                )?,
                _ => picture(slides.slide(step), format, style, &mut bytes)?,
            }
            save(Some(step), &bytes)?;
        }
    } else {
        deck(&slides, format, &mut bytes)?;
        save(None, &bytes)?;
    }
    Ok(Drawn {
        undrawn_steps,
        ..Drawn::at(slides.scale(), style)
    })
}
