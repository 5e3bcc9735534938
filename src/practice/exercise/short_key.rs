//! The answers alone, a line for each problem, to mark paper from.

use super::exercises::Exercises;
use super::handout::title;
use crate::base::chars::printable;
use crate::base::choice::Choice;
use crate::base::message::say;
use crate::figure::{Font, Style};
use crate::practice::any_problem::AnyProblem;
use crate::practice::marking::Tutor;
use crate::practice::selection::Examiner;
use crate::practice::worksheet::{Block, Handout, Section, Sheet};

/// What stands between the parts of an answer.
const DIVIDER: &str = " | ";
/// The height that the title and the legend leave, as a share of the page's.
const ROOM: f64 = 0.87;
/// The largest of these sizes serves at which all fits on one page. The least is 7 points.
const SIZES: [f64; 6] = [15.0, 13.0, 12.0, 11.0, 10.0, 9.4];

pub(super) fn short_key<'a>(
    set: &Exercises,
    problems: &[AnyProblem],
    style: &Style,
) -> Handout<'a> {
    let language = set.language;
    let sheet = Sheet::new(set.paper, false);
    let lines: Vec<_> = problems
        .iter()
        .map(|problem| line(set, problem, style))
        .collect();
    let columns_at = |size: f64| {
        let width = Font::plain(size).widest(&lines) + 2.0 * size;
        ((sheet.width() / width) as usize).max(1)
    };
    let rows_at = |size: f64| (ROOM * sheet.height() / Font::plain(size).leading()) as usize;
    let fits = |size: &f64| {
        let is_unbroken = Font::plain(*size).widest(&lines) <= sheet.width();
        is_unbroken && columns_at(*size) * rows_at(*size) >= lines.len()
    };
    let size = SIZES
        .into_iter()
        .find(fits)
        .unwrap_or(SIZES[SIZES.len() - 1]);
    let columns = columns_at(size).min(lines.len().div_ceil(rows_at(size)));
    let rows = lines.len().div_ceil(columns).min(rows_at(size));
    let mut blocks = Vec::new();
    // Each page is read down its columns.
    for page in lines.chunks(rows * columns) {
        for row in 0..rows.min(page.len()) {
            let cell = |column| page.get(column * rows + row).cloned().unwrap_or_default();
            blocks.push(Block::Row(size, (0..columns).map(cell).collect()));
        }
    }

    let title = say!(language, "sheet.short", title = title(set));
    let parts = match set.mcts {
        true => vec!["selected", "counts"],
        false => set.asks.parts().map(Choice::name).collect(),
    };
    let parts = Vec::from_iter(
        parts
            .iter()
            .map(|part| say!(language, &format!("part.{part}"))),
    )
    .join(DIVIDER);
    let mut head = vec![Block::Title(title.clone())];
    head.extend(
        problems
            .first()
            .map(|problem| Block::Small(conventions(problem, style))),
    );
    head.push(Block::Small(say!(
        language,
        "sheet.short.parts",
        parts = parts
    )));
    let section = Section {
        head: Some(head),
        blocks,
    };
    Handout {
        title,
        sheet,
        sections: Box::new(std::iter::once(Ok(section))),
    }
}

fn conventions(problem: &AnyProblem, style: &Style) -> String {
    match problem {
        AnyProblem::Search(problem) => {
            let narrator = &style.narrator(&problem.trace);
            Tutor { problem, narrator }.conventions(false)
        }
        AnyProblem::Selection(question) => Examiner::new(question, style).conventions(),
    }
}

/// `3: L M U | 14 | B`.
fn line(set: &Exercises, problem: &AnyProblem, style: &Style) -> String {
    let number = problem.number().unwrap_or(1);
    let label = match problem.student() {
        None => number.to_string(),
        Some(student) if set.count == 1 => printable(&student.id).into(),
        Some(student) => format!("{}/{number}", printable(&student.id)),
    };
    let parts = match problem {
        AnyProblem::Search(problem) => {
            let narrator = &style.narrator(&problem.trace);
            let tutor = Tutor { problem, narrator };
            set.asks
                .parts()
                .map(|part| tutor.right_answer(part).join(" "))
                .collect()
        }
        AnyProblem::Selection(question) => {
            let (leaf, counts) = Examiner::new(question, style).right_answer();
            vec![leaf, counts.join(" ")]
        }
    };
    format!("{label}: {}", parts.join(DIVIDER))
}
