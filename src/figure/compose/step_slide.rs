//! The slide of one step of any search: its picture, with the code, the legend and the words.

use super::areas::SlideAreas;
use super::slide::{Panel, Slide, TextBox};
use crate::figure::legend::Legend;
use crate::figure::scene::{Font, Part};

/// The size at which two lines of a sentence fill their room.
const SENTENCE_SIZE: f64 = 22.0;

pub(crate) struct StepSlide {
    pub title: Option<String>,
    pub tree: Option<Panel>,
    /// What else is drawn, such as a map.
    pub parts: Vec<Part>,
    /// The tags of the lit lines of pseudocode.
    pub lit: Vec<&'static str>,
    pub legend: Option<Legend>,
    /// The whole sentence, and then ever shorter forms of it.
    pub told: Vec<String>,
    /// Whether that is an author's introduction. It cannot be abridged, and needs the room more
    /// than the legend does.
    pub is_introduction: bool,
    pub footer: String,
}

impl StepSlide {
    pub fn set_in(mut self, areas: &SlideAreas) -> Slide {
        let sentence = self.sentence(areas);
        if let Some((code, corner)) = &areas.code {
            self.parts
                .push(Part::new("code", code.shapes(*corner, &self.lit)));
        }
        if let Some(legend) = self.legend.filter(|_| sentence.room == areas.sentence) {
            let unit = (areas.legend.size[0] / legend.width().max(1.0)).min(1.15);
            // From the left, so that its first entries stay in place from slide to slide.
            let left = [areas.legend.start(0), areas.legend.centre[1]];
            self.parts.push(Part::new("legend", legend.row(left, unit)));
        }
        Slide {
            title: self.title.map(TextBox::title),
            picture: areas.picture,
            panels: self
                .tree
                .into_iter()
                .chain([Panel::unscaled(self.parts)])
                .collect(),
            sentence: Some(sentence),
            footer: Some(TextBox::footer(self.footer)),
            notes: self.told.swap_remove(0),
            ..Slide::default()
        }
    }

    /// The longest form that fits two lines.
    fn sentence(&self, areas: &SlideAreas) -> TextBox {
        let mut sentence = TextBox {
            text: String::new(),
            font: Font::plain(SENTENCE_SIZE),
            room: areas.sentence,
        };
        for text in &self.told {
            sentence.text.clone_from(text);
            if sentence.fits() {
                break;
            }
        }
        if self.is_introduction && !sentence.fits() {
            sentence.room = sentence.room.with(areas.legend);
        }
        while !sentence.fits() {
            sentence.font.size *= 0.95;
        }
        sentence
    }
}
