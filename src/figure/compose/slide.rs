//! One 16:9 slide.

use super::slide_areas::SLIDE;
use crate::figure::scene::{Anchor, Font, Part, Point, Rect, Role, Scene, Shape};

/// Parts that are scaled about the origin, and then moved to `at`.
pub(crate) struct Panel {
    pub at: Point,
    pub scale: f64,
    pub parts: Vec<Part>,
}

/// A text in a room of the slide.
pub(crate) struct TextBox {
    pub text: String,
    pub font: Font,
    pub room: Rect,
}

impl TextBox {
    /// On one line, in `font` or as much smaller as that takes.
    pub(crate) fn line(text: String, font: Font, room: Rect) -> Self {
        let font = font.fitting(&text, room.size[0]);
        Self { text, font, room }
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.font.wrap(&self.text, self.room.size[0] + 0.01)
    }

    pub(crate) fn fits(&self) -> bool {
        self.lines().len() as f64 * self.font.leading() <= self.room.size[1]
    }

    fn shapes(&self, role: Role) -> impl Iterator<Item = Shape> {
        self.lines()
            .into_iter()
            .enumerate()
            .map(move |(nth, line)| {
                let y = self.room.start(1) + (nth as f64 + 0.5) * self.font.leading();
                Shape::text(
                    [self.room.start(0), y],
                    Anchor::Start,
                    self.font.size,
                    line,
                    role,
                )
            })
    }
}

pub(crate) struct Slide {
    pub title: Option<TextBox>,
    pub panels: Vec<Panel>,
    pub sentence: TextBox,
    pub footer: TextBox,
    /// The sentence in full, for the speaker.
    pub notes: String,
}

impl Slide {
    /// A picture of all of it, which is called `name`.
    pub fn scene(self, name: String) -> Scene<'static> {
        let mut shapes = Vec::new();
        for Panel { at, scale, parts } in self.panels {
            shapes.push(Shape::Group {
                at,
                scale,
                shapes: parts.into_iter().flat_map(|part| part.shapes).collect(),
            });
        }
        shapes.extend(
            self.title
                .iter()
                .flat_map(|title| title.shapes(Role::Strong)),
        );
        shapes.extend(self.sentence.shapes(Role::Plain));
        shapes.extend(self.footer.shapes(Role::Faint));
        Scene::of(SLIDE, name, self.notes, shapes)
    }
}
