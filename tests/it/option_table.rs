//! What is derived from the options' definitions: printed commands, saved files, defaults and
//! messages.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use prunetree::front_end::{Command, definitions};
use prunetree::web::{Reply, answer};
use prunetree::{Algorithm, Language, Options, Source, Ties};
use serde_json::{Value, json};

use crate::support::{Folder, ask_app, runner};

const TREES: [&str; 5] = [
    "[[3, 6], [6, 8], [-4, 12]]",
    "@ties keep\n@set x=1\n[[x: 4, 6], [y: 6, 8], [6, 2]]",
    "@all-best\n@order reversed\n@test-first # as in the book\n[[5, [1, 9]], [5, 2], 3]",
    "@window -2,7\n@fail hard\n@root min\n[[5, [1, 9]], [y: 5, 2], 3]",
    "@deepen\n@bounds 0,10\nA: ~4 [3, 5]  B: ~2 [2, 9]",
];

/// As the app's controls give them.
const OF_THE_SEARCH: [(&str, &str); 17] = [
    ("algorithm", "minimax"),
    ("algorithm", "pvs"),
    ("root", "min"),
    ("ties", "keep"),
    ("ties", "prune"),
    ("fail", "hard"),
    ("fail", "soft"),
    ("order", "worst"),
    ("order", "given"),
    ("window", "-inf, 5"),
    ("bounds", "-9,20"),
    ("all-best", "yes"),
    ("test-first", "no"),
    ("deepen", "no"),
    ("depth", "1"),
    ("set", "y=2"),
    ("set", "1.1=-1/3"),
];
const OF_THE_LOOK: [(&str, &str); 8] = [
    ("labels", "interval"),
    ("ids", "paths"),
    ("swap-names", "yes"),
    ("theme", "dark"),
    ("title", "-A \"title\" of $5"),
    ("legend", "no"),
    ("step", "last"),
    ("lang", "zh"),
];

fn choices() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let both = (
        subsequence(OF_THE_SEARCH.to_vec(), 0..4),
        subsequence(OF_THE_LOOK.to_vec(), 0..3),
    );
    both.prop_map(|(search, look)| [search, look].concat())
}

/// Runs a printed command, as a shell parts it.
fn run_line(folder: &Folder, line: &str) -> String {
    let words = shell_words::split(line).unwrap();
    assert_eq!(words[0], "prunetree");
    folder.ok(&Vec::from_iter(words[1..].iter().map(String::as_str)))
}

fn file_from(route: &str, request: &Value) -> Option<Vec<u8>> {
    match answer(route, &request.to_string()) {
        Reply::File { bytes, .. } => Some(bytes),
        Reply::Json(_) => None,
    }
}

#[test]
fn the_command_that_the_app_shows_writes_what_the_app_downloads() {
    let folder = Folder::new();
    let checked = std::cell::Cell::new(0);
    let cases = (
        select(&TREES[..]),
        choices(),
        select(&["svg", "json", "html"][..]),
    );
    let test = |(text, options, format): (&str, Vec<_>, &str)| {
        // The same option under "More options" overrides its control.
        let words = ["--order", "reversed"];
        let request = json!({ "text": text, "options": options, "words": words, "format": format });
        let Some(bytes) = file_from("download", &request) else {
            return Ok(());
        };
        let line = ask_app("page", request)["command"].clone();
        run_line(&folder, line.as_str().unwrap());
        let written = folder.read(&format!("search.{format}"));
        assert!(written.as_bytes() == bytes, "{line}");
        checked.set(checked.get() + 1);
        Ok(())
    };
    runner(120).run(&cases, test).unwrap();
    assert!(checked.get() > 50, "{checked:?}");
}

