//! What a search tells whoever is watching it.

use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::game::Game;
use crate::search::interval::Interval;
use crate::search::window::{End, Window};

choice! {
    /// Why a node is visited.
    #[non_exhaustive]
    Purpose {
        /// To find its value.
        Ordinary = "ordinary",
        /// To test it against one number, with a null window.
        Probe = "probe",
        /// To find its value after a probe showed that it is better.
        Research = "re-search",
    }
}

/// One thing that a search did. Scores are from MAX's side. `Enter` and `Exit` are balanced.
pub(crate) enum Event<'a, G: Game> {
    /// A call on the root begins.
    Pass {
        depth: Option<u32>,
    },
    /// One depth is finished, so there is an answer to fall back on.
    Answered,
    /// The next visit is to the child that `action` leads to.
    Descend {
        action: G::Move,
        from: &'a G::State,
        to: &'a G::State,
    },
    /// The next visit is a probe or a re-search.
    Announce(Purpose),
    Enter {
        window: &'a Window<G::Score>,
    },
    /// The node is an inner one, and these are its moves in the order that they will be tried.
    Expand {
        state: &'a G::State,
        moves: &'a [G::Move],
    },
    /// The table answers, from the visit with this serial number.
    Hit {
        stored_by: u64,
    },
    /// The node is an inner one, and nothing will be told of what happens below it.
    Omit,
    /// A child has been taken into account, with this result.
    Update {
        window: &'a Window<G::Score>,
        best: &'a G::Score,
        /// At a chance node, the range in which the average is now known to lie.
        proved: &'a Interval<G::Score>,
    },
    /// The cutoff test fired against this end of the window. On a last child it skips nothing.
    Cutoff {
        end: End,
        skipped: usize,
    },
    Exit {
        value: &'a G::Score,
        proved: &'a Interval<G::Score>,
    },
}

/// Follows a search. An error stops it.
pub(crate) trait Observer<G: Game> {
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error>;
}

/// The observer that compiles away.
impl<G: Game> Observer<G> for () {
    #[inline(always)]
    fn observe(&mut self, _: Event<'_, G>) -> Result<(), Error> {
        Ok(())
    }
}

impl<G: Game, O: Observer<G>> Observer<G> for &mut O {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        (**self).observe(event)
    }
}

/// Stops a search after so many visits.
pub(crate) struct Budget(pub u64);

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

impl<G: Game> Observer<G> for Budget {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        if let Event::Enter { .. } = event {
            self.0 = self
                .0
                .checked_sub(1)
                .ok_or_else(|| error!(Stopped, "stopped"))?;
        }
        Ok(())
    }
}
