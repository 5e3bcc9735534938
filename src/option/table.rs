//! The options that one struct holds.

use std::ffi::OsStr;

use super::definition::{Case, Definition, Family};
use super::value::Kind;
use crate::base::error::Error;
use crate::base::setting::{SetTo, Setting};

/// An option, and the way to its field in a `T`.
pub(crate) struct Entry<T> {
    pub definition: Definition,
    pub read: fn(&mut T, &OsStr) -> Result<(), Error>,
    /// Nothing if it is unset, and several if it is a list.
    pub states: fn(&T) -> Vec<SetTo>,
    /// Copies the field from the second into the first.
    pub copy: fn(&mut T, &T),
}

/// `option!(Struct.field, "name", …, ..BASE)` is an [`Entry`]. The rest is its [`Definition`].
macro_rules! option {
    ($holder:ident.$field:ident, $name:literal, $($key:ident: $value:expr,)* ..$base:expr) => {
        $crate::option::Entry::<$holder> {
            definition: $crate::option::Definition {
                name: $name,
                kind: || $crate::option::Kind::of(|holder: &$holder| &holder.$field),
                $($key: $value,)*
                ..$base
            },
            read: |holder, text| $crate::option::Value::assign(&mut holder.$field, text),
            states: |holder| $crate::option::Value::states(&holder.$field),
            copy: |to, from| to.$field.clone_from(&from.$field),
        }
    };
}
pub(crate) use option;

impl<T> Entry<T> {
    pub fn settings(&self, holder: &T) -> Vec<Setting> {
        let name = self.definition.name;
        let states = (self.states)(holder).into_iter();
        states.map(|state| Setting { name, state }).collect()
    }
}

/// A struct whose fields are options.
pub(crate) trait OptionTable: Default + 'static {
    const TABLE: &'static [Entry<Self>];

    /// What has been set, of the options that are `wanted`, in the order of the table.
    fn given(&self, wanted: impl Fn(&Definition) -> bool) -> Vec<(&'static Definition, Setting)> {
        let unset = Self::default();
        let mut given = Vec::new();
        for entry in Self::TABLE.iter().filter(|it| wanted(&it.definition)) {
            let settings = entry.settings(self);
            if settings != entry.settings(&unset) {
                given.extend(settings.into_iter().map(|it| (&entry.definition, it)));
            }
        }
        given
    }

    /// The same, without what only spells out a default.
    fn unusual(&self, wanted: impl Fn(&Definition) -> bool) -> Vec<Setting> {
        let given = self.given(wanted).into_iter();
        let unusual = given.filter(|(option, setting)| !option.is_default(setting));
        unusual.map(|(_, setting)| setting).collect()
    }

    /// The first option that has no meaning for the algorithms of `family`.
    fn foreign_to(&self, family: Family) -> Option<(&'static Definition, Setting)> {
        let given = self.given(|option| !option.families.contains(&family));
        given
            .into_iter()
            .find(|(option, setting)| !option.is_default(setting))
    }

    /// The first option that has no meaning in `case`. A message need not repeat what was typed, so
    /// only a value from a closed set is kept.
    fn refused_in(&self, case: Case) -> Option<Setting> {
        // `--ties prune` is harmless with minimax, but a log or a made game may not follow it.
        let allows_default = !matches!(case, Case::Log | Case::MadeGame);
        let given = self.given(|option| option.refused_in.contains(&case));
        let (option, setting) = given
            .into_iter()
            .find(|(option, setting)| !(allows_default && option.is_default(setting)))?;
        Some(match (option.kind)() {
            Kind::Switch | Kind::Choice(_) => setting,
            _ => Setting::named(option.name),
        })
    }
}
