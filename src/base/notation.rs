//! How a search writes its numbers. `20/3` is hard to compare with `4.5`, so where a probability
//! needs a fraction, all the numbers are fractions.

use super::number::Number;

/// A decimal that would need a larger denominator is easier to read as it is.
const LARGEST_DENOMINATOR: i128 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Notation {
    /// A fraction only where there is no finite decimal.
    #[default]
    Decimals,
    Fractions,
}

impl Notation {
    /// It goes by the probabilities alone, so that it tells nothing of a leaf that is not yet read.
    pub fn of<'n>(mut probabilities: impl Iterator<Item = &'n Number>) -> Self {
        match probabilities.any(|it| it.repeating().is_some()) {
            true => Self::Fractions,
            false => Self::Decimals,
        }
    }
}

impl Number {
    /// The number for a reader, in `notation`.
    pub(crate) fn pretty_in(&self, notation: Notation) -> String {
        match self.parts() {
            Some((top, bottom @ 2..=LARGEST_DENOMINATOR)) if notation == Notation::Fractions => {
                format!("{top}/{bottom}").replace('-', "−")
            }
            _ => self.pretty(),
        }
    }
}
