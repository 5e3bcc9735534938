//! JSON with exact numbers, in lines that suit grep and diff.

use std::io::Write;

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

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

/// The field `value`, and `fraction` beside it if that has no finite decimal form.
#[derive(Serialize)]
pub(crate) struct Valued {
    value: Exact,
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<String>,
}

impl From<Number> for Valued {
    fn from(value: Number) -> Self {
        Self {
            fraction: value.repeating(),
            value: Exact(value),
        }
    }
}

/// Writes `object` and a line end.
pub(crate) fn write(object: &impl Serialize, out: &mut dyn Write) -> Result<(), Error> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, Lines::default());
    object
        .serialize(&mut serializer)
        .map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Starts a line at each top-level field and at each object in a top-level array.
#[derive(Default)]
struct Lines {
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
