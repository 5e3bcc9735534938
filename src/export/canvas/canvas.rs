//! A scene as filled paths, stroked paths and glyphs: all that PDF and PNG have to draw.

use tiny_skia::{Path, PathBuilder, Transform};

use super::fonts::{Font, Typeface};
use super::typeset::{Run, Typesetter};
use crate::base::error::Error;
use crate::figure::{Anchor, Form, Ink, Line, Point, Rect, Role, Scene, Shape, Style, Theme};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// How a line is drawn.
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The lengths of a dash and a gap.
    pub dash: Option<[f32; 2]>,
}

/// How a text is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Letters {
    pub colour: Colour,
    pub size: f64,
    /// How far they lean to the right, as a share of their height. That saves bundling italics.
    pub slant: f32,
}

/// Something to draw on. Lengths are in the scene's pixels.
pub(crate) trait Canvas {
    fn path(&mut self, path: &Path, fill: Option<Colour>, pen: Option<Pen>);

    /// `start` is the left end of the baseline.
    fn text(&mut self, run: &Run, font: &Font, start: Point, letters: Letters)
    -> Result<(), Error>;
}

/// Where a group's shapes go: scaled about the origin, then moved.
#[derive(Clone, Copy)]
struct Placement {
    scale: f64,
    shift: Point,
}

impl Placement {
    fn apply(self, [x, y]: Point) -> Point {
        [
            self.shift[0] + x * self.scale,
            self.shift[1] + y * self.scale,
        ]
    }
}

struct Painter<'a> {
    canvas: &'a mut dyn Canvas,
    typesetter: &'a mut Typesetter,
    theme: Theme,
}

pub(crate) fn paint(
    scene: Scene<'_>,
    style: &Style,
    typesetter: &mut Typesetter,
    canvas: &mut dyn Canvas,
) -> Result<(), Error> {
    let mut painter = Painter {
        canvas,
        typesetter,
        theme: style.theme.unwrap_or_default(),
    };
    let in_place = Placement {
        scale: 1.0,
        shift: [0.0; 2],
    };
    if !style.transparent {
        let page = Rect::from_corner([0.0; 2], scene.size.map(f64::ceil));
        painter.path(outline(Form::Box, page), Role::Paper, in_place);
    }
    for part in scene.parts {
        painter.shapes(&part.shapes, in_place)?;
    }
    Ok(())
}

