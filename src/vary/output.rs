//! The ranges as a table, as JSON, as a picture or as a page.

use std::io::Write;

use askama::Template;
use serde::ser::SerializeMap;

use super::number_line;
use super::range::{Range, Value};
use super::variation::Variation;
use super::words::Words;
use crate::base::error::{Error, error};
use crate::draw::{Format, picture};
use crate::export::{json, svg};
use crate::figure::Style;
use crate::game::{Game, Player};
use crate::page::{self, Bundle, Script, Shell};
use crate::write::object::{Exact, Field, Object, Streamed};
use crate::write::table::aligned;

#[derive(Template)]
#[template(path = "vary.html")]
struct Page {
    shell: Shell,
    /// An `<svg>` element.
    number_line: String,
    headings: [String; 4],
    rows: Vec<[String; 4]>,
}

impl Variation {
    /// Writes the ranges: as a table (text), as JSON, or on a number line (SVG, PDF, PNG, TikZ and
    /// HTML).
    ///
    /// # Errors
    /// If `format` is another, there are too many ranges to draw, a font is missing, or `out` fails.
    pub fn draw(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        match format {
            Format::Text => self.write_table(style, out),
            Format::Json => self.write_json(out),
            Format::Html => self.write_page(style, out),
            Format::Svg | Format::Pdf | Format::Png | Format::Tex => {
                picture(number_line::scene(self, style)?, format, style, out)
            }
            Format::Dot | Format::Pptx => Err(error!("vary.format", format = format)),
        }
    }

    fn rows(&self, words: &Words<'_>) -> impl Iterator<Item = [String; 4]> {
        self.ranges
            .iter()
            .map(|range| words.cells(range, usize::MAX))
    }

    fn write_table(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let words = Words::new(self, style);
        writeln!(out, "{}\n", words.title())?;
        let rows = || std::iter::once(words.headings()).chain(self.rows(&words));
        aligned(|| rows().map(Vec::from), out)?;
        Ok(writeln!(out, "\n{}", words.rules())?)
    }

    fn write_page(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let words = Words::new(self, style);
        let mut shell = Shell {
            script: Script::None,
            ..Shell::new(style, words.title(), Bundle::Page, ())?
        };
        shell
            .css
            .push_str(include_str!("../../templates/css/vary.css"));
        let page = Page {
            shell,
            number_line: svg::element(number_line::scene(self, style)?)?,
            headings: words.headings(),
            rows: self.rows(&words).collect(),
        };
        page::render(&page, out)
    }

    fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let head = Object::default()
            .with("leaf", self.tree.move_name(self.leaf))
            .field("conventions", Field::Object(json::conventions(&self.rules)));
        let ranges = Streamed(|| self.ranges.iter().map(|range| self.object(range)));
        head.write_with(out, |map| map.serialize_entry("ranges", &ranges))
    }

    fn object(&self, range: &Range) -> Object {
        let path = |node| self.tree.move_name(node);
        let object = Object::default()
            .field("low", Field::Number(Exact(range.low.clone())))
            .text("low_fraction", range.low.repeating())
            .field("high", Field::Number(Exact(range.high.clone())))
            .text("high_fraction", range.high.repeating())
            .with("includes_low", range.includes_low)
            .with("includes_high", range.includes_high);
        let object = match &range.value {
            Value::Fixed(value) => object.value(value.clone()),
            Value::Own(Player::Max) => object.with("value", "x"),
            Value::Own(Player::Min) => object.with("value", "-x"),
        };
        let unread = self.unread(range).into_iter().map(path);
        object
            .word("bound", range.course.bound)
            .with("move", range.course.best_move.map(path))
            .field("unread", Field::Texts(unread.collect()))
    }
}
