//! What a fenced block has found, and the slides, pictures and page that show it.

use std::sync::Arc;

use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::message::say;
use crate::compare::{Comparison, Duel, Exhibit};
use crate::draw::within_limit;
use crate::export::{self, ExplainFormat, Explanation};
use crate::figure::{Deck, Figure, Medium, Poster, Scene, Slide, Steps, Storyboard, Style, areas};
use crate::page::{Bundle, write_stepper};
use crate::practice::{AnyProblem, Examiner};
use crate::trace::Trace;
use crate::vary::Variation;
use crate::walkthrough::{self, AnyRecord};

/// `explain` tells no longer a search than a deck would.
const MAX_SENTENCES: u32 = 500;

pub(crate) struct Block {
    pub content: Content,
    pub style: Style,
}

pub(crate) enum Content {
    /// With no steps, it is the one picture that the style asks for.
    Search(Arc<Trace>, Option<Steps>),
    Quiz {
        problem: AnyProblem,
        hand_in: bool,
    },
    Comparison(Arc<Comparison>, Exhibit),
    Variation(Variation),
    Explanation(Arc<Trace>, ExplainFormat),
    /// These three are of Monte Carlo tree search or max^n.
    Walkthrough(AnyRecord, Option<Steps>),
    Duel(Arc<Duel>),
    OtherExplanation(AnyRecord, ExplainFormat),
}

impl Block {
    /// Refuses what no output could show, such as a step that the search does not have.
    pub fn check(&self) -> Result<(), Error> {
        match &self.content {
            Content::Quiz { problem, hand_in } => problem.check_page(&self.style, *hand_in),
            Content::Walkthrough(..) => self.slides(None, 0).map(drop),
            _ => match self.explained(|it, _| Ok(it.step_count))? {
                Some(count) if count > MAX_SENTENCES => {
                    let count = grouped(count.into());
                    Err(error!(
                        Limit,
                        "lesson.explain",
                        count = count,
                        most = MAX_SENTENCES
                    ))
                }
                _ => self.storyboard(Medium::Slide).map(drop),
            },
        }
    }

