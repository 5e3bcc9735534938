//! What `prunetree mark --answers` does: a class's sheet, marked.

use serde::Deserialize;
use serde_json::json;

use super::context::Context;
use super::draw::{MAX_TREE_NODES, arguments};
use super::output::collected;
use super::reply::{Refusal, Reply};
use super::words;
use crate::base::error::error;
use crate::figure::Style;
use crate::practice::{AnswerSheet, Problem, mark_class};
use crate::source::Source;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    sheet: File,
    problems: Vec<File>,
    /// Those of `draw`, which made the quiz.
    #[serde(default)]
    words: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    text: String,
}

impl Request {
    pub(super) fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        let (args, language) = arguments(&self.words)?;
        let options = words::capped(args.search.options(), MAX_TREE_NODES, &context.watch);
        let mut files = Vec::from_iter(&self.problems);
        files.sort_by(|one, other| one.name.cmp(&other.name));
        let names: Vec<_> = files
            .iter()
            .map(|file| file.name.trim_end_matches(".tree").to_owned())
            .collect();
        let load = |at: usize| {
            let source = Source::parse(&files[at].text, &options);
            Problem::new(&source.map_err(|error| error.in_file(&files[at].name))?)
        };
        let sheet = AnswerSheet::read(&self.sheet.text);
        let sheet = sheet.map_err(|error| error.in_file(&self.sheet.name))?;
        let style = Style {
            language,
            ids: args.style.style(language).ids,
            ..Style::default()
        };
        let mut warnings = Vec::new();
        let marks = collected(&context.watch, |out| {
            warnings = mark_class(&sheet, &names, &load, &style, out)?;
            Ok(())
        })?;
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(&marks[..]);
        let rows: Result<Vec<Vec<String>>, _> = reader.deserialize().collect();
        Ok(Reply::Json(json!({
            "csv": String::from_utf8_lossy(&marks),
            "rows": rows.map_err(|cause| error!(Unavailable, "render", cause = cause))?,
            "warnings": warnings,
        })))
    }
}
