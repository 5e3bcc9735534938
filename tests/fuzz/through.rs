//! What the fuzz targets share: options from a few bytes, and the way on through search and export.

use prunetree::{
    Algorithm, AnyRecord, Direction, Error, ExplainFormat, Format, Ids, Labels, Language, Options,
    Order, Source, Style,
};

const ALGORITHMS: [Algorithm; 9] = {
    use Algorithm::*;
    [
        AlphaBeta,
        Minimax,
        Negamax,
        Pvs,
        Mtdf,
        Expectiminimax,
        Star1,
        Mcts,
        Maxn,
    ]
};
const ORDERS: [Order; 5] = [
    Order::Given,
    Order::Reversed,
    Order::Best,
    Order::Worst,
    Order::Heuristic,
];
const LABELS: [Labels; 5] = [
    Labels::Window,
    Labels::Interval,
    Labels::Bounds,
    Labels::History,
    Labels::None,
];
const FORMATS: [Format; 6] = [
    Format::Text,
    Format::Html,
    Format::Dot,
    Format::Svg,
    Format::Tex,
    Format::Json,
];
const TABLES: [ExplainFormat; 5] = {
    use ExplainFormat::*;
    [Sentences, Table, Markdown, Latex, Csv]
};

fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

/// The last four bytes choose the options, and the rest is the text.
pub fn split(data: &[u8]) -> Option<(String, [u8; 4], Options)> {
    let (text, &choices) = data.split_last_chunk::<4>()?;
    let [a, b, ..] = choices;
    let mut options = Options::default();
    options.algorithm = (a & 1 == 0).then(|| pick(&ALGORITHMS, a >> 1));
    options.order = (b & 1 == 0).then(|| pick(&ORDERS, b >> 1));
    options.table = b > 127;
    options.max_nodes = Some(400);
    Some((String::from_utf8(text.to_vec()).ok()?, choices, options))
}

/// Errors are fine, and must be fit to show. Only a panic, a hang or invalid JSON is a finding.
pub fn search_and_export(source: Result<Source, Error>, [a, _, c, d]: [u8; 4]) {
    let mut style = Style::default();
    style.language = pick(&[Language::English, Language::Chinese], c);
    style.labels = pick(&LABELS, c >> 1);
    style.direction = pick(&[Direction::Down, Direction::Right], c >> 4);
    style.ids = Some(pick(&[Ids::None, Ids::Letters, Ids::Paths], c >> 6));
    style.step = (a > 127).then_some((d >> 3).into());
    let format = pick(&FORMATS, d);
    let mut out = Vec::new();
    let record = source.and_then(|source| AnyRecord::new(&source));
    let done = record.and_then(|record| {
        record.explain(pick(&TABLES, c), &style, &mut std::io::sink())?;
        record.draw(format, &style, &mut out)
    });
    match done {
        Ok(_) if format == Format::Json => {
            _ = serde_json::from_slice::<serde_json::Value>(&out).expect("valid JSON")
        }
        Ok(_) => {}
        Err(error) => assert!(!error.report(Language::Chinese).contains('\u{1b}')),
    }
}
