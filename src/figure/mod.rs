//! A recorded search as a picture.
//!
//! The folders are the stages. A [`Figure`] knows what is shown (`select`) and what it says at a
//! step (`annotate`). A [`PlacedFigure`] also knows where (`layout`). A [`Poster`] or a [`Deck`]
//! (`compose`) adds the `map`, the `legend` and the words, and gives a [`Scene`]. `prose` sets a
//! lesson's text.

mod annotate;
mod board;
mod compose;
mod figure;
mod layout;
mod legend;
mod map;
mod prose;
mod scene;
mod select;
mod steps;
mod style;

pub(crate) use annotate::{HIDDEN, Mark, NodeMark, Status, StepMarks, is_counted, is_shown};
pub(crate) use board::{Cells, Crop, last_piece, piece};
pub(crate) use compose::{
    Deck, Excerpts, Medium, Plan, Poster, SLIDE, Slide, Storyboard, is_homework_sized,
    named_as_on_slides,
};
pub(crate) use compose::{Panel, TextBox, areas};
pub(crate) use figure::Figure;
pub(crate) use layout::{ItemPosition, Packing, PlacedFigure};
pub(crate) use legend::Legend;
pub(crate) use map::{Map, key as map_key};
pub(crate) use prose::{Face, Marker, Paragraph, ParagraphKind, Passage, Prose, RichText, Table};
pub use scene::Theme;
pub(crate) use scene::{
    Anchor, Column, Font, Form, Ink, Line, Part, Point, Rect, Role, Scene, Shape,
    is_in_bundled_font,
};
pub(crate) use select::{Budget, Extent, Item, Kind};
pub use steps::Steps;
pub(crate) use style::ScriptPlace;
pub use style::{Direction, Labels, Shapes, Style, View};
