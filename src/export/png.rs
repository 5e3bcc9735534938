//! PNG.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, Transform};

use super::fonts::Fonts;
use crate::base::error::{Error, error};
use crate::figure::{Scene, Style};

const MAX_MEGAPIXELS: f64 = 100.0;

pub(super) fn write(scene: Scene<'_>, style: &Style, fonts: &mut Fonts, out: &mut dyn Write) -> Result<(), Error> {
    let size = scene.size.map(f64::ceil);
    let scale = style.width.map_or(style.scale.unwrap_or(2.0), |width| f64::from(width) / size[0]);
    if scale.is_nan() || scale <= 0.0 {
        return Err(error!("option.positive", option = if style.width.is_some() { "--width" } else { "--scale" }));
    }
    let [width, height] = size.map(|length| (length * scale).round().max(1.0));
    let most = if style.modest { MAX_MEGAPIXELS / 4.0 } else { MAX_MEGAPIXELS };
    let too_large = || error!("limit.pixels", width = width, height = height, most = most);
    if width * height > most * 1e6 {
        return Err(too_large());
    }
    let tree = fonts.typeset(scene, style)?;
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(too_large)?;
    resvg::render(
        &tree,
        Transform::from_scale((width / size[0]) as f32, (height / size[1]) as f32),
        &mut pixmap.as_mut(),
    );

    // The encoder is called directly, because the pixmap's own would copy every pixel and compress slowly.
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let pixels = if style.transparent { pixmap.take_demultiplied() } else { pixmap.take() };
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels).and_then(|()| writer.finish()));
    written.map_err(|cause| match cause {
        png::EncodingError::IoError(cause) => cause.into(),
        cause => error!("render", cause = cause),
    })
}
