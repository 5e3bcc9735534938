//! All that is known of one option, apart from its value.

use super::command::Command;
use super::value::Kind;
use crate::base::choice::{Choice, choice};
use crate::base::format::Format;
use crate::base::message::Language;
use crate::base::setting::{SetTo, Setting, Spelling};

choice! {
    /// The headings of the help, in order. The app's controls are grouped by them too.
    Group {
        /// What is read and written.
        Options = "options",
        /// Which picture of the search.
        Picture = "picture",
        /// What things are called.
        Notation = "notation",
        /// Colours and sizes.
        Look = "look",
        /// The algorithm and its conventions.
        Search = "search",
        /// What only Monte Carlo tree search has.
        MonteCarlo = "mcts",
        /// What only a typed tree has.
        Trees = "trees",
        /// What only a board game has.
        Games = "games",
        /// What only a log has.
        Logs = "logs",
        /// What the trees of an exercise must be like.
        Problems = "problems",
        /// A whole class.
        Class = "class",
        /// Where a search stops.
        Limits = "limits",
    }
}

/// Algorithms that share their options and their record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Minimax, alpha-beta and their kin.
    Minimax,
    MonteCarlo,
    MaxN,
}

impl Family {
    pub const ALL: &[Self] = &[Self::Minimax, Self::MonteCarlo, Self::MaxN];
}

/// A case in which some options have no meaning, and are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    TypedTree,
    /// A tree that was typed with its wins and visits.
    TypedCounts,
    BoardGame,
    /// Another program's search, which is over.
    Log,
    /// A `Game` that a Rust program has made itself, so its size and position are fixed.
    MadeGame,
    /// An algorithm that never prunes.
    Unpruned,
    /// An algorithm that chooses the root's window itself.
    OwnWindow,
    FocusView,
    MapView,
    Quiz,
    HandIn,
    /// A block of a lesson, which writes no file of its own.
    Block,
    /// The built-in lesson, whose words tell of the searches as they are.
    BuiltinLesson,
}

/// One option.
#[derive(Clone, Copy, Debug)]
pub struct Definition {
    /// As in `--test-first` and `@test-first`.
    pub name: &'static str,
    /// As in `-o`.
    pub letter: Option<char>,
    /// The kind of value, which follows from the type of its field.
    pub kind: fn() -> Kind,
    /// What the help calls the value.
    pub value: &'static str,
    /// The value that holds if none is given. It is empty where that depends on other things.
    pub default: &'static str,
    /// What the control shows while it is empty.
    pub example: &'static str,
    /// Its heading in the help.
    pub group: Group,
    /// The commands that take it.
    pub commands: &'static [Command],
    /// The commands whose short help lists it.
    pub common_in: &'static [Command],
    /// The commands that only take it so as to say why they cannot follow it.
    pub hidden_in: &'static [Command],
    /// The cases in which it has no meaning.
    pub refused_in: &'static [Case],
    /// The algorithms for which it has a meaning.
    pub families: &'static [Family],
    /// The formats of `draw` on which it has an effect.
    pub formats: &'static [Format],
    /// The option without which it has no meaning.
    pub needs: Option<&'static str>,
    /// The options with which it has no meaning.
    pub conflicts: &'static [&'static str],
    /// Whether its commands cannot do without it.
    pub is_required: bool,
    /// Whether its value may look like an option, as a board's row `-X-` does.
    pub takes_dashes: bool,
    /// Whether a tree file may give it as an `@` line.
    pub has_line: bool,
}

impl Definition {
    /// What holds for an option unless its definition says otherwise.
    pub const PLAIN: Self = Self {
        name: "",
        letter: None,
        kind: || Kind::Text,
        value: "",
        default: "",
        example: "",
        group: Group::Options,
        commands: &[],
        common_in: &[],
        hidden_in: &[],
        refused_in: &[],
        families: Family::ALL,
        formats: Format::ALL,
        needs: None,
        conflicts: &[],
        is_required: false,
        takes_dashes: false,
        has_line: false,
    };

    /// Whether it is on or off, and takes no value.
    pub fn is_switch(&self) -> bool {
        (self.kind)() == Kind::Switch
    }

    /// The names of its values, if they are a closed set.
    pub fn choices(&self) -> Vec<&'static str> {
        match (self.kind)() {
            Kind::Choice(names) => names,
            Kind::List(item) => match *item {
                Kind::Choice(names) => names,
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The setting that says what holds anyway, if there is one.
    pub fn default_setting(&self) -> Option<Setting> {
        let state = match (self.is_switch(), self.default) {
            (true, "yes") => SetTo::On,
            (true, _) => SetTo::Off,
            (false, "") => return None,
            (false, value) => SetTo::Value(value.into()),
        };
        let name = self.name;
        Some(Setting { name, state })
    }

    /// Whether `setting` only says what holds anyway.
    pub fn is_default(&self, setting: &Setting) -> bool {
        self.default_setting().as_ref() == Some(setting)
    }

    /// What it does in `command`, with the options that this names in `spelling`.
    pub fn help(&self, command: Command, language: Language, spelling: Spelling) -> String {
        language.say_spelled(&self.key(command, "").unwrap_or_default(), &[], spelling)
    }

    /// Its message `part` in the catalogue. A command may have words of its own for an option.
    pub fn key(&self, command: Command, part: &str) -> Option<String> {
        let name = self.name;
        let keys = [
            format!("option.{command}.{name}{part}"),
            format!("option.{name}{part}"),
        ];
        let is_known = |key: &String| Language::English.template(key).is_some();
        keys.into_iter().find(is_known)
    }
}
