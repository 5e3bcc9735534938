//! `prunetree serve`.

use std::io::Write;

use super::output;
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::job::Job;
use crate::serve::{Server, follow};

const PORT: u16 = 7624;

/// If no language is `asked` for, the app follows the browser.
pub fn run(job: &Job, asked: Option<Language>) -> Result<(), Error> {
    let language = job.language();
    let file = job.input.path();
    file.map(follow::read).transpose()?;
    let server = Server::bind(job.task.port.unwrap_or(PORT), file.map(Into::into), asked)?;
    server.run(|address| {
        output::to_stdout(|out| Ok(writeln!(out, "{address}")?))?;
        _ = writeln!(std::io::stderr(), "{}", say!(language, "serve.ready"));
        // The address can still be opened by hand.
        if let Some(Err(error)) = job.task.open.then(|| output::open(address.as_ref())) {
            super::stderr::warn(&error.report(language), language);
        }
        Ok(())
    })
}
