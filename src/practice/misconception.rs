//! The known ways to get alpha-beta wrong.

use crate::base::choice::choice;

choice! {
    /// A way to get alpha-beta wrong. Of several that are as likely, the earliest here is the
    /// diagnosis.
    #[non_exhaustive]
    Misconception {
        /// Cuts on a tie where the rule says not to, or the other way round.
        OtherTieRule = "other-tie-rule",
        /// A node knows its parent's best value, and no bound from further up.
        MissedDeepCutoff = "missed-deep-cutoff",
        /// Plain minimax.
        NoPruning = "no-pruning",
        /// Starts from the other end.
        WrongOrder = "wrong-order",
        /// MAX minimizes and MIN maximizes.
        PlayersSwapped = "players-swapped",
        /// Cuts with values that the search has yet to read.
        Hindsight = "hindsight",
        /// A parent takes over its child's α and β.
        BoundsPassedUp = "bounds-passed-up",
        /// α serves as the upper bound and β as the lower.
        BoundsSwapped = "bounds-swapped",
        /// Gives an exact value where the search has only a bound.
        BoundAsExact = "bound-as-exact",
        /// Fail-hard for fail-soft, or the other way round.
        OtherFailRule = "other-fail-rule",
        /// Only one of the players ever cuts.
        OneSided = "one-sided",
        /// Lists the nodes at which cutoffs happen, in place of the moves that they skip.
        CuttingNodeListed = "cutting-node-listed",
    }
}
