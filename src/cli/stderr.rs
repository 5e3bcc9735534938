//! Errors and warnings, on standard error.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};

use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::base::setting::Setting;

fn tell(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    // There is nowhere left to report a failure to write to standard error.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

pub fn complain(error: &Error, language: Language) {
    for error in error.all() {
        let report = error.spelled_report(language, Setting::as_flag);
        tell(AnsiColor::Red, &say!(language, "report.error"), &report);
    }
}

pub fn warn(text: &str, language: Language) {
    tell(AnsiColor::Yellow, &say!(language, "report.warning"), text);
}
