//! The help and the usage errors in Chinese. clap has the English, from the doc comments of the
//! options.

use std::collections::HashMap;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use crate::base::error::{Error, error};

/// By `command --option`, else by `--option`. A command or a heading is under its own name.
type Texts = HashMap<String, String>;

/// Whether `words` ask for Chinese. This must be known before they are parsed.
pub fn is_asked(words: &[OsString]) -> bool {
    let is = |word: &OsString, text: &str| word.eq_ignore_ascii_case(text);
    words.iter().any(|word| is(word, "--lang=zh"))
        || words
            .windows(2)
            .any(|two| is(&two[0], "--lang") && is(&two[1], "zh"))
}

/// `command` with all of its help in Chinese.
pub fn translated(command: Command) -> Command {
    let texts = serde_json::from_str(include_str!("../../templates/help.zh.json"))
        .expect("the help is valid JSON");
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .global(true);
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    translate(
        command
            .disable_help_flag(true)
            .disable_version_flag(true)
            .disable_help_subcommand(true)
            .args([help, version]),
        &texts,
    )
}

fn translate(command: Command, texts: &Texts) -> Command {
    let name = command.get_name().to_owned();
    let text = |key: &str| texts.get(key).cloned().unwrap_or_else(|| key.into());
    // Of the examples, the commands stay and the English remarks go.
    let examples = command
        .get_before_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let examples = examples
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    let examples = examples.fold(text("Examples") + "：", |all, line| {
        format!("{all}\n  {line}")
    });
    let option = |arg: Arg| {
        let option = format!("--{}", arg.get_long().unwrap_or(arg.get_id().as_str()));
        let mut help = texts
            .get(&format!("{name} {option}"))
            .cloned()
            .unwrap_or_else(|| text(&option));
        let values: Vec<_> = arg
            .get_possible_values()
            .iter()
            .map(|value| value.get_name().to_owned())
            .collect();
        if !values.is_empty()
            && arg.get_action().takes_values()
            && !arg.is_hide_possible_values_set()
        {
            help += &format!(" [{}：{}]", text("Values"), values.join(", "));
        }
        let heading = text(arg.get_help_heading().unwrap_or(if arg.is_positional() {
            "Arguments"
        } else {
            "Options"
        }));
        let has_values = arg.get_action().takes_values();
        arg.help(help)
            .help_heading(heading)
            .hide_possible_values(has_values)
            .hide_default_value(has_values)
    };
    command
        .about(text(&name))
        .before_help(examples)
        .help_template(format!(
            "{{about}}\n\n{{before-help}}{}：{{usage}}\n\n{{all-args}}",
            text("Usage")
        ))
        .subcommand_help_heading(text("Commands"))
        .mut_args(option)
        .mut_subcommands(|command| translate(command, texts))
}

/// A usage error as one of ours, which have both languages. Help, and the rarer kinds, are left to
/// clap.
pub fn usage_error(cause: &clap::Error) -> Option<Error> {
    let part = |kind| {
        cause
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let option = part(ContextKind::InvalidArg);
    let found = part(ContextKind::InvalidValue);
    let error = match (cause.kind(), found) {
        (ErrorKind::UnknownArgument, _) => error!("usage.unknown", found = option?),
        (ErrorKind::InvalidSubcommand, _) => error!(
            "usage.unknown",
            found = part(ContextKind::InvalidSubcommand)?
        ),
        (ErrorKind::MissingSubcommand, _) => error!("usage.missing", option = "<COMMAND>"),
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => {
            error!("usage.missing", option = option?)
        }
        (ErrorKind::InvalidValue, Some(found)) => {
            error!(
                "choice",
                found = found,
                choices = part(ContextKind::ValidValue)?
            )
        }
        (ErrorKind::ValueValidation, Some(found)) => {
            error!("usage.value", option = option?, found = found)
        }
        (ErrorKind::ArgumentConflict, _) if option == part(ContextKind::PriorArg) => {
            error!("usage.twice", option = option?)
        }
        (ErrorKind::ArgumentConflict, _) => {
            error!(
                "option.clash",
                option = option?,
                other = part(ContextKind::PriorArg)?
            )
        }
        _ => return None,
    };
    let nearest = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    Some(error.suggesting(nearest.into_iter().find_map(part).as_deref()))
}
