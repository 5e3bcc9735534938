//! A diagram, and the sizes that the layout asks of it.

use petgraph::graph::NodeIndex;

use super::node::DiagramNode;
use super::playout::Playout;
use crate::figure::board::Crop;
use crate::figure::layout::{
    Contents, Drawable, LevelLabel, NAME_WIDTH, Outline, Reserved, badge, edge_label,
};
use crate::figure::scene::{Block, Form, Point, Role};
use crate::figure::select::{Branch, Item, Scope, Selection};
use crate::figure::style::Style;
use crate::game::{Board, Grid};
use crate::trace::Stage;

/// The room for a bar, at the usual font size.
const BAR: Point = [60.0, 8.0];

/// Who moves on one level.
#[derive(Clone, Default)]
pub(crate) struct Level {
    pub lines: Vec<String>,
    /// The colour behind the first of those.
    pub colour: Option<Role>,
    /// The player's name, if the nodes have no symbol that tells who moves.
    pub player: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Diagram {
    selection: Selection,
    /// Each before its children, which are taken out of it.
    nodes: Vec<DiagramNode>,
    style: Style,
    pub levels: Vec<Level>,
    pub surface: Option<(Grid, Crop)>,
    /// Whether there is room for a playout, now or at another step.
    pub has_playout_room: bool,
    pub playout: Option<Playout>,
}

impl Diagram {
    pub fn new(top: DiagramNode, style: &Style) -> Self {
        let mut nodes = Vec::new();
        let top = flatten(top, &mut nodes);
        Self {
            selection: Selection::of(top, Scope::Levels, Stage::ALL),
            nodes,
            style: style.clone(),
            levels: Vec::new(),
            surface: None,
            has_playout_room: false,
            playout: None,
        }
    }

    /// The same with no room for what is still to come, for a step that is shown alone.
    pub fn without_hidden(mut self) -> Self {
        self.selection = Selection::of(self.shown_branch(0), Scope::Levels, Stage::ALL);
        self.has_playout_room = self.playout.is_some();
        self
    }

    fn shown_branch(&self, index: u32) -> Branch {
        let items = &self.selection.items;
        let item = &items[index as usize];
        let shown = item
            .children
            .clone()
            .filter(|it| !self.is_only_room(&items[*it as usize]));
        Branch::of(
            item.node,
            shown.map(|child| self.shown_branch(child)).collect(),
        )
    }

    pub fn node(&self, item: &Item) -> &DiagramNode {
        &self.nodes[item.node.index()]
    }

    /// Who moves at `item`, for a format that has no margin for the levels' labels.
    pub fn player(&self, item: &Item) -> Option<String> {
        let level = self.levels.get(item.level as usize)?;
        level.player.clone().filter(|_| !item.children.is_empty())
    }

    /// The items that are shown, level by level, each with its index and its node.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = (usize, &Item, &DiagramNode)> {
        let items = self.selection.items.iter().enumerate();
        let all = items.map(|(index, item)| (index, item, self.node(item)));
        all.filter(|(.., node)| !node.is_hidden)
    }

    fn outline(&self, node: &DiagramNode) -> Outline {
        let lettering = self.lettering();
        let unit = lettering.unit;
        let is_bundle = node.form == Form::Pill;
        let font = if is_bundle {
            lettering.name
        } else {
            lettering.value
        };
        let width = font.widest([&node.rooms[0], &node.value]);
        let value = Block::new([width, font.leading()], font);
        let size = match &node.scores {
            _ if node.is_badge => return badge(node.form, true, value, unit),
            Some(scores) => scores.size(&node.rooms[0], font),
            None => [(width + 16.0 * unit).max(32.0 * unit), 27.0 * unit],
        };
        Outline {
            form: node.form,
            size,
            value,
            symbol: None,
        }
    }

    /// Three rows of boards fit a slide.
    fn board_size(&self) -> Option<Point> {
        let (_, crop) = self.surface.as_ref()?;
        let cells = [crop.columns.len() as f64, crop.rows.len() as f64];
        let cell = (110.0 / cells[0]).min(72.0 / cells[1]).clamp(9.0, 22.0);
        Some(cells.map(|count| count * cell * self.lettering().unit))
    }
}

fn flatten(mut node: DiagramNode, nodes: &mut Vec<DiagramNode>) -> Branch {
    let children = std::mem::take(&mut node.children);
    let index = NodeIndex::new(nodes.len());
    nodes.push(node);
    let children = children.into_iter().map(|child| flatten(child, nodes));
    Branch::of(index, children.collect())
}

impl Drawable for Diagram {
    fn selection(&self) -> &Selection {
        &self.selection
    }

    fn style(&self) -> &Style {
        &self.style
    }

    fn surface(&self) -> Option<(&Grid, &Crop)> {
        self.surface.as_ref().map(|(grid, crop)| (grid, crop))
    }

    fn reserved(&self, _: bool) -> Reserved {
        // A name keeps clear of the glow around a lit node.
        Reserved {
            clearance: 4.0,
            ..Reserved::default()
        }
    }

    fn contents(&self, _: &Reserved, item: &Item) -> Contents {
        let node = self.node(item);
        let lettering = self.lettering();
        let [_, label_room, name_room] = &node.rooms;
        let label = node.label.clone().map(|text| {
            let (mut block, text) = edge_label(text, lettering.label);
            block.rect.size[0] = block.rect.size[0].max(lettering.label.width(label_room));
            (block, text)
        });
        let wrap = |line: &String| lettering.name.wrap(line, NAME_WIDTH * lettering.unit);
        let name = Vec::from_iter(node.name.iter().flat_map(wrap));
        let name_size = [
            lettering.name.widest(name.iter().chain([name_room])) + 2.0,
            name.len() as f64 * lettering.name.leading(),
        ];
        let [bar_width, bar_height] = BAR.map(|length| length * lettering.unit);
        let notes_size = [bar_width, lettering.label.leading() + bar_height];
        Contents {
            outline: self.outline(node),
            is_inner: !item.children.is_empty(),
            label,
            tag: (!name.is_empty()).then(|| Block::new(name_size, lettering.label)),
            name,
            notes: node
                .has_bar_room
                .then(|| Block::new(notes_size, lettering.label)),
            has_notes_above: true,
            board: self.board_size().filter(|_| node.is_badge),
        }
    }

    fn level_labels(&self) -> Vec<LevelLabel> {
        let items = &self.selection.items;
        let label = |row: u32| LevelLabel {
            lines: self
                .levels
                .get(row as usize)
                .cloned()
                .unwrap_or_default()
                .lines,
            beside: Some(items.partition_point(|item| item.level < row)),
        };
        (0..=self.selection.depth()).map(label).collect()
    }

    fn path(&self, item: &Item) -> String {
        self.node(item).path.clone()
    }

    fn is_only_room(&self, item: &Item) -> bool {
        self.node(item).is_hidden
    }

    fn board(&self, item: &Item) -> Option<Board> {
        self.node(item).board.clone()
    }
}
