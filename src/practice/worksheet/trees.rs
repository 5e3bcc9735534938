//! The trees of a worksheet or a key, as large as the paper allows.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::paper::{Block, Sheet};
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::{Figure, Packing, PlacedFigure, Scene, StepMarks, Style};
use crate::practice::marking::Tutor;
use crate::practice::problem::Problem;

/// A tree is drawn no smaller than this, which makes its labels 7 points. A wider one is split.
const LEAST_SCALE: f64 = 0.58;
/// The paper is turned if a tree would be smaller than this on it, which is 9 points.
const UPRIGHT_SCALE: f64 = 0.75;
/// A tree is packed closer only while it is smaller than this.
const LARGE_ENOUGH: f64 = 0.8;

/// Whether the `upright` paper must be turned for `problem`.
pub(crate) fn is_too_wide(problem: &Problem, style: &Style, upright: Sheet) -> Result<bool, Error> {
    let space = upright.tree_space();
    let tree = PlacedFigure::fitted(Figure::new(&problem.trace, style)?, space, UPRIGHT_SCALE);
    Ok(space[0] / tree.size()[0] < UPRIGHT_SCALE)
}

pub(crate) struct Trees<'a> {
    style: &'a Style,
    sheet: Sheet,
    is_key: bool,
    /// The packing that suits each shape of tree, by how many children each node has. Most problems
    /// of a set share theirs.
    packings: FxHashMap<Vec<usize>, Packing>,
}

impl<'a> Trees<'a> {
    pub fn new(style: &'a Style, sheet: Sheet, is_key: bool) -> Self {
        Self {
            style,
            sheet,
            is_key,
            packings: FxHashMap::default(),
        }
    }

    /// Adds the tree below `top`: whole if it can be read so, and otherwise its first level and
    /// then each subtree.
    pub fn add(
        &mut self,
        tutor: &Tutor<'_>,
        top: NodeIndex,
        blocks: &mut Vec<Block>,
    ) -> Result<(), Error> {
        let problem = tutor.problem;
        let trace = &problem.trace;
        let space = self.sheet.tree_space();
        let mut style = Style {
            from: (top != trace.root()).then(|| trace.path(top)),
            ..self.style.clone()
        };
        let mut tree = self.placed(Figure::new(trace, &style)?);
        let is_too_small = tree.scale_in(space) < LEAST_SCALE;
        let mut subtrees: Vec<_> = trace.children(top).collect();
        subtrees.retain(|child| is_too_small && !problem.is_leaf(*child));
        if !subtrees.is_empty() {
            style.show_depth = Some(1);
            tree = self.placed(Figure::new(trace, &style)?);
        }
        // It takes the width of the page, but only a part of the height that it could.
        let scale = tree.scale_in(space).min(Sheet::ZOOM);
        let height = (tree.size()[1] * scale * 1.15).min(space[1]);
        tree.spread([space[0], height], Sheet::ZOOM);

        let key = match (subtrees.is_empty(), style.from) {
            (false, _) => Some("sheet.top"),
            (true, Some(_)) => Some("sheet.below"),
            (true, None) => None,
        };
        let name = tree.figure.name();
        let node = tutor.narrator.node(top);
        let label = key.map(|key| say!(tutor.narrator, key, problem = name, node = node));
        let step = if self.is_key { trace.step_count() } else { 0 };
        let parts: Vec<_> = tree
            .parts(StepMarks::new(&tree.figure, step), [0.0; 2])
            .collect();
        let scene = Scene {
            size: tree.size(),
            title: name,
            description: String::new(),
            parts: Box::new(parts.into_iter()),
        };
        blocks.push(Block::Figure(label, scene));
        subtrees
            .into_iter()
            .try_for_each(|child| self.add(tutor, child, blocks))
    }

    fn placed<'t>(&mut self, mut figure: Figure<'t>) -> PlacedFigure<'t> {
        figure.has_blanks = !self.is_key;
        let shape: Vec<_> = figure
            .selection
            .items
            .iter()
            .map(|item| item.children.len())
            .collect();
        if let Some(packing) = self.packings.get(&shape) {
            return PlacedFigure::packed(figure, *packing);
        }
        let tree = PlacedFigure::fitted(figure, self.sheet.tree_space(), LARGE_ENOUGH);
        self.packings.insert(shape, tree.packing());
        tree
    }
}
