//! Phrases to text, in one language.

use std::borrow::Cow;

use super::phrase::{Joint, Phrase};
use super::terms::{self, Terms, authored};
use crate::base::chars::printable;
use crate::base::message::{Arguments, Language, Text, pieces};
use crate::base::notation::Notation;
use crate::game::{About, Turn};
use crate::trace::Trace;

/// Speaks of one game in one language.
#[derive(Clone)]
pub(crate) struct Voice<'a> {
    about: &'a About,
    /// The search whose paths it can spell.
    trace: Option<&'a Trace>,
    pub terms: Terms,
    pub language: Language,
    /// Whether the upper bound is called α and the lower one β.
    pub swap_names: bool,
}

impl<'a> Voice<'a> {
    /// A voice for what can be said without a record.
    pub fn new(about: &'a About, language: Language) -> Self {
        Self {
            about,
            trace: None,
            terms: Terms::of(about),
            language,
            swap_names: false,
        }
    }

    pub(super) fn of_trace(trace: &'a Trace, language: Language, swap_names: bool) -> Self {
        Self {
            trace: Some(trace),
            swap_names,
            ..Self::new(trace.about(), language)
        }
    }

    /// Our own `text`, with α and β as the reader calls them. An author's α stays as it is.
    pub fn with_symbols<'s>(&self, text: &'s str) -> Cow<'s, str> {
        let swapped = |c| match c {
            'α' => 'β',
            'β' => 'α',
            other => other,
        };
        if self.swap_names {
            text.chars().map(swapped).collect()
        } else {
            text.into()
        }
    }

    pub fn about(&self) -> &About {
        self.about
    }

    pub fn notation(&self) -> Notation {
        self.trace.map(Trace::notation).unwrap_or_default()
    }

    fn template(&self, key: &str) -> Cow<'static, str> {
        debug_assert!(self.language.template(key).is_some(), "no message {key}");
        self.with_symbols(self.language.template(key).unwrap_or_default())
    }

    /// The message `key` with its placeholders filled.
    pub fn say(&self, key: &str, arguments: &Arguments<'_>) -> String {
        self.language.fill(&self.template(key), arguments)
    }

    pub fn tell(&self, phrase: &Phrase) -> String {
        let mut text = String::new();
        self.write(phrase, &mut text);
        text
    }

    pub fn tell_each(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.tell(phrase)).collect()
    }

    fn write(&self, phrase: &Phrase, text: &mut String) {
        let language = self.language;
        match phrase {
            Phrase::Text(words) => language.append(text, words),
            Phrase::Translated(words) => language.append(text, &words[language as usize]),
            Phrase::Number(number) => language.append(text, &number.pretty_in(self.notation())),
            Phrase::Path(node) => {
                let path = self
                    .trace
                    .map(|trace| trace.path(*node))
                    .unwrap_or_default();
                language.append(text, &printable(&path));
            }
            Phrase::Message(key, arguments) => {
                for (words, placeholder) in pieces(&self.template(key)) {
                    language.append(text, words);
                    let argument = arguments
                        .iter()
                        .find(|(name, _)| Some(*name) == placeholder);
                    debug_assert_eq!(
                        argument.is_some(),
                        placeholder.is_some(),
                        "{key} lacks an argument"
                    );
                    if let Some((_, argument)) = argument {
                        self.write(argument, text);
                    }
                }
            }
            Phrase::Joined(joint, parts) => {
                let separator = match joint {
                    Joint::Sentences => language.sentence_gap(),
                    Joint::List => language.list_comma(),
                    Joint::Facts => " · ",
                };
                for (nth, part) in parts.iter().enumerate() {
                    if nth > 0 {
                        text.push_str(separator);
                    }
                    self.write(part, text);
                }
            }
        }
    }

    /// One of the author's texts, cut to `most` characters.
    pub fn authored(&self, text: &Text, most: usize) -> Option<String> {
        authored(text, self.language, most)
    }

    /// The title that the author gave.
    pub fn title(&self) -> Option<String> {
        self.authored(&self.about.title, 300)
    }

    /// The rules or the question, if the author gave any.
    pub fn intro(&self) -> String {
        self.authored(&self.about.intro, 1000).unwrap_or_default()
    }

    /// The player's name, or MAX or MIN.
    pub fn player(&self, player: crate::game::Player) -> String {
        self.tell(&self.terms.player(player))
    }

    /// `MAX`, `MIN` or `chance`.
    pub fn turn(&self, turn: Turn) -> String {
        self.tell(&terms::turn(turn))
    }
}

#[cfg(test)]
mod tests {
    use super::super::phrase::phrase;
    use super::*;

    #[test]
    fn swapping_the_names_leaves_an_authors_own_letters_alone() {
        let about = About::default();
        let voice = Voice {
            swap_names: true,
            ..Voice::new(&about, Language::English)
        };
        let told = voice.tell(&phrase!("cut.alpha").with_aside("α {name}"));
        assert_eq!(told, "β-cutoff (α {name})");
    }

    #[test]
    fn chinese_sets_a_space_beside_a_latin_word_inside_a_nested_phrase() {
        let about = About::default();
        let node = phrase!("name.node", path = "2.1");
        let told = Voice::new(&about, Language::Chinese).tell(&phrase!(
            "leaf.read",
            node = node,
            value = 3
        ));
        assert_eq!(told, "读取节点 2.1：3。");
    }
}
