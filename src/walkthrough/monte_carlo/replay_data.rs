//! What the page needs to make the steps of a long search itself. `templates/js/walkthrough/types.js`
//! describes it.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::diagram::look;
use super::monte_carlo::MonteCarlo;
use super::slots::{Plan, Slot, Stage};
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::figure::{Drawable, PlacedDiagram};
use crate::game::{Board, Piece, Player, Turn};
use crate::page::{board_kit, shape};
use crate::search::monte_carlo::{Iteration, Record};

/// A page names every node of a typed tree, in each language.
const MOST_TYPED: usize = 200_000;

impl MonteCarlo<'_> {
    /// The layout of each stage, and the words that depend on the language.
    pub(super) fn templates(&self) -> Value {
        let record = self.record;
        let nodes = record
            .typed
            .iter()
            .flat_map(|tree| 0..tree.nodes.len())
            .map(NodeIndex::new);
        let typed = nodes.map(|node| json!([self.node(node), self.label(node)]));
        let moves = (0..record.move_names.len() as u32).filter(|_| record.typed.is_none());
        json!({
            "stages": Vec::from_iter(self.stages().iter().map(|it| self.template(it))),
            "players": ([Player::Max, Player::Min].map(|it| self.player(it))),
            "typed": Vec::from_iter(typed),
            "moves": Vec::from_iter(moves.clone().map(|it| self.move_name(it))),
            "movesInWords": Vec::from_iter(moves.map(|it| self.move_in_words(it))),
        })
    }

    fn template(&self, stage: &Stage) -> Value {
        let placed = PlacedDiagram::roomy(self.sample(stage).diagram().clone());
        let diagram = placed.diagram();
        let (top, moves) = match &stage.plan {
            Plan::Typed(top) | Plan::Grown(top) => (Some(top), None),
            Plan::Excerpt { moves } => (None, Some(moves)),
        };
        let mut slots: Vec<&Slot> = Vec::from_iter(top);
        let mut items = Vec::new();
        for (index, item) in diagram.selection().items.iter().enumerate() {
            let slot = slots.get(index).copied();
            slots.extend(slot.iter().flat_map(|it| &it.children));
            let place = placed.place(index, [0.0; 2]);
            let node = diagram.node(item);
            items.push(json!({
                "node": slot.and_then(|it| it.node).map(NodeIndex::index),
                "parent": item.parent,
                "level": item.level,
                "fixedValue": (!node.is_badge).then_some(&node.value),
                "bar": placed.bar_room(&place),
                "exit": place.parts.exit,
                "place": place,
            }));
        }
        json!({
            "until": stage.until,
            "moves": moves,
            "isTyped": matches!(stage.plan, Plan::Typed(_)),
            "size": placed.size(),
            "crop": diagram.surface().map(|(_, crop)| crop),
            "levels": Vec::from_iter(placed.level_labels([0.0; 2]).iter().map(shape)),
            "playout": diagram.has_playout_room.then(|| placed.playout_place([0.0; 2])),
            "items": items,
        })
    }
}

/// Boards as short strings, with a character for each number.
struct BoardWriter<'r> {
    record: &'r Record,
    pieces: Vec<Piece>,
    places: FxHashMap<Piece, usize>,
}

impl BoardWriter<'_> {
    /// The last move and the ends of the winning row, each plus 1 or else 0. Then each cell that
    /// differs from the root's, and the place of its piece.
    fn write(&mut self, board: Option<Board>) -> String {
        let record = self.record;
        let (Some(board), Some(boards), Some(grid)) = (board, &record.boards, &record.about.grid)
        else {
            return String::new();
        };
        let [first, last] = board.winning_row(grid).map_or([None; 2], |it| it.map(Some));
        let mut numbers =
            Vec::from([board.last, first, last].map(|it| it.map_or(0, |cell| cell + 1)));
        for (cell, (piece, at_root)) in board.cells.iter().zip(&boards.first.cells).enumerate() {
            if piece != at_root {
                numbers.extend([cell, self.place_of(*piece)]);
            }
        }
        numbers
            .into_iter()
            .filter_map(|it| char::from_u32(u32::from('0') + it as u32))
            .collect()
    }

    fn place_of(&mut self, piece: Piece) -> usize {
        *self.places.entry(piece).or_insert_with(|| {
            self.pieces.push(piece);
            self.pieces.len() - 1
        })
    }
}

/// The record in columns, which serves both languages.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Columns {
    // There may be millions of nodes, so these are not held as JSON values.
    first_children: Vec<u32>,
    child_counts: Vec<u32>,
    turns: Vec<u32>,
    sides: Vec<u32>,
    moves: Vec<u32>,
    boards: Vec<Box<str>>,
    #[serde(flatten)]
    rest: Value,
}

pub(crate) fn columns(record: &Record) -> Result<Columns, Error> {
    let typed = record.typed.as_ref().map_or(0, |tree| tree.nodes.len());
    if typed > MOST_TYPED {
        let [count, most] = [typed, MOST_TYPED].map(|it| grouped(it as u64));
        return Err(error!(Limit, "limit.sampled", count = count, most = most));
    }
    let graph = record.graph();
    let rules = record.rules();
    let mut writer = BoardWriter {
        record,
        pieces: Vec::new(),
        places: FxHashMap::default(),
    };
    let board = |node| record.board(node).filter(|_| graph[node].count.visits > 0);
    let boards = Vec::from_iter(
        graph
            .node_indices()
            .map(|node| writer.write(board(node)).into()),
    );
    let last_board = |it: &Iteration| Some(record.boards.as_ref()?.get(&it.last_board));
    let last_boards = Vec::from_iter(
        record
            .iterations()
            .iter()
            .map(|it| writer.write(last_board(it))),
    );
    let of_nodes = |field: &dyn Fn(NodeIndex) -> usize| {
        Vec::from_iter(graph.node_indices().map(|it| field(it) as u32))
    };
    let of_iterations =
        |field: &dyn Fn(&Iteration) -> Value| Vec::from_iter(record.iterations().iter().map(field));
    let at_root = record.boards.as_ref().map(|it| &it.first.cells);
    let pieces = writer
        .pieces
        .iter()
        .chain(at_root.into_iter().flatten())
        .copied();
    let rest = json!({
        "exploration": rules.exploration,
        "constant": rules.constant(),
        "wins": rules.wins,
        "draws": rules.draws,
        "countsPoints": rules.scale.is_some(),
        "looks": ([Turn::Max, Turn::Min, Turn::Chance, Turn::Terminal].map(look)),
        "leaves": of_iterations(&|it| it.leaf.index().into()),
        "lastNodes": of_iterations(&|it| (it.last_node.index() - it.leaf.index()).into()),
        "rewards": of_iterations(&|it| json!([it.reward(Player::Max), it.reward(Player::Min)])),
        "lengths": of_iterations(&|it| it.playout_length.into()),
        "openings": of_iterations(&|it| json!(it.opening[..])),
        "lastBoards": last_boards,
        "kit": record.about.grid.as_ref().map(|grid| board_kit(grid, pieces)),
        "atRoot": at_root,
        "pieces": writer.pieces,
    });
    Ok(Columns {
        first_children: of_nodes(&|it| graph[it].children().next().map_or(0, NodeIndex::index)),
        child_counts: of_nodes(&|it| graph[it].children().len()),
        turns: of_nodes(&|it| record.turn(it) as usize),
        sides: of_nodes(&|it| graph[it].side as usize),
        moves: of_nodes(&|it| record.positions[it.index()].move_name as usize),
        boards,
        rest,
    })
}
