//! PDF: vectors and selectable text, with the fonts embedded.

use std::collections::hash_map::Entry;
use std::io::Write;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathSegment};

use super::canvas::canvas::{self, Canvas, Colour, Letters, Pen};
use super::canvas::fonts::{Font, FontId, WEIGHT_AXIS};
use super::canvas::typeset::{Glyph, Run, Typesetter};
use crate::base::error::{Error, error};
use crate::figure::{Point, Scene, Style};

/// Viewers refuse a page of more than 200 inches.
const MAX_POINTS: f64 = 14_400.0;

/// Writes a page for each scene, cropped to it.
pub(crate) fn write<'a>(
    scenes: impl IntoIterator<Item = Scene<'a>>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut document = krilla::Document::new();
    let mut typesetter = Typesetter::new();
    let mut embedded = FxHashMap::default();
    for scene in scenes {
        document.set_metadata(
            Metadata::new()
                .title(scene.title.clone())
                .language(style.language.to_string()),
        );
        let [width, height] = scene.size.map(f64::ceil);
        let scale = (MAX_POINTS / width.max(height)).min(0.75);
        let size = Size::from_wh((width * scale) as f32, (height * scale) as f32)
            .ok_or_else(|| error!(Unavailable, "render", cause = "size"))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut page = Page {
            surface: page.surface(),
            embedded: &mut embedded,
        };
        page.surface
            .push_transform(&Transform::from_scale(scale as f32, scale as f32));
        let painted = canvas::paint(scene, style, &mut typesetter, &mut page);
        // A surface must be left as it was found, even after an error.
        page.surface.pop();
        painted?;
    }
    Ok(out.write_all(
        &document
            .finish()
            .map_err(|cause| error!(Unavailable, "render", cause = format!("{cause:?}")))?,
    )?)
}

struct Page<'a> {
    surface: Surface<'a>,
    embedded: &'a mut FxHashMap<FontId, krilla::text::Font>,
}

fn solid([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

impl Canvas for Page<'_> {
    fn path(&mut self, path: &Path, fill: Option<Colour>, pen: Option<Pen>) {
        let mut copy = PathBuilder::new();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
                PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => copy.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(by, then, to) => {
                    copy.cubic_to(by.x, by.y, then.x, then.y, to.x, to.y)
                }
                PathSegment::Close => copy.close(),
            }
        }
        let Some(copy) = copy.finish() else { return };
        self.surface.set_fill(fill.map(|colour| Fill {
            paint: solid(colour),
            ..Fill::default()
        }));
        self.surface.set_stroke(pen.map(|pen| Stroke {
            paint: solid(pen.colour),
            width: pen.width,
            line_join: LineJoin::Round,
            dash: pen.dash.map(|lengths| StrokeDash {
                array: lengths.into(),
                offset: 0.0,
            }),
            ..Stroke::default()
        }));
        self.surface.draw_path(&copy);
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
        let embedded = match self.embedded.entry(run.font) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => place.insert(embed(font)?).clone(),
        };
        let glyph = |Glyph {
                         id,
                         advance,
                         offset: [right, up],
                         source,
                     }: &Glyph| {
            KrillaGlyph::new(
                GlyphId::new((*id).into()),
                *advance,
                *right,
                *up,
                0.0,
                source.clone(),
                None,
            )
        };
        let glyphs: Vec<_> = run.glyphs.iter().map(glyph).collect();
        let start = krilla::geom::Point::from_xy(x as f32, y as f32);
        self.surface.set_fill(Some(Fill {
            paint: solid(colour),
            ..Fill::default()
        }));
        self.surface.set_stroke(None);
        let is_slanted = slant > 0.0;
        if is_slanted {
            let skew = Transform::from_row(1.0, 0.0, -slant, 1.0, slant * start.y, 0.0);
            self.surface.push_transform(&skew);
        }
        self.surface
            .draw_glyphs(start, &glyphs, embedded, &run.text, size as f32, false);
        if is_slanted {
            self.surface.pop();
        }
        Ok(())
    }
}

fn embed(font: &Font) -> Result<krilla::text::Font, Error> {
    let weight = [(Tag::new(WEIGHT_AXIS), font.weight)];
    let settings: &[_] = if font.face()?.is_variable() {
        &weight
    } else {
        &[]
    };
    krilla::text::Font::new_variable(font.data.clone().into(), font.index, settings)
        .ok_or_else(|| error!(Unavailable, "render", cause = "font"))
}
