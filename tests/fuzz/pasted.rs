//! The pasted forms, estimates and unknown leaves, and `vary` on whatever they give.
#![no_main]

use prunetree::variation::Variation;
use prunetree::{Format, Source, Style};
use prunetree_fuzz::{search_and_export, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((text, choices, options)) = split(data) else {
        return;
    };
    let source = Source::parse(&text, &options);
    if let Ok(source) = &source
        && let Ok(variation) =
            Variation::new(source, ["x", "1", "2.1"][usize::from(choices[2] % 3)])
    {
        let format = [Format::Text, Format::Json, Format::Svg][usize::from(choices[3] % 3)];
        _ = variation.draw(format, &Style::default(), &mut std::io::sink());
    }
    search_and_export(source, choices);
});
