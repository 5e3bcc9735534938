//! Which of two times is the later, as forms and course sites write them.
//!
//! `02/01/2026` may be in January or in February, so a time has several readings. Two times have an
//! order only if every reading gives the same one.

use std::cmp::Ordering;

use chrono::{Month, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Weekday};

use crate::base::chars::folded;

/// No two time zones are further apart.
const WIDEST_ZONES: TimeDelta = TimeDelta::hours(26);
/// Two answers to one problem are hardly further apart.
const LONGEST_COURSE: TimeDelta = TimeDelta::days(200);
/// The words for each half of the day, as they stand after the clock once spaces are gone.
const HALVES: [(&str, &str); 4] = [("a.m.", "am"), ("am", "am"), ("p.m.", "pm"), ("pm", "pm")];
/// In Chinese they stand before it.
const CHINESE_HALVES: [(&str, &str); 2] = [("上午", "am"), ("下午", "pm")];
const FILLERS: [&str; 7] = ["t", "at", "of", "st", "nd", "rd", "th"];
const CHINESE_FILLERS: &str = "年月日号星期周一二三四五六天";

/// Nothing if a time cannot be read, or the readings disagree.
pub(super) fn order(one: &str, other: &str) -> Option<Ordering> {
    if one == other {
        return Some(Ordering::Equal);
    }
    if let Some((one, other)) = serial(one).zip(serial(other)) {
        return Some(one.cmp(&other));
    }
    let one = Time::read(one)?;
    let other = Time::read(other)?;
    let mut orders = date_pairs(&one, &other)
        .into_iter()
        .map(|(own, others)| one.on(own).order(&other.on(others)));
    let first = orders.next()??;
    orders.all(|order| order == Some(first)).then_some(first)
}

/// Whether `cell` is a date and a clock.
pub(super) fn is_one(cell: &str) -> bool {
    const LONGEST: usize = 80;
    let time = Some(cell)
        .filter(|it| it.len() < LONGEST)
        .and_then(Time::read);
    time.is_some_and(|time| time.clock.is_some() && !time.dates.is_empty())
}

/// A spreadsheet's count of days, or Unix's count of seconds, in milliseconds since 1970.
fn serial(cell: &str) -> Option<i64> {
    const DAYS_UNTIL_1970: f64 = 25_569.0;
    let seconds = match cell.replace(',', ".").parse::<f64>().ok()? {
        days @ 40_000.0..80_000.0 => (days - DAYS_UNTIL_1970) * 86_400.0,
        seconds @ 1e9..4e9 => seconds,
        _ => return None,
    };
    Some((seconds * 1000.0) as i64)
}

/// The order in which a date's three numbers are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DateOrder {
    /// The date can be read in one way only.
    Any,
    YearFirst,
    DayFirst,
    MonthFirst,
}

struct Time {
    dates: Vec<(DateOrder, NaiveDate)>,
    clock: Option<NaiveTime>,
    /// What follows the clock, such as `gmt+8`.
    zone: String,
}

/// One reading of a [`Time`].
struct Instant<'t> {
    time: &'t Time,
    local: NaiveDateTime,
}

impl Time {
    fn read(cell: &str) -> Option<Self> {
        let text = folded(cell).to_lowercase().replace(['时', '分'], ":");
        let Some(colon) = text.find(':') else {
            return Some(Self {
                dates: dates(&text)?,
                clock: None,
                zone: String::new(),
            });
        };
        let mut date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
        let rest = &text[date.len()..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
        let digits = rest[..rest.len() - after.len()].trim_end_matches(':');
        let mut zone = after.replace([' ', '秒'], "");
        let mut half = "";
        for (word, name) in HALVES {
            if let Some(rest) = zone
                .strip_prefix(word)
                .filter(|_| !zone.starts_with("america"))
            {
                zone = rest.into();
                half = name;
            }
        }
        for (word, name) in CHINESE_HALVES {
            if let Some(rest) = date.trim_end().strip_suffix(word) {
                date = rest;
                half = name;
            }
        }
        Some(Self {
            dates: dates(date)?,
            clock: Some(clock(digits, half)?),
            zone: Some(zone).filter(|zone| zone.is_ascii())?,
        })
    }

    fn on(&self, date: NaiveDate) -> Instant<'_> {
        Instant {
            time: self,
            local: date.and_time(self.clock.unwrap_or_default()),
        }
    }

