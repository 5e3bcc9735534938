//! One student's answer, and a class sheet.
#![no_main]

use std::io::sink;

use prunetree::internal::{Answer, AnswerSheet, Marking, Problem, mark_class};
use prunetree::{Options, Source, Style};

const TREES: [&str; 3] = ["bags", "equality", "deep-cutoff"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let load = |at: usize| Problem::new(&Source::builtin(TREES[at], &Options::default())?);
    let (problem, style) = (load(text.len() % TREES.len()).expect("a built-in"), Style::default());
    let mut parts = text.splitn(4, '|');
    let answer = Answer::read(&problem, parts.next().unwrap_or_default(), parts.next(), parts.next());
    if let Ok(answer) = answer.and_then(|answer| answer.with_move(&problem, parts.next())) {
        let marking = Marking::new(&problem, &answer);
        marking
            .write_text(&style, &mut sink())
            .and(marking.write_json(&style, &mut sink()))
            .expect("a sink takes all");
    }
    if let Ok(sheet) = AnswerSheet::read(text) {
        _ = mark_class(&sheet, &["1", "2", "3"].map(String::from), &load, &style, &mut sink());
    }
});
