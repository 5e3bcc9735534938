//! What every command's options use.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::game::Asks;

/// Puts the examples, which are each command's `before_help`, straight after its description.
pub const HELP: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}";

/// Reads one of a closed set by name, and lists the names in the help.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let value = |choice: &T| PossibleValue::new(choice.name()).aliases(choice.aliases());
    PossibleValuesParser::new(T::ALL.iter().map(value)).try_map(|name| T::named(&name))
}

/// `--asks`, if it was given. It is read after the parser is done, so that a refusal has its hint.
pub fn asks(text: &Option<String>) -> Result<Option<Asks>, Error> {
    text.as_deref().map(Asks::read).transpose()
}
