//! The options that repeat a row in another command.

use crate::base::chars::quote;
use crate::game::About;
use crate::search::{Conventions, Depth, Fail, Options, Order, Ties};

/// A row has its own `options` and `rules`. What shapes the source is among the `given` options, and
/// the `file` may have lines that the row overrides.
pub(super) fn flags(
    options: &Options,
    rules: &Conventions,
    given: &Options,
    file: &Options,
    about: &About,
) -> String {
    let mut flags = Vec::new();
    let mut add = |name: &str, value: Option<String>| {
        flags.extend(value.map(|value| format!("--{name} {value}").trim_end().to_owned()));
    };
    let on = |is_on: bool| is_on.then(String::new);
    let prunes = rules.algorithm.prunes();
    let pair = |(low, high): &(_, _)| format!("{low},{high}");
    let usual_order = file.order.unwrap_or(Order::usual(about));
    let has_order = prunes || usual_order != Order::Given;
    add("order", has_order.then(|| rules.order.to_string()));
    let has_ties = rules.ties == Ties::Keep || (prunes && file.ties == Some(Ties::Keep));
    add("ties", has_ties.then(|| rules.ties.to_string()));
    let has_fail = rules.fail == Fail::Hard || (prunes && file.fail == Some(Fail::Hard));
    add("fail", has_fail.then(|| rules.fail.to_string()));
    add("window", options.window.as_ref().map(pair));
    add("bounds", options.bounds.as_ref().map(pair));
    let switches = [
        ("all-best", rules.all_best, file.all_best == Some(true)),
        (
            "test-first",
            rules.test_first,
            prunes && file.test_first == Some(true),
        ),
        ("table", rules.table, false),
        ("deepen", rules.deepen, file.deepen),
    ];
    for (name, is_on, is_on_in_file) in switches {
        add(name, on(is_on));
        add(&format!("no-{name}"), on(!is_on && is_on_in_file));
    }
    let depth = |depth| match depth {
        Depth::Plies(plies) => plies.to_string(),
        Depth::All => "all".into(),
    };
    add("depth", given.depth.map(depth));
    add(
        "table-size",
        options
            .table_size
            .map(|bytes| (bytes as f64 / 1e6).to_string()),
    );
    add("root", given.root.map(|it| it.to_string()));
    add("branching", given.branching.map(|it| it.to_string()));
    add("scores", given.scores.map(|it| it.to_string()));
    for (leaf, value) in &given.set {
        add("set", Some(quote(&format!("{leaf}={value}"))));
    }
    add(
        "size",
        given
            .size
            .map(|(rows, columns)| format!("{rows}x{columns}")),
    );
    add("position", given.position.as_deref().map(quote));
    add("eval", given.evaluation.map(|it| it.to_string()));
    add("symmetry", on(given.symmetry));
    add("win", given.win.map(|it| it.to_string()));
    flags.join(" ")
}
