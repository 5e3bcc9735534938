//! A recorded search as a picture.
//!
//! A `storyboard` says which steps are drawn, and in which view. A [`Figure`] knows what is shown
//! (its `selection`) and what it says at a step (`marks`). Once it is [`Placed`] it also knows
//! where (`layout`). A [`Poster`] or a [`Deck`] adds the map, the legend and the words, and gives a
//! [`Scene`]: shapes with roles, which a `theme` colours.

mod block;
mod board;
mod bound_flow;
mod caption;
mod code;
mod column;
mod cue;
mod deck;
mod excerpt;
mod focus;
mod font;
mod given;
mod highlights;
mod horizon;
mod horizon_line;
mod layout;
mod legend;
mod levels;
mod map;
mod map_cells;
mod marks;
mod moves;
mod node_mark;
mod packing;
mod paint;
mod parts;
mod place;
mod placed;
mod poster;
mod role;
mod room;
mod rooms;
mod scene;
mod selection;
mod sign;
mod sizes;
mod slide;
mod steps;
mod storyboard;
mod style;
mod theme;
mod tidy;
mod unplaced;

pub(crate) use board::{Cells, Crop, last_piece, piece};
pub(crate) use column::Column;
pub(crate) use deck::Deck;
pub(crate) use excerpt::Excerpts;
pub(crate) use font::{Font, is_in_bundled_font};
pub(crate) use given::HIDDEN;
pub(crate) use legend::Legend;
pub(crate) use levels::Extent;
pub(crate) use map::{Map, key as map_key};
pub(crate) use marks::{Mark, Marks, is_counted, is_shown};
pub(crate) use node_mark::{NodeMark, Status};
pub(crate) use packing::Packing;
pub(crate) use place::Place;
pub(crate) use placed::Placed;
pub(crate) use poster::Poster;
pub(crate) use role::Role;
pub(crate) use rooms::SLIDE;
pub(crate) use scene::{Anchor, Form, Line, Part, Point, Rect, Scene, Shape};
pub(crate) use selection::{Budget, Item, Kind};
pub(crate) use slide::{Panel, Slide, TextBox};
pub use steps::Steps;
pub(crate) use storyboard::{Medium, Plan, Storyboard, is_homework_sized, named_as_on_slides};
pub use style::{Direction, Labels, Shapes, Style, View};
pub(crate) use theme::Ink;
pub use theme::Theme;
pub(crate) use unplaced::Figure;
