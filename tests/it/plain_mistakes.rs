//! A plain alpha-beta on JSON arrays, with the usual mistakes as switches. It shares no code with
//! the product.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

const INFINITY: i64 = i64::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub min_root: bool,
    pub keep_ties: bool,
    pub reversed: bool,
    pub hard: bool,
    /// The name of a misconception that changes the search itself.
    pub flaw: &'static str,
}

#[derive(Default)]
pub struct Outcome {
    /// What each visited node returned, by path.
    pub values: BTreeMap<String, i64>,
    /// The leaves that were never read.
    pub pruned: BTreeSet<String>,
    /// The `--require` words that its cutoffs satisfy.
    pub kinds: BTreeSet<&'static str>,
}

pub fn children<'t>(tree: &'t Value, path: &str) -> Vec<(String, &'t Value)> {
    let below = |(at, child)| {
        (
            format!("{path}.{}", at + 1)
                .trim_start_matches('.')
                .to_owned(),
            child,
        )
    };
    tree.as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .map(below)
        .collect()
}

pub fn leaves(tree: &Value, path: &str) -> Vec<String> {
    match tree.is_array() {
        true => children(tree, path)
            .iter()
            .flat_map(|(path, child)| leaves(child, path))
            .collect(),
        false => vec![path.into()],
    }
}

pub fn minimax(tree: &Value, max: bool) -> i64 {
    let values = tree
        .as_array()
        .into_iter()
        .flatten()
        .map(|child| minimax(child, !max));
    if max { values.max() } else { values.min() }
        .or(tree.as_i64())
        .unwrap()
}

impl Rules {
    pub fn search(self, tree: &Value) -> Outcome {
        let mut outcome = Outcome::default();
        self.visit(
            tree,
            "",
            !self.min_root,
            (-INFINITY, INFINITY),
            None,
            &mut outcome,
        );
        outcome.pruned = leaves(tree, "")
            .into_iter()
            .filter(|leaf| !outcome.values.contains_key(leaf))
            .collect();
        outcome
    }

    fn reaches(self, high: i64, low: i64) -> bool {
        high > low || (high == low && !self.keep_ties)
    }

    fn visit(
        self,
        tree: &Value,
        path: &str,
        max: bool,
        given: (i64, i64),
        above: Option<i64>,
        out: &mut Outcome,
    ) -> (i64, (i64, i64)) {
        let (mut alpha, mut beta) = given;
        let mut best = tree
            .as_i64()
            .unwrap_or(if max { -INFINITY } else { INFINITY });
        let mut moves = children(tree, path);
        let truth = minimax(tree, max);
        let chosen = moves
            .iter()
            .find(|(_, child)| minimax(child, !max) == truth)
            .map(|(path, _)| path.clone());
        if self.flaw == "best-first" {
            moves.sort_by_key(|(_, child)| minimax(child, !max) * if max { -1 } else { 1 });
        } else if self.reversed {
            moves.reverse();
        }
        for (at, (below, child)) in moves.iter().enumerate() {
            let window = match (self.flaw, max) {
                ("missed-deep-cutoff", true) => (best, INFINITY),
                ("missed-deep-cutoff", false) => (-INFINITY, best),
                ("hindsight", true) if chosen.as_ref() != Some(below) => (alpha.max(truth), beta),
                ("hindsight", false) if chosen.as_ref() != Some(below) => (alpha, beta.min(truth)),
                _ => (alpha, beta),
            };
            let (value, left) =
                self.visit(child, below, !max, window, (at > 0).then_some(best), out);
            if self.flaw == "bounds-passed-up" {
                (alpha, beta) = left;
            }
            best = if max {
                best.max(value)
            } else {
                best.min(value)
            };
            let beats = |bound| {
                if max {
                    self.reaches(best, bound)
                } else {
                    self.reaches(bound, best)
                }
            };
            let cut = match self.flaw {
                "no-pruning" => false,
                "alpha-only" if max => false,
                "beta-only" if !max => false,
                "bounds-swapped" if max => beta < INFINITY && self.reaches(beta, best),
                "bounds-swapped" => alpha > -INFINITY && self.reaches(best, alpha),
                _ => beats(if max { beta } else { alpha }),
            };
            if max {
                alpha = alpha.max(best)
            } else {
                beta = beta.min(best)
            }
            if cut && at + 1 < moves.len() {
                out.kinds
                    .extend(["cutoff", if max { "beta-cutoff" } else { "alpha-cutoff" }]);
                out.kinds
                    .extend((!above.is_some_and(beats)).then_some("deep-cutoff"));
                out.kinds.extend(
                    moves[at + 1..]
                        .iter()
                        .any(|(_, it)| it.is_array())
                        .then_some("subtree"),
                );
                break;
            }
        }
        if self.hard && tree.is_array() {
            best = best.max(given.0).min(given.1);
        }
        out.values.insert(path.into(), best);
        (best, (alpha, beta))
    }

    pub fn options(self) -> Vec<&'static str> {
        let switches = [
            (self.min_root, ["--root", "min"]),
            (self.keep_ties, ["--ties", "keep"]),
            (self.reversed, ["--order", "reversed"]),
            (self.hard, ["--fail", "hard"]),
        ];
        switches
            .into_iter()
            .filter(|(on, _)| *on)
            .flat_map(|(_, words)| words)
            .collect()
    }

    /// One of the sixteen sets of conventions.
    pub fn numbered(bits: u8) -> Self {
        let [min_root, keep_ties, reversed, hard] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Self {
            min_root,
            keep_ties,
            reversed,
            hard,
            flaw: "",
        }
    }
}

/// Paths as `--pruned` takes them.
pub fn listed<'a>(paths: impl IntoIterator<Item = &'a String>) -> String {
    let list = paths.into_iter().cloned().collect::<Vec<_>>().join(",");
    if list.is_empty() { "none".into() } else { list }
}
