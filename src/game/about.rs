//! What a game or a tree file says of itself.

use super::assignment::Assignment;
use super::grid::Grid;
use super::player::Player;
use super::tally::Tally;
use super::variant::Variant;
use crate::base::choice::choice;
use crate::base::message::Text;
use crate::base::number::Number;

choice! {
    /// The label of a node that has no name.
    #[non_exhaustive]
    Ids {
        /// None.
        None = "none",
        /// A, B, C, … level by level.
        Letters = "letters",
        /// Its path, such as 2.1.
        Paths = "paths",
    }
}

/// Whether a game implements [`Game::order`](super::game::Game::order).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// It does not.
    #[default]
    Absent,
    /// It does, and `--order heuristic` uses it.
    Offered,
    /// It does, and that is the default order.
    Preferred,
}

/// What a game says of itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct About {
    /// The heading of figures and pages.
    pub title: Text,
    /// The rules, or the question. It stands under the bare tree, so it gives nothing away.
    pub intro: Text,
    /// A paragraph or two about the search, shown beside its result.
    pub story: Text,
    /// Credit for the tree or game.
    pub source: Text,
    /// MAX's name.
    pub max: Text,
    /// MIN's name.
    pub min: Text,
    /// What scores are counted in.
    pub unit: Text,
    /// The board, if positions are to be drawn.
    pub grid: Option<Grid>,
    /// The default depth limit, in plies.
    pub depth: Option<u32>,
    /// The introduction, less what it says of scores and estimates.
    pub(crate) unscored_intro: Option<Text>,
    /// Whether moves can be ordered.
    pub heuristic: Heuristic,
    /// In a game with chance nodes, the lowest and the highest score. Any other game leaves this
    /// unset.
    pub chance_bounds: Option<(Number, Number)>,
    /// In a game without chance, a lowest and a highest score that no position passes. It lets a
    /// search be given bounds.
    pub extremes: Option<(Number, Number)>,
    /// Whether scores are mere points, so that a positive one need not be a win.
    pub counts_points: bool,
    /// Whether positions are slow to make, so that a page must not search again for its counts.
    pub is_slow: bool,
    /// The position that the search starts from, as it was given.
    pub(crate) opening: Option<String>,
    /// Whether a win scores more the sooner it comes.
    pub(crate) prefers_quick_wins: bool,
    /// Where a typed tree's bounds were found.
    pub(crate) found_bounds: Option<FoundIn>,
    /// Who is to move at the start, even if the game is over there.
    pub(crate) root: Player,
    /// The player of a typed tree whose nodes expectimax has made chance nodes.
    pub(crate) random_player: Option<Player>,
    /// How a built-in game differs from its usual form.
    pub(crate) variant: Variant,
    /// How a built-in game's estimate adds up.
    pub(crate) tally: Option<Tally>,
    /// A tree file's `@ids` and `@swap-names`.
    pub(crate) ids: Ids,
    pub(crate) swap_names: bool,
    pub(crate) assignment: Assignment,
}

/// The numbers of a typed tree whose least and greatest are its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoundIn {
    Leaves,
    LeavesAndEstimates,
}

impl About {
    /// Where `bounds` were found, unless someone gave them.
    pub(crate) fn source_of(&self, bounds: &Option<(Number, Number)>) -> Option<FoundIn> {
        self.found_bounds.filter(|_| self.chance_bounds == *bounds)
    }
}
