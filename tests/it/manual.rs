//! The manual's commands run, its links lead somewhere, and the Rust examples work.

use std::path::{Path, PathBuf};

use prunetree::Language;
use prunetree::front_end::{Choice, Command, Definition, Setting, definitions};

use crate::support::{Folder, PRUNETREE};

fn pages() -> Vec<(PathBuf, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [top.to_owned(), top.join("docs")]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let pages = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
#[ignore = "needs all that the manual uses"]
fn every_sh_block_runs() {
    let mut blocks = 0;
    for (_, text) in pages() {
        let folder = Folder::new();
        for block in text
            .split("```sh\n")
            .skip(1)
            .filter_map(|rest| rest.split("```").next())
        {
            folder.tool(
                "bash",
                &[
                    "-euo",
                    "pipefail",
                    "-c",
                    &format!("prunetree() {{ \"$0\" \"$@\"; }}\n{block}"),
                    PRUNETREE,
                ],
            );
            blocks += 1;
        }
    }
    assert!(blocks > 10);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.starts_with("http"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let content = std::fs::read(&target)
                .unwrap_or_else(|_| panic!("{} links to {link}", path.display()));
            let title = format!("# {}\n", heading.replace('-', " "));
            assert!(
                heading.is_empty()
                    || String::from_utf8_lossy(&content)
                        .to_lowercase()
                        .replace('-', " ")
                        .replace("?", "")
                        .contains(&title),
                "{link}"
            );
        }
    }
}

/// `cargo test` builds the examples beside the command.
#[test]
#[ignore = "needs Graphviz"]
fn the_rust_examples_write_their_files() {
    let folder = Folder::new();
    let run = |name: &str| {
        folder
            .tool(
                Path::new(PRUNETREE)
                    .with_file_name("examples")
                    .join(name)
                    .to_str()
                    .unwrap(),
                &[],
            )
            .out
    };
    assert!(run("record").contains("3    (6, inf) returns 4 (upper)"));
    // Nim is won by leaving two equal heaps.
    assert_eq!(run("nim"), "value 1, by c2\n");
    assert_eq!(folder.names().len(), 2 + 9);
    folder.tool("dot", &["-Tsvg", "bags.dot", "nim.dot"]);
}

/// An option as a line of the reference, in the words of the first command that has it.
fn option_line(option: &Definition, commands: &[Command]) -> String {
    let value = match option.choices().join("|") {
        _ if option.is_switch() => String::new(),
        choices if choices.is_empty() => format!(" {}", option.value),
        choices => format!(" {choices}"),
    };
    let no = if option.default == "yes" { "no-" } else { "" };
    let line = if option.has_line { " @" } else { "" };
    let help = option.help(commands[0], Language::English, Setting::as_flag);
    let default = match option.default {
        "" | "yes" => String::new(),
        default => format!(" Default: {default}."),
    };
    let only = match commands {
        [only] => format!(" ({})", only.name()),
        _ => String::new(),
    };
    let help = help.trim_end_matches('.').replace('\\', "\\\\");
    format!(
        "- `--{no}{}{value}`{line}{only}: {help}.{default}\n",
        option.name
    )
}

/// To rewrite the page, run this with `INSTA_UPDATE=always`, as for the golden files.
#[test]
fn the_option_reference_comes_from_the_definitions() {
    let mut options = Vec::<(&Definition, Vec<Command>)>::new();
    for &command in Command::ALL {
        for option in definitions(command).filter(|it| !it.hidden_in.contains(&command)) {
            // One name may stand for different things, as `--depth` does in `exercise`.
            let is_same = |it: &Definition| it.name == option.name && it.group == option.group;
            match options.iter_mut().find(|(it, _)| is_same(it)) {
                Some((_, commands)) => commands.push(command),
                None => options.push((option, vec![command])),
            }
        }
    }
    options.sort_by_key(|(option, _)| option.group as usize);
    let mut page = "# Options\n\nThis page is made from the definitions. `prunetree COMMAND --help` says which options a command takes. Those marked @ may be [lines of a tree file](notation.md).\n".to_owned();
    let messages = include_str!("../../templates/messages/options.json");
    let messages: serde_json::Value = serde_json::from_str(messages).unwrap();
    for group in options.chunk_by(|a, b| a.0.group == b.0.group) {
        let heading = &messages[format!("help.group.{}", group[0].0.group)][0];
        page += &format!("\n## {}\n\n", heading.as_str().unwrap());
        page.extend(
            group
                .iter()
                .map(|(option, commands)| option_line(option, commands)),
        );
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/options.md");
    if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        std::fs::write(path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), page);
}
