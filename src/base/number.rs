//! Exact numbers: integers, decimals, fractions and the two infinities.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Neg;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// An exact score. `0.1 + 0.2` is `0.3`, and `11/3` stays `11/3`.
///
/// It parses from and displays as the tree notation: `-0.5`, `11/3`, `inf`.
#[derive(Clone, PartialEq, Eq)]
pub struct Number(Form);

/// Each number has exactly one form, so equality can be derived.
#[derive(Clone, PartialEq, Eq)]
enum Form {
    NegInfinity,
    Integer(i64),
    Ratio(Arc<BigRational>),
    Infinity,
}

impl Number {
    /// +∞.
    pub const INFINITY: Self = Self(Form::Infinity);
    /// −∞.
    pub const NEG_INFINITY: Self = Self(Form::NegInfinity);
    /// 0.
    pub const ZERO: Self = Self(Form::Integer(0));
    /// 1.
    pub const ONE: Self = Self(Form::Integer(1));

    /// `numerator / denominator`, or `None` if the denominator is 0.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Self> {
        (denominator != 0).then(|| Self::exact(BigRational::new(numerator.into(), denominator.into())))
    }

    /// Whether this is neither infinity.
    pub fn is_finite(&self) -> bool {
        !matches!(self.0, Form::Infinity | Form::NegInfinity)
    }

    /// This number, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        if let Form::Integer(integer) = self.0 { Some(integer) } else { None }
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Form::NegInfinity => f64::NEG_INFINITY,
            Form::Integer(integer) => *integer as f64,
            Form::Ratio(ratio) => ratio.to_f64().unwrap_or(f64::NAN),
            Form::Infinity => f64::INFINITY,
        }
    }

    pub(super) fn exact(ratio: BigRational) -> Self {
        match ratio.numer().to_i64() {
            Some(integer) if ratio.is_integer() => Self(Form::Integer(integer)),
            _ => Self(Form::Ratio(Arc::new(ratio))),
        }
    }

    fn ratio(&self) -> Option<BigRational> {
        match &self.0 {
            Form::Integer(integer) => Some(BigRational::from_integer((*integer).into())),
            Form::Ratio(ratio) => Some(BigRational::clone(ratio)),
            _ => None,
        }
    }

    /// The sum. An infinity absorbs what is added to it.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        match (self.ratio(), other.ratio()) {
            (Some(a), Some(b)) => Self::exact(a + b),
            (None, _) => self.clone(),
            (_, None) => other.clone(),
        }
    }

    pub(crate) fn minus(&self, other: &Self) -> Self {
        self.plus(&-other.clone())
    }

    /// This number times a probability, which is finite and not negative.
    pub(crate) fn weighted(&self, weight: &Self) -> Self {
        match (self.ratio(), weight.ratio()) {
            (Some(a), Some(b)) => Self::exact(a * b),
            _ if *weight == Self::ZERO => Self::ZERO,
            _ => self.clone(),
        }
    }

    /// This number divided by a positive one.
    pub(crate) fn over(&self, divisor: &Self) -> Self {
        match (self.ratio(), divisor.ratio()) {
            (Some(a), Some(b)) if !b.is_zero() => Self::exact(a / b),
            _ => self.clone(),
        }
    }

    /// The smallest integer above this number.
    pub(crate) fn next_integer(&self) -> Self {
        self.ratio().map_or_else(|| self.clone(), |ratio| Self::exact(ratio.floor() + BigRational::one()))
    }

    pub(crate) fn is_integer(&self) -> bool {
        matches!(&self.0, Form::Integer(_)) || matches!(&self.0, Form::Ratio(ratio) if ratio.is_integer())
    }

    /// Roughly how many digits the denominator has.
    pub(crate) fn denominator_digits(&self) -> u64 {
        if let Form::Ratio(ratio) = &self.0 { ratio.denom().bits() * 3 / 10 } else { 0 }
    }

    /// `numerator/denominator`, if this number has no finite decimal form.
    pub(crate) fn repeating(&self) -> Option<String> {
        match &self.0 {
            Form::Ratio(ratio) if decimal(ratio).is_none() => Some(ratio.to_string()),
            _ => None,
        }
    }

    /// The number for a reader, with a real minus sign and ∞.
    #[doc(hidden)]
    pub fn pretty(&self) -> String {
        match &self.0 {
            Form::Infinity => "+∞".into(),
            Form::NegInfinity => "−∞".into(),
            Form::Integer(integer @ 0..) => integer.to_string(),
            _ => self.to_string().replace('-', "−"),
        }
    }
}

/// The finite decimal form, which exists when the denominator has no factors but 2 and 5.
fn decimal(ratio: &BigRational) -> Option<String> {
    let twos = ratio.denom().trailing_zeros().unwrap_or(0);
    let (mut rest, mut fives) = (ratio.denom() >> twos, 0);
    while (&rest % 5u8).is_zero() {
        rest /= 5u8;
        fives += 1;
    }
    let places = rest.is_one().then_some(twos.max(fives) as usize)?;
    let scaled = ratio.numer().abs() * BigInt::from(10).pow(places as u32) / ratio.denom();
    let digits = format!("{scaled:0>width$}", width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let (sign, point) = (if ratio.is_negative() { "-" } else { "" }, if places > 0 { "." } else { "" });
    Some(format!("{sign}{whole}{point}{fraction}"))
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::NegInfinity => f.pad("-inf"),
            Form::Integer(integer) => integer.fmt(f),
            Form::Ratio(ratio) => f.pad(&decimal(ratio).unwrap_or_else(|| ratio.to_string())),
            Form::Infinity => f.pad("inf"),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Form::Integer(a), Form::Integer(b)) => a.cmp(b),
            (Form::Ratio(a), Form::Ratio(b)) => (a.numer() * b.denom()).cmp(&(b.numer() * a.denom())),
            (Form::Ratio(a), Form::Integer(b)) => a.numer().cmp(&(a.denom() * b)),
            (Form::Integer(a), Form::Ratio(b)) => (b.denom() * a).cmp(b.numer()),
            (a, b) if a == b => Ordering::Equal,
            (Form::NegInfinity, _) | (_, Form::Infinity) => Ordering::Less,
            (Form::Infinity, _) | (_, Form::NegInfinity) => Ordering::Greater,
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Form::Integer(integer) => integer.hash(state),
            Form::Ratio(ratio) => (ratio.numer(), ratio.denom()).hash(state),
            infinite => (*infinite == Form::Infinity).hash(state),
        }
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        match self.0 {
            Form::NegInfinity => Self::INFINITY,
            Form::Infinity => Self::NEG_INFINITY,
            Form::Integer(integer) if integer != i64::MIN => Self(Form::Integer(-integer)),
            _ => self.ratio().map_or(self, |ratio| Self::exact(-ratio)),
        }
    }
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        Self(Form::Integer(integer))
    }
}
