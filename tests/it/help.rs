//! The help, the completions and the catalogues, in both languages.

use crate::support::{Folder, PRUNETREE};

#[test]
fn each_help_opens_with_examples_and_completions_know_the_options() {
    let folder = Folder::new();
    let help = folder.ok(&["--help"]);
    let commands = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    for command in commands
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
    {
        assert!(
            folder
                .ok(&[command, "--help"])
                .lines()
                .take(4)
                .any(|line| line == "Examples:"),
            "{command}"
        );
        // An option that has no translation shows its own name in place of one.
        let chinese = folder.ok(&[command, "--help", "--lang", "zh"]);
        let mut options = chinese
            .lines()
            .filter(|line| line.starts_with("  ") && line.trim_start().starts_with(['-', '<']));
        assert!(
            chinese.contains("示例：") && options.all(|line| !line.is_ascii()),
            "{chinese}"
        );
    }
    let script = folder.ok(&["completions", "bash"]);
    assert!(script.contains("--test-first") && script.contains("prune keep"));
}

#[test]
fn each_short_help_fits_a_small_terminal_and_tells_how_to_write_a_tree() {
    let folder = Folder::new();
    let commands = "draw explain solve compare vary exercise mark check tracer play serve examples completions";
    for command in commands.split(' ').chain([""]) {
        for language in ["en", "zh"] {
            let words = [command, "--lang", language, "-h"];
            let words = Vec::from_iter(words.into_iter().filter(|word| !word.is_empty()));
            let help = folder
                .command(PRUNETREE, &words)
                .env("COLUMNS", "80")
                .output();
            let help = String::from_utf8(help.unwrap().stdout).unwrap();
            assert!((8..=30).contains(&help.lines().count()), "{help}");
            assert_eq!(
                help.contains("<SOURCE>"),
                help.contains("chance("),
                "{help}"
            );
        }
    }
}

#[test]
fn a_command_lists_only_the_options_that_it_takes() {
    let folder = Folder::new();
    for (command, listed, refused) in [
        ("draw", "--eval --set --depth --symmetry", "--leaf"),
        (
            "vary",
            "--leaf --set --depth",
            "--position --eval --deepen --table",
        ),
        (
            "mark",
            "--set --bounds --depth",
            "--position --win --deepen --table --scores",
        ),
        (
            "play",
            "--eval --depth",
            "--branching --set --root --window",
        ),
    ] {
        for language in ["en", "zh"] {
            let help = folder.ok(&[command, "--help", "--lang", language]);
            let lists = |option: &str| {
                help.lines()
                    .any(|line| line.split_whitespace().next() == Some(option))
            };
            assert!(listed.split(' ').all(lists), "{help}");
            assert!(!refused.split(' ').any(lists), "{help}");
        }
    }
}

#[test]
fn every_message_has_the_same_placeholders_in_both_languages() {
    let placeholders = |text: &str| {
        let names = text
            .split('{')
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('}')?.0.to_lowercase()));
        names.collect::<std::collections::BTreeSet<_>>()
    };
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/messages")).unwrap()
    {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for (key, [english, chinese]) in
            serde_json::from_str::<std::collections::BTreeMap<String, [String; 2]>>(&text).unwrap()
        {
            assert_eq!(placeholders(&english), placeholders(&chinese), "{key}");
        }
    }
}

#[test]
fn usage_errors_follow_the_language() {
    for (args, says) in [
        ("draw bags --slide", "是不是要写 --slides"),
        ("exercise --depth 2 --branching 2 -o x", "缺少 --seed"),
        ("draw bags --ties x", "prune, keep"),
        ("draw bags --step x", "--step：“x”不是步骤编号"),
        ("draw bags --step 1 --blank", "同用没有意义"),
    ] {
        Folder::new().refused(
            &format!("{args} --lang zh").split(' ').collect::<Vec<_>>(),
            &[says],
        );
    }
}
