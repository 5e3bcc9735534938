//! Logs that are cut short, spoilt, saved in other ways, or too large.

use crate::log_cases::{case, findings};
use crate::support::Folder;

const HEADER: &str = "{\"prunetree-log\": 1}\n";
const ROOT: &str = "{\"enter\": null}\n";

fn leaf(name: &str, value: &str) -> String {
    format!("{{\"enter\": {name:?}}}\n{{\"exit\": {value}}}\n")
}

/// A search whose root has one leaf.
fn search(value: &str) -> String {
    format!("{ROOT}{}{{\"exit\": {value}}}\n", leaf("a", value))
}

#[test]
fn a_log_that_ends_anywhere_is_drawn_as_far_as_it_goes() {
    let folder = Folder::new();
    let whole = std::fs::read_to_string(case("root-loop")).unwrap();
    let first_call = whole.match_indices('\n').nth(1).unwrap().0 + 1;
    for end in (first_call..whole.len() - 2).step_by(23) {
        folder.write("log", &whole[..end]);
        let (status, found) = findings(&folder, &["log"]);
        let kinds: Vec<_> = found.iter().map(|it| &it["kind"]).collect();
        assert_eq!((status, kinds), (0, vec![&"ends-early".into()]), "{end}");
        assert!(folder.ok(&["draw", "log"]).contains("ends"), "{end}");
        folder.line("draw log -o a.svg -o a.html -o a.json -o a.dot");
    }
}

#[test]
fn a_spoilt_log_is_refused_at_its_line() {
    let folder = Folder::new();
    for (text, words) in [
        (format!("{HEADER}{ROOT}thinking...\n"), [":3", "thinking"]),
        (
            format!("Your move?\n{HEADER}{}", search("1")),
            [":1", "Your"],
        ),
        (
            format!("{HEADER}{}{{\"exit\": 1}}\n", search("1")),
            [":6", "exit"],
        ),
        (format!("{HEADER}{}", search("NaN")), [":4", "NaN"]),
        (
            format!("{{\"prunetree-log\": 2}}\n{}", search("1")),
            [":1", "version"],
        ),
        (search("1"), [":1", "prunetree-log"]),
    ] {
        folder.write("log", text);
        for command in ["check", "draw", "explain"] {
            folder.refused(&[command, "log"], &[words[0], words[1], "hint"]);
        }
    }
}

#[test]
fn infinity_is_read_as_each_language_prints_it() {
    let folder = Folder::new();
    for printed in [
        "Infinity",
        "inf",
        "\"inf\"",
        "\"Infinity\"",
        "1.79769e+308",
        "2147483647",
    ] {
        folder.write("log", format!("{HEADER}{}", search(printed)));
        let trace = folder.json(&["draw", "log", "-f", "json"]);
        assert_eq!(trace["result"]["value"], "inf", "{printed}");
    }
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let clean = std::fs::read_to_string(case("both-bounds-updated")).unwrap();
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let wanted = folder.ok(&["explain", &case("both-bounds-updated")]);
    for bytes in [marked.into_bytes(), utf16, clean.trim_end().into()] {
        folder.write("log", bytes);
        assert_eq!(folder.line("explain log"), wanted);
    }
}

#[test]
fn one_of_several_searches_is_picked() {
    let folder = Folder::new();
    folder.write("log", [HEADER, &search("1"), &search("7")].concat());
    let value = |words: &[&str]| folder.json(words)["result"]["value"].clone();
    assert_eq!(value(&["draw", "log", "-f", "json"]), 1);
    assert_eq!(value(&["draw", "log", "-f", "json", "--search", "2"]), 7);
    folder.refused(&["draw", "log", "--search", "3"], &["2"]);
    folder.refused(&["check", "log", "--search", "3"], &["2"]);
    folder.refused(&["draw", "bags", "--search", "2"], &["log"]);
    folder.refused(&["draw", "log", "--ties", "keep"], &["log"]);
}

#[test]
fn the_limits_on_nesting_and_nodes_hold() {
    let folder = Folder::new();
    folder.write("deep", [HEADER, &ROOT.repeat(300)].concat());
    folder.refused(&["check", "deep"], &["256"]);
    folder.write("wide", [HEADER, ROOT, &leaf("a", "1").repeat(20)].concat());
    folder.refused(&["draw", "wide", "--max-nodes", "10"], &["10"]);
}

#[test]
#[ignore = "needs Graphviz and librsvg"]
fn a_name_stays_text() {
    let folder = Folder::new();
    let name = "</script><b>\"x";
    folder.write(
        "log",
        [HEADER, ROOT, &leaf(name, "1"), "{\"exit\": 2}"].concat(),
    );
    folder.line("draw log -o a.svg -o a.html -o a.dot");
    folder.tool("dot", &["-Tsvg", "a.dot"]);
    folder.tool("rsvg-convert", &["a.svg"]);
    assert!(!folder.read("a.html").contains("</script><b>"));
    let (_, found) = findings(&folder, &["log"]);
    assert!(found[0]["text"].as_str().unwrap().contains(name));
}
