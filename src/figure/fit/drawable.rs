//! A search's figure, as the layout sees it.

use smallvec::SmallVec;

use super::{sizes, widest};
use crate::figure::annotate::horizon;
use crate::figure::board::Crop;
use crate::figure::figure::Figure;
use crate::figure::layout::{Contents, Drawable, LevelLabel, Reserved, Spacing, edge_label};
use crate::figure::scene::Point;
use crate::figure::select::{Item, Selection};
use crate::figure::style::{Direction, Style};
use crate::game::{Board, Grid, Turn};

impl Drawable for Figure<'_> {
    fn selection(&self) -> &Selection {
        &self.selection
    }

    fn style(&self) -> &Style {
        &self.style
    }

    fn surface(&self) -> Option<(&Grid, &Crop)> {
        self.trace.about().grid.as_ref().zip(self.crop.as_ref())
    }

    fn reserved(&self, is_editable: bool) -> Reserved {
        widest::measure(self, is_editable)
    }

    fn contents(&self, reserved: &Reserved, item: &Item) -> Contents {
        let name = sizes::name(self, item);
        let board = sizes::board(self, item);
        let is_tight = reserved.packing.spacing(item.level) == Spacing::Tight;
        let is_down = self.style.direction == Direction::Down;
        let label = self.edge_label(item);
        Contents {
            outline: sizes::outline(self, reserved, item),
            is_inner: self.is_inner(item),
            label: label.map(|text| edge_label(text, self.lettering.label)),
            tag: sizes::tag(self, item, &name),
            name,
            notes: sizes::notes(self, reserved, item),
            has_notes_above: is_tight && is_down && board.is_none() && !item.children.is_empty(),
            board,
        }
    }

    fn level_labels(&self) -> Vec<LevelLabel> {
        let mut labels = vec![LevelLabel::default(); self.selection.depth() as usize + 1];
        let mut movers = vec![SmallVec::<[Turn; 3]>::new(); labels.len()];
        for (index, item) in self.selection.items.iter().enumerate() {
            let row = item.level as usize;
            if let Some(turn) = self.turn(item)
                && self.is_inner(item)
                && !movers[row].contains(&turn)
            {
                movers[row].push(turn);
                labels[row].beside = Some(index);
            }
        }
        for (label, turns) in labels.iter_mut().zip(movers) {
            label.lines = level_label(self, &turns);
        }
        labels
    }

    fn path(&self, item: &Item) -> String {
        Figure::path(self, item)
    }

    fn board(&self, item: &Item) -> Option<Board> {
        self.trace.board(item.node)
    }

    fn reason_size(&self, reserved: &Reserved, item: &Item) -> Option<Point> {
        sizes::reason_size(self, reserved, item)
    }

    fn skips_first(&self) -> bool {
        Figure::skips_first(self)
    }

    fn horizon_size(&self) -> Point {
        horizon::label_size(self)
    }
}

fn level_label(figure: &Figure<'_>, turns: &[Turn]) -> Vec<String> {
    let voice = &figure.narrator.voice;
    let lettering = figure.lettering;
    let present = [Turn::Max, Turn::Min, Turn::Chance]
        .into_iter()
        .filter(|it| turns.contains(it));
    let movers: Vec<_> = present.map(|turn| voice.turn(turn)).collect();
    let mut lines = Vec::from_iter((!movers.is_empty()).then(|| movers.join("/")));
    if let [turn] = turns
        && let Some(name) = turn
            .player()
            .and_then(|player| voice.terms.own_name(player))
    {
        lines.extend(
            lettering
                .name
                .wrap(&voice.tell(&name), 150.0 * lettering.unit),
        );
    }
    lines
}
