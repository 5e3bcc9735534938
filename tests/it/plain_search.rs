//! Random trees, and plain searches of them that share no code with the product.

use proptest::prelude::*;
use prunetree::{Algorithm, Ending, Fail, Number, Options, Order, Player, Source, Ties, Trace};

/// Values are held as multiples of 1/SCALE, which thirds, quarters and a few levels of averaging
/// all are.
pub const SCALE: i64 = 12 * 6_i64.pow(6);
pub const INFINITY: i64 = i64::MAX / 64;

#[derive(Clone, Debug)]
pub enum Tree {
    Leaf(i64),
    /// `None` alternates. `Some(true)` is a written `max`.
    Inner(Option<bool>, Vec<Tree>),
    /// Each outcome with its probability in sixths.
    Chance(Vec<(i64, Tree)>),
}

pub fn number(value: i64) -> Number {
    match value {
        INFINITY => Number::INFINITY,
        _ if value == -INFINITY => Number::NEG_INFINITY,
        _ => Number::fraction(value, SCALE).unwrap(),
    }
}

impl Tree {
    pub fn text(&self) -> String {
        let list = |children: &[Tree]| {
            children
                .iter()
                .map(Tree::text)
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Self::Leaf(value) => number(*value).to_string(),
            Self::Inner(None, children) => format!("[{}]", list(children)),
            Self::Inner(Some(max), children) => {
                format!("{}({})", if *max { "max" } else { "min" }, list(children))
            }
            Self::Chance(outcomes) => {
                let outcomes: Vec<_> = outcomes
                    .iter()
                    .map(|(sixths, tree)| format!("{sixths}/6: {}", tree.text()))
                    .collect();
                format!("chance({})", outcomes.join(", "))
            }
        }
    }

    pub fn children(&self) -> Vec<&Tree> {
        match self {
            Self::Leaf(_) => Vec::new(),
            Self::Inner(_, children) => children.iter().collect(),
            Self::Chance(outcomes) => outcomes.iter().map(|(_, tree)| tree).collect(),
        }
    }

    /// The unpruned value. `max` says who moves unless it is written.
    pub fn value(&self, max: bool) -> i64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Inner(written, children) => {
                let max = written.unwrap_or(max);
                let values = children.iter().map(|child| child.value(!max));
                if max { values.max() } else { values.min() }.unwrap()
            }
            Self::Chance(outcomes) => {
                outcomes
                    .iter()
                    .map(|(sixths, tree)| sixths * tree.value(max))
                    .sum::<i64>()
                    / 6
            }
        }
    }

    /// The path and the true value of every node.
    pub fn values(&self, path: &str, max: bool) -> Vec<(String, i64)> {
        let below = if let Self::Inner(written, _) = self {
            !written.unwrap_or(max)
        } else {
            max
        };
        let children = (1..)
            .zip(self.children())
            .flat_map(|(nth, child)| child.values(&child_path(path, nth), below));
        std::iter::once((path.to_owned(), self.value(max)))
            .chain(children)
            .collect()
    }

    /// Textbook alpha-beta. It adds the path of each leaf that it reads to `read`.
    pub fn alpha_beta(
        &self,
        path: &str,
        max: bool,
        given: (i64, i64),
        rules: &Rules,
        read: &mut Vec<String>,
    ) -> i64 {
        let Self::Inner(written, children) = self else {
            read.push(path.into());
            return self.value(max);
        };
        let max = written.unwrap_or(max);
        let (mut alpha, mut beta) = given;
        let mut order: Vec<_> = (1..).zip(children).collect();
        match rules.order {
            Order::Reversed => order.reverse(),
            Order::Best | Order::Worst => order.sort_by_key(|(_, child)| {
                child.value(!max)
                    * if max == (rules.order == Order::Best) {
                        -1
                    } else {
                        1
                    }
            }),
            _ => {}
        }
        let mut best = if max { -INFINITY } else { INFINITY };
        for (nth, child) in order {
            let value = child.alpha_beta(&child_path(path, nth), !max, (alpha, beta), rules, read);
            best = if max {
                best.max(value)
            } else {
                best.min(value)
            };
            if !(rules.all_best && path.is_empty()) {
                (alpha, beta) = if max {
                    (alpha.max(best), beta)
                } else {
                    (alpha, beta.min(best))
                };
            }
            if alpha > beta || (alpha == beta && !rules.keep) {
                break;
            }
        }
        if rules.hard {
            best.clamp(given.0, given.1)
        } else {
            best
        }
    }
}

