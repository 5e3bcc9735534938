//! Something to say, in no language yet.

use std::borrow::Cow;
use std::sync::Arc;

use petgraph::graph::NodeIndex;

use crate::base::chars::grouped;
use crate::base::choice::choice;
use crate::base::number::Number;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phrase {
    /// A text that is the same in every language.
    Text(Cow<'static, str>),
    /// A text in each language.
    Translated(Arc<[String; 2]>),
    Number(Number),
    /// The way from the root to a node, such as `3.2` or `b2 a1`.
    Path(NodeIndex),
    /// A key of the catalogue, and what goes into its placeholders.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    Joined(Joint, Vec<Phrase>),
}

choice! {
    /// How phrases are put together.
    Joint {
        /// As the sentences of a paragraph.
        Sentences = "sentences",
        /// With commas.
        List = "list",
        /// With a dot between each two.
        Facts = "facts",
    }
}

/// `phrase!("key", name = value, …)` is the catalogue's message `key` with these arguments.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::narrate::Phrase::Message($key.into(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    pub fn paragraph(sentences: Vec<Self>) -> Self {
        Self::Joined(Joint::Sentences, sentences)
    }

    /// `name (aside)`.
    pub fn with_aside(self, aside: impl Into<Self>) -> Self {
        phrase!("name.aside", name = self, aside = aside)
    }

    /// The message `key` with `{count}`, or `key.one`.
    pub fn counted(key: &'static str, count: u64) -> Self {
        if count == 1 {
            phrase!(format!("{key}.one"))
        } else {
            phrase!(key, count = grouped(count))
        }
    }
}

impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Number> for Phrase {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(i64::from(number).into())
    }
}
