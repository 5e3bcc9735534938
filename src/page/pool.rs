//! JSON in which a value that occurs many times is written once.
//!
//! The steps of a search repeat the same few sentences and marks, which is what makes a film small.
//! The pool is an array, and a value's id is its index. An entry is a plain value, or an array of
//! ids whose first says what it is: that of `null` for a list, or else that of a list of field
//! names, for a record. There, −n stands for the id of the entry n places back.
//! `templates/js/player/unpack.js` reads it.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;
use smallvec::{SmallVec, smallvec};

use crate::base::notation::Notation;
use crate::base::number::Number;

/// To bound its memory, a look-up table starts afresh at this size. Some values are then written
/// twice.
const REMEMBERED: usize = 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Id(u32);

impl Id {
    pub const NULL: Self = Self(0);
    const FALSE: Self = Self(1);
    const TRUE: Self = Self(2);
    const EMPTY_TEXT: Self = Self(3);

    pub fn of(truth: bool) -> Self {
        if truth { Self::TRUE } else { Self::FALSE }
    }
}

/// The ids that values of one type were given.
pub(super) struct Known<T>(FxHashMap<T, Id>);

impl<T: Eq + Hash> Known<T> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn get<Q: Eq + Hash + ?Sized>(&self, value: &Q) -> Option<Id>
    where
        T: std::borrow::Borrow<Q>,
    {
        self.0.get(value).copied()
    }

    pub fn remember(&mut self, value: T, id: Id) -> Id {
        if self.0.len() >= REMEMBERED {
            self.0.clear();
        }
        self.0.insert(value, id);
        id
    }
}

/// An array that is being made.
type Ids = SmallVec<[Id; 16]>;

pub(super) struct Pool {
    /// The array, without its closing bracket.
    json: Vec<u8>,
    length: u32,
    notation: Notation,
    texts: Known<Box<str>>,
    /// The catalogue's keys that the phrases use.
    pub keys: FxHashMap<Box<str>, Id>,
    numbers: Known<Number>,
    integers: Known<u64>,
    lengths: Known<serde_json::Number>,
    arrays: Known<SmallVec<[Id; 6]>>,
    /// Texts of the program itself are known by their addresses, which are quicker to compare.
    words: Known<*const str>,
    shapes: Known<*const [&'static str]>,
}

impl Pool {
    pub fn new(notation: Notation) -> Self {
        Self {
            json: br#"[null,false,true,"""#.into(),
            length: 4,
            notation,
            texts: Known::new(),
            keys: FxHashMap::default(),
            numbers: Known::new(),
            integers: Known::new(),
            lengths: Known::new(),
            arrays: Known::new(),
            words: Known::new(),
            shapes: Known::new(),
        }
    }

    fn add(&mut self, value: &(impl Serialize + ?Sized)) -> Id {
        self.json.push(b',');
        serde_json::to_writer(&mut self.json, value)
            .expect("texts and numbers can be written to memory");
        self.length += 1;
        Id(self.length - 1)
    }

    pub fn text(&mut self, text: &str) -> Id {
        // It is common, and glibc is very slow to compare texts that point nowhere.
        if text.is_empty() {
            return Id::EMPTY_TEXT;
        }
        self.texts.get(text).unwrap_or_else(|| {
            let id = self.add(text);
            self.texts.remember(text.into(), id)
        })
    }

    pub fn word(&mut self, word: &'static str) -> Id {
        let address: *const _ = word;
        self.words.get(&address).unwrap_or_else(|| {
            let id = self.text(word);
            self.words.remember(address, id)
        })
    }

    pub fn key(&mut self, key: &str) -> Id {
        self.keys.get(key).copied().unwrap_or_else(|| {
            let id = self.text(key);
            self.keys.insert(key.into(), id);
            id
        })
    }

    pub fn optional_text(&mut self, text: Option<impl AsRef<str>>) -> Id {
        text.map_or(Id::NULL, |text| self.text(text.as_ref()))
    }

