//! Logs of right and faulty programs: what `check` finds, and what is drawn and said of them.

use serde_json::Value;

use crate::support::{Folder, svg_part};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/logs");

pub fn case(name: &str) -> String {
    format!("{CASES}/{name}.jsonl")
}

fn expected() -> Vec<(String, Value)> {
    let text = std::fs::read_to_string(format!("{CASES}/expected.json")).unwrap();
    let cases: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
    assert_eq!(cases.len(), 12);
    cases.into_iter().collect()
}

/// The exit status of `check`, and its findings.
pub fn findings(folder: &Folder, args: &[&str]) -> (i32, Vec<Value>) {
    let ran = folder.run(&[&["check", "--json"], args].concat());
    let json: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let findings = json["findings"].as_array().unwrap();
    (ran.status.unwrap(), findings.clone())
}

#[test]
fn each_log_gives_its_level_at_its_line() {
    let folder = Folder::new();
    for (name, wanted) in expected() {
        let (status, found) = findings(&folder, &[&case(&name)]);
        let first = found.first().unwrap_or(&Value::Null);
        assert_eq!(
            [&first["level"], &first["line"], &first["kind"]],
            [&wanted["level"], &wanted["line"], &wanted["fault"]],
            "{name}"
        );
        assert_eq!(status, i32::from(wanted["level"] == "wrong"), "{name}");
    }
}

#[test]
fn a_findings_step_is_at_its_node_and_tells_of_it() {
    let folder = Folder::new();
    for (name, _) in expected() {
        let trace = folder.json(&["draw", &case(&name), "-f", "json"]);
        for finding in findings(&folder, &[&case(&name)]).1 {
            let step = &trace["steps"][finding["step"].as_u64().unwrap() as usize - 1];
            assert_eq!(step["node"], finding["node"], "{name}");
            let (what_happened, _) = finding["text"].as_str().unwrap().split_once(". ").unwrap();
            let told = step["text"].as_str().unwrap();
            assert!(told.contains(what_happened), "{name}: {told}");
        }
    }
}

#[test]
fn waste_says_what_to_change_and_what_it_cost() {
    let said = Folder::new().ok(&["check", &case("root-fresh-window")]);
    for words in ["α = −∞", "Update alpha in the root’s loop too.", "costs"] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
#[cfg(feature = "render")]
#[ignore = "needs Graphviz and poppler"]
fn each_log_is_drawn_in_every_format_and_both_languages() {
    for (nth, (name, wanted)) in expected().into_iter().enumerate() {
        let folder = Folder::new();
        let log = case(&name);
        let language = ["en", "zh"][nth % 2];
        let run = |command: &str, words: &str| {
            let start = [command, &log, "--lang", language];
            folder.ok(&[&start[..], &words.split(' ').collect::<Vec<_>>()].concat())
        };
        run(
            "draw",
            "-o a.txt -o a.svg -o a.pdf -o a.png -o a.tex -o a.pptx -o a.dot -o a.html",
        );
        run("draw", "--view map -o map.svg");
        run("draw", "--slides -o slides.pdf");
        run("explain", "--format csv");
        folder.tool("dot", &["-Tsvg", "a.dot"]);
        let steps = folder.json(&["draw", &log, "-f", "json"])["steps"].clone();
        assert!(folder.pages("slides.pdf").len() >= steps.as_array().unwrap().len());

        let svg = folder.ok(&["draw", &log, "-f", "svg"]);
        let legend = svg_part(&svg, "legend").unwrap();
        let marked = ["wrong", "waste"]
            .into_iter()
            .find(|level| legend.contains(level));
        assert_eq!(marked, wanted["level"].as_str(), "{name}");
    }
}
