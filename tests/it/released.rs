//! What version 1 wrote and read, from tests/samples/v1, still means the same.

use std::fs;

use serde_json::Value;

use crate::support::Folder;

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1");

/// The fields whose wording may change.
const WORDED: [&str; 5] = ["text", "page", "message", "hint", "story"];

/// Checks that `new` has every field of `old`, with the same value.
fn assert_keeps(new: &Value, old: &Value, place: &str) {
    match old {
        Value::Object(fields) => {
            for (name, old) in fields {
                let new = new
                    .get(name)
                    .unwrap_or_else(|| panic!("{place} has lost {name}"));
                if !WORDED.contains(&name.as_str()) {
                    assert_keeps(new, old, &format!("{place}.{name}"));
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (at, old) in items.iter().enumerate() {
                assert_keeps(&new[at], old, &format!("{place}[{at}]"));
            }
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

fn read(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

fn json(name: &str) -> Value {
    serde_json::from_str(&read(name)).unwrap()
}

#[test]
fn tree_files_give_the_same_answers() {
    let names = "bags bags-fresh-window decimals dice flat min-root objects transposition";
    for name in names.split(' ') {
        let answer =
            Folder::new().json(&["solve", &format!("{SAMPLES}/trees/{name}.tree"), "--json"]);
        assert_keeps(&answer, &json(&format!("trees/{name}.json")), name);
    }
}

#[test]
fn traces_keep_their_fields() {
    let searches = [
        "bags",
        "dice --algorithm star1",
        "transposition --algorithm pvs --table",
        "tictactoe --position b2a1c3a3a2c2",
    ];
    for search in searches {
        let words: Vec<_> = search.split(' ').collect();
        let trace = Folder::new().json(&[&["draw", "-f", "json"], &words[..]].concat());
        assert_keeps(&trace, &json(&format!("traces/{}.json", words[0])), search);
    }
}

#[test]
fn a_seed_makes_the_same_trees() {
    let folder = Folder::new();
    let command = "exercise --branching 3 --depth 3 --seed 7 --count 3 --ragged -f tex -o week";
    folder.ok(&command.split(' ').collect::<Vec<_>>());
    for number in 1..=3 {
        let name = format!("week/teacher/problem-0{number}.tree");
        assert_eq!(
            folder.read(&name).lines().last(),
            read(&name).lines().last()
        );
    }
}

#[test]
fn a_class_sheet_gets_the_same_marks_from_its_folder() {
    let sheet = format!("{SAMPLES}/class.csv");
    let marks = Folder::new().ok(&["mark", &format!("{SAMPLES}/week"), "--answers", &sheet]);
    // The heading and six answers, up to the column of the expected value.
    let cells = |marks: &str| -> Vec<Vec<String>> {
        let rows = marks.lines().take(7);
        rows.map(|row| row.split(',').take(8).map(String::from).collect())
            .collect()
    };
    assert_eq!(cells(&marks), cells(&read("marks.csv")));
}

#[test]
fn logs_get_the_same_findings() {
    for name in ["negamax", "tictactoe"] {
        let ran = Folder::new().run(&["check", "--json", &format!("{SAMPLES}/logs/{name}.jsonl")]);
        let verdict = serde_json::from_str(&ran.out).unwrap();
        assert_keeps(&verdict, &json(&format!("logs/{name}.json")), name);
    }
}

#[test]
fn a_lesson_has_the_same_parts() {
    let folder = Folder::new();
    let lesson = format!("{SAMPLES}/lesson/week.md");
    folder.ok(&["lesson", &lesson, "-o", "week.html", "-o", "week.tex"]);
    let notes = folder.read("week.html");
    for (part, count) in [
        ("<h2>", 2),
        ("<figure data-block", 6),
        ("live-block stepper", 2),
        ("live-block quiz", 1),
        (r#"<details class="yes">"#, 1),
        ("Take a vote", 0),
    ] {
        assert_eq!(notes.matches(part).count(), count, "{part}");
    }
    assert!(folder.read("week.tex").contains("Take a vote first."));
}