#[test]
fn a_saved_tree_gives_the_search_that_was_on_the_screen() {
    let folder = Folder::new();
    let checked = std::cell::Cell::new(0);
    let cases = (
        select(&TREES[..]),
        subsequence(OF_THE_SEARCH.to_vec(), 1..4),
    );
    let test = |(text, options): (&str, Vec<_>)| {
        let request = json!({ "text": text, "options": options, "format": "json" });
        let Some(on_screen) = file_from("download", &request) else {
            return Ok(());
        };
        folder.write("saved.tree", file_from("save", &request).unwrap());
        let again = folder.ok(&["draw", "saved.tree", "-f", "json"]);
        assert!(
            again.as_bytes() == on_screen,
            "{request}\n{}",
            folder.read("saved.tree")
        );
        checked.set(checked.get() + 1);
        Ok(())
    };
    runner(300).run(&cases, test).unwrap();
    assert!(checked.get() > 120, "{checked:?}");
}

#[test]
fn the_options_of_a_compared_row_repeat_it() {
    let folder = Folder::new();
    let checked = std::cell::Cell::new(0);
    let cases = (
        select(&TREES[..]),
        subsequence(OF_THE_SEARCH[1..].to_vec(), 0..3),
    );
    let test = |(text, options): (&str, Vec<(&str, &str)>)| {
        let flags = options.iter().map(|(name, value)| match *value {
            "yes" => format!("--{name}"),
            "no" => format!("--no-{name}"),
            _ => format!("--{name}={value}"),
        });
        let flags = Vec::from_iter(flags);
        let words = ["compare", text, "--json"]
            .into_iter()
            .chain(flags.iter().map(String::as_str));
        let Ok(table) = serde_json::from_str::<Value>(&folder.run(&Vec::from_iter(words)).out)
        else {
            return Ok(());
        };
        folder.write("t.tree", text);
        for row in table["rows"].as_array().unwrap() {
            let [algorithm, options] = ["algorithm", "options"].map(|it| row[it].as_str().unwrap());
            let line = format!("prunetree solve t.tree --json --algorithm {algorithm} {options}");
            let alone: Value = serde_json::from_str(&run_line(&folder, &line)).unwrap();
            for field in ["value", "visits", "cutoffs", "conventions"] {
                assert_eq!(alone[field], row[field], "{text}\n{line}");
            }
            checked.set(checked.get() + 1);
        }
        Ok(())
    };
    runner(50).run(&cases, test).unwrap();
    assert!(checked.get() > 100, "{checked:?}");
}

#[test]
fn the_command_in_a_key_makes_the_same_trees() {
    let options = [
        "--ragged",
        "--root min",
        "--ties keep",
        "--order reversed",
        "--range -9,9",
    ];
    let options = [
        &options[..],
        &["--cutoffs 1,3", "--require subtree,alpha-cutoff"],
    ]
    .concat();
    let test = |chosen: Vec<&str>| {
        let folder = Folder::new();
        let line = format!(
            "exercise --branching 2 --depth 4 --seed 5 -f tex -o one {}",
            chosen.join(" ")
        );
        folder.line(&line);
        let key = folder
            .read("one/teacher/key.tex")
            .replace("{}", "")
            .replace("{-}", "-");
        let printed = &key[key.find("prunetree exercise").unwrap()..];
        let printed = printed.split(['}', '\\', '\n']).next().unwrap();
        run_line(&folder, &format!("{printed} -f tex"));
        let [one, two] =
            ["one", "again"].map(|it| folder.read(&format!("{it}/teacher/problem-01.tree")));
        assert_eq!(one, two, "{printed}");
        Ok(())
    };
    runner(12).run(&subsequence(options, 3), test).unwrap();
}

