//! Trees as courses and tutorials write them.

use prunetree::{Format, Options, Source, Style};
use serde_json::Value;

use crate::support::{Folder, PRUNETREE};

/// Every node with its name, its player and its numbers.
fn drawn(text: &str) -> String {
    let trace = Source::parse(text, &Options::default()).and_then(|source| source.record());
    let trace = trace.unwrap_or_else(|error| panic!("{text}\n{error}"));
    let mut out = Vec::new();
    prunetree::draw(&trace, Format::Text, &Style::default(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// The same text as other editors and keyboards leave it.
fn as_saved(text: &str) -> [String; 4] {
    [
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        format!(
            "\n# From the slides\n\n{}  \n\n",
            text.replace('\n', " # here\n\n")
        ),
        format!("@ties prune\n{text}"),
        text.replace(',', "，")
            .replace(':', "：")
            .replace('(', "（")
            .replace(')', "）"),
    ]
}

fn assert_means(text: &str, means: &str) {
    assert_eq!(drawn(text), drawn(means), "{text}");
    for saved in as_saved(text) {
        assert_eq!(drawn(&saved), drawn(means), "{saved}");
    }
}

fn refusal(text: &str) -> prunetree::Error {
    let read = Source::parse(text, &Options::default());
    read.err().unwrap_or_else(|| panic!("{text} is read"))
}

#[test]
fn the_collected_cases_are_read_refused_or_doubted() {
    let file: Value = serde_json::from_str(include_str!("../cases/pasted.json")).unwrap();
    let folder = Folder::new();
    let mut refusals = Vec::new();
    for case in file["cases"].as_array().unwrap() {
        let text = case["text"].as_str().unwrap();
        let Some(means) = case["means"].as_str() else {
            refusals.push(refusal(text).code());
            continue;
        };
        assert_means(text, means);
        let ran = folder.feed(PRUNETREE, &["solve", "-"], text);
        assert_eq!(
            ran.err.contains("warning"),
            case.get("note").is_some(),
            "{text}"
        );
    }
    assert_eq!(
        refusals,
        ["keys.numbers", "unread.calls", "unread.language"]
    );
}

const NAMED: &str = "A: [B: [D: 3, E: -5], C: [F: 2, G: 9]]";
const HALF_NAMED: &str = "A: [B: [3, -5], C: [2, 9]]";

#[test]
fn lists_that_begin_with_a_name() {
    for text in [
        "tree = ('A', [('B', [('D', 3), ('E', -5)]), ('C', [('F', 2), ('G', 9)])])",
        "['A', None, [['B', None, [['D', 3, []], ['E', -5, []]]], ['C', None, [['F', 2, []], ['G', 9, []]]]]]",
        "'(A (B (D 3) (E -5))\n    (C (F 2) (G 9)))",
    ] {
        assert_means(text, NAMED);
    }
    for text in [
        "(A (B 3 -5) (C 2 9))",
        "[A [B [3] [-5]] [C [2] [9]]]",
        "('A', [('B', [3, -5]), ('C', [2, 9])])",
    ] {
        assert_means(text, HALF_NAMED);
    }
    assert_means("(min (max 3 5) (min 2 9))", "min(max(3, 5), min(2, 9))");
    assert_means("['A', 3, ['B', 4, 5]]", "A: [3, B: [4, 5]]");
    assert_means("[[(D, 3), (E, 5)], (F, 2)]", "[[D: 3, E: 5], F: 2]");
}

#[test]
fn tables_of_successors_and_values() {
    for text in [
        "values = {'D': 3, 'E': -5, 'F': 2, 'G': 9}\n\ntree = {\n  'A': ['B', 'C'],\n  'B': ['D', 'E'],\n  'C': ['F', 'G'],\n  'D': [],\n}",
        "succs = dict(A=dict(a1='B', a2='C'), B=dict(b1='D', b2='E'), C=dict(c1='F', c2='G'))\nutils = dict(D=3, E=-5, F=2, G=9)\ninitial = 'A'",
    ] {
        assert_means(text, NAMED);
    }
    assert_means(
        "t = {A: [B, C], B: [D]}  v = {A: None, B: 1, C: 2, D: 3}",
        "A: [B: ~1 [D: 3], C: 2]",
    );
    assert_means(
        "{0: [\"1\", \"2\"], 1: 7, 2: 9}",
        "\"0\": [\"1\": 7, \"2\": 9]",
    );
}

#[test]
fn outlines() {
    for text in [
        "- A\n  - B\n    - D: 3\n    - E: -5\n  - C\n    - F = 2\n    - G 9",
        "A:\n\tB:\n\t\tD: 3\n\t\tE: -5\n\tC: F=2, G=9",
        "A [MAX]\n|-- B [MIN]\n|   |-- D (3)\n|   `-- E(-5)\n|\n`-- MIN C\n      F: 2, G: 9",
        "A\n├─ B -> D(3), E(-5)\n└─ C (MIN) → F=2 G=9",
    ] {
        assert_means(text, NAMED);
    }
    for text in [
        "A\n  B\n    3\n    -5\n  C\n    2, 9",
        "A\n* B: 3, -5\n* C: [2, 9]",
        "A\n├──B\n│  ├──3\n│  └──-5\n└──C: 2 9",
    ] {
        assert_means(text, HALF_NAMED);
    }
    assert_means(
        "MIN\n  MAX\n    1\n    2\n  MIN: 3, 4",
        "min(max(1, 2), min(3, 4))",
    );
    assert_means(
        "Left move ~4\n  1\n  x: ?\nRight\n  [0, 3]\n@set x=2",
        "\"Left move\": ~4 [1, x: 2]  Right: [0, 3]",
    );
    assert_means(
        "@depth 1\nA\n  B ~5: 1, 2\n  C ~3: 7, x: ?",
        "@depth 1\nA: [B: ~5 [1, 2], C: ~3 [7, x: ?]]",
    );
}

#[test]
fn arrows() {
    for text in [
        "A → B, C\nB → D, E\nC → F, G\nD = 3\nE = -5\nF: 2, G: 9",
        "A->B\nA->C\nB-->D; B-->E\nC => [F, G]\nD->3\nE->-5\nF->2\nG->9",
        "A (MAX) -> B (MIN), C (MIN)\n  B -> D(3), E(-5)\n  C -> F=2, G=9",
    ] {
        assert_means(text, NAMED);
    }
    assert_means("A -> B (MAX), 1\nB -> 3 5", "A: [B: max(3, 5), 1]");
}

#[test]
fn odds_labels_and_other_words_for_the_players() {
    let lottery = "max(chance(90%: 3, 10%: min(5, 6)), 3.5)";
    for text in [
        "MAX\n  chance\n    90%: 3\n    10% MIN: 5, 6\n  3.5",
        "MAX\n  exp\n    90% 3\n    10%: MIN\n      5\n      6\n  3.5",
        "MAX\n  chance: 90%: 3, 10%: min(5, 6)\n  3.5",
    ] {
        assert_means(text, lottery);
    }
    for text in [
        "Minimizer\n  Maximizer\n    Leaves: 3, 5\n  Maximizer\n    children: [2, 9]",
        "▽\n  △: 3, 5\n  △: 2, 9",
    ] {
        assert_means(text, "min(max(3, 5), max(2, 9))");
    }
    assert_means(
        "MIN1 -> MAX1, 4\nMAX1 -> 3, 5",
        "MIN1: min(MAX1: max(3, 5), 4)",
    );
    assert_means("['max', ['exp', 3, 5], 2]", "max(chance(3, 5), 2)");
    assert_means(
        "* **A** (Maximizer)\n  * **B**: 3, -5\n  * C [2, 9]",
        HALF_NAMED,
    );
    assert_means(
        "[('B', [3, 5]), ('C', [(2, 'F'), (9, 'G')])]",
        "B: [3, 5]  C: [F: 2, G: 9]",
    );
}

#[test]
fn other_programs_words() {
    assert_means(
        "[float(\"-inf\"), -float('inf'), np.inf, 1]",
        "[-inf, -inf, inf, 1]",
    );
    assert_means(
        r#"{"id": 1, "label": "A", "type": "min", "children": [{"type": "leaf", "utility": 3}, 4]}"#,
        "A: min(3, 4)",
    );
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_its_cause() {
    for (text, code) in [
        ("[[3,5],[x,2]]", "name.unknown"),
        ("[[x,2],[y,3]]", "name.unknown"),
        ("[x, [y, 2]]", "name.unknown"),
        ("['A', ['B', 3, 5], [2, 9]]", "pasted.name-first"),
        ("['A', ['B', 'D', 'E'], ['C', 2]]", "pasted.name-first"),
        (
            "('A', 0, ('B', 0, 3, 5), ('C', 0, 2, 9))",
            "pasted.placeholder",
        ),
        (
            "('A', 3, ('B', 1, ('D', 3), ('E', 5)))",
            "pasted.placeholder",
        ),
        ("0: [1, 2]  1: 7  2: 9", "keys.numbers"),
        (r#"{"0": [1, 2], "1": 7, "2": 9}"#, "keys.numbers"),
        ("tree = {0: [1, 2]}\nvalues = {1: 7, 2: 9}", "keys.numbers"),
        ("tree = {A: [B, C]}\nvalues = {B: 7}", "name.unknown"),
        ("1 -> 2, 3\n2 -> 4, 5", "pasted.inner-number"),
        ("A (MAX) = 3\n  B: 3, 5\n  C: 2, 9", "pasted.inner-number"),
        (
            "A -> B (3), C (5)\nB -> 1, 2\nC -> 7, 8",
            "pasted.inner-value",
        ),
        ("A -> B : 1\nB -> 1, 2", "pasted.inner-value"),
        ("A -> B 3\nB -> 1, 2", "pasted.arrows"),
        ("\"1\" -> 2, 3\n\"2\" -> 4, 5", "pasted.roots"),
        (
            "Game tree:\n  A\n    B: 3, 5\n    C: 2, 9",
            "pasted.heading",
        ),
        ("A\n  B: 3, 5\n  C: 2, 9\nAnswer: 3", "pasted.heading"),
        ("A\n  value: 0\n  children: [3, 5]", "pasted.field"),
        ("MAX\n  MIN MIN\n    3 5 2 9", "pasted.head"),
        ("A\n  B C\n    3 5 2 9", "pasted.head"),
        ("A\n  -B\n    -3\n    -5", "pasted.dash"),
        ("A\n  90% MIN: 3, 4\n  5", "odds.stray"),
        (
            "('A', 3, ('B', 3, 3, 5), ('C', 2, 2, 9))",
            "pasted.placeholder",
        ),
        ("[[3,5],[2,9]]?", "list.question"),
        ("A -> B -> 3", "pasted.arrows"),
        ("A -> B (MIN)\nB (MAX) -> 1, 2", "pasted.players"),
        ("A\n    B: 1, 2\n  C: 3, 4", "pasted.indent"),
        ("A\n  3, 5\n  2, 9", "pasted.row"),
        ("A\n|--3\n`--5", "pasted.dash"),
        ("A\n  B\n  C: 3", "name.unknown"),
        ("A: [\n  [1, 2],\n  [3, 4]", "bracket.open"),
        ("Node([Leaf(3), Leaf(5)])", "unread.calls"),
        ("Node('A', children=[3, 5])", "unread.calls"),
        ("A(B(3, 5), C(2, 9))", "name.call"),
        ("flowchart LR\n  A --> B", "unread.language"),
        ("digraph {\n  A -> B\n}", "unread.language"),
        ("   A\n  / \\\n 3   5", "unread.drawing"),
    ] {
        let error = refusal(text);
        assert_eq!(error.code(), code, "{text}\n{error}");
        assert!(error.place().is_some(), "{text}");
    }
}

#[test]
fn the_trees_that_hints_show_are_read() {
    for text in ["graph TD\nA --> B", "  A\n / \\\n3   5"] {
        let hint = refusal(text).hint(prunetree::Language::English).unwrap();
        assert_means(
            hint.split_once('\n').unwrap().1,
            "A: [B: [3, 5], C: [2, 9]]",
        );
    }
}

#[test]
fn what_is_probably_misread_gets_a_warning() {
    let warned = |text: &str| {
        let source = Source::parse(text, &Options::default()).unwrap();
        source
            .warnings()
            .iter()
            .map(ToString::to_string)
            .collect::<String>()
    };
    for (text, says) in [
        ("[3, 5, 6, 9, 1, 2, 0, -1]", "`branching = 2`"),
        ("1 2 3 4 5 6 7 8 9", "`branching = 3`"),
        ("[[3,5, 6,25], [2,5, 1,5]]", "write 3.5"),
        (
            "{0: [1, 2], 1: [3, 4], 2: [5], 3: [7], 4: [9], 5: [1]}",
            "also keys",
        ),
        (
            "t = {'root': [1, 2], 1: [3], 2: [4]}  v = {3: 7, 4: 9}",
            "also keys",
        ),
        ("[1,500, 2]", "write 1500"),
        ("[-1 1/2, 2]", "write -3/2"),
    ] {
        assert!(warned(text).contains(says), "{text}");
    }
    for text in [
        "[3, 4, 5]",
        "max(1, 2, 3, 4)",
        "[[3,5], [100,200]]",
        "[1,2,3, 4,5,6]",
        "[1 1/2 2]",
        "[1,2,\n 3,4,\n 5,6]",
    ] {
        assert_eq!(warned(text), "", "{text}");
    }
}

#[test]
fn the_limits_hold_in_every_form() {
    let deep: String = (0..300)
        .map(|depth| format!("{}n{depth}\n", " ".repeat(depth)))
        .collect();
    assert_eq!(refusal(&deep).code(), "limit.nesting");
    let mut options = Options::default();
    options.max_nodes = Some(10);
    for text in [format!("A\n{}", " 1\n".repeat(10)), "A -> 1\n".repeat(10)] {
        assert_eq!(
            Source::parse(&text, &options).unwrap_err().code(),
            "limit.nodes"
        );
    }
}

#[test]
fn a_dict_of_records_is_the_tree_that_its_keys_make() {
    let leaves = "'p': {'type': 'TERM', 'children': [], 'value': 4},\n'q': {'value': -7}";
    for (text, means) in [
        (
            format!(
                "{{'top': {{'type': 'MAX', 'children': ['p', 'q'], 'value': None}},\n{leaves}}}"
            ),
            "top: max(p: 4, q: -7)",
        ),
        (
            format!(
                "tree = {{{leaves},\n'top': {{'type': 'Minimizer', 'children': ['q', 'p'], 'parent': None}}}}\nroot = 'top'"
            ),
            "top: min(q: -7, p: 4)",
        ),
        (
            format!(
                "{{'top': {{'type': 'EXP', 'children': ['p', 'q'], 'probs': [0.25, 0.75]}},\n{leaves}}}"
            ),
            "top: chance(0.25: p: 4, 0.75: q: -7)",
        ),
        (
            "{'a': {'children': ['b', 'c']}, 'b': 4, 'c': 7}".into(),
            "a: [b: 4, c: 7]",
        ),
        (
            "{0: {'children': [1, 2]}, 1: {'value': 2}, 2: {'value': 1}}".into(),
            "'0': ['1': 2, '2': 1]",
        ),
    ] {
        assert_means(&text, means);
    }
    for (text, code) in [
        (
            "{'a': {'children': ['b', 'c']}, 'b': {'value': 1}}",
            "name.unknown",
        ),
        ("{0: {'children': [1, 2]}, 1: {'value': 5}}", "name.unknown"),
        (
            "{'a': {'children': ['b']}, 'b': {'children': ['a']}}",
            "name.cycle",
        ),
        (
            "{'a': {'children': ['b']}, 'b': {'type': 'TERM', 'value': None}}",
            "list.empty",
        ),
        (
            "{'a': {'children': ['b'], 'colour': 1}, 'b': {'value': 1}}",
            "json.key",
        ),
        (
            "{'a': {'type': 'chance', 'children': ['b'], 'prob': [1, 0]}, 'b': {'value': 1}}",
            "odds.count",
        ),
    ] {
        assert_eq!(refusal(text).code(), code, "{text}");
    }
}
