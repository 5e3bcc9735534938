//! Any search as numbered sentences, or as a table.

use std::io::Write;

use super::escape::markup::markdown;
use super::escape::tex::{self, Needs};
use super::table::{aligned, spreadsheet};
use crate::base::choice::choice;
use crate::base::error::Error;

/// A longer LaTeX table may be broken across pages.
const ROWS_ON_A_PAGE: usize = 30;

choice! {
    /// What [`explain`](crate::explain) writes.
    #[non_exhaustive]
    ExplainFormat {
        /// Numbered sentences.
        Sentences = "sentences",
        /// Aligned columns.
        Table = "table",
        /// A Markdown table.
        Markdown = "markdown",
        /// A LaTeX table.
        Latex = "latex",
        /// Comma-separated values.
        Csv = "csv",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Number,
    /// Text that wraps at this share of a page's width.
    Words(f64),
}

pub(crate) type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;

/// Its sentences and rows are made as they are written.
pub(crate) struct Explanation<'a> {
    pub title: Option<String>,
    pub rules: String,
    pub step_count: u32,
    pub sentence: Box<dyn Fn(u32) -> String + 'a>,
    pub columns: &'static [Column],
    /// The first is the header.
    pub rows: Box<dyn Fn() -> Rows<'a> + 'a>,
}

impl Explanation<'_> {
    pub fn write(&self, format: ExplainFormat, out: &mut dyn Write) -> Result<(), Error> {
        match format {
            ExplainFormat::Sentences => self.write_sentences(out),
            ExplainFormat::Table => Ok(aligned(&self.rows, out)?),
            ExplainFormat::Markdown => self.write_markdown(out),
            ExplainFormat::Latex => self.write_latex(out),
            ExplainFormat::Csv => Ok(spreadsheet((self.rows)(), out)?),
        }
    }

    fn write_sentences(&self, out: &mut dyn Write) -> Result<(), Error> {
        for line in self.title.iter().chain([&self.rules]) {
            writeln!(out, "{line}")?;
        }
        writeln!(out)?;
        let width = self.step_count.to_string().len();
        for step in 1..=self.step_count {
            writeln!(out, "{step:>width$}. {}", (self.sentence)(step))?;
        }
        Ok(())
    }

    fn write_markdown(&self, out: &mut dyn Write) -> Result<(), Error> {
        let alignment = |column: &Column| match column {
            Column::Number => "---:|",
            Column::Words(_) => "---|",
        };
        for (nth, row) in (self.rows)().enumerate() {
            let cells = Vec::from_iter(row.iter().map(|cell| markdown(cell)));
            writeln!(out, "| {} |", cells.join(" | "))?;
            if nth == 0 {
                writeln!(
                    out,
                    "|{}",
                    String::from_iter(self.columns.iter().map(alignment))
                )?;
            }
        }
        Ok(())
    }

    /// A `tabular`, or a `longtable` if it would not fit on a page. The conventions stand in its
    /// last row.
    fn write_latex(&self, out: &mut dyn Write) -> Result<(), Error> {
        let mut cells = (self.rows)().flatten();
        let needs = cells.try_fold(Needs::of(&self.rules)?, |needs, cell| needs.and(&cell))?;
        let (open_font, close_font) = match needs.is_sans_only() {
            true => (r"{\sffamily", "}"),
            false => ("", ""),
        };
        let is_long = (self.rows)().nth(ROWS_ON_A_PAGE + 1).is_some();
        let (table, head) = match is_long {
            true => ("longtable", r" \hline\endhead"),
            false => ("tabular", r" \hline"),
        };
        writeln!(out, "% {}", needs.advice())?;
        if is_long {
            writeln!(
                out,
                r"% It runs over several pages, so it also needs \usepackage{{longtable}}."
            )?;
        }
        let specification = String::from_iter(self.columns.iter().map(|column| match column {
            Column::Number => "r".to_owned(),
            Column::Words(share) => format!(r"p{{{share}\linewidth}}"),
        }));
        writeln!(
            out,
            "{open_font}\\noindent\\begin{{{table}}}{{{specification}}}\n\\hline"
        )?;
        let cell = |(column, cell): (&Column, &String)| match column {
            Column::Number => tex::escape(cell),
            Column::Words(_) => format!(r"\raggedright {}", tex::escape(cell)),
        };
        for (nth, row) in (self.rows)().enumerate() {
            let cells = Vec::from_iter(self.columns.iter().zip(&row).map(cell));
            let rule = if nth == 0 { head } else { "" };
            writeln!(out, r"{} \tabularnewline{rule}", cells.join(" & "))?;
        }
        let count = self.columns.len();
        let rules = tex::escape(&self.rules);
        writeln!(
            out,
            "\\hline\n\\multicolumn{{{count}}}{{p{{0.7\\linewidth}}}}{{\\footnotesize {rules}}}"
        )?;
        Ok(writeln!(out, "\\end{{{table}}}{close_font}")?)
    }
}
