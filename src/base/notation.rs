//! How a search writes its numbers. `20/3` is hard to compare with `4.5`, so where one number
//! needs a fraction, all are fractions.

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
    /// The one that suits all of `numbers`.
    pub fn of<'n>(numbers: impl Iterator<Item = &'n Number> + Clone) -> Self {
        let repeats = |number: &Number| number.repeating().is_some();
        let is_short = |number: &Number| {
            let is_short = |(_, denominator)| denominator <= LARGEST_DENOMINATOR;
            !number.is_finite() || number.parts().is_some_and(is_short) || repeats(number)
        };
        match numbers.clone().all(is_short) && numbers.into_iter().any(repeats) {
            true => Self::Fractions,
            false => Self::Decimals,
        }
    }
}

impl Number {
    /// The number for a reader, in `notation`.
    pub(crate) fn pretty_in(&self, notation: Notation) -> String {
        match self.parts() {
            Some((top, bottom @ 2..)) if notation == Notation::Fractions => {
                format!("{top}/{bottom}").replace('-', "−")
            }
            _ => self.pretty(),
        }
    }
}
