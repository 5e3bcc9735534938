//! What a check can find.

use crate::base::choice::choice;
use crate::base::number::Number;
use crate::search::End;

choice! {
    /// How much a finding matters, the gravest first.
    #[derive(PartialOrd, Ord)]
    Level {
        /// The answer may be wrong.
        Wrong = "wrong",
        /// The answer is safe, but less is pruned than could be.
        Waste = "waste",
        /// The log cannot tell.
        Doubt = "doubt",
    }
}

choice! {
    /// What a finding is about.
    Fault {
        /// A call gets its parent's window with α and β the wrong way round.
        WindowNotSwapped = "window-not-swapped",
        /// A call gets a bound that no result supports.
        WindowTooNarrow = "window-too-narrow",
        /// A call leaves moves untried with no cutoff.
        StoppedEarly = "stopped-early",
        /// A call does not return the best of its children's values.
        WrongValue = "wrong-value",
        /// The root chooses a move that returned a worse value than another.
        WorseMove = "worse-move",
        /// The root chooses a move whose bound only looks like a tie.
        MoveOnlyABound = "move-only-a-bound",
        /// The root does not pass on its best value so far.
        RootWindowNotNarrowed = "root-window-not-narrowed",
        /// Another call does not.
        WindowNotNarrowed = "window-not-narrowed",
        /// A call passes on a looser bound than it was given.
        BoundLoosened = "bound-loosened",
        /// A call goes on after its cutoff test has fired.
        MissedCutoff = "missed-cutoff",
        /// The root chooses a tied move whose value may be only a bound.
        TieUnproved = "tie-unproved",
        /// A call stops at a value that may be a win, and no other leaf shows if it is.
        WinUnproved = "win-unproved",
        /// The turn never passes.
        OnePlayer = "one-player",
        /// The root's value lies outside the window that it began with.
        OutsideWindow = "outside-window",
        /// The root chooses a move that the log does not have.
        UnknownMove = "unknown-move",
        /// A call enters a move that is not in its list.
        UnlistedMove = "unlisted-move",
        /// A call gives no value.
        NoValue = "no-value",
        /// The log ends in the middle of the search.
        EndsEarly = "ends-early",
    }
}

impl Fault {
    pub(crate) fn level(self) -> Level {
        use Fault::*;
        match self {
            WindowNotSwapped | WindowTooNarrow | StoppedEarly | WrongValue | WorseMove
            | MoveOnlyABound => Level::Wrong,
            RootWindowNotNarrowed | WindowNotNarrowed | BoundLoosened | MissedCutoff => {
                Level::Waste
            }
            TieUnproved | WinUnproved | OnePlayer | OutsideWindow | UnknownMove | UnlistedMove
            | NoValue | EndsEarly => Level::Doubt,
        }
    }

    /// Whether it is about the log itself, and not about the search.
    pub(crate) fn is_about_the_log(self) -> bool {
        use Fault::*;
        matches!(
            self,
            OnePlayer | UnknownMove | UnlistedMove | NoValue | EndsEarly
        )
    }

    /// Whether it is about the move that the root chose.
    pub(crate) fn is_about_the_move(self) -> bool {
        use Fault::*;
        matches!(self, WorseMove | MoveOnlyABound | TieUnproved | UnknownMove)
    }

    /// Whether it shows as its call is entered, and not as it ends.
    pub(crate) fn is_at_entry(self) -> bool {
        matches!(self, Self::WindowNotSwapped | Self::WindowTooNarrow)
            || self.level() == Level::Waste
    }
}

/// One fault at one call. Numbers are from MAX's side.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub fault: Fault,
    pub call: u32,
    /// The end of the window that it is about, if any.
    pub end: End,
    /// The number that the program had, and the one that it is held against.
    pub found: Number,
    pub expected: Number,
    /// The call whose result is `expected`.
    pub other: Option<u32>,
    /// How many calls a right search would have saved here.
    pub cost: u64,
}

impl Finding {
    pub(super) fn new(fault: Fault, call: u32) -> Self {
        Self {
            fault,
            call,
            end: End::Alpha,
            found: Number::ZERO,
            expected: Number::ZERO,
            other: None,
            cost: 0,
        }
    }

    pub(super) fn of(fault: Fault, call: u32, found: &Number, expected: &Number) -> Self {
        Self {
            found: found.clone(),
            expected: expected.clone(),
            ..Self::new(fault, call)
        }
    }
}
