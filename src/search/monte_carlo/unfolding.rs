//! A tree that was typed with its counts, as a game that goes on below its leaves.

use crate::base::number::Number;
use crate::game::tree::Tree;
use crate::game::{About, Game, Player, Turn};

/// Stands for every node below the typed ones, and for the one move that leads to each.
const NEW: u32 = u32::MAX;

pub(super) struct Unfolding<'t>(pub &'t Tree);

/// The game never ends, so a question must say how its playouts do.
impl Game for Unfolding<'_> {
    type State = (u32, Player);
    type Move = u32;
    type Score = Number;

    fn start(&self) -> Self::State {
        (0, self.0.nodes[0].side)
    }

    fn turn(&self, (_, mover): &Self::State) -> Turn {
        (*mover).into()
    }

    fn moves(&self, (node, _): &Self::State, moves: &mut Vec<u32>) {
        match self.0.nodes.get(*node as usize) {
            Some(typed) if !typed.children.is_empty() => moves.extend(typed.children.clone()),
            _ => moves.push(NEW),
        }
    }

    fn result(&self, (_, mover): &Self::State, child: u32) -> Self::State {
        (child, mover.opponent())
    }

    fn score(&self, _: &Self::State) -> Number {
        Number::ZERO
    }

    fn move_name(&self, child: u32) -> String {
        match child {
            NEW => "new".into(),
            typed => self.0.move_name(typed),
        }
    }

    fn about(&self) -> About {
        self.0.about.clone()
    }
}
