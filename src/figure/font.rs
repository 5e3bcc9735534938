//! The width of text, without a renderer. DejaVu Sans is wide, so its usual stand-ins fit too.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

use crate::base::chars::is_wide;

struct Font {
    face: Face<'static>,
    ascii: [f64; 128],
}

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|data| {
        let face = Face::parse(data, 0).expect("the bundled font is valid");
        Font { ascii: std::array::from_fn(|code| advance(&face, char::from(code as u8))), face }
    })
});

fn advance(face: &Face<'_>, c: char) -> f64 {
    match face.glyph_index(c).and_then(|glyph| face.glyph_hor_advance(glyph)) {
        Some(advance) => f64::from(advance) / f64::from(face.units_per_em()),
        None if is_wide(c) => 1.0,
        None => 0.65 * c.width().unwrap_or(0) as f64,
    }
}

/// Whether DejaVu Sans has `c`, in regular and in bold.
pub(crate) fn is_in_bundled_font(c: char) -> bool {
    FONTS.iter().all(|font| font.face.glyph_index(c).is_some())
}

/// A font at a size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub size: f64,
    pub bold: bool,
}

impl Type {
    pub fn plain(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, bold: true }
    }

    /// The distance from one line to the next.
    pub fn leading(self) -> f64 {
        self.size * 1.25
    }

    fn advance(self, c: char) -> f64 {
        let font = &FONTS[usize::from(self.bold)];
        font.ascii.get(c as usize).copied().unwrap_or_else(|| advance(&font.face, c)) * self.size
    }

    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|c| self.advance(c)).sum()
    }

    pub fn widest<S: AsRef<str>>(self, lines: impl IntoIterator<Item = S>) -> f64 {
        lines.into_iter().map(|line| self.width(line.as_ref())).fold(0.0, f64::max)
    }

    /// Breaks `text` at spaces and between Chinese characters, or inside a word that is too long.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let (mut lines, mut start, mut opening, mut used, mut previous) = (Vec::new(), 0, 0, 0.0, ' ');
        for (at, c) in text.char_indices() {
            if may_break(previous, c) {
                opening = at;
            }
            used += self.advance(c);
            if used > width && at > start && c != ' ' {
                let end = if opening > start { opening } else { at };
                lines.push(text[start..end].trim_end().to_owned());
                (start, used) = (end, self.width(&text[end..at]) + self.advance(c));
            }
            previous = c;
        }
        lines.push(text[start..].trim_end().to_owned());
        lines
    }
}

/// No line starts with closing punctuation, and `α = 3` stays in one piece.
fn may_break(before: char, after: char) -> bool {
    let clings = "，。、：；！？）”·=≤≥<> ".contains(after) || "（“".contains(before);
    !clings && (before == ' ' || is_wide(before) || is_wide(after))
}
