//! Text and pictures flowed onto slides. What does not fit goes on to another slide.

use super::block::Block;
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::figure::{Font, Passage, PlacedFigure, Prose, Rect, Slide, TextBox, areas};

/// A text no higher than this may share its slide with a picture: about three lines.
const SHORT: f64 = 150.0;
/// Where a cover's title stands, and its size.
const COVER_TOP: f64 = 220.0;
const COVER_SIZE: f64 = 56.0;
/// No title takes more of a slide than this.
const HIGHEST_TITLE: f64 = 300.0;

#[derive(Default)]
pub(super) struct Flow {
    pub slides: Vec<Slide>,
    heading: String,
    /// The slide that is being filled.
    open: Slide,
    /// How many slides there were when this page of the lesson began.
    before_page: usize,
}

/// Where the title of `slide` ends.
fn below_title(slide: &Slide) -> f64 {
    let title = slide.title.as_ref();
    title.map_or(areas::title().start(1), |title| title.room.end(1))
}

/// Where all that is on `slide` ends.
fn bottom(slide: &Slide) -> f64 {
    let last = slide.passages.last();
    last.map_or(below_title(slide), |passage| passage.area.end(1))
}

fn titled(heading: &str) -> Slide {
    Slide {
        title: (!heading.is_empty()).then(|| TextBox::heading(heading.into())),
        ..Slide::default()
    }
}

impl Flow {
    /// The width of the text.
    pub fn width() -> f64 {
        areas::body(0.0).size[0]
    }

    /// Begins a part of the lesson.
    ///
    /// # Errors
    /// If the heading would leave no room for anything else.
    pub fn begin_part(&mut self, heading: &str, is_cover: bool) -> Result<(), Error> {
        self.heading = heading.into();
        self.open = titled(heading);
        if is_cover {
            let font = Font::bold(COVER_SIZE);
            self.open.title = Some(TextBox::wrapped(
                heading.into(),
                font,
                areas::body(COVER_TOP),
            ));
            self.open.is_cover = true;
        }
        match &self.open.title {
            Some(title) if title.room.size[1] > HIGHEST_TITLE => {
                Err(error!("lesson.heading", heading = heading))
            }
            _ => Ok(()),
        }
    }

    /// Ends the open slide, if anything is on it.
    pub fn end_slide(&mut self) {
        if self.open.is_cover || !self.open.passages.is_empty() {
            self.slides
                .push(std::mem::replace(&mut self.open, titled(&self.heading)));
        }
    }

    /// Ends a page of the lesson. With `needs_slide`, its heading gets a slide if nothing else has.
    pub fn end_page(&mut self, needs_slide: bool) {
        self.end_slide();
        let left = std::mem::replace(&mut self.open, titled(&self.heading));
        match self.slides[self.before_page..].last_mut() {
            Some(last) => add_notes(last, &left.notes),
            None if needs_slide || !left.notes.is_empty() => self.slides.push(left),
            None => {}
        }
        self.before_page = self.slides.len();
    }

    /// The last text on the open slide, if it is short enough to be repeated above its answer.
    pub fn question(&self) -> Option<Prose> {
        let last = self.open.passages.last()?;
        (last.area.size[1] <= SHORT).then(|| last.prose.clone())
    }

    pub fn add_note(&mut self, note: &str) {
        add_notes(&mut self.open, note);
    }

    /// # Errors
    /// If a row of a table is higher than a slide.
    pub fn add_prose(&mut self, prose: Prose) -> Result<(), Error> {
        let whole = areas::body(below_title(&titled(&self.heading)) + prose.gap());
        // What needs several slides anyway begins where there is room for a few lines.
        let rest = areas::body(bottom(&self.open) + prose.gap());
        let is_long = prose.height(whole.size[0]) > whole.size[1];
        let first = if is_long && rest.size[1] > SHORT {
            rest
        } else {
            whole
        };
        for part in prose.split(first.size[1], whole) {
            let height = part.height(whole.size[0]);
            if height > whole.size[1] {
                return Err(error!("lesson.table"));
            }
            if bottom(&self.open) + part.gap() + height > whole.end(1) {
                // A subheading goes along with what it heads, if there is room for both.
                let goes_along = |it: &mut Passage| {
                    is_subheading(it) && it.area.size[1] + it.prose.gap() + height <= whole.size[1]
                };
                let subheading = self.open.passages.pop_if(goes_along);
                self.end_slide();
                subheading.into_iter().for_each(|it| self.place(it.prose));
            }
            self.place(part);
        }
        Ok(())
    }

    /// Puts `prose` below all that is on the open slide.
    fn place(&mut self, prose: Prose) {
        let room = areas::body(bottom(&self.open) + prose.gap());
        let size = [room.size[0], prose.height(room.size[0])];
        let area = Rect::from_corner([room.start(0), room.start(1)], size);
        self.open.passages.push(Passage { prose, area });
    }

    /// Adds the slides of `block`. A short text before it stays on the first of them, unless the
    /// picture would lose by that.
    pub fn add_block(&mut self, block: &Block) -> Result<(), Error> {
        let given = block.style.title.as_deref().filter(|it| !it.is_empty());
        let heading = printable(given.unwrap_or(&self.heading)).into_owned();
        let top = titled(&heading).title.map(|title| title.room.end(1));
        let mut slides = block.slides(top, usize::MAX)?;

        let text_height = bottom(&self.open) - below_title(&self.open);
        let may_share = !self.open.is_cover && given.is_none();
        if may_share && text_height > 0.0 && text_height <= SHORT {
            let mut shared = block.slides(Some(bottom(&self.open) + 6.0), 1)?;
            if shared.len() == 1 && shows_as_much(&shared[0], &slides[0]) {
                slides[0] = shared.remove(0);
                slides[0].passages = std::mem::take(&mut self.open.passages);
            }
        }
        self.end_slide();
        let own_notes =
            std::mem::replace(&mut slides[0].notes, std::mem::take(&mut self.open.notes));
        add_notes(&mut slides[0], &own_notes);
        for mut slide in slides {
            // A step is an overlay only of a picture that stands in the same place.
            slide.is_overlay &= self
                .slides
                .last()
                .is_some_and(|last| last.picture == slide.picture);
            if !heading.is_empty() {
                slide.title = titled(&heading).title;
            } else if !slide.passages.is_empty() {
                slide.title = None;
            }
            self.slides.push(slide);
        }
        Ok(())
    }
}

fn is_subheading(passage: &Passage) -> bool {
    matches!(&passage.prose, Prose::Paragraph(it) if it.marker.is_none() && it.words.is_all_bold())
}

fn add_notes(slide: &mut Slide, notes: &str) {
    if !slide.notes.is_empty() && !notes.is_empty() {
        slide.notes.push('\n');
    }
    slide.notes += notes;
}

/// Whether `smaller` has all the nodes of `whole`, and is as easy to read from the back row.
fn shows_as_much(smaller: &Slide, whole: &Slide) -> bool {
    let [smaller, whole] = [smaller, whole].map(|slide| &slide.panels[0]);
    let legible = whole.scale.min(PlacedFigure::LEGIBLE);
    smaller.parts.len() >= whole.parts.len() && smaller.scale >= legible - 0.001
}
