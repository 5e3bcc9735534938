//! The values of options, read from text and written back.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::Duration;

use crate::base::chars::{folded, grouped};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::SetTo;

/// What a front end must know of a value in order to ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On or off.
    Switch,
    /// One of these names.
    Choice(Vec<&'static str>),
    /// Anything else that is typed.
    Text,
    /// A file's name.
    File,
    /// It may be given several times.
    List(Box<Kind>),
}

impl Kind {
    pub(crate) fn of<T, V: Value>(_field: fn(&T) -> &V) -> Self {
        V::kind()
    }

    /// Whether it names a file, or several.
    pub fn is_file(&self) -> bool {
        match self {
            Self::List(item) => item.is_file(),
            _ => *self == Self::File,
        }
    }
}

/// The type of an option's field.
pub(crate) trait Value: Sized {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(text: &str) -> Result<Self, Error>;

    /// Only a file's name need not be Unicode.
    fn read_word(word: &OsStr) -> Result<Self, Error> {
        Self::read(word.to_str().ok_or_else(|| error!("encoding"))?)
    }

    fn assign(&mut self, word: &OsStr) -> Result<(), Error> {
        *self = Self::read_word(word)?;
        Ok(())
    }

    /// What [`read`](Self::read) would make this value of.
    fn states(&self) -> Vec<SetTo>;
}

fn written(text: impl ToString) -> Vec<SetTo> {
    vec![SetTo::Value(text.to_string())]
}

impl<V: Value> Value for Option<V> {
    fn kind() -> Kind {
        V::kind()
    }

    fn read(text: &str) -> Result<Self, Error> {
        V::read(text).map(Some)
    }

    fn read_word(word: &OsStr) -> Result<Self, Error> {
        V::read_word(word).map(Some)
    }

    fn states(&self) -> Vec<SetTo> {
        self.iter().flat_map(V::states).collect()
    }
}

/// A list grows each time that its option is given.
impl<V: Value> Value for Vec<V> {
    fn kind() -> Kind {
        Kind::List(V::kind().into())
    }

    fn read(text: &str) -> Result<Self, Error> {
        Self::read_word(text.as_ref())
    }

    fn read_word(word: &OsStr) -> Result<Self, Error> {
        match (V::kind(), word.to_str()) {
            (Kind::Choice(_), Some(names)) => folded(names).split(',').map(V::read).collect(),
            _ => Ok(vec![V::read_word(word)?]),
        }
    }

    fn assign(&mut self, word: &OsStr) -> Result<(), Error> {
        self.extend(Self::read_word(word)?);
        Ok(())
    }

    fn states(&self) -> Vec<SetTo> {
        self.iter().flat_map(V::states).collect()
    }
}

impl Value for bool {
    fn kind() -> Kind {
        Kind::Switch
    }

    fn read(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "" | "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(error!("choice", found = text, choices = "true, false")),
        }
    }

    fn states(&self) -> Vec<SetTo> {
        vec![if *self { SetTo::On } else { SetTo::Off }]
    }
}

impl<C: Choice> Value for C {
    fn kind() -> Kind {
        Kind::Choice(C::ALL.iter().map(|choice| choice.name()).collect())
    }

    fn read(text: &str) -> Result<Self, Error> {
        C::named(text)
    }

    fn states(&self) -> Vec<SetTo> {
        written(self.name())
    }
}

impl Value for String {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(text.into())
    }

    fn states(&self) -> Vec<SetTo> {
        written(self)
    }
}

impl Value for PathBuf {
    fn kind() -> Kind {
        Kind::File
    }

    fn read(text: &str) -> Result<Self, Error> {
        Ok(text.into())
    }

    fn read_word(word: &OsStr) -> Result<Self, Error> {
        Ok(word.into())
    }

    fn states(&self) -> Vec<SetTo> {
        written(self.display())
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn read(text: &str) -> Result<Self, Error> {
                let plain = folded(text);
                let plain = plain.trim();
                let number = plain.replace(',', "").parse::<Self>().ok();
                // Commas may only part the thousands.
                let number = number.filter(|it| !plain.contains(',') || grouped((*it).into()) == plain);
                number.ok_or_else(|| error!("value.whole", found = text, most = Self::MAX))
            }

            fn states(&self) -> Vec<SetTo> {
                written(self)
            }
        }
    )*};
}
whole_numbers!(u16, u32, u64);

