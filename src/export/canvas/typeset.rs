//! Text to glyphs, for PDF and PNG. Each distinct text is shaped once.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{FontId, Fonts, Typeface, missing};
use crate::base::error::Error;

/// Lengths are in ems, with y upward.
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The bytes of its run's text that it stands for.
    pub source: Range<usize>,
}

/// A stretch of text in one font and one direction, with its glyphs from left to right.
pub(crate) struct Run {
    pub font: FontId,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

pub(crate) struct Typesetter {
    pub fonts: Fonts,
    /// The texts so far, in each typeface.
    shaped: [FxHashMap<String, Arc<[Run]>>; 3],
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            fonts: Fonts::new(),
            shaped: Default::default(),
        }
    }

    /// The runs of `text`, from left to right.
    pub fn runs(&mut self, text: &str, typeface: Typeface) -> Result<Arc<[Run]>, Error> {
        if let Some(runs) = self.shaped[typeface as usize].get(text) {
            return Ok(runs.clone());
        }
        let bidi = ParagraphBidiInfo::new(text, Some(unicode_bidi::LTR_LEVEL));
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let is_rightward = levels[stretch.start].is_ltr();
            let mut pieces = self.split(&text[stretch], typeface)?;
            if !is_rightward {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                runs.push(self.shape(font, piece, is_rightward)?);
            }
        }
        let runs: Arc<[Run]> = runs.into();
        self.shaped[typeface as usize].insert(text.into(), runs.clone());
        Ok(runs)
    }

    /// The shaper takes one font and one script at a time.
    fn split(&mut self, text: &str, typeface: Typeface) -> Result<Vec<(FontId, String)>, Error> {
        let mut pieces: Vec<(FontId, String)> = Vec::new();
        let mut last_script = None;
        for letter in text.graphemes(true) {
            let font = self.fonts.choose(letter, typeface)?;
            // Spaces and digits belong to no script.
            let script = letter
                .chars()
                .next()
                .map(|c| c.script())
                .filter(|script| *script != Script::Common);
            let is_same_script = script
                .zip(last_script)
                .is_none_or(|(script, last)| script == last);
            last_script = script.or(last_script);
            match pieces.last_mut() {
                Some((last_font, piece)) if *last_font == font && is_same_script => {
                    piece.push_str(letter)
                }
                _ => pieces.push((font, letter.into())),
            }
        }
        Ok(pieces)
    }

    fn shape(&self, font: FontId, text: String, is_rightward: bool) -> Result<Run, Error> {
        let face = rustybuzz::Face::from_face(self.fonts.get(font).face()?);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(if is_rightward {
            Direction::LeftToRight
        } else {
            Direction::RightToLeft
        });
        let shaped = rustybuzz::shape(&face, &[], buffer);

        // A glyph stands for the text from its own cluster up to the next one.
        let mut starts: Vec<_> = shaped
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
            .collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut glyphs = Vec::new();
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|other| *other <= start));
            let source = start..next.copied().unwrap_or(text.len());
            // Glyph 0 is the box that a font draws for what it lacks.
            if info.glyph_id == 0 {
                return Err(missing(&text[source]));
            }
            let offset = [ems(position.x_offset), ems(position.y_offset)];
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                advance: ems(position.x_advance),
                offset,
                source,
            });
        }
        Ok(Run { font, text, glyphs })
    }
}
