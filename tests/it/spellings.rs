//! One tree, written in every way that the notation allows, is searched alike.

use proptest::prelude::*;
use prunetree::{Options, Trace};
use serde_json::{Value, json};

use crate::plain_search::{Rules, Tree, leaves_read, record, rules, trees};
use crate::search::{DETERMINISTIC, check};
use crate::support::{Folder, runner};

/// The tree with other brackets and another separator.
fn punctuated(tree: &Tree, [open, separator, close]: [&str; 3]) -> String {
    let Tree::Inner(written, children) = tree else {
        return tree.text();
    };
    let player = written.map_or("", |max| if max { "MAX" } else { "极小" });
    let children: Vec<_> = children
        .iter()
        .map(|child| punctuated(child, [open, separator, close]))
        .collect();
    format!("{player}{open}{}{close}", children.join(separator))
}

fn object(tree: &Tree) -> Value {
    match tree {
        Tree::Inner(written, children) => json!({
            "player": written.map(|max| if max { "max" } else { "min" }),
            "children": children.iter().map(object).collect::<Vec<_>>(),
        }),
        _ => json!({ "value": tree.text() }),
    }
}

/// A definition for each node, by the name `name` and longer ones.
fn definitions(tree: &Tree, name: &str) -> Vec<String> {
    let Tree::Inner(written, children) = tree else {
        return vec![format!("{name}: {}", tree.text())];
    };
    let names: Vec<_> = (0..children.len())
        .map(|nth| format!("{name}{nth}"))
        .collect();
    let player = written.map_or("", |max| if max { "max" } else { "min" });
    let below = children
        .iter()
        .zip(&names)
        .flat_map(|(child, name)| definitions(child, name));
    std::iter::once(format!("{name}: {player}[{}]", names.join(", ")))
        .chain(below)
        .collect()
}

fn spellings(tree: &Tree) -> Vec<String> {
    let brackets = [
        ["(", " ", ")"],
        ["{", "; ", "}"],
        ["【", "，", "】"],
        ["[\r\n", ",\r\n", ", # a comment\r\n]"],
    ];
    let mut texts = Vec::from(brackets.map(|marks| punctuated(tree, marks)));
    let mut lines = definitions(tree, "n");
    texts.extend([
        object(tree).to_string(),
        lines.join("\n"),
        format!("{{{}}}", lines.join(", ")),
    ]);
    lines.reverse();
    texts.push(lines.join("\n"));
    // Several items need no brackets around them.
    if let Tree::Inner(None, children) = tree
        && children.len() > 1
    {
        let items: Vec<_> = children.iter().map(Tree::text).collect();
        let named: Vec<_> = (0..)
            .zip(&items)
            .map(|(nth, item)| format!("m{nth}: {item}"))
            .collect();
        texts.extend([
            items.join(" "),
            items.join(", "),
            named.join("\n"),
            format!("{{{}}}", named.join(", ")),
        ]);
    }
    texts
}

fn outcome(trace: &Trace) -> impl PartialEq + std::fmt::Debug + use<> {
    (trace.solution().clone(), leaves_read(trace))
}

#[test]
fn every_spelling_gives_the_same_search() {
    let cases = (
        trees(false),
        rules(),
        prop::sample::select(&DETERMINISTIC[..]),
        prop::bool::weighted(0.7),
    );
    let test = |(tree, rules, algorithm, table): (Tree, Rules, _, _)| {
        let rules = rules.suited(algorithm, &tree);
        let options = rules.options(algorithm, table);
        let plain = record(&tree.text(), &options);
        check(&tree, &rules, &plain);
        for text in spellings(&tree) {
            assert_eq!(outcome(&record(&text, &options)), outcome(&plain), "{text}");
        }
        Ok(())
    };
    runner(500).run(&cases, test).unwrap();
}

#[test]
fn a_flat_list_gives_the_same_search_as_its_brackets() {
    let test = |(leaves, algorithm): (Vec<i64>, _)| {
        let mut options = Options::default();
        options.algorithm = Some(algorithm);
        options.table = true;
        let pairs: Vec<_> = leaves.chunks(2).collect();
        let nested = record(
            &format!("{:?}", pairs.chunks(2).collect::<Vec<_>>()),
            &options,
        );
        options.branching = Some(2);
        assert_eq!(
            outcome(&record(&format!("{leaves:?}"), &options)),
            outcome(&nested)
        );
        Ok(())
    };
    runner(100)
        .run(
            &(
                prop::collection::vec(0..9_i64, 8),
                prop::sample::select(&DETERMINISTIC[..]),
            ),
            test,
        )
        .unwrap();
}

#[test]
fn a_root_without_brackets_is_not_taken_for_its_first_child() {
    let mut options = Options::default();
    options.algorithm = Some(prunetree::Algorithm::Mtdf);
    options.table = true;
    let solution = record("max(1,2) 9", &options).solution().clone();
    assert_eq!(
        (solution.value, solution.best_moves),
        (9.into(), vec!["2".to_owned()])
    );
}

#[test]
fn a_count_may_have_commas_between_its_thousands_only() {
    let folder = Folder::new();
    let solve = |count| {
        folder.run(&[
            "solve",
            "tictactoe",
            "--algorithm",
            "mcts",
            "--iterations",
            count,
        ])
    };
    assert_eq!(solve("1,000").out, solve("1000").out);
    assert!(solve("1000").out.contains("1,000"));
    assert!(solve("10,00").err.contains("not a whole number"));
}