#[test]
fn spelling_out_a_default_changes_nothing() {
    let folder = Folder::new();
    let exercise = "exercise --branching 2 --depth 2 --seed 1 -o set --force";
    let runs = [
        (Command::Draw, "draw bags -o f.png", "f.png"),
        (Command::Explain, "explain bags", ""),
        (Command::Compare, "compare bags -o f.png --json", "f.png"),
        (Command::Mark, "mark bags --pruned 3.2 --json", ""),
        (Command::Exercise, exercise, "set/teacher/key.pdf"),
    ];
    for (command, line, file) in runs {
        let output = |line: &str| (folder.line(line), std::fs::read(folder.path(file)).ok());
        let usual = output(line);
        let defaults = definitions(command).filter_map(|option| option.default_setting());
        let is_spelled_out = |name| line.contains(&format!("--{name}")) || name == "table-size";
        let defaults = defaults.filter(|setting| !is_spelled_out(setting.name));
        // What is given to `compare` holds in every row, and shows in their options.
        let defaults = defaults
            .filter(|it| command != Command::Compare || ["view", "max-visits"].contains(&it.name));
        let flags = Vec::from_iter(defaults.map(|setting| setting.in_command())).join(" ");
        assert!(
            output(&format!("{line} {flags}")) == usual,
            "{line} {flags}"
        );
    }
}

#[test]
fn last_is_a_step_wherever_a_number_is() {
    let folder = Folder::new();
    let last = folder.json(&["draw", "bags", "-f", "json"])["steps"]
        .as_array()
        .unwrap()
        .len();
    for line in [
        "--step # -f svg",
        "--steps # -f tex",
        "--steps 2,12-# -f tex",
    ] {
        let drawn = |step: &str| folder.line(&format!("draw bags {}", line.replace('#', step)));
        assert_eq!(drawn("LAST"), drawn(&last.to_string()), "{line}");
    }
    assert!(
        folder
            .line("draw bags --step last -f html")
            .contains(&format!("\"step\":{last}"))
    );
}

#[test]
fn an_error_of_the_library_knows_its_option_and_names_no_flag() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Minimax);
    options.ties = Some(Ties::Keep);
    let error = Source::builtin("bags", &options)
        .unwrap()
        .record()
        .unwrap_err();
    assert_eq!(error.option(), Some("ties"));
    assert!(
        error
            .to_string()
            .starts_with("`ties = keep` has no meaning"),
        "{error}"
    );
    assert!(!error.report(Language::Chinese).contains("--"));

    let commands = [
        Command::Draw,
        Command::Vary,
        Command::Mark,
        Command::Exercise,
        Command::Serve,
    ];
    let names: BTreeSet<_> = commands
        .into_iter()
        .flat_map(definitions)
        .map(|it| it.name)
        .collect();
    // These are about the words of a command line themselves, or about Markdown's dashes.
    let about_flags = [
        "error.usage.",
        "error.serve.file",
        "error.class.option",
        "error.pasted.dash",
        "error.lesson.comment",
        "error.lesson.heading",
    ];
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/messages")).unwrap()
    {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for (key, texts) in serde_json::from_str::<BTreeMap<String, [String; 2]>>(&text).unwrap() {
            let may_have_flags =
                !key.starts_with("error.") || about_flags.iter().any(|it| key.starts_with(it));
            assert!(may_have_flags || !texts.concat().contains("--"), "{key}");
            for marked in texts.concat().split(['«', '»']).skip(1).step_by(2) {
                let name = marked.split(' ').next().unwrap().trim_start_matches("no-");
                assert!(names.contains(name), "{key} marks {name}");
            }
        }
    }
}

#[test]
fn a_page_quotes_only_the_options_that_make_it() {
    let folder = Folder::new();
    folder.line("draw bags --scale 3 --ties keep -o p.html -o p.png");
    let page = folder.read("p.html");
    assert!(page.contains("prunetree draw bags --ties keep -o page.html"));
}

#[test]
fn a_flag_overrides_the_table_line() {
    let folder = Folder::new();
    let tree = "@table\ntop: [[X, 9], [X, 8]]\nX: [4, 6]";
    let hits = |more: &[&str]| folder.json(&[&["solve", tree, "--json"], more].concat());
    assert_eq!(hits(&[])["hits"], 1);
    assert_eq!(hits(&["--no-table"])["hits"], 0);
    folder.refused(&["solve", tree, "--table=no"], &["--table takes no value"]);
}
