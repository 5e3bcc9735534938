//! One file a format.

#[cfg(feature = "serve")]
pub(crate) mod app;
pub(crate) mod assets;
mod beamer;
mod dot;
mod explain;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod object;
pub(crate) mod pack;
pub(crate) mod shell;
mod slides;
mod steps;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod tex;
mod text;
pub(crate) mod tikz;

#[cfg(feature = "render")]
mod canvas;
#[cfg(feature = "render")]
mod fonts;
#[cfg(feature = "render")]
pub(crate) mod pdf;
#[cfg(feature = "render")]
mod png;
#[cfg(feature = "render")]
mod pptx;
#[cfg(feature = "render")]
mod typeset;

use std::io::Write;
use std::path::Path;

pub use explain::{ExplainFormat, explain};
pub use slides::slides;
pub use steps::Steps;

use crate::base::chars::grouped;
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::figure::{Deck, Figure, Frame, Scene, Style};
use crate::trace::Trace;

choice! {
    /// What [`draw`] writes. Each is named by its file extension.
    #[non_exhaustive]
    Format {
        /// A tree for the terminal.
        Text = "txt",
        /// One page that steps through the search.
        Html = "html",
        /// Graphviz source.
        Dot = "dot",
        /// A vector picture.
        Svg = "svg",
        /// A vector picture with its fonts embedded.
        Pdf = "pdf",
        /// A raster picture.
        Png = "png",
        /// TikZ source.
        Tex = "tex",
        /// A PowerPoint deck.
        Pptx = "pptx",
        /// The whole record.
        Json = "json",
    }
}

impl Format {
    /// The format that the extension of `path` stands for.
    ///
    /// # Errors
    /// If it stands for none.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = match extension.as_str() {
            "htm" => "html",
            "gv" => "dot",
            "tikz" => "tex",
            other => other,
        };
        let choices = || Self::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(" ");
        Self::named(name).map_err(|_| error!("output.format", file = path.display(), choices = choices()))
    }

    /// Whether the output is bytes rather than text.
    #[doc(hidden)]
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Pptx)
    }
}

/// What a caller may want to pass on about a picture.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Drawn {
    /// The size of the labels in points when the tree is fitted to a slide, if that is too small to read.
    pub illegible_points: Option<f64>,
    /// How many slides tell of a step in a part of the tree that is not drawn.
    pub undrawn_steps: usize,
}

impl Drawn {
    /// A slide is 960 points wide, and the back row cannot read less than this.
    const LEGIBLE_POINTS: f64 = 8.0;

    /// A figure that is shown at `scale` on a slide.
    fn at(scale: f64, style: &Style) -> Self {
        let points = 0.75 * style.font_size * scale;
        Self { illegible_points: Some(points).filter(|points| *points < Self::LEGIBLE_POINTS), undrawn_steps: 0 }
    }
}

/// Writes `trace` as a figure, a page or data.
///
/// # Errors
/// If the style does not suit the trace, a limit is passed, a font is missing, or `out` fails.
pub fn draw(trace: &Trace, format: Format, style: &Style, out: &mut dyn Write) -> Result<Drawn, Error> {
    match format {
        Format::Text => text::write(&Figure::unplaced(trace, style, None)?, out)?,
        Format::Dot => dot::write(&Figure::unplaced(trace, style, None)?, out)?,
        Format::Json => json::trace(trace, style, out)?,
        Format::Html => html::write(trace, style, out)?,
        Format::Pptx => {
            let figure = placed(Figure::unplaced(trace, style, None)?, format, 1)?;
            let slide = Deck::new(&figure, vec![figure.chosen_step()]);
            return slides::deck(&slide, format, out).map(|()| Drawn::at(slide.scale(), style));
        }
        Format::Svg | Format::Pdf | Format::Png | Format::Tex => {
            let figure = placed(Figure::unplaced(trace, style, None)?, format, 1)?;
            picture(figure.scene(figure.chosen_step()), format, style, out)?;
            let [width, height] = figure.size();
            return Ok(Drawn::at((Deck::SIZE[0] / width).min(Deck::SIZE[1] / height), style));
        }
    }
    Ok(Drawn::default())
}

/// The figure, unless `pages` of it would take the renderer too long or too much memory.
fn placed(figure: Figure<'_>, format: Format, pages: usize) -> Result<Figure<'_>, Error> {
    let (count, most) = ((figure.view.items.len() * pages) as u64, if pages > 1 { 200_000 } else { 20_000 });
    let most = if figure.style.modest { most / 8 } else { most };
    if count > most && (format != Format::Svg || pages > 1) {
        return Err(error!("limit.drawn", count = grouped(count), most = grouped(most), format = format));
    }
    Ok(figure.placed())
}

fn picture(scene: Scene<'_>, format: Format, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    match format {
        Format::Svg => Ok(svg::write(scene, svg::Sheet::of(style), out)?),
        Format::Tex => tikz::write(scene, style, out),
        #[cfg(feature = "render")]
        Format::Pdf => pdf::write([scene], style, out),
        #[cfg(feature = "render")]
        Format::Png => png::write(scene, style, &mut typeset::Typesetter::new(), out),
        _ => Err(error!("feature", format = format)),
    }
}

/// The tree alone as an `<svg>` element, for a page that supplies the style sheet.
pub(crate) fn inline_svg(figure: &Figure<'_>, step: u32) -> Result<String, Error> {
    svg::element(figure.framed(step, Frame { title: false, legend: false, caption: false }))
}
