//! One line of a log.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::chars::{printable, shortened};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Player;

const HEADER_KEY: &str = "prunetree-log";
const VERSION: &str = "1";
/// A move's name is repeated in many sentences.
const LONGEST_MOVE: usize = 40;
const AS_GOOD_AS_ZERO: f64 = 1e-20;

pub(super) enum Entry {
    Header(Header),
    Enter(Enter),
    Exit(Exit),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    /// Whether values and windows are written from the mover's side, if it says.
    pub is_negamax: Option<bool>,
    pub has_table: bool,
    /// Whether a cache answers some calls before they are logged.
    pub has_cache: bool,
    /// Whether a player may move twice in a row.
    pub has_extra_turns: bool,
}

pub(super) struct Enter {
    pub name: Option<String>,
    /// Other names of a move of the root.
    pub aliases: Vec<String>,
    pub player: Option<Player>,
    pub alpha: Option<Number>,
    pub beta: Option<Number>,
    pub moves: Option<Vec<String>>,
    pub board: Option<Vec<String>>,
    /// Whether it is a leaf that its parent scores itself.
    pub is_inline: bool,
    /// Whether its caller does arithmetic on what it returns.
    pub is_adjusted: bool,
    /// Whether it is a root that is called from a loop.
    pub is_looped: bool,
}

#[derive(Default)]
pub(super) struct Exit {
    pub value: Option<Number>,
    pub chosen: Option<String>,
    /// What the call returned, if the log does not say which part is the value and which the move.
    pub parts: Vec<Part>,
    /// Whether the call was ended from outside, as by an exception.
    pub is_stopped: bool,
}

/// One part of a result. A number may be a value or a move, so it has a name too.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub number: Option<Number>,
    pub name: Option<String>,
}

/// Whether a text that begins with `start` is a log and not a tree. Other output may stand before
/// its first line, and that line may have been forgotten: both are then reported as such.
pub(crate) fn is_log(start: &str) -> bool {
    const LINES: usize = 50;
    start.lines().take(LINES).any(|line| {
        let line = shortened(line, 200)
            .replace([' ', '\u{feff}'], "")
            .replace('\'', "\"");
        line.starts_with('{') && line.contains(&format!("\"{HEADER_KEY}\":"))
            || line.starts_with("{\"enter\":null")
    })
}

/// The fields of a line. Each is taken out as it is read, so what is left is unknown.
struct Fields<'l>(BTreeMap<String, &'l RawValue>);

/// The entry on `line`, and one of its keys that means nothing here, if it has any.
pub(super) fn read(line: &str) -> Result<(Entry, Option<String>), Error> {
    let line = with_words_quoted(line);
    let fields = serde_json::from_str(&line).map_err(|_| error!("log.line"))?;
    let mut fields = Fields(fields);
    let has = |key| fields.0.contains_key(key);
    let entry = match (has(HEADER_KEY), has("enter"), has("exit")) {
        (true, false, false) => Entry::Header(fields.header()?),
        (false, true, false) => Entry::Enter(fields.enter()?),
        (false, false, true) => Entry::Exit(fields.exit()?),
        _ => return Err(error!("log.entry")),
    };
    Ok((entry, fields.0.into_keys().next()))
}

/// The ends of a 32-bit `int` do, and so does a number with too many digits to keep.
fn stands_for_infinity(number: f64) -> bool {
    number.abs() >= 1e40 || number.abs() == f64::from(i32::MAX) || number == f64::from(i32::MIN)
}

/// JSON has no words for these numbers, but Python, JavaScript, Java and C all print them.
fn with_words_quoted(line: &str) -> Cow<'_, str> {
    const WORDS: [&str; 8] = [
        "-Infinity",
        "Infinity",
        "-inf",
        "inf",
        "-NaN",
        "NaN",
        "-nan",
        "nan",
    ];
    let mut quoted = String::new();
    let mut copied = 0;
    let mut is_in_text = false;
    let mut is_escaped = false;
    for (at, c) in line.char_indices() {
        is_in_text ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        if is_in_text || at < copied || !matches!(c, '-' | 'I' | 'i' | 'N' | 'n') {
            continue;
        }
        if let Some(word) = WORDS.iter().find(|word| line[at..].starts_with(**word)) {
            quoted += &format!("{}\"{word}\"", &line[copied..at]);
            copied = at + word.len();
        }
    }
    match copied {
        0 => line.into(),
        _ => (quoted + &line[copied..]).into(),
    }
}

