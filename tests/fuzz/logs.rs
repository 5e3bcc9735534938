//! Logs of another program's search, through the checks and every export.
#![no_main]

use prunetree::{Options, Source};
use prunetree_fuzz::{search_and_export, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((text, choices, _)) = split(data) else {
        return;
    };
    search_and_export(Source::parse(&text, &Options::default()), choices);
});
