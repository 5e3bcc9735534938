//! The rules that a search runs by, once every default is filled in and every clash refused.

use super::algorithm::Algorithm;
use super::descriptor::Revisits;
use super::options::{Depth, Options, first_given};
use super::pseudocode::{Listing, Tag};
use super::rules::{Fail, Order, Rules, Ties};
use super::window::Window;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Game, Heuristic, Score, Turn};

/// The rules in force. [`Options`] describes each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The tie rule.
    pub ties: Ties,
    /// Fail-soft or fail-hard.
    pub fail: Fail,
    /// The move order.
    pub order: Order,
    /// The root's window.
    pub window: Window<Number>,
    /// Whether each root move gets a full window.
    pub all_best: bool,
    /// Whether the cutoff test comes before the update of α or β.
    pub test_first: bool,
    /// The depth limit, if there is one.
    pub depth: Option<u32>,
    /// Whether the search deepens iteratively.
    pub deepen: bool,
    /// Whether there is a transposition table.
    pub table: bool,
    /// In a game of chance, the lowest and highest score.
    pub bounds: Option<(Number, Number)>,
    /// The root move that is tried first, whatever the order.
    pub(crate) first_move: Option<String>,
}

impl Conventions {
    /// Settles `options` for `game`.
    pub(crate) fn new<G: Game>(game: &G, options: &Options) -> Result<Self, Error> {
        let about = game.about();
        let usual = if about.chance_bounds.is_some() {
            Algorithm::Expectiminimax
        } else {
            Algorithm::AlphaBeta
        };
        let order = if about.heuristic == Heuristic::Preferred {
            Order::Heuristic
        } else {
            Order::Given
        };
        let rules = Self {
            algorithm: options.algorithm.unwrap_or(usual),
            ties: options.ties.unwrap_or_default(),
            fail: options.fail.unwrap_or_default(),
            order: options.order.unwrap_or(order),
            window: options
                .window
                .clone()
                .map_or(Window::FULL, |(alpha, beta)| Window { alpha, beta }),
            all_best: options.all_best.unwrap_or(false),
            test_first: options.test_first.unwrap_or(false),
            depth: options.depth.map_or(about.depth, |depth| match depth {
                Depth::Plies(plies) => Some(plies),
                Depth::All => None,
            }),
            deepen: options.deepen,
            table: options.table,
            bounds: options.bounds.clone().or(about.chance_bounds.clone()),
            first_move: options.first_move.clone(),
        };
        rules.check_pairs(options)?;
        rules.check_ranges()?;
        rules.check_game(game, options)?;
        Ok(rules)
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules {
            ties: self.ties,
            fail: self.fail,
            test_first: self.test_first,
            table: self.table,
            bounds: self.bounds.clone(),
        }
    }

    /// The algorithm as it runs under these conventions: each line's tag and text.
    pub(crate) fn pseudocode(&self) -> Vec<(Tag, String)> {
        let mut code = Listing::default();
        if self.deepen {
            code.add(Tag::Deepen, "for depth in 1, 2, …: search(root)");
        }
        if self.all_best && self.algorithm.prunes() {
            code.add(Tag::FreshCall, "for c in children(root): search(c, −∞, +∞)");
        }
        let algorithm = (self.algorithm.descriptor().pseudocode)(&self.rules());
        [code.lines, algorithm.lines].concat()
    }

    /// Whether the search prunes a tree with chance nodes, which takes known bounds on the leaves.
    pub(crate) fn prunes_chance(&self) -> bool {
        self.algorithm.prunes() && self.bounds.is_some()
    }

    /// No option is ignored in silence: one that has no meaning beside another is refused.
    fn check_pairs(&self, options: &Options) -> Result<(), Error> {
        let algorithm = self.algorithm;
        let window = options.window.is_some();
        let hard = self.fail == Fail::Hard;
        let of_pruning = [
            (self.ties == Ties::Keep, "--ties keep"),
            (hard, "--fail hard"),
            (window, "--window"),
            (self.test_first, "--test-first"),
        ];
        if let Some(option) = first_given(of_pruning).filter(|_| !algorithm.prunes()) {
            return Err(error!(
                "option.unpruned",
                option = option,
                algorithm = algorithm
            ));
        }
        if let Some(option) = first_given([(window, "--window"), (self.all_best, "--all-best")])
            && algorithm.descriptor().revisits == Revisits::EachPass
        {
            return Err(error!("option.mtdf", option = option));
        }
        if hard && !algorithm.descriptor().takes_fail_hard {
            return Err(error!("option.soft", algorithm = algorithm));
        }
        if self.all_best && window {
            return Err(error!("option.all-best"));
        }
        if options.table_size.is_some() && !self.table {
            return Err(error!(
                "option.needs",
                option = "--table-size",
                needed = "--table"
            ));
        }
        Ok(())
    }

    fn check_ranges(&self) -> Result<(), Error> {
        let Window { alpha, beta } = &self.window;
        if alpha >= beta {
            return Err(error!("option.window", low = alpha, high = beta));
        }
        if self
            .bounds
            .as_ref()
            .is_some_and(|(low, high)| low > high || !low.is_finite() || !high.is_finite())
        {
            return Err(error!("option.bounds"));
        }
        if self.depth == Some(0) {
            Err(error!("option.depth"))
        } else {
            Ok(())
        }
    }

    fn check_game<G: Game>(&self, game: &G, options: &Options) -> Result<(), Error> {
        let about = game.about();
        let start = game.start();
        let holds = |number: &Number| G::Score::from_number(number).is_some();
        let refusal =
            if about.chance_bounds.is_some() && !self.algorithm.descriptor().handles_chance {
                error!("option.chance", algorithm = self.algorithm)
            } else if about.chance_bounds.is_none() && options.bounds.is_some() {
                error!("option.no-chance")
            } else if about.chance_bounds.is_some()
                && !Number::fraction(1, 2).is_some_and(|half| holds(&half))
            {
                error!("game.fractions")
            } else if self.all_best && game.turn(&start) == Turn::Chance {
                error!("option.chance-root")
            } else if self.order == Order::Heuristic && about.heuristic == Heuristic::Absent {
                error!("option.heuristic")
            } else if self.table && game.key(&start).is_none() {
                error!("game.key")
            } else if !holds(&self.window.alpha) || !holds(&self.window.beta) {
                error!("option.window-whole")
            } else {
                return Ok(());
            };
        Err(refusal)
    }
}
