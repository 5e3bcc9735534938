//! Why a branch was cut.

use petgraph::graph::NodeIndex;

use super::phrase::{Phrase, phrase};
use super::script::Script;
use crate::base::notation::Notation;
use crate::base::number::Number;
use crate::game::Player;
use crate::log::Stop;
use crate::search::Ties;
use crate::trace::{Cutoff, NumberId, Origin};

/// The comparison that fires a cutoff test, as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reason {
    /// Whether it is shown as caused by α. From the mover's side, none is.
    is_low: bool,
    value: Number,
    sign: char,
    limit: Number,
    notation: Notation,
    /// The key of what to call it, if another program has stopped where no test fires.
    untested: Option<&'static str>,
}

impl Reason {
    pub fn of(script: &Script<'_>, cutoff: &Cutoff) -> Self {
        let Cutoff {
            node,
            by_alpha,
            value,
            limit,
            ..
        } = *cutoff;
        let stop = script.trace.log().map(|log| &log.verdict(node).stop);
        Self {
            untested: match stop {
                Some(Stop::Win) => Some("log.reason.win"),
                Some(Stop::Uncalled) => Some("log.reason.uncalled"),
                Some(Stop::Early) => Some("log.reason.early"),
                _ => None,
            },
            ..Self::new(script, node, by_alpha, value, limit)
        }
    }

    pub(super) fn new(
        script: &Script<'_>,
        node: NodeIndex,
        by_alpha: bool,
        value: NumberId,
        limit: NumberId,
    ) -> Self {
        let is_low = by_alpha == (script.side(node) == Player::Max);
        // Another program may cut on a tie at one node and not at another.
        let is_tie = value == limit && script.trace.may_have_faults();
        let ties = if is_tie {
            Ties::Prune
        } else {
            script.trace.conventions().ties
        };
        let [at_least, at_most] = ties.signs();
        Self {
            is_low,
            value: script.seen(node, value),
            sign: if is_low { at_most } else { at_least },
            limit: script.seen(node, limit),
            notation: script.trace.notation(),
            untested: None,
        }
    }

    /// `α-cutoff`.
    pub fn kind(&self) -> Phrase {
        let tested = if self.is_low { "cut.alpha" } else { "cut.beta" };
        phrase!(self.untested.unwrap_or(tested))
    }

    /// `4 ≤ 6`.
    pub fn inequality(&self) -> Phrase {
        if self.untested.is_some() {
            return self.value.clone().into();
        }
        format!(
            "{} {} {}",
            self.value.pretty_in(self.notation),
            self.sign,
            self.limit.pretty_in(self.notation)
        )
        .into()
    }

    /// `α-cutoff: 4 ≤ 6`.
    pub fn in_full(&self) -> Phrase {
        phrase!(
            "cut.reason",
            kind = self.kind(),
            inequality = self.inequality()
        )
    }

    /// The same for a figure, on one line or on two.
    pub fn lines(&self, is_split: bool) -> Vec<Phrase> {
        if is_split {
            vec![self.kind(), self.inequality()]
        } else {
            vec![self.in_full()]
        }
    }
}

/// The whole story: where, by which inequality, who set the bound, and what is skipped.
pub(super) fn justified(script: &Script<'_>, cutoff: &Cutoff) -> Phrase {
    let reason = Reason::of(script, cutoff);
    let mut out = match script.trace.mover(cutoff.node) {
        Some(player) => at_player(script, cutoff, &reason, player),
        None => at_chance(script, cutoff, &reason),
    };
    out.push(origin(script, cutoff));
    if let Origin::Ancestor {
        node,
        leaf,
        clamped,
        ..
    } = cutoff.origin
    {
        if clamped && script.names.is_drawn(leaf) {
            out.push(phrase!("origin.clamped", node = script.names.node(leaf)));
        }
        let side = script.side(cutoff.node);
        if script.side(node) != side {
            out.push(phrase!(
                "flip",
                player = script.terms.player(side),
                value = reason.limit
            ));
        }
    }
    if cutoff.deep {
        out.push(phrase!("origin.deep"));
    }
    // A move that a narrow window cuts off may well be the best one.
    let is_by_window = matches!(cutoff.origin, Origin::Window | Origin::Probe);
    let key = match (is_by_window, cutoff.skipped_count) {
        (true, 1) => "cut.skip.window.one",
        (true, _) => "cut.skip.window",
        (false, 1) => "cut.skip.one",
        (false, _) => "cut.skip",
    };
    let skipped = script.names.skipped(cutoff, |leaf| script.written(leaf));
    out.push(phrase!(key, skipped = skipped));
    Phrase::paragraph(out)
}

fn at_player(script: &Script<'_>, cutoff: &Cutoff, reason: &Reason, player: Player) -> Vec<Phrase> {
    let Script {
        names,
        terms,
        trace,
        ..
    } = script;
    let node = cutoff.node;
    let place = phrase!(
        "cut.at",
        kind = reason.kind(),
        node = names.node(node),
        role = terms.role(player),
        inequality = reason.inequality(),
    );
    let key = if trace
        .conventions()
        .algorithm
        .descriptor()
        .is_from_movers_side
    {
        "cut.least.own"
    } else if reason.is_low {
        "cut.most"
    } else {
        "cut.least"
    };
    let worth = phrase!(
        key,
        node = names.node(node),
        Node = names.capital(node),
        player = terms.player(player),
        value = terms.amount(reason.value.clone()),
    );
    vec![place, worth]
}

fn at_chance(script: &Script<'_>, cutoff: &Cutoff, reason: &Reason) -> Vec<Phrase> {
    let node = script.names.node(cutoff.node);
    let place = phrase!(
        "cut.at.chance",
        kind = reason.kind(),
        node = node,
        inequality = reason.inequality()
    );
    let Some((low, high)) = script.trace.conventions().bounds.clone() else {
        return vec![place];
    };
    let value = script.terms.amount(reason.value.clone());
    let worth = if cutoff.by_alpha {
        phrase!("cut.most.chance", value = value, extreme = high)
    } else {
        phrase!("cut.least.chance", value = value, extreme = low)
    };
    vec![place, worth]
}

fn origin(script: &Script<'_>, cutoff: &Cutoff) -> Phrase {
    let Script {
        names,
        terms,
        trace,
        ..
    } = script;
    let bound = script.seen(cutoff.node, cutoff.limit);
    match cutoff.origin {
        Origin::Window => phrase!("origin.window", bound = bound),
        Origin::Bounds => {
            let player = trace.mover(cutoff.node).unwrap_or_default();
            let bound = terms.amount(bound);
            phrase!(
                "origin.bounds",
                player = terms.player(player),
                bound = bound
            )
        }
        Origin::Probe => phrase!("origin.probe", bound = bound),
        Origin::Chance(node) => {
            phrase!("origin.chance", bound = bound, ancestor = names.node(node))
        }
        Origin::Ancestor {
            node, via, leaf, ..
        } => {
            let other = trace.mover(node).unwrap_or_default();
            let way = if via == leaf || !names.is_drawn(leaf) {
                names.choice(via)
            } else {
                names.choice(via).with_aside(names.node(leaf))
            };
            phrase!(
                if other == script.side(node) {
                    "origin.has"
                } else {
                    "origin.holds"
                },
                other = terms.player(other),
                bound = terms.amount(script.seen(node, cutoff.limit)),
                ancestor = names.node(node),
                via = way,
            )
        }
    }
}
