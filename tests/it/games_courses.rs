//! The built-in games as courses set them: evaluations, symmetry, other scores, and boards as rows.

use proptest::prelude::*;
use prunetree::games::{ConnectFour, Gomoku, Playable, TicTacToe};
use prunetree::{Algorithm, Depth, Ending, Evaluation, Options, Piece, Player, Source, Turn};
use serde_json::json;

use crate::plain_games::{answer, moves};
use crate::support::{Folder, runner};

/// The moves that `picks` choose, up to the end of the game, and the board after them as rows.
fn played<G: Playable>(picks: &[usize], size: (u32, u32)) -> (String, String) {
    let game = G::new(Some(size)).unwrap();
    let mut state = game.start();
    let mut names = Vec::new();
    for pick in picks {
        if game.turn(&state) != Turn::Terminal {
            let legal = moves(&game, &state);
            names.push(game.move_name(legal[pick % legal.len()]));
            state = game.result(&state, legal[pick % legal.len()]);
        }
    }
    let cell = |row, column| match game.piece(&state, row as usize, column as usize) {
        Piece::Cross | Piece::Black => 'X',
        Piece::Nought | Piece::White => 'O',
        _ => '.',
    };
    let rows = (0..size.0).map(|row| (0..size.1).map(|column| cell(row, column)).collect());
    (names.join(" "), rows.collect::<Vec<String>>().join("/"))
}

fn at(position: &str, size: (u32, u32), depth: u32) -> Options {
    let mut options = Options::default();
    options.position = Some(position.into());
    options.size = Some(size);
    options.depth = Some(Depth::Plies(depth));
    options
}

fn picks(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000_usize, 0..most)
}

/// Russell and Norvig's figure and their exercise.
#[test]
fn the_textbook_figure_has_twelve_positions() {
    for evaluation in [Evaluation::Lines, Evaluation::Aima] {
        let mut options = at("", (3, 3), 2);
        options.evaluation = Some(evaluation);
        options.symmetry = true;
        options.algorithm = Some(Algorithm::Minimax);
        let solution = Source::builtin("tictactoe", &options)
            .unwrap()
            .solve()
            .unwrap();
        let values: Vec<_> = solution
            .candidates
            .iter()
            .map(|it| format!("{} {}", it.name, it.value))
            .collect();
        assert_eq!(values, ["a3 -1", "b3 -2", "b2 1"]);
        assert_eq!(solution.counts.leaves, 12);
    }
    let folder = Folder::new();
    let search = "tictactoe --eval lines --symmetry --depth 2 --algorithm minimax";
    assert!(
        folder
            .line(&format!("explain {search}"))
            .contains("a3 b3, which is estimated at 6 − 5 = 1.")
    );
    // A slide that could not hold it legibly would show a few of the moves.
    folder.line(&format!("draw {search} --steps 20 -o last.svg"));
    assert_eq!(
        folder
            .read("last-20.svg")
            .matches(r#"class="board""#)
            .count(),
        16
    );
}

/// The evaluation from its definition, for X.
fn plain_estimate(rows: &str, evaluation: Evaluation) -> i64 {
    let cells = rows.replace('/', "").into_bytes();
    let lines = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [2, 4, 6],
    ];
    let with = |own: u8, count: usize| {
        let holds = |line: &[usize; 3], mark| line.iter().filter(|at| cells[**at] == mark).count();
        let is_meant =
            |line: &&[usize; 3]| holds(line, own) == count && holds(line, b'.') == 3 - count;
        lines.iter().filter(is_meant).count() as i64
    };
    let total = |own| match evaluation {
        Evaluation::Lines => with(own, 0) + with(own, 1) + with(own, 2),
        _ => 3 * with(own, 2) + with(own, 1),
    };
    total(b'X') - total(b'O')
}

#[test]
fn tic_tac_toes_estimates_follow_their_definitions_and_stay_below_a_win() {
    let folder = Folder::new();
    for (name, evaluation) in [("lines", Evaluation::Lines), ("aima", Evaluation::Aima)] {
        let mut highest = 0;
        for depth in 1..=8 {
            let line = format!(
                "draw tictactoe --eval {name} --depth {depth} --symmetry --table --algorithm minimax -f json"
            );
            let trace: serde_json::Value = serde_json::from_str(&folder.line(&line)).unwrap();
            for node in trace["nodes"].as_array().unwrap() {
                let value = node["value"].as_i64().unwrap();
                match node["visits"][0]["ending"].as_str().unwrap() {
                    "estimate" => {
                        assert_eq!(
                            value,
                            plain_estimate(node["board"].as_str().unwrap(), evaluation)
                        );
                        highest = highest.max(value.abs());
                    }
                    "leaf" => assert_eq!(value.abs(), 100),
                    _ => {}
                }
            }
        }
        let line = format!("solve tictactoe --eval {name} --depth 1 --win");
        folder.line(&format!("{line} {}", highest + 1));
        folder.refused(
            &format!("{line} {highest}").split(' ').collect::<Vec<_>>(),
            &["estimate can reach"],
        );
    }
}

