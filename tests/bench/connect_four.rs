//! Connect Four against the `minimax` crate, which gets our game code, evaluation and move order.

use std::cell::Cell;

use minimax::{IterativeOptions, IterativeSearch, Negamax, Strategy, Winner};
use prunetree::games::{ConnectFour, Playable};
use prunetree::{Game, Turn};

use crate::measure::{Report, Run, at_depth, best, median, timed};

thread_local! {
    /// Estimates and finished games, as in our own count. The crate's methods take no `self` to
    /// keep it in.
    static LEAVES: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
struct Position<'g>(&'g ConnectFour, <ConnectFour as Game>::State);

impl minimax::Game for Position<'_> {
    type S = Self;
    type M = u8;

    #[inline]
    fn generate_moves(position: &Self, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(position);
        if winner.is_none() {
            position.0.moves(&position.1, moves);
            position.0.order(&position.1, moves);
        }
        winner
    }

    #[inline]
    fn apply(Self(game, discs): &mut Self, column: u8) -> Option<Self> {
        Some(Self(game, game.result(discs, column)))
    }

    #[inline]
    fn get_winner(Self(game, discs): &Self) -> Option<Winner> {
        (game.turn(discs) == Turn::Terminal).then(|| {
            LEAVES.set(LEAVES.get() + 1);
            if game.score(discs) == 0 {
                Winner::Draw
            } else {
                Winner::PlayerJustMoved
            }
        })
    }

    /// The crate's table uses a hash's bits as they are, so they are mixed for it.
    #[inline]
    fn zobrist_hash(Self(game, discs): &Self) -> u64 {
        let mixed = game
            .key(discs)
            .unwrap_or(0)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed ^ mixed >> 32
    }
}

impl minimax::Evaluator for Position<'_> {
    type G = Self;

    #[inline]
    fn evaluate(&self, Self(game, discs): &Self) -> i16 {
        LEAVES.set(LEAVES.get() + 1);
        game.score(discs) as i16 * if game.turn(discs) == Turn::Max { 1 } else { -1 }
    }
}

fn theirs(search: impl FnOnce() -> i16) -> Run {
    LEAVES.set(0);
    let (seconds, value) = timed(search);
    Run {
        seconds,
        leaves: LEAVES.get(),
        value: value.into(),
    }
}

/// The crate shuffles the root's moves, so each run of `Negamax` searches another tree, and the
/// medians are compared.
pub fn run(report: &mut Report) {
    let game = std::hint::black_box(ConnectFour::new(None).unwrap());
    let start = Position(&game, game.start());

    let negamax = || {
        let mut search = Negamax::new(start, 10);
        search.choose_move(&start);
        search.root_value()
    };
    let [ours, rival] = median(
        201,
        |run: &Run| run.rate(),
        [&|| Run::of(&game, &at_depth(10)), &|| theirs(negamax)],
    );
    assert_eq!(ours.value, rival.value);
    let details = format!("ours {ours}; the crate {rival}");
    report.at_least(
        "Connect Four depth 10, our rate / Negamax's",
        ours.rate() / rival.rate(),
        1.2,
        &details,
    );

    let iterative = |bytes: usize| {
        let mut search =
            IterativeSearch::new(start, IterativeOptions::new().with_table_byte_size(bytes));
        search.set_max_depth(12);
        search.choose_move(&start);
        search.root_value()
    };
    let mut options = at_depth(12);
    options.deepen = true;
    options.table = true;
    // Its default table, and a larger one.
    let small = || theirs(|| iterative(1 << 20));
    let large = || theirs(|| iterative(1 << 23));
    let [ours, small, large] = best(
        60,
        |run: &Run| run.seconds,
        [&|| Run::of(&game, &options), &small, &large],
    );
    let rival = if small.seconds < large.seconds {
        small
    } else {
        large
    };
    assert_eq!(ours.value, rival.value);
    let what = "Connect Four --deepen --table --depth 12, our time / IterativeSearch's";
    report.at_most(
        what,
        ours.seconds / rival.seconds,
        1.0,
        &format!("ours {ours}; the crate {rival}"),
    );
}
