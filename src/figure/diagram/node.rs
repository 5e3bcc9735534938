//! One node of a diagram.

use super::scores::Scores;
use crate::figure::annotate::{Flow, Heading, Mark, Status};
use crate::figure::scene::{Form, Role};
use crate::game::Board;

/// Its room does not depend on what it shows, so nothing need move from one step to the next.
#[derive(Clone, Default)]
pub(crate) struct DiagramNode {
    /// What names it in files.
    pub path: String,
    /// Whether it only keeps room for a node that is still to come.
    pub is_hidden: bool,
    pub form: Form,
    /// Whether the form is a small symbol beside the value, and not the shape around it.
    pub is_badge: bool,
    pub value: String,
    /// What stands in it in place of a value.
    pub scores: Option<Scores>,
    /// The move that leads to it.
    pub label: Option<String>,
    /// The lines beside it or below it.
    pub name: Vec<String>,
    /// The widest value, label and line of its name that it has room for.
    pub rooms: [String; 3],
    pub board: Option<Board>,
    /// Whether there is room above it for a number and a bar.
    pub has_bar_room: bool,
    /// That number, and the two parts of the bar as shares of its greatest length.
    pub bar: Option<(String, [f64; 2])>,
    pub shape: Role,
    pub edge: Role,
    pub is_lit: bool,
    /// Whether an arrow points up its edge.
    pub rises: bool,
    pub children: Vec<Self>,
}

impl DiagramNode {
    pub fn mark(&self) -> Mark {
        let is_faint = self.shape == Role::Waiting;
        Mark {
            status: Status::Done,
            edge: self.edge,
            shape: self.shape,
            ink: if is_faint { Role::Faint } else { Role::Strong },
            value: self.value.clone(),
            notes: Vec::from_iter(self.bar.as_ref().map(|(number, _)| number.clone().into())),
            asides: Vec::new(),
            reason: None,
            is_current: self.is_lit,
            flow: Flow {
                heading: self.rises.then_some(Heading::Up),
                ..Flow::default()
            },
        }
    }

    /// What stands in it, as plain text.
    pub fn text(&self) -> String {
        self.scores
            .as_ref()
            .map_or(self.value.clone(), Scores::text)
    }
}
