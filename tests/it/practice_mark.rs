//! `mark` and its diagnoses, against the plain search.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use prunetree::marking::{Answer, Marking, Problem};
use prunetree::{Options, Source, Style};
use serde_json::{Value, json};

use crate::plain_mistakes::{Outcome, Rules, children, leaves, listed, minimax};
use crate::support::{Folder, runner};

/// Ragged trees with few different leaves, so that ties are common, under any conventions.
fn cases() -> impl Strategy<Value = (Value, Rules)> {
    let leaf = || (-3..7i64).prop_map(Value::from).boxed();
    let level = |below| {
        prop::collection::vec(prop_oneof![1 => leaf(), 5 => below], 1..4)
            .prop_map(Value::from)
            .boxed()
    };
    (
        (0..4).fold(leaf(), |below, _| level(below)),
        (0..16u8).prop_map(Rules::numbered),
    )
}

fn source(tree: &Value, rules: Rules) -> Source {
    let header: String = rules
        .options()
        .chunks(2)
        .map(|it| format!("@{} {}\n", &it[0][2..], it[1]))
        .collect();
    Source::parse(&format!("{header}{tree}"), &Options::default()).unwrap()
}

fn problem(tree: &Value, rules: Rules) -> Problem {
    Problem::new(&source(tree, rules)).unwrap()
}

/// The leaves that deep cutoffs skip.
fn deeply_cut(tree: &Value, rules: Rules) -> BTreeSet<String> {
    let trace = source(tree, rules).record().unwrap();
    let deep = trace.cutoffs().iter().filter(|cutoff| cutoff.deep);
    let tops: Vec<_> = deep
        .flat_map(|cutoff| trace.skipped(cutoff))
        .map(|node| trace.path(node) + ".")
        .collect();
    leaves(tree, "")
        .into_iter()
        .filter(|leaf| tops.iter().any(|top| format!("{leaf}.").starts_with(top)))
        .collect()
}

fn marked(problem: &Problem, pruned: &str, values: &str) -> Value {
    let answer = Answer::pruning(problem, pruned)
        .unwrap()
        .with_values(values)
        .unwrap();
    let mut out = Vec::new();
    Marking::new(&answer)
        .write_json(&Style::default(), &mut out)
        .unwrap();
    serde_json::from_slice(&out).unwrap()
}

fn values(outcome: &Outcome) -> String {
    let named = |(path, value): (&String, _)| {
        format!("{}={value}", if path.is_empty() { "root" } else { path })
    };
    outcome
        .values
        .iter()
        .map(named)
        .collect::<Vec<_>>()
        .join(",")
}

/// Each node's path and subtree, level by level.
fn levels(tree: &Value) -> Vec<(String, &Value)> {
    let mut nodes = vec![(String::new(), tree)];
    let mut at = 0;
    while at < nodes.len() {
        nodes.extend(children(nodes[at].1, &nodes[at].0));
        at += 1;
    }
    nodes
}

#[test]
fn the_right_answer_passes_in_every_spelling() {
    let check = |(tree, rules): (Value, Rules)| {
        let right = rules.search(&tree);
        let problem = problem(&tree, rules);
        let nodes = levels(&tree);
        let unvisited = || {
            nodes
                .iter()
                .map(|(path, _)| path)
                .filter(|path| !right.values.contains_key(*path))
        };
        let is_top = |path: &&String| {
            right
                .values
                .contains_key(path.rsplit_once('.').map_or("", |(parent, _)| parent))
        };
        let letters = |path: &String| {
            let at = nodes.iter().position(|(known, _)| known == path).unwrap() as u8;
            (at / 26)
                .checked_sub(1)
                .into_iter()
                .chain([at % 26])
                .map(|it| char::from(b'a' + it))
                .collect::<String>()
        };
        let spellings = [
            listed(&right.pruned),
            listed(right.pruned.iter().rev()).replace(',', " "),
            listed(&right.pruned).replace(',', "、").replace('.', "．"),
            listed(unvisited()),
            listed(unvisited().filter(is_top)),
            listed(&unvisited().filter(is_top).map(letters).collect::<Vec<_>>()),
        ];
        for spelling in spellings {
            let report = marked(&problem, &spelling, &values(&right));
            prop_assert_eq!(
                (&report["correct"], &report["diagnosis"]),
                (&json!(true), &Value::Null),
                "{}",
                spelling
            );
        }
        Ok(())
    };
    runner(300).run(&cases(), check).unwrap();
}

