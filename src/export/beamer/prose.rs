//! A slide's text as LaTeX's own paragraphs, lists and tables.

use crate::export::escape::tex::escape;
use crate::figure::{Anchor, Marker, Paragraph, ParagraphKind, Passage, Prose, RichText, Table};

pub(super) fn prose(passages: &[Passage]) -> String {
    let mut tex = String::new();
    let mut open_lists = 0;
    for Passage { prose, area } in passages {
        let (depth, marker) = match prose {
            Prose::Paragraph(paragraph) => (paragraph.depth, paragraph.marker),
            Prose::Table(_) => (0, None),
        };
        tex += &"\\end{itemize}\n".repeat(open_lists - depth.min(open_lists));
        for level in open_lists + 1..=depth {
            tex += "\\begin{itemize}\\normalsize\n";
            // A list may go on from the slide before, in the middle of an item.
            if level < depth || marker.is_none() {
                tex += "\\item[]\n";
            }
        }
        open_lists = depth;
        tex += &match marker {
            Some(Marker::Bullet) => "\\item\\relax ".into(),
            Some(Marker::Number(number)) => format!("\\item[{number}.] "),
            None => String::new(),
        };
        tex += &match prose {
            Prose::Paragraph(paragraph) => self::paragraph(paragraph),
            Prose::Table(table) => tabular(table, area.size[0]),
        };
        tex += if depth == 0 {
            "\\par\\medskip\n"
        } else {
            "\\par\n"
        };
    }
    tex + &"\\end{itemize}\n".repeat(open_lists)
}

fn paragraph(paragraph: &Paragraph) -> String {
    match paragraph.kind {
        ParagraphKind::Plain => words(&paragraph.words),
        ParagraphKind::Code => {
            let line = |line| format!("\\mbox{{}}{}\\par\n", escape(line).replace(' ', r"\ "));
            let lines = String::from_iter(paragraph.words.text.lines().map(line));
            format!("{{\\ttfamily\n{lines}}}")
        }
    }
}

fn words(words: &RichText) -> String {
    let mut tex = String::new();
    for (text, face) in words.runs() {
        let mut run = match face.is_formula {
            true => format!("${text}$"),
            false => escape(text).replace('\n', "\\mbox{}\\newline "),
        };
        let commands = [
            (face.is_code, "texttt"),
            (face.is_italic, "emph"),
            (face.is_bold, "textbf"),
        ];
        for (_, command) in commands.iter().filter(|(applies, _)| *applies) {
            run = format!("\\{command}{{{run}}}");
        }
        tex += &run;
    }
    tex
}

/// The columns have the same share of the line as they have of `width`.
fn tabular(table: &Table, width: f64) -> String {
    let column = |(_, wide): &(Anchor, f64)| {
        format!(
            r"p{{\dimexpr{:.3}\linewidth-2\tabcolsep}}",
            wide / width - 0.001
        )
    };
    let columns = String::from_iter(table.columns.iter().map(column));
    let mut tex = format!("{{\\small\\tabcolsep=2.5pt\\begin{{tabular}}{{{columns}}}\n");
    for row in &table.rows {
        let cell = |(cell, (anchor, _)): (&RichText, &(Anchor, f64))| {
            let alignment = match anchor {
                Anchor::Start => "raggedright",
                Anchor::Middle => "centering",
                Anchor::End => "raggedleft",
            };
            format!("\\{alignment} {}", words(cell))
        };
        let cells = Vec::from_iter(row.iter().zip(&table.columns).map(cell));
        tex += &format!("{} \\tabularnewline\\hline\n", cells.join(" & "));
    }
    tex + "\\end{tabular}}"
}
