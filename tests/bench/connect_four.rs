//! Connect Four against the `minimax` crate, which gets our game code, evaluation and move order.

use std::cell::Cell;

use minimax::{IterativeOptions, IterativeSearch, Negamax, Strategy, Winner};
use prunetree::games::{ConnectFour, Playable};
use prunetree::{Algorithm, Game, Options, Turn};

use crate::measure::{Report, at_depth, median, ms, timed};

/// Openings and middle games of 0 to 9 moves, none of which is decided within 14 more.
const POSITIONS: [&str; 20] = [
    "",
    "4",
    "3",
    "1",
    "44",
    "43",
    "32",
    "17",
    "444",
    "435",
    "267",
    "4444",
    "4352",
    "2552",
    "44443",
    "12345",
    "434455",
    "7162354",
    "44443332",
    "147741352",
];

thread_local! {
    /// The crate does not count its visits, and its methods take no `self` to keep the count in.
    static VISITS: Cell<u64> = const { Cell::new(0) };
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
        VISITS.set(VISITS.get() + 1);
        Some(Self(game, game.result(discs, column)))
    }

    #[inline]
    fn get_winner(Self(game, discs): &Self) -> Option<Winner> {
        (game.turn(discs) == Turn::Terminal).then(|| {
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
        game.score(discs) as i16 * if game.turn(discs) == Turn::Max { 1 } else { -1 }
    }
}

/// The searches of all the positions, a number of times over.
#[derive(Default)]
struct Sum {
    seconds: f64,
    visits: u64,
    values: Vec<i64>,
}

impl Sum {
    fn of(
        games: &[ConnectFour],
        times: usize,
        search: impl Fn(&ConnectFour) -> (i64, u64),
    ) -> Self {
        let mut sum = Self::default();
        for game in games.iter().cycle().take(games.len() * times) {
            let (seconds, (value, visits)) = timed(|| search(game));
            sum.seconds += seconds;
            sum.visits += visits;
            sum.values.push(value);
        }
        sum
    }

    fn ours(games: &[ConnectFour], times: usize, options: &Options) -> Self {
        Self::of(games, times, |game| {
            let found = prunetree::solve(game, options).unwrap();
            (found.value.to_i64().unwrap(), found.counts.visits)
        })
    }

    fn theirs(games: &[ConnectFour], times: usize, search: impl Fn(Position<'_>) -> i16) -> Self {
        Self::of(games, times, |game| {
            VISITS.set(1);
            let value = search(Position(game, game.start()));
            (value.into(), VISITS.get())
        })
    }

    fn rate(&self) -> f64 {
        self.visits as f64 / self.seconds
    }

    fn details(&self) -> String {
        let rate = self.rate() / 1e6;
        format!(
            "{}, {} visits, {rate:.1} M a second",
            ms(self.seconds),
            self.visits
        )
    }
}

fn negamax(start: Position<'_>) -> i16 {
    let mut search = Negamax::new(start, 10);
    search.choose_move(&start);
    search.root_value()
}

fn iterative(start: Position<'_>, options: IterativeOptions) -> i16 {
    let mut search = IterativeSearch::new(start, options);
    search.set_max_depth(14);
    search.choose_move(&start);
    search.root_value()
}

fn compare(report: &mut Report, what: &str, ours: &Sum, theirs: &Sum, aims: [f64; 2]) {
    assert_eq!(ours.values, theirs.values);
    let details = format!(
        "ours {}; the crate {}; our rate is {:.2} of its",
        ours.details(),
        theirs.details(),
        ours.rate() / theirs.rate()
    );
    report.aims_at(what, ours.seconds / theirs.seconds, aims, &details);
}

/// The crate shuffles the root's moves, so each of its runs searches other trees, and the medians
/// are compared. The positions are repeated so that a run lasts at least half a second.
pub fn run(report: &mut Report) {
    let empty = std::hint::black_box(ConnectFour::new(None).unwrap());
    let games = POSITIONS.map(|moves| empty.clone().with_position(moves).unwrap());
    let seconds = |sum: &Sum| sum.seconds;

    let ours = || Sum::ours(&games, 20, &at_depth(10));
    let theirs = || Sum::theirs(&games, 20, negamax);
    let [ours, theirs] = median(7, seconds, [&ours, &theirs]);
    compare(
        report,
        "Connect Four depth 10, our time / Negamax's",
        &ours,
        &theirs,
        [0.9, 1.25],
    );

    let mut options = at_depth(14);
    options.algorithm = Some(Algorithm::Mtdf);
    options.table = true;
    options.table_size = Some(1 << 20);
    let ours = || Sum::ours(&games, 3, &options);
    let theirs = |options| Sum::theirs(&games, 3, |start| iterative(start, options));
    // The fastest of the crate's settings on these positions, with a small table and a large one.
    let tuned = IterativeOptions::new()
        .with_double_step_increment()
        .with_mtdf();
    let default = || theirs(IterativeOptions::new());
    let small = || theirs(tuned.with_table_byte_size(1 << 20));
    let large = || theirs(tuned.with_table_byte_size(1 << 23));
    let [ours, default, small, large] = median(7, seconds, [&ours, &default, &small, &large]);
    let best = std::cmp::min_by(small, large, |a, b| a.seconds.total_cmp(&b.seconds));
    let what = "Connect Four depth 14, our best options / IterativeSearch's";
    compare(
        report,
        &format!("{what} default"),
        &ours,
        &default,
        [0.5, 0.9],
    );
    compare(report, &format!("{what} best"), &ours, &best, [0.5, 1.3]);
}
