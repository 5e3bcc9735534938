//! Exact numbers: integers, decimals, fractions and the two infinities.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Neg;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::{BigRational, Ratio};
use num_traits::{One, Signed, ToPrimitive, Zero};

/// The most digits that a typed number may have, written out in full.
pub(super) const MAX_DIGITS: i64 = 40;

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
    /// In lowest terms. Most decimals fit, and so need no allocation.
    Fraction(i64, u32),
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
        let ratio = (denominator != 0)
            .then(|| Ratio::new(i128::from(numerator), i128::from(denominator)))?;
        let (numerator, denominator) = ratio.into_raw();
        let large = || Self::exact(BigRational::new_raw(numerator.into(), denominator.into()));
        Some(
            Self::small(numerator.try_into().ok(), denominator.try_into().ok())
                .unwrap_or_else(large),
        )
    }

    /// Whether this is neither infinity.
    pub fn is_finite(&self) -> bool {
        !matches!(self.0, Form::Infinity | Form::NegInfinity)
    }

    /// This number, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        if let Form::Integer(integer) = self.0 {
            Some(integer)
        } else {
            None
        }
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Form::NegInfinity => f64::NEG_INFINITY,
            Form::Integer(integer) => *integer as f64,
            Form::Fraction(top, bottom) => *top as f64 / f64::from(*bottom),
            Form::Ratio(ratio) => ratio.to_f64().unwrap_or(f64::NAN),
            Form::Infinity => f64::INFINITY,
        }
    }

    pub(super) fn exact(ratio: BigRational) -> Self {
        Self::small(ratio.numer().to_i64(), ratio.denom().to_u32())
            .unwrap_or_else(|| Self(Form::Ratio(Arc::new(ratio))))
    }

    /// A fraction in lowest terms, if both of its parts fit.
    fn small(numerator: Option<i64>, denominator: Option<u32>) -> Option<Self> {
        Some(Self(match (numerator?, denominator?) {
            (integer, 1) => Form::Integer(integer),
            (top, bottom) => Form::Fraction(top, bottom),
        }))
    }

    /// The numerator and the denominator of a small form, with room to cross-multiply.
    pub(super) fn parts(&self) -> Option<(i128, i128)> {
        match self.0 {
            Form::Integer(integer) => Some((integer.into(), 1)),
            Form::Fraction(top, bottom) => Some((top.into(), bottom.into())),
            _ => None,
        }
    }

    fn ratio(&self) -> Option<BigRational> {
        match &self.0 {
            Form::Integer(integer) => Some(BigRational::from_integer((*integer).into())),
            Form::Fraction(top, bottom) => {
                Some(BigRational::new_raw((*top).into(), (*bottom).into()))
            }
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
        self.ratio().map_or_else(
            || self.clone(),
            |ratio| Self::exact(ratio.floor() + BigRational::one()),
        )
    }

    /// The other numbers that stand for this one: each rounding to two or more decimal places that
    /// can be typed, with a half going either way, and the nearest double as programs print it.
    pub(crate) fn roundings(&self) -> Vec<Self> {
        let Some(ratio) = self.ratio().filter(|ratio| !ratio.is_integer()) else {
            return Vec::new();
        };
        let half = BigRational::new(1.into(), 2.into());
        let mut roundings = Vec::new();
        for places in 2..=MAX_DIGITS as u32 {
            let scale = BigRational::from_integer(BigInt::from(10).pow(places));
            let scaled = &ratio * &scale;
            if scaled.is_integer() {
                break;
            }
            let nearest = [(&scaled + &half).floor(), (&scaled - &half).ceil()];
            roundings.extend(nearest.map(|digits| Self::exact(digits / &scale)));
        }
        let double = self.to_f64();
        let printed = [format!("{double:e}"), format!("{double:.16e}")];
        roundings.extend(printed.iter().filter_map(|text| Self::of_scientific(text)));
        roundings.sort();
        roundings.dedup();
        roundings.retain(|rounded| rounded != self);
        roundings
    }

    /// Reads the likes of `-6.25e-1`, as Rust writes them.
    fn of_scientific(text: &str) -> Option<Self> {
        let (digits, exponent) = text.split_once('e')?;
        let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
        let digits = BigRational::from_integer(digits.replace('.', "").parse().ok()?);
        let exponent = exponent.parse::<i32>().ok()? - places as i32;
        Some(Self::exact(
            digits * BigRational::from_integer(10.into()).pow(exponent),
        ))
    }

    pub(crate) fn is_integer(&self) -> bool {
        matches!(&self.0, Form::Integer(_))
            || matches!(&self.0, Form::Ratio(ratio) if ratio.is_integer())
    }

    /// Whether the digits are stored apart, so that equal numbers can share them.
    pub(crate) fn is_large(&self) -> bool {
        matches!(self.0, Form::Ratio(_))
    }

    /// Roughly how many digits the denominator has, if that is more than a few.
    pub(crate) fn denominator_digits(&self) -> u64 {
        if let Form::Ratio(ratio) = &self.0 {
            ratio.denom().bits() * 3 / 10
        } else {
            0
        }
    }

    /// `numerator/denominator`, if this number has no finite decimal form.
    pub(crate) fn repeating(&self) -> Option<String> {
        matches!(self.0, Form::Fraction(..) | Form::Ratio(_))
            .then(|| self.to_string())
            .filter(|text| text.contains('/'))
    }

    /// The number for a reader, with a real minus sign and ∞.
    pub(crate) fn pretty(&self) -> String {
        match &self.0 {
            Form::Infinity => "+∞".into(),
            Form::NegInfinity => "−∞".into(),
            Form::Integer(integer @ 0..) => integer.to_string(),
            _ => self.to_string().replace('-', "−"),
        }
    }
}

