//! Splits the notation into tokens. Characters are folded one at a time, so places stay true.

use std::borrow::Cow;

use crate::base::chars::fold;
use crate::base::error::{Error, error};
use crate::base::number::Number;

/// A stretch of the input. It is small because there can be millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// An opening bracket, with the closing one that it waits for.
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    /// `:` or `=`.
    Colon,
    /// A number or a name, quoted or not.
    Word,
    /// A whole `@` line.
    Directive,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Whether a line ends between the previous token and this one.
    pub on_new_line: bool,
}

/// The text being read.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    text: &'a str,
    /// In valid JSON, quoted text has JSON's escapes.
    is_json: bool,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self {
            text,
            is_json: text.contains('"')
                && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok(),
        }
    }

    pub fn raw(self, span: Span) -> &'a str {
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn point(self, error: Error, span: Span) -> Error {
        error.at(self.text, span.start as usize..span.end as usize)
    }

    /// `line:column`, to mention a second place in a message.
    pub fn position(self, span: Span) -> String {
        let place =
            crate::base::error::Place::of(self.text, span.start as usize..span.start as usize);
        format!("{}:{}", place.line, place.column)
    }

    pub fn is_quoted(self, word: Span) -> bool {
        self.raw(word).starts_with(is_quote)
    }

    /// The word as a number, if it is meant as one.
    pub fn number(self, word: Span) -> Option<Result<Number, Error>> {
        Number::read(self.raw(word)).map(|number| number.map_err(|error| self.point(error, word)))
    }

    /// The word without its quotes. A backslash escapes a quote or a backslash, and is text
    /// otherwise.
    pub fn text(self, word: Span) -> Cow<'a, str> {
        let raw = self.raw(word);
        if !self.is_quoted(word) {
            return raw.into();
        }
        let mut inside = raw.chars();
        inside.next();
        inside.next_back();
        if !raw.contains('\\') {
            return inside.as_str().into();
        }
        if self.is_json
            && let Ok(text) = serde_json::from_str::<String>(raw)
        {
            return text.into();
        }
        let mut text = String::new();
        let mut chars = inside.peekable();
        while let Some(c) = chars.next() {
            text.push(
                chars
                    .next_if(|&next| c == '\\' && (next == '\\' || is_quote(next)))
                    .unwrap_or(c),
            );
        }
        text.into()
    }

    /// The token that follows byte `from`.
    pub fn token(self, from: u32) -> Result<Token, Error> {
        let (start, on_new_line) = self.skip_blanks(from as usize);
        let rest = &self.text[start..];
        let first = rest.chars().next();
        let (kind, length) = match first.map(|c| (fold(c), c.len_utf8())) {
            None => (Kind::End, 0),
            // A full stop may end the text as it ends a sentence.
            Some(('.', length)) if rest[length..].trim().is_empty() => (Kind::End, 0),
            Some(('"', length)) if rest.starts_with("「「") => {
                return Err(self.point(
                    error!("quote.corner"),
                    Span {
                        start: start as u32,
                        end: (start + length) as u32,
                    },
                ));
            }
            Some(('#', _)) => {
                let cell = failed_cell(rest).unwrap_or_default();
                let span = Span {
                    start: start as u32,
                    end: (start + cell.len()) as u32,
                };
                return Err(self.point(error!("number.cell", found = cell), span));
            }
            Some(('@', _)) => (
                Kind::Directive,
                rest.find(is_line_end).unwrap_or(rest.len()),
            ),
            Some(('"' | '\'', length)) => {
                let quote = Span {
                    start: start as u32,
                    end: (start + length) as u32,
                };
                (
                    Kind::Word,
                    quoted_length(rest).ok_or_else(|| self.point(error!("quote"), quote))?,
                )
            }
            Some((c, length)) => match punctuation(c) {
                Some(kind) => (kind, length),
                None => (Kind::Word, rest.find(ends_word).unwrap_or(rest.len())),
            },
        };
        Ok(Token {
            kind,
            span: Span {
                start: start as u32,
                end: (start + length) as u32,
            },
            on_new_line,
        })
    }

    fn skip_blanks(self, from: usize) -> (usize, bool) {
        let mut on_new_line = false;
        let mut in_comment = false;
        for (offset, c) in self.text[from..].char_indices() {
            match fold(c) {
                '\n' | '\r' => {
                    on_new_line = true;
                    in_comment = false;
                }
                '#' if !in_comment && failed_cell(&self.text[from + offset..]).is_some() => {
                    return (from + offset, on_new_line);
                }
                '#' => in_comment = true,
                c if in_comment || c.is_whitespace() => {}
                _ => return (from + offset, on_new_line),
            }
        }
        (self.text.len(), on_new_line)
    }
}

/// The spreadsheet error at the start of `rest`. Read as a comment, it would silently drop the
/// leaves after it.
fn failed_cell(rest: &str) -> Option<&'static str> {
    [
        "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
    ]
    .into_iter()
    .find(|cell| rest.starts_with(cell))
}

fn punctuation(c: char) -> Option<Kind> {
    Some(match c {
        '(' => Kind::Open(')'),
        '[' => Kind::Open(']'),
        '{' => Kind::Open('}'),
        ')' | ']' | '}' => Kind::Close(c),
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        ':' | '=' => Kind::Colon,
        _ => return None,
    })
}

fn is_quote(c: char) -> bool {
    matches!(fold(c), '"' | '\'')
}

fn is_line_end(c: char) -> bool {
    matches!(fold(c), '\n' | '\r')
}

/// An apostrophe does not end a word, so that `A'` is a name.
fn ends_word(c: char) -> bool {
    let c = fold(c);
    c.is_whitespace() || c == '#' || c == '"' || punctuation(c).is_some()
}

/// The length of the quoted text at the start of `rest`, if it closes on its line. A straight quote
/// prefers a straight one, so that curly quotes inside it are part of the name.
fn quoted_length(rest: &str) -> Option<usize> {
    let mut chars = rest
        .char_indices()
        .take_while(|(_, c)| !matches!(c, '\n' | '\r'));
    let (_, open) = chars.next()?;
    let mut curly = None;
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if fold(c) == fold(open) && (c == open || !open.is_ascii()) {
            return Some(at + c.len_utf8());
        } else if fold(c) == fold(open) {
            curly = curly.or(Some(at + c.len_utf8()));
        }
    }
    curly
}
