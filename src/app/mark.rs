//! What `prunetree mark --answers` does: a class's sheet, marked.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::json;

use super::choices::{Choices, cap};
use super::context::Context;
use super::reply::{Refusal, Reply};
use crate::base::error::{Error, error};
use crate::job::limits::MAX_TREE_NODES;
use crate::job::{Collected, Input, InputFile};
use crate::option::Command;

#[derive(Deserialize)]
pub(crate) struct Request {
    sheet: File,
    problems: Vec<File>,
    /// A course site's export, whose form the gradebook takes.
    like: Option<File>,
    /// The options that made the quiz, and those for the points and the columns.
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Deserialize)]
struct File {
    name: String,
    #[serde(default)]
    text: String,
    /// A workbook, in place of the text.
    base64: Option<String>,
}

impl File {
    fn input(&self) -> Result<InputFile, Error> {
        let Some(encoded) = &self.base64 else {
            return Ok(InputFile::given(&self.name, self.text.as_bytes()));
        };
        let bytes = STANDARD.decode(encoded);
        let bytes = bytes.map_err(|cause| error!("serve.request", cause = cause))?;
        Ok(InputFile::given(&self.name, &bytes))
    }
}

impl Request {
    pub(super) fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        let mut job = self.choices.job(Command::Mark)?;
        cap(&mut job, MAX_TREE_NODES, context);
        for file in &self.problems {
            job.problems.push(Input::File(file.input()?));
        }
        job.give("answers", self.sheet.input()?)?;
        job.set("gradebook", "gradebook.csv")?;
        if let Some(export) = &self.like {
            job.give("like", export.input()?)?;
        }
        let Collected {
            files,
            text,
            tables,
            warnings,
            ..
        } = context.run(&job)?;
        Ok(Reply::Json(json!({
            "gradebook": files.first().map(|(_, bytes)| String::from_utf8_lossy(bytes)),
            "grades": tables.first(),
            "csv": String::from_utf8_lossy(&text),
            "rows": tables.last(),
            "warnings": warnings,
        })))
    }
}
