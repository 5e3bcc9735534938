//! What an algorithm says of itself. The rest of the program asks this, and never for its name.

use super::pseudocode::Listing;
use crate::search::rules::Rules;

pub(crate) struct Descriptor {
    /// Whether it keeps an α–β window and skips moves.
    pub prunes: bool,
    pub handles_chance: bool,
    pub takes_fail_hard: bool,
    /// Whether a node's numbers are from the side of the player to move there, and not from MAX's.
    pub is_from_movers_side: bool,
    pub revisits: Revisits,
    /// Whether students do it by hand, so that it can be marked, and rerun on the page.
    pub is_elementary: bool,
    /// The message that explains it at the first step.
    pub introduction: Option<&'static str>,
    pub pseudocode: fn(&Rules) -> Listing,
}

/// When an algorithm comes to a node again, at one depth limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revisits {
    Never,
    /// When a probe has shown that the move is better.
    AfterProbe,
    /// In each of several passes. It then chooses the root's window itself.
    EachPass,
}
