//! One student's answer.
#![no_main]

use std::io::sink;

use prunetree::marking::{Answer, Marking, Problem};
use prunetree::{Error, Options, Source, Style};

const TREES: [&str; 5] = ["bags", "equality", "deep-cutoff", "dice", "horizon"];

/// The cuts (or after `!` the leaves read), the value, other values and the move, with a bar between each two.
fn read<'p>(problem: &'p Problem, text: &str) -> Result<Answer<'p>, Error> {
    let mut parts = text.splitn(4, '|');
    let list = parts.next().unwrap_or_default();
    let mut answer = match list.strip_prefix('!') {
        Some(read) => Answer::reading(problem, read)?,
        None => Answer::pruning(problem, list)?,
    };
    for (add, part) in [Answer::with_value, Answer::with_values, Answer::with_move]
        .iter()
        .zip(parts)
    {
        answer = add(answer, part)?;
    }
    Ok(answer)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::builtin(TREES[text.len() % TREES.len()], &Options::default());
    let problem = source
        .and_then(|source| Problem::new(&source))
        .expect("a built-in");
    if let Ok(answer) = read(&problem, text) {
        let marking = Marking::new(&answer);
        marking
            .write_text(&Style::default(), &mut sink())
            .expect("a sink takes all");
        marking
            .write_json(&Style::default(), &mut sink())
            .expect("a sink takes all");
    }
});
