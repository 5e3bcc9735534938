//! Options that are made of others: a tree file's with the caller's, or only some of them.

use super::options::Options;
use crate::option::Case::{MadeGame, Unpruned};
use crate::option::{Definition, Family, OptionTable};
use crate::search::algorithms::Algorithm;

impl Options {
    /// These options, completed from a tree file's. A line of the file gives way to an option that
    /// rules it out.
    pub(crate) fn over(&self, file: &Self, has_chance: bool) -> Self {
        let is_unpruned = self.algorithm.is_some_and(|it| !it.prunes());
        let family = self.algorithm.map(Algorithm::family);
        let mut merged = self.clone();
        for entry in Self::TABLE.iter().filter(|entry| entry.definition.has_line) {
            let is_foreign = family.is_some_and(|it| !entry.definition.families.contains(&it));
            let is_ruled_out =
                is_foreign || is_unpruned && entry.definition.refused_in.contains(&Unpruned);
            if entry.settings(self).is_empty() && !is_ruled_out {
                (entry.copy)(&mut merged, file);
                if !entry.settings(file).is_empty() {
                    merged.from_lines.push(entry.definition.name);
                }
            }
        }
        if self
            .algorithm
            .is_some_and(|it| !it.takes_bounds(has_chance))
        {
            merged.bounds.clone_from(&self.bounds);
        }
        if self.all_best == Some(true) {
            merged.window.clone_from(&self.window);
        }
        if self.window.is_some() {
            merged.all_best = self.all_best;
        }
        merged.set = [file.set.as_slice(), &self.set].concat();
        merged
    }

    /// The options that are left once a built-in game is set up.
    pub(crate) fn after_set_up(&self) -> Self {
        self.without(|option| option.refused_in.contains(&MadeGame))
    }

    /// Those that have a meaning for the algorithms of `family`.
    pub(crate) fn only_for(&self, family: Family) -> Self {
        self.without(|option| !option.families.contains(&family))
    }

    fn without(&self, is_dropped: impl Fn(&Definition) -> bool) -> Self {
        let mut left = self.clone();
        let unset = Self::default();
        for entry in Self::TABLE.iter().filter(|it| is_dropped(&it.definition)) {
            (entry.copy)(&mut left, &unset);
        }
        left
    }
}
