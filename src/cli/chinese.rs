//! The help in Chinese. clap has the English, from the doc comments of the
//! options.

use std::collections::HashMap;

use clap::{Arg, ArgAction, Command};

/// By `command --option`, else by `--option`. A command or a heading is under its own name.
type Texts = HashMap<String, String>;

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
