//! The checks on the window that a call is given.

use super::calls::Log;
use super::finding::{Fault, Finding};
use crate::base::number::Number;
use crate::search::{End, Window};

/// A call's windows, as its children return.
#[derive(Clone)]
pub(super) struct Windows {
    /// What the program's call began with.
    pub received: Window<Number>,
    /// The same, narrowed by its best value so far.
    pub own: Window<Number>,
    /// The narrowest that the results so far make safe.
    pub allowed: Window<Number>,
}

/// The ends that `call` was given, and those of `otherwise` for the rest.
pub(super) fn given_or(log: &Log, call: u32, otherwise: &Window<Number>) -> Window<Number> {
    let Window { alpha, beta } = &log.call(call).window;
    Window::new(
        alpha.as_ref().unwrap_or(&otherwise.alpha),
        beta.as_ref().unwrap_or(&otherwise.beta),
    )
}

pub(super) fn narrower(one: Window<Number>, other: Window<Number>) -> Window<Number> {
    Window {
        alpha: one.alpha.max(other.alpha),
        beta: one.beta.min(other.beta),
    }
}

/// A root with no window of its own has the first that is handed down.
pub(super) fn of_root(log: &Log) -> Window<Number> {
    let first_leaf = (0..).find(|call| log.is_leaf(*call)).unwrap_or(0);
    let first_line = (0..=first_leaf).rev();
    let taken = first_line.fold(Window::FULL, |window, call| given_or(log, call, &window));
    if taken.alpha < taken.beta {
        taken
    } else {
        given_or(log, 0, &Window::FULL)
    }
}

/// Whether the program hands each call just the one bound that can cut there.
pub(super) fn passes_one_bound(log: &Log) -> bool {
    log.calls
        .iter()
        .any(|call| call.window.alpha.is_some() != call.window.beta.is_some())
}

/// A bound beyond every leaf, such as −1000, is as good as an infinite one.
fn plain(log: &Log, window: &Window<Number>) -> Window<Number> {
    let Window {
        mut alpha,
        mut beta,
    } = window.clone();
    if log
        .leaves
        .extremes
        .as_ref()
        .is_none_or(|leaves| alpha < leaves.low)
    {
        alpha = Number::NEG_INFINITY;
    }
    if log
        .leaves
        .extremes
        .as_ref()
        .is_none_or(|leaves| beta > leaves.high)
    {
        beta = Number::INFINITY;
    }
    Window { alpha, beta }
}

/// The first end at which `one` is narrower than `other`.
fn narrower_end(log: &Log, one: &Window<Number>, other: &Window<Number>) -> Option<End> {
    let one = plain(log, one);
    let other = plain(log, other);
    if one.alpha > other.alpha {
        Some(End::Alpha)
    } else {
        (one.beta < other.beta).then_some(End::Beta)
    }
}

/// `child` is given a bound that the results so far do not support.
pub(super) fn too_narrow(log: &Log, child: u32, parent: &Windows) -> Option<Finding> {
    let given = given_or(log, child, &parent.allowed);
    let end = narrower_end(log, &given, &parent.allowed)?;
    let own = &parent.own;
    let is_swapped =
        given == Window::new(&own.beta, &own.alpha) || (log.is_negamax && given == -own.clone());
    let fault = if is_swapped {
        Fault::WindowNotSwapped
    } else {
        Fault::WindowTooNarrow
    };
    Some(Finding {
        end,
        ..Finding::of(fault, child, given.end(end), parent.allowed.end(end))
    })
}

/// `child` is not given a bound that its parent has.
pub(super) fn too_wide(log: &Log, child: u32, parent: &Windows, is_root: bool) -> Option<Finding> {
    let given = given_or(log, child, &parent.own);
    let end = narrower_end(log, &parent.own, &given)?;
    let fault = if narrower_end(log, &parent.received, &given) == Some(end) {
        Fault::BoundLoosened
    } else if is_root {
        Fault::RootWindowNotNarrowed
    } else {
        Fault::WindowNotNarrowed
    };
    Some(Finding {
        end,
        ..Finding::of(fault, child, given.end(end), parent.own.end(end))
    })
}

/// Whether `child` is tried with a null window, and searched again wherever that is not enough.
pub(super) fn is_safe_probe(log: &Log, parent: u32, child: u32, allowed: &Window<Number>) -> bool {
    let player = log.call(parent).player;
    let given = player.signed(given_or(log, child, allowed));
    let allowed = player.signed(allowed.clone());
    let is_null = given.alpha < given.beta && given.beta.minus(&given.alpha) <= Number::ONE;
    let value = log.call(child).value.clone().map(|it| player.signed(it));
    let is_enough = value.is_none_or(|it| it <= allowed.alpha || it >= allowed.beta);
    is_null && given.alpha == allowed.alpha && (is_enough || is_searched_again(log, parent, child))
}

pub(super) fn is_searched_again(log: &Log, parent: u32, child: u32) -> bool {
    let next = log.call(child).end;
    next < log.call(parent).end && log.call(next).name == log.call(child).name
}
