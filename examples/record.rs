//! Records a search through the library, looks into its graph, and writes DOT and HTML.
//!
//! `cargo run --example record -- FOLDER`

use std::fs::File;
use std::path::PathBuf;

use prunetree::{Format, Options, Source, Style};

fn main() -> Result<(), prunetree::Error> {
    let trace = Source::parse("A: [3, 6]  B: [6, 8]  C: [4, 12]", &Options::default())?.record()?;

    for node in trace.graph().node_indices() {
        for visit in trace.graph()[node].visits() {
            let alpha = trace.number(visit.window.alpha);
            let beta = trace.number(visit.window.beta);
            println!(
                "{:4} ({alpha}, {beta}) returns {} ({})",
                trace.path(node),
                trace.number(visit.value),
                trace.bound(visit)
            );
        }
    }

    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    for format in [Format::Dot, Format::Html] {
        let mut file = File::create(folder.join(format!("bags.{format}")))?;
        prunetree::draw(&trace, format, &Style::default(), &mut file)?;
    }
    Ok(())
}
