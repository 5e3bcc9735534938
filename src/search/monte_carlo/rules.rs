//! The conventions of a search, and the two sums that they settle: a playout's reward, and UCB.

use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::Setting;
use crate::game::tree::Tree;
use crate::game::{Game, Player, Turn, WinCount};
use crate::option::{Case, Family, OptionTable};
use crate::search::families::{Choose, Draws, Playout, Wins};
use crate::search::settings::Options;

const MOST_ITERATIONS: u32 = 100_000_000;
/// The default for a game, and for a typed tree, which is soon known whole.
const USUAL_ITERATIONS: u32 = 1000;
const ITERATIONS_OF_A_TREE: u32 = 20;

/// The rules in force. [`Options`] describes each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// How many playouts are made.
    pub iterations: u32,
    /// The constant C.
    pub exploration: f64,
    /// What the random moves depend on.
    pub seed: u64,
    /// Whose wins a node counts.
    pub wins: Wins,
    /// What a draw counts as.
    pub draws: Draws,
    /// Which move is played in the end.
    pub choose: Choose,
    /// Where scores are points, the one that counts as MAX's loss, and the one that counts as a win.
    /// In any other game the sign of a score tells who has won.
    pub scale: Option<(Number, Number)>,
    /// For a tree that was typed with its counts, how each playout ends.
    pub playouts: Option<Vec<Playout>>,
    /// Who moves at the root.
    pub(crate) root: Player,
}

/// What one playout is worth to MAX and to MIN, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rewards([f64; 2]);

impl Rewards {
    pub fn of(self, player: Player) -> f64 {
        self.0[player as usize]
    }
}

/// The platform's own logarithm may differ in its last digit, and so break a near tie.
pub(super) fn ln(visits: u32) -> f64 {
    libm::log(visits.into())
}

/// The formula for the children of one node.
pub(crate) struct Ucb {
    exploration: f64,
    ln_parent_visits: f64,
    /// Whether they count the wins of the player who does not choose here.
    is_reversed: bool,
}

/// The two terms of one child's UCB value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub average: f64,
    pub bonus: f64,
}

impl Ucb {
    /// wins / visits + C × √(ln parent's visits / visits)
    #[inline]
    pub fn of(&self, child: WinCount) -> Terms {
        let average = child.average();
        Terms {
            average: if self.is_reversed {
                1.0 - average
            } else {
                average
            },
            bonus: self.exploration * (self.ln_parent_visits / f64::from(child.visits)).sqrt(),
        }
    }
}

impl Terms {
    #[inline]
    pub fn total(self) -> f64 {
        self.average + self.bonus
    }
}

impl Rules {
    /// About √2, as in Russell and Norvig's example.
    pub(crate) const USUAL_EXPLORATION: f64 = 1.4;

    pub(crate) fn of_game<G: Game>(game: &G, options: &Options) -> Result<Self, Error> {
        let about = game.about();
        if about.chance_bounds.is_some() {
            return Err(error!("mcts.chance"));
        }
        if !options.playout.is_empty() {
            return Err(error!("mcts.playout"));
        }
        let scale = match options.bounds.clone() {
            // Textbooks score a game from −1 to 1.
            None if about.counts_points => about.extremes.or(Some((-Number::ONE, Number::ONE))),
            given => given,
        };
        let root = game.turn(&game.start()).player();
        Self::new(root, USUAL_ITERATIONS, scale, options)
    }

    pub(crate) fn of_tree(tree: &Tree, options: &Options) -> Result<Self, Error> {
        if tree.counts.is_some() {
            return Self::of_counts(tree.nodes[0].side, options);
        }
        if tree.nodes.iter().any(|node| node.turn == Turn::Chance) {
            return Err(error!("mcts.chance"));
        }
        if !options.playout.is_empty() {
            return Err(error!("mcts.playout"));
        }
        if let Some(leaf) = tree.first_unknown(None) {
            let option = Setting::new("algorithm", "mcts");
            let leaf = tree.word_for(leaf);
            return Err(error!("mcts.unknown", option = option, leaf = leaf));
        }
        let leaves = tree.nodes.iter().filter(|it| it.turn == Turn::Terminal);
        let values = leaves.filter_map(|leaf| leaf.value.clone().filter(Number::is_finite));
        let extremes = values.clone().min().zip(values.max());
        let scale = options
            .bounds
            .clone()
            .or(extremes.filter(|(low, high)| low < high));
        Self::new(
            tree.nodes[0].turn.player(),
            ITERATIONS_OF_A_TREE,
            scale,
            options,
        )
    }

