//! A slide for each step.

use super::single::{Drawn, deck, picture, within_limit};
use crate::base::error::Error;
use crate::base::format::Format;
use crate::figure::{Deck, Steps, Storyboard, Style};
use crate::trace::Trace;

/// Draws a slide for each of `steps`, and hands each finished file to `save`. PDF, PowerPoint and
/// TeX make one file. SVG and PNG make one for each step, and `save` is told which. With
/// [`Style::ask`] a step may have several slides, so it is told their places from 1 instead.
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
    let storyboard = within_limit(Storyboard::of_slides(trace, style, steps)?, format)?;
    let undrawn_steps = storyboard.undrawn_steps();
    let slides = Deck::new(storyboard, None);
    let mut bytes = Vec::new();
    #[cfg(feature = "render")]
    let mut typesetter = crate::export::canvas::typeset::Typesetter::new();
    if matches!(format, Format::Svg | Format::Png) {
        for (place, cue) in (1..).zip(&slides.cues) {
            let scene = slides.slide(*cue).scene(slides.figure.name());
            bytes.clear();
            match format {
                #[cfg(feature = "render")]
                Format::Png => {
                    crate::export::png::write(scene, style, &mut typesetter, &mut bytes)?
                }
                _ => picture(scene, format, style, &mut bytes)?,
            }
            save(Some(if style.ask { place } else { cue.step() }), &bytes)?;
        }
    } else {
        deck(
            &slides.figure.name(),
            slides.slides(),
            format,
            style,
            &mut bytes,
        )?;
        save(None, &bytes)?;
    }
    Ok(Drawn::at(slides.least_scale(), style, undrawn_steps))
}
