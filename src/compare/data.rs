//! A comparison as JSON.

use std::io::Write;

use serde::Serialize;

use super::comparison::{Comparison, LimitKind, Row};
use crate::base::error::Error;
use crate::export::json::ConventionsJson;
use crate::export::json::{self, Valued};
use crate::search::{Algorithm, Bound, Solution};

#[derive(Serialize)]
struct Json<'c> {
    height: u32,
    max_visits: u64,
    knuth_moore: Option<u64>,
    left_out: Vec<&'static str>,
    rows: Vec<RowJson<'c>>,
}

#[derive(Serialize)]
struct RowJson<'c> {
    algorithm: Algorithm,
    options: &'c str,
    limit: Option<LimitKind>,
    #[serde(flatten)]
    ending: EndingJson,
    conventions: ConventionsJson,
    by_depth: Vec<DepthJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum EndingJson {
    Finished {
        #[serde(flatten)]
        found: FoundJson,
        effective_branching: Option<f64>,
    },
    Stopped {
        limit_depth: Option<u32>,
    },
}

#[derive(Serialize)]
struct DepthJson {
    depth: Option<u32>,
    #[serde(flatten)]
    found: FoundJson,
}

#[derive(Serialize)]
struct FoundJson {
    #[serde(flatten)]
    value: Valued,
    bound: Bound,
    visits: u64,
    leaves: u64,
    cutoffs: u64,
}

impl From<&Solution> for FoundJson {
    fn from(found: &Solution) -> Self {
        Self {
            value: found.value.clone().into(),
            bound: found.bound,
            visits: found.counts.visits,
            leaves: found.counts.leaves,
            cutoffs: found.counts.cutoffs,
        }
    }
}

impl Comparison {
    /// Writes the JSON that docs/json.md describes.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let whole = Json {
            height: self.height,
            max_visits: self.max_visits,
            knuth_moore: self.minimum.map(|minimum| minimum.leaves),
            left_out: self.left_out.iter().map(Error::code).collect(),
            rows: self.rows.iter().map(|row| self.row_json(row)).collect(),
        };
        json::write(&whole, out)
    }

    fn row_json<'c>(&self, row: &'c Row) -> RowJson<'c> {
        let ending = match &row.result {
            Ok(found) => EndingJson::Finished {
                found: found.into(),
                effective_branching: self.branching(found),
            },
            Err(limit) => EndingJson::Stopped {
                limit_depth: limit.depth,
            },
        };
        let at_depth = |found: &Solution| DepthJson {
            depth: found.depth,
            found: found.into(),
        };
        RowJson {
            algorithm: row.rules.algorithm,
            options: &row.flags,
            limit: row.result.as_ref().err().map(|limit| limit.kind),
            ending,
            conventions: (&row.rules).into(),
            by_depth: row.by_depth.iter().map(at_depth).collect(),
        }
    }
}
