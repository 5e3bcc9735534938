//! The positions of the four games, on boards of any size.
#![no_main]

use prunetree_fuzz::{search_and_export, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[game, rows, columns], data)) = data.split_first_chunk() else {
        return;
    };
    let Some((text, choices, mut options)) = split(data) else {
        return;
    };
    options.size = (game & 4 == 0).then(|| (u32::from(rows % 21), u32::from(columns % 21)));
    options.position = Some(text);
    options.deepen = game & 8 == 0;
    options.depth = Some(prunetree::Depth::Plies(u32::from(game >> 6) % 3 + 1));
    options.root = (game & 16 == 0).then_some(prunetree::Player::Min);
    if game & 35 == 0 {
        options.evaluation = Some(prunetree::Evaluation::Aima);
        options.symmetry = true;
    }
    let name = ["tictactoe", "chomp", "gomoku", "connect4"][usize::from(game & 3)];
    search_and_export(prunetree::Source::builtin(name, &options), choices);
});
