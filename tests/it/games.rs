//! The built-in games' known figures, and the positions that they refuse.
//!
//! The figures are from OEIS A061526 (tic-tac-toe), Kitatai's chomp-memoized-search (Chomp), and
//! John Tromp's table and Pascal Pons's test set (Connect Four).

use prunetree::games::{Chomp, ConnectFour, Playable, TicTacToe};
use prunetree::{Depth, Game, Options, Turn, solve};
use serde_json::json;

use crate::plain_games::{answer, minimax, moves};
use crate::support::Folder;

#[test]
fn every_tic_tac_toe_position_is_read_and_played_perfectly() {
    let mut reachable = 0;
    for code in 0..3_u32.pow(9) {
        let cells: String = (0..9)
            .map(|cell| ['.', 'X', 'O'][(code / 3_u32.pow(cell) % 3) as usize])
            .collect();
        let Ok(game) = TicTacToe::default().with_position(&format!(
            "{}/{}/{}",
            &cells[..3],
            &cells[3..6],
            &cells[6..]
        )) else {
            continue;
        };
        assert_eq!(
            solve(&game, &Options::default()).unwrap().value,
            i64::from(minimax(&game, &game.start(), 9)).into(),
            "{cells}"
        );
        reachable += 1;
    }
    assert_eq!(reachable, 5478);
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let counts = |args| {
        ["value", "visits", "leaves", "cutoffs"].map(|key| answer(args)[key].as_u64().unwrap())
    };
    assert_eq!(
        counts("tictactoe --algorithm minimax"),
        [0, 549_946, 255_168, 0]
    );
    assert_eq!(counts("tictactoe"), [0, 18_297, 7_330, 4_237]);
    assert_eq!(counts("tictactoe --ties keep")[..3], [0, 146_120, 62_162]);
    assert_eq!(
        answer("tictactoe --position ..O/.X./.X.")["best_moves"],
        json!(["b3"])
    );
    let outcomes = [
        "",
        " --depth 4",
        " --depth 5 --position b2b1",
        " --position b2b1a1",
        " --position XXX/OO./...",
    ];
    assert_eq!(
        json!(outcomes.map(|args| answer(&format!("tictactoe{args}"))["outcome"].clone())),
        json!(["draw", null, "win", "loss", "loss"])
    );
}

#[test]
fn chomp_has_its_known_winning_moves() {
    let small = [
        ("2x3", "c2"),
        ("3x3", "b2"),
        ("3x4", "c2"),
        ("3x5", "d3"),
        ("4x5", "c3"),
    ]
    .map(|(size, moves)| (size, moves, ""));
    for (size, moves, table) in small
        .into_iter()
        .chain([("4x7", "d3", " --table"), ("8x10", "i4 f5", " --table")])
    {
        let answer = answer(&format!("chomp --all-best --size {size}{table}"));
        assert_eq!(
            (&answer["outcome"], &answer["best_moves"]),
            (&json!("win"), &json!(moves.split(' ').collect::<Vec<_>>())),
            "{size}"
        );
    }
    assert_eq!(
        (
            &answer("chomp --size 1x1")["outcome"],
            &answer("chomp --size 1x1")["best_moves"]
        ),
        (&json!("loss"), &json!([]))
    );
}

#[test]
fn the_table_keeps_every_value_at_every_depth_however_small_it_is() {
    for (size, depth, bytes) in [(2, 4), (3, 3), (3, 4)].into_iter().flat_map(|size| {
        (1..8).flat_map(move |depth| [None, Some(300)].map(|bytes| (size, depth, bytes)))
    }) {
        let game = Chomp::new(Some(size)).unwrap();
        let mut options = Options::default();
        options.depth = Some(Depth::Plies(depth));
        options.table = true;
        options.table_size = bytes;
        options.all_best = Some(true);
        for candidate in solve(&game, &options).unwrap().candidates {
            let bite = moves(&game, &game.start())
                .into_iter()
                .find(|bite| game.move_name(*bite) == candidate.name);
            let child = game.result(&game.start(), bite.unwrap());
            assert_eq!(
                candidate.value,
                i64::from(minimax(&game, &child, depth - 1)).into(),
                "{size:?} at depth {depth}"
            );
        }
    }
}

#[test]
fn connect_four_has_its_known_counts_and_outcomes() {
    fn count(game: &ConnectFour, state: &<ConnectFour as Game>::State, plies: u32) -> u64 {
        match game.turn(state) {
            _ if plies == 0 => 1,
            Turn::Terminal => 0,
            _ => moves(game, state)
                .into_iter()
                .map(|action| count(game, &game.result(state, action), plies - 1))
                .sum(),
        }
    }
    let game = ConnectFour::new(None).unwrap();
    assert_eq!(
        [1, 4, 7, 8].map(|plies| count(&game, &game.start(), plies)),
        [7, 2401, 823_536, 5_673_234]
    );
    for (args, outcome) in [
        ("--size 4x4", "draw"),
        ("--size 4x5", "draw"),
        ("--size 4x6 --table", "loss"),
        ("--position 2252576253462244111563365343671351441", "loss"),
        ("--position 7422341735647741166133573473242566", "win"),
        ("--position 23163416124767223154467471272416755633", "draw"),
        (
            "--position 71255763773133525731261364622167124446454",
            "draw",
        ),
        ("--position 65214673556155731566316327373221417", "loss"),
        ("--position 52677675164321472411331752454", "draw"),
        (
            "--position 3135151421347443544172316522225776773566",
            "draw",
        ),
        ("--position 562154564361751726662253737734213275114", "draw"),
    ] {
        assert_eq!(
            answer(&format!("connect4 --depth all {args}"))["outcome"],
            outcome,
            "{args}"
        );
    }
}

#[test]
fn gomoku_wins_at_once_and_blocks() {
    let win = answer("gomoku --position h8a1i8a3j8a5k8g8");
    assert_eq!(
        (&win["best_moves"], &win["outcome"], &win["value"]),
        (&json!(["l8"]), &json!("win"), &json!(99_999))
    );
    assert_eq!(
        answer("gomoku --position H8,g8,ｉ８,a1;j8a3k8")["best_moves"],
        json!(["l8"])
    );
}

#[test]
fn a_bad_position_is_refused_with_the_move_and_the_cause() {
    for (game, position, says) in [
        ("tictactoe", "b2 b2", "move 2, `b2`, is on an occupied cell"),
        ("tictactoe", "b2 d1", "move 2, `d1`, is off the board"),
        (
            "tictactoe",
            "a1 b1 a2 b2 a3 c3",
            "move 6, `c3`, comes after the end",
        ),
        ("tictactoe", "XX./.../...", "unreachable"),
        ("tictactoe", "XXX/OO./..O", "unreachable"),
        ("tictactoe", "XO../../...", "3 rows of 3"),
        (
            "chomp",
            "b2 c3",
            "move 2, `c3`, is a cookie that is already eaten",
        ),
        ("chomp", "a1", "poisoned"),
        ("gomoku", "h8 8h", "move 2, `8`, is not a cell"),
        ("connect4", "4444444", "move 7, `4`, is into a full column"),
        ("connect4", "48", "move 2, `8`, is not a column"),
    ] {
        Folder::new().refused(&["solve", game, "--position", position], &[says, "hint"]);
    }
    for (game, size, most) in [
        ("chomp", "17x2", "16x16"),
        ("gomoku", "19x20", "19x19"),
        ("connect4", "8x7", "7x8"),
        ("chomp", "0x3", "1x1"),
    ] {
        Folder::new().refused(&["solve", game, "--size", size], &[most]);
    }
}
