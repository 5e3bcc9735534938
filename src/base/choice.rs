//! Closed sets whose members have one name, the same in options, tree files and JSON.

use super::chars::{folded, nearest};
use super::error::{Error, error};
use super::message::Language;

/// An enum whose variants are chosen by name.
pub trait Choice: Copy + 'static {
    /// Every variant, the default first.
    const ALL: &'static [Self];

    /// The name that selects this variant.
    fn name(self) -> &'static str;

    /// Other names that select it.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// The variant called `name`, in any letter case.
    fn named(name: &str) -> Result<Self, Error> {
        let wanted = folded(name);
        let is_wanted = |name: &&str| name.eq_ignore_ascii_case(wanted.trim());
        Self::ALL
            .iter()
            .copied()
            .find(|choice| is_wanted(&choice.name()) || choice.aliases().iter().any(is_wanted))
            .ok_or_else(|| {
                let names: Vec<_> = Self::ALL.iter().map(|choice| choice.name()).collect();
                error!("choice", found = name, choices = names.join(", "))
                    .suggesting(nearest(name, names))
            })
    }
}

impl Choice for Language {
    const ALL: &'static [Self] = &Self::BOTH;

    fn name(self) -> &'static str {
        self.tag()
    }
}

/// Declares a [`Choice`]. The first variant is the default. An alias follows a name after `|`.
macro_rules! choice {
    ($(#[$meta:meta])* $set:ident {
        $(#[$first_doc:meta])* $first:ident = $first_name:literal,
        $($(#[$doc:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
        pub enum $set {
            $(#[$first_doc])* #[default] #[serde(rename = $first_name)] $first,
            $($(#[$doc])* #[serde(rename = $name)] $variant,)*
        }

        impl $crate::base::choice::Choice for $set {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$variant),*];

            fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_name,
                    $(Self::$variant => $name,)*
                }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self {
                    Self::$first => &[],
                    $(Self::$variant => &[$($alias),*],)*
                }
            }
        }

        impl std::fmt::Display for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::base::choice::Choice::name(*self))
            }
        }
    };
}
pub(crate) use choice;
