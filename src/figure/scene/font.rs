//! The width of text, without a renderer. DejaVu Sans is wide, so its usual stand-ins fit too.

use std::ops::Range;
use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

use crate::base::chars::is_wide;

struct Metrics {
    face: Face<'static>,
    ascii: [f64; 128],
}

static FONTS: LazyLock<[Metrics; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|data| {
        let face = Face::parse(data, 0).expect("the bundled font is valid");
        Metrics {
            ascii: std::array::from_fn(|code| advance(&face, char::from(code as u8))),
            face,
        }
    })
});

fn advance(face: &Face<'_>, c: char) -> f64 {
    match face
        .glyph_index(c)
        .and_then(|glyph| face.glyph_hor_advance(glyph))
    {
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
pub(crate) struct Font {
    pub size: f64,
    pub bold: bool,
}

impl Font {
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

    pub fn advance(self, c: char) -> f64 {
        let font = &FONTS[usize::from(self.bold)];
        font.ascii
            .get(c as usize)
            .copied()
            .unwrap_or_else(|| advance(&font.face, c))
            * self.size
    }

    pub fn width(self, text: &str) -> f64 {
        // An empty `sum` is −0, and dividing by that would give a font a size of −∞.
        text.chars().fold(0.0, |sum, c| sum + self.advance(c))
    }

    pub fn widest<S: AsRef<str>>(self, lines: impl IntoIterator<Item = S>) -> f64 {
        lines
            .into_iter()
            .map(|line| self.width(line.as_ref()))
            .fold(0.0, f64::max)
    }

    /// This font, made smaller if `text` would be wider than `width` in it.
    pub fn fitting(self, text: &str, width: f64) -> Self {
        Self {
            size: self.size * (width / self.width(text)).min(1.0),
            ..self
        }
    }

    /// Breaks `text` into lines of at most `width`.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let lines = line_ranges(text, width, |_, c| self.advance(c));
        let line = |range: Range<usize>| text[range].trim_end().to_owned();
        lines.into_iter().map(line).collect()
    }
}

/// Breaks `text` at spaces and between Chinese characters, or inside a word that is too long.
/// `advance` gives the width of the character at a byte.
pub(crate) fn line_ranges(
    text: &str,
    width: f64,
    advance: impl Fn(usize, char) -> f64,
) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut last_break = 0;
    let mut used = 0.0;
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        let follows_sign = || text[..at].trim_end().ends_with(['=', '≤', '≥', '<', '>']);
        if may_break(previous, c) && !follows_sign() {
            last_break = at;
        }
        used += advance(at, c);
        if used > width && at > start && c != ' ' {
            let end = if last_break > start { last_break } else { at };
            lines.push(start..end);
            start = end;
            let carried = text[end..at].char_indices();
            used = carried.fold(0.0, |sum, (nth, c)| sum + advance(end + nth, c)) + advance(at, c);
        }
        previous = c;
    }
    lines.push(start..text.len());
    lines
}

/// No line starts with closing punctuation, and `α = 3` stays in one piece.
fn may_break(before: char, after: char) -> bool {
    let clings = "，。、：；！？）”·=≤≥<> ".contains(after) || "（“".contains(before);
    !clings && (before == ' ' || is_wide(before) || is_wide(after))
}

/// The fonts of one figure.
#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    /// How much larger than usual they are. Shapes grow by the same.
    pub unit: f64,
    pub value: Font,
    pub label: Font,
    pub name: Font,
    pub reason: Font,
}

impl Lettering {
    pub fn new(size: f64) -> Self {
        let unit = size / 16.0;
        Self {
            unit,
            value: Font::bold(19.7 * unit),
            label: Font::plain(size),
            name: Font::bold(size),
            reason: Font::bold(size),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn a_line_breaks_between_words_but_not_before_closing_punctuation() {
        let font = Font::plain(10.0);
        assert_eq!(
            font.wrap("one two three", font.width("one two") + 1.0),
            ["one two", "three"]
        );
        assert_eq!(font.wrap("甲乙丙。丁", 30.0), ["甲乙", "丙。丁"]);
    }

    #[test]
    fn an_empty_line_fits_at_full_size() {
        assert_eq!(Font::plain(10.0).fitting("", 30.0).size, 10.0);
    }
}
