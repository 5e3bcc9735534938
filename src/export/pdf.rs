//! PDF: vectors and selectable text, with the fonts embedded.

use std::io::Write;

use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::fonts::Fonts;
use crate::base::error::{Error, error};
use crate::figure::{Scene, Style};

/// Viewers refuse a page of more than 200 inches.
const MAX_POINTS: f64 = 14_400.0;

/// Writes a page for each scene, cropped to it.
pub(crate) fn write<'a>(
    scenes: impl IntoIterator<Item = Scene<'a>>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (mut document, mut fonts) = (krilla::Document::new(), Fonts::new());
    for scene in scenes {
        document.set_metadata(Metadata::new().title(scene.title.clone()).language(style.language.to_string()));
        let [width, height] = scene.size.map(f64::ceil);
        let scale = (MAX_POINTS / width.max(height)).min(0.75);
        let size = Size::from_wh((width * scale) as f32, (height * scale) as f32)
            .ok_or_else(|| error!("render", cause = "size"))?;
        let tree = fonts.typeset(scene, style)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
    }
    Ok(out.write_all(&document.finish().map_err(|cause| error!("render", cause = format!("{cause:?}")))?)?)
}
