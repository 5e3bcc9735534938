//! The parser of the whole command line, with its help in one language. The words are in
//! `templates/messages/options.json`.

use clap::{Arg, ArgAction};

use crate::base::choice::Choice;
use crate::base::message::{Language, say};
use crate::base::setting::Setting;
use crate::job::{definitions, words};
use crate::option::{Command, Definition, Group};
use crate::source::GameKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// `-h`: the options that most people need, on one screen.
    Brief,
    /// `--help`: all of them.
    Full,
}

#[derive(Clone, Copy)]
struct Help {
    language: Language,
    detail: Detail,
}

pub fn parser(language: Language, detail: Detail) -> clap::Command {
    let help = Help { language, detail };
    let is_built = |command: &&Command| **command != Command::Serve || cfg!(feature = "serve");
    let commands = Command::ALL.iter().filter(is_built);
    let shell = Arg::new("SHELL").value_parser(clap::value_parser!(clap_complete::Shell));
    let completions = help
        .page("completions")
        .arg(help.argument(shell.required(true)));
    let language = definitions(Command::Draw).filter(|option| option.name == "lang");
    let language = language.flat_map(|option| help.flags(Command::Draw, option));
    help.page("prunetree")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(110)
        .arg_required_else_help(true)
        .subcommand_required(true)
        .subcommand_help_heading(help.say("help.commands"))
        .disable_help_subcommand(help.language != Language::English)
        .disable_version_flag(true)
        .subcommands(commands.map(|command| help.command(*command)))
        .subcommand(completions)
        .args(language.map(|flag| flag.global(true).display_order(usize::MAX - 1)))
        .arg(
            help.own_flag("help", 'h', ArgAction::HelpShort)
                .global(true),
        )
        .arg(help.own_flag("version", 'V', ArgAction::Version))
}

/// What the help calls the word after the command.
pub fn input_name(command: Command) -> Option<&'static str> {
    match command {
        Command::Exercise | Command::Tracer => None,
        Command::Check => Some("LOG"),
        Command::Play => Some("GAME"),
        Command::Serve => Some("FILE"),
        Command::Lesson => Some("MARKDOWN"),
        Command::Examples => Some("NAME"),
        _ => Some("SOURCE"),
    }
}

impl Help {
    fn say(self, key: &str) -> String {
        say!(self.language, key)
    }

    /// The message `key`, or its brief form if that is wanted and there is one.
    fn text(self, key: &str) -> String {
        let brief = self.language.template(&format!("{key}.brief"));
        match brief.filter(|_| self.detail == Detail::Brief) {
            Some(brief) => brief.into(),
            None => self.language.say_spelled(key, &[], Setting::as_flag),
        }
    }

    /// A command with its description and its examples.
    fn page(self, name: &'static str) -> clap::Command {
        let examples = self.say(&format!("help.{name}.examples"));
        let examples = examples.lines().map(|line| format!("\n  {line}"));
        let shown = match self.detail {
            Detail::Brief => 3,
            Detail::Full => usize::MAX,
        };
        let examples = self.say("help.heading.examples") + &String::from_iter(examples.take(shown));
        let usage = self.say("help.usage");
        let template =
            format!("{{about}}\n\n{{before-help}}{usage}{{usage}}\n\n{{all-args}}{{after-help}}");
        let notes = match self.detail {
            Detail::Brief => None,
            Detail::Full => self.language.template(&format!("help.{name}.notes")),
        };
        clap::Command::new(name)
            .about(self.say(&format!("help.{name}")))
            .before_help(examples)
            .after_help(notes)
            .help_template(template)
            .disable_help_flag(true)
    }

    fn command(self, command: Command) -> clap::Command {
        let name = command.name();
        let mut page = self.page(name);
        if let Some(id) = input_name(command) {
            let games = GameKind::names().filter(|_| command == Command::Play);
            let is_required = !matches!(command, Command::Serve | Command::Examples);
            let input = words::argument(id, games.collect()).required(is_required);
            page = page.arg(self.argument(input.hide_possible_values(true)));
        }
        if command == Command::Mark {
            let line = words::argument("LINE", Vec::new()).action(ArgAction::Append);
            let line = line
                .hide(self.detail == Detail::Brief)
                .display_order(usize::MAX);
            page = page.arg(self.argument(line));
        }
        let mut options = Vec::from_iter(definitions(command).filter(|it| it.name != "lang"));
        options.sort_by_key(|option| option.group as usize);
        page.args(
            options
                .iter()
                .flat_map(|option| self.flags(command, option)),
        )
    }

    fn argument(self, argument: Arg) -> Arg {
        let key = format!("help.{}", argument.get_id()).to_lowercase();
        argument
            .help(self.text(&key))
            .help_heading(self.say("help.arguments"))
    }

    fn own_flag(self, name: &'static str, letter: char, action: ArgAction) -> Arg {
        let flag = Arg::new(name).long(name).short(letter).action(action);
        let flag = flag
            .help_heading(self.heading(Group::Options))
            .display_order(usize::MAX);
        flag.help(self.text(&format!("help.{name}")))
    }

    fn heading(self, group: Group) -> String {
        let group = match self.detail {
            Detail::Brief => Group::Options,
            Detail::Full => group,
        };
        self.say(&format!("help.group.{group}"))
    }

    fn flags(self, command: Command, option: &Definition) -> Vec<Arg> {
        let is_listed = match self.detail {
            Detail::Brief => option.common_in.contains(&command),
            Detail::Full => !option.hidden_in.contains(&command),
        };
        let describe = |flag: Arg| {
            let is_hidden = flag.is_hide_set() || !is_listed;
            let takes_value = !option.is_switch();
            flag.help(self.description(command, option))
                .help_heading(self.heading(option.group))
                .hide(is_hidden)
                .hide_possible_values(takes_value)
                .required(option.is_required)
        };
        words::flags(option).into_iter().map(describe).collect()
    }

    fn description(self, command: Command, option: &Definition) -> String {
        let mut text = self.text(&option.key(command, "").unwrap_or_default());
        if self.detail == Detail::Brief || option.is_switch() {
            return text;
        }
        let choices = option.choices().join(", ");
        for (key, value) in [
            ("help.choices", &*choices),
            ("help.default", option.default),
        ] {
            if !value.is_empty() {
                text += &say!(self.language, key, value = value);
            }
        }
        text
    }
}
