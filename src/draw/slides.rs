//! A slide for each step.

use super::single::{Drawn, deck, picture, within_limit};
use crate::base::error::Error;
use crate::base::format::Format;
use crate::figure::{Deck, Slide, Steps, Storyboard, Style};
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
    save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<Drawn, Error> {
    let storyboard = within_limit(Storyboard::of_slides(trace, style, steps)?, format)?;
    let undrawn_steps = storyboard.undrawn_steps();
    let slides = Deck::new(storyboard, None);
    let numbers = (1..)
        .zip(&slides.cues)
        .map(|(place, cue)| if style.ask { place } else { cue.step() });
    save_slides(
        &slides.figure.name(),
        slides.slides(),
        numbers,
        format,
        style,
        save,
    )?;
    Ok(Drawn::at(slides.least_scale(), style, undrawn_steps))
}

/// Hands `save` one deck that is called `name`, or else each picture with one of the `numbers`.
pub(crate) fn save_slides(
    name: &str,
    slides: impl ExactSizeIterator<Item = Slide>,
    mut numbers: impl Iterator<Item = u32>,
    format: Format,
    style: &Style,
    mut save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut bytes = Vec::new();
    if !matches!(format, Format::Svg | Format::Png) {
        deck(name, slides, format, style, &mut bytes)?;
        return save(None, &bytes);
    }
    #[cfg(feature = "render")]
    if format == Format::Png {
        return crate::export::png::write_each(slides, style, |bytes| save(numbers.next(), bytes));
    }
    for slide in slides {
        bytes.clear();
        picture(slide.scene(name.into()), format, style, &mut bytes)?;
        save(numbers.next(), &bytes)?;
    }
    Ok(())
}