#[test]
fn any_other_set_of_leaves_fails_with_its_differences() {
    let check = |((tree, rules), flips): ((Value, Rules), Vec<prop::sample::Index>)| {
        let right = rules.search(&tree).pruned;
        let all = leaves(&tree, "");
        let flipped: BTreeSet<_> = flips.iter().map(|flip| flip.get(&all).clone()).collect();
        let given = &right ^ &flipped;
        let report = marked(&problem(&tree, rules), &listed(&given), "");
        prop_assert_eq!(&report["correct"], &json!(false));
        prop_assert_eq!(&report["right"], &json!(&right & &given));
        prop_assert_eq!(&report["missed"], &json!(&right - &given));
        prop_assert_eq!(&report["extra"], &json!(&given - &right));
        let told = report["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|mistake| mistake["kind"] == "extra");
        let told: BTreeSet<_> = told
            .map(|mistake| mistake["node"].as_str().unwrap().to_owned())
            .collect();
        prop_assert_eq!(
            told,
            &given - &right,
            "an extra cut is told by the node that the answer names"
        );
        Ok(())
    };
    runner(500)
        .run(
            &(
                cases(),
                prop::collection::vec(any::<prop::sample::Index>(), 1..5),
            ),
            check,
        )
        .unwrap();
}

#[test]
fn each_misconception_is_diagnosed_as_itself() {
    let diagnosed = RefCell::new(BTreeSet::new());
    let check = |(tree, rules): (Value, Rules)| {
        let flawed = |flaw| {
            (
                flaw,
                Rules {
                    flaw,
                    hard: rules.hard && flaw != "no-pruning",
                    ..rules
                },
            )
        };
        let searches = [
            (
                "other-tie-rule",
                Rules {
                    keep_ties: !rules.keep_ties,
                    ..rules
                },
            ),
            (
                "wrong-order",
                Rules {
                    reversed: !rules.reversed,
                    ..rules
                },
            ),
            (
                "players-swapped",
                Rules {
                    min_root: !rules.min_root,
                    ..rules
                },
            ),
            (
                "other-fail-rule",
                Rules {
                    hard: !rules.hard,
                    ..rules
                },
            ),
        ];
        let flaws = [
            "missed-deep-cutoff",
            "no-pruning",
            "hindsight",
            "bounds-passed-up",
            "bounds-swapped",
        ];
        let second_forms = [
            ("hindsight", "best-first"),
            ("one-sided", "alpha-only"),
            ("one-sided", "beta-only"),
        ];
        let outcomes = searches
            .into_iter()
            .chain(flaws.map(flawed))
            .chain(second_forms.map(|(name, flaw)| (name, Rules { flaw, ..rules })))
            .map(|(name, rules)| (name, rules.search(&tree)));
        let mut outcomes = outcomes.collect::<Vec<_>>();
        let right = rules.search(&tree);
        let problem = problem(&tree, rules);
        let mut peeked = rules.search(&tree);
        for (path, node) in levels(&tree) {
            let level = path.split('.').filter(|part| !part.is_empty()).count();
            peeked
                .values
                .entry(path)
                .and_modify(|value| *value = minimax(node, (level % 2 == 0) != rules.min_root));
        }
        outcomes.push(("bound-as-exact", peeked));
        for (name, outcome) in outcomes
            .iter()
            .filter(|(_, outcome)| outcome.values != right.values)
        {
            // An infinite value is the reference's stand-in, and no student's answer. A side that
            // never cuts may leave no cut.
            if outcome.values.values().any(|value| value.abs() == i64::MAX)
                || (*name == "one-sided" && outcome.pruned.is_empty())
            {
                continue;
            }
            let diagnosis =
                &marked(&problem, &listed(&outcome.pruned), &values(outcome))["diagnosis"];
            // A lesson about cuts is given only to an answer whose cuts are wrong in that way.
            let is_true_of_it = match *name {
                "no-pruning" | "one-sided" => !right.pruned.is_subset(&outcome.pruned),
                "hindsight" => !outcome.pruned.is_subset(&right.pruned),
                "missed-deep-cutoff" => !deeply_cut(&tree, rules).is_subset(&outcome.pruned),
                "other-tie-rule" | "bounds-swapped" => outcome.pruned != right.pruned,
                _ => true,
            };
            let mut named = diagnosis["also"]
                .as_array()
                .into_iter()
                .flatten()
                .chain([&diagnosis["misconception"]]);
            prop_assert_eq!(
                named.any(|it| it == name),
                is_true_of_it,
                "{}: {}",
                name,
                diagnosis
            );
            let is_alone = outcomes
                .iter()
                .filter(|(_, other)| other.values == outcome.values)
                .count()
                == 1;
            if is_alone && is_true_of_it {
                prop_assert_eq!(&diagnosis["misconception"], name);
            }
            diagnosed
                .borrow_mut()
                .extend((diagnosis["misconception"] == *name).then_some(*name));
        }
        Ok(())
    };
    runner(400).run(&cases(), check).unwrap();
    assert_eq!(diagnosed.borrow().len(), 11, "{diagnosed:?}");
}

#[test]
fn the_command_gives_a_verdict_its_conventions_and_a_status() {
    let folder = Folder::new();
    let right = folder.ok(&[
        "mark",
        "russell-norvig",
        "--pruned",
        "2.2,2.3",
        "--value",
        "3",
        "--values",
        "1=3,C<=2",
    ]);
    assert!(
        right.starts_with("Right.\nMarked by: Alpha-beta · MAX moves first · cut when α ≥ β"),
        "{right}"
    );
    folder.ok(&[
        "mark",
        "[[-3,5],[-4,1]]",
        "--pruned",
        "2.2",
        "--value",
        "-3",
    ]);
    folder.ok(&[
        "mark",
        "[[3,5],\"far right\": [[1],\"a, b\": [9]]]",
        "--pruned",
        "\"a, b\"",
    ]);
    folder.ok(&[
        "mark",
        "bags",
        "--pruned",
        "none",
        "--algorithm",
        "minimax",
        "--values",
        "C==4",
    ]);
    folder.ok(&["mark", "bags", "--pruned", "无", "--all-best"]);
    let wrong = |args: &[&str], words: &[&str]| {
        let ran = folder.run(&[&["mark"], args].concat());
        assert_eq!(ran.status, Some(1), "{args:?}\n{}", ran.err);
        words
            .iter()
            .for_each(|word| assert!(ran.out.contains(word), "{word}\n{}", ran.out));
        ran.out
    };
    wrong(
        &["bags", "--pruned", "none"],
        &[
            "Diagnosis: no pruning at all. It first shows at C.",
            "Missed cut at C.",
        ],
    );
    wrong(
        &["deep-cutoff", "--pruned", "none"],
        &["a missed deep cutoff. It first shows at node 2.2.2."],
    );
    wrong(
        &["[[3,5],[3,1]]", "--pruned", "G", "--ties", "keep"],
        &["the other tie rule", "Extra cut: G."],
    );
    wrong(
        &["bags", "--pruned", "3.2", "--values", "C==4"],
        &["a bound taken for an exact value"],
    );
    wrong(
        &["bags", "--pruned", "none", "--lang", "zh"],
        &["诊断：完全没有剪枝"],
    );
    let out = wrong(
        &["bags", "--pruned", "1.1,3.2", "--value", "7"],
        &["Step 3. Extra cut: leaf 1 of A.", "Wrong value"],
    );
    assert!(!out.contains("Diagnosis"), "{out}");
}

#[test]
fn what_cannot_be_marked_is_a_usage_error() {
    let folder = Folder::new();
    for (source, rest, word) in [
        ("bags", "--pruned 3.3", "no node `3.3`"),
        ("[[L: 1, R: 2], [L: 0, R: 4]]", "--pruned R", "1.2, 2.2"),
        ("bags", "--pruned ,", "write `none`"),
        ("bags", "--pruned 3.2 --value six", "not a number"),
        ("bags", "--pruned 3.2 --values 3", "a node and its value"),
        (
            "bags",
            "--pruned 3.2 --values 1=3,A=4",
            "second, different value",
        ),
        (
            "bags",
            "--pruned 3.2 --algorithm pvs",
            "read it on the next",
        ),
        ("bags", "--pruned 3.2 --table", "--table"),
        ("tictactoe", "--pruned none", "board game"),
        ("dice", "--value 6 --algorithm star1", "expectiminimax"),
        ("horizon", "--pruned none --deepen", "--deepen"),
        ("bags", "--pruned N/A", "no answer"),
        ("bags", "--value 6", "--pruned"),
    ] {
        folder.refused(
            &[vec!["mark", source], rest.split(' ').collect()].concat(),
            &[word],
        );
    }
}

#[test]
fn a_move_is_right_when_its_true_value_is_the_roots() {
    let check = |((tree, rules), pick): ((Value, Rules), prop::sample::Index)| {
        let moves = children(&tree, "");
        let problem = problem(&tree, rules);
        let (path, child) = pick.get(&moves);
        let answer = Answer::pruning(&problem, &listed(&rules.search(&tree).pruned)).unwrap();
        let answer = answer.with_move(path).unwrap();
        prop_assert_eq!(
            Marking::new(&answer).is_right(),
            minimax(child, rules.min_root) == minimax(&tree, !rules.min_root)
        );
        Ok(())
    };
    runner(200)
        .run(&(cases(), any::<prop::sample::Index>()), check)
        .unwrap();
    let diagnosis = |chosen| {
        let ran = Folder::new().run(&[
            "mark",
            "[[3,5],[3,1],[0,9]]",
            "--pruned",
            "2.2 3.2",
            "--move",
            chosen,
            "--json",
        ]);
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        (
            report["move_correct"].clone(),
            report["diagnosis"]["misconception"].clone(),
        )
    };
    assert_eq!(
        ["1", "2", "3"].map(diagnosis),
        [
            (json!(true), Value::Null),
            (json!(false), json!("bound-as-exact")),
            (json!(false), Value::Null)
        ]
    );
}

#[test]
fn listing_the_cutting_nodes_is_diagnosed() {
    let tree = json!([[[5, 6], [7, 1]], [[1, 2], [3, 4]], [[8], [9, 0]]]);
    let report = marked(&problem(&tree, Rules::default()), "1.2, 2, 3.2", "");
    assert_eq!(report["diagnosis"]["misconception"], "cutting-node-listed");
}

#[test]
fn right_cuts_with_an_unclamped_value_are_the_other_fail_rule() {
    for (tree, pruned) in [("[5,[9,2]]", "none"), ("[5,[2,9]]", "2.2")] {
        let told = Folder::new()
            .run(&[
                "mark", tree, "--fail", "hard", "--pruned", pruned, "--values", "2=2",
            ])
            .out;
        assert!(
            told.contains("Diagnosis: fail-soft and fail-hard mixed up")
                && !told.contains("no pruning"),
            "{told}"
        );
    }
}
