//! What every command's options use.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::base::choice::Choice;

/// Puts the examples, which are each command's `before_help`, straight after its description.
pub const HELP: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}";

/// Reads one of a closed set by name, and lists the names in the help.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let value = |choice: &T| PossibleValue::new(choice.name()).aliases(choice.aliases());
    PossibleValuesParser::new(T::ALL.iter().map(value)).try_map(|name| T::named(&name))
}
