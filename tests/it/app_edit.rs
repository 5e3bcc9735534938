//! Edits on the app's picture, as changes to a tree's text.

use prunetree::{Format, Options, Source, Style};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::ask_app;

fn answer(text: &str, path: &[usize], change: &Value) -> Value {
    let edit = json!({ "path": path, "change": change });
    ask_app("edit", json!({ "text": text, "edit": edit }))
}

fn edited(text: &str, path: &[usize], change: &Value) -> String {
    let answer = answer(text, path, change);
    let result = answer["text"].as_str();
    result
        .unwrap_or_else(|| panic!("{text} {path:?} {change}: {answer}"))
        .into()
}

fn drawn(text: &str) -> String {
    let trace = Source::parse(text, &Options::default()).unwrap().record();
    let mut out = Vec::new();
    prunetree::draw(&trace.unwrap(), Format::Text, &Style::default(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn an_edit_changes_only_its_own_characters() {
    let text = "@title T # kept\nA: (3,  12) # first\n# between\nB: min [2, x: 4] # second\n";
    let cases: [(&[usize], _, _, _); 11] = [
        (&[0, 1], json!({ "value": " -1/3 " }), "12)", "-1/3)"),
        (&[1, 1], json!({ "value": "" }), "x: 4", "x: ?"),
        (&[0], json!({ "name": "a \"b\"" }), "A:", r#""a \"b\"":"#),
        (&[1, 1], json!({ "name": "" }), "x: 4", "4"),
        (&[0], json!("max"), "A: (", "A: max("),
        (&[], json!("min"), "@title", "@root min\n@title"),
        (&[0], json!("add"), "12)", "12, ?)"),
        (&[0, 0], json!("add"), "(3,", "([3],"),
        (&[], json!("add"), "second\n", "second\n?\n"),
        (&[1, 0], json!("remove"), "2, x", "x"),
        (&[1, 1], json!("left"), "2, x: 4", "x: 4, 2"),
    ];
    for (path, change, old, new) in cases {
        assert_eq!(edited(text, path, &change), text.replace(old, new));
    }
}

#[test]
fn other_forms_become_the_notation_below_their_remarks() {
    for (text, path, change, result) in [
        (
            "A # top\n  B: 3, 5\n  C: 2, 9\n@ties keep",
            &[1][..],
            json!("left"),
            "# top\n@ties keep\nA: [\n  C: [2, 9],\n  B: [3, 5]\n]\n",
        ),
        (
            "@branching 2 ＃ two\n3 5 6 9 # flat",
            &[0],
            json!("add"),
            "＃ two\n# flat\n[3, 5, ?]\n[6, 9]\n",
        ),
        (
            r#"{"estimate": 2, "children": [{"value": "1/3"}, 4]}"#,
            &[1],
            json!("remove"),
            "~2 [1/3]\n",
        ),
        // A definition is changed for all its uses.
        (
            "top: [x, [x]]\nx: [1, 2]",
            &[0, 1],
            json!({ "value": "7" }),
            "top: [x, [x]]\nx: [1, 7]",
        ),
        (
            "top: [left, 2] # T\nleft: [3] # L",
            &[0],
            json!({ "name": "L" }),
            "top: [L, 2] # T\nL: [3] # L",
        ),
        (
            "[\n  [1, 2], # best\n  [3]\n]",
            &[0],
            json!("right"),
            "[\n  [3],\n  [1, 2] # best\n]",
        ),
        (
            "@depth 1\n[~2 [1], 4]",
            &[1],
            json!("add"),
            "@depth 1\n[~2 [1], ~4 [4]]",
        ),
        // Probabilities keep their proportions.
        (
            "chance(50%: 1, 25%: 2, 25%: 3)",
            &[2],
            json!("remove"),
            "chance[2/3: 1, 1/3: 2]\n",
        ),
        (
            "@root min # why\n[1, 2]",
            &[],
            json!("max"),
            "@root max # why\n[1, 2]",
        ),
    ] {
        assert_eq!(edited(text, path, &change), result);
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (text, path, change, code) in [
        ("[1, 2]", &[0][..], json!({ "value": "1], [2" }), "number"),
        ("[1, 2]", &[0], json!("left"), "edit.node"),
        ("@set 2=9\n[1, ?]", &[0], json!("right"), "edit.set"),
        ("[1, 2]", &[1], json!("right"), "edit.node"),
        ("[1, 2]", &[5], json!("remove"), "edit.node"),
        ("[1, 2]", &[], json!("remove"), "edit.node"),
        ("[1, 2]", &[], json!({ "value": "3" }), "edit.node"),
        (
            "@bounds 0,5\n[1, 2]",
            &[0],
            json!({ "value": "6" }),
            "odds.bounds",
        ),
    ] {
        let error = &answer(text, path, &change)["error"];
        assert!(error["code"].as_str().unwrap().starts_with(code), "{error}");
        assert_eq!(error["place"], Value::Null);
    }
    for (branching, depth, code) in [(1, 3, "edit.shape"), (u32::MAX, u32::MAX, "edit.large")] {
        let new = json!({ "new": { "branching": branching, "depth": depth } });
        assert_eq!(ask_app("edit", new)["error"]["code"], code);
    }
}

/// One random edit, made to a tree of JSON objects.
fn edit_at_random(tree: &mut Value, random: &mut ChaCha8Rng) -> (Vec<usize>, Value) {
    let mut below = |count: usize| random.next_u32() as usize % count;
    let mut path = Vec::new();
    let mut parent = tree;
    let nth = loop {
        let nth = below(parent["children"].as_array().unwrap().len());
        path.push(nth);
        if parent["children"][nth].get("children").is_none() || below(3) == 0 {
            break nth;
        }
        parent = &mut parent["children"][nth];
    };
    let siblings = parent["children"].as_array_mut().unwrap();
    let value = siblings[nth].get("value").cloned();
    let change = match (below(5), value) {
        (0, _) if siblings.len() > 1 => {
            siblings.remove(nth);
            json!("remove")
        }
        (1, _) if nth > 0 => {
            siblings.swap(nth - 1, nth);
            json!("left")
        }
        (2, Some(value)) => {
            siblings[nth].as_object_mut().unwrap().remove("value");
            siblings[nth]["children"] = json!([{ "value": value }]);
            json!("add")
        }
        (3, Some(_)) => {
            siblings[nth]["value"] = json!(below(20));
            json!({ "value": siblings[nth]["value"].to_string() })
        }
        _ => {
            let name = ["B", "甲", "a # b", "it's", "7", "x\\\"y", "@z: ["][below(7)];
            siblings[nth]["name"] = json!(name);
            json!({ "name": name })
        }
    };
    (path, change)
}

#[test]
fn any_run_of_edits_gives_the_tree_that_was_asked_for_and_keeps_the_remarks() {
    let forms = [
        "# one\n[[3, 5], # two\n [2, 9]]\n@ties keep",
        "@ties keep\n（3，5） # one\r\n（2，9） # two\r\n",
        "@ties keep\n@branching 2\n3 5 # one\n2 9 # two",
        "'((3 5) # one\n (2 9)) # two\n@ties keep",
        "MAX # one\n  MIN: 3, 5 # two\n  MIN\n    2\n    9\n@ties keep",
    ];
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut text = forms[seed as usize % forms.len()].to_owned();
        let pair = |a: u32, b: u32| json!({ "children": [{ "value": a }, { "value": b }] });
        let mut tree = json!({ "children": [pair(3, 5), pair(2, 9)] });
        for _ in 0..12 {
            let (path, change) = edit_at_random(&mut tree, &mut random);
            text = edited(&text, &path, &change);
            assert_eq!(
                drawn(&text),
                drawn(&format!("@ties keep\n{tree}")),
                "{text}"
            );
            assert!(text.contains("# one") && text.contains("# two"), "{text}");
        }
    }
}

#[test]
fn every_node_of_every_example_and_pasted_case_can_be_edited() {
    let cases: Value = serde_json::from_str(include_str!("../cases/pasted.json")).unwrap();
    let pasted = cases["cases"].as_array().unwrap().iter();
    let pasted = pasted.map(|case| case["text"].as_str().unwrap());
    let examples = [
        include_str!("../../examples/dice.tree"),
        include_str!("../../examples/transposition.tree"),
        include_str!("../../examples/horizon.tree"),
    ];
    let mut edits = 0;
    for text in pasted.chain(examples) {
        let picture = ask_app("edit", json!({ "text": text }));
        for node in picture["nodes"].as_array().into_iter().flatten().take(8) {
            let path: Vec<usize> = serde_json::from_value(node["path"].clone()).unwrap();
            let named = answer(text, &path, &json!({ "name": "New" }));
            let nodes = named["nodes"]
                .as_array()
                .unwrap_or_else(|| panic!("{text}: {named}"));
            let again = nodes.iter().find(|it| it["path"] == node["path"]).unwrap();
            assert_eq!(
                (&again["name"], &again["value"]),
                (&json!("New"), &node["value"])
            );
            for change in ["add", "remove", "right", "chance"] {
                let changed = answer(text, &path, &json!(change));
                assert!(changed["text"].is_string() != changed["error"].is_object());
                edits += usize::from(changed["text"].is_string());
            }
        }
    }
    assert!(edits > 200, "{edits}");
}

#[test]
fn an_example_loses_its_story_when_its_tree_or_its_conventions_are_changed() {
    let bags = include_str!("../../examples/bags.tree");
    let story = |text: &str| {
        let about = Source::parse(text, &Options::default()).unwrap().about();
        about.story.get(Default::default()).is_some()
    };
    assert!(story(bags) && story(&format!("# mine\n{bags}")));
    assert!(story(&format!("@ties prune\n{bags}")) && !story(&format!("@order reversed\n{bags}")));
    assert!(!story(&edited(bags, &[2, 0], &json!({ "value": "20" }))));
}

#[test]
fn a_flat_list_takes_its_branching_into_the_text() {
    let edit = json!({ "path": [0], "change": "add" });
    let request = json!({ "text": "3 5 6 9", "words": ["--branching", "2"], "edit": edit });
    assert_eq!(ask_app("edit", request)["text"], "[3, 5, ?]\n[6, 9]\n");
}
