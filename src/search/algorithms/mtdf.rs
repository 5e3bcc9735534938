//! MTD(f). Each pass asks alpha-beta "is the value at least β?" with a null window. The answer
//! moves one of two bounds, until they meet.

use super::alpha_beta::{self, alpha_beta};
use super::descriptor::{Descriptor, Revisits};
use super::null_window;
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::game::{Game, Score};
use crate::search::bookkeeping::{Observer, Purpose, Search};
use crate::search::rules::Rules;
use crate::search::window::Window;

/// Returns the true value of `state`. The nearer `guess` is to it, the fewer passes that takes.
fn mtdf<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    mut guess: G::Score,
) -> Result<G::Score, Error> {
    let mut lower = G::Score::NEG_INFINITY;
    let mut upper = G::Score::INFINITY;
    while lower < upper {
        let Window { alpha, beta } = if guess == lower {
            Window::new(&guess, &null_window::above(search.game, &guess))
        } else {
            Window::new(&null_window::below(search.game, &guess), &guess)
        };
        search.begin_pass()?;
        search.announce(Purpose::Probe)?;
        guess = alpha_beta(search, state, depth, alpha.clone(), beta.clone())?;
        if guess < beta {
            upper = guess.clone();
        }
        if guess > alpha {
            lower = guess.clone();
        }
        search.report_pass(&lower, &upper);
    }
    Ok(guess)
}

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    _: Window<G::Score>,
) -> Result<G::Score, Error> {
    let guess = search.last_value();
    mtdf(search, state, depth, guess)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: true,
    handles_chance: false,
    takes_fail_hard: false,
    is_from_movers_side: false,
    revisits: Revisits::EachPass,
    is_elementary: false,
    introduction: None,
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    code.add(Tag::Plain, "lo ← −∞;  hi ← +∞;  g ← guess");
    code.add(Tag::Plain, "while lo < hi:");
    code.add(Tag::Pass, "  t ← next(g) if g = lo else g");
    code.add(Tag::Pass, "  g ← search(root, prev(t), t)");
    code.add(Tag::AfterPass, "  if g < t: hi ← g  else: lo ← g");
    code.lines
        .extend((alpha_beta::DESCRIPTOR.pseudocode)(rules).lines);
    code
}
