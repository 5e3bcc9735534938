//! One file in one format.

use std::io::Write;

use super::format::Format;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::export::{beamer, dot, json, svg, text, tikz};
#[cfg(feature = "render")]
use crate::export::{pdf, png, pptx};
use crate::figure::{Deck, Figure, Placed, Scene, Style};
use crate::page;
#[cfg(feature = "render")]
use crate::render::typeset::Typesetter;
use crate::trace::Trace;

/// What a caller may want to pass on about a picture.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drawn {
    /// The size of the labels in points when the tree is fitted to a slide, if that is too small to
    /// read.
    pub illegible_points: Option<f64>,
    /// How many slides tell of a step in a part of the tree that is not drawn.
    pub undrawn_steps: usize,
}

impl Drawn {
    /// A slide is 960 points wide, and the back row cannot read less than this.
    const LEGIBLE_POINTS: f64 = 8.0;

    /// A figure that is shown at `scale` on a slide.
    pub(super) fn at(scale: f64, style: &Style) -> Self {
        let points = 0.75 * style.font_size * scale;
        Self {
            illegible_points: Some(points).filter(|points| *points < Self::LEGIBLE_POINTS),
            undrawn_steps: 0,
        }
    }
}

/// Writes `trace` as a figure, a page or data.
///
/// # Errors
/// If the style does not suit the trace, a limit is passed, a font is missing, or `out` fails.
pub fn draw(
    trace: &Trace,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<Drawn, Error> {
    match format {
        Format::Text => text::write(&Figure::new(trace, style, None)?, out)?,
        Format::Dot => dot::write(&Figure::new(trace, style, None)?, out)?,
        Format::Json => json::trace(trace, style, out)?,
        Format::Html => page::write_stepper(trace, style, out)?,
        Format::Pptx => {
            let placed = place(Figure::new(trace, style, None)?, format, 1)?;
            let slide = Deck::new(&placed, vec![placed.figure.chosen_step()]);
            return deck(&slide, format, out).map(|()| Drawn::at(slide.scale(), style));
        }
        Format::Svg | Format::Pdf | Format::Png | Format::Tex => {
            let placed = place(Figure::new(trace, style, None)?, format, 1)?;
            picture(
                placed.scene(placed.figure.chosen_step()),
                format,
                style,
                out,
            )?;
            let [width, height] = placed.size();
            return Ok(Drawn::at(
                (Deck::SIZE[0] / width).min(Deck::SIZE[1] / height),
                style,
            ));
        }
    }
    Ok(Drawn::default())
}

/// The figure, unless `pages` of it would take the renderer too long or too much memory.
pub(super) fn place(figure: Figure<'_>, format: Format, pages: usize) -> Result<Placed<'_>, Error> {
    let count = (figure.view.items.len() * pages) as u64;
    let most = if pages > 1 { 200_000 } else { 20_000 };
    let most = if figure.style.lower_limits {
        most / 8
    } else {
        most
    };
    if count > most && (format != Format::Svg || pages > 1) {
        return Err(error!(
            Limit,
            "limit.drawn",
            count = grouped(count),
            most = grouped(most),
            format = format
        ));
    }
    Ok(Placed::new(figure))
}

pub(super) fn picture(
    scene: Scene<'_>,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    match format {
        Format::Svg => Ok(svg::write(scene, svg::Sheet::of(style), out)?),
        Format::Tex => tikz::write(scene, style, out),
        #[cfg(feature = "render")]
        Format::Pdf => pdf::write([scene], style, out),
        #[cfg(feature = "render")]
        Format::Png => png::write(scene, style, &mut Typesetter::new(), out),
        _ => Err(error!(Unavailable, "feature", format = format)),
    }
}

pub(super) fn deck(deck: &Deck<'_, '_>, format: Format, out: &mut dyn Write) -> Result<(), Error> {
    match format {
        Format::Tex => beamer::write(deck, out),
        #[cfg(feature = "render")]
        Format::Pdf => pdf::write(
            deck.steps.iter().map(|step| deck.slide(*step)),
            &deck.figure.style,
            out,
        ),
        #[cfg(feature = "render")]
        Format::Pptx => pptx::write(deck, out),
        _ if format.is_binary() => Err(error!(Unavailable, "feature", format = format)),
        _ => Err(error!("slides.format", format = format)),
    }
}
