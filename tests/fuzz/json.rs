//! JSON trees. The text is put inside an object, so that every input gets to the JSON reader.
#![no_main]

use prunetree_fuzz::{search_and_export, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((text, choices, options)) = split(data) else {
        return;
    };
    search_and_export(
        prunetree::Source::parse(&format!("{{\"children\": [{text}]}}"), &options),
        choices,
    );
});
