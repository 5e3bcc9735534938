//! A question on paper, and its worked answer.

use super::question::Examiner;
use crate::base::message::say;
use crate::figure::{PlacedDiagram, Scene};
use crate::practice::worksheet::{Block, Sheet};
use crate::walkthrough::Walkthrough;

/// The paper is turned if a tree would be smaller than this on it.
const UPRIGHT_SCALE: f64 = 0.62;

impl Examiner<'_> {
    /// The bare tree, or with `is_key` each UCB value on it.
    pub fn scene(&self, is_key: bool) -> Scene<'static> {
        let tree = PlacedDiagram::roomy(self.walk.diagram(is_key.into()).without_hidden());
        Scene {
            size: tree.size(),
            title: self.walk.name(),
            description: String::new(),
            parts: Box::new(tree.parts([0.0; 2]).into_iter()),
        }
    }

    pub fn is_too_wide_for(&self, sheet: Sheet) -> bool {
        sheet.width() / self.scene(true).size[0] < UPRIGHT_SCALE
    }

    /// All that follows its heading.
    pub fn blocks(&self, is_key: bool) -> Vec<Block> {
        let language = self.walk.style().language;
        let mut blocks = vec![
            Block::Small(self.conventions()),
            Block::Figure(None, self.scene(is_key)),
            Block::Text(self.task()),
        ];
        let (leaf, counts) = self.right_answer();
        for (part, answer) in [("selected", leaf), ("counts", language.list(counts))] {
            let label = say!(self, &format!("sheet.{part}"));
            blocks.push(if is_key {
                Block::Answer(label, answer)
            } else {
                Block::Blank(label)
            });
        }
        if is_key {
            blocks.extend(self.worked_answer().into_iter().map(Block::Text));
        }
        blocks
    }

    /// How the leaf is selected, and how the playout is backed up.
    pub fn worked_answer(&self) -> Vec<String> {
        let back_up = self.question.asks_counts().then_some(4);
        [1].into_iter()
            .chain(back_up)
            .map(|step| self.walk.sentence(step))
            .collect()
    }
}