/// A fraction as it is written: as a decimal if the denominator has no factors but 2 and 5.
fn written(ratio: &BigRational) -> String {
    let twos = ratio.denom().trailing_zeros().unwrap_or(0);
    let mut rest = ratio.denom() >> twos;
    let mut fives = 0;
    while (&rest % 5u8).is_zero() {
        rest /= 5u8;
        fives += 1;
    }
    let places = twos.max(fives) as usize;
    if !rest.is_one() || places == 0 {
        return ratio.to_string();
    }
    with_point(
        ratio.is_negative(),
        ratio.numer().abs() * BigInt::from(10).pow(places as u32) / ratio.denom(),
        places,
    )
}

/// ±`digits` / 10^`places`.
fn with_point(negative: bool, digits: impl fmt::Display, places: usize) -> String {
    let mut text = format!(
        "{}{digits:0>width$}",
        if negative { "-" } else { "" },
        width = places + 1
    );
    text.insert(text.len() - places, '.');
    text
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::NegInfinity => f.pad("-inf"),
            Form::Integer(integer) => integer.fmt(f),
            // Up to nine places, no large integer is needed.
            Form::Fraction(top, bottom) if 10u32.pow(9).is_multiple_of(*bottom) => {
                let places = (1..9)
                    .find(|n| 10u32.pow(*n).is_multiple_of(*bottom))
                    .unwrap_or(9);
                let digits =
                    u128::from(top.unsigned_abs()) * u128::from(10u32.pow(places) / bottom);
                f.pad(&with_point(*top < 0, digits, places as usize))
            }
            Form::Fraction(..) | Form::Ratio(_) => f.pad(
                &self
                    .ratio()
                    .map(|ratio| written(&ratio))
                    .unwrap_or_default(),
            ),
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
        if let Some(((a, b), (c, d))) = self.parts().zip(other.parts()) {
            return (a * d).cmp(&(c * b));
        }
        match (&self.0, &other.0) {
            (a, b) if a == b => Ordering::Equal,
            (Form::NegInfinity, _) | (_, Form::Infinity) => Ordering::Less,
            (Form::Infinity, _) | (_, Form::NegInfinity) => Ordering::Greater,
            _ => {
                let [a, b] = [self, other].map(|number| number.ratio().unwrap_or_default());
                (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
            }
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
            Form::Fraction(top, bottom) => (top, bottom).hash(state),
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
            Form::Fraction(top, bottom) if top != i64::MIN => Self(Form::Fraction(-top, bottom)),
            _ => self.ratio().map_or(self, |ratio| Self::exact(-ratio)),
        }
    }
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        Self(Form::Integer(integer))
    }
}
