//! The options that repeat a row in another command.

use crate::base::setting::Setting;
use crate::option::{Case, Definition, OptionTable};
use crate::search::{Conventions, Options, Order};
use crate::source::Source;

/// What it takes, beside the source and the algorithm, to search by a `row`'s options and `rules`.
pub(super) fn settings(
    row: &Options,
    rules: &Conventions,
    source: &Source,
    given: &Options,
) -> Vec<Setting> {
    let file = source.file_options();
    let usual_order = file.order.unwrap_or(Order::usual(&source.about()));
    let has_order = rules.algorithm.prunes() || usual_order != Order::Given;
    let mut settings = Vec::from_iter(has_order.then(|| Setting::new("order", rules.order)));

    // The source was shaped by what was given, and every row goes to the same depth.
    let is_shared = |it: &Definition| it.refused_in.contains(&Case::MadeGame) || it.name == "depth";
    let is_told_apart = |name| ["algorithm", "order", "time-limit", "max-nodes"].contains(&name);
    let algorithm_alone = Options {
        algorithm: Some(rules.algorithm),
        ..Options::default()
    };
    let inherited = algorithm_alone.over(file, rules.has_chance);
    for option in Options::TABLE.iter().map(|entry| &entry.definition) {
        let is_it = |other: &Definition| other.name == option.name;
        if is_shared(option) {
            settings.extend(given.given(is_it).into_iter().map(|(_, setting)| setting));
        } else if !is_told_apart(option.name) {
            let own = row.unusual(is_it);
            let overrides_file = own.is_empty() && !inherited.unusual(is_it).is_empty();
            settings.extend(own);
            settings.extend(option.default_setting().filter(|_| overrides_file));
        }
    }
    settings
}
