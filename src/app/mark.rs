//! What `prunetree mark --answers` does: a class's sheet, marked.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::json;

use super::context::Context;
use super::draw::{MAX_TREE_NODES, arguments};
use super::output::collected;
use super::reply::{Refusal, Reply};
use super::words;
use crate::base::error::{Error, error};
use crate::figure::Style;
use crate::practice::{AnswerSheet, Chosen, Marks, Problem, ProblemSet, SiteExport, read_points};
use crate::source::Source;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    sheet: File,
    problems: Vec<File>,
    /// As `--like`.
    like: Option<File>,
    /// Those of `draw`, which made the quiz.
    #[serde(default)]
    words: Vec<String>,
    /// As `--column` and `--points`.
    #[serde(default)]
    columns: Vec<String>,
    points: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    #[serde(default)]
    text: String,
    /// A workbook, in place of the text.
    base64: Option<String>,
}

impl File {
    fn bytes(&self) -> Result<Vec<u8>, Error> {
        match &self.base64 {
            Some(encoded) => STANDARD
                .decode(encoded)
                .map_err(|cause| error!("serve.request", cause = cause)),
            None => Ok(self.text.clone().into()),
        }
    }
}

impl Request {
    pub(super) fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        let (args, language) = arguments(&self.words)?;
        let options = words::capped(args.search.options(), MAX_TREE_NODES, &context.watch);
        let mut files = Vec::from_iter(&self.problems);
        files.sort_by(|one, other| one.name.cmp(&other.name));
        let mut problems = ProblemSet::default();
        for File { name, text, .. } in files {
            let source = Source::parse(text, &options).map_err(|error| error.in_file(name));
            let problem = source.and_then(|source| Problem::new(&source));
            problems.add(name.trim_end_matches(".tree"), problem);
        }
        let mut chosen = Chosen::all(&self.columns)?;
        let export = self.like.as_ref().map(|file| {
            let export = SiteExport::read(&file.bytes()?, &mut chosen);
            export.map_err(|error| error.in_file(&file.name))
        });
        let export = export.transpose()?;
        let sheet = AnswerSheet::read(&self.sheet.bytes()?, &chosen, &problems);
        let sheet = sheet.map_err(|error| error.in_file(&self.sheet.name))?;
        let style = Style {
            language,
            ids: args.style.style(language).ids,
            ..Style::default()
        };
        let points = read_points(self.points.as_deref().unwrap_or("1"))?;
        let marked = Marks::new(&sheet, &problems, export.as_ref(), &style, &points);
        let marks = collected(&context.watch, |out| marked.write_sheet(out))?;
        let gradebook = collected(&context.watch, |out| {
            marked.write_gradebook("prunetree", out)
        })?;
        Ok(Reply::Json(json!({
            "csv": String::from_utf8_lossy(&marks),
            "rows": rows_of(&marks)?,
            "grades": rows_of(&gradebook)?,
            "gradebook": String::from_utf8_lossy(&gradebook),
            "warnings": marked.warnings(),
        })))
    }
}

fn rows_of(csv: &[u8]) -> Result<Vec<Vec<String>>, Error> {
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).from_reader(csv);
    let rows: Result<_, _> = reader.deserialize().collect();
    rows.map_err(|cause| error!(Unavailable, "render", cause = cause))
}
