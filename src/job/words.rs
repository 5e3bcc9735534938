//! Options as the words of a command line. clap reads those, by the options' definitions.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches};

use super::job::definitions;
use crate::base::chars::is_negative;
use crate::base::error::{Error, error};
use crate::option::{Command, Definition, Kind};

/// An option's name, and its value as [`Job::set`](super::job::Job::set) takes it.
pub type Word = (&'static str, OsString);

/// Takes any value, since the job reads it and gives the better error. It lists the choices for the
/// shell's completions.
#[derive(Clone)]
struct AnyValue(Vec<&'static str>);

impl TypedValueParser for AnyValue {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(unprotected(word))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let values = self.0.iter().map(PossibleValue::new);
        (!self.0.is_empty()).then(|| Box::new(values) as _)
    }
}

/// An argument that takes any word, and offers `choices`.
pub fn argument(id: &'static str, choices: Vec<&'static str>) -> Arg {
    Arg::new(id).value_parser(AnyValue(choices))
}

/// The flag of `option`. A switch has two, of which the one that changes nothing is hidden.
pub fn flags(option: &Definition) -> Vec<Arg> {
    let name = option.name;
    let kind = (option.kind)();
    if kind == Kind::Switch {
        let switch = |id: String| Arg::new(id.clone()).long(id).action(ArgAction::SetTrue);
        let is_on = option.default == "yes";
        let on = switch(name.into()).overrides_with(format!("no-{name}"));
        return vec![on.hide(is_on), switch(format!("no-{name}")).hide(!is_on)];
    }
    let action = match kind {
        Kind::List(_) => ArgAction::Append,
        _ => ArgAction::Set,
    };
    let hint = match kind.is_file() {
        true => clap::ValueHint::AnyPath,
        false => clap::ValueHint::Unknown,
    };
    let flag = argument(name, option.choices())
        .long(name)
        .short(option.letter);
    let flag = flag
        .value_name(option.value)
        .value_hint(hint)
        .action(action);
    vec![flag.allow_hyphen_values(option.takes_dashes)]
}

/// The options of `command` that `matches` has, in the order typed.
pub fn given(command: Command, matches: &ArgMatches) -> Vec<Word> {
    let mut found = Vec::new();
    for option in definitions(command) {
        let name = option.name;
        if option.is_switch() {
            for (id, value) in [(name.to_owned(), "yes"), (format!("no-{name}"), "no")] {
                let place = matches.index_of(&id).filter(|_| matches.get_flag(&id));
                found.extend(place.map(|place| (place, (name, value.into()))));
            }
        } else {
            let places = matches.indices_of(name).into_iter().flatten();
            let values = matches.get_many::<OsString>(name).into_iter().flatten();
            found.extend(places.zip(values.map(|value| (name, value.clone()))));
        }
    }
    found.sort_by_key(|(place, _)| *place);
    found.into_iter().map(|(_, word)| word).collect()
}

/// Reads `words` that are nothing but options of `command`. Of two for one option, the later holds.
#[cfg(feature = "app")]
pub fn read(command: Command, words: &[String]) -> Result<Vec<Word>, Error> {
    let matches = parse(parser(command).args_override_self(true), words)?;
    Ok(given(command, &matches))
}

/// Reads the `words` after the name of `command`: its SOURCE, if there is one, and its options.
pub fn read_with_source(
    command: Command,
    words: &[String],
) -> Result<(Option<OsString>, Vec<Word>), Error> {
    let matches = parse(parser(command).arg(argument("SOURCE", Vec::new())), words)?;
    Ok((matches.get_one("SOURCE").cloned(), given(command, &matches)))
}

fn parser(command: Command) -> clap::Command {
    clap::Command::new("prunetree")
        .no_binary_name(true)
        .disable_help_flag(true)
        .args(definitions(command).flat_map(flags))
}

fn parse(parser: clap::Command, words: &[String]) -> Result<ArgMatches, Error> {
    let matches = parser.try_get_matches_from(protected(words.iter().map(Into::into)));
    matches.map_err(|cause| usage_error(&cause).unwrap_or_else(|| error!("serve.words")))
}

/// Keeps `-1000,1000` and `-1,4,2,6` from being taken for options, by a space before them. A
/// misspelt option is then still reported as one.
pub fn protected(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let protect = |word: OsString| match word.to_str() {
        Some(text) if is_negative(text) => format!(" {text}").into(),
        _ => word,
    };
    words.into_iter().map(protect).collect()
}

fn unprotected(word: &OsStr) -> OsString {
    let bare = word.to_str().and_then(|text| text.strip_prefix(' '));
    bare.filter(|text| is_negative(text))
        .map_or(word.into(), Into::into)
}

/// The parser's refusal as one of ours, which have both languages. Help, and the rarer kinds, are
/// left to clap.
pub fn usage_error(cause: &clap::Error) -> Option<Error> {
    let part = |kind| Some(cause.get(kind)?.to_string()).filter(|text| !text.is_empty());
    let option = part(ContextKind::InvalidArg);
    let error = match cause.kind() {
        ErrorKind::UnknownArgument => error!("usage.unknown", found = option?.trim()),
        ErrorKind::InvalidSubcommand => {
            error!(
                "usage.unknown",
                found = part(ContextKind::InvalidSubcommand)?
            )
        }
        ErrorKind::MissingSubcommand => error!("usage.missing", option = "<COMMAND>"),
        ErrorKind::MissingRequiredArgument => error!("usage.missing", option = option?),
        ErrorKind::InvalidValue => error!("usage.no-value", option = option?),
        ErrorKind::TooManyValues => error!("usage.switch", option = option?),
        ErrorKind::ArgumentConflict => error!("usage.twice", option = option?),
        _ => return None,
    };
    let nearest = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    Some(error.suggesting(nearest.into_iter().find_map(part).as_deref()))
}
