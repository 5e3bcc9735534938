//! The built-in games: one conformance kit, known figures, and every algorithm on real positions.
//!
//! The figures are from OEIS A061526 (tic-tac-toe), Kitatai's chomp-memoized-search (Chomp), and
//! John Tromp's table and Pascal Pons's test set (Connect Four).

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use prunetree::games::{Chomp, ConnectFour, Gomoku, Playable, TicTacToe};
use prunetree::{Algorithm, Depth, Game, Options, Order, Piece, Turn, record, solve};
use serde_json::{Value, json};

use crate::support::{Folder, runner};

fn moves<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

fn board<G: Game>(game: &G, state: &G::State) -> Vec<Vec<Piece>> {
    let grid = game.about().grid.unwrap();
    (0..grid.rows.len())
        .map(|row| {
            (0..grid.columns.len())
                .map(|column| game.piece(state, row, column))
                .collect()
        })
        .collect()
}

fn minimax<G: Playable>(game: &G, state: &G::State, depth: u32) -> i32 {
    let values = || {
        moves(game, state)
            .into_iter()
            .map(|action| minimax(game, &game.result(state, action), depth - 1))
    };
    match game.turn(state) {
        Turn::Max if depth > 0 => values().max().unwrap(),
        Turn::Min if depth > 0 => values().min().unwrap(),
        _ => game.score(state),
    }
}

/// The games along one line of play, each starting where the last move left off.
fn playout<G: Playable>(game: &G, picks: &[usize]) -> Vec<G> {
    let mut games = vec![game.clone()];
    for pick in picks {
        let last = &games[games.len() - 1];
        if last.turn(&last.start()) != Turn::Terminal {
            let moves = moves(last, &last.start());
            games.push(last.after(moves[pick % moves.len()]));
        }
    }
    games
}

/// What every game must do. `rescan` scores a board from scratch for its first player, and is
/// `None` once someone has won.
fn conform<G: Playable>(game: &G, rescan: impl Fn(&[Vec<Piece>]) -> Option<i32>) {
    let keys = std::cell::RefCell::new(HashMap::new());
    let test = |picks: Vec<usize>| {
        for (ply, game) in playout(game, &picks).iter().enumerate() {
            let state = game.start();
            let sign = if ply % 2 == 0 { 1 } else { -1 };
            let position = (board(game, &state), ply % 2);
            assert_eq!(
                *keys
                    .borrow_mut()
                    .entry(game.key(&state).unwrap())
                    .or_insert(position.clone()),
                position
            );
            match (game.turn(&state), rescan(&position.0)) {
                (Turn::Terminal, None) => {
                    assert!(game.score(&state) < 0 && game.is_decisive(&game.score(&state)))
                }
                (Turn::Terminal, Some(_)) => {
                    assert!(game.score(&state) == 0 && !position.0.concat().contains(&Piece::Empty))
                }
                (turn, score) => {
                    assert_eq!((turn, score), (Turn::Max, Some(sign * game.score(&state))))
                }
            }
            if game.turn(&state) == Turn::Terminal {
                break;
            }
            let given = moves(game, &state);
            let mut ordered = moves(game, &state);
            game.order(&state, &mut ordered);
            assert!(
                !given.is_empty()
                    && given.iter().all(|action| ordered
                        .iter()
                        .filter(|other| *other == action)
                        .count()
                        == 1)
            );
            assert!(given.iter().all(|action| {
                game.read_move(&game.move_name(*action), 1)
                    .is_ok_and(|read| read == *action)
            }));
        }
        Ok(())
    };
    runner(25)
        .run(&prop::collection::vec(0..1000_usize, 90), test)
        .unwrap();

    let algorithms = prop::sample::select(vec![
        Algorithm::AlphaBeta,
        Algorithm::Minimax,
        Algorithm::Negamax,
        Algorithm::Pvs,
        Algorithm::Mtdf,
    ]);
    let orders = prop::sample::select(vec![
        Order::Given,
        Order::Reversed,
        Order::Best,
        Order::Worst,
        Order::Heuristic,
    ]);
    let test = |(picks, algorithm, order, [table, deepen]): (Vec<usize>, _, _, [bool; 2])| {
        let game = playout(game, &picks).pop().unwrap();
        let mut options = Options::default();
        let depth = if game.about().grid.unwrap().crop {
            3
        } else {
            5
        };
        options.algorithm = Some(algorithm);
        options.order = Some(order);
        options.depth = Some(Depth::Plies(depth));
        options.table = table;
        options.deepen = deepen;
        let solved = solve(&game, &options).unwrap();
        let recorded = record(&game, &options).unwrap();
        let truth = minimax(&game, &game.start(), depth);
        let recorded = recorded.solution();
        assert_eq!(solved.value, i64::from(truth).into());
        assert_eq!(
            (&solved.value, &solved.best_moves, solved.counts),
            (&recorded.value, &recorded.best_moves, recorded.counts)
        );
        assert!(table || algorithm == Algorithm::Mtdf || solved.line == recorded.line);
        let reaches = |name: &String| {
            minimax(
                &game,
                &game.result(&game.start(), game.read_move(name, 1).unwrap()),
                depth - 1,
            ) == truth
        };
        assert!(solved.best_moves.iter().all(reaches));
        Ok(())
    };
    runner(40)
        .run(
            &(
                prop::collection::vec(0..1000_usize, 0..12),
                algorithms,
                orders,
                any::<[bool; 2]>(),
            ),
            test,
        )
        .unwrap();
}

