//! JSON objects that keep their fields in order and their numbers exact, which `serde_json::Value`
//! does not.

use std::io::Write;

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::number::Number;

/// A number with all its digits, or `"inf"` or `"-inf"`, which JSON has no numbers for.
pub(crate) struct Exact(pub Number);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64() {
            Some(integer) => serializer.serialize_i64(integer),
            None if !self.0.is_finite() => serializer.collect_str(&self.0),
            None if self.0.repeating().is_some() => serializer.serialize_f64(self.0.to_f64()),
            None => RawValue::from_string(self.0.to_string())
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// An array that is written as it is made.
pub(crate) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The value of a field.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Field {
    Number(Exact),
    Numbers([Exact; 2]),
    Count(u64),
    Text(String),
    Word(&'static str),
    Texts(Vec<String>),
    Other(serde_json::Value),
    Object(Object),
    Objects(Vec<Object>),
}

/// An object whose fields keep their order, and whose numbers stay exact.
#[derive(Default)]
pub(crate) struct Object(Vec<(&'static str, Field)>);

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

impl Object {
    pub fn field(mut self, key: &'static str, field: Field) -> Self {
        self.0.push((key, field));
        self
    }

    pub fn with(self, key: &'static str, value: impl Serialize) -> Self {
        self.field(
            key,
            Field::Other(serde_json::to_value(value).unwrap_or_default()),
        )
    }

    pub fn count(self, key: &'static str, count: impl Into<u64>) -> Self {
        self.field(key, Field::Count(count.into()))
    }

    pub fn text(self, key: &'static str, text: Option<impl Into<String>>) -> Self {
        match text {
            Some(text) => self.field(key, Field::Text(text.into())),
            None => self,
        }
    }

    pub fn word(self, key: &'static str, choice: impl Choice) -> Self {
        self.field(key, Field::Word(choice.name()))
    }

    /// `value`, and `fraction` beside it if it has no finite decimal form.
    pub fn value(self, value: Number) -> Self {
        let fraction = value.repeating();
        self.field("value", Field::Number(Exact(value)))
            .text("fraction", fraction)
    }

    pub fn pair(self, key: &'static str, ends: [Number; 2]) -> Self {
        self.field(key, Field::Numbers(ends.map(Exact)))
    }

    /// Writes the object and a line end.
    pub fn write(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.write_with(out, |_| Ok(()))
    }

    /// The same, with the fields that `more` adds at the end.
    pub(crate) fn write_with(
        &self,
        out: &mut dyn Write,
        more: impl FnOnce(&mut Map<'_, '_>) -> serde_json::Result<()>,
    ) -> Result<(), Error> {
        let mut serializer =
            serde_json::Serializer::with_formatter(&mut *out as &mut dyn Write, Lines::default());
        let written = serializer.serialize_map(None).and_then(|mut map| {
            self.0
                .iter()
                .try_for_each(|(key, field)| map.serialize_entry(key, field))?;
            more(&mut map)?;
            map.end()
        });
        written.map_err(std::io::Error::from)?;
        Ok(writeln!(serializer.into_inner())?)
    }
}

type Map<'a, 'w> = serde_json::ser::Compound<'a, &'w mut (dyn Write + 'w), Lines>;

/// Starts a line at each top-level field and at each object in a top-level array, so the file suits
/// grep and diff.
#[derive(Default)]
pub(crate) struct Lines {
    depth: u32,
}

impl serde_json::ser::Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.depth += 1;
        out.write_all(if self.depth == 2 { b"\n  {" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> std::io::Result<()> {
        out.write_all(match (self.depth, first) {
            (1, true) => b"\n ",
            (1, false) => b",\n ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        out.write_all(b": ")
    }
}
