//! A comparison as a page, with no script: the table, a chart, and the trees if they are small.

use std::io::Write;

use askama::Template;

use super::chart::Chart;
use super::comparison::{Comparison, Row};
use crate::base::chars::grouped;
use crate::base::error::Error;
use crate::base::message::say;
use crate::figure::{Figure, Labels, Placed, Style};
use crate::narrate::Voice;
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
    /// A board game's.
    chart: Option<Chart>,
    depths: usize,
    /// The Knuth–Moore minimum, and the length of its bar.
    minimum: Option<(String, u64)>,
    legend: Vec<(String, String)>,
    /// The width of the widest tree, which every tree gets room for.
    widest: u32,
    command: Option<String>,
}

struct Entry {
    name: String,
    flags: String,
    figures: Result<Vec<String>, String>,
    /// The leaves read, and the length of their bar in thousandths.
    bar: (String, u64),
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
        let about = self.source.about();
        let leaves = |row: &Row| row.result.as_ref().ok().map(|found| found.counts.leaves);
        let most = self
            .rows
            .iter()
            .filter_map(leaves)
            .chain(self.minimum.map(|it| it.leaves))
            .max()
            .unwrap_or(1);
        let bar = |leaves: u64| (grouped(leaves), leaves * 1000 / most.max(1));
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
                flags: row.flags(),
                figures: self.figures(row, language),
                bar: leaves(row).map_or_else(|| (say!(language, "compare.limit"), 0), bar),
                by_depth,
                tree: drawn
                    .then(|| self.picture(row, style, &mut legend))
                    .transpose()?,
            });
        }
        let title = match Voice::new(&about, language).title() {
            Some(title) => say!(language, "compare.title.of", title = title),
            None => say!(language, "compare.title"),
        };
        let mut shell = Shell {
            script: Script::Inline(String::new()),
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
            chart: self.source.game().map(|_| Chart::new(&self.rows)),
            minimum: self.minimum.map(|minimum| bar(minimum.leaves)),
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
        let placed = Placed::new(Figure::new(
            &trace,
            &Style {
                labels: Labels::Bounds,
                ..style.clone()
            },
            None,
        )?);
        let figure = &placed.figure;
        for (picture, text) in page::legend(figure, false)? {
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
