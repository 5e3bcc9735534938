//! What the worksheet and the key say.

use petgraph::graph::NodeIndex;

use super::exercise::Exercises;
use super::feedback::Tutor;
use super::paper::{Block, Handout, Section, Sheet};
use super::problem::Problem;
use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::{Figure, Frame, Labels, Placed, Role, Scene, Shape, Style};

/// A tree is drawn no smaller than this, which makes its labels 6 points. A wider one is split.
const LEAST_SCALE: f64 = 0.5;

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
    let mut widest = 0.0_f64;
    for problem in problems {
        widest = widest.max(Placed::new(Figure::new(&problem.trace, style, None)?).size()[0]);
    }
    let upright = Sheet::new(set.paper, false);
    let sheet = Sheet::new(set.paper, upright.width() / widest < 0.6);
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
            blocks: section(problem, style, sheet, is_key)?,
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
    sheet: Sheet,
    is_key: bool,
) -> Result<Vec<Block>, Error> {
    let trace = &problem.trace;
    let narrator = &style.narrator(&problem.trace);
    let tutor = Tutor { problem, narrator };
    let mut blocks = vec![
        Block::Heading(narrator.voice.title().unwrap_or_default()),
        Block::Small(tutor.conventions(false)),
    ];
    figures(&tutor, trace.root(), style, sheet, is_key, &mut blocks)?;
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

/// The tree below `top`: whole if it can be read so, and otherwise its first level and then each
/// subtree.
fn figures(
    tutor: &Tutor<'_>,
    top: NodeIndex,
    style: &Style,
    sheet: Sheet,
    is_key: bool,
    blocks: &mut Vec<Block>,
) -> Result<(), Error> {
    let problem = tutor.problem;
    let trace = &tutor.problem.trace;
    let from = (top != trace.root()).then(|| trace.path(top));
    let placed = |labels, show_depth| {
        let style = Style {
            from: from.clone(),
            show_depth,
            labels,
            ..style.clone()
        };
        Figure::new(trace, &style, None).map(Placed::new)
    };
    let fits = |figure: &Placed<'_>| sheet.width() / figure.size()[0] >= LEAST_SCALE;
    let mut figure = placed(Labels::Window, None)?;
    if !is_key && !fits(&figure) {
        // A blank tree can do without the room that the key's reasons take.
        figure = placed(Labels::None, None)?;
    }
    let inner: Vec<_> = trace
        .children(top)
        .filter(|child| !problem.is_leaf(*child) && !fits(&figure))
        .collect();
    if !inner.is_empty() {
        figure = placed(if is_key { Labels::Window } else { Labels::None }, Some(1))?;
    }
    let scene = figure.framed(if is_key { trace.step_count() } else { 0 }, Frame::BARE);
    let problem_name = figure.figure.name();
    let node = tutor.narrator.node(top);
    let label = [
        (!inner.is_empty(), "sheet.top"),
        (from.is_some(), "sheet.below"),
    ]
    .into_iter()
    .find(|(holds, _)| *holds);
    let label =
        label.map(|(_, key)| say!(tutor.narrator, key, problem = problem_name, node = node));
    // A student would take the count of folded nodes, such as +39, for a value.
    let is_count = |shape: &Shape| matches!(shape, Shape::Text { line, role: Role::Faint, .. } if line.text.starts_with('+'));
    let mut parts: Vec<_> = scene.parts.collect();
    parts
        .iter_mut()
        .filter(|_| !inner.is_empty())
        .for_each(|part| part.shapes.retain(|shape| !is_count(shape)));
    let parts = Box::new(parts.into_iter());
    blocks.push(Block::Figure(
        label,
        Scene {
            size: scene.size,
            title: scene.title,
            description: String::new(),
            parts,
        },
    ));
    inner
        .into_iter()
        .try_for_each(|child| figures(tutor, child, style, sheet, is_key, blocks))
}
