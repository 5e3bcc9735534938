//! The ranges as a table, as JSON, as a picture or as a page.

use std::io::Write;

use askama::Template;
use serde::Serialize;

use super::number_line::NumberLine;
use super::range::{Range, Value};
use super::variation::Variation;
use super::words::Words;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::draw::{deck, picture};
use crate::export::json::ConventionsJson;
use crate::export::json::{self, Exact, Streamed, Valued};
use crate::export::svg;
use crate::export::table::aligned;
use crate::figure::{Scene, Style, areas};
use crate::game::{Game, Player};
use crate::page::{self, Bundle, Script, Shell};
use crate::search::Bound;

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
    /// Writes the ranges: as a table (text), as JSON, or on a number line (SVG, PDF, PNG, TikZ,
    /// PowerPoint and HTML).
    ///
    /// # Errors
    /// If `format` is another, there are too many ranges to draw, a font is missing, or `out` fails.
    pub fn draw(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        match format {
            Format::Text => self.write_table(style, out),
            Format::Json => self.write_json(out),
            Format::Html => self.write_page(style, out),
            Format::Svg | Format::Pdf | Format::Png | Format::Tex => {
                picture(self.scene(style)?, format, style, out)
            }
            Format::Pptx => self.write_deck(format, style, out),
            Format::Dot => Err(error!("vary.format", format = format)),
        }
    }

    pub(crate) fn scene(&self, style: &Style) -> Result<Scene<'static>, Error> {
        Ok(NumberLine::new(self, style)?.scene())
    }

    pub(crate) fn write_deck(
        &self,
        format: Format,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let slides = self.slides(style, areas::BELOW_TITLE)?;
        let title = Words::new(self, style).title();
        deck(&title, slides.into_iter(), format, style, out)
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
            number_line: svg::element(self.scene(style)?)?,
            headings: words.headings(),
            rows: self.rows(&words).collect(),
        };
        page::render(&page, out)
    }

    fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let whole = Json {
            leaf: self.tree.move_name(self.leaf),
            conventions: (&self.rules).into(),
            ranges: Streamed(|| self.ranges.iter().map(|range| self.range_json(range))),
        };
        json::write(&whole, out)
    }

    fn range_json(&self, range: &Range) -> RangeJson {
        let path = |node| self.tree.move_name(node);
        RangeJson {
            low: Exact(range.low.clone()),
            low_fraction: range.low.repeating(),
            high: Exact(range.high.clone()),
            high_fraction: range.high.repeating(),
            includes_low: range.includes_low,
            includes_high: range.includes_high,
            value: match &range.value {
                Value::Fixed(value) => ValueJson::Fixed(value.clone().into()),
                Value::Own(Player::Max) => ValueJson::Own { value: "x" },
                Value::Own(Player::Min) => ValueJson::Own { value: "-x" },
            },
            bound: range.course.bound,
            r#move: range.course.best_move.map(path),
            unread: self.unread(range).into_iter().map(path).collect(),
        }
    }
}

#[derive(Serialize)]
struct Json<R> {
    leaf: String,
    conventions: ConventionsJson,
    ranges: R,
}

#[derive(Serialize)]
struct RangeJson {
    low: Exact,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_fraction: Option<String>,
    high: Exact,
    #[serde(skip_serializing_if = "Option::is_none")]
    high_fraction: Option<String>,
    includes_low: bool,
    includes_high: bool,
    #[serde(flatten)]
    value: ValueJson,
    bound: Bound,
    r#move: Option<String>,
    unread: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ValueJson {
    Fixed(Valued),
    Own { value: &'static str },
}