/// For every straight run of `length` cells, how many of them each side holds.
fn runs(board: &[Vec<Piece>], length: isize) -> Vec<[usize; 2]> {
    let cell = |row: isize, column: isize| board.get(row as usize)?.get(column as usize).copied();
    let starts = (0..board.len() as isize)
        .flat_map(|row| (0..board[0].len() as isize).map(move |column| (row, column)));
    let lines = starts.flat_map(|(row, column)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, across)| {
            (0..length)
                .map(|n| cell(row + n * down, column + n * across))
                .collect::<Option<Vec<_>>>()
        })
    });
    let sides = [[Piece::Cross, Piece::Black], [Piece::Nought, Piece::White]];
    lines
        .flatten()
        .map(|line| sides.map(|side| line.iter().filter(|piece| side.contains(piece)).count()))
        .collect()
}

#[test]
fn tic_tac_toe_conforms() {
    conform(&TicTacToe::new(None).unwrap(), |board| {
        runs(board, 3)
            .iter()
            .all(|run| !run.contains(&3))
            .then_some(0)
    });
}

#[test]
fn chomp_conforms() {
    conform(&Chomp::new(None).unwrap(), |board| {
        board.concat().contains(&Piece::Token).then_some(0)
    });
}

#[test]
fn connect_four_conforms() {
    for size in [None, Some((7, 8)), Some((4, 4))] {
        conform(&ConnectFour::new(size).unwrap(), |board| {
            runs(board, 4)
                .iter()
                .map(|&[black, white]| {
                    (black.max(white) < 4).then_some(black as i32 - white as i32)
                })
                .sum()
        });
    }
}

#[test]
fn gomoku_conforms() {
    let worth = |stones: usize| [0, 1, 8, 60, 450].get(stones).copied();
    for size in [(5, 6), (19, 19)].map(Some) {
        let game = Gomoku::new(size).unwrap();
        let rescan = |board: &[Vec<Piece>]| {
            runs(board, 5)
                .iter()
                .map(|&[black, white]| {
                    Some((worth(black)? - worth(white)?) * i32::from(black * white == 0))
                })
                .sum()
        };
        if size == Some((5, 6)) {
            conform(&game, rescan);
        } else {
            let corners = game.with_position("a1 s19 b2 r18 a19 s1 b18 s2").unwrap();
            assert_eq!(
                rescan(&board(&corners, &corners.start())),
                Some(corners.score(&corners.start()))
            );
            assert_eq!(moves(&corners, &corners.start()).len(), 3 * 14 + 10);
        }
    }
}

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

fn answer(args: &str) -> Value {
    Folder::new().json(
        &format!("solve --json {args}")
            .split(' ')
            .collect::<Vec<_>>(),
    )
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
            let mut moves = Vec::new();
            game.moves(&game.start(), &mut moves);
            let bite = moves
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
        ("tictactoe", "XO../../...", "three rows of three"),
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
