//! A comparison as JSON.

use std::io::Write;

use super::comparison::{Comparison, Row};
use crate::base::error::Error;
use crate::export::json;
use crate::search::Solution;
use crate::write::object::{Field, Object};

impl Comparison {
    /// Writes the JSON that docs/compare.md describes.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let figures = |object: Object, found: &Solution| {
            let object = object.value(found.value.clone()).with("bound", found.bound);
            let object = object
                .with("visits", found.counts.visits)
                .with("leaves", found.counts.leaves);
            object.with("cutoffs", found.counts.cutoffs)
        };
        let row = |row: &Row| {
            let object = Object::default()
                .with("algorithm", row.rules.algorithm)
                .with("options", &row.flags);
            let object = match &row.result {
                Ok(found) => figures(object.with("limit", ()), found)
                    .with("effective_branching", self.branching(found)),
                Err(limit) => object
                    .with("limit", limit.kind)
                    .with("limit_depth", limit.depth),
            };
            let by_depth = row
                .by_depth
                .iter()
                .map(|found| figures(Object::default().with("depth", found.depth), found));
            let object = object.field("conventions", Field::Object(json::conventions(&row.rules)));
            object.field("by_depth", Field::Objects(by_depth.collect()))
        };
        let object = Object::default()
            .with("height", self.height)
            .with("max_visits", self.max_visits);
        let object = object.with("knuth_moore", self.minimum.map(|minimum| minimum.leaves));
        let object = object.with(
            "left_out",
            self.left_out.iter().map(Error::code).collect::<Vec<_>>(),
        );
        object
            .field("rows", Field::Objects(self.rows.iter().map(row).collect()))
            .write(out)
    }
}