impl Painter<'_> {
    fn colour(&self, ink: Ink) -> Colour {
        let [_, red, green, blue] = ink.rgb(self.theme).to_be_bytes();
        [red, green, blue]
    }

    fn shapes(&mut self, shapes: &[Shape], placement: Placement) -> Result<(), Error> {
        for shape in shapes {
            match shape {
                Shape::Path { points, role } => {
                    self.path(polyline(points).finish(), *role, placement)
                }
                Shape::Outline { form, rect, role } => {
                    self.path(outline(*form, *rect), *role, placement)
                }
                Shape::Tiles { rects, role } => {
                    let mut path = PathBuilder::new();
                    rects
                        .iter()
                        .filter_map(bounds)
                        .for_each(|rect| path.push_rect(rect));
                    self.path(path.finish(), *role, placement);
                }
                Shape::Text {
                    at: [x, y],
                    anchor,
                    size,
                    line,
                    role,
                } => {
                    let baseline = placement.apply([*x, y + size * Shape::BASELINE]);
                    self.text(line, baseline, *anchor, size * placement.scale, *role)?;
                }
                Shape::Group { at, scale, shapes } => {
                    let inner = Placement {
                        scale: placement.scale * scale,
                        shift: placement.apply(*at),
                    };
                    self.shapes(shapes, inner)?;
                }
            }
        }
        Ok(())
    }

    /// An empty shape has no path, and nothing is drawn for it.
    fn path(&mut self, path: Option<Path>, role: Role, Placement { scale, shift }: Placement) {
        let [x, y] = shift.map(|length| length as f32);
        let transform = Transform::from_scale(scale as f32, scale as f32).post_translate(x, y);
        let Some(path) = path.and_then(|path| path.transform(transform)) else {
            return;
        };
        let paint = role.paint();
        let scaled = |length: f64| (length * scale) as f32;
        let pen = paint.stroke.map(|(ink, width)| Pen {
            colour: self.colour(ink),
            width: scaled(width),
            dash: paint.dash.map(|lengths| lengths.map(scaled)),
        });
        self.canvas
            .path(&path, paint.fill.map(|ink| self.colour(ink)), pen);
    }

    fn text(
        &mut self,
        line: &Line,
        [x, y]: Point,
        anchor: Anchor,
        size: f64,
        role: Role,
    ) -> Result<(), Error> {
        let paint = role.paint();
        let typeface = match paint.bold {
            _ if paint.monospaced => Typeface::Monospaced,
            true => Typeface::Bold,
            false => Typeface::Regular,
        };
        let slant = if paint.italic { 0.2 } else { 0.0 };
        let mut pieces = Vec::new();
        for (text, is_struck) in line.runs() {
            pieces.push((self.typesetter.runs(text, typeface)?, is_struck));
        }
        let width_of = |run: &Run| f64::from(run.width()) * size;
        let width: f64 = pieces
            .iter()
            .flat_map(|(runs, _)| runs.iter())
            .map(width_of)
            .sum();
        let mut left = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        for (runs, is_struck) in pieces {
            let colour = self.colour(if is_struck {
                Ink::Faint
            } else {
                paint.fill.unwrap_or(Ink::Text)
            });
            for run in runs.iter() {
                let right = left + width_of(run);
                self.canvas.text(
                    run,
                    self.typesetter.fonts.get(run.font),
                    [left, y],
                    Letters {
                        colour,
                        size,
                        slant,
                    },
                )?;
                let middle = y - 0.3 * size;
                if is_struck
                    && let Some(stroke) = polyline(&[[left, middle], [right, middle]]).finish()
                {
                    self.canvas.path(
                        &stroke,
                        None,
                        Some(Pen {
                            colour,
                            width: 0.07 * size as f32,
                            dash: None,
                        }),
                    );
                }
                left = right;
            }
        }
        Ok(())
    }
}

fn polyline(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &[x, y] in points {
        if path.is_empty() {
            path.move_to(x as f32, y as f32);
        } else {
            path.line_to(x as f32, y as f32);
        }
    }
    path
}

fn bounds(rect: &Rect) -> Option<tiny_skia::Rect> {
    let [left, top, right, bottom] =
        [rect.start(0), rect.start(1), rect.end(0), rect.end(1)].map(|at| at as f32);
    tiny_skia::Rect::from_ltrb(left, top, right, bottom)
}

fn outline(form: Form, rect: Rect) -> Option<Path> {
    if let Some(corners) = form.corners(rect) {
        let mut path = polyline(&corners);
        path.close();
        return path.finish();
    }
    let bounds = bounds(&rect)?;
    match form {
        Form::Round => PathBuilder::from_oval(bounds),
        Form::Pill => pill(bounds),
        _ => Some(PathBuilder::from_rect(bounds)),
    }
}

/// A box with half a circle at each end. One cubic curve is near enough to a quarter of a circle.
fn pill(bounds: tiny_skia::Rect) -> Option<Path> {
    let radius = bounds.height().min(bounds.width()) / 2.0;
    let pull = 0.4477 * radius;
    let [left, top, right, bottom] = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
    let middle = top + bounds.height() / 2.0;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - pull, top, right, top + pull, right, middle);
    path.cubic_to(
        right,
        bottom - pull,
        right - pull,
        bottom,
        right - radius,
        bottom,
    );
    path.line_to(left + radius, bottom);
    path.cubic_to(left + pull, bottom, left, bottom - pull, left, middle);
    path.cubic_to(left, top + pull, left + pull, top, left + radius, top);
    path.close();
    path.finish()
}
