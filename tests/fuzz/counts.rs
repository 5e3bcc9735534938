//! An answer on Monte Carlo tree search: the selected leaf, a bar, and the new counts.
#![no_main]

use prunetree::front_end::{Collected, Command, Input, Job};

const TREE: &str = "@algorithm mcts\n@playout win\nA: 8/20 [B: 9/14 [4/10, 1/4], 3/6 [0/0, 2/2]]";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (leaf, counts) = text.split_once('|').unwrap_or((text, ""));
    let mut job = Job::new(Command::Mark, Input::Text(TREE.into()));
    if job.set("selected", leaf).is_ok() && job.set("counts", counts).is_ok() {
        // Any error will do, but no panic.
        let _ = job.run(&mut Collected::default());
    }
});
