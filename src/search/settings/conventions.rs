//! The rules that a search runs by, once every default is filled in and every clash refused.

use super::options::{Depth, Options};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::Setting;
use crate::game::{About, Game, Heuristic, Score, Turn, Variant};
use crate::option::{Case, Family, OptionTable};
use crate::search::algorithms::{Algorithm, Listing, Revisits, Tag};
use crate::search::interval::Interval;
use crate::search::rules::{Fail, Order, Rules, Scores, Ties};
use crate::search::window::Window;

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
    /// The lowest and highest score, if they are known. In a game of chance they always are.
    pub bounds: Option<(Number, Number)>,
    pub(crate) has_chance: bool,
    /// Whose side the leaves are shown from.
    pub(crate) scores: Scores,
    pub(crate) variant: Variant,
    /// The root move that is tried first, whatever the order.
    pub(crate) first_move: Option<String>,
}

impl Order {
    /// The order in which a game is searched unless it is told otherwise.
    pub(crate) fn usual(about: &About) -> Self {
        match about.heuristic {
            Heuristic::Preferred => Self::Heuristic,
            _ => Self::Given,
        }
    }
}

impl Conventions {
    /// Settles `options` for `game`.
    pub(crate) fn new<G: Game>(game: &G, options: &Options) -> Result<Self, Error> {
        options.check_family(Family::Minimax)?;
        let about = game.about();
        let has_chance = about.chance_bounds.is_some();
        let usual = if has_chance {
            Algorithm::Expectiminimax
        } else {
            Algorithm::AlphaBeta
        };
        let algorithm = match options.algorithm.unwrap_or(usual) {
            Algorithm::Expectimax if !has_chance => return Err(error!("option.expectimax")),
            Algorithm::Expectimax if about.random_player.is_none() => Algorithm::Expectiminimax,
            algorithm => algorithm,
        };
        let scores = options
            .scores
            .filter(|_| algorithm.descriptor().is_from_movers_side);
        let rules = Self {
            algorithm,
            ties: options.ties.unwrap_or_default(),
            fail: options.fail.unwrap_or_default(),
            order: options.order.unwrap_or(Order::usual(&about)),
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
            has_chance,
            scores: scores.unwrap_or_default(),
            variant: about.variant,
            first_move: options.first_move.clone(),
        };
        rules.check_pairs(options)?;
        rules.check_ranges()?;
        rules.check_game(game, &about)?;
        rules.check_extremes(&about)?;
        Ok(rules)
    }

    /// As much as another program's log tells of its rules.
    pub(crate) fn of_log(
        algorithm: Algorithm,
        ties: Ties,
        window: Window<Number>,
        table: bool,
    ) -> Self {
        let is_from_movers_side = algorithm.descriptor().is_from_movers_side;
        Self {
            algorithm,
            ties,
            fail: Fail::Soft,
            order: Order::Given,
            window,
            all_best: false,
            test_first: false,
            depth: None,
            deepen: false,
            table,
            bounds: None,
            has_chance: false,
            scores: if is_from_movers_side {
                Scores::Mover
            } else {
                Scores::Max
            },
            variant: Variant::default(),
            first_move: None,
        }
    }

