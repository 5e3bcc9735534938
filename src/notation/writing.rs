//! Options and texts as the `@` lines that say them.

use super::edit::quoted;
use crate::base::message::Language;
use crate::base::number::Number;
use crate::game::About;
use crate::search::{Depth, Options};

/// The name and the value of a line for each of the `options` that is given.
pub(crate) fn option_lines(options: &Options) -> Vec<(&'static str, String)> {
    let pair = |(low, high): &(Number, Number)| format!("{low},{high}");
    let switch = |is_on: bool| if is_on { "" } else { "no" }.to_owned();
    let depth = |depth| match depth {
        Depth::Plies(plies) => plies.to_string(),
        Depth::All => "all".into(),
    };
    let set = options
        .set
        .iter()
        .map(|(leaf, value)| format!("{leaf}={value}"));
    let set = Vec::from_iter(set).join(",");
    let lines = [
        ("root", options.root.map(|it| it.to_string())),
        ("algorithm", options.algorithm.map(|it| it.to_string())),
        ("ties", options.ties.map(|it| it.to_string())),
        ("fail", options.fail.map(|it| it.to_string())),
        ("order", options.order.map(|it| it.to_string())),
        ("window", options.window.as_ref().map(pair)),
        ("bounds", options.bounds.as_ref().map(pair)),
        ("all-best", options.all_best.map(switch)),
        ("test-first", options.test_first.map(switch)),
        ("branching", options.branching.map(|it| it.to_string())),
        ("depth", options.depth.map(depth)),
        ("deepen", options.deepen.then(String::new)),
        ("scores", options.scores.map(|it| it.to_string())),
        ("set", Some(set).filter(|set| !set.is_empty())),
    ];
    let given = lines.into_iter();
    given
        .filter_map(|(name, value)| Some((name, value?)))
        .collect()
}

/// The lines for the texts that hold whatever the leaves are. A story may not.
pub(crate) fn text_lines(about: &About) -> String {
    let texts = [
        ("title", &about.title),
        ("intro", &about.intro),
        ("source", &about.source),
        ("max", &about.max),
        ("min", &about.min),
        ("unit", &about.unit),
    ];
    let mut lines = String::new();
    for (name, text) in texts {
        for language in [None].into_iter().chain(Language::BOTH.map(Some)) {
            let tag = language.map(|it| format!(".{}", it.tag()));
            if let Some(words) = text.written(language) {
                let words = quoted(&words.replace(char::is_control, " "));
                lines += &format!("@{name}{} {words}\n", tag.unwrap_or_default());
            }
        }
    }
    lines
}
