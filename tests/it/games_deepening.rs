//! Deepening and stopping, on the built-in games.

use std::collections::BTreeSet;

use serde_json::json;

use crate::plain_games::answer;
use crate::support::Folder;

#[test]
fn a_stopped_search_gives_no_partial_value() {
    let folder = Folder::new();
    folder.refused(
        &[
            "solve",
            "connect4",
            "--depth",
            "all",
            "--time-limit",
            "0.05",
        ],
        &["time limit", "--deepen"],
    );
    folder.refused(
        &["draw", "gomoku", "--depth", "9", "--max-nodes", "5000"],
        &["too large to record", "solve", "--depth"],
    );
    let stopped = answer("connect4 --depth all --deepen --time-limit 0.1");
    assert_eq!(stopped["stopped"], true);
    assert_eq!(
        stopped["value"],
        answer(&format!("connect4 --depth {}", stopped["depth"]))["value"]
    );
    let trace = folder.json(&[
        "draw",
        "connect4",
        "--depth",
        "all",
        "--deepen",
        "--time-limit",
        "0.005",
        "-f",
        "json",
    ]);
    let finished = folder.json(&[
        "draw",
        "connect4",
        "--deepen",
        "--depth",
        &trace["result"]["depth"].to_string(),
        "-f",
        "json",
    ]);
    assert_eq!(
        (&trace["nodes"], &trace["cutoffs"]),
        (&finished["nodes"], &finished["cutoffs"])
    );
}

#[test]
fn deepening_tries_the_last_best_line_first() {
    let steps = Folder::new().json(&[
        "draw", "connect4", "--depth", "3", "--deepen", "--order", "given", "-f", "json",
    ])["steps"]
        .clone();
    let nodes: Vec<_> = steps
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["node"].as_str().unwrap())
        .collect();
    let last_pass = nodes.windows(2).rposition(|pair| pair == ["", ""]).unwrap() + 1;
    let line: Vec<String> =
        serde_json::from_value(answer("connect4 --depth 2 --deepen --order given")["line"].clone())
            .unwrap();
    assert_eq!(nodes[last_pass + 2], line.join(" "));
}

#[test]
fn deepening_stops_at_a_proved_win_or_loss() {
    for (position, outcome, depth) in [
        ("connect4 --position 774436", "win", 3),
        ("connect4 --position 7744362", "loss", 2),
        ("gomoku --position h8a1i8a3j8a5", "win", 3),
        ("gomoku --position h8a1i8a3j8a5k8", "loss", 2),
    ] {
        for options in [
            "--table",
            "--all-best",
            "--algorithm pvs",
            "--algorithm mtdf --table",
        ] {
            let found = answer(&format!(
                "{position} --depth all --deepen --time-limit 60 {options}"
            ));
            let deeper = answer(&format!("{position} --depth {}", depth + 1));
            assert_eq!(
                json!([
                    found["outcome"],
                    found["depth"],
                    found["stopped"],
                    found["value"]
                ]),
                json!([outcome, depth, false, deeper["value"]]),
                "{position} {options}"
            );
        }
    }
    // Here a slow win scores as much as a quick one, so all the best moves take a deeper search
    // than the first.
    let position = "tictactoe --position b2b1a1c1 --all-best";
    let sorted = |args: &str| {
        serde_json::from_value::<BTreeSet<String>>(answer(args)["best_moves"].clone()).unwrap()
    };
    assert!(sorted(position).len() > 1);
    assert_eq!(sorted(&format!("{position} --deepen")), sorted(position));
}