    /// What `write` makes of its sentences or its table, if it has those in place of pictures.
    pub(super) fn explained<T>(
        &self,
        write: impl FnOnce(&Explanation<'_>, ExplainFormat) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        match &self.content {
            Content::Explanation(trace, format) => {
                let figure = Figure::bare(trace, &self.style)?;
                write(&export::explanation(&figure, ExplainFormat::Table), *format).map(Some)
            }
            Content::OtherExplanation(record, format) => {
                let walk = record.walkthrough(&self.style)?;
                write(&walkthrough::explanation(&*walk), *format).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The steps that are drawn, if it draws a search.
    fn storyboard(&self, medium: Medium) -> Result<Option<Storyboard<'_>>, Error> {
        let style = &self.style;
        let storyboard = match &self.content {
            Content::Search(trace, None) => Storyboard::single(trace, style, medium)?,
            Content::Search(trace, Some(steps)) => Storyboard::of_slides(trace, style, steps)?,
            Content::Quiz {
                problem: AnyProblem::Search(problem),
                hand_in,
            } => {
                let steps = if *hand_in { "blank" } else { "blank,last" };
                Storyboard::of_slides(problem.trace(), style, &steps.parse()?)?
            }
            _ => return Ok(None),
        };
        within_limit(storyboard, Format::Pdf).map(Some)
    }

    /// The record and the steps that are drawn, if it draws a Monte Carlo or a max^n search.
    fn walked(&self) -> Result<Option<(AnyRecord, Vec<u32>)>, Error> {
        Ok(match &self.content {
            Content::Walkthrough(record, steps) => {
                let walk = record.walkthrough(&self.style)?;
                let steps = match steps {
                    Some(steps) => walkthrough::Deck::picked(&*walk, steps)?,
                    None => vec![walk.chosen_step()?],
                };
                Some((record.clone(), steps))
            }
            Content::Quiz {
                problem: AnyProblem::Selection(question),
                hand_in,
            } => {
                // The bare tree, the selection, and the backing up.
                let is_shown = [true, !hand_in, !hand_in && question.asks_counts()];
                let steps = [0, 1, 4].into_iter().zip(is_shown).filter(|(_, it)| *it);
                Some((question.any_record(), steps.map(|(step, _)| step).collect()))
            }
            _ => None,
        })
    }

    /// At most so many of its slides. Their pictures begin at `top`, or below their own titles.
    pub(super) fn slides(&self, top: Option<f64>, most: usize) -> Result<Vec<Slide>, Error> {
        if let Some(storyboard) = self.storyboard(Medium::Slide)? {
            let mut deck = Deck::new(storyboard, top);
            deck.question = self.question();
            return Ok(deck.slides().take(most).collect());
        }
        if let Some((record, steps)) = self.walked()? {
            let walk = record.walkthrough(&self.style)?;
            let mut deck = walkthrough::Deck::new(&*walk, &steps, top)?;
            deck.question = self.question();
            return Ok(deck.slides().take(most).collect());
        }
        let top = top.unwrap_or(areas::BELOW_TITLE);
        match &self.content {
            Content::Comparison(comparison, Exhibit::Both) if most == 1 => {
                comparison.slides(Exhibit::Chart, &self.style, top)
            }
            Content::Comparison(comparison, shown) => comparison.slides(*shown, &self.style, top),
            Content::Variation(variation) => variation.slides(&self.style, top),
            Content::Duel(duel) => Ok(vec![duel.slide(&self.style, top)?]),
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn question(&self) -> Option<String> {
        let Content::Quiz { problem, .. } = &self.content else {
            return None;
        };
        let language = self.style.language;
        let problem = match problem {
            AnyProblem::Search(problem) => problem,
            AnyProblem::Selection(question) => {
                return Some(Examiner::new(question, &self.style).task());
            }
        };
        Some(match problem.asks_pruning() && problem.trace().may_cut() {
            true => say!(language, "lesson.question.cuts"),
            false => say!(language, "lesson.question"),
        })
    }

    /// What stands under its stepper, which has no room for that itself.
    pub(super) fn small_print(&self) -> Result<String, Error> {
        match &self.content {
            Content::Search(trace, _) if self.style.caption => {
                let figure = Figure::bare(trace, &self.style)?;
                let mut lines = vec![figure.rules()];
                lines.extend(figure.narrator.convergence());
                Ok(lines.join(" · "))
            }
            Content::Walkthrough(record, _) if self.style.caption => {
                Ok(record.walkthrough(&self.style)?.rules())
            }
            _ => Ok(String::new()),
        }
    }

    /// What stands for one of its pictures where that cannot be seen.
    pub(super) fn description(&self, scene: &Scene<'_>) -> String {
        let is_of_a_search = matches!(
            self.content,
            Content::Search(..) | Content::Walkthrough(..) | Content::Quiz { .. }
        );
        let first_line = scene.description.lines().next().filter(|_| is_of_a_search);
        first_line.unwrap_or(&scene.title).into()
    }

    /// Hands each of its pictures to `take`, to stand in a text.
    pub(super) fn pictures(
        &self,
        mut take: impl FnMut(Scene<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match &self.content {
            Content::Search(trace, None) => take(poster(trace, &self.style)?.scene()),
            Content::Walkthrough(_, None) => self.stills(take),
            Content::Variation(variation) => take(variation.scene(&self.style)?),
            _ => self
                .slides(None, usize::MAX)?
                .into_iter()
                .try_for_each(|slide| {
                    let title = slide.title.as_ref().map(|title| title.text.clone());
                    take(slide.scene(
                        title.unwrap_or_else(|| say!(self.style.language, "figure.untitled")),
                    ))
                }),
        }
    }

    /// The same for a page that is printed: a search at its last chosen step, and a quiz with no
    /// answer.
    pub(super) fn stills(
        &self,
        mut take: impl FnMut(Scene<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (trace, step) = match (&self.content, self.chosen_steps()?) {
            (Content::Walkthrough(record, _), Some([_, last])) => {
                return take(walkthrough::poster(&*record.walkthrough(&self.style)?, last).0);
            }
            (Content::Search(trace, Some(_)), Some([_, last])) => (&**trace, last),
            (
                Content::Quiz {
                    problem: AnyProblem::Selection(question),
                    ..
                },
                _,
            ) => {
                return take(walkthrough::poster(&Examiner::new(question, &self.style).walk, 0).0);
            }
            (
                Content::Quiz {
                    problem: AnyProblem::Search(problem),
                    ..
                },
                _,
            ) => (problem.trace(), 0),
            _ => return self.pictures(take),
        };
        let style = Style {
            blank: step == 0,
            step: Some(step).filter(|step| (1..trace.step_count()).contains(step)),
            ask: false,
            ..self.style.clone()
        };
        take(poster(trace, &style)?.scene())
    }

    /// The first step that is drawn, and the last. The bare tree is step 0.
    fn chosen_steps(&self) -> Result<Option<[u32; 2]>, Error> {
        if let Some((_, steps)) = self.walked()? {
            return Ok(steps
                .first()
                .zip(steps.last())
                .map(|(first, last)| [*first, *last]));
        }
        let cues = self.storyboard(Medium::Slide)?.map(|it| it.cues);
        let ends = cues.and_then(|cues| Some([*cues.first()?, *cues.last()?]));
        Ok(ends.map(|ends| ends.map(|cue| cue.step())))
    }

    /// The page that steps through it or asks it, and which script that needs. A bare tree has
    /// none, since it would give the answer away, nor has a picture that a page cannot draw.
    pub fn page(&self) -> Result<Option<(String, Bundle)>, Error> {
        let mut style = self.style.clone();
        let mut page = Vec::new();
        let has_page = !style.reorder && style.check_format(Format::Html).is_ok();
        let bundle = match (&self.content, self.chosen_steps()?) {
            (Content::Quiz { problem, hand_in }, _) => {
                problem.write_page(&style, *hand_in, &mut page)?;
                match problem {
                    AnyProblem::Selection(_) => Bundle::Selection,
                    AnyProblem::Search(_) if *hand_in => Bundle::HandIn,
                    AnyProblem::Search(_) => Bundle::Quiz,
                }
            }
            (Content::Search(trace, _), Some([first, last])) if has_page && last > 0 => {
                style.step = Some(first.max(1));
                write_stepper(trace, &style, &mut page)?;
                Bundle::Page
            }
            (Content::Walkthrough(record, _), Some([first, last])) if has_page && last > 0 => {
                style.step = Some(first.max(1));
                record.draw(Format::Html, &style, &mut page)?;
                Bundle::Walkthrough
            }
            _ => return Ok(None),
        };
        Ok(Some((String::from_utf8_lossy(&page).into(), bundle)))
    }
}

fn poster<'t>(trace: &'t Trace, style: &Style) -> Result<Poster<'t>, Error> {
    let storyboard = Storyboard::single(trace, style, Medium::Picture)?;
    Ok(Poster::new(within_limit(storyboard, Format::Pdf)?))
}
