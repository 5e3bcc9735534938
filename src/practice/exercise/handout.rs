//! What the worksheet and the key say.

use super::exercises::Exercises;
use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::Style;
use crate::game::Part;
use crate::practice::marking::Tutor;
use crate::practice::problem::Problem;
use crate::practice::worksheet::{Block, Handout, Section, Trees, sheet_for};

/// The worksheet, or with `is_key` the worked answers.
pub(super) fn handout<'a>(
    set: &'a Exercises,
    problems: &'a [Problem],
    style: &'a Style,
    is_key: bool,
) -> Result<Handout<'a>, Error> {
    let language = set.language;
    let title = if is_key {
        say!(language, "sheet.key", title = title(set))
    } else {
        title(set)
    };
    let sheet = sheet_for(problems, style, set.paper)?;
    let mut trees = Trees::new(style, sheet, is_key);
    let heading = title.clone();
    let head = move |problem: &Problem| {
        let title = Block::Title(heading.clone());
        if is_key {
            return vec![
                title,
                Block::Small(say!(language, "sheet.made", command = set.command())),
            ];
        }
        let name = say!(language, "sheet.name");
        let name = match problem.student() {
            Some(student) => Block::Answer(name, printable(&student.label()).into()),
            None => Block::Blank(name),
        };
        let listing = if set.asks.has(Part::Read) {
            "sheet.task.read"
        } else {
            "sheet.task.cuts"
        };
        let task = [
            "sheet.task".into(),
            listing.into(),
            format!("sheet.{}", set.fail),
        ];
        let task = language.paragraph(&task.map(|key| say!(language, &key)));
        vec![title, name, Block::Text(task)]
    };
    let sections = problems.iter().enumerate().map(move |(nth, problem)| {
        let is_new_sheet = set.separate || problem.number() == Some(1);
        let head = (nth == 0 || (is_new_sheet && !is_key)).then(|| head(problem));
        Ok(Section {
            head,
            blocks: section(set, problem, style, &mut trees, is_key)?,
        })
    });
    Ok(Handout {
        title,
        sheet,
        sections: Box::new(sections),
    })
}

/// The worksheet's title.
pub(super) fn title(set: &Exercises) -> String {
    let own = set
        .title
        .as_deref()
        .filter(|title| !title.trim().is_empty());
    match own {
        Some(title) => printable(&shortened(title, 200)).into(),
        None => say!(set.language, "sheet.title"),
    }
}

/// One problem. It states its conventions, since pages get separated.
fn section(
    set: &Exercises,
    problem: &Problem,
    style: &Style,
    trees: &mut Trees<'_>,
    is_key: bool,
) -> Result<Vec<Block>, Error> {
    let trace = &problem.trace;
    let narrator = &style.narrator(&problem.trace);
    let tutor = Tutor { problem, narrator };
    let mut heading = narrator.voice.title().unwrap_or_default();
    if let Some(student) = problem.student().filter(|_| is_key || set.count > 1) {
        heading = format!("{heading} · {}", printable(&student.label()));
    }
    let mut blocks = vec![
        Block::Heading(heading),
        Block::Small(tutor.conventions(false)),
    ];
    trees.add(&tutor, trace.root(), &mut blocks)?;
    // The other nodes' values are written in the tree.
    for part in set.asks.parts().filter(|part| *part != Part::Values) {
        let label = say!(narrator, &format!("sheet.{part}"));
        blocks.push(match is_key {
            true => Block::Answer(label, style.language.list(tutor.right_answer(part))),
            false => Block::Blank(label),
        });
    }
    if !is_key {
        return Ok(blocks);
    }
    let (read, total) = trace.leaves_read().unwrap_or_default();
    let unread = problem.leaves().filter(|leaf| !problem.is_visited(*leaf));
    let unread = style.language.list(unread.map(|leaf| tutor.word(leaf)));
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
