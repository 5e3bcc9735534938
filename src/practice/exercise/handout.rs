//! What the worksheet and the key say.

use super::exercises::Exercises;
use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::Style;
use crate::game::Part;
use crate::narrate::Voice;
use crate::practice::any_problem::AnyProblem;
use crate::practice::marking::Tutor;
use crate::practice::problem::Problem;
use crate::practice::selection::Examiner;
use crate::practice::worksheet::{Block, Handout, Paper, Section, Sheet, Trees, is_too_wide};

/// The worksheet, or with `is_key` the worked answers.
pub(super) fn handout<'a>(
    set: &'a Exercises,
    problems: &'a [AnyProblem],
    style: &'a Style,
    is_key: bool,
) -> Result<Handout<'a>, Error> {
    let language = set.language;
    let title = if is_key {
        say!(language, "sheet.key", title = title(set))
    } else {
        title(set)
    };
    let sheet = sheet(problems, style, set.paper)?;
    let mut trees = Trees::new(style, sheet, is_key);
    let heading = title.clone();
    let head = move |problem: &AnyProblem| {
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
        if set.mcts {
            return vec![title, name];
        }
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

/// The paper, turned if the largest problem needs that.
fn sheet(problems: &[AnyProblem], style: &Style, paper: Paper) -> Result<Sheet, Error> {
    let upright = Sheet::new(paper, false);
    let leaves = |it: &&AnyProblem| {
        it.tree()
            .nodes
            .iter()
            .filter(|it| it.children.is_empty())
            .count()
    };
    let is_too_wide = match problems.iter().max_by_key(leaves) {
        Some(AnyProblem::Search(problem)) => is_too_wide(problem, style, upright)?,
        Some(AnyProblem::Selection(question)) => {
            Examiner::new(question, style).is_too_wide_for(upright)
        }
        None => false,
    };
    Ok(Sheet::new(paper, is_too_wide))
}

/// The worksheet's title.
pub(super) fn title(set: &Exercises) -> String {
    let own = set
        .title
        .as_deref()
        .filter(|title| !title.trim().is_empty());
    match own {
        Some(title) => printable(&shortened(title, 200)).into(),
        None if set.mcts => say!(set.language, "sheet.title.mcts"),
        None => say!(set.language, "sheet.title"),
    }
}

/// One problem. It states its conventions, since pages get separated.
fn section(
    set: &Exercises,
    problem: &AnyProblem,
    style: &Style,
    trees: &mut Trees<'_>,
    is_key: bool,
) -> Result<Vec<Block>, Error> {
    let title = Voice::new(&problem.tree().about, style.language).title();
    let mut heading = title.unwrap_or_default();
    if let Some(student) = problem.student().filter(|_| is_key || set.count > 1) {
        heading = format!("{heading} · {}", printable(&student.label()));
    }
    let mut blocks = vec![Block::Heading(heading)];
    blocks.extend(match problem {
        AnyProblem::Search(problem) => blocks_of_search(set, problem, style, trees, is_key)?,
        AnyProblem::Selection(question) => Examiner::new(question, style).blocks(is_key),
    });
    Ok(blocks)
}

fn blocks_of_search(
    set: &Exercises,
    problem: &Problem,
    style: &Style,
    trees: &mut Trees<'_>,
    is_key: bool,
) -> Result<Vec<Block>, Error> {
    let trace = &problem.trace;
    let narrator = &style.narrator(&problem.trace);
    let tutor = Tutor { problem, narrator };
    let mut blocks = vec![Block::Small(tutor.conventions(false))];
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
