//! A recorded search as a picture.
//!
//! A [`Figure`] knows what is shown (`view`) and what it says at a step (`marks`). Once it is
//! [`Placed`] it also knows where (`layout`), and gives a [`Scene`]: shapes with roles, which a
//! `theme` colours.

mod board;
mod column;
mod font;
mod layout;
mod legend;
mod marks;
mod node_mark;
mod paint;
mod parts;
mod placed;
mod room;
mod scene;
mod slide;
mod steps;
mod style;
mod theme;
mod tidy;
mod unplaced;
mod view;

pub(crate) use font::{Font, is_in_bundled_font};
pub(crate) use legend::{legend_in_text, legend_pictures};
pub(crate) use marks::{Mark, Marks, folded_count, is_shown};
pub(crate) use node_mark::{NodeMark, Status};
pub(crate) use placed::{Frame, Placed};
pub(crate) use scene::{Anchor, Form, Line, Part, Point, Rect, Scene, Shape};
pub(crate) use slide::Deck;
pub use steps::Steps;
pub use style::{Direction, Labels, Shapes, Style};
pub use theme::Theme;
pub(crate) use theme::{Ink, Role};
pub(crate) use unplaced::Figure;
pub(crate) use view::{Extent, Item, Kind};
