//! `draw`: a figure, a page, a quiz or slides, in each format that is asked for.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::draw::Drawn;
use crate::job::checks::Target;
use crate::job::job::Job;
use crate::job::recorded::Recorded;
use crate::job::results::Results;
use crate::option::Family;
use crate::practice::AnyProblem;
use crate::search::Algorithm;
use crate::source::Source;

impl Job {
    pub(super) fn draw(&self, results: &mut impl Results) -> Result<(), Error> {
        let targets = self.targets()?;
        if let Some(it) = targets
            .iter()
            .find(|it| self.is_numbered(it) && it.file.is_none())
        {
            return Err(error!("slides.files", format = it.format));
        }
        let style = &self.style;
        let source = self.read(results)?;
        self.check_drawable(&source)?;
        if self.task.quiz {
            let problem = AnyProblem::new(&source, self.task.asks)?;
            for Target { file, .. } in targets {
                results.write(file.as_deref(), |out| {
                    problem.write_page(style, self.task.hand_in, out)
                })?;
            }
            return Ok(());
        }
        let record = results.searching(move || self.recorded(&source))?;
        self.warn_if_cut_short(&record, results);
        let mut worst = Drawn::default();
        for target in &targets {
            let drawn = self.draw_target(&record, target, results)?;
            worst.illegible_points = worst.illegible_points.or(drawn.illegible_points);
            worst.undrawn_steps = worst.undrawn_steps.max(drawn.undrawn_steps);
        }
        self.warn_of(worst, &record, results);
        Ok(())
    }

    /// Refuses a style that does not suit the search of `source`.
    pub(crate) fn check_drawable(&self, source: &Source) -> Result<(), Error> {
        Algorithm::refuse_foreign(&self.task, source.family())?;
        if source.family() != Family::Minimax {
            return Algorithm::refuse_foreign(&self.style, source.family());
        }
        let algorithm = source.conventions()?.algorithm;
        self.style
            .check_search(source.tree().is_some(), algorithm)?;
        self.check_secrecy(source)
    }

    fn draw_target(
        &self,
        record: &Recorded,
        Target { format, file }: &Target,
        results: &mut impl Results,
    ) -> Result<Drawn, Error> {
        let mut style = self.style.clone();
        style.is_coloured &= file.is_none();
        let Some(steps) = self.task.slide_steps() else {
            let mut drawn = Drawn::default();
            results.write(file.as_deref(), |out| {
                drawn = record.draw(*format, &style, out)?;
                Ok(())
            })?;
            return Ok(drawn);
        };
        record.slides(*format, &style, &steps, |number, bytes| {
            let numbered = file.as_ref().zip(number);
            let numbered = numbered.map(|(file, number)| self.slide_file(file, number, record));
            let file = numbered.as_deref().or(file.as_deref());
            results.write(file, |out| Ok(out.write_all(bytes)?))
        })
    }

    fn warn_of(&self, drawn: Drawn, record: &Recorded, results: &mut impl Results) {
        let language = self.language();
        let mut warn = |key, name, value: String| {
            results.warn(language.say_spelled(key, &[(name, &value)], self.spelling))
        };
        if let Some(points) = drawn.illegible_points {
            warn("warning.wide", "points", format!("{points:.1}"));
        }
        match (drawn.undrawn_steps, self.style.step) {
            (0, _) => {}
            (_, Some(step)) => warn(
                "warning.unseen.step",
                "step",
                step.min(record.step_count()).to_string(),
            ),
            (count, None) => warn("warning.unseen", "count", count.to_string()),
        }
    }

    /// Whether `target` is a file for each slide.
    pub fn is_numbered(&self, target: &Target) -> bool {
        self.task.slide_steps().is_some() && matches!(target.format, Format::Svg | Format::Png)
    }

    /// `step.svg` becomes `step-07.svg`, padded so that the files sort in order.
    fn slide_file(&self, path: &Path, number: u32, record: &Recorded) -> PathBuf {
        // With questions the slides are numbered by their places, of which there are under 1,000.
        let last = if self.style.ask {
            999
        } else {
            record.step_count()
        };
        let width = last.to_string().len().max(2);
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0width$}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    }
}
