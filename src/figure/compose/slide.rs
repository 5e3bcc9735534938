//! One 16:9 slide.

use super::areas::{self, SLIDE};
use crate::figure::prose::Passage;
use crate::figure::scene::{Anchor, Font, Part, Point, Rect, Role, Scene, Shape};

/// Parts that are scaled about the origin, and then moved to `at`.
pub(crate) struct Panel {
    pub at: Point,
    pub scale: f64,
    pub parts: Vec<Part>,
}

impl Panel {
    /// `parts` that come to `size`, in the middle of `room`.
    pub fn centred(parts: Vec<Part>, size: Point, scale: f64, room: Rect) -> Self {
        let at = [0, 1].map(|axis| room.centre[axis] - size[axis] * scale / 2.0);
        Self { at, scale, parts }
    }

    /// `parts` where they are.
    pub fn unscaled(parts: Vec<Part>) -> Self {
        Self {
            at: [0.0; 2],
            scale: 1.0,
            parts,
        }
    }
}

/// A text in an area of the slide.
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

    pub fn title(text: String) -> Self {
        Self::line(text, Font::bold(28.0), areas::title())
    }

    /// A lesson's title for a slide. It takes as many lines as it needs.
    pub fn heading(text: String) -> Self {
        Self::wrapped(text, Font::bold(34.0), areas::title())
    }

    /// From the top of `room`, and as high as that takes.
    pub fn wrapped(text: String, font: Font, room: Rect) -> Self {
        let mut wrapped = Self { text, font, room };
        let height = wrapped.lines().len() as f64 * font.leading();
        wrapped.room = room.inset([0.0; 2], [0.0, room.size[1] - height]);
        wrapped
    }

    /// The small print.
    pub fn footer(text: String) -> Self {
        Self::line(text, Font::plain(15.0), areas::footer())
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

#[derive(Default)]
pub(crate) struct Slide {
    pub title: Option<TextBox>,
    /// A lesson's text. It stands above the picture, if there is one.
    pub passages: Vec<Passage>,
    /// The area of the panels.
    pub picture: Rect,
    pub panels: Vec<Panel>,
    pub sentence: Option<TextBox>,
    pub footer: Option<TextBox>,
    pub number: Option<TextBox>,
    /// For the speaker.
    pub notes: String,
    /// Whether it is the next step of the picture on the slide before.
    pub is_overlay: bool,
    /// Whether it is the title of a whole lesson.
    pub is_cover: bool,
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
        let texts = [
            (self.title, Role::Strong),
            (self.sentence, Role::Plain),
            (self.footer, Role::Faint),
            (self.number, Role::Faint),
        ];
        for (text, role) in texts {
            shapes.extend(text.iter().flat_map(|text| text.shapes(role)));
        }
        shapes.extend(self.passages.iter().flat_map(Passage::shapes));
        Scene::of(SLIDE, name, self.notes, shapes)
    }
}
