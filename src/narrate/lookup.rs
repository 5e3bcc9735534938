//! The node that a person means by a word: a path, a name, or the letters of `--ids letters`.

use std::sync::OnceLock;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::names::{Names, prefix};
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};
use crate::game::Ids;
use crate::trace::Trace;

/// Indexes one trace as far as it has to, so that a long answer does not scan the tree for each
/// word.
#[derive(Default)]
pub(crate) struct Lookup {
    by_name: OnceLock<FxHashMap<String, Vec<NodeIndex>>>,
    by_letters: OnceLock<FxHashMap<String, NodeIndex>>,
}

fn key(name: &str) -> String {
    folded(prefix(name)).to_ascii_uppercase()
}

impl Lookup {
    pub fn find(&self, trace: &Trace, word: &str) -> Result<NodeIndex, Error> {
        let wanted = folded(word).trim().trim_matches(['"', '\'']).to_owned();
        if trace.has_move_names() {
            let root = wanted.eq_ignore_ascii_case("root").then(|| trace.root());
            return trace
                .find(&wanted)
                .or(root)
                .ok_or_else(|| error!(UnknownNode, "node.unplayed", name = word));
        }
        let named = |same: fn(&str, &str) -> bool| -> Vec<_> {
            let is_same = |node: &NodeIndex| {
                trace
                    .name(*node)
                    .is_some_and(|name| same(&folded(name), &wanted))
            };
            self.by_name(trace)
                .get(&key(&wanted))
                .into_iter()
                .flatten()
                .copied()
                .filter(is_same)
                .collect()
        };
        // A name that looks like a path needs its quotes, so that every node can be reached.
        let by_path = trace.find(&wanted);
        let is_quoted = folded(word).trim() != wanted;
        let readings: [&dyn Fn() -> Vec<NodeIndex>; 6] = [
            &|| Vec::from_iter(by_path.filter(|_| !is_quoted)),
            &|| named(|name, wanted| name == wanted),
            &|| Vec::from_iter(by_path),
            &|| named(str::eq_ignore_ascii_case),
            &|| {
                Vec::from_iter(
                    ["ROOT", "根"]
                        .contains(&key(&wanted).as_str())
                        .then(|| trace.root()),
                )
            },
            &|| Vec::from_iter(self.by_letters(trace).get(&key(&wanted)).copied()),
        ];
        match &readings
            .iter()
            .map(|reading| reading())
            .find(|found| !found.is_empty())
            .unwrap_or_default()[..]
        {
            [node] => Ok(*node),
            [] => {
                let names = trace
                    .graph()
                    .node_indices()
                    .take(10_000)
                    .filter_map(|node| trace.name(node));
                Err(error!(UnknownNode, "node.unknown", name = word)
                    .suggesting(nearest(&wanted, names)))
            }
            found => {
                let paths: Vec<_> = found.iter().take(8).map(|node| trace.path(*node)).collect();
                Err(error!(
                    "node.ambiguous",
                    name = word,
                    paths = paths.join(", ")
                ))
            }
        }
    }

    fn by_name(&self, trace: &Trace) -> &FxHashMap<String, Vec<NodeIndex>> {
        self.by_name.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            let names = trace
                .graph()
                .node_indices()
                .filter_map(|node| Some((node, trace.name(node)?)));
            names.for_each(|(node, name)| index.entry(key(name)).or_default().push(node));
            index
        })
    }

    fn by_letters(&self, trace: &Trace) -> &FxHashMap<String, NodeIndex> {
        self.by_letters.get_or_init(|| {
            let names = Names::new(trace, Ids::Letters);
            trace
                .graph()
                .node_indices()
                .filter_map(|node| Some((names.letters(node)?, node)))
                .collect()
        })
    }
}