    /// The options that give these conventions on a typed tree.
    pub(crate) fn options(&self) -> Options {
        let Window { alpha, beta } = self.window.clone();
        Options {
            algorithm: Some(self.algorithm).filter(|it| *it != Algorithm::default()),
            ties: Some(self.ties),
            fail: Some(self.fail),
            order: Some(self.order).filter(|it| *it != Order::Given),
            window: (self.window != Window::FULL).then_some((alpha, beta)),
            all_best: Some(self.all_best),
            test_first: Some(self.test_first),
            depth: self.depth.map(Depth::Plies),
            deepen: self.deepen,
            table: self.table,
            bounds: self.bounds.clone(),
            scores: Some(self.scores),
            ..Options::default()
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules {
            ties: self.ties,
            fail: self.fail,
            test_first: self.test_first,
            table: self.table,
            bounds: self.bounds.clone(),
            has_chance: self.has_chance,
            scores: self.scores,
            is_limited: self.is_limited(),
        }
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.depth.is_some() || self.deepen
    }

    /// What is known of a node that has not been read.
    pub(crate) fn unread(&self) -> Interval<Number> {
        self.rules().unread()
    }

    /// The window that the root is searched with. No value outside a known range need be told apart.
    pub(crate) fn starting_window(&self) -> Window<Number> {
        let Interval { low, high } = self.unread();
        Window {
            alpha: self.window.alpha.clone().max(low),
            beta: self.window.beta.clone().min(high),
        }
    }

    /// The algorithm as it runs under these conventions: each line's tag and text.
    pub(crate) fn pseudocode(&self) -> Vec<(Tag, String)> {
        let mut code = Listing::default();
        if self.deepen {
            code.add(Tag::Deepen, "for depth in 1, 2, …: search(root)");
        }
        if self.all_best && self.algorithm.prunes() {
            let Window { alpha, beta } = self.starting_window().map(Number::pretty);
            let call = format!("for c in children(root): search(c, {alpha}, {beta})");
            code.add(Tag::FreshCall, call);
        }
        let algorithm = (self.algorithm.descriptor().pseudocode)(&self.rules());
        [code.lines, algorithm.lines].concat()
    }

    /// Whether the search prunes a tree with chance nodes, which takes known bounds on the leaves.
    pub(crate) fn prunes_chance(&self) -> bool {
        self.algorithm.prunes() && self.has_chance
    }

    /// No option is ignored in silence: one that has no meaning beside another is refused.
    fn check_pairs(&self, options: &Options) -> Result<(), Error> {
        let algorithm = self.algorithm;
        // In a game of chance there are always bounds.
        let has_range = self.bounds.is_some() && !self.has_chance;
        let refused = |case| {
            options
                .refused_in(case)
                .or(has_range.then_some(Setting::named("bounds")))
        };
        if !algorithm.prunes()
            && let Some(option) = refused(Case::Unpruned)
        {
            return Err(error!(
                "option.unpruned",
                option = option,
                algorithm = algorithm
            ));
        }
        if algorithm.descriptor().revisits == Revisits::EachPass
            && let Some(option) = refused(Case::OwnWindow)
        {
            return Err(error!("option.mtdf", option = option));
        }
        if self.fail == Fail::Hard && !algorithm.descriptor().takes_fail_hard {
            return Err(error!("option.soft", algorithm = algorithm));
        }
        if self.all_best && options.window.is_some() {
            return Err(error!("option.all-best"));
        }
        options.check_table_size()
    }

    fn check_ranges(&self) -> Result<(), Error> {
        let Window { alpha, beta } = &self.window;
        if alpha >= beta {
            return Err(error!("option.window", low = alpha, high = beta));
        }
        let Interval { low, high } = Interval::of_bounds(&self.bounds);
        if low > high || low == Number::INFINITY || high == Number::NEG_INFINITY {
            return Err(error!("option.bounds"));
        }
        if !self.has_chance && (*alpha >= high || *beta <= low) {
            return Err(error!("option.outside", low = low, high = high));
        }
        if self.depth == Some(0) {
            Err(error!("option.depth"))
        } else {
            Ok(())
        }
    }

    fn check_game<G: Game>(&self, game: &G, about: &About) -> Result<(), Error> {
        let start = game.start();
        let holds = |number: &Number| G::Score::from_number(number).is_some();
        let window = self.starting_window();
        let refusal = if self.has_chance && !self.algorithm.descriptor().handles_chance {
            error!("option.chance", algorithm = self.algorithm)
        } else if self.has_chance && !Number::fraction(1, 2).is_some_and(|half| holds(&half)) {
            error!("game.fractions")
        } else if self.all_best && game.turn(&start) == Turn::Chance {
            error!("option.chance-root")
        } else if self.order == Order::Heuristic && about.heuristic == Heuristic::Absent {
            error!("option.heuristic")
        } else if self.table && game.key(&start).is_none() {
            error!("game.key")
        } else if !holds(&window.alpha) || !holds(&window.beta) {
            error!("option.window-whole")
        } else {
            return Ok(());
        };
        Err(refusal)
    }

    /// Bounds that the game can pass would prune moves that matter, and nothing would show it.
    fn check_extremes(&self, about: &About) -> Result<(), Error> {
        let Some((low, high)) = self.bounds.as_ref().filter(|_| !self.has_chance) else {
            return Ok(());
        };
        match &about.extremes {
            None => Err(error!("game.extremes")),
            Some((least, most)) if least < low || most > high => {
                Err(error!("option.narrow", least = least, most = most))
            }
            Some(_) => Ok(()),
        }
    }
}
