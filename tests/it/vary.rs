//! `prunetree vary`.

use proptest::prelude::*;
use prunetree::variation::Variation;
use prunetree::{Algorithm, Format, Source, Style};
use serde_json::{Value, json};

use crate::plain_search::{INFINITY, Rules, SCALE, Tree, rules, trees};
use crate::support::{Folder, runner, svg_texts, uniform_tree};

fn leaf_paths(tree: &Tree, max: bool) -> Vec<String> {
    let paths: Vec<_> = tree
        .values("", max)
        .into_iter()
        .map(|(path, _)| path)
        .collect();
    let is_leaf = |path: &&String| {
        let first_child = format!("{path}.1");
        !paths.contains(&first_child) && (!path.is_empty() || paths.len() == 1)
    };
    paths.iter().filter(is_leaf).cloned().collect()
}

fn with_leaf(tree: &Tree, path: &str, value: i64) -> Tree {
    let Tree::Inner(written, children) = tree else {
        return Tree::Leaf(value);
    };
    let (first, rest) = path.split_once('.').unwrap_or((path, ""));
    let nth = first.parse::<usize>().unwrap() - 1;
    let mut children = children.clone();
    children[nth] = with_leaf(&children[nth], rest, value);
    Tree::Inner(*written, children)
}

fn scaled(number: &Value) -> i64 {
    match number.as_str() {
        Some("inf") => INFINITY,
        Some("-inf") => -INFINITY,
        _ => (number.as_f64().unwrap() * SCALE as f64).round() as i64,
    }
}

fn holds(range: &Value, x: i64) -> bool {
    let [low, high] = [&range["low"], &range["high"]].map(scaled);
    (low < x || (low == x && range["includes_low"] == true))
        && (x < high || (x == high && range["includes_high"] == true))
}

#[test]
fn any_value_in_a_range_gives_that_ranges_result() {
    use Algorithm::*;
    let algorithms = prop::sample::select(vec![AlphaBeta, AlphaBeta, Negamax, Minimax]);
    let inner = trees(false).prop_filter("a root move", |tree| !tree.children().is_empty());
    let cases = (inner, rules(), algorithms, any::<prop::sample::Index>());
    let check = |(tree, rules, algorithm, index): (Tree, Rules, Algorithm, prop::sample::Index)| {
        let mut rules = rules.suited(algorithm, &tree);
        if rules.order != prunetree::Order::Reversed {
            rules.order = prunetree::Order::Given;
        }
        let leaves = leaf_paths(&tree, rules.max);
        let leaf = index.get(&leaves);
        let options = rules.options(algorithm, false);
        let source = Source::parse(&tree.text(), &options).unwrap();
        let mut out = Vec::new();
        Variation::new(&source, leaf)
            .unwrap()
            .draw(Format::Json, &Style::default(), &mut out)
            .unwrap();
        let answer: Value = serde_json::from_slice(&out).unwrap();
        let ranges = answer["ranges"].as_array().unwrap();

        // Every number of the tree and of the window is a whole number of twelfths.
        for x in (-80..=180).map(|step| step * SCALE / 24) {
            let within: Vec<_> = ranges.iter().filter(|range| holds(range, x)).collect();
            prop_assert_eq!(within.len(), 1);
            let range = within[0];
            let changed = with_leaf(&tree, leaf, x);
            let mut read = Vec::new();
            let mut value = changed.alpha_beta("", rules.max, rules.window, &rules, &mut read);
            if algorithm == Minimax {
                value = changed.value(rules.max);
                read = leaves.clone();
            }
            let said = if range["value"] == "x" {
                x
            } else {
                scaled(&range["value"])
            };
            prop_assert_eq!(said, value);
            let unread: Vec<_> = leaves.iter().filter(|leaf| !read.contains(leaf)).collect();
            prop_assert_eq!(&range["unread"], &json!(unread));
            if x % (SCALE / 2) == 0 {
                let solved = Source::parse(&changed.text(), &options)
                    .unwrap()
                    .solve()
                    .unwrap();
                prop_assert_eq!(&range["move"], &json!(solved.best_moves.first()));
            }
        }
        let result =
            |range: &Value| ["value", "bound", "move", "unread"].map(|key| range[key].clone());
        prop_assert!(
            ranges
                .windows(2)
                .all(|two| result(&two[0]) != result(&two[1]))
        );
        Ok(())
    };
    runner(250).run(&cases, check).unwrap();
}