#[test]
fn symmetry_never_changes_the_value() {
    let evaluations =
        prop::sample::select(vec![None, Some(Evaluation::Lines), Some(Evaluation::Aima)]);
    let check = |(picks, depth, evaluation): (Vec<usize>, u32, _)| {
        let mut options = at(&played::<TicTacToe>(&picks, (3, 3)).0, (3, 3), depth);
        options.evaluation = evaluation;
        let whole = Source::builtin("tictactoe", &options)
            .unwrap()
            .solve()
            .unwrap();
        options.symmetry = true;
        let reduced = Source::builtin("tictactoe", &options)
            .unwrap()
            .solve()
            .unwrap();
        prop_assert_eq!(
            (reduced.value, reduced.best_moves.first()),
            (whole.value, whole.best_moves.first())
        );
        Ok(())
    };
    runner(300)
        .run(&(picks(7), 1..9_u32, evaluations), check)
        .unwrap();
}

/// As rows, and with the mover called MIN, a position gives the same search.
fn assert_alike<G: Playable>(name: &str, size: (u32, u32), most: usize) {
    let check = |picks: Vec<usize>| {
        let (moves, rows) = played::<G>(&picks, size);
        let mut options = at(&moves, size, 2);
        options.evaluation = (name == "tictactoe").then_some(Evaluation::Aima);
        let usual = Source::builtin(name, &options).unwrap().solve().unwrap();
        options.position = Some(if name == "chomp" { moves } else { rows });
        prop_assert_eq!(
            &Source::builtin(name, &options).unwrap().solve().unwrap(),
            &usual
        );
        options.root = Some(Player::Min);
        let trace = Source::builtin(name, &options).unwrap().record().unwrap();
        let swapped = trace.solution();
        prop_assert_eq!(
            (-swapped.value.clone(), swapped.counts),
            (usual.value, usual.counts)
        );
        prop_assert_eq!(
            (&swapped.best_moves, swapped.outcome),
            (&usual.best_moves, usual.outcome)
        );

        // A sum is shown only if it comes to the game's own estimate.
        let mut told = Vec::new();
        prunetree::explain(&trace, Default::default(), &Default::default(), &mut told).unwrap();
        let told = String::from_utf8(told).unwrap();
        let sums = told
            .split("estimated at ")
            .skip(1)
            .filter(|rest| rest.split('.').next().unwrap().contains(" = "));
        let estimates = trace
            .steps()
            .filter(|step| step.visit.ending == Ending::Estimate);
        prop_assert_eq!(
            sums.count(),
            if name == "chomp" {
                0
            } else {
                estimates.count()
            }
        );
        Ok(())
    };
    runner(40).run(&picks(most), check).unwrap();
}

#[test]
fn every_game_takes_rows_and_a_min_root_and_shows_its_sums() {
    assert_alike::<TicTacToe>("tictactoe", (3, 3), 10);
    assert_alike::<prunetree::games::Chomp>("chomp", (3, 4), 5);
    assert_alike::<ConnectFour>("connect4", (4, 5), 24);
    assert_alike::<Gomoku>("gomoku", (6, 7), 46);
}

#[test]
fn a_course_with_x_as_max_sees_its_own_numbers() {
    let solved = answer("tictactoe --position XX./OO./X.. --root min --win 1");
    assert_eq!(
        [&solved["value"], &solved["outcome"]],
        [&json!(-1), &json!("win")]
    );
    assert_eq!(answer("chomp --win 1")["value"], 1);
    let folder = Folder::new();
    let told = folder.line("explain tictactoe --position XX./OO./X.. --root min --win 1");
    assert!(told.contains("where O (MIN) moves") && told.contains("O can force a win"));
    let blank = folder.line("draw tictactoe --position XX./OO./X.. --root min --win 1 --blank");
    assert!(blank.contains("Scores are for X: +1 is a win"), "{blank}");
}

#[test]
fn what_does_not_suit_a_game_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (line, says) in [
        ("solve chomp --symmetry", "tic-tac-toe alone"),
        ("solve gomoku --eval lines", "tic-tac-toe alone"),
        ("solve connect4 --win 1", "tic-tac-toe and Chomp"),
        ("solve chomp --win 0", "--win 1 or more"),
        ("solve bags --win 1", "board games"),
        ("solve tictactoe --set x=1", "typed trees"),
        ("play tictactoe --root min", "play"),
        ("solve connect4 --position ...O.../...X...", "--size 2x7"),
        ("solve connect4 --size 2x4 --position X.../.O..", "column 1"),
        (
            "solve connect4 --size 2x4 --position ..../RR..",
            "2 X and 0 O",
        ),
        ("solve connect4 --size 2x4 --position ..../RZ..", "`z`"),
        (
            "solve gomoku --size 2x6 --position XXXXX./OOOO.O",
            "winning line",
        ),
    ] {
        folder.refused(&line.split(' ').collect::<Vec<_>>(), &[says]);
    }
}
