//! What stands beside the nodes of a typed tree, so that a sentence can name them.

use crate::base::chars::{printable, shortened};
use crate::game::{Ids, letter_ordinals, spell};

const LONGEST_NAME: usize = 40;

pub(super) struct Tags<'t> {
    names: Vec<Option<&'t str>>,
    ordinals: Vec<u32>,
    ids: Ids,
}

impl<'t> Tags<'t> {
    /// The `names` come level by level. A node with none gets letters, unless the style has
    /// `asked` for something else, or the file has.
    pub fn new(names: Vec<Option<&'t str>>, asked: Option<Ids>, of_file: Ids) -> Self {
        let usual = if of_file == Ids::None {
            Ids::Letters
        } else {
            of_file
        };
        Self {
            ordinals: letter_ordinals(names.iter().copied()),
            names,
            ids: asked.unwrap_or(usual),
        }
    }

    /// The name that the author gave node `index`.
    pub fn name(&self, index: usize) -> Option<String> {
        let name = (*self.names.get(index)?)?;
        Some(printable(&shortened(name, LONGEST_NAME)).into_owned())
    }

    /// That, or else its letters or its `path`.
    pub fn tag(&self, index: usize, path: impl FnOnce() -> String) -> Option<String> {
        let ordinal = *self.ordinals.get(index)?;
        self.name(index).or_else(|| match self.ids {
            Ids::None => None,
            Ids::Letters => Some(spell(ordinal)),
            Ids::Paths => Some(path()).filter(|path| !path.is_empty()),
        })
    }
}
