//! What the worksheet and the key say.

use petgraph::graph::NodeIndex;

use super::exercise::Exercises;
use super::feedback::Tutor;
use super::paper::{Block, Handout, Section};
use super::problem::Problem;
use super::trees::{self, Trees};
use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::Style;

/// The worksheet, or with `is_key` the worked answers.
pub(super) fn handout<'a>(
    set: &'a Exercises,
    problems: &'a [Problem],
    style: &'a Style,
    is_key: bool,
) -> Result<Handout<'a>, Error> {
    let language = set.language;
    let own = set
        .title
        .as_ref()
        .map(|title| printable(&shortened(title, 200)).into_owned());
    let name = own
        .filter(|title| !title.trim().is_empty())
        .unwrap_or_else(|| say!(language, "sheet.title"));
    let title = if is_key {
        say!(language, "sheet.key", title = name)
    } else {
        name
    };
    let sheet = trees::sheet_for(problems, style, set.paper)?;
    let mut trees = Trees::new(style, sheet, is_key);
    let heading = title.clone();
    let head = move || {
        let title = Block::Title(heading.clone());
        let task = ["sheet.task".into(), format!("sheet.{}", set.fail)];
        if is_key {
            return vec![
                title,
                Block::Small(say!(language, "sheet.made", command = command(set))),
            ];
        }
        let task = language.paragraph(&task.map(|key| say!(language, &key)));
        vec![
            title,
            Block::Blank(say!(language, "sheet.name")),
            Block::Text(task),
        ]
    };
    let sections = problems.iter().enumerate().map(move |(nth, problem)| {
        let head = (nth == 0 || (set.separate && !is_key)).then(&head);
        Ok(Section {
            head,
            blocks: section(problem, style, &mut trees, is_key)?,
        })
    });
    Ok(Handout {
        title,
        sheet,
        sections: Box::new(sections),
    })
}

/// The options that make the same trees again.
fn command(set: &Exercises) -> String {
    let Exercises {
        branching,
        depth,
        seed,
        count,
        root,
        ties,
        fail,
        ..
    } = set;
    let (low, high) = set.leaf_range();
    let mut words = vec![format!(
        "prunetree exercise --branching {branching} --depth {depth} --seed {seed}"
    )];
    words.push(format!(
        "--count {count} --range {low},{high} --root {root} --ties {ties} --fail {fail}"
    ));
    words.extend(set.reversed.then(|| "--order reversed".into()));
    words.extend(
        set.cutoffs
            .map(|(fewest, most)| format!("--cutoffs {fewest},{most}")),
    );
    words.extend(set.ragged.then(|| "--ragged".into()));
    words.extend(
        set.require
            .iter()
            .map(|requirement| format!("--require {requirement}")),
    );
    words.join(" ")
}

/// One problem. It states its conventions, since pages get separated.
fn section(
    problem: &Problem,
    style: &Style,
    trees: &mut Trees<'_>,
    is_key: bool,
) -> Result<Vec<Block>, Error> {
    let trace = &problem.trace;
    let narrator = &style.narrator(&problem.trace);
    let tutor = Tutor { problem, narrator };
    let mut blocks = vec![
        Block::Heading(narrator.voice.title().unwrap_or_default()),
        Block::Small(tutor.conventions(false)),
    ];
    trees.add(&tutor, trace.root(), &mut blocks)?;
    let asked = ["sheet.pruned", "sheet.value", "sheet.move"].map(|key| say!(narrator, key));
    if !is_key {
        blocks.extend(asked.map(Block::Blank));
        return Ok(blocks);
    }
    let words = |nodes: &mut dyn Iterator<Item = NodeIndex>| {
        style.language.list(nodes.map(|node| tutor.word(node)))
    };
    let mut cut: Vec<_> = trace
        .cutoffs()
        .iter()
        .flat_map(|cutoff| trace.skipped(cutoff))
        .collect();
    cut.sort();
    let answers = [
        words(&mut cut.into_iter()),
        trace.solution().value.pretty(),
        words(&mut narrator.script.best_moves()),
    ];
    blocks.extend(
        asked
            .into_iter()
            .zip(answers)
            .map(|(label, answer)| Block::Answer(label, answer)),
    );
    let (read, total) = trace.leaves_read().unwrap_or_default();
    let unread = words(&mut problem.leaves().filter(|leaf| !problem.is_visited(*leaf)));
    blocks.push(Block::Text(say!(
        narrator,
        "sheet.unread",
        count = total - read,
        total = total,
        leaves = unread
    )));
    let reasons = trace
        .cutoffs()
        .iter()
        .zip(1..)
        .map(|(cutoff, nth)| format!("{nth}. {}", narrator.why(cutoff)));
    blocks.extend(reasons.map(Block::Text));
    Ok(blocks)
}
