//! The page that asks a question, with its key or to be handed in. Its script only looks verdicts up.

use std::io::Write;

use askama::Template;
use petgraph::graph::NodeIndex;
use serde_json::{Map, Value, json};

use super::question::{Examiner, Question};
use super::slip::Slip;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::{self, Language};
use crate::base::setting::Setting;
use crate::export::svg;
use crate::figure::Style;
use crate::game::{Student, WinCount};
use crate::option::{Case, OptionTable};
use crate::page::{self, Bundle, Shell};
use crate::practice::marking::opening_of;
use crate::walkthrough::Walkthrough;

const MOST_NODES: usize = 120;

#[derive(Template)]
#[template(path = "selection.html")]
struct Page<'q> {
    shell: Shell,
    hand_in: bool,
    asks_counts: bool,
    student: String,
    id: &'q str,
    rules: String,
    task: String,
    figure: String,
}

/// Refuses a tree or an option that the page cannot have.
pub(crate) fn check_selection_quiz(question: &Question, style: &Style) -> Result<(), Error> {
    question.any_record().walkthrough(style)?;
    let nodes = question.tree.nodes.len();
    match style.refused_in(Case::Quiz) {
        Some(option) => Err(error!(
            "option.clash",
            option = option,
            other = Setting::named("quiz")
        )),
        None if nodes > MOST_NODES => Err(error!(
            Limit,
            "quiz.large",
            nodes = nodes,
            most = MOST_NODES
        )),
        None => Ok(()),
    }
}

/// With `hand_in` the page holds nothing that the search found.
pub(crate) fn selection_quiz(
    question: &Question,
    style: &Style,
    hand_in: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    check_selection_quiz(question, style)?;
    let examiners = Language::BOTH.map(|language| {
        Examiner::new(
            question,
            &Style {
                language,
                ..style.clone()
            },
        )
    });
    let examiner = &examiners[style.language as usize];
    let node = |node: NodeIndex| {
        json!({
            "word": examiner.word(node),
            "part": examiner.walk.part_name(node),
            "count": question.count(node).to_string(),
            "path": Vec::from_iter(question.record.lineage(node).into_iter().map(NodeIndex::index)),
            "isLeaf": question.children(node).next().is_none() || question.count(node).visits == 0,
        })
    };
    let tellings = examiners.iter().map(|it| telling(it, hand_in));
    let said = [
        "selection.right",
        "selection.unreadable",
        "selection.choose",
    ];
    // `templates/js/selection/main.js` describes this.
    let data = json!({
        "messages": page::messages(&[message::QUIZ], said, |it| it.into()),
        "language": style.language,
        "nodes": Vec::from_iter(question.nodes().map(node)),
        "tellings": tellings.collect::<Result<Vec<_>, _>>()?,
        "opening": hand_in.then(|| opening_of(&question.tree, &question.rule_words())),
    });
    let student = question.tree.about.assignment.student.as_ref();
    let page = Page {
        shell: Shell::new(style, examiner.walk.name(), Bundle::Selection, data)?,
        hand_in,
        asks_counts: question.asks_counts(),
        student: student.map(Student::label).unwrap_or_default(),
        id: student.map_or("", |student| &student.id),
        rules: examiner.conventions(),
        task: examiner.task(),
        figure: svg::element(examiner.scene(false))?,
    };
    page::render(&page, out)
}

/// All that the page says in one language.
fn telling(examiner: &Examiner<'_>, hand_in: bool) -> Result<Value, Error> {
    let question = examiner.question;
    let mut telling = json!({
        "title": examiner.walk.name(),
        "rules": examiner.conventions(),
        "task": examiner.task(),
        "names": Vec::from_iter(question.nodes().map(|it| examiner.walk.node(it))),
        "figure": svg::element(examiner.scene(false))?,
    });
    if !hand_in {
        telling["key"] = json!({
            "figure": svg::element(examiner.scene(true))?,
            "sentences": examiner.worked_answer(),
            "verdicts": Vec::from_iter(question.nodes().map(|leaf| verdicts(examiner, leaf))),
        });
    }
    Ok(telling)
}

/// What to say to one who selects `leaf`: of that, of each slip's counts along the path, and of
/// each count there that is wrong in another way.
fn verdicts(examiner: &Examiner<'_>, leaf: NodeIndex) -> Value {
    let question = examiner.question;
    let path = question.record.lineage(leaf);
    let along =
        |counts: &[WinCount]| Vec::from_iter(path.iter().map(|it| counts[it.index()].to_string()));
    let right = question.counts_after(leaf);
    let mistaken = Slip::ALL
        .iter()
        .filter_map(|slip| slip.counts(question, leaf));
    let told = |counts: Vec<WinCount>| {
        Some((
            along(&counts).join(" "),
            examiner.counts_fault(leaf, &counts)?.text.into(),
        ))
    };
    json!({
        "fault": examiner.leaf_fault(leaf).map(|fault| fault.text),
        "counts": along(&right),
        "corrections": Vec::from_iter(path.iter().map(|it| examiner.should_be(*it, right[it.index()]))),
        "slips": Map::from_iter(mistaken.filter_map(told)),
    })
}