    fn of_counts(root: Player, options: &Options) -> Result<Self, Error> {
        if let Some(option) = options.refused_in(Case::TypedCounts) {
            return Err(error!("mcts.counted", option = option));
        }
        Ok(Self {
            iterations: options.playout.len() as u32,
            playouts: Some(options.playout.clone()),
            ..Self::new(Some(root), 1, None, options)?
        })
    }

    fn new(
        root: Option<Player>,
        usual_iterations: u32,
        scale: Option<(Number, Number)>,
        options: &Options,
    ) -> Result<Self, Error> {
        options.check_family(Family::MonteCarlo)?;
        let rules = Self {
            iterations: options.iterations.unwrap_or(usual_iterations),
            exploration: options.exploration.unwrap_or(Self::USUAL_EXPLORATION),
            seed: options.seed.unwrap_or(0),
            wins: options.wins.unwrap_or_default(),
            draws: options.draws.unwrap_or_default(),
            choose: options.choose.unwrap_or_default(),
            scale,
            playouts: None,
            root: root.ok_or_else(|| error!("mcts.over"))?,
        };
        rules.check().map(|()| rules)
    }

    fn check(&self) -> Result<(), Error> {
        let out_of_range = |name, low: u32, high: u32, found: f64| {
            let option = Setting::named(name);
            let high = grouped(high.into());
            Err(error!(
                "option.range",
                option = option,
                low = low,
                high = high,
                found = found
            ))
        };
        if !(1..=MOST_ITERATIONS).contains(&self.iterations) {
            return out_of_range("iterations", 1, MOST_ITERATIONS, self.iterations.into());
        }
        if !(0.0..=100.0).contains(&self.exploration) {
            return out_of_range("exploration", 0, 100, self.exploration);
        }
        match &self.scale {
            Some((low, high)) if low >= high || !low.is_finite() || !high.is_finite() => {
                Err(error!("mcts.bounds"))
            }
            Some(_) if self.draws != Draws::Half => Err(error!("mcts.draws")),
            _ => Ok(()),
        }
    }

    /// C, as a sum writes it.
    pub(crate) fn constant(&self) -> String {
        match self.exploration == std::f64::consts::SQRT_2 {
            true => "√2".into(),
            false => ((self.exploration * 1e4).round() / 1e4).to_string(),
        }
    }

    /// For the children of a node with this count, at which `mover` chooses.
    #[inline]
    pub(crate) fn ucb(&self, parent: WinCount, mover: Player) -> Ucb {
        self.ucb_from(ln(parent.visits), mover)
    }

    /// The same, where the logarithm is known.
    #[inline]
    pub(super) fn ucb_from(&self, ln_parent_visits: f64, mover: Player) -> Ucb {
        Ucb {
            exploration: self.exploration,
            ln_parent_visits,
            is_reversed: self.wins.side_after(mover) != mover,
        }
    }

    /// Refuses a score that the scale would count as less than it is.
    pub(super) fn check_score(&self, score: &Number) -> Result<(), Error> {
        match &self.scale {
            Some((low, high)) if score.is_finite() && !(low..=high).contains(&score) => {
                Err(error!("mcts.scale", score = score, low = low, high = high))
            }
            _ => Ok(()),
        }
    }

    /// What a game that ends in `score` is worth.
    pub(crate) fn rewards(&self, score: &Number) -> Rewards {
        let for_max = match &self.scale {
            Some((low, high)) => {
                let [score, low, high] = [score, low, high].map(Number::to_f64);
                ((score - low) / (high - low)).clamp(0.0, 1.0)
            }
            None if *score == Number::ZERO && self.draws == Draws::Loss => {
                return Rewards([0.0; 2]);
            }
            None if *score == Number::ZERO => 0.5,
            None if *score > Number::ZERO => 1.0,
            None => 0.0,
        };
        Rewards([for_max, 1.0 - for_max])
    }

    /// What playout `nth`, from 0, is said to be worth.
    pub(crate) fn given_rewards(&self, nth: u32) -> Option<Rewards> {
        let for_root = match self.playouts.as_ref()?.get(nth as usize)? {
            Playout::Win => Number::ONE,
            Playout::Loss => -Number::ONE,
            Playout::Draw => Number::ZERO,
        };
        Some(self.rewards(&self.root.signed(for_root)))
    }
}
