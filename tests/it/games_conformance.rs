//! One conformance kit for every built-in game, with every algorithm on real positions.

use std::collections::HashMap;

use proptest::prelude::*;
use prunetree::games::{Chomp, ConnectFour, Gomoku, Playable, TicTacToe};
use prunetree::{Algorithm, Depth, Game, Options, Order, Piece, Turn, record, solve};

use crate::plain_games::{minimax, moves};
use crate::support::runner;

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
