//! Whole outputs, byte for byte. After a change that is meant, look at the difference and accept
//! it: `INSTA_UPDATE=always cargo test golden`.

use crate::support::Folder;

/// Each search has a name for its files. Between them they take every algorithm and every style.
const SEARCHES: [(&str, &str); 14] = [
    ("bags", "bags"),
    ("bags-zh", "bags --lang zh"),
    (
        "minimax",
        "russell-norvig --algorithm minimax --ids letters",
    ),
    ("deep", "deep-cutoff --test-first --swap-names"),
    (
        "hard",
        "equality --fail hard --ties keep --window 4,9 --order reversed",
    ),
    ("fresh", "bags-fresh-window --order best"),
    ("negamax", "min-root --algorithm negamax"),
    ("pvs", "equality --algorithm pvs --ids paths"),
    ("mtdf", "transposition --algorithm mtdf --table"),
    ("expectiminimax", "dice"),
    ("star1", "dice --algorithm star1"),
    ("tictactoe", "tictactoe --position b2a1c3a3a2c2"),
    ("chomp", "chomp --size 2x2 --deepen --table"),
    ("connect4", "connect4 --size 2x3 --depth 2"),
];

fn assert_golden(name: &str, command: &str) {
    let output = Folder::new().ok(&command.split(' ').collect::<Vec<_>>());
    insta::with_settings!({
        snapshot_path => "../golden",
        prepend_module_to_snapshot => false,
        omit_expression => true,
        description => format!("prunetree {command}"),
    }, {
        insta::assert_snapshot!(name, output);
    });
}

#[test]
fn figures() {
    for (name, search) in SEARCHES {
        assert_golden(&format!("{name}.svg"), &format!("draw {search} -f svg"));
        assert_golden(&format!("{name}.txt"), &format!("draw {search} -f txt"));
    }
}

#[test]
fn styled_figures() {
    let styles = [
        ("step", "bags --step 12 --visit-order -f svg"),
        ("blank", "bags --blank --shapes boxes --theme print -f svg"),
        (
            "interval",
            "russell-norvig --labels interval --direction right -f svg",
        ),
        ("history", "ragged --labels history --show-depth 2 -f svg"),
        ("gomoku", "gomoku --position h8 --depth 1 -f svg"),
        ("tikz", "bags -f tex"),
    ];
    for (name, search) in styles {
        assert_golden(&format!("style-{name}"), &format!("draw {search}"));
    }
}

#[test]
fn dot() {
    for (name, search) in SEARCHES {
        assert_golden(&format!("{name}.dot"), &format!("draw {search} -f dot"));
    }
}

#[test]
fn sentences() {
    for (name, search) in SEARCHES {
        assert_golden(&format!("{name}.sentences"), &format!("explain {search}"));
        assert_golden(
            &format!("{name}.table"),
            &format!("explain {search} -f table"),
        );
    }
}

#[test]
fn traces() {
    for (name, search) in SEARCHES {
        assert_golden(&format!("{name}.json"), &format!("draw {search} -f json"));
    }
}
