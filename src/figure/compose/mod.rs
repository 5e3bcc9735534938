//! A figure with its title, legend and words: as one poster, or as a deck of slides.

pub(crate) mod areas;
mod cue;
mod deck;
mod excerpt;
mod poster;
mod poster_layout;
mod slide;
mod step_slide;
mod storyboard;

pub(crate) use areas::SLIDE;
pub(crate) use deck::Deck;
pub(crate) use excerpt::Excerpts;
pub(crate) use poster::Poster;
pub(crate) use poster_layout::{MAP_WIDTH, PosterLayout};
pub(crate) use slide::Slide;
pub(crate) use slide::{Panel, TextBox};
pub(crate) use step_slide::StepSlide;
pub(crate) use storyboard::check_pages;
pub(crate) use storyboard::{Medium, Plan, Storyboard, is_homework_sized, named_as_on_slides};
