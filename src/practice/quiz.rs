//! The quiz page. All that it will say about an answer is worked out here, when it is made.

use std::io::Write;

use askama::Template;
use petgraph::graph::NodeIndex;
use serde::Serialize;
use serde_json::{Value, json};

use super::feedback::Tutor;
use super::mistaken;
use super::problem::{Problem, Run};
use crate::base::error::{Error, error};
use crate::base::message::{self, Language, say};
use crate::figure::{Direction, Labels, Style};
use crate::game::Ids;
use crate::page::{self, Bundle, Catalogue, Film, Picture, Shell, WHOLE_NODES, inline_svg};
use crate::trace::{Action, Step};

#[derive(Template)]
#[template(path = "quiz.html")]
struct Page {
    shell: Shell,
    hand_in: bool,
    intro: String,
    rules: String,
    figure: String,
}

/// `templates/js/quiz/types.js` describes this.
#[derive(Serialize)]
struct Data {
    messages: Catalogue,
    language: Language,
    pictures: Vec<Picture>,
    nodes: Vec<Value>,
    texts: Vec<Value>,
    /// A hand-in page has neither of these.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    film: Option<Film>,
}

/// Writes the page. With `hand_in` it holds the bare tree and nothing that the search found.
pub fn quiz(
    problem: &Problem,
    style: &Style,
    hand_in: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let trace = &problem.trace;
    let unsuited = [
        (style.step.is_some(), "--step"),
        (style.blank, "--blank"),
        (style.from.is_some(), "--from"),
        (style.show_depth.is_some(), "--show-depth"),
        (style.visit_order, "--visit-order"),
        (!style.caption, "--no-caption"),
        (hand_in && style.labels != Labels::Window, "--labels"),
    ];
    if let Some((_, option)) = unsuited.iter().find(|(given, _)| *given) {
        return Err(error!(
            "option.clash",
            option = option,
            other = if hand_in { "--hand-in" } else { "--quiz" }
        ));
    }
    match trace.graph().node_count() {
        1 => return Err(error!("quiz.leaf")),
        nodes if nodes > WHOLE_NODES => {
            return Err(error!(
                Limit,
                "quiz.large",
                nodes = nodes,
                most = WHOLE_NODES
            ));
        }
        _ => {}
    }
    // The feedback names nodes, so the figure must too.
    let ids = Some(style.ids.unwrap_or(trace.about().ids))
        .filter(|ids| *ids != Ids::None)
        .or(Some(Ids::Paths));
    let style = &Style {
        ids,
        ..style.clone()
    };
    let figures = page::place_in_each_language(trace, style, false)?;
    let placed = &figures[style.language as usize];
    let sideways = style.direction == Direction::Right;
    let tutors: Vec<_> = figures
        .iter()
        .map(|placed| Tutor {
            problem,
            narrator: &placed.figure.narrator,
        })
        .collect();
    let tutor = &tutors[style.language as usize];
    let nodes = || trace.graph().node_indices();
    let node = |node| {
        let parent = trace.parent(node).map(NodeIndex::index);
        let leaf = trace.leaf_value(node).map(|it| it.pretty());
        json!({
            "parent": parent,
            "turn": trace.turn(node),
            "leaf": leaf,
            "word": tutor.word(node),
        })
    };
    let texts = |tutor: &Tutor<'_>| {
        let names: Vec<_> = nodes().map(|node| tutor.narrator.node(node)).collect();
        json!({
            "intro": tutor.narrator.voice.intro(),
            "rules": tutor.conventions(sideways),
            "names": names,
        })
    };
    let catalogues = [message::QUIZ, message::SEARCH];
    let figure = &placed.figure;
    let data = Data {
        messages: page::messages(&catalogues[..if hand_in { 1 } else { 2 }], |text| {
            figure.narrator.voice.with_symbols(text)
        }),
        language: style.language,
        pictures: figures
            .iter()
            .map(|placed| Picture::of(placed, true))
            .collect::<Result<_, _>>()?,
        nodes: nodes().map(node).collect(),
        texts: tutors.iter().map(texts).collect(),
        key: (!hand_in).then(|| key(problem, &tutors)),
        film: (!hand_in).then(|| Film::bare(placed)),
    };
    let bundle = if hand_in {
        Bundle::HandIn
    } else {
        Bundle::Quiz
    };
    let shell = Shell::new(style, figure.name(), bundle, data)?;
    page::render(
        &Page {
            shell,
            hand_in,
            intro: figure.sentence(0),
            rules: tutor.conventions(sideways),
            figure: inline_svg(placed, 0)?,
        },
        out,
    )
}

fn key(problem: &Problem, tutors: &[Tutor<'_>]) -> Value {
    let trace = &problem.trace;
    let said = |text: &dyn Fn(&Tutor<'_>) -> String| tutors.iter().map(text).collect::<Vec<_>>();
    let run = |run: &Run| -> Vec<_> {
        run.iter()
            .map(|it| {
                it.as_ref()
                    .map(|(value, bound)| json!([value.to_string(), bound]))
            })
            .collect()
    };
    let notes = trace.graph().node_indices().map(|node| {
        json!({
            "reached": problem.reached(node), "settled": problem.settled(node),
            "searched": problem.is_visited(node).then(|| said(&|tutor| tutor.why_searched(node))),
            "value": (!problem.is_leaf(node)).then(|| said(&|tutor| tutor.why_value(node))),
        })
    });
    let cutoffs = trace.cutoffs().iter().map(|cutoff| {
        let skipped: Vec<_> = trace.skipped(cutoff).map(NodeIndex::index).collect();
        let why = said(&|tutor| tutor.narrator.why(cutoff));
        json!({ "node": cutoff.node.index(), "step": cutoff.step, "skipped": skipped, "why": why })
    });
    let mistaken = mistaken::searches(problem).map(|(cause, outcome)| {
        let [name, lesson] = [0, 1].map(|part| said(&|tutor| tutor.lesson(cause)[part].clone()));
        let ranks = [false, true].map(|calls_exact| cause.rank(&outcome, problem, calls_exact));
        json!({ "name": name, "lesson": lesson, "run": run(&outcome), "ranks": ranks })
    });
    // There is a decision whenever a child has returned and its parent has moves left.
    let decisions = trace.steps().filter(Step::ends_visit).filter_map(|step| {
        let parent = trace.parent(step.node)?;
        let next = trace.step((step.number + 1).min(trace.step_count()));
        let cut = next.action == Action::Cutoff;
        let window = trace.window(step.visit.after.window);
        let best = trace.number(step.visit.after.best?);
        let question = |tutor: &Tutor<'_>| {
            let narrator = tutor.narrator;
            let key = format!("quiz.question.{}", trace.conventions().algorithm);
            let child = narrator.node(step.node);
            let node = narrator.node(parent);
            let alpha = window.alpha.pretty();
            let beta = window.beta.pretty();
            let best = best.pretty();
            say!(
                narrator,
                &key,
                child = child,
                node = node,
                best = best,
                alpha = alpha,
                beta = beta
            )
        };
        (cut || next.node != parent).then(|| {
            let next = (!cut).then_some(next.node.index());
            let question = said(&question);
            json!({
                "node": parent.index(),
                "step": step.number,
                "next": next,
                "question": question,
            })
        })
    });
    json!({
        "run": run(&problem.right), "notes": notes.collect::<Vec<_>>(),
        "cutoffs": cutoffs.collect::<Vec<_>>(), "mistaken": mistaken.collect::<Vec<_>>(),
        "decisions": decisions.collect::<Vec<_>>(),
    })
}
