//! What an answer says that one node returns.

use crate::base::chars::folded;
use crate::base::error::Error;
use crate::base::number::Number;
use crate::search::Bound;

/// A value, and what kind of bound it is if the student said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub value: Number,
    pub bound: Option<Bound>,
}

impl Claim {
    pub fn read(text: &str) -> Result<Self, Error> {
        let plain = folded(text).replace("<=", "≤").replace(">=", "≥");
        let mut signs = [
            ('≤', Bound::Upper),
            ('≥', Bound::Lower),
            ('=', Bound::Exact),
        ]
        .into_iter();
        let signed =
            signs.find_map(|(sign, bound)| Some((plain.trim().strip_prefix(sign)?, Some(bound))));
        let (number, bound) = signed.unwrap_or((&plain, None));
        Ok(Self {
            value: number.parse()?,
            bound,
        })
    }

    pub fn agrees(&self, returned: &Option<(Number, Bound)>) -> bool {
        returned.as_ref().is_some_and(|(value, bound)| {
            *value == self.value && self.bound.is_none_or(|it| it == *bound)
        })
    }

    pub fn pretty(&self) -> String {
        let sign = self.bound.map_or("", |bound| {
            if bound == Bound::Exact {
                "="
            } else {
                bound.sign()
            }
        });
        format!("{sign}{}", self.value.pretty())
    }
}
