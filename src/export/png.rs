//! PNG.

use std::io::Write;
use std::panic::resume_unwind;
use std::thread;

use tiny_skia::{
    FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};
use ttf_parser::{GlyphId, OutlineBuilder, RasterGlyphImage};

use super::canvas::canvas::{self, Canvas, Colour, Letters, Pen};
use super::canvas::fonts::{Font, bitmap};
use super::canvas::typeset::{Run, Typesetter};
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::figure::{Point, Scene, Slide, Style};

const MAX_MEGAPIXELS: f64 = 100.0;

pub(crate) fn write(scene: Scene<'_>, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let pixmap = paint(scene, style, &mut Typesetter::new())?;
    encode_rgba(pixmap, style, png::Filter::Adaptive, out)
}

/// Hands `save` the picture of each slide, in order. In each round, every core draws a few.
pub(crate) fn write_each(
    mut slides: impl ExactSizeIterator<Item = Slide>,
    style: &Style,
    mut save: impl FnMut(&[u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    // Each core holds a whole picture and the fonts, so more would cost too much memory.
    const MOST_CORES: usize = 4;
    const SLIDES_A_CORE: usize = 16;
    let cores = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_CORES);
    let mut typesetters = Vec::from_iter((0..cores).map(|_| Typesetter::new()));
    let (own, others) = typesetters.split_at_mut(1);
    while slides.len() > 0 {
        let size = slides.len().div_ceil(cores).min(SLIDES_A_CORE);
        let mut next_share = || Vec::from_iter(slides.by_ref().take(size));
        let first_share = next_share();
        let pictures = thread::scope(|scope| {
            let mut running = Vec::new();
            for typesetter in &mut *others {
                let share = next_share();
                running.push(scope.spawn(|| draw_share(share, style, typesetter)));
            }
            let mut pictures = draw_share(first_share, style, &mut own[0])?;
            for thread in running {
                pictures.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok::<_, Error>(pictures)
        })?;
        pictures.iter().try_for_each(|bytes| save(bytes))?;
    }
    Ok(())
}

fn draw_share(
    slides: Vec<Slide>,
    style: &Style,
    typesetter: &mut Typesetter,
) -> Result<Vec<Vec<u8>>, Error> {
    let mut pictures = Vec::new();
    for slide in slides {
        let pixmap = paint(slide.scene(String::new()), style, typesetter)?;
        let mut bytes = Vec::new();
        // Trying every filter on every row would save a third of the bytes, but take a quarter longer.
        encode_rgba(pixmap, style, png::Filter::Up, &mut bytes)?;
        pictures.push(bytes);
    }
    Ok(pictures)
}

fn encode_rgba(
    pixmap: Pixmap,
    style: &Style,
    filter: png::Filter,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(filter);
    // The pixmap's own encoder would copy every pixel, and compress slowly.
    match style.transparent {
        true => encode(encoder, &pixmap.take_demultiplied()),
        false => encode(encoder, &pixmap.take()),
    }
}

/// As small a file as still reads well, for a notebook to store.
#[cfg(feature = "notebook")]
pub(crate) fn small(scene: Scene<'_>, style: &Style) -> Result<Vec<u8>, Error> {
    const WIDEST: f64 = 860.0;
    let style = Style {
        scale: style.scale.or(Some((WIDEST / scene.size[0]).min(1.0))),
        transparent: false,
        ..style.clone()
    };
    let pixmap = paint(scene, &style, &mut Typesetter::new())?;
    let (palette, pixels) = super::palette::indexed(pixmap.data());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encode(encoder, &pixels)?;
    Ok(bytes)
}

fn paint(scene: Scene<'_>, style: &Style, typesetter: &mut Typesetter) -> Result<Pixmap, Error> {
    let size = scene.size.map(f64::ceil);
    let scale = style.width.map_or(style.scale.unwrap_or(2.0), |width| {
        f64::from(width) / size[0]
    });
    if scale.is_nan() || scale <= 0.0 {
        let option = Setting::named(style.width.map_or("scale", |_| "width"));
        return Err(error!("option.positive", option = option));
    }
    let [width, height] = size.map(|length| (length * scale).round().max(1.0));
    let most = if style.lower_limits {
        MAX_MEGAPIXELS / 4.0
    } else {
        MAX_MEGAPIXELS
    };
    let too_large = || {
        error!(
            Limit,
            "limit.pixels",
            width = width,
            height = height,
            most = most
        )
    };
    if width * height > most * 1e6 {
        return Err(too_large());
    }
    let mut picture = Picture {
        pixmap: Pixmap::new(width as u32, height as u32).ok_or_else(too_large)?,
        zoom: Transform::from_scale((width / size[0]) as f32, (height / size[1]) as f32),
    };
    canvas::paint(scene, style, typesetter, &mut picture)?;
    Ok(picture.pixmap)
}

fn encode(encoder: png::Encoder<'_, impl Write>, pixels: &[u8]) -> Result<(), Error> {
    let written = encoder.write_header().and_then(|mut writer| {
        writer
            .write_image_data(pixels)
            .and_then(|()| writer.finish())
    });
    written.map_err(|cause| match cause {
        png::EncodingError::IoError(cause) => cause.into(),
        cause => error!(Unavailable, "render", cause = cause),
    })
}

struct Picture {
    pixmap: Pixmap,
    /// From the scene's pixels to the picture's.
    zoom: Transform,
}

fn solid([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

impl Canvas for Picture {
    fn path(&mut self, path: &Path, fill: Option<Colour>, pen: Option<Pen>) {
        if let Some(colour) = fill {
            self.pixmap
                .fill_path(path, &solid(colour), FillRule::Winding, self.zoom, None);
        }
        if let Some(Pen {
            colour,
            width,
            dash,
        }) = pen
        {
            let dash = dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
            let stroke = Stroke {
                width,
                line_join: LineJoin::Round,
                dash,
                ..Stroke::default()
            };
            self.pixmap
                .stroke_path(path, &solid(colour), &stroke, self.zoom, None);
        }
    }

    fn text(
        &mut self,
        run: &Run,
        font: &Font,
        [x, y]: Point,
        Letters {
            colour,
            size,
            slant,
        }: Letters,
    ) -> Result<(), Error> {
        let face = font.face()?;
        let unit = 1.0 / f32::from(face.units_per_em());
        let mut in_ems = self
            .zoom
            .pre_translate(x as f32, y as f32)
            .pre_scale(size as f32, size as f32)
            .pre_concat(Transform::from_skew(-slant, 0.0));
        for glyph in &run.glyphs {
            let place = in_ems.pre_translate(glyph.offset[0], -glyph.offset[1]);
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(GlyphId(glyph.id), &mut outline);
            if let Some(path) = outline.0.finish() {
                // A font's y points up.
                let place = place.pre_scale(unit, -unit);
                self.pixmap
                    .fill_path(&path, &solid(colour), FillRule::Winding, place, None);
            } else if let Some(image) = bitmap(&face, GlyphId(glyph.id)) {
                self.emoji(&image, place)?;
            }
            in_ems = in_ems.pre_translate(glyph.advance, 0.0);
        }
        Ok(())
    }
}

impl Picture {
    fn emoji(&mut self, image: &RasterGlyphImage<'_>, in_ems: Transform) -> Result<(), Error> {
        let pixels = Pixmap::decode_png(image.data)
            .map_err(|cause| error!(Unavailable, "render", cause = cause))?;
        let pixel = 1.0 / f32::from(image.pixels_per_em);
        let top = -(f32::from(image.y) + pixels.height() as f32);
        let place = in_ems
            .pre_scale(pixel, pixel)
            .pre_translate(image.x.into(), top);
        let smooth = PixmapPaint {
            quality: FilterQuality::Bicubic,
            ..PixmapPaint::default()
        };
        self.pixmap
            .draw_pixmap(0, 0, pixels.as_ref(), &smooth, place, None);
        Ok(())
    }
}

/// Collects a glyph's outline as a path.
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
