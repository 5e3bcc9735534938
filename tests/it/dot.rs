//! DOT as a source to edit.

use crate::support::{Folder, uniform_tree};

fn draw(folder: &Folder, figure: &[&str], extra: &[&str]) {
    folder.ok(&[&["draw"], figure, extra].concat());
}

#[test]
fn each_node_and_edge_has_one_short_line() {
    let folder = Folder::new();
    let tree = uniform_tree(3, 3, 0..100, 1);
    for (source, nodes) in [("bags", 10), ("russell-norvig", 13), (tree.as_str(), 40)] {
        let dot = folder.ok(&["draw", source, "-f", "dot"]);
        let widest = dot.lines().max_by_key(|line| line.chars().count()).unwrap();
        assert!(widest.chars().count() <= 140, "{widest}");
        let lines_with = |text| dot.lines().filter(|line| line.contains(text)).count();
        assert_eq!(lines_with("tooltip="), nodes);
        assert_eq!(lines_with(" -> "), nodes - 1);
        assert_eq!(lines_with("class=max"), 1);
        for line in dot.lines().map(str::trim_start) {
            let paddings = [
                "  ", "\u{2003}", "&#160;", "\\r", "\\l", "\\n\\n", "\"\\n", "\\n\"",
            ];
            assert!(!paddings.iter().any(|it| line.contains(it)), "{line}");
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn classes_and_tooltips_reach_graphviz_output() {
    let folder = Folder::new();
    folder.line("draw bags -o f.dot");
    let svg = folder.tool("dot", &["-Tsvg", "f.dot"]).out;
    let count = |text| svg.matches(text).count();
    assert_eq!(count(r#"class="node max""#), 1);
    assert_eq!(count(r#"class="node min""#), 3);
    assert_eq!(count(r#"class="node leaf""#), 5);
    assert_eq!(count(r#"class="edge cut""#), 1);
    assert_eq!(count(r#"title="3.2 (skipped)""#), 1, "{svg}");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_keeps_the_written_order() {
    let folder = Folder::new();
    draw(
        &folder,
        &["russell-norvig", "--order", "reversed"],
        &["-o", "f.dot"],
    );
    let layout = folder.tool("dot", &["-Tplain", "f.dot"]).out;
    let nodes = layout
        .lines()
        .map(|line| line.split(' ').collect::<Vec<_>>())
        .filter(|words| words[0] == "node" && words[1].contains('.'));
    let mut nodes: Vec<_> = nodes.collect();
    nodes.sort_by_key(|words| words[1]);
    let across: Vec<f64> = nodes
        .iter()
        .map(|words| words[2].parse().unwrap())
        .collect();
    assert!(across.len() == 9 && across.is_sorted(), "{across:?}");
}

#[test]
fn dot_has_a_legend_unless_it_is_turned_off() {
    let dot = |extra: &[&str]| Folder::new().ok(&[&["draw", "bags", "-f", "dot"], extra].concat());
    assert!(dot(&[]).contains("never read") && !dot(&["--no-legend"]).contains("never read"));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_names_that_are_blank_or_wrap_to_blank_lines() {
    let folder = Folder::new();
    let spaces = " ".repeat(60);
    for name in [
        " ",
        "\u{3000}",
        "\u{200b}",
        &format!("{spaces}a"),
        &format!("a{spaces}b"),
        &format!("a{spaces}"),
    ] {
        for direction in ["down", "right"] {
            let tree = format!("@title \"{name}\"\n[\"{name}\": [1, \"{name}\": 2], [3, 4]]");
            draw(
                &folder,
                &[&tree, "--direction", direction],
                &["-o", "f.dot"],
            );
            assert_eq!(
                folder.tool("dot", &["-Tsvg", "f.dot", "-o", "f.svg"]).err,
                "",
                "{name:?}"
            );
        }
    }
    assert_eq!(
        folder.ok(&["explain", "[\" \": [1, 2], 3]"]),
        folder.ok(&["explain", "[[1, 2], 3]"])
    );
}
