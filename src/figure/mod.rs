//! A recorded search as a picture.
//!
//! The folders are the stages. A [`Figure`] knows what is shown (`select`) and what it says at a
//! step (`annotate`). A [`PlacedFigure`] also knows where (`layout`). A [`Poster`] or a [`Deck`]
//! (`compose`) adds the `map`, the `legend` and the words, and gives a [`Scene`]. `prose` sets a
//! lesson's text. A [`Diagram`] is the picture of any other search, and joins at the layout.

mod annotate;
mod board;
mod compose;
mod diagram;
mod figure;
mod fit;
mod layout;
mod legend;
mod map;
mod prose;
mod scene;
mod select;
mod steps;
mod style;

pub(crate) use annotate::{Code, HIDDEN, Mark, NodeMark, Status, StepMarks, is_counted, is_shown};
pub(crate) use board::{Cells, Crop, last_piece, piece};
pub(crate) use compose::{
    Deck, Excerpts, Medium, Plan, Poster, SLIDE, Slide, Storyboard, is_homework_sized,
    named_as_on_slides,
};
pub(crate) use compose::{MAP_WIDTH, Panel, PosterLayout, StepSlide, TextBox, areas, check_pages};
pub(crate) use diagram::{Diagram, DiagramNode, Level, PlacedDiagram, Playout, Scores, Weight};
pub(crate) use figure::Figure;
pub(crate) use fit::PlacedFigure;
pub(crate) use layout::{Drawable, ItemPosition, Packing};
pub(crate) use legend::{Legend, Sample};
pub(crate) use map::{Map, key as map_key};
pub(crate) use prose::{Face, Marker, Paragraph, ParagraphKind, Passage, Prose, RichText, Table};
pub use scene::Theme;
pub(crate) use scene::{
    Anchor, Column, Font, Form, Ink, Line, Part, Point, Rect, Role, Scene, Shape,
    is_in_bundled_font,
};
pub(crate) use select::{Budget, Extent, Item, Kind};
pub use steps::Steps;
pub use style::{Direction, Labels, Shapes, Style, View};
pub(crate) use style::{ScriptPlace, step_number};