fn table(args: &[&str]) -> Vec<String> {
    let text = Folder::new().ok(&[&["vary"], args].concat());
    let rows = text.split("\n\n").nth(1).unwrap().lines().skip(1);
    let cells = |row: &str| {
        let cells = row
            .split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join(" | ")
    };
    rows.map(cells).collect()
}

#[test]
fn the_table_tells_for_which_values_a_leaf_is_pruned() {
    let tree = "A: [3, 5]  B: [x: ?, y: 4]";
    assert_eq!(
        table(&[tree, "--leaf", "x"]),
        [
            "x ≤ 3 | 3 | A | y",
            "3 < x ≤ 4 | x | B | none",
            "x > 4 | 4 | B | none"
        ]
    );
    assert_eq!(
        table(&[tree, "--leaf", "x", "--ties", "keep", "--bounds", "0,10"]),
        [
            "0 ≤ x < 3 | 3 | A | y",
            "x = 3 | 3 | A | none",
            "3 < x ≤ 4 | x | B | none",
            "4 < x ≤ 10 | 4 | B | none"
        ]
    );
    assert_eq!(table(&["bags", "--leaf", "3.2"]), ["any x | 6 | B | 3.2"]);
    assert_eq!(
        table(&[
            "top: [x, [x]]  x: ?",
            "--leaf",
            "x",
            "--algorithm",
            "negamax",
            "--scores",
            "mover"
        ]),
        ["x ≤ 0 | −x | x (1) | none", "x > 0 | x | node 2 | none"]
    );
}

#[test]
#[ignore = "needs librsvg"]
fn the_number_line_marks_which_ends_belong() {
    let folder = Folder::new();
    folder.ok(&[
        "vary",
        "[[3, 5], [\"<b>\": ?, 4]]",
        "--leaf",
        "<b>",
        "-o",
        "x.svg",
        "-o",
        "x.html",
        "-o",
        "x.tex",
    ]);
    let svg = folder.read("x.svg");
    let texts: Vec<_> = svg_texts(&svg)
        .into_iter()
        .map(|(_, _, text)| text)
        .collect();
    assert!(texts.contains(&"3 &lt; x ≤ 4".into()), "{texts:?}");
    assert_eq!(
        ["included", "excluded"].map(|role| svg.matches(&format!("class=\"{role}\"")).count()),
        [2, 2]
    );
    folder.tool("rsvg-convert", &["x.svg", "-o", "x.png"]);
    assert!(!folder.read("x.html").contains("<b>"));
}

#[test]
fn what_it_cannot_follow_is_refused() {
    let folder = Folder::new();
    for (line, says) in [
        (
            "bags --leaf 3.1 --algorithm pvs",
            "cannot follow --algorithm pvs",
        ),
        ("bags --leaf 3.1 --order best", "cannot follow --order best"),
        ("bags --leaf 3.1 --table", "cannot follow --table"),
        ("dice --leaf 1.1.1", "chance nodes"),
        ("tictactoe --leaf a1", "typed trees"),
        ("horizon --leaf 1.1", "--depth all"),
        ("bags --leaf C", "not a leaf"),
        ("[3,[x:?,y:?]] --leaf x", "--set y=5"),
        ("bags --leaf 3.1 -o x.dot", "svg, pdf"),
    ] {
        folder.refused(
            &format!("vary {line}").split(' ').collect::<Vec<_>>(),
            &[says],
        );
    }
    // A search for each of its numbers would pass the limit on visits.
    let rising: String = (0..4000).map(|n| format!("[{n}, {n}]")).collect();
    folder.write("rising", rising + "[x: ?, 1]");
    assert!(folder.line("vary rising --leaf x").contains("x ≤ 3999"));
    folder.write("large", uniform_tree(3, 7, 0..1000, 1));
    assert!(
        folder
            .line("vary large --leaf 1.1.1.1.1.1.1")
            .contains("Never read")
    );
}

#[test]
fn a_few_ranges_take_a_few_searches_however_many_numbers_the_leaf_meets() {
    // One search for each of these numbers would be far past the limit on visits.
    let rising: String = (1..=20_000).map(|leaf| format!("{leaf} ")).collect();
    let folder = Folder::new();
    folder.write("rising.tree", rising);
    let found = folder.ok(&["vary", "rising.tree", "--leaf", "1", "--json"]);
    let found: Value = serde_json::from_str(&found).unwrap();
    let ranges = found["ranges"].as_array().unwrap().iter();
    let ranges = ranges.map(|range| json!([range["high"], range["value"], range["move"]]));
    assert_eq!(
        Vec::from_iter(ranges),
        [json!([20_000, 20_000, "20000"]), json!(["inf", "x", "1"])]
    );
}
