//! The app's controls, from the options' definitions. A message names an option by its control.

use crate::base::message::{Language, say};
use crate::base::setting::{SetTo, Setting};
use crate::job::definitions;
use crate::option::{Command, Definition, Group};

/// A tick box, a picker or a text box.
pub(super) struct Control {
    pub option: &'static Definition,
    /// The catalogue key of its label.
    pub label: String,
}

impl Control {
    /// The control for the option `name` of `command`, if it has one.
    pub fn named(command: Command, name: &str) -> Option<Self> {
        let option = definitions(command).find(|option| option.name == name)?;
        let label = option.key(command, ".label")?;
        Some(Self { option, label })
    }

    /// The controls in `groups`, of which the tick boxes come last.
    pub fn all(command: Command, groups: &[Group]) -> Vec<Self> {
        let options = definitions(command).filter(|it| groups.contains(&it.group));
        let mut all = Vec::from_iter(options.filter_map(|it| Self::named(command, it.name)));
        all.sort_by_key(|it| it.option.is_switch());
        all
    }

    /// Its name in the app's address, where `view` is the tab that is shown and `seed` is Play's.
    pub fn setting(&self) -> &'static str {
        match self.option.name {
            "view" => "picture",
            "seed" => "mcts-seed",
            name => name,
        }
    }

    /// The catalogue key of a picker's `value`.
    pub fn caption(&self, value: &str) -> String {
        match self.option.name {
            "algorithm" => format!("algorithm.{value}"),
            _ => format!("{}.{value}", self.label),
        }
    }

    /// The keys of all that it says.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        let captions = self.option.choices().into_iter().map(|it| self.caption(it));
        captions.chain([self.label.clone()])
    }

    /// The reader's name for it, with the value of `setting`.
    fn spell(&self, setting: &Setting, language: Language) -> String {
        let label = say!(language, &self.label);
        let SetTo::Value(value) = &setting.state else {
            return say!(language, "control", label = label);
        };
        let value = language.template(&self.caption(value)).unwrap_or(value);
        say!(language, "control.set", label = label, value = value)
    }
}

/// The app's spelling. An option with no control is typed under "More options", as a flag.
pub(super) fn as_control(setting: &Setting, language: Language) -> String {
    let named = |command| Control::named(command, setting.name);
    match [Command::Draw, Command::Vary, Command::Mark]
        .into_iter()
        .find_map(named)
    {
        Some(control) => control.spell(setting, language),
        None => setting.as_flag(language),
    }
}

/// The same for a set of worksheets, which has fields of its own.
pub(super) fn as_sheet_field(setting: &Setting, language: Language) -> String {
    match Control::named(Command::Exercise, setting.name) {
        Some(control) => control.spell(setting, language),
        None => setting.as_flag(language),
    }
}
