//! One file in one format.

use std::io::Write;

use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::export::{beamer, dot, json, svg, text, tikz};
#[cfg(feature = "render")]
use crate::export::{pdf, png, pptx};
use crate::figure::{Deck, Figure, Medium, Poster, Scene, Slide, Storyboard, Style};
use crate::page;
use crate::trace::Trace;

/// What a caller may want to pass on about a picture.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drawn {
    /// The size of the labels in points when the tree is fitted to a slide, if that is too small to
    /// read.
    pub illegible_points: Option<f64>,
    /// How many pictures tell of a step in a part of the tree that is not drawn.
    pub undrawn_steps: usize,
}

impl Drawn {
    /// A slide is 960 points wide, and the back row cannot read less than this.
    const LEGIBLE_POINTS: f64 = 8.0;

    /// A figure that is shown at `scale` on a slide.
    pub(crate) fn at(scale: f64, style: &Style, undrawn_steps: usize) -> Self {
        let points = 0.75 * style.font_size * scale;
        Self {
            illegible_points: Some(points).filter(|points| *points < Self::LEGIBLE_POINTS),
            undrawn_steps,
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
    style.check_format(format)?;
    let storyboard = |medium| within_limit(Storyboard::single(trace, style, medium)?, format);
    match format {
        Format::Text => text::write(&Figure::new(trace, style)?, out)?,
        Format::Dot => dot::write(Storyboard::single(trace, style, Medium::Source)?, out)?,
        Format::Json => json::trace(trace, style, out)?,
        Format::Html => page::write_stepper(trace, style, out)?,
        Format::Pptx => {
            let storyboard = storyboard(Medium::Slide)?;
            let undrawn_steps = storyboard.undrawn_steps();
            let slide = Deck::new(storyboard, None);
            deck(&slide.figure.name(), slide.slides(), format, style, out)?;
            return Ok(Drawn::at(slide.least_scale(), style, undrawn_steps));
        }
        Format::Svg | Format::Pdf | Format::Png | Format::Tex => {
            let storyboard = storyboard(Medium::Picture)?;
            let undrawn_steps = storyboard.undrawn_steps();
            let poster = Poster::new(storyboard);
            picture(poster.scene(), format, style, out)?;
            return Ok(Drawn::at(poster.scale_on_a_slide(), style, undrawn_steps));
        }
    }
    Ok(Drawn::default())
}

/// The storyboard, unless it would take the renderer too long or too much memory.
pub(crate) fn within_limit(
    storyboard: Storyboard<'_>,
    format: Format,
) -> Result<Storyboard<'_>, Error> {
    let is_deck = storyboard.cues.len() > 1;
    let count = storyboard.drawn_nodes();
    let mut most = if is_deck { 200_000 } else { 20_000 };
    if storyboard.figure.style.lower_limits {
        most /= 8;
    }
    if count > most && (format != Format::Svg || is_deck) {
        return Err(error!(
            Limit,
            "limit.drawn",
            count = grouped(count),
            most = grouped(most),
            format = format
        ));
    }
    Ok(storyboard)
}

/// Writes one picture as SVG, TikZ, PDF or PNG.
pub(crate) fn picture(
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
        Format::Png => png::write(scene, style, out),
        _ => Err(error!(Unavailable, "feature", format = format)),
    }
}

/// Writes `slides` as one PDF, PowerPoint or Beamer file, which is called `name`.
#[cfg_attr(not(feature = "render"), expect(unused_variables))]
pub(crate) fn deck(
    name: &str,
    slides: impl ExactSizeIterator<Item = Slide>,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    match format {
        Format::Tex => beamer::write(slides, style, out),
        #[cfg(feature = "render")]
        Format::Pdf => pdf::write(slides.map(|slide| slide.scene(name.into())), style, out),
        #[cfg(feature = "render")]
        Format::Pptx => pptx::write(slides, style, out),
        _ if format.is_binary() => Err(error!(Unavailable, "feature", format = format)),
        _ => Err(error!("slides.format", format = format)),
    }
}
