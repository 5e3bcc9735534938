//! Seeded trees, of the kinds on which the known mistakes show.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::brief::Brief;
use super::sample::Sample;

const COUNT: usize = 1000;
/// Past this size, a tree grows no deeper.
const MOST_NODES: usize = 80;

/// The lowest and the highest value. A narrow range gives ties, true and false; one that is all
/// below 0 or above it catches a best value that starts at 0. All lie well within ±100, which some
/// programs take for infinity.
const RANGES: [(i64, i64); 6] = [(0, 2), (1, 9), (-9, -1), (-9, 9), (-2, 2), (-60, 60)];

struct Grower {
    dice: ChaCha8Rng,
    range: (i64, i64),
    widest: u32,
    /// Whether a branch may end early.
    is_ragged: bool,
    nodes: usize,
}

impl Grower {
    fn below(&mut self, bound: u32) -> u32 {
        self.dice.next_u32() % bound
    }

    fn grow(&mut self, height: usize) -> Sample {
        let (low, high) = self.range;
        let value = low + i64::from(self.below((high - low + 1) as u32));
        let ends_early = self.nodes > 0 && self.is_ragged && self.below(3) == 0;
        self.nodes += 1;
        let width = match self.below(8) {
            _ if height == 0 || ends_early || self.nodes > MOST_NODES => 0,
            0 => 1,
            _ => 2 + self.below(self.widest - 1),
        };
        Sample::new(value, (0..width).map(|_| self.grow(height - 1)).collect())
    }
}

/// The smallest come first.
pub(super) fn all(brief: &Brief) -> Vec<Sample> {
    // A deep cutoff takes two whole rounds. A search that passes its limit must find more there.
    let highest = brief.depth.map_or(2 * brief.round() + 1, |depth| depth + 1);
    let mut dice = ChaCha8Rng::seed_from_u64(brief.seed);
    let grow = |nth: usize| {
        let lower_by = (dice.next_u32() as usize % highest).min(dice.next_u32() as usize % highest);
        let height = highest - lower_by;
        let mut grower = Grower {
            range: RANGES[nth % RANGES.len()],
            is_ragged: height > 4 || dice.next_u32() % 2 == 0,
            widest: 2 + dice.next_u32() % if height > 3 { 2 } else { 3 },
            dice: ChaCha8Rng::from_rng(&mut dice),
            nodes: 0,
        };
        grower.grow(height).numbered()
    };
    let mut samples = Vec::from_iter((0..COUNT).map(grow));
    samples.sort_by_cached_key(|sample| sample.by_level().len());
    samples
}
