//! The rules of a game, as a search needs them.

use std::hash::Hash;

use super::about::About;
use super::piece::Piece;
use super::player::Turn;
use super::score::Score;
use crate::base::number::Number;

/// A two-player, zero-sum game. Scores are always from MAX's side, and players need not alternate.
///
/// The methods without a body are the rules. The others have defaults; each unlocks an option or a
/// picture:
///
/// | For | Also write |
/// |---|---|
/// | A title, the rules and players' names | `about` |
/// | Boards in the figures | [`About::grid`], and `piece` |
/// | The heuristic order | [`About::heuristic`], and `order` |
/// | A transposition table | `key` |
/// | Known bounds on the scores | [`About::extremes`] |
/// | An outcome at a depth limit | `is_decisive` |
/// | Chance nodes | [`Number`] as the `Score`, [`About::chance_bounds`], and `probability` |
/// | Null windows between fractions | `above` and `below` |
///
/// A game must end within 512 plies, or have a depth limit.
pub trait Game {
    /// A position, including whose turn it is.
    type State: Clone;
    /// A move. The moves of one position are all different.
    type Move: Copy + Eq + Hash;
    /// `i32`, or [`Number`] for fractions and chance.
    type Score: Score;

    /// The position that the search starts from.
    fn start(&self) -> Self::State;

    /// Who decides in `state`.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Appends the legal moves to `moves`. A position that is not terminal has at least one.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// The position after `action`.
    fn result(&self, state: &Self::State, action: Self::Move) -> Self::State;

    /// The utility of a finished game, or an estimate where a depth limit stops the search.
    fn score(&self, state: &Self::State) -> Self::Score;

    /// A short name for `action`, such as `b2`.
    fn move_name(&self, action: Self::Move) -> String;

    /// The game's texts, board and defaults.
    fn about(&self) -> About {
        About::default()
    }

    /// What stands on a cell of [`About::grid`]. Rows count from the top.
    fn piece(&self, _state: &Self::State, _row: usize, _column: usize) -> Piece {
        Piece::Empty
    }

    /// Sorts `moves` so that the promising ones come first, for [`About::heuristic`].
    fn order(&self, _state: &Self::State, _moves: &mut [Self::Move]) {}

    /// A number that identifies `state`, side to move included, for the transposition table.
    fn key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// Whether `score` can only come from a won or lost game, never from an estimate.
    fn is_decisive(&self, _score: &Self::Score) -> bool {
        false
    }

    /// The probability of `action` at a chance node. It is positive, and a node's probabilities sum
    /// to 1.
    fn probability(&self, _state: &Self::State, _action: Self::Move) -> Number {
        Number::ONE
    }

    /// The next score above `score` that a leaf could have. The two make a null window.
    fn above(&self, score: &Self::Score) -> Self::Score {
        score.next_integer()
    }

    /// The next score below `score` that a leaf could have.
    fn below(&self, score: &Self::Score) -> Self::Score {
        -(-score.clone()).next_integer()
    }

    /// The minimax value of `state`, if the game knows it without searching.
    fn known_value(&self, _state: &Self::State) -> Option<Self::Score> {
        None
    }
}