fn child_path(path: &str, nth: usize) -> String {
    if path.is_empty() {
        nth.to_string()
    } else {
        format!("{path}.{nth}")
    }
}

/// Ragged trees with many ties, some fractions and, where there is no chance, some infinities.
pub fn trees(chance: bool) -> impl Strategy<Value = Tree> {
    let extreme = if chance { 9 * SCALE } else { INFINITY };
    let leaf = move |grain: i64| {
        prop_oneof![30 => (-3..5_i64).prop_map(move |n| n * SCALE / grain), 1 => Just(extreme), 1 => Just(-extreme)]
            .prop_map(Tree::Leaf)
    };
    prop_oneof![3 => Just(1), 1 => Just(12)].prop_flat_map(move |grain| {
        leaf(grain).prop_recursive(5, 120, 3, move |inner| {
            let written = prop_oneof![8 => Just(None), 1 => any::<bool>().prop_map(Some)];
            let player = (written, prop::collection::vec(inner.clone(), 1..5))
                .prop_map(|(written, children)| Tree::Inner(written, children));
            let shares = prop::sample::select(vec![
                vec![6],
                vec![3, 3],
                vec![2, 4],
                vec![1, 2, 3],
                vec![4, 1, 1],
            ]);
            let lottery = (shares, prop::collection::vec(inner, 3))
                .prop_map(|(shares, trees)| Tree::Chance(shares.into_iter().zip(trees).collect()));
            if chance {
                prop_oneof![2 => player, 1 => lottery].boxed()
            } else {
                player.boxed()
            }
        })
    })
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub max: bool,
    pub keep: bool,
    pub hard: bool,
    pub order: Order,
    pub window: (i64, i64),
    pub all_best: bool,
    pub test_first: bool,
}

pub const FULL: (i64, i64) = (-INFINITY, INFINITY);

pub fn rules() -> impl Strategy<Value = Rules> {
    let orders = prop::sample::select(vec![
        Order::Given,
        Order::Given,
        Order::Reversed,
        Order::Best,
        Order::Worst,
    ]);
    let narrow = (-6..8_i64, 1..8_i64)
        .prop_map(|(low, width)| ((low * SCALE / 2, (low + width) * SCALE / 2), false));
    let root = prop_oneof![3 => Just((FULL, false)), 1 => Just((FULL, true)), 2 => narrow];
    (any::<[bool; 4]>(), orders, root).prop_map(
        |([max, keep, hard, test_first], order, (window, all_best))| Rules {
            max,
            keep,
            hard,
            order,
            window,
            all_best,
            test_first,
        },
    )
}

impl Rules {
    /// These rules, less those that `algorithm` or `tree` would refuse.
    pub fn suited(mut self, algorithm: Algorithm, tree: &Tree) -> Self {
        if !algorithm.prunes() {
            self.keep = false;
            self.hard = false;
            self.window = FULL;
            self.test_first = false;
        }
        if algorithm == Algorithm::Mtdf {
            self.window = FULL;
            self.all_best = false;
        }
        self.hard &= !matches!(algorithm, Algorithm::Mtdf | Algorithm::Star1);
        self.all_best &= !matches!(tree, Tree::Chance(_));
        if let Tree::Inner(Some(max), _) = tree {
            self.max = *max;
        }
        self
    }

    pub fn options(&self, algorithm: Algorithm, table: bool) -> Options {
        let mut options = Options::default();
        options.algorithm = Some(algorithm);
        options.table = table;
        options.order = Some(self.order);
        options.root = Some(if self.max { Player::Max } else { Player::Min });
        options.ties = self.keep.then_some(Ties::Keep);
        options.fail = self.hard.then_some(Fail::Hard);
        options.window =
            (self.window != FULL).then(|| (number(self.window.0), number(self.window.1)));
        options.all_best = Some(self.all_best);
        options.test_first = Some(self.test_first);
        options
    }
}

pub fn record(text: &str, options: &Options) -> Trace {
    Source::parse(text, options)
        .and_then(|source| source.record())
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// The paths of the leaves read, in order and with repeats.
pub fn leaves_read(trace: &Trace) -> Vec<String> {
    let visits = trace.graph().node_indices().flat_map(|node| {
        trace.graph()[node]
            .visits()
            .iter()
            .map(move |visit| (visit, node))
    });
    let reads = visits.filter(|(visit, _)| matches!(visit.ending, Ending::Leaf | Ending::Estimate));
    let mut reads: Vec<_> = reads
        .map(|(visit, node)| (visit.first_step, node))
        .collect();
    reads.sort();
    reads
        .into_iter()
        .map(|(_, leaf)| trace.path(leaf))
        .collect()
}