impl<'l> Fields<'l> {
    /// The JSON under `key`, unless there is none or it is `null`.
    fn take(&mut self, key: &str) -> Option<&'l str> {
        self.0
            .remove(key)
            .map(RawValue::get)
            .filter(|json| *json != "null")
    }

    fn typed<T: serde::Deserialize<'l>>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let read = |json| {
            serde_json::from_str(json).map_err(|_| error!("log.field", key = key, found = json))
        };
        self.take(key).map(read).transpose()
    }

    fn flag(&mut self, key: &str) -> Result<bool, Error> {
        Ok(self.typed(key)?.unwrap_or(false))
    }

    fn number(&mut self, key: &str) -> Result<Option<Number>, Error> {
        self.take(key).map(|json| number(key, json)).transpose()
    }

    fn names(&mut self, key: &str) -> Result<Option<Vec<String>>, Error> {
        let moves: Option<Vec<Value>> = self.typed(key)?;
        Ok(moves.map(|moves| moves.iter().map(move_name).collect()))
    }

    fn parts(&mut self) -> Result<Vec<Part>, Error> {
        let parts: Vec<&RawValue> = self.typed("result")?.unwrap_or_default();
        let part = |json: &&RawValue| {
            let value = serde_json::from_str(json.get()).unwrap_or(Value::Null);
            let is_number = value.is_number() || ["inf", "-inf"].iter().any(|it| value == *it);
            Ok(Part {
                number: is_number
                    .then(|| number("result", json.get()))
                    .transpose()?,
                name: (!value.is_null()).then(|| move_name(&value)),
            })
        };
        parts.iter().map(part).collect()
    }

    fn header(&mut self) -> Result<Header, Error> {
        let version = self.take(HEADER_KEY).unwrap_or("null");
        if version.trim_matches('"').trim_end_matches(".0") != VERSION {
            return Err(error!("log.version", found = version, known = VERSION));
        }
        Ok(Header {
            is_negamax: self.typed("negamax")?,
            has_table: self.flag("table")?,
            has_cache: self.flag("cache")?,
            has_extra_turns: self.flag("extra-turns")?,
        })
    }

    fn enter(&mut self) -> Result<Enter, Error> {
        let player: Option<String> = self.typed("player")?;
        let board = self.typed("board")?.map(|board| match board {
            Value::Array(rows) => rows.iter().map(row_text).collect(),
            whole => row_text(&whole)
                .split(['/', '\n'])
                .map(String::from)
                .collect(),
        });
        Ok(Enter {
            name: self.typed("enter")?.as_ref().map(move_name),
            player: player.as_deref().map(Player::named).transpose()?,
            alpha: self.number("alpha")?,
            beta: self.number("beta")?,
            aliases: self.names("aliases")?.unwrap_or_default(),
            moves: self.names("moves")?,
            board,
            is_inline: self.flag("inline")?,
            is_adjusted: self.flag("adjusted")?,
            is_looped: self.flag("looped")?,
        })
    }

    fn exit(&mut self) -> Result<Exit, Error> {
        Ok(Exit {
            value: self.number("exit")?,
            chosen: self.typed("move")?.as_ref().map(move_name),
            parts: self.parts()?,
            is_stopped: self.take("stopped").is_some_and(|why| why != "false"),
        })
    }
}

fn number(key: &str, json: &str) -> Result<Number, Error> {
    let text = json.trim_matches('"');
    match text.parse::<f64>() {
        Ok(float) if float.is_nan() => Err(error!("log.nan", key = key)),
        Ok(float) if stands_for_infinity(float) && float > 0.0 => Ok(Number::INFINITY),
        Ok(float) if stands_for_infinity(float) => Ok(Number::NEG_INFINITY),
        // What is left of a rounding error has too many digits to keep.
        Ok(float) if float.abs() < AS_GOOD_AS_ZERO => Ok(Number::ZERO),
        _ => {
            Number::read(text).unwrap_or_else(|| Err(error!("log.field", key = key, found = text)))
        }
    }
}

fn joined(value: &Value, separator: &str) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            let parts: Vec<_> = parts.iter().map(|part| joined(part, separator)).collect();
            parts.join(separator)
        }
        other => other.to_string(),
    }
}

fn row_text(row: &Value) -> String {
    joined(row, "")
}

/// `"b2"`, `4` and `[0, 1]` are all moves.
fn move_name(value: &Value) -> String {
    let name = joined(value, ",");
    match printable(&shortened(name.trim(), LONGEST_MOVE)) {
        name if name.is_empty() => "\"\"".into(),
        name => name.into(),
    }
}
