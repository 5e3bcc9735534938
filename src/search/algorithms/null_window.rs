//! The other end of a null window: one that has no possible value inside it.
//!
//! An infinity may have no next score. The window then stays open on that side, since one whose
//! ends are equal would cut off before anything is known.

use crate::game::{Game, Score};

#[inline]
pub(super) fn above<G: Game>(game: &G, score: &G::Score) -> G::Score {
    let next = game.above(score);
    if next > *score {
        next
    } else {
        G::Score::INFINITY
    }
}

#[inline]
pub(super) fn below<G: Game>(game: &G, score: &G::Score) -> G::Score {
    let next = game.below(score);
    if next < *score {
        next
    } else {
        G::Score::NEG_INFINITY
    }
}
