//! What a check can find.

use super::calls::Log;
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
        /// A player moves twice in a row, as where the turn is not passed on.
        OnePlayer = "one-player",
        /// Every call tries one move.
        OneMove = "one-move",
        /// The searches are started from a loop, which may be the true root.
        RootNotLogged = "root-not-logged",
        /// No root makes a call.
        NoSearch = "no-search",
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
    fn level(self) -> Level {
        use Fault::*;
        match self {
            WindowNotSwapped | WindowTooNarrow | StoppedEarly | WrongValue | WorseMove
            | MoveOnlyABound => Level::Wrong,
            RootWindowNotNarrowed | WindowNotNarrowed | BoundLoosened | MissedCutoff => {
                Level::Waste
            }
            TieUnproved | WinUnproved | OnePlayer | OneMove | RootNotLogged | NoSearch
            | OutsideWindow | UnknownMove | UnlistedMove | NoValue | EndsEarly => Level::Doubt,
        }
    }

    /// Whether it is about the move that the root chose.
    pub(crate) fn is_about_the_move(self) -> bool {
        use Fault::*;
        matches!(self, WorseMove | MoveOnlyABound | TieUnproved | UnknownMove)
    }

    /// Whether it shows as its call is entered, and not as it ends.
    pub(crate) fn is_at_entry(self) -> bool {
        matches!(
            self,
            Self::WindowNotSwapped | Self::WindowTooNarrow | Self::OnePlayer | Self::RootNotLogged
        ) || self.level() == Level::Waste
    }
}

choice! {
    /// An unusual program or game that would give the same log as a fault does.
    Excuse {
        /// The players do not take turns.
        Turns = "turns",
        /// There are chance nodes.
        Chance = "chance",
        /// Values are discounted.
        Discount = "discount",
        /// Some moves are scored without a call.
        NoCall = "no-call",
        /// The one bound is not what its name says.
        Bound = "bound",
        /// Another part of each result is the value.
        Place = "place",
        /// The root calls its moves by other names than the log does.
        Name = "name",
        /// The caller does arithmetic on what a call returns.
        Arithmetic = "arithmetic",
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
    /// What makes it a doubt, though the fault is one that is wrong.
    pub excuse: Option<Excuse>,
}

impl Finding {
    pub fn level(&self) -> Level {
        match self.excuse {
            Some(_) => Level::Doubt,
            None => self.fault.level(),
        }
    }

    pub(super) fn new(fault: Fault, call: u32) -> Self {
        Self {
            fault,
            call,
            end: End::Alpha,
            found: Number::ZERO,
            expected: Number::ZERO,
            other: None,
            cost: 0,
            excuse: None,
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

impl Log {
    pub fn line_of(&self, finding: &Finding) -> u32 {
        let call = self.call(finding.call);
        if finding.fault.is_at_entry() {
            call.line
        } else {
            call.exit_line
        }
    }
}
