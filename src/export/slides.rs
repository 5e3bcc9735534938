//! A slide for each step.

use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Drawn, Format, beamer, picture, placed};
use crate::base::chars::{folded, grouped};
use crate::base::error::{Error, error};
use crate::figure::{Deck, Style};
use crate::trace::Trace;

const MAX_PAGES: usize = 500;

/// Which steps get a slide. It parses from `all`, `cutoffs` or `1-5,12`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Steps {
    /// Every step.
    #[default]
    All,
    /// The steps that are cutoffs.
    Cutoffs,
    /// These steps.
    Ranges(Vec<RangeInclusive<u32>>),
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = folded(text).to_lowercase().replace(" -", "-").replace("- ", "-");
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '~']).unwrap_or((part, part));
            Some(first.parse().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
        };
        match plain.trim() {
            "all" => Ok(Self::All),
            "cutoffs" => Ok(Self::Cutoffs),
            list => {
                let ranges: Option<Vec<_>> =
                    list.split([',', ';', ' ']).filter(|part| !part.is_empty()).map(range).collect();
                ranges
                    .filter(|ranges| !ranges.is_empty())
                    .map(Self::Ranges)
                    .ok_or_else(|| error!("steps", found = text))
            }
        }
    }
}

impl Steps {
    /// The step numbers, in order and each once.
    fn of(&self, trace: &Trace) -> Result<Vec<u32>, Error> {
        let last = trace.steps();
        let steps: Vec<_> = match self {
            Self::All => (1..=last).collect(),
            Self::Cutoffs => trace.cutoffs().iter().map(|cutoff| cutoff.step).collect(),
            Self::Ranges(ranges) => {
                if let Some(step) = ranges
                    .iter()
                    .flat_map(|range| [range.start(), range.end()])
                    .find(|step| !(1..=last).contains(step))
                {
                    return Err(error!("step", found = step, last = last));
                }
                (1..=last).filter(|step| ranges.iter().any(|range| range.contains(step))).collect()
            }
        };
        match steps.len() {
            0 => Err(error!("slides.none")),
            1..=MAX_PAGES => Ok(steps),
            count => Err(error!("limit.pages", count = grouped(count as u64), most = MAX_PAGES)),
        }
    }
}

/// Draws a slide for each of `steps`, and hands each finished file to `save`. PDF, PowerPoint and
/// TeX make one file. SVG and PNG make one for each step, and `save` is told which.
///
/// # Errors
/// As [`draw`](super::draw), or if a step is out of range, or there are more than 500.
pub fn slides(
    trace: &Trace,
    format: Format,
    style: &Style,
    steps: &Steps,
    mut save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
) -> Result<Drawn, Error> {
    let steps = steps.of(trace)?;
    let figure = placed(trace, style, format, steps.len())?;
    let (slides, mut bytes) = (Deck::new(&figure, steps), Vec::new());
    #[cfg(feature = "render")]
    let mut fonts = super::fonts::Fonts::new();
    if matches!(format, Format::Svg | Format::Png) {
        for &step in &slides.steps {
            bytes.clear();
            match format {
                #[cfg(feature = "render")]
                Format::Png => super::png::write(slides.slide(step), style, &mut fonts, &mut bytes)?,
                _ => picture(slides.slide(step), format, style, &mut bytes)?,
            }
            save(Some(step), &bytes)?;
        }
    } else {
        deck(&slides, format, &mut bytes)?;
        save(None, &bytes)?;
    }
    Ok(Drawn::of(&figure))
}

pub(super) fn deck(deck: &Deck<'_, '_>, format: Format, out: &mut dyn Write) -> Result<(), Error> {
    match format {
        Format::Tex => beamer::write(deck, out),
        #[cfg(feature = "render")]
        Format::Pdf => super::pdf::write(deck.steps.iter().map(|step| deck.slide(*step)), &deck.figure.style, out),
        #[cfg(feature = "render")]
        Format::Pptx => super::pptx::write(deck, out),
        _ if format.is_binary() => Err(error!("feature", format = format)),
        _ => Err(error!("slides.format", format = format)),
    }
}
