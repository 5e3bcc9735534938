//! A walkthrough in each format but the page and JSON.

use std::io::Write;

use super::pictures::{Deck, check_size, poster};
use super::walkthrough::Walkthrough;
use crate::base::error::Error;
use crate::base::format::Format;
use crate::draw::{Drawn, deck, picture, save_slides};
use crate::export::{Explanation, dot, text};
use crate::figure::Steps;

/// The one step that the style asks for.
pub(super) fn still(
    walk: &dyn Walkthrough,
    format: Format,
    out: &mut dyn Write,
) -> Result<Drawn, Error> {
    let style = walk.style();
    let step = walk.chosen_step()?;
    let mut scale = f64::INFINITY;
    match format {
        Format::Text => write_text(walk, step, out)?,
        Format::Dot => {
            let words = dot::Words {
                title: walk.title(),
                legend: walk.legend(Some(step)),
                caption: walk.caption(step),
            };
            dot::write_diagram(&walk.diagram(step), words, out)?;
        }
        Format::Pptx => {
            let slides = Deck::new(walk, &[step], None)?;
            deck(&walk.name(), slides.slides(), format, style, out)?;
            scale = slides.least_scale();
        }
        _ => {
            check_size(walk, 1, format)?;
            let scene;
            (scene, scale) = poster(walk, step);
            picture(scene, format, style, out)?;
        }
    }
    Ok(Drawn::at(scale, style, 0))
}

fn write_text(walk: &dyn Walkthrough, step: u32, out: &mut dyn Write) -> Result<(), Error> {
    if let Some(title) = walk.title() {
        writeln!(out, "{title}\n")?;
    }
    text::write_diagram(&walk.diagram(step), out)?;
    if walk.style().caption {
        writeln!(out, "\n{}", walk.caption(step).join("\n"))?;
    }
    Ok(())
}

/// The overview of a long search is numbered as if it were one more step.
pub(super) fn slides(
    walk: &dyn Walkthrough,
    format: Format,
    steps: &Steps,
    save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<Drawn, Error> {
    let steps = Deck::picked(walk, steps)?;
    let deck = Deck::new(walk, &steps, None)?;
    let numbers = steps.into_iter().chain([walk.step_count() + 1]);
    save_slides(
        &walk.name(),
        deck.slides(),
        numbers,
        format,
        walk.style(),
        save,
    )?;
    Ok(Drawn::at(deck.least_scale(), walk.style(), 0))
}

pub(crate) fn explanation(walk: &dyn Walkthrough) -> Explanation<'_> {
    Explanation {
        title: walk.title(),
        rules: walk.rules(),
        step_count: walk.step_count(),
        sentence: Box::new(|step| walk.sentence(step)),
        columns: walk.columns(),
        rows: Box::new(|| walk.rows()),
    }
}
