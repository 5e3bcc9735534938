//! `prunetree serve`.

use std::io::Write;
use std::path::PathBuf;

use super::output;
use crate::args::HELP;
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::serve::{Server, follow};

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree serve --open                   type trees and play games in a browser
  prunetree serve lecture.tree --open      redraw whenever your own editor saves the file")]
pub struct Args {
    /// A tree file to follow while it is edited elsewhere; it is never written to
    file: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 7624)]
    port: u16,
    /// Open the app in a browser
    #[arg(long)]
    open: bool,
}

/// If no language is `asked` for, the app follows the browser.
pub fn run(args: &Args, asked: Option<Language>) -> Result<(), Error> {
    let language = asked.unwrap_or_default();
    args.file.as_deref().map(follow::read).transpose()?;
    Server::bind(args.port, args.file.clone(), asked)?.run(|address| {
        output::to_stdout(|out| Ok(writeln!(out, "{address}")?))?;
        _ = writeln!(std::io::stderr(), "{}", say!(language, "serve.ready"));
        // The address can still be opened by hand.
        if let Some(Err(error)) = args.open.then(|| output::open(address.as_ref())) {
            super::stderr::warn(&error.report(language), language);
        }
        Ok(())
    })
}
