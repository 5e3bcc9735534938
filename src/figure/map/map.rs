//! The map: the whole search at a glance, as an icicle plot.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::cells::{MapCells, Profiles};
use crate::base::chars::{printable, shortened};
use crate::base::message::say;
use crate::figure::legend::{Legend, Sample};
use crate::figure::scene::{Anchor, Font, Form, Rect, Role, Shape};
use crate::narrate::{Narrator, Voice};
use crate::trace::{State, Trace};

/// With more rectangles than this, columns are merged further. It keeps an SVG under 300 kB.
const MOST_TILES: usize = 7000;
/// A root move's name is cut to this many characters.
const LONGEST_NAME: usize = 14;
/// The height of the line with the caption and the key, and the size of its words.
const KEY_HEIGHT: f64 = 20.0;
const KEY_SIZE: f64 = 14.0;

pub(crate) struct Map<'t> {
    trace: &'t Trace,
    /// The plies down to the deepest node.
    height: u32,
    profiles: Profiles,
}

/// A map's rows, without the words around them.
pub(crate) struct Plot {
    pub shapes: Vec<Shape>,
    /// What it uses that needs explaining.
    pub roles: Vec<Role>,
    /// Where the root's moves stand.
    middles: FxHashMap<NodeIndex, f64>,
}

impl<'t> Map<'t> {
    /// The height of the map as a strip below a tree.
    pub const STRIP: f64 = 80.0;

    pub fn new(trace: &'t Trace) -> Self {
        Self {
            trace,
            height: trace.height(),
            profiles: Profiles::default(),
        }
    }

    /// How many rows it has at `step`.
    pub fn rows(&self, step: u32) -> usize {
        let limit = self.trace.passes()[self.trace.pass_at(step)].depth;
        self.height.min(limit.unwrap_or(u32::MAX)) as usize + 1
    }

    /// The plot at `step` with so many `rows`, filling `rect`.
    pub fn plot(&self, step: u32, rows: usize, rect: Rect) -> Plot {
        let trace = self.trace;
        let moment = trace.at(step);
        let route = match step {
            0 => Vec::new(),
            _ if moment.is_final() => [&[trace.root()], trace.line()].concat(),
            _ => trace.lineage(trace.step(step).node).to_vec(),
        };
        let row_height = rect.size[1] / rows as f64;
        let mut columns = rect.size[0].clamp(1.0, 1600.0) as usize;
        let (tiles, mut middles) = loop {
            let cells = MapCells::new(trace, &moment, [columns, rows], &route, &self.profiles);
            let tiles = tiles(&cells.roles(), rect);
            if tiles.len() <= MOST_TILES {
                break (tiles, cells.middles);
            }
            columns /= 2;
        };
        for middle in middles.values_mut() {
            *middle = rect.start(0) + *middle * rect.size[0] / columns as f64;
        }

        // All is hatched, and then what was not pruned is covered.
        let mut roles = vec![Role::Searched, Role::Partly, Role::Pruned, Role::Known];
        roles.retain(|role| tiles.iter().any(|(used, _)| used == role));
        let mut shapes = Vec::new();
        if roles.contains(&Role::Pruned) {
            shapes.extend([
                Shape::outline(Form::Box, rect, Role::Pruned),
                Shape::hatching(rect),
            ]);
        }
        for role in [Role::Paper, Role::Known, Role::Partly, Role::Searched] {
            let rects: Vec<_> = tiles
                .iter()
                .filter(|(it, _)| *it == role)
                .map(|(_, rect)| *rect)
                .collect();
            shapes.extend((!rects.is_empty()).then_some(Shape::Tiles { rects, role }));
        }
        for row in (1..rows).filter(|_| row_height >= 3.5) {
            let y = rect.start(1) + row as f64 * row_height;
            shapes.push(Shape::segment(
                [rect.start(0), y],
                [rect.end(0), y],
                Role::Gap,
            ));
        }
        shapes.push(Shape::outline(Form::Box, rect, Role::Frame));

        // The dots mark the best line below the root, or else the current node.
        let (role, first, size) = if moment.is_final() {
            (Role::Route, 1, (row_height * 0.5).clamp(6.0, 13.0))
        } else {
            (Role::Here, route.len().saturating_sub(1), 12.0)
        };
        let dotted = route.iter().enumerate().take(rows).skip(first);
        let rows_apart = (size / row_height).ceil().max(1.0) as usize;
        for (row, node) in dotted.step_by(rows_apart) {
            let Some(x) = middles.get(node) else { break };
            let centre = [*x, rect.start(1) + (row as f64 + 0.5) * row_height];
            shapes.push(Shape::outline(
                Form::Round,
                Rect {
                    centre,
                    size: [size; 2],
                },
                role,
            ));
            roles.push(role);
        }
        roles.dedup();
        Plot {
            shapes,
            roles,
            middles,
        }
    }

    /// The map as a strip: the names of the root's moves, the plot, and a line that explains it.
    pub fn strip(&self, narrator: &Narrator<'_>, step: u32, rect: Rect) -> Vec<Shape> {
        let font = Font::plain(15.0);
        let plot_rect = rect.inset([0.0, font.leading() + 1.0], [0.0, KEY_HEIGHT + 2.0]);
        let plot = self.plot(step, self.rows(step), plot_rect);
        let mut shapes = self.move_names(narrator, step, &plot, font, plot_rect);
        let caption = say!(narrator, "map.caption.short");
        let key = key(
            &narrator.voice,
            &plot.roles,
            narrator.script.trace.may_have_faults(),
        );
        let caption_width = Font::plain(KEY_SIZE).width(&caption);
        let unit = (rect.size[0] / (caption_width + key.width() + 24.0)).min(1.0);
        let y = rect.end(1) - KEY_HEIGHT / 2.0;
        shapes.push(Shape::text(
            [rect.start(0), y],
            Anchor::Start,
            KEY_SIZE * unit,
            caption,
            Role::Faint,
        ));
        shapes.extend(key.row([rect.end(0) - key.width() * unit, y], unit));
        shapes.extend(plot.shapes);
        shapes
    }

