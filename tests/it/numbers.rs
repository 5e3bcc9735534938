//! Exact numbers, against plain integer arithmetic, on both sides of each change in how they are
//! stored.

use proptest::prelude::*;
use prunetree::Number;

use crate::support::runner;

fn edgy() -> impl Strategy<Value = i64> {
    let edges = prop::sample::select(vec![
        0,
        1 << 32,
        i64::MAX,
        i64::MIN,
        1_000_000_000,
        1 << 10,
        5_i64.pow(13),
    ]);
    prop_oneof![
        -20..20_i64,
        (edges, -1..=1_i64).prop_map(|(edge, by)| edge.saturating_add(by)),
        any::<i64>()
    ]
}

#[test]
fn fractions_compare_exactly_and_read_back_as_they_are_written() {
    let test = |[a, b, c, d]: [i64; 4]| {
        let (Some(x), Some(y)) = (Number::fraction(a, b), Number::fraction(c, d)) else {
            return Ok(());
        };
        let [a, b, c, d] = [a, b, c, d].map(i128::from);
        let left = a * b.signum() * d.abs();
        let right = c * d.signum() * b.abs();
        prop_assert_eq!((x.cmp(&y), x == y), (left.cmp(&right), left == right));
        prop_assert_eq!((-x.clone()).cmp(&-y), right.cmp(&left));
        prop_assert_eq!(&-(-x.clone()), &x);
        // The decimal form of 1/2^63 has more digits than may be typed.
        prop_assert!(x.to_string().parse().map_or_else(
            |error: prunetree::Error| error.code() == "limit.digits",
            |read: Number| read == x
        ));
        Ok(())
    };
    runner(3000)
        .run(&[edgy(), edgy(), edgy(), edgy()], test)
        .unwrap();
}

#[test]
fn a_decimal_keeps_its_digits() {
    for text in [
        "0.5",
        "-0.05",
        "12.125",
        "0.000000001",
        "0.0000000001",
        "0.0009765625",
        "-92233720368547758.07",
        "9223372036854775808",
        "-1/3",
    ] {
        assert_eq!(text.parse::<Number>().unwrap().to_string(), text);
    }
    assert_eq!("2.50".parse(), Ok(Number::fraction(-5, -2).unwrap()));
    assert_eq!("0.50000000000000000000".parse(), "1/2".parse::<Number>());
}
