//! One step of a search that is not of the minimax family, as a tree of nodes that know how they
//! look. The layout and the painting are those of every other figure.

mod diagram;
mod node;
mod placed_diagram;
mod playout;
mod scores;

pub(crate) use diagram::{Diagram, Level};
pub(crate) use node::DiagramNode;
pub(crate) use placed_diagram::PlacedDiagram;
pub(crate) use playout::Playout;
pub(crate) use scores::{Scores, Weight};
