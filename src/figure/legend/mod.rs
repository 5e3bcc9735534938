//! The legend, which lists the signs that a figure uses and no others.

mod legend;
mod sign;

pub(crate) use legend::Legend;
pub(crate) use sign::Sample;
