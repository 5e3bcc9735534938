//! What to tell a student about each thing that can be got wrong. `mark` and the quiz both say
//! this.

use petgraph::graph::NodeIndex;

use super::answer::NOTHING;
use super::misconception::Misconception;
use super::problem::Problem;
use crate::base::message::say;
use crate::game::{Player, Turn};
use crate::narrate::{self, Joint, Narrator, Phrase, Wording, phrase};
use crate::search::{Bound, Fail};

pub(super) struct Tutor<'p> {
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
                phrase!("practice.root", player = voice.cast.role(player)),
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
            _ if !rules.algorithm.prunes() => "searched.minimax".into(),
            None => "searched.first".into(),
            Some(best) if *best == limit => format!("searched.tie.{side}"),
            _ if !limit.is_finite() => format!("searched.open.{side}"),
            _ => format!("searched.{side}"),
        };
        let best = best.map(|best| best.pretty()).unwrap_or_default();
        say!(
            narrator,
            &key,
            node = name,
            parent = above,
            best = best,
            limit = limit.pretty()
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
        let Some(player) = trace.turn(node).and_then(Turn::player) else {
            return say!(narrator, "value.leaf", Node = name, value = value.pretty());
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
        let listed = seen()
            .take(12)
            .map(|(value, bound)| format!("{}{}", bound.sign(), value.pretty()));
        let listed = narrator
            .voice
            .language
            .list(listed.chain(seen().nth(12).map(|_| "…".into())));
        let mut out = vec![say!(
            narrator,
            key,
            Node = name,
            values = listed,
            value = best.unwrap_or(value).pretty()
        )];
        out.extend(
            (best != Some(value)).then(|| say!(narrator, "value.clamped", value = value.pretty())),
        );
        out.push(match bound {
            Bound::Exact => say!(narrator, "value.exact"),
            _ => say!(narrator, &format!("value.{bound}"), value = value.pretty()),
        });
        self.paragraph(out)
    }

    /// Why the root does better than to move to `node`.
    pub fn why_not_best(&self, node: NodeIndex) -> String {
        let problem = self.problem;
        let narrator = self.narrator;
        let best = problem.best_move().unwrap_or(node);
        let [value, most] = [node, best].map(|node| problem.truth[node.index()].pretty());
        let (key, value) = match problem.hope(node) {
            Some(hope) => ("move.uncertain", hope.pretty()),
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
