//! Splits the notation into tokens. Characters are folded one at a time, so places stay true.

use std::borrow::Cow;
use std::ops::Range;

use super::special;
use crate::base::chars::{fold, folded};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::place::Place;

/// A stretch of the input. It is small because there can be millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn of(bytes: Range<usize>) -> Self {
        Self {
            start: bytes.start as u32,
            end: bytes.end as u32,
        }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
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
    /// The part of it that is read.
    pub part: Span,
    /// In valid JSON, quoted text has JSON's escapes.
    is_json: bool,
    /// A text that gives a node a name such as `?` or `~5` has no special words.
    has_special_words: bool,
    /// Where a character stands that counts as a blank.
    ignored: Option<u32>,
    /// Whether errors go without their place, which takes a pass over the text to find.
    is_on_trial: bool,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let plain = Self {
            text,
            part: Span::of(0..text.len()),
            is_json: text.contains('"')
                && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok(),
            has_special_words: false,
            ignored: None,
            is_on_trial: false,
        };
        let names_one = |(word, next): (Token, Token)| {
            let is_name = word.kind == Kind::Word && next.kind == Kind::Colon;
            is_name && special::is_special(&plain.text(word.span))
        };
        Self {
            has_special_words: !(special::may_be_in(text) && plain.pairs().any(names_one)),
            ..plain
        }
    }

    /// The same text, of which only `part` is read.
    pub fn within(self, part: Span) -> Self {
        Self { part, ..self }
    }

    pub fn ignoring(self, character: u32) -> Self {
        Self {
            ignored: Some(character),
            ..self
        }
    }

    /// For the pasted forms, in which `B ~5: 1, 2` names nothing `~5`.
    pub fn with_special_words(self) -> Self {
        Self {
            has_special_words: true,
            ..self
        }
    }

    /// For a reading whose errors will not be shown.
    pub fn on_trial(self) -> Self {
        Self {
            is_on_trial: true,
            ..self
        }
    }

    pub fn raw(self, span: Span) -> &'a str {
        &self.text[span.bytes()]
    }

    pub fn point(self, error: Error, span: Span) -> Error {
        if self.is_on_trial {
            return error;
        }
        error.at(self.text, span.bytes())
    }

    /// `line:column`, to mention a second place in a message.
    pub fn position(self, span: Span) -> String {
        let place = Place::of(self.text, span.start as usize..span.start as usize);
        format!("{}:{}", place.line, place.column)
    }

    /// Whether the word is a leaf: a number, or `?`.
    pub fn is_leaf(self, word: Span) -> bool {
        let word = self.raw(word);
        let is_special = || special::is_unknown(word) || special::infinity(word).is_some();
        Number::read(word).is_some() || (self.has_special_words && is_special())
    }

    /// Whether the word looks like a fraction, or like wins and visits.
    pub fn has_slash(self, word: Span) -> bool {
        !self.is_quoted(word) && self.raw(word).contains(|c| fold(c) == '/')
    }

    pub fn is_estimate(self, word: Span) -> bool {
        self.has_special_words && special::is_estimate(self.raw(word))
    }

    /// The value of a leaf or of an estimate, quoted or not. An unknown leaf has none.
    pub fn value(self, word: Span) -> Result<Option<Number>, Error> {
        let text = self.text(word);
        match special::after_tilde(&text).unwrap_or(&text).parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) if special::is_unknown(&text) => Ok(None),
            Err(error) => match special::infinity(&text) {
                None => Err(self.point(error, word)),
                infinity => Ok(infinity),
            },
        }
    }

    pub fn is_quoted(self, word: Span) -> bool {
        self.raw(word).starts_with(is_quote)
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

    /// The word as names are compared.
    pub fn key(self, word: Span) -> Cow<'a, str> {
        match self.text(word) {
            Cow::Borrowed(text) => folded(text),
            Cow::Owned(text) => folded(&text).into_owned().into(),
        }
    }

    /// The tokens, as far as they can be read.
    pub fn tokens(self) -> impl Iterator<Item = Token> + Clone {
        let input = self.on_trial();
        let first = input.token(self.part.start).ok();
        std::iter::successors(first, move |last| input.token(last.span.end).ok())
            .take_while(|token| token.kind != Kind::End)
    }

    /// Each token with the one after it.
    pub fn pairs(self) -> impl Iterator<Item = (Token, Token)> {
        self.tokens().zip(self.tokens().skip(1))
    }

    /// The token that follows byte `from`.
    pub fn token(self, from: u32) -> Result<Token, Error> {
        let (start, on_new_line) = self.skip_blanks(from as usize);
        let rest = &self.text[start..self.part.end as usize];
        let span = |length: usize| Span::of(start..start + length);
        let first = rest.chars().next();
        let (kind, length) = match first.map(|c| (fold(c), c.len_utf8())) {
            None => (Kind::End, 0),
            // A full stop may end the text as it ends a sentence.
            Some(('.', length)) if rest[length..].trim().is_empty() => (Kind::End, 0),
            Some(('"', length)) if rest.starts_with("「「") => {
                return Err(self.point(error!("quote.corner"), span(length)));
            }
            Some(('#', _)) => {
                let cell = failed_cell(rest).unwrap_or_default();
                return Err(self.point(error!("number.cell", found = cell), span(cell.len())));
            }
            Some(('@', _)) => (
                Kind::Directive,
                rest.find(is_line_end).unwrap_or(rest.len()),
            ),
            Some(('"' | '\'', length)) => {
                let unclosed = || self.point(error!("quote"), span(length));
                (Kind::Word, quoted_length(rest).ok_or_else(unclosed)?)
            }
            Some((c, length)) => match punctuation(c) {
                Some(kind) => (kind, length),
                None => (Kind::Word, self.word_length(rest)),
            },
        };
        Ok(Token {
            kind,
            span: span(length),
            on_new_line,
        })
    }

    fn word_length(self, rest: &str) -> usize {
        let length = rest.find(ends_word).unwrap_or(rest.len());
        let special = special::longer(rest, length, ends_word);
        special.filter(|_| self.has_special_words).unwrap_or(length)
    }

    /// Where the next token starts, and whether a line ends before it.
    pub fn skip_blanks(self, from: usize) -> (usize, bool) {
        let mut on_new_line = false;
        let mut in_comment = false;
        let end = self.part.end as usize;
        for (offset, c) in self.text[from..end].char_indices() {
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
                _ if self.ignored == Some((from + offset) as u32) => {}
                _ => return (from + offset, on_new_line),
            }
        }
        (end, on_new_line)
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

pub(super) fn is_line_end(c: char) -> bool {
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