    /// How far the zone is ahead of UTC, if it says.
    fn offset(&self) -> Option<TimeDelta> {
        let shift = self
            .zone
            .trim_start_matches("gmt")
            .trim_start_matches("utc");
        if !self.zone.is_empty() && ["", "z"].contains(&shift) {
            return Some(TimeDelta::zero());
        }
        // `+8`, `+08:00` or `+0800`.
        let digits = shift.strip_prefix(['+', '-'])?.replace(':', "");
        let number = i64::from(digits.parse::<u16>().ok()?);
        let minutes = match digits.len() {
            1 | 2 => 60 * number,
            _ => 60 * (number / 100) + number % 100,
        };
        let sign = if shift.starts_with('-') { -1 } else { 1 };
        Some(TimeDelta::minutes(sign * minutes))
    }
}

impl Instant<'_> {
    fn order(&self, other: &Self) -> Option<Ordering> {
        let mut gap = self.local - other.local;
        if self.time.clock.is_some() != other.time.clock.is_some() {
            // A day with no clock is neither before nor after an hour of that day.
            let days = self.local.date().cmp(&other.local.date());
            return Some(days).filter(|order| order.is_ne());
        }
        if let Some((own, others)) = self.time.offset().zip(other.time.offset()) {
            gap = gap - own + others;
        } else if self.time.zone != other.time.zone && gap.abs() <= WIDEST_ZONES {
            return None;
        }
        Some(gap.cmp(&TimeDelta::zero()))
    }
}

/// The dates that the two times may have together.
fn date_pairs(one: &Time, other: &Time) -> Vec<(NaiveDate, NaiveDate)> {
    let mut pairs = Vec::new();
    for &(date_order, date) in &one.dates {
        for &(other_custom, other_date) in &other.dates {
            // One sheet keeps to one order of day and month, unless it is plain that it does not.
            let is_consistent =
                date_order == other_custom || [date_order, other_custom].contains(&DateOrder::Any);
            let is_near = (date - other_date).abs() <= LONGEST_COURSE;
            pairs.push(((is_consistent, is_near), (date, other_date)));
        }
    }
    let best = pairs.iter().map(|(fitness, _)| *fitness).max();
    let fittest = pairs
        .into_iter()
        .filter(|(fitness, _)| Some(*fitness) == best);
    fittest.map(|(_, dates)| dates).collect()
}

/// `half` is `am`, `pm` or empty.
fn clock(digits: &str, half: &str) -> Option<NaiveTime> {
    let seconds = if digits.matches(':').count() == 1 {
        ":00"
    } else {
        ""
    };
    let text = format!("{digits}{seconds}{half}");
    let formats = ["%H:%M:%S%.f", "%I:%M:%S%.f%p", "%H:%M:%S%.f%p"];
    formats
        .iter()
        .find_map(|format| NaiveTime::parse_from_str(&text, format).ok())
}

/// Every date that `text` may stand for.
fn dates(text: &str) -> Option<Vec<(DateOrder, NaiveDate)>> {
    let [a, b, c] = <[String; 3]>::try_from(date_words(text)).ok()?;
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let readings = if a.len() == 4 && !is_name(&a) {
        vec![(DateOrder::Any, [&a, &b, &c])]
    } else if is_name(&a) {
        vec![(DateOrder::Any, [&c, &a, &b])]
    } else if is_name(&b) {
        vec![
            (DateOrder::YearFirst, [&a, &b, &c]),
            (DateOrder::DayFirst, [&c, &b, &a]),
        ]
    } else {
        vec![
            (DateOrder::YearFirst, [&a, &b, &c]),
            (DateOrder::DayFirst, [&c, &b, &a]),
            (DateOrder::MonthFirst, [&c, &a, &b]),
        ]
    };
    let read = |(date_order, [year, month, day]): (DateOrder, [&String; 3])| {
        let year = match year.len() {
            2 => 2000 + year.parse::<i32>().ok()?,
            4 => year.parse().ok()?,
            _ => return None,
        };
        let month = month_named(month).or(month.parse().ok())?;
        Some((
            date_order,
            NaiveDate::from_ymd_opt(year, month, day.parse().ok()?)?,
        ))
    };
    Some(readings.into_iter().filter_map(read).collect())
}

/// The number of the month that `word` names in English, from 1.
pub(super) fn month_named(word: &str) -> Option<u32> {
    let word = if word == "sept" { "sep" } else { word };
    Some(word.parse::<Month>().ok()?.number_from_month())
}

/// The numbers and words of a date, without its weekday and the like.
fn date_words(text: &str) -> Vec<String> {
    let chars: Vec<_> = text.chars().collect();
    let kind = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let runs = chars.chunk_by(|left, right| kind(left) == kind(right));
    let words = runs
        .filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter);
    let is_filler = |word: &String| {
        FILLERS.contains(&word.as_str())
            || word.parse::<Weekday>().is_ok()
            || word.chars().all(|c| CHINESE_FILLERS.contains(c))
    };
    words.filter(|word| !is_filler(word)).collect()
}
