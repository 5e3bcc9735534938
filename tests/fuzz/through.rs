//! What the fuzz targets share: options from a few bytes, and the way on through search and export.

use prunetree::internal::Choice;
use prunetree::{Error, Format, Language, Options, Source, Style};

fn pick<T: Choice>(byte: u8) -> T {
    T::ALL[usize::from(byte) % T::ALL.len()]
}

/// The last four bytes choose the options, and the rest is the text.
pub fn split(data: &[u8]) -> Option<(String, [u8; 4], Options)> {
    let (text, &choices) = data.split_last_chunk::<4>()?;
    let [a, b, ..] = choices;
    let mut options = Options::default();
    (options.algorithm, options.order) = ((a & 1 == 0).then(|| pick(a >> 1)), (b & 1 == 0).then(|| pick(b >> 1)));
    (options.table, options.max_nodes) = (b > 127, Some(400));
    Some((prunetree::internal::decode(text).ok()?, choices, options))
}

/// Errors are fine, and must be fit to show. Only a panic, a hang or invalid JSON is a finding.
pub fn search_and_export(source: Result<Source, Error>, [a, _, c, d]: [u8; 4]) {
    let mut style = Style::default();
    (style.language, style.labels, style.direction, style.ids) =
        (pick(c), pick(c >> 1), pick(c >> 4), Some(pick(c >> 6)));
    style.step = (a > 127).then_some((d >> 3).into());
    let (format, mut out) = (pick(d), Vec::new());
    let done = source.and_then(|source| source.record()).and_then(|trace| {
        prunetree::explain(&trace, pick(c), &style, &mut std::io::sink())?;
        prunetree::draw(&trace, format, &style, &mut out)
    });
    match done {
        Ok(_) if format == Format::Json => {
            _ = serde_json::from_slice::<serde_json::Value>(&out).expect("valid JSON")
        }
        Ok(_) => {}
        Err(error) => assert!(!error.report(Language::Chinese).contains('\u{1b}')),
    }
}
