//! Lengths and texts for XML and its kin.

use std::fmt::{self, Display};

/// A length to a tenth of a pixel. This is several times faster than formatting a float.
pub(crate) struct Px(pub f64);

impl Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        match (tenths.abs() / 10, tenths.abs() % 10) {
            (whole, 0) => (whole * tenths.signum()).fmt(f),
            (whole, tenth) => write!(f, "{}{whole}.{tenth}", if tenths < 0 { "-" } else { "" }),
        }
    }
}

/// Text for XML or HTML.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .split_inclusive(['&', '<', '>', '"'])
            .try_for_each(|piece| match piece.as_bytes().last() {
                Some(b'&') => write!(f, "{piece}amp;"),
                Some(b'<') => write!(f, "{}&lt;", &piece[..piece.len() - 1]),
                Some(b'>') => write!(f, "{}&gt;", &piece[..piece.len() - 1]),
                Some(b'"') => write!(f, "{}&quot;", &piece[..piece.len() - 1]),
                _ => f.write_str(piece),
            })
    }
}

/// Text for Markdown, within one line.
pub(crate) fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\`*_[]<>|&~$!".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
