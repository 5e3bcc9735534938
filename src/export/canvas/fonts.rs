//! The fonts for PDF and PNG: the bundled DejaVu Sans, and system fonts for what it lacks.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId, RasterGlyphImage, RasterImageFormat, Tag};

use crate::base::chars::{code_points, is_invisible};
use crate::base::error::{Error, error};

/// Fonts with Simplified Chinese letterforms, the best first.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

/// The axis of a variable font that sets its weight.
pub(crate) const WEIGHT_AXIS: &[u8; 4] = b"wght";
const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;

/// Font files that stand in for the system's, which a browser keeps from its pages.
static SUPPLIED: Mutex<Vec<fontdb::Source>> = Mutex::new(Vec::new());

/// Lets every later drawing use the fonts in `file`, and tells whether it has any.
#[cfg(feature = "app")]
pub(crate) fn supply(file: Vec<u8>) -> bool {
    let is_font = Face::parse(&file, 0).is_ok();
    if is_font {
        let mut supplied = SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner);
        supplied.push(fontdb::Source::Binary(Arc::new(file)));
    }
    is_font
}

/// One face at one weight.
#[derive(Clone)]
pub(crate) struct Font {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which face of a collection.
    pub index: u32,
    /// What a variable font is set to. Left alone, it may be a hairline.
    pub weight: f32,
}

impl Font {
    pub fn face(&self) -> Result<Face<'_>, Error> {
        let parsed = Face::parse((*self.data).as_ref(), self.index);
        let mut face = parsed.map_err(|cause| error!(Unavailable, "render", cause = cause))?;
        face.set_variation(Tag::from_bytes(WEIGHT_AXIS), self.weight);
        Ok(face)
    }
}

/// The picture of a colour emoji.
pub(crate) fn bitmap<'f>(face: &'f Face<'_>, glyph: GlyphId) -> Option<RasterGlyphImage<'f>> {
    let image = face.glyph_raster_image(glyph, u16::MAX)?;
    (image.format == RasterImageFormat::PNG).then_some(image)
}

/// Whether `face` has something to show for every visible character of `letter`.
fn can_draw(face: &Face<'_>, letter: &str) -> bool {
    letter.chars().filter(|c| !is_invisible(*c)).all(|c| {
        let Some(glyph) = face.glyph_index(c) else {
            return false;
        };
        c.is_whitespace()
            || face.glyph_bounding_box(glyph).is_some()
            || bitmap(face, glyph).is_some()
    })
}

/// A font's place in [`Fonts`].
pub(crate) type FontId = usize;

/// Which of a family's fonts a text is set in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typeface {
    Regular,
    Bold,
    Monospaced,
}

/// The place of DejaVu Sans Mono, which only code is set in.
const MONOSPACED: FontId = 2;

pub(crate) struct Fonts {
    /// Each family's regular font, then its bold one.
    loaded: Vec<Font>,
    /// Listing the system's fonts takes a while, so it waits until one is needed.
    system: Option<fontdb::Database>,
    /// The choices so far, for each typeface.
    chosen: [FxHashMap<String, FontId>; 3],
}

impl Fonts {
    pub fn new() -> Self {
        let font = |data: &'static [u8], weight| Font {
            data: Arc::new(data),
            index: 0,
            weight,
        };
        let monospaced = font(dejavu::sans_mono::regular(), REGULAR);
        Self {
            loaded: vec![
                font(dejavu::sans::regular(), REGULAR),
                font(dejavu::sans::bold(), BOLD),
                monospaced.clone(),
                monospaced,
            ],
            system: None,
            chosen: Default::default(),
        }
    }

    pub fn get(&self, font: FontId) -> &Font {
        &self.loaded[font]
    }

    /// The font for `letter`, which is a character with its accents. If there is none, that is an
    /// error, never a box.
    pub fn choose(&mut self, letter: &str, typeface: Typeface) -> Result<FontId, Error> {
        if let Some(font) = self.chosen[typeface as usize].get(letter) {
            return Ok(*font);
        }
        let font = self.find_loaded(letter, typeface).or_else(|| {
            self.load_family_with(letter)?;
            self.find_loaded(letter, typeface)
        });
        let font = font.ok_or_else(|| missing(letter))?;
        self.chosen[typeface as usize].insert(letter.into(), font);
        Ok(font)
    }

    fn find_loaded(&self, letter: &str, typeface: Typeface) -> Option<FontId> {
        let families = (0..self.loaded.len()).step_by(2);
        let families = families.filter(|family| *family != MONOSPACED);
        // A bold face may lack a character that its regular one has.
        let bold = usize::from(typeface == Typeface::Bold);
        let others = families.flat_map(|regular| [regular + bold, regular]);
        let first = (typeface == Typeface::Monospaced).then_some(MONOSPACED);
        let mut fonts = first.into_iter().chain(others);
        fonts.find(|font| {
            self.loaded[*font]
                .face()
                .is_ok_and(|face| can_draw(&face, letter))
        })
    }

    fn load_family_with(&mut self, letter: &str) -> Option<()> {
        let system = &*self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            for file in SUPPLIED
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .iter()
            {
                system.load_font_source(file.clone());
            }
            system
        });
        let has_letter =
            |data: &[u8], index| Face::parse(data, index).is_ok_and(|face| can_draw(&face, letter));
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_cached_key(|face| preference(face));
        let regular = faces
            .into_iter()
            .find(|face| system.with_face_data(face.id, has_letter) == Some(true))?;
        let read = |face: &fontdb::FaceInfo, weight| {
            system.with_face_data(face.id, |data, index| Font {
                data: Arc::new(data.to_vec()),
                index,
                weight,
            })
        };
        let bold_face = system.faces().find(|other| {
            other.families == regular.families
                && other.weight == fontdb::Weight::BOLD
                && (other.style, other.stretch) == (regular.style, regular.stretch)
        });
        let regular = read(regular, REGULAR)?;
        // With no bold face of its own, a variable font is its own bold.
        let bold = bold_face.and_then(|face| read(face, BOLD)).unwrap_or(Font {
            weight: BOLD,
            ..regular.clone()
        });
        self.loaded.extend([regular, bold]);
        Some(())
    }
}

/// Lower is better. The name makes the choice the same on every run.
fn preference(face: &fontdb::FaceInfo) -> impl Ord + use<> {
    let rank = PREFERRED
        .iter()
        .position(|family| face.families.iter().any(|(name, _)| name == family));
    let is_slanted = face.style != fontdb::Style::Normal;
    let is_stretched = face.stretch != fontdb::Stretch::Normal;
    let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
    (
        rank.unwrap_or(usize::MAX),
        is_slanted,
        is_stretched,
        weight,
        face.post_script_name.clone(),
    )
}

pub(crate) fn missing(letter: &str) -> Error {
    error!(
        Unavailable,
        "font",
        character = letter,
        code = code_points(letter)
    )
}
