//! Our own searches, written out as logs and read back.

use std::cell::RefCell;

use proptest::prelude::*;
use prunetree::{Algorithm, Format, Options, Style};
use serde_json::{Value, json};

use crate::log_cases::findings;
use crate::plain_search::{record, rules, trees};
use crate::support::{Folder, runner};

fn traced(text: &str, options: &Options) -> Value {
    let mut out = Vec::new();
    let trace = record(text, options);
    prunetree::draw(&trace, Format::Json, &Style::default(), &mut out).unwrap();
    serde_json::from_slice(&out).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |list| list)
}

fn negated(score: &Value) -> Value {
    match score.as_str() {
        Some("inf") => json!("-inf"),
        Some(_) => json!("inf"),
        None => json!(-score.as_f64().unwrap()),
    }
}

/// The lines of the call at `node`, and of all that it calls.
fn lines(nodes: &[Value], node: &Value, is_negamax: bool) -> Vec<Value> {
    let is_child = |other: &&Value| {
        let path = other["path"].as_str().unwrap();
        !path.is_empty() && node["path"] == path.rsplit_once('.').map_or("", |it| it.0)
    };
    let mut children: Vec<_> = nodes.iter().filter(is_child).collect();
    let moves: Vec<_> = children.iter().map(|it| &it["path"]).collect();
    children.retain(|child| child["visited"] == true);
    children.sort_by_key(|child| child["visits"][0]["first_step"].as_u64());

    let visit = &node["visits"][0];
    let player = node["player"].as_str().unwrap_or("max");
    let mut window = [visit["window"][0].clone(), visit["window"][1].clone()];
    let mut value = visit["value"].clone();
    if is_negamax && player == "min" {
        window = [negated(&window[1]), negated(&window[0])];
        value = negated(&value);
    }
    let [alpha, beta] = window;
    let mut all = vec![
        json!({"enter": node["path"], "player": player, "alpha": alpha, "beta": beta, "moves": moves}),
    ];
    all.extend(children.iter().flat_map(|it| lines(nodes, it, is_negamax)));
    all.push(json!({ "exit": value }));
    all
}

fn log_of(trace: &Value, algorithm: Algorithm) -> String {
    let nodes = list(&trace["nodes"]);
    let is_negamax = algorithm == Algorithm::Negamax;
    let mut lines = lines(nodes, &nodes[0], is_negamax);
    lines.last_mut().unwrap()["move"] = trace["result"]["best_moves"][0].clone();
    lines.insert(0, json!({"prunetree-log": 1, "negamax": is_negamax}));
    for line in lines.iter_mut().filter(|_| !algorithm.prunes()) {
        let fields = line.as_object_mut().unwrap();
        fields.retain(|key, _| key != "alpha" && key != "beta");
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// Each visit's window and value in order, and each cutoff's kind and size.
fn outline(trace: &Value, algorithm: Algorithm) -> (Vec<Value>, Vec<Value>) {
    let nodes = list(&trace["nodes"]);
    let mut visits: Vec<_> = nodes.iter().flat_map(|it| list(&it["visits"])).collect();
    visits.sort_by_key(|visit| visit["first_step"].as_u64());
    let visit = |it: &Value| json!([algorithm.prunes().then_some(&it["window"]), it["value"]]);
    let cutoff = |it: &Value| json!([it["kind"], it["limit"], list(&it["skipped"]).len()]);
    let cutoffs = list(&trace["cutoffs"]).iter().map(cutoff).collect();
    (visits.into_iter().map(visit).collect(), cutoffs)
}

#[test]
fn a_log_of_our_own_search_gives_the_same_search_and_nothing_wrong() {
    let algorithms = vec![Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Negamax];
    let cases = (trees(false), rules(), prop::sample::select(algorithms));
    let logs = RefCell::new(String::new());
    let result = runner(600).run(&cases, |(tree, rules, algorithm)| {
        let options = rules.suited(algorithm, &tree).options(algorithm, false);
        let ours = traced(&tree.text(), &options);
        let log = log_of(&ours, algorithm);
        let logged = traced(&log, &Options::default());
        prop_assert_eq!(
            outline(&logged, algorithm),
            outline(&ours, algorithm),
            "{}",
            log
        );
        *logs.borrow_mut() += &log;
        Ok(())
    });
    result.unwrap();
    let folder = Folder::new();
    folder.write("all.jsonl", logs.take());
    let (status, found) = findings(&folder, &["all.jsonl"]);
    assert_eq!(status, 0, "{found:#?}");
}
