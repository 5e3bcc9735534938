//! What a tree file says when it is set as a problem: what is asked, and of whom.

use std::fmt;

use crate::base::chars::folded;
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::base::setting::SetTo;
use crate::option::Value;

choice! {
    /// A part of an answer.
    Part {
        /// The nodes that are pruned.
        Cuts = "cuts",
        /// The same, told by the leaves that are evaluated.
        Read = "read",
        /// The root's value.
        Value = "value",
        /// The value of every other inner node that is visited.
        Values = "values",
        /// The best move.
        Move = "move",
    }
}

/// The parts that a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asks([bool; Part::ALL.len()]);

impl Asks {
    pub fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        let mut asked = [false; Part::ALL.len()];
        for part in parts {
            asked[part as usize] = true;
        }
        Self(asked)
    }

    /// What a worksheet asks, unless it is told otherwise.
    pub fn usual() -> Self {
        Self::of([Part::Cuts, Part::Value, Part::Move])
    }

    pub fn has(self, part: Part) -> bool {
        self.0[part as usize]
    }

    /// Whether it asks what is pruned, in either way.
    pub fn has_pruning(self) -> bool {
        self.has(Part::Cuts) || self.has(Part::Read)
    }

    pub fn parts(self) -> impl Iterator<Item = Part> {
        Part::ALL.iter().copied().filter(move |it| self.has(*it))
    }
}

impl Value for Asks {
    /// Reads a list such as `cuts, value`.
    fn read(text: &str) -> Result<Self, Error> {
        let text = folded(text);
        let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let parts: Vec<_> = words.map(Part::named).collect::<Result<_, _>>()?;
        if parts.is_empty() || (parts.contains(&Part::Cuts) && parts.contains(&Part::Read)) {
            return Err(error!("asks", found = text));
        }
        Ok(Self::of(parts))
    }

    fn states(&self) -> Vec<SetTo> {
        self.to_string().states()
    }
}

impl fmt::Display for Asks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.parts().map(Part::name).collect();
        f.write_str(&names.join(","))
    }
}

/// Someone who is set problems. On a roster, the id is never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    pub id: String,
    pub name: String,
    pub email: String,
}

impl Student {
    /// What stays of `id` however it is typed, and after a spreadsheet has dropped its zeros. A
    /// student's trees are drawn from this, so it must stay as it is.
    pub fn key(id: &str) -> String {
        let plain = folded(id).to_lowercase().replace([' ', '+'], "");
        let whole = plain.strip_suffix(".0").unwrap_or(&plain);
        match whole.parse::<u128>() {
            Ok(number) => number.to_string(),
            Err(_) => plain,
        }
    }

    pub fn id_or_email(&self) -> &str {
        if self.id.is_empty() {
            &self.email
        } else {
            &self.id
        }
    }

    /// The name and the id, as a sheet shows them.
    pub fn label(&self) -> String {
        match (self.name.as_str(), self.id_or_email()) {
            (only, "") | ("", only) => only.into(),
            (name, id) => format!("{name} ({id})"),
        }
    }
}

/// A tree file's `@asks`, `@problem` and `@student` lines.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    pub asks: Option<Asks>,
    /// The problem's number in its set, or among its student's problems.
    pub number: Option<u32>,
    pub student: Option<Student>,
}
