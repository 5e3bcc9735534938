//! Why a branch was cut.

use petgraph::graph::NodeIndex;

use super::Narrator;
use crate::game::Player;
use crate::say;
use crate::search::{Algorithm, Ties};
use crate::trace::{Cutoff, NumberId, Origin};

impl Narrator<'_> {
    /// Whether the cutoff is shown as caused by α. In negamax, none is.
    fn is_low(&self, node: NodeIndex, by_alpha: bool) -> bool {
        by_alpha == (self.side(node) == Player::Max)
    }

    /// `4 ≤ 6`.
    pub(super) fn inequality(&self, node: NodeIndex, by_alpha: bool, value: NumberId, limit: NumberId) -> String {
        let sign = match (self.is_low(node, by_alpha), self.trace.conventions().ties) {
            (true, Ties::Prune) => '≤',
            (true, Ties::Keep) => '<',
            (false, Ties::Prune) => '≥',
            (false, Ties::Keep) => '>',
        };
        format!("{} {sign} {}", self.shown(node, value), self.shown(node, limit))
    }

    /// `α-cutoff` and `4 ≤ 6`.
    pub(crate) fn kind_and_inequality(&self, cutoff: &Cutoff) -> [String; 2] {
        let kind = say!(self, if self.is_low(cutoff.node, cutoff.by_alpha) { "cut.alpha" } else { "cut.beta" });
        [kind, self.inequality(cutoff.node, cutoff.by_alpha, cutoff.value, cutoff.limit)]
    }

    /// `α-cutoff: 4 ≤ 6`.
    pub(crate) fn reason(&self, cutoff: &Cutoff) -> String {
        let [kind, inequality] = self.kind_and_inequality(cutoff);
        say!(self, "cut.reason", kind = kind, inequality = inequality)
    }

    /// The whole story: where, by which inequality, who set the bound, and what is skipped.
    pub(crate) fn why(&self, cutoff: &Cutoff) -> String {
        let ([kind, inequality], node) = (self.kind_and_inequality(cutoff), self.node(cutoff.node));
        let value = self.voice.amount(&self.seen(cutoff.node, self.trace.number(cutoff.value)));
        let limit = match self.is_low(cutoff.node, cutoff.by_alpha) {
            _ if self.trace.conventions().algorithm == Algorithm::Negamax => "cut.least.own",
            true => "cut.most",
            false => "cut.least",
        };
        let player = self.voice.player(self.side(cutoff.node));
        let mut out = match (self.mover(cutoff.node), &self.trace.conventions().bounds) {
            (None, Some((low, high))) => vec![
                say!(self, "cut.at.chance", kind = kind, node = node, inequality = inequality),
                say!(
                    self,
                    &format!("{limit}.chance"),
                    value = value,
                    extreme = if cutoff.by_alpha { high } else { low }.pretty()
                ),
            ],
            (mover, _) => vec![
                say!(
                    self,
                    "cut.at",
                    kind = kind,
                    node = node,
                    role = self.voice.role(mover.unwrap_or_default()),
                    inequality = inequality
                ),
                say!(self, limit, node = node, Node = self.capital(cutoff.node), player = player, value = value),
            ],
        };
        out.push(self.origin(cutoff));
        if let Origin::Ancestor { leaf, clamped: true, .. } = cutoff.origin {
            out.push(say!(self, "origin.clamped", node = self.node(leaf)));
        }
        if matches!(cutoff.origin, Origin::Ancestor { node, .. } if self.side(node) != self.side(cutoff.node)) {
            out.push(say!(self, "flip", player = player, value = self.shown(cutoff.node, cutoff.limit)));
        }
        out.extend(cutoff.deep.then(|| say!(self, "origin.deep")));
        // A move that a narrow window cuts off may well be the best one.
        let reason = if matches!(cutoff.origin, Origin::Window | Origin::Probe) { ".window" } else { "" };
        let key = format!("cut.skip{reason}{}", if cutoff.skipped_count == 1 { ".one" } else { "" });
        out.push(say!(self, &key, skipped = self.skipped(cutoff)));
        self.voice.language.paragraph(&out)
    }

    fn origin(&self, cutoff: &Cutoff) -> String {
        let bound = self.shown(cutoff.node, cutoff.limit);
        match cutoff.origin {
            Origin::Window => say!(self, "origin.window", bound = bound),
            Origin::Probe => say!(self, "origin.probe", bound = bound),
            Origin::Chance(node) => say!(self, "origin.chance", bound = bound, ancestor = self.node(node)),
            Origin::Ancestor { node, via, leaf, .. } => {
                let other = self.mover(node).unwrap_or_default();
                let key = if other == self.side(node) { "origin.has" } else { "origin.holds" };
                let bound = self.voice.amount(&self.seen(node, self.trace.number(cutoff.limit)));
                let via = if via == leaf {
                    self.choice(via)
                } else {
                    say!(self, "name.aside", name = self.choice(via), aside = self.node(leaf))
                };
                say!(
                    self,
                    key,
                    other = self.voice.player(other),
                    bound = bound,
                    ancestor = self.node(node),
                    via = via
                )
            }
        }
    }
}
