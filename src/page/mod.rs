//! HTML pages, and the film that they play.
//!
//! A film has a frame for each step of a search: its sentence, the marks that it changes, the lit
//! lines of pseudocode and the number line. All of that is decided here. The script in
//! `templates/js/player` shows it, and knows no algorithm.

mod assets;
mod film;
mod frames;
mod marks;
mod nodes;
mod number_line;
mod phrases;
mod picture;
mod pool;
mod report;
mod shapes;
mod shell;
mod shrink;
mod stepper;
mod what_if;

pub(crate) use assets::{Bundle, style_sheet};
pub(crate) use film::Film;
pub(crate) use picture::{
    Picture, Purpose, WHOLE_NODES, inline_svg, legend, legend_entries, place_in_each_language,
    pooled,
};
pub(crate) use shapes::{board_kit, shape};
pub(crate) use shell::{Catalogue, Script, Shell, command, messages, render};
pub(crate) use stepper::write as write_stepper;
