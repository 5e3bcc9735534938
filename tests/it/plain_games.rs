//! What the tests of the built-in games share: a plain minimax, and the command's answer.

use prunetree::games::Playable;
use prunetree::{Game, Turn};
use serde_json::Value;

use crate::support::Folder;

pub fn moves<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

pub fn minimax<G: Playable>(game: &G, state: &G::State, depth: u32) -> i32 {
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

pub fn answer(args: &str) -> Value {
    Folder::new().json(
        &format!("solve --json {args}")
            .split(' ')
            .collect::<Vec<_>>(),
    )
}
