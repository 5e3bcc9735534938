//! A lesson, as notes, as Markdown and as a Beamer deck.
#![no_main]

use prunetree::front_end::{Collected, Command, Input, Job};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for output in ["out.html", "out.md", "out.tex"] {
        let mut job = Job::new(Command::Lesson, Input::Text(text.into()));
        job.set("output", output).expect("an option of lessons");
        // Any error will do, but no panic.
        let _ = job.run(&mut Collected::default());
    }
});
