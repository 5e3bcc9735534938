//! The fonts for PDF and PNG: the bundled DejaVu Sans, and a system font for what it lacks.

use std::sync::Arc;

use resvg::usvg::{self, fontdb};
use rustc_hash::FxHashSet;

use super::svg::{self, Sheet};
use crate::base::error::{Error, error};
use crate::figure::{Scene, Style};

/// Fonts with Simplified Chinese letterforms, the best first.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

pub(super) struct Fonts {
    used: Arc<fontdb::Database>,
    /// Listing the system's fonts takes a while, so it waits until one is needed.
    system: Option<fontdb::Database>,
    covered: FxHashSet<char>,
}

fn has(fonts: &fontdb::Database, face: &fontdb::FaceInfo, c: char) -> bool {
    let glyph =
        |data: &[u8], index| ttf_parser::Face::parse(data, index).is_ok_and(|face| face.glyph_index(c).is_some());
    fonts.with_face_data(face.id, glyph) == Some(true)
}

impl Fonts {
    pub fn new() -> Self {
        let mut used = fontdb::Database::new();
        for data in [dejavu::sans::regular(), dejavu::sans::bold()] {
            used.load_font_source(fontdb::Source::Binary(Arc::new(data)));
        }
        Self { used: Arc::new(used), system: None, covered: FxHashSet::default() }
    }

    /// `scene` laid out for a renderer. A character that no font has is an error, never a box.
    pub fn typeset(&mut self, scene: Scene<'_>, style: &Style) -> Result<usvg::Tree, Error> {
        let svg = svg::string(Scene { title: String::new(), ..scene }, Sheet::of(style))?;
        svg.chars().filter(|c| !c.is_ascii()).try_for_each(|c| self.cover(c))?;
        let font_resolver =
            usvg::FontResolver { select_fallback: Box::new(fallback), ..usvg::FontResolver::default() };
        let options = usvg::Options { fontdb: self.used.clone(), font_resolver, ..usvg::Options::default() };
        usvg::Tree::from_str(&svg, &options).map_err(|cause| error!("render", cause = cause))
    }

    fn cover(&mut self, c: char) -> Result<(), Error> {
        if !self.covered.insert(c) || self.used.faces().any(|face| has(&self.used, face, c)) {
            return Ok(());
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_cached_key(|face| {
            let rank = PREFERRED.iter().position(|family| face.families.iter().any(|(name, _)| name == family));
            (
                rank.unwrap_or(usize::MAX),
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(400),
                face.post_script_name.clone(),
            )
        });
        let missing = || error!("font", character = c, code = format!("U+{:04X}", u32::from(c)));
        let face = faces.into_iter().find(|face| has(system, face, c)).ok_or_else(missing)?;
        let bold = system.faces().find(|other| {
            other.families == face.families && other.weight == fontdb::Weight::BOLD && other.style == face.style
        });
        for face in std::iter::once(face).chain(bold) {
            // Read once, the font need not be opened again for each label.
            let data = system.with_face_data(face.id, |data, _| data.to_vec()).ok_or_else(missing)?;
            let source = fontdb::Source::Binary(Arc::new(data));
            Arc::make_mut(&mut self.used).push_face_info(fontdb::FaceInfo { source, ..face.clone() });
        }
        Ok(())
    }
}

/// A face with `c` that has not been tried, as near as may be to the weight of the first that was.
fn fallback(c: char, tried: &[fontdb::ID], fonts: &mut Arc<fontdb::Database>) -> Option<fontdb::ID> {
    let weight = fonts.face(*tried.first()?)?.weight.0;
    let able = fonts.faces().filter(|face| !tried.contains(&face.id) && has(fonts, face, c));
    able.min_by_key(|face| face.weight.0.abs_diff(weight)).map(|face| face.id)
}
