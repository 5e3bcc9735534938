//! An answer that is the tree itself, with what is pruned left out: `[4, [1], 6]` for
//! `[4, [1, 8], 6]`.

use petgraph::graph::NodeIndex;

use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::notation;
use crate::practice::problem::Problem;
use crate::search::{Options, Order};

const OPENING: [char; 3] = ['[', '(', '{'];

/// The nodes that `text` leaves out. Nothing, if it is likelier to be a list of nodes.
pub(super) fn read(problem: &Problem, text: &str) -> Option<Result<Vec<NodeIndex>, Error>> {
    match folded(text).matches(OPENING).count() {
        0 => None,
        1 => left_out(problem, text).ok().map(Ok),
        _ => Some(left_out(problem, text)),
    }
}

fn left_out(problem: &Problem, text: &str) -> Result<Vec<NodeIndex>, Error> {
    let unfit = || error!("answer.tree", found = text);
    let options = Options {
        max_nodes: Some(problem.tree.nodes.len() as u32),
        ..Options::default()
    };
    // Empty brackets stand for a subtree that is pruned whole.
    let mut kept = folded(text).replace(", ", ",");
    for empty in [",[]", "[],"] {
        kept = kept.replace(empty, "");
    }
    let answer = notation::read(&kept, &options).map_err(|_| unfit())?.tree;
    // Equal leaves cannot be told apart, so the reading that the search bears out comes first.
    for keeps_only_visited in [true, false] {
        let mut fitting = Fitting {
            problem,
            answer: &answer,
            keeps_only_visited,
            left_out: Vec::new(),
        };
        if fitting.fits(0, 0) {
            return Ok(fitting.left_out);
        }
    }
    Err(unfit())
}

/// Lays the answer's tree over the problem's.
struct Fitting<'a> {
    problem: &'a Problem,
    answer: &'a Tree,
    keeps_only_visited: bool,
    left_out: Vec<NodeIndex>,
}

impl Fitting<'_> {
    /// Whether the answer's node `given` is the problem's node `index`, less some of what is below.
    fn fits(&mut self, given: u32, index: u32) -> bool {
        let given = &self.answer.nodes[given as usize];
        let node = &self.problem.tree.nodes[index as usize];
        let is_visited = self.problem.is_visited(index.into());
        let is_misnamed = given.name.is_some() && node.name.is_some() && given.name != node.name;
        if is_misnamed || (self.keeps_only_visited && !is_visited) {
            return false;
        }
        if given.turn == Turn::Terminal || node.turn == Turn::Terminal {
            let written = node.value.clone().map(|value| node.side.signed(value));
            return given.turn == node.turn && given.value == written;
        }
        let mut kept = Vec::from_iter(given.children.clone());
        let mut children = Vec::from_iter(node.children.clone());
        // What is searched last is what gets pruned.
        if self.problem.trace.conventions().order == Order::Reversed {
            kept.reverse();
            children.reverse();
        }
        let mut kept = kept.into_iter().peekable();
        for child in children {
            let known = self.left_out.len();
            if kept.next_if(|given| self.fits(*given, child)).is_none() {
                self.left_out.truncate(known);
                self.left_out.push(child.into());
            }
        }
        kept.next().is_none()
    }
}