    /// The map as a picture of its own, with its plies numbered, and its key.
    pub fn whole(
        &self,
        narrator: &Narrator<'_>,
        step: u32,
        font: Font,
        rect: Rect,
    ) -> (Vec<Shape>, Legend) {
        let rows = self.rows(step);
        let ply = |row: usize| say!(narrator, "map.ply", ply = row);
        let margin = font.width(&ply(rows - 1)) + 10.0;
        let plot_rect = rect.inset([margin, font.leading() + 4.0], [0.0; 2]);
        let plot = self.plot(step, rows, plot_rect);
        let mut shapes = self.move_names(narrator, step, &plot, font, plot_rect);
        let row_height = plot_rect.size[1] / rows as f64;
        let rows_apart = (font.leading() / row_height).ceil() as usize;
        for row in (0..rows).step_by(rows_apart.max(1)) {
            let at = [
                plot_rect.start(0) - 10.0,
                plot_rect.start(1) + (row as f64 + 0.5) * row_height,
            ];
            shapes.push(Shape::text(
                at,
                Anchor::End,
                font.size,
                ply(row),
                Role::Faint,
            ));
        }
        shapes.extend(plot.shapes);
        (
            shapes,
            key(
                &narrator.voice,
                &plot.roles,
                narrator.script.trace.may_have_faults(),
            ),
        )
    }

    /// Above the plot, as many as have room, the current or best move first of all.
    fn move_names(
        &self,
        narrator: &Narrator<'_>,
        step: u32,
        plot: &Plot,
        font: Font,
        rect: Rect,
    ) -> Vec<Shape> {
        let trace = self.trace;
        let moment = trace.at(step);
        let chosen = match step {
            0 => None,
            _ if moment.is_final() => trace.line().first().copied(),
            _ => trace.lineage(trace.step(step).node).get(1).copied(),
        };
        let mut moves: Vec<_> = plot.middles.iter().map(|(node, x)| (*x, *node)).collect();
        moves.retain(|(_, node)| trace.parent(*node) == Some(trace.root()));
        moves.retain(|(_, node)| !matches!(moment.state(*node), State::Waiting));
        moves.sort_by_key(|(x, node)| (Some(*node) != chosen, *x as u32));
        let mut taken = Vec::<[f64; 2]>::new();
        let mut shapes = Vec::new();
        for (x, node) in moves {
            let name = narrator
                .tag(node)
                .or_else(|| trace.name(node).map(str::to_owned));
            let name = name.unwrap_or_else(|| trace.place(node).to_string());
            let name = printable(&shortened(&name, LONGEST_NAME)).into_owned();
            let half = Font::bold(font.size).width(&name) / 2.0;
            let x = x.min(rect.end(0) - half).max(rect.start(0) + half);
            if taken
                .iter()
                .all(|[start, end]| x + half + 2.0 < *start || x - half - 2.0 > *end)
            {
                taken.push([x - half, x + half]);
                let role = if Some(node) == chosen {
                    Role::Strong
                } else {
                    Role::Plain
                };
                let at = [x, rect.start(1) - font.leading() / 2.0 - 1.0];
                shapes.push(Shape::text(at, Anchor::Middle, font.size, name, role));
            }
        }
        shapes
    }
}

/// What the `roles` of a plot mean.
pub(crate) fn key(voice: &Voice<'_>, roles: &[Role], may_have_faults: bool) -> Legend {
    let entry = |role: &Role| {
        let (sample, key) = match role {
            Role::Route if may_have_faults => {
                (Sample::Outline(Form::Round, *role), "log.legend.line")
            }
            Role::Route => (Sample::Outline(Form::Round, *role), "legend.best"),
            Role::Here => (Sample::Outline(Form::Round, *role), "map.here"),
            Role::Partly => (Sample::Outline(Form::Box, *role), "map.partly"),
            Role::Pruned => (Sample::Outline(Form::Box, *role), "map.pruned"),
            Role::Known => (Sample::Outline(Form::Box, *role), "map.known"),
            _ => (Sample::Outline(Form::Box, *role), "map.searched"),
        };
        (sample, say!(voice, key))
    };
    Legend {
        entries: roles.iter().map(entry).collect(),
    }
}

/// Each run of like cells in a row, as a rectangle within `rect`.
fn tiles(roles: &[Vec<Role>], rect: Rect) -> Vec<(Role, Rect)> {
    let height = rect.size[1] / roles.len() as f64;
    let mut tiles = Vec::new();
    for (row, cells) in roles.iter().enumerate() {
        let column_width = rect.size[0] / cells.len() as f64;
        let mut corner = [rect.start(0), rect.start(1) + row as f64 * height];
        for run in cells.chunk_by(Role::eq) {
            let width = run.len() as f64 * column_width;
            tiles.push((run[0], Rect::from_corner(corner, [width, height])));
            corner[0] += width;
        }
    }
    tiles
}
