//! The sentences of each step.

use petgraph::graph::NodeIndex;

use super::Narrator;
use crate::game::{Player, Turn};
use crate::say;
use crate::search::{Algorithm, Bound, Purpose, Ties};
use crate::trace::{Action, Ending, Step, Visit};

impl Narrator<'_> {
    /// What a lecturer would say at step `number`, which counts from 1.
    pub(crate) fn sentence(&self, number: u32) -> String {
        let step = self.trace.step(number);
        let (parent, mut out) = (self.trace.parent(step.node), Vec::new());
        if parent.is_none() && number == step.visit.first_step {
            self.begin_pass(step, &mut out);
        }
        match (step.action, self.trace.cutoff_of(step.visit)) {
            (Action::Enter, _) => self.enter(step, &mut out),
            (Action::Cutoff, Some(cutoff)) => out.push(self.why(cutoff)),
            _ => match parent {
                Some(parent) => {
                    self.value(step, &mut out);
                    self.effect(step, parent, &mut out);
                }
                None => self.end_pass(step, &mut out),
            },
        }
        self.voice.language.paragraph(&out)
    }

    fn begin_pass(&self, step: Step<'_>, out: &mut Vec<String>) {
        let (rules, index) = (self.trace.conventions(), self.trace.pass_at(step.number));
        let pass = self.trace.passes()[index];
        if let Some(depth) = pass.depth.filter(|_| rules.deepen && pass.epoch == step.number) {
            out.push(say!(self, "pass.depth", depth = depth));
            out.extend((index > 0).then(|| say!(self, "pass.guided")));
        }
        if rules.algorithm == Algorithm::Mtdf {
            out.push(say!(
                self,
                "pass.probe",
                pass = index + 1,
                threshold = self.shown(step.node, step.visit.window.beta)
            ));
        }
    }

    fn enter(&self, step: Step<'_>, out: &mut Vec<String>) {
        let key = if step.node == self.trace.root() { "go.root" } else { "go.down" };
        out.push(match self.mover(step.node) {
            Some(player) => say!(self, key, node = self.node(step.node), role = self.voice.role(player)),
            None => say!(self, "go.chance", node = self.node(step.node)),
        });
        let algorithm = self.trace.conventions().algorithm;
        out.extend(algorithm.prunes().then(|| self.window(step)));
        match algorithm {
            Algorithm::Negamax if step.number == 1 => out.push(say!(self, "window.meaning.negamax")),
            Algorithm::AlphaBeta if step.number == 1 => {
                out.push(say!(
                    self,
                    "window.meaning",
                    max = self.voice.player(Player::Max),
                    min = self.voice.player(Player::Min)
                ));
            }
            _ => {}
        }
    }

    /// Where the visit's window comes from.
    fn window(&self, Step { node, visit, .. }: Step<'_>) -> String {
        let is_shut = visit.window.alpha == visit.window.beta;
        let key = match (self.trace.parent(node), visit.purpose) {
            (None, _) => "window.root",
            (Some(parent), Purpose::Probe) if self.mover(parent) == Some(Player::Max) => "window.probe.max",
            (_, Purpose::Probe) => "window.probe.min",
            (_, Purpose::Research) => "window.research",
            (Some(parent), _) if self.mover(parent).is_none() && is_shut => "window.shut",
            (Some(parent), _) if self.mover(parent).is_none() => "window.scaled",
            (Some(parent), _) if parent == self.trace.root() && self.trace.conventions().all_best => "window.fresh",
            (Some(parent), _) if self.side(parent) != self.side(node) => "window.flip",
            _ => "window.inherit",
        };
        let window = self.seen_window(node, visit.window);
        say!(self, key, alpha = window.alpha.pretty(), beta = window.beta.pretty())
    }

    /// What the visit found.
    fn value(&self, step: Step<'_>, out: &mut Vec<String>) {
        let Step { node, visit, number, .. } = step;
        let (name, value) = (self.node(node), self.shown(node, visit.value));
        let bound = self.seen_bound(node, self.trace.bound(visit));
        if visit.ending == Ending::Unrecorded {
            self.enter(step, out);
            out.push(say!(self, "go.unrecorded"));
        } else if !visit.is_expanded() && visit.purpose != Purpose::Ordinary && node != self.trace.root() {
            out.push(self.window(step));
        }
        match visit.ending {
            Ending::Leaf | Ending::Estimate => {
                let key = if self.trace.is_typed() {
                    "leaf.read"
                } else if visit.ending == Ending::Leaf {
                    "leaf.over"
                } else {
                    "leaf.estimate"
                };
                out.push(say!(self, key, node = name, value = self.trace.number(visit.value).pretty()));
            }
            Ending::Hit => {
                let source = self.trace.step(visit.link).node;
                let key = if source == node { "hit.again" } else { "hit" };
                out.push(say!(
                    self,
                    key,
                    node = name,
                    Node = self.capital(node),
                    source = self.node(source),
                    step = visit.link
                ));
                self.entry(node, visit, out);
            }
            _ => {
                let best = self.trace.standing(node, visit, number).best;
                if let Some(best) = best.filter(|best| *best != visit.value && self.mover(node).is_some()) {
                    out.push(say!(self, "return.clamped", best = self.shown(node, best)));
                }
                let rules = self.trace.conventions();
                let limited =
                    if bound == Bound::Exact && (rules.depth.is_some() || rules.deepen) { ".limited" } else { "" };
                out.push(say!(
                    self,
                    &format!("return.{bound}{limited}"),
                    node = name,
                    Node = self.capital(node),
                    value = value
                ));
            }
        }
    }

    /// What the table held. Fail-hard may have returned another number.
    fn entry(&self, node: NodeIndex, visit: &Visit, out: &mut Vec<String>) {
        let (bound, stored) = match self.trace.bound(visit) {
            _ if visit.proved.low == visit.proved.high => (Bound::Exact, visit.proved.low),
            Bound::Upper => (Bound::Upper, visit.proved.high),
            _ => (Bound::Lower, visit.proved.low),
        };
        out.push(say!(self, &format!("hit.{}", self.seen_bound(node, bound)), value = self.shown(node, stored)));
        if stored != visit.value {
            out.push(say!(self, "hit.clamped", value = self.shown(node, visit.value)));
        }
    }

    /// What the value changes in the parent.
    fn effect(&self, Step { node, visit, number, .. }: Step<'_>, parent: NodeIndex, out: &mut Vec<String>) {
        let (trace, next) = (self.trace, self.trace.step(number + 1));
        let (Some(above), Some(best), false) =
            (trace.graph()[parent].visit_at(number), visit.after.best, next.node == node)
        else {
            return out.push(say!(self, "probe.better"));
        };
        let (name, shown) = (self.node(parent), self.shown(parent, best));
        let Some(player) = self.mover(parent) else {
            let odds = trace.odds(node).map_or("", |odds| &odds.1);
            out.push(say!(self, "best.sum", odds = odds, parent = name, best = shown));
            if trace.conventions().algorithm.prunes()
                && next.action != Action::Return
                && next.action != Action::Result
                && let Some(proved) = trace.average_after(number)
            {
                out.push(say!(self, "best.range", low = proved.low.pretty(), high = proved.high.pretty()));
            }
            return;
        };
        let who = self.voice.player(player);
        // A leaf's sentence has already given it from MAX's side.
        if self.side(parent) != self.side(node)
            && (self.side(parent) == Player::Min || !matches!(visit.ending, Ending::Leaf | Ending::Estimate))
        {
            out.push(say!(self, "flip", player = who, value = self.shown(parent, visit.value)));
        }
        let before = trace.standing(parent, above, visit.first_step - 1);
        out.push(match before.best {
            None => say!(self, "best.first", player = who, parent = name),
            Some(old) if old == best => say!(self, "best.kept", player = who, parent = name, best = shown),
            Some(old) => say!(
                self,
                "best.changed",
                player = who,
                parent = name,
                before = self.shown(parent, old),
                best = shown
            ),
        });
        let rules = trace.conventions();
        if !rules.algorithm.prunes() || (rules.all_best && parent == trace.root()) {
            return;
        }
        let (old, new) = (self.seen_window(parent, before.window), self.seen_window(parent, visit.after.window));
        let raises = player == Player::Max || self.side(parent) == Player::Min;
        let (own, spent) =
            (if raises { &new.alpha } else { &new.beta }, above.ending == Ending::Spent && next.node == parent);
        if old != new {
            out.push(say!(self, if raises { "alpha.rises" } else { "beta.falls" }, value = own.pretty()));
        } else if before.best != Some(best) && !spent && next.action != Action::Cutoff {
            out.push(say!(self, if raises { "alpha.stays" } else { "beta.stays" }, value = own.pretty()));
        }
        if spent {
            let limit = if player == Player::Max { above.window.beta } else { above.window.alpha };
            out.push(say!(
                self,
                "test.spent",
                inequality = self.inequality(parent, player == Player::Min, best, limit)
            ));
        } else if rules.ties == Ties::Keep && old != new && new.alpha == new.beta && next.node != parent {
            out.push(say!(self, "test.tie"));
        }
        out.extend((self.first_return == Some(number)).then(|| say!(self, "return.alone")));
    }

    fn end_pass(&self, step: Step<'_>, out: &mut Vec<String>) {
        let (rules, last) = (self.trace.conventions(), step.action == Action::Result);
        let plain =
            self.trace.passes().len() == 1 && step.visit.is_expanded() && self.side(step.node) == Player::Max;
        if !plain || self.trace.bound(step.visit) != Bound::Exact {
            self.value(step, out);
        }
        if rules.algorithm == Algorithm::Mtdf {
            let known = self.trace.interval(self.trace.passes()[self.trace.pass_at(step.number)].known);
            let yes = self.trace.number(step.visit.value) >= self.trace.number(step.visit.window.beta);
            out.push(say!(
                self,
                if yes { "pass.yes" } else { "pass.no" },
                low = known.low.pretty(),
                high = known.high.pretty()
            ));
        }
        if !last {
            return;
        }
        let solution = self.trace.solution();
        if self.side(step.node) == Player::Min {
            out.push(say!(self, "flip", player = self.voice.player(Player::Max), value = solution.value.pretty()));
        }
        out.push(say!(self, &format!("result.{}", solution.bound), value = self.voice.amount(&solution.value)));
        let player = self.trace.turn(step.node).and_then(Turn::player).unwrap_or_default();
        let mut moves = self.best_moves();
        if let Some(first) = moves.next() {
            let key = if solution.bound == Bound::Exact { "result.move" } else { "result.reach" };
            out.push(self.say(key, &[("player", &self.voice.player(player)), ("move", &self.choice(first))]));
            out.extend(
                (solution.best_moves.len() > 1).then(|| say!(self, "result.ties", moves = self.choices(moves))),
            );
        }
        out.extend(solution.estimated_at().map(|depth| say!(self, "result.estimate", depth = depth)));
        out.extend(self.voice.outcome(solution, player));
    }

    /// A word on a visit that is not an ordinary one.
    pub(crate) fn remark(&self, node: NodeIndex, visit: &Visit) -> Option<String> {
        match (visit.ending, visit.purpose) {
            (Ending::Hit, _) => Some(say!(self, "note.hit", step = visit.link)),
            (Ending::Leaf | Ending::Estimate, _) | (_, Purpose::Ordinary) => None,
            (_, purpose) => (node != self.trace.root()).then(|| say!(self, &format!("note.{purpose}"))),
        }
    }

    pub(crate) fn best_moves(&self) -> impl Iterator<Item = NodeIndex> {
        let root = self.trace.root();
        let named =
            move |name: &String| self.trace.children(root).find(|child| self.trace.name(*child) == Some(name));
        self.trace
            .solution()
            .best_moves
            .iter()
            .filter_map(move |name| if self.trace.is_typed() { self.trace.find(name) } else { named(name) })
    }
}