impl Value for f64 {
    fn read(text: &str) -> Result<Self, Error> {
        let number = folded(text).trim().parse();
        number.map_err(|_| error!("value.decimal", found = text))
    }

    fn states(&self) -> Vec<SetTo> {
        written(self)
    }
}

/// A lower and a higher score.
impl Value for (Number, Number) {
    fn read(text: &str) -> Result<Self, Error> {
        Number::pair(text)
    }

    fn states(&self) -> Vec<SetTo> {
        written(format!("{},{}", self.0, self.1))
    }
}

/// A range of whole numbers.
impl Value for (i64, i64) {
    fn read(text: &str) -> Result<Self, Error> {
        let ends = Number::pair(text).ok();
        let ends = ends.and_then(|(low, high)| low.to_i64().zip(high.to_i64()));
        ends.ok_or_else(|| error!("value.range", found = text))
    }

    fn states(&self) -> Vec<SetTo> {
        written(format!("{},{}", self.0, self.1))
    }
}

/// A board's rows and columns.
impl Value for (u32, u32) {
    fn read(text: &str) -> Result<Self, Error> {
        let plain = folded(text);
        let sides = plain.split_once(['x', 'X', '×', '*']);
        let side = |text| u32::read(text).ok();
        let sides = sides.and_then(|(rows, columns)| side(rows).zip(side(columns)));
        sides.ok_or_else(|| error!("value.size", found = text))
    }

    fn states(&self) -> Vec<SetTo> {
        written(format!("{}x{}", self.0, self.1))
    }
}

/// Leaves, each with its value.
impl Value for Vec<(String, Number)> {
    fn kind() -> Kind {
        Kind::List(Kind::Text.into())
    }

    fn read(text: &str) -> Result<Self, Error> {
        Number::assignments(text)
    }

    fn assign(&mut self, word: &OsStr) -> Result<(), Error> {
        self.extend(Self::read_word(word)?);
        Ok(())
    }

    fn states(&self) -> Vec<SetTo> {
        let assignment = |(leaf, value): &_| SetTo::Value(format!("{leaf}={value}"));
        self.iter().map(assignment).collect()
    }
}

impl Value for Duration {
    fn read(text: &str) -> Result<Self, Error> {
        let units = [
            ("", 1.0),
            ("s", 1.0),
            ("ms", 1e-3),
            ("m", 60.0),
            ("min", 60.0),
        ];
        let time = measure(text, &units).and_then(|it| Self::try_from_secs_f64(it).ok());
        time.ok_or_else(|| error!("value.time", found = text))
    }

    fn states(&self) -> Vec<SetTo> {
        written(self.as_secs_f64())
    }
}

/// An amount of memory, in bytes. It is written in megabytes.
impl Value for usize {
    fn read(text: &str) -> Result<Self, Error> {
        let short = [("", 1e6), ("k", 1e3), ("m", 1e6), ("g", 1e9)];
        let long = [("kb", 1e3), ("mb", 1e6), ("gb", 1e9)];
        let bytes = measure(text, &short).or(measure(text, &long));
        let bytes = bytes.map(|bytes| bytes.round() as Self);
        bytes.ok_or_else(|| error!("value.bytes", found = text))
    }

    fn states(&self) -> Vec<SetTo> {
        written(*self as f64 / 1e6)
    }
}

/// A positive number and its unit, as a multiple of the base unit.
fn measure(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let plain = folded(text).to_lowercase();
    let (number, unit) = plain.split_at(plain.find(char::is_alphabetic).unwrap_or(plain.len()));
    let (_, scale) = units.iter().find(|(name, _)| *name == unit.trim())?;
    let whole = u32::read(number).ok().map(f64::from);
    let amount = whole.or(number.trim().parse().ok())? * scale;
    (amount > 0.0).then_some(amount)
}
