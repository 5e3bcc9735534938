//! A search that a person can be asked to do by hand.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use petgraph::graph::NodeIndex;

use super::misconception::Misconception;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::base::number::Number;
use crate::base::setting::Setting;
use crate::game::tree::Tree;
use crate::game::{Asks, Part, Student, Turn};
use crate::narrate::Lookup;
use crate::search::{Bound, Conventions, Revisits, Window};
use crate::source::Source;
use crate::trace::{Cutoff, Trace};

/// What each node returned, by its index. A node that was never visited has nothing.
pub(super) type Run = Vec<Option<(Number, Bound)>>;

/// A typed tree and its search, in which each node is visited once at most.
pub struct Problem {
    /// The tree down to the depth limit, whereas the trace also has the nodes below that.
    pub(super) tree: Arc<Tree>,
    pub(super) trace: Trace,
    pub(super) right: Run,
    /// Each node's minimax value. Where that depends on unknown leaves, it is what the root's player
    /// is sure of.
    pub(super) truth: Vec<Number>,
    /// If there are unknown leaves, the values that the root's player could hope for.
    hoped: Option<Vec<Number>>,
    /// The parts of an answer that it asks for, if it has an `@asks` line.
    pub(super) asks: Option<Asks>,
    pub(super) lookup: Lookup,
    /// The roundings of each value worked out so far, since a class needs the same ones many times.
    roundings: Mutex<BTreeMap<NodeIndex, Vec<Number>>>,
    /// What each misconception makes of the tree, once that has been asked.
    pub(super) mistaken: OnceLock<Vec<(Misconception, Run)>>,
}

impl Problem {
    /// Searches `source`.
    ///
    /// # Errors
    /// If it is not a typed tree under alpha-beta, minimax or expectiminimax, with no deepening and
    /// no table.
    pub fn new(source: &Source) -> Result<Self, Error> {
        source.check_searchable("mark, quiz")?;
        let whole = source.tree().ok_or_else(|| error!("practice.game"))?;
        let rules = source.conventions()?;
        source.as_given(check(&rules))?;
        let trace = source.record()?;
        let tree = match rules.depth {
            Some(depth) => Arc::new(whole.down_to(depth)?),
            None => whole.clone(),
        };
        let player = trace.mover(trace.root()).unwrap_or_default();
        let unread = rules.unread();
        let truth = tree.values_if_unknown_is(unread.secured(player))?;
        let mut hoped = None;
        if let Some(leaf) = tree.first_unknown(None) {
            let values = tree.values_if_unknown_is(unread.secured(player.opponent()))?;
            // Only a narrow window can leave the best move depending on what is never read.
            if values[0] != truth[0] {
                let leaf = tree.word_for(leaf);
                return Err(error!(
                    "unknown.needed",
                    option = Setting::named("window"),
                    leaf = leaf
                ));
            }
            hoped = Some(values);
        }
        let last_visits = trace
            .graph()
            .node_weights()
            .map(|node| node.visits().last());
        let right = last_visits
            .take(tree.nodes.len())
            .map(|visit| visit.map(|it| (trace.number(it.value), trace.bound(it))))
            .collect();
        let problem = Self {
            asks: None,
            tree,
            trace,
            right,
            truth,
            hoped,
            lookup: Lookup::default(),
            roundings: Mutex::default(),
            mistaken: OnceLock::new(),
        };
        // Expectiminimax prunes nothing, so a tree with chance nodes has a question of its own.
        let best_move = problem.check_move().is_ok().then_some(Part::Move);
        let of_chance = Asks::of([Part::Value].into_iter().chain(best_move));
        let written = whole.about.assignment.asks;
        problem.asking(written.or(rules.has_chance.then_some(of_chance)))
    }

    /// The same problem, which asks for `asks` if that is given.
    pub(crate) fn asking(mut self, asks: Option<Asks>) -> Result<Self, Error> {
        self.asks = asks.or(self.asks);
        if self.trace.conventions().has_chance && self.asks.is_some_and(Asks::has_pruning) {
            return Err(error!("asks.chance"));
        }
        if self.asks.is_some_and(|asks| asks.has(Part::Move)) {
            self.check_move()?;
        }
        Ok(self)
    }

    /// Refuses a move where the search can name none.
    pub(super) fn check_move(&self) -> Result<(), Error> {
        if self.trace.mover(self.trace.root()).is_none() {
            Err(error!("answer.no-move"))
        } else if self.trace.solution().bound != Bound::Exact {
            Err(error!("answer.window"))
        } else {
            Ok(())
        }
    }

    /// Whether the root starts with a window of its own. A page then asks for no move unless it is
    /// told to: it could only ask where the value lies inside the window, which gives that away.
    pub(super) fn has_a_window(&self) -> bool {
        self.trace.conventions().window != Window::FULL
    }

    /// What its hand-in page asks for.
    pub(crate) fn asked_to_hand_in(&self) -> Asks {
        let has_move = !self.has_a_window() && self.check_move().is_ok();
        let usual = Asks::usual()
            .parts()
            .filter(|it| *it != Part::Move || has_move);
        self.asks.unwrap_or(Asks::of(usual))
    }

