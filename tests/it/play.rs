//! Playing against the computer.

use prunetree::Options;
use prunetree::internal::{BoardGame, GameKind, Match};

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
fn a_search_too_large_to_save_is_made_smaller_and_says_so() {
    let ran = Folder::new().feed(
        PRUNETREE,
        &["play", "gomoku", "--max-nodes", "20000", "--seed", "1"],
        "h8\nsave g.html\n",
    );
    assert!(ran.out.contains("too large to record") && ran.out.contains("Saved g.html"), "{ran:?}");
}
