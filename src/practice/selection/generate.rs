//! Questions from a seed. A seed is stored data, so this uses the generator's raw words alone.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::question::Question;
use crate::base::error::{Error, error};
use crate::game::WinCount;
use crate::search::monte_carlo::Replay;
use crate::search::{Options, Playout, Wins};
use crate::source::Source;

/// A student who rounds each term to two decimals is out by 0.02 at most, so the highest UCB value
/// leads by more than twice that.
const LEAST_LEAD: f64 = 0.05;
/// So many leaves can be read on a sheet of paper.
const MOST_LEAVES: u32 = 16;
const TRIES: usize = 5000;

pub(crate) struct Shape {
    pub branching: u32,
    pub depth: u32,
    pub is_ragged: bool,
}

/// A tree with its `@playout` line. Under `options` no choice in it is close, and taking the best
/// average gives another leaf.
pub(crate) fn tree_of_counts(
    shape: &Shape,
    options: &Options,
    random: &mut ChaCha8Rng,
) -> Result<String, Error> {
    if shape.branching.saturating_pow(shape.depth) > MOST_LEAVES && !shape.is_ragged {
        return Err(error!(Limit, "selection.large", most = MOST_LEAVES));
    }
    for _ in 0..TRIES {
        let mut grower = Grower {
            shape,
            wins: options.wins.unwrap_or_default(),
            random,
            leaves: 0,
        };
        let (_, tree) = grower.grow(0, true);
        let playout = [Playout::Win, Playout::Loss][grower.below(2) as usize];
        let text = format!("@playout {playout}\n\n{tree}");
        if grower.leaves <= MOST_LEAVES
            && is_fair(&Question::new(&Source::parse(&text, options)?)?, shape)
        {
            return Ok(text);
        }
    }
    Err(error!("selection.none"))
}

fn is_fair(question: &Question, shape: &Shape) -> bool {
    let selections = Replay::new(&question.record).selections();
    let is_clear = selections.iter().all(|it| it.lead() >= LEAST_LEAD);
    let is_deep = selections.len() as u32 >= shape.depth.min(2);
    let explores = selections.iter().any(|it| it.better_looking().is_some());
    is_clear && is_deep && explores
}

struct Grower<'g> {
    shape: &'g Shape,
    wins: Wins,
    random: &'g mut ChaCha8Rng,
    leaves: u32,
}

impl Grower<'_> {
    fn below(&mut self, end: u32) -> u32 {
        self.random.next_u32() % end
    }

    /// A node's count is the sum of its children's, from its own side. A subtree that `is_full`
    /// reaches the whole depth.
    fn grow(&mut self, ply: u32, is_full: bool) -> (WinCount, String) {
        let stops_early = self.shape.is_ragged && !is_full && self.below(2) == 0;
        if ply == self.shape.depth || stops_early || self.leaves > MOST_LEAVES {
            self.leaves += 1;
            let visits = 1 + self.below(5) * self.below(5) + self.below(4);
            let count = WinCount {
                wins: self.below(visits + 1).into(),
                visits,
            };
            return (count, count.to_string());
        }
        let children = match self.shape.is_ragged && ply > 0 {
            true => 2 + self.below(self.shape.branching - 1),
            false => self.shape.branching,
        };
        let deepest = self.below(children);
        let below = (0..children).map(|nth| self.grow(ply + 1, is_full && nth == deepest));
        let (counts, texts): (Vec<_>, Vec<_>) = below.unzip();
        let count = self.wins.seen_from_above(WinCount {
            wins: counts.iter().map(|it| it.wins).sum(),
            visits: counts.iter().map(|it| it.visits).sum(),
        });
        (count, format!("{count} [{}]", texts.join(", ")))
    }
}
