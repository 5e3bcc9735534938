//! Scores in four bytes each, so that a visit stays small.

use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use crate::base::number::Number;
use crate::game::Score;

/// Stands for a number in a [`Trace`](super::trace::Trace). Equal ids mean equal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumberId(NonZeroU32);

/// An id below `LISTED` is a small integer plus `OFFSET`. The others index the list.
const OFFSET: i64 = 1 << 30;
const LISTED: u32 = 1 << 31;

impl NumberId {
    pub(crate) const NEG_INFINITY: Self = Self::of(LISTED);
    pub(crate) const INFINITY: Self = Self::of(LISTED + 1);

    const fn of(id: u32) -> Self {
        Self(match NonZeroU32::new(id) {
            Some(id) => id,
            None => NonZeroU32::MIN,
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    list: Vec<Number>,
    ids: FxHashMap<Number, NumberId>,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            list: vec![Number::NEG_INFINITY, Number::INFINITY],
            ids: FxHashMap::default(),
        }
    }
}

impl Numbers {
    #[inline(always)]
    pub fn id<S: Score>(&mut self, score: &S) -> NumberId {
        match score.to_i32() {
            Some(small) if i64::from(small).abs() < OFFSET => {
                NumberId::of((i64::from(small) + OFFSET) as u32)
            }
            _ if *score == S::NEG_INFINITY => NumberId::NEG_INFINITY,
            _ if *score == S::INFINITY => NumberId::INFINITY,
            _ => self.listed(score.to_number()),
        }
    }

    fn listed(&mut self, number: Number) -> NumberId {
        *self.ids.entry(number).or_insert_with_key(|number| {
            self.list.push(number.clone());
            NumberId::of(LISTED + self.list.len() as u32 - 1)
        })
    }

    pub fn get(&self, NumberId(id): NumberId) -> Number {
        match id.get().checked_sub(LISTED) {
            Some(index) => self
                .list
                .get(index as usize)
                .cloned()
                .unwrap_or(Number::ZERO),
            None => (i64::from(id.get()) - OFFSET).into(),
        }
    }
}
