//! The built-in trees, by what they teach.

pub(crate) struct Example {
    pub name: &'static str,
    /// The catalogue has its heading as `topic.NAME`.
    pub topic: &'static str,
    /// Its tree file.
    pub text: &'static str,
}

macro_rules! examples {
    ($($topic:literal: $($name:literal)*;)*) => {
        &[$($(Example {
            name: $name,
            topic: $topic,
            text: include_str!(concat!("../../examples/", $name, ".tree")),
        },)*)*]
    };
}

pub(crate) const EXAMPLES: &[Example] = examples! {
    "first": "bags" "russell-norvig" "min-root";
    "cutoffs": "deep-cutoff" "ragged" "pi";
    "ties": "equality" "false-tie";
    "beyond": "horizon" "transposition" "dice" "three-players" "mcts";
    "faults": "bags-fresh-window" "fresh-window-deep" "decimals" "bound-carries-up" "inherited-alpha";
};

/// The tree file of the built-in tree `name`, in any letter case.
pub(crate) fn example(name: &str) -> Option<&'static str> {
    let is_it = |example: &&Example| example.name.eq_ignore_ascii_case(name);
    EXAMPLES.iter().find(is_it).map(|example| example.text)
}

/// What the built-in tree or game `name` teaches.
pub(crate) fn topic(name: &str) -> &'static str {
    let example = EXAMPLES.iter().find(|example| example.name == name);
    example.map_or("games", |example| example.topic)
}
