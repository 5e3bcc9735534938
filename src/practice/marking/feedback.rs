//! What to tell a student about each thing that can be got wrong. `mark` and the quiz both say
//! this.

use petgraph::graph::NodeIndex;

use super::node_list::NOTHING;
use crate::base::message::say;
use crate::base::number::Number;
use crate::game::{Part, Player, Turn};
use crate::narrate::{self, Joint, Narrator, Phrase, Wording, phrase};
use crate::practice::misconception::Misconception;
use crate::practice::problem::Problem;
use crate::search::Fail;

/// A sentence lists no more values than this.
const LISTED: usize = 12;

pub(crate) struct Tutor<'p> {
    pub problem: &'p Problem,
    pub narrator: &'p Narrator<'p>,
}

impl Tutor<'_> {
    /// Every convention that an answer depends on, the defaults too.
    pub fn conventions(&self, sideways: bool) -> String {
        let trace = &self.problem.trace;
        let voice = &self.narrator.voice;
        let rules = trace.conventions();
        let wording = Wording {
            is_sideways: sideways,
            swap_names: voice.swap_names,
            ..Wording::default()
        };
        let mut all = narrate::rules(rules, trace.about(), wording);
        if let Some(player) = trace.mover(trace.root()) {
            all.insert(
                1,
                phrase!("practice.root", player = voice.terms.role(player)),
            );
        }
        if rules.algorithm.prunes() && rules.fail == Fail::Soft {
            all.push(phrase!("practice.soft"));
        }
        voice.tell(&Phrase::Joined(Joint::Facts, all))
    }

    /// Why the search goes into `node`, which it does visit.
    pub fn why_searched(&self, node: NodeIndex) -> String {
        let trace = &self.problem.trace;
        let narrator = self.narrator;
        let rules = trace.conventions();
        let name = narrator.node(node);
        let Some((parent, visit)) = trace
            .parent(node)
            .and_then(|it| Some((it, trace.graph()[it].visits().first()?)))
        else {
            return say!(narrator, "searched.root");
        };
        if !rules.algorithm.prunes() {
            return say!(
                narrator,
                &format!("searched.{}", rules.algorithm),
                node = name
            );
        }
        let progress = trace.progress(parent, visit, self.problem.reached(node) - 1);
        let above = narrator.node(parent);
        let window = trace.window(progress.window);
        let is_max = trace.turn(parent) == Some(Turn::Max);
        let (limit, side) = if is_max {
            (window.beta, "beta")
        } else {
            (window.alpha, "alpha")
        };
        let best = progress.best.map(|best| trace.number(best));
        let key = match &best {
            None => "searched.first".into(),
            Some(best) if *best == limit => format!("searched.tie.{side}"),
            _ if !limit.is_finite() => format!("searched.open.{side}"),
            _ => format!("searched.{side}"),
        };
        let best = best
            .map(|best| best.pretty_in(self.problem.trace.notation()))
            .unwrap_or_default();
        say!(
            narrator,
            &key,
            node = name,
            parent = above,
            best = best,
            limit = limit.pretty_in(self.problem.trace.notation())
        )
    }

    /// What `node` returns and why, or why it returns nothing.
    pub fn why_value(&self, node: NodeIndex) -> String {
        let problem = self.problem;
        let narrator = self.narrator;
        let trace = &problem.trace;
        let name = narrator.capital(node);
        let Some((value, bound)) = &problem.right[node.index()] else {
            let cut = problem
                .cutoff_above(node)
                .map(|cutoff| narrator.why(cutoff));
            return self.paragraph(
                [say!(narrator, "value.unvisited", Node = name)]
                    .into_iter()
                    .chain(cut),
            );
        };
        if problem.is_leaf(node) {
            let key = match trace.ends_at_horizon(node) {
                true => "value.estimate",
                false => "value.leaf",
            };
            return say!(
                narrator,
                key,
                Node = name,
                value = value.pretty_in(self.problem.trace.notation())
            );
        }
        let Some(player) = trace.mover(node) else {
            let sum = self.weighted_sum(node);
            return say!(
                narrator,
                "value.chance",
                Node = name,
                sum = sum,
                value = value.pretty_in(self.problem.trace.notation())
            );
        };
        let seen = || {
            trace
                .children(node)
                .filter_map(|child| problem.right[child.index()].as_ref())
        };
        let (key, best) = match player {
            Player::Max => ("value.max", seen().map(|(value, _)| value).max()),
            Player::Min => ("value.min", seen().map(|(value, _)| value).min()),
        };
        let listed = seen().take(LISTED).map(|(value, bound)| {
            format!(
                "{}{}",
                bound.sign(),
                value.pretty_in(self.problem.trace.notation())
            )
        });
        let listed = narrator
            .voice
            .language
            .list(listed.chain(seen().nth(LISTED).map(|_| "…".into())));
        let mut out = vec![say!(
            narrator,
            key,
            Node = name,
            values = listed,
            value = best
                .unwrap_or(value)
                .pretty_in(self.problem.trace.notation())
        )];
        out.extend((best != Some(value)).then(|| {
            say!(
                narrator,
                "value.clamped",
                value = value.pretty_in(self.problem.trace.notation())
            )
        }));
        out.push(match bound {
            _ if self.is_limited() => {
                say!(
                    narrator,
                    &format!("value.{bound}.limited"),
                    value = value.pretty_in(self.problem.trace.notation())
                )
            }
            _ => say!(
                narrator,
                &format!("value.{bound}"),
                value = value.pretty_in(self.problem.trace.notation())
            ),
        });
        self.paragraph(out)
    }

    /// Whether values rest on estimates, and so are not the game's.
    fn is_limited(&self) -> bool {
        self.problem.right.len() < self.problem.trace.graph().node_count()
    }

    /// `1/3 × 6 + 2/3 × 7`, at a chance node.
    fn weighted_sum(&self, node: NodeIndex) -> String {
        let Problem { trace, truth, .. } = self.problem;
        let term = |outcome: NodeIndex| {
            let probability = trace.odds(outcome).map_or("1", |(_, written)| written);
            let value = &truth[outcome.index()];
            match *value < Number::ZERO {
                true => format!(
                    "{probability} × ({})",
                    value.pretty_in(self.problem.trace.notation())
                ),
                false => format!(
                    "{probability} × {}",
                    value.pretty_in(self.problem.trace.notation())
                ),
            }
        };
        let terms = trace.children(node).take(LISTED).map(term);
        let more = trace.children(node).nth(LISTED).map(|_| "…".into());
        terms.chain(more).collect::<Vec<_>>().join(" + ")
    }

    /// Why the root does better than to move to `node`.
    pub fn why_not_best(&self, node: NodeIndex) -> String {
        let problem = self.problem;
        let narrator = self.narrator;
        let best = problem.best_move().unwrap_or(node);
        let [value, most] = [node, best]
            .map(|node| problem.truth[node.index()].pretty_in(self.problem.trace.notation()));
        let (key, value) = match problem.hope(node) {
            Some(hope) => (
                "move.uncertain",
                hope.pretty_in(self.problem.trace.notation()),
            ),
            None if self.is_limited() => ("move.worse.limited", value),
            None => ("move.worse", value),
        };
        say!(
            narrator,
            key,
            Node = narrator.capital(node),
            value = value,
            best = narrator.node(best),
            most = most
        )
    }

    /// The items of one part of the right answer.
    pub fn right_answer(&self, part: Part) -> Vec<String> {
        let problem = self.problem;
        let trace = &problem.trace;
        let word = |node| self.word(node);
        let is_visited = |node: &NodeIndex| problem.is_visited(*node);
        let is_cut =
            |node: &NodeIndex| !is_visited(node) && trace.parent(*node).iter().any(is_visited);
        let with_value = |node: NodeIndex| {
            let returned = problem.right[node.index()].as_ref();
            let (value, _) = returned.filter(|_| !problem.is_leaf(node))?;
            Some(format!(
                "{}={}",
                word(node),
                value.pretty_in(self.problem.trace.notation())
            ))
        };
        match part {
            Part::Cuts => problem.nodes().filter(is_cut).map(word).collect(),
            Part::Read => problem.leaves().filter(is_visited).map(word).collect(),
            Part::Value => vec![
                trace
                    .solution()
                    .value
                    .pretty_in(self.problem.trace.notation()),
            ],
            Part::Values => problem.nodes().skip(1).filter_map(with_value).collect(),
            Part::Move => self.narrator.script.best_moves().map(word).collect(),
        }
    }

    /// The misconception's name, and the idea that puts it right.
    pub fn lesson(&self, misconception: Misconception) -> [String; 2] {
        let ties = self.problem.trace.conventions().ties;
        let key = match misconception {
            Misconception::OtherTieRule => format!("lesson.{misconception}.{ties}"),
            _ => format!("lesson.{misconception}"),
        };
        [
            say!(self.narrator, &format!("misconception.{misconception}")),
            say!(self.narrator, &key),
        ]
    }

    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.narrator
            .voice
            .language
            .paragraph(&sentences.into_iter().collect::<Vec<_>>())
    }

    /// What a student would write for `node`: its name if that is clear, else its letter or its
    /// path.
    pub fn word(&self, node: NodeIndex) -> String {
        let trace = &self.problem.trace;
        let names = &self.narrator.script.names;
        let plain = |name: &&str| {
            let is_taken = NOTHING
                .iter()
                .chain(&["root"])
                .any(|word| word.eq_ignore_ascii_case(name));
            name.chars().all(char::is_alphabetic) && !is_taken && self.narrator.node(node) == **name
        };
        let name = trace
            .name(node)
            .filter(plain)
            .map(str::to_owned)
            .or_else(|| names.letters(node));
        name.unwrap_or_else(|| {
            if node == trace.root() {
                "root".into()
            } else {
                trace.path(node)
            }
        })
    }
}