    /// Whether `exercise` wrote it. Its first folders have no `@asks`, and only the titles tell.
    pub(super) fn is_from_exercise(&self) -> bool {
        let title = |language| self.trace.about().title.written(language);
        let number = title(None).and_then(|it| it.rsplit(' ').next());
        let chinese = number.map(|it| say!(Language::Chinese, "sheet.problem", number = it));
        chinese.is_some() && title(Some(Language::Chinese)) == chinese.as_deref()
    }

    /// Whether an answer must say what is pruned.
    pub(crate) fn asks_pruning(&self) -> bool {
        self.asks.is_none_or(Asks::has_pruning)
    }

    /// Whose problem it is, if it comes from a roster.
    pub(super) fn student(&self) -> Option<&Student> {
        self.trace.about().assignment.student.as_ref()
    }

    /// The nodes down to the depth limit, each parent before its children.
    pub(super) fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeIndex> + use<> {
        (0..self.tree.nodes.len()).map(NodeIndex::new)
    }

    pub(super) fn is_beyond_limit(&self, node: NodeIndex) -> bool {
        node.index() >= self.tree.nodes.len()
    }

    /// The other ways to write the value of `node`.
    pub(super) fn roundings(&self, node: NodeIndex) -> Vec<Number> {
        let Some((value, _)) = &self.right[node.index()] else {
            return Vec::new();
        };
        let mut known = self
            .roundings
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let roundings = known.entry(node).or_insert_with(|| {
            let mut roundings = value.roundings();
            // Without averages every value is a leaf's, so whoever writes another leaf's means it.
            if !self.trace.conventions().has_chance {
                roundings.retain(|rounded| !self.tree.scores().any(|score| score == rounded));
            }
            roundings
        });
        roundings.clone()
    }

    /// The right search.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The leaves in written order.
    pub(super) fn leaves(&self) -> impl Iterator<Item = NodeIndex> {
        self.trace
            .preorder(self.trace.root())
            .filter(|node| self.is_leaf(*node))
    }

    /// A node at the depth limit counts as a leaf.
    pub(super) fn is_leaf(&self, node: NodeIndex) -> bool {
        let node = self.tree.nodes.get(node.index());
        node.is_some_and(|node| node.turn == Turn::Terminal)
    }

    pub(super) fn is_visited(&self, node: NodeIndex) -> bool {
        self.right[node.index()].is_some()
    }

    /// Whether the root move to `node` is as good as any, even if the search has not proved that.
    pub(super) fn is_best(&self, node: NodeIndex) -> bool {
        self.truth[node.index()] == self.truth[self.trace.root().index()]
    }

    /// Whether the root move to `node` returns the root's value, perhaps only as a bound.
    pub(super) fn looks_tied(&self, node: NodeIndex) -> bool {
        let returned = self.right[node.index()].as_ref();
        returned.is_some_and(|(value, _)| *value == self.trace.solution().value)
    }

    /// The best that `node` can be for the root's player, if unknown leaves leave its value open.
    pub(super) fn hope(&self, node: NodeIndex) -> Option<&Number> {
        let hoped = &self.hoped.as_ref()?[node.index()];
        (*hoped != self.truth[node.index()]).then_some(hoped)
    }

    pub(super) fn has_unknowns(&self) -> bool {
        self.hoped.is_some()
    }

    /// The move that the search chooses, or else the first that is best.
    pub(super) fn best_move(&self) -> Option<NodeIndex> {
        let chosen = self.trace.line().first().copied();
        chosen
            .into_iter()
            .chain(self.trace.children(self.trace.root()))
            .find(|node| self.is_best(*node))
    }

    /// The step at which the search enters `node`, or skips it.
    pub(super) fn reached(&self, node: NodeIndex) -> u32 {
        match self.cutoff_above(node) {
            Some(cutoff) => cutoff.step,
            None => self.trace.graph()[node]
                .visits()
                .first()
                .map_or(1, |visit| visit.first_step),
        }
    }

    /// The step at which the value of `node` is known, or is known not to be needed.
    pub(super) fn settled(&self, node: NodeIndex) -> u32 {
        self.trace.graph()[node]
            .visits()
            .first()
            .map_or_else(|| self.reached(node), |visit| visit.last_step)
    }

    /// The cutoff that keeps the search from `node`.
    pub(super) fn cutoff_above(&self, node: NodeIndex) -> Option<&Cutoff> {
        let mut above = std::iter::successors(Some(node), |node| self.trace.parent(*node));
        let visit = above.find_map(|node| self.trace.graph()[node].visits().first())?;
        self.trace
            .cutoff_of(visit)
            .filter(|_| !self.is_visited(node))
    }
}

/// Refuses a search whose answer is not one list of cuts and one value for each node.
fn check(rules: &Conventions) -> Result<(), Error> {
    let algorithm = rules.algorithm;
    let descriptor = algorithm.descriptor();
    if descriptor.revisits != Revisits::Never {
        Err(error!("practice.visits", algorithm = algorithm))
    } else if descriptor.prunes && rules.has_chance {
        Err(error!("practice.chance", algorithm = algorithm))
    } else if descriptor.prunes && !descriptor.is_elementary {
        Err(error!("practice.algorithm", algorithm = algorithm))
    } else if rules.table {
        Err(error!("practice.table"))
    } else if rules.deepen {
        Err(error!("practice.deepen"))
    } else {
        Ok(())
    }
}
