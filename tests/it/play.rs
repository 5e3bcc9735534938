//! Playing against the computer.

use prunetree::internal::{BoardGame, GameKind, Match};
use prunetree::{Depth, Ending, Options};

use crate::support::{Folder, PRUNETREE};

/// Tries every move of the person's against every move that the computer might pick, and counts the games.
fn explore(game: &Match, computer: bool, seen: &mut std::collections::HashSet<String>) {
    if let Some(score) = game.game().final_score() {
        return assert!(score == 0 || !computer, "the computer lost");
    }
    if !seen.insert(format!("{:?}", game.game())) {
        return;
    }
    let solution = game.think().unwrap().solution;
    for word in if computer {
        solution.best_moves
    } else {
        solution.candidates.into_iter().map(|candidate| candidate.name).collect()
    } {
        let mut next = game.clone();
        next.play(&word).unwrap();
        explore(&next, !computer, seen);
    }
}

fn tic_tac_toe(position: &str, seed: u64) -> Match {
    Match::new(BoardGame::new(GameKind::TicTacToe, None, position).unwrap(), &Options::default(), seed).unwrap()
}

#[test]
fn the_computer_never_loses_tic_tac_toe() {
    for first in [true, false] {
        let mut seen = Default::default();
        explore(&tic_tac_toe("", 0), first, &mut seen);
        assert!(seen.len() > 500);
    }
}

#[test]
fn it_takes_a_win_at_once_and_otherwise_picks_by_the_seed() {
    let picks = |position: &str| {
        (0..12).map(|seed| tic_tac_toe(position, seed).think().unwrap().choice).collect::<Vec<_>>()
    };
    assert!(tic_tac_toe("b2 b1 a1 c1", 0).think().unwrap().solution.best_moves.len() > 1);
    assert_eq!(picks("b2 b1 a1 c1"), ["c3"; 12]);
    assert_eq!(picks("b2"), picks("b2"));
    assert!(picks("b2").iter().any(|pick| *pick != picks("b2")[0]));
}

#[test]
fn piped_moves_and_commands_work_and_a_bad_move_is_asked_again() {
    let folder = Folder::new();
    let ran = folder.feed(
        PRUNETREE,
        &["play", "tictactoe", "--seed", "1"],
        "\u{feff}why\r\nB2\r\nb2\nz9\n\nhint\nwhy\nsave last.html\nundo\nundo\nquit\nb2\n",
    );
    assert_eq!(ran.status, Some(0));
    for said in [
        "no search yet",
        "The computer plays",
        "Hint: ",
        "In all",
        "Saved last.html",
        "Took back",
        "nothing to undo",
    ] {
        assert_eq!(ran.out.matches(said).count(), 1, "{said}\n{}", ran.out);
    }
    assert!(
        ran.err.contains("move 3, `b2`, is on an occupied cell") && ran.err.contains("off the board"),
        "{}",
        ran.err
    );
    assert!(folder.read("last.html").contains("Tic-tac-toe"));
}

#[test]
fn the_computer_may_go_first_and_answers_on_time() {
    let play = |args: &[&str], input| Folder::new().feed(PRUNETREE, &[&["play"], args].concat(), input).out;
    assert!(play(&["chomp", "--size", "2x2", "--first", "computer"], "b1\n").contains("The computer wins."));
    assert!(play(&["chomp", "--size", "1x3", "--lang", "zh"], "b1\n").contains("你赢了"));
    assert!(
        play(&["connect4", "--depth", "all", "--time-limit", "0.1"], "4\nwhy\n")
            .contains("the last that it finished")
    );
}

#[test]
fn a_search_too_large_to_save_keeps_its_depth_and_says_how_much_is_recorded() {
    let folder = Folder::new();
    let args = ["play", "gomoku", "--max-nodes", "20000", "--seed", "1"];
    let said = folder.feed(PRUNETREE, &args, "h8\nsave g.json\nsave g.html\n").out;
    assert!(said.contains("too large to record, so the page steps through it down to depth 2"), "{said}");
    let result = &serde_json::from_str::<serde_json::Value>(&folder.read("g.json")).unwrap()["result"];
    assert!(said.contains(&format!("The computer plays {}.", result["best_moves"][0].as_str().unwrap())));
    assert!(result["depth"] == 4 && folder.read("g.html").contains("recorded to depth 2"));
}

#[test]
fn the_explanation_has_the_played_move_with_the_same_value_and_depth() {
    let games = [
        (GameKind::TicTacToe, "", None),
        (GameKind::Chomp, "", None),
        (GameKind::ConnectFour, "44", Some(5)),
        (GameKind::Gomoku, "h8 i7 h9 g8 i10", Some(3)),
    ];
    let (mut ties, mut partial) = (0, 0);
    for (kind, position, depth) in games {
        for variant in 0..8 {
            let mut options = Options::default();
            options.depth = depth.map(Depth::Plies);
            options.max_nodes = (variant & 1 > 0).then_some(400);
            options.table = variant & 2 > 0;
            options.deepen = variant & 4 > 0;
            let mut game = Match::new(BoardGame::new(kind, None, position).unwrap(), &options, variant).unwrap();
            while game.plies() < 2 {
                let thought = game.think().unwrap();
                let trace = thought.record().unwrap();
                let (played, told) = (&thought.solution, trace.solution());
                assert_eq!([&told.best_moves[0], &told.line[0]], [&thought.choice; 2], "{kind} {variant}");
                assert_eq!((&told.value, told.depth, told.outcome), (&played.value, played.depth, played.outcome));
                let mut visits = trace.graph().node_weights().flat_map(|node| node.visits());
                partial += usize::from(visits.any(|visit| visit.ending == Ending::Unrecorded));
                ties += usize::from(played.best_moves[0] != thought.choice);
                game.play(&thought.choice).unwrap();
            }
        }
    }
    assert!(ties > 10 && partial > 10, "{ties} {partial}");
}

#[test]
fn a_move_that_the_search_would_not_play_is_not_explained() {
    assert_eq!(tic_tac_toe("b2", 0).explain("a2").unwrap_err().code(), "play.unchosen");
    assert_eq!(tic_tac_toe("b2", 0).explain("C1").unwrap().solution().best_moves[0], "c1");
}

#[test]
fn a_move_on_a_board_of_another_size_is_explained() {
    let mut options = Options::default();
    options.size = Some((2, 3));
    let game = Match::new(BoardGame::new(GameKind::Chomp, options.size, "").unwrap(), &options, 0).unwrap();
    assert_eq!(game.explain("c2").unwrap().solution().best_moves, ["c2"]);
}
