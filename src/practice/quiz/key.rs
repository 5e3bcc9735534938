//! All that a quiz will say about an answer, worked out when the page is made.

use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use crate::base::message::say;
use crate::practice::diagnosis::mistaken_searches;
use crate::practice::marking::Tutor;
use crate::practice::misconception::Misconception;
use crate::practice::problem::{Problem, Run};
use crate::trace::{Action, Step, Trace};

/// `templates/js/quiz/types.js` describes this. There is a tutor for each language.
pub(super) fn key(problem: &Problem, tutors: &[Tutor<'_>]) -> Value {
    json!({
        "run": run(&problem.right),
        "notes": notes(problem, tutors),
        "cutoffs": cutoffs(&problem.trace, tutors),
        "mistaken": misconceptions(problem, tutors),
        "decisions": decisions(&problem.trace, tutors),
        "worseMoves": worse_moves(problem, tutors),
    })
}

fn in_each_language(tutors: &[Tutor<'_>], text: impl Fn(&Tutor<'_>) -> String) -> Vec<String> {
    tutors.iter().map(text).collect()
}

/// What each node returns, or `null` if it is never visited.
fn run(run: &Run) -> Vec<Option<Value>> {
    let returned = run.iter().map(Option::as_ref);
    returned
        .map(|it| it.map(|(value, bound)| json!([value.to_string(), bound])))
        .collect()
}

/// Why each node is searched, and why it has its value.
fn notes(problem: &Problem, tutors: &[Tutor<'_>]) -> Vec<Value> {
    let note = |node| {
        let why_searched = || in_each_language(tutors, |tutor| tutor.why_searched(node));
        let why_value = || in_each_language(tutors, |tutor| tutor.why_value(node));
        let roundings = (!problem.is_leaf(node)).then(|| problem.roundings(node));
        json!({
            "reached": problem.reached(node),
            "settled": problem.settled(node),
            "searched": problem.is_visited(node).then(why_searched),
            "value": (!problem.is_leaf(node)).then(why_value),
            "roundings": Vec::from_iter(roundings.iter().flatten().map(ToString::to_string)),
        })
    };
    problem.nodes().map(note).collect()
}

/// What is wrong with each move that is not a best one.
fn worse_moves(problem: &Problem, tutors: &[Tutor<'_>]) -> Vec<Value> {
    let moves = problem.trace.children(problem.trace.root());
    let worse = moves.filter(|node| problem.check_move().is_ok() && !problem.is_best(*node));
    let told = worse.map(|node| {
        let cause = problem
            .looks_tied(node)
            .then_some(Misconception::BoundAsExact);
        json!({
            "node": node.index(),
            "step": problem.trace.step_count(),
            "why": in_each_language(tutors, |tutor| tutor.why_not_best(node)),
            "cause": cause.map(|cause| lesson(cause, tutors)),
        })
    });
    told.collect()
}

fn lesson(cause: Misconception, tutors: &[Tutor<'_>]) -> Value {
    let lessons = tutors.iter().map(|tutor| tutor.lesson(cause));
    let (name, lesson): (Vec<_>, Vec<_>) = lessons.map(|[name, text]| (name, text)).unzip();
    json!({ "name": name, "lesson": lesson })
}

fn cutoffs(trace: &Trace, tutors: &[Tutor<'_>]) -> Vec<Value> {
    let cutoffs = trace.cutoffs().iter().map(|cutoff| {
        let skipped: Vec<_> = trace.skipped(cutoff).map(NodeIndex::index).collect();
        json!({
            "node": cutoff.node.index(),
            "step": cutoff.step,
            "skipped": skipped,
            "why": in_each_language(tutors, |tutor| tutor.narrator.why(cutoff)),
        })
    });
    cutoffs.collect()
}

/// What each usual misconception would answer, and what to say to whoever answers so.
fn misconceptions(problem: &Problem, tutors: &[Tutor<'_>]) -> Vec<Value> {
    let misconceptions = mistaken_searches(problem).map(|(cause, outcome)| {
        let ranks = [false, true].map(|calls_exact| cause.rank(&outcome, problem, calls_exact));
        let mut told = lesson(cause, tutors);
        told["run"] = json!(run(&outcome));
        told["ranks"] = json!(ranks);
        told
    });
    misconceptions.collect()
}

/// There is a decision whenever a child has returned and its parent has moves left.
fn decisions(trace: &Trace, tutors: &[Tutor<'_>]) -> Vec<Value> {
    let key = match trace.conventions().algorithm.prunes() {
        true => "quiz.question.alpha-beta",
        false => "quiz.question.minimax",
    };
    let decisions = trace.steps().filter(Step::ends_visit).filter_map(|step| {
        let parent = trace.parent(step.node)?;
        let next = trace.step((step.number + 1).min(trace.step_count()));
        let is_cut = next.action == Action::Cutoff;
        if !is_cut && next.node == parent {
            return None;
        }
        let window = trace.window(step.visit.after.window);
        let best = trace.number(step.visit.after.best?);
        let question = in_each_language(tutors, |Tutor { narrator, .. }| {
            say!(
                narrator,
                key,
                child = narrator.node(step.node),
                node = narrator.node(parent),
                best = best.pretty_in(trace.notation()),
                alpha = window.alpha.pretty_in(trace.notation()),
                beta = window.beta.pretty_in(trace.notation())
            )
        });
        Some(json!({
            "node": parent.index(),
            "step": step.number,
            "next": (!is_cut).then_some(next.node.index()),
            "question": question,
        }))
    });
    decisions.collect()
}
