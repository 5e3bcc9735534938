//! An option with its value, as a message names it and as a command or an `@` line gives it.

use std::fmt::Display;

use super::chars::{is_negative, quote};
use super::message::{Arguments, Language};

/// An option by its name, such as `test-first`, and what it is set to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// With hyphens, as the flag has it.
    pub name: &'static str,
    /// What it is set to.
    pub state: SetTo,
}

/// What an option is set to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetTo {
    /// A switch that is on, or an option whose value does not matter here.
    On,
    /// A switch that is off.
    Off,
    /// Any other value, as text.
    Value(String),
}

/// How a front end writes an option in a message: as a flag, a control or a keyword.
pub type Spelling = fn(&Setting, Language) -> String;

impl Setting {
    /// The option alone, or a switch that is on.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            state: SetTo::On,
        }
    }

    /// A switch that is off.
    pub const fn off(name: &'static str) -> Self {
        Self {
            name,
            state: SetTo::Off,
        }
    }

    /// An option with a value.
    pub fn new(name: &'static str, value: impl Display) -> Self {
        Self {
            name,
            state: SetTo::Value(value.to_string()),
        }
    }

    /// The value as it is typed.
    pub fn text(&self) -> &str {
        match &self.state {
            SetTo::On => "",
            SetTo::Off => "no",
            SetTo::Value(value) => value,
        }
    }

    /// The library's own [`Spelling`], which is that of its fields.
    pub fn as_field(&self, _: Language) -> String {
        let field = self.name.replace('-', "_");
        match &self.state {
            SetTo::On => format!("`{field}`"),
            SetTo::Off => format!("`{field} = false`"),
            SetTo::Value(value) => format!("`{field} = {value}`"),
        }
    }

    /// The command line's [`Spelling`].
    pub fn as_flag(&self, _: Language) -> String {
        let name = self.name;
        match &self.state {
            SetTo::On => format!("--{name}"),
            SetTo::Off => format!("--no-{name}"),
            SetTo::Value(value) => format!("--{name} {value}"),
        }
    }

    /// As a part of a command that a shell will read.
    pub fn in_command(&self) -> String {
        let SetTo::Value(value) = &self.state else {
            return self.as_flag(Language::default());
        };
        let looks_like_a_flag = value.starts_with('-') && !is_negative(value);
        let joint = if looks_like_a_flag { '=' } else { ' ' };
        format!("--{}{joint}{}", self.name, quote(value))
    }

    /// As a line of a tree file, without its end.
    pub fn as_line(&self) -> String {
        format!("@{} {}", self.name, self.text()).trim_end().into()
    }

    /// A message marks an option as `«ties»`, `«ties keep»` or `«no-all-best»`.
    fn marked(text: &'static str, fill: impl Fn(&str) -> String) -> Self {
        match (text.split_once(' '), text.strip_prefix("no-")) {
            (Some((name, value)), _) => Self::new(name, fill(value)),
            (None, Some(name)) => Self::off(name),
            (None, None) => Self::named(text),
        }
    }

    /// The options that `template` marks.
    pub(crate) fn all_in(template: &'static str) -> impl Iterator<Item = Self> {
        let marked = template.split(['«', '»']).skip(1).step_by(2);
        marked.map(|text| Self::marked(text, str::to_owned))
    }
}

/// `settings` as the options of a command.
pub(crate) fn flags<'s>(settings: impl IntoIterator<Item = &'s Setting>) -> String {
    let flags: Vec<_> = settings.into_iter().map(Setting::in_command).collect();
    flags.join(" ")
}

impl Language {
    /// Fills a `template` that marks options, and spells each of them.
    pub(crate) fn spell(
        self,
        template: &'static str,
        arguments: &Arguments<'_>,
        spelling: impl Fn(&Setting, Self) -> String,
    ) -> String {
        let fill = |text: &str| self.fill(text, arguments);
        let mut text = String::new();
        for (place, piece) in template.split(['«', '»']).enumerate() {
            let is_option = place % 2 == 1;
            let piece = match is_option {
                true => spelling(&Setting::marked(piece, fill), self),
                false => fill(piece),
            };
            self.append(&mut text, &piece);
        }
        text
    }

    /// The message `key`, with each option that it marks in `spelling`.
    pub(crate) fn say_spelled(
        self,
        key: &str,
        arguments: &Arguments<'_>,
        spelling: Spelling,
    ) -> String {
        debug_assert!(self.template(key).is_some(), "no message {key}");
        self.spell(self.template(key).unwrap_or_default(), arguments, spelling)
    }
}
