//! A comparison as a page, with no script: the table, a chart, and the trees if they are small.

use std::io::Write;

use askama::Template;

use super::comparison::{Comparison, Row};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::svg;
use crate::figure::{Figure, Labels, PlacedFigure, Rect, Scene, Style};
use crate::page::{self, Bundle, Script, Shell, inline_svg};

/// Trees with more nodes than this cannot be read side by side.
const MAX_DRAWN: u64 = 400;

#[derive(Template)]
#[template(path = "compare.html")]
struct Page {
    shell: Shell,
    heads: Vec<String>,
    entries: Vec<Entry>,
    notes: Vec<String>,
    /// An `<svg>` element, and for a board game how to read it.
    chart: String,
    chart_note: Option<String>,
    depths: usize,
    legend: Vec<(String, String)>,
    /// The width of the widest tree, which every tree gets room for.
    widest: u32,
    command: Option<String>,
}

struct Entry {
    name: String,
    flags: String,
    figures: Result<Vec<String>, String>,
    by_depth: Vec<String>,
    tree: Option<Picture>,
}

struct Picture {
    svg: String,
    width: u32,
    summary: String,
}

impl Comparison {
    /// Writes the page.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_page(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let language = style.language;
        // The first row is the search without pruning, which visits every node.
        let small = self.rows[0]
            .result
            .as_ref()
            .is_ok_and(|found| found.counts.visits <= MAX_DRAWN);
        let mut entries = Vec::new();
        let mut legend = Vec::new();
        for ((row, name), by_depth) in self
            .rows
            .iter()
            .zip(self.names(language))
            .zip(self.leaves_by_depth(language))
        {
            let drawn = small && row.result.is_ok();
            entries.push(Entry {
                name,
                flags: row.flags.clone(),
                figures: self.figures(row, language),
                by_depth,
                tree: drawn
                    .then(|| self.picture(row, style, &mut legend))
                    .transpose()?,
            });
        }
        let title = self.title(language);
        let room = Rect::from_corner([4.0; 2], [1200.0, 500.0]);
        let shapes = self.chart(language, room);
        let description = self.descriptions(language).join("\n");
        let chart = Scene::of(
            room.grown(4.0).size,
            say!(language, "compare.bars"),
            description,
            shapes,
        );
        let mut shell = Shell {
            script: Script::None,
            ..Shell::new(style, title, Bundle::Page, ())?
        };
        shell
            .css
            .push_str(include_str!("../../templates/css/compare.css"));
        let page = Page {
            shell,
            heads: Self::heads(language),
            depths: entries
                .iter()
                .map(|entry| entry.by_depth.len())
                .max()
                .unwrap_or(0),
            widest: entries
                .iter()
                .flat_map(|entry| &entry.tree)
                .map(|tree| tree.width)
                .max()
                .unwrap_or(0),
            entries,
            notes: self.notes(language),
            chart: svg::element(chart)?,
            chart_note: self.source.game().map(|_| self.chart_note(language)),
            legend,
            command: page::command(style),
        };
        page::render(&page, out)
    }

    /// Draws `row`'s search, and adds what is new in it to the `legend` that the trees share.
    fn picture(
        &self,
        row: &Row,
        style: &Style,
        legend: &mut Vec<(String, String)>,
    ) -> Result<Picture, Error> {
        let trace = row.source(self).record()?;
        let placed = PlacedFigure::new(Figure::new(
            &trace,
            &Style {
                labels: Labels::Bounds,
                ..style.clone()
            },
        )?);
        let figure = &placed.figure;
        for (picture, text) in page::legend(figure, figure.trace.step_count())? {
            if legend
                .iter()
                .all(|(drawn, said)| *drawn != picture && *said != text)
            {
                legend.push((picture, text));
            }
        }
        let summary = [vec![figure.narrator.summary()], figure.omissions()]
            .concat()
            .join(" · ");
        Ok(Picture {
            svg: inline_svg(&placed, trace.step_count())?,
            width: placed.size()[0] as u32,
            summary,
        })
    }
}