    /// A score, as the text that shows it.
    pub fn number(&mut self, number: &Number) -> Id {
        self.numbers.get(number).unwrap_or_else(|| {
            let id = self.add(&number.pretty_in(self.notation));
            self.numbers.remember(number.clone(), id)
        })
    }

    pub fn integer(&mut self, integer: usize) -> Id {
        let integer = integer as u64;
        self.integers.get(&integer).unwrap_or_else(|| {
            let id = self.add(&integer);
            self.integers.remember(integer, id)
        })
    }

    pub fn array(&mut self, ids: &[Id]) -> Id {
        self.arrays.get(ids).unwrap_or_else(|| {
            // An entry is mostly made of the few before it, and of the first few of all.
            let shorter = |Id(id): &Id| match self.length - id {
                back if back < *id => -i64::from(back),
                _ => i64::from(*id),
            };
            let written: SmallVec<[i64; 16]> = ids.iter().map(shorter).collect();
            let id = self.add(&written[..]);
            self.arrays.remember(ids.into(), id)
        })
    }

    /// A list of what `add` makes of each item.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut add: impl FnMut(&mut Self, T) -> Id,
    ) -> Id {
        let mut ids: Ids = smallvec![Id::NULL];
        for item in items {
            ids.push(add(self, item));
        }
        self.array(&ids)
    }

    /// The shape of a record with these fields, which is its first id.
    pub fn shape(&mut self, names: &'static [&'static str]) -> Id {
        let address: *const _ = names;
        self.shapes.get(&address).unwrap_or_else(|| {
            let id = self.list(names.iter().copied(), Self::word);
            self.shapes.remember(address, id)
        })
    }

    /// A record whose fields are known only now. [`record!`] is quicker.
    pub fn record(&mut self, fields: &[(&'static str, Id)]) -> Id {
        let mut ids: Ids = smallvec![self.list(fields, |pool, (name, _)| pool.word(name))];
        ids.extend(fields.iter().map(|(_, id)| *id));
        self.array(&ids)
    }

    /// The bytes so far.
    pub fn size(&self) -> usize {
        self.json.len()
    }

    /// Any JSON. It is the pool's last entry, unless it was there before.
    pub fn any(&mut self, value: &Value) -> Id {
        match value {
            Value::Null => Id::NULL,
            Value::Bool(truth) => Id::of(*truth),
            Value::String(text) => self.text(text),
            Value::Number(number) => self.lengths.get(number).unwrap_or_else(|| {
                let id = self.add(number);
                self.lengths.remember(number.clone(), id)
            }),
            Value::Array(items) => self.list(items, Self::any),
            Value::Object(fields) => {
                let mut ids: Ids =
                    smallvec![self.list(fields.keys(), |pool, name| pool.text(name))];
                for field in fields.values() {
                    ids.push(self.any(field));
                }
                self.array(&ids)
            }
        }
    }

    pub fn finish(mut self) -> Box<serde_json::value::RawValue> {
        self.json.push(b']');
        self.json.shrink_to_fit();
        let text = String::from_utf8(self.json).expect("JSON is UTF-8");
        serde_json::value::RawValue::from_string(text).expect("the pool is JSON")
    }
}

/// `record!(pool, name = id, …)` adds a record with these fields.
macro_rules! record {
    ($pool:expr, $($name:ident = $id:expr),* $(,)?) => {{
        let mut ids = [$crate::page::pool::Id::NULL, $($id),*];
        ids[0] = $pool.shape(&[$(stringify!($name)),*]);
        $pool.array(&ids)
    }};
}
pub(super) use record;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_values_share_an_entry() {
        let mut pool = Pool::new(Notation::Decimals);
        let one = record!(pool, name = pool.text("a"));
        let other = record!(pool, name = pool.text("a"));
        assert_eq!(one, other);
        assert_eq!(
            pool.finish().get(),
            r#"[null,false,true,"","a","name",[0,-1],[-1,-3]]"#
        );
    }
}
