//! What each value of one leaf makes of a search.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::range::Range;
use super::sweep::Sweep;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::game::leaves_called;
use crate::game::tree::Tree;
use crate::search::{Conventions, Order, Revisits};
use crate::source::Source;

/// The ranges of one leaf's values in which a search comes out the same.
pub struct Variation {
    pub(super) tree: Arc<Tree>,
    pub(super) rules: Conventions,
    /// The first place at which the leaf stands.
    pub(super) leaf: u32,
    pub(super) ranges: Vec<Range>,
    /// The nodes at which the search can stop, in written order.
    frontier: Vec<u32>,
}

impl Variation {
    /// Searches `source` for every finite value of the `leaf` with this name, letter or path.
    ///
    /// # Errors
    /// If there is no such leaf, another unknown leaf is read, or a limit is passed. Also unless the
    /// search is of a typed tree, visits each node once, and takes its moves as they stand.
    pub fn new(source: &Source, leaf: &str) -> Result<Self, Error> {
        source.check_searchable("vary")?;
        let tree = source
            .tree()
            .ok_or_else(|| error!("option.board", option = "vary"))?;
        check(&Conventions::new(&**tree, source.options())?)?;
        let rules = source.conventions()?;
        let leaves = leaves_called(&tree.nodes, leaf)?;
        if leaves[0] as usize >= tree.within(rules.depth).len() {
            return Err(error!("vary.beyond"));
        }
        Ok(Self {
            ranges: Sweep::new(tree, &leaves, &rules, source.options()).ranges()?,
            frontier: frontier(tree, rules.depth),
            tree: tree.clone(),
            leaf: leaves[0],
            rules,
        })
    }

    /// The leaves that the search does not read in `range`, in written order.
    pub(super) fn unread(&self, range: &Range) -> Vec<u32> {
        let read: FxHashSet<_> = range.course.read.iter().collect();
        let unread = self.frontier.iter().filter(|node| !read.contains(node));
        unread.copied().collect()
    }
}

/// The sweep holds only for a search that does nothing with a value but compare it.
fn check(rules: &Conventions) -> Result<(), Error> {
    if rules.has_chance {
        return Err(error!("vary.chance"));
    }
    let option = if rules.algorithm.descriptor().revisits != Revisits::Never {
        Setting::new("algorithm", rules.algorithm)
    } else if !matches!(rules.order, Order::Given | Order::Reversed) {
        Setting::new("order", rules.order)
    } else if rules.deepen {
        Setting::named("deepen")
    } else if rules.table {
        Setting::named("table")
    } else {
        return Ok(());
    };
    Err(error!("vary.option", option = option))
}

fn frontier(tree: &Tree, depth: Option<u32>) -> Vec<u32> {
    let beyond = tree.within(depth).len() as u32;
    let mut frontier = Vec::new();
    let mut waiting = vec![0];
    while let Some(node) = waiting.pop() {
        let children = tree.nodes[node as usize].children.clone();
        if children.is_empty() || children.start >= beyond {
            frontier.push(node);
        } else {
            waiting.extend(children.rev());
        }
    }
    frontier
}
