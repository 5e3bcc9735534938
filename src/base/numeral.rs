//! Numbers as they are written.

use std::str::FromStr;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;
use winnow::ascii::{Caseless, digit0, digit1};
use winnow::combinator::{alt, eof, opt, preceded, separated_pair, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::one_of;

use super::chars::folded;
use super::error::{Error, error};
use super::number::{MAX_DIGITS, Number};

#[derive(Clone)]
enum Numeral<'a> {
    Infinity,
    Fraction(&'a str, &'a str),
    Decimal {
        whole: &'a str,
        places: &'a str,
        exponent: Option<&'a str>,
    },
}

fn numeral<'a>(input: &mut &'a str) -> Result<(Option<char>, Numeral<'a>), EmptyError> {
    let sign = || opt(one_of(['+', '-']));
    let infinity =
        alt((Caseless("infinity"), Caseless("inf"), Caseless("∞"))).value(Numeral::Infinity);
    let fraction =
        separated_pair(digit1, '/', digit1).map(|(top, bottom)| Numeral::Fraction(top, bottom));
    let exponent = preceded(one_of(['e', 'E']), (sign(), digit1).take());
    let decimal = (
        digit0,
        opt(preceded('.', digit0)).map(Option::unwrap_or_default),
        opt(exponent),
    )
        .verify(|(whole, places, _): &(&str, &str, _)| !whole.is_empty() || !places.is_empty())
        .map(|(whole, places, exponent)| Numeral::Decimal {
            whole,
            places,
            exponent,
        });
    terminated((sign(), alt((infinity, fraction, decimal))), eof).parse_next(input)
}

impl Numeral<'_> {
    fn value(&self, word: &str) -> Result<Number, Error> {
        let too_long = || error!(Limit, "limit.digits", most = MAX_DIGITS);
        let integer = |digits: &str| match digits.len() {
            2.. if digits.starts_with('0') => Err(error!("number.zero", found = word)),
            length if length as i64 > MAX_DIGITS => Err(too_long()),
            _ => Ok(digits.parse::<BigInt>().unwrap_or_default()),
        };
        match *self {
            Self::Infinity => Ok(Number::INFINITY),
            Self::Fraction(top, bottom) => match (integer(top)?, integer(bottom)?) {
                (_, bottom) if bottom.is_zero() => Err(error!("number.divide", found = word)),
                (top, bottom) => Ok(Number::exact(BigRational::new(top, bottom))),
            },
            Self::Decimal {
                whole,
                places,
                exponent,
            } => {
                integer(whole)?;
                let exponent = i64::from(
                    exponent
                        .map_or(Ok(0), str::parse::<i32>)
                        .map_err(|_| too_long())?,
                );
                let before = whole.trim_start_matches('0').len() as i64 + exponent;
                let after = places.len() as i64 - exponent;
                if before.max(0) + after.max(0) > MAX_DIGITS {
                    return Err(too_long());
                }
                let digits = ["0", whole, places].concat();
                let scale = u32::try_from(after)
                    .ok()
                    .and_then(|after| 10i64.checked_pow(after));
                if let Some(small) =
                    scale.and_then(|scale| Number::fraction(digits.parse().ok()?, scale))
                {
                    return Ok(small);
                }
                let digits: BigInt = digits.parse().unwrap_or_default();
                let power = |n: i64| BigInt::from(10).pow(n.max(0) as u32);
                Ok(Number::exact(BigRational::new(
                    digits * power(-after),
                    power(after),
                )))
            }
        }
    }
}

impl Number {
    /// Reads `word`. `None` means that it does not look like a number, so it may be a name.
    pub(crate) fn read(word: &str) -> Option<Result<Self, Error>> {
        if !word.starts_with(['0', '+', '-'])
            && let Ok(integer) = word.parse::<i64>()
        {
            return Some(Ok(integer.into()));
        }
        let plain = folded(word);
        let (sign, numeral) = numeral(&mut plain.as_ref()).ok()?;
        Some(
            numeral
                .value(word)
                .map(|value| if sign == Some('-') { -value } else { value }),
        )
    }

    /// Reads `LO,HI`, with or without brackets.
    pub(crate) fn pair(text: &str) -> Result<(Self, Self), Error> {
        let plain = folded(text);
        let inner = plain
            .trim()
            .trim_start_matches(['(', '['])
            .trim_end_matches([')', ']']);
        match inner
            .split([',', ';', ' ', '\t'])
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()[..]
        {
            [low, high] => Ok((low.parse()?, high.parse()?)),
            _ => Err(error!("number.pair", found = text)),
        }
    }

    /// Reads `x=5, y=-1`.
    pub(crate) fn assignments(text: &str) -> Result<Vec<(String, Self)>, Error> {
        let read = |assignment: &str| match assignment.rsplit_once(['=', ':']) {
            Some((name, value)) if !name.trim().is_empty() => {
                Ok((name.trim().to_owned(), value.parse()?))
            }
            _ => Err(error!("number.assignment", found = assignment.trim())),
        };
        folded(text).split([',', ';']).map(read).collect()
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.trim()).unwrap_or_else(|| Err(error!("number", found = text)))
    }
}
