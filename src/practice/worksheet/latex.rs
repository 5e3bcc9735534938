//! A handout as LaTeX that a lecturer can edit.

use super::paper::{Block, Handout, Section};
use crate::base::error::Error;
use crate::export::escape::tex::{Needs, escape};
use crate::export::tikz;
use crate::figure::Style;

pub(crate) fn latex(
    Handout {
        title,
        sheet,
        sections,
    }: Handout<'_>,
    style: &Style,
) -> Result<String, Error> {
    let mut body = String::new();
    for section in sections {
        let Section { head, blocks } = section?;
        // \filbreak moves a problem to a new page unless it fits whole on this one.
        body += if head.is_some() {
            "\n\\clearpage\n"
        } else {
            "\n\\filbreak\n"
        };
        for block in head.into_iter().flatten().chain(blocks) {
            body += &match block {
                Block::Title(text) => format!("{{\\LARGE\\bfseries {}\\par}}", escape(&text)),
                Block::Heading(text) => format!("\\section*{{{}}}", escape(&text)),
                Block::Text(text) => format!("{}\\par", escape(&text)),
                Block::Small(text) => format!("{{\\small {}\\par}}\\nopagebreak", escape(&text)),
                Block::Blank(label) => format!("\\ptblank{{{}}}", escape(&label)),
                Block::Answer(label, text) => {
                    format!("{} \\textbf{{{}}}\\par", escape(&label), escape(&text))
                }
                Block::Row(size, cells) => row(size, &cells),
                Block::Figure(label, scene) => {
                    // LaTeX sets its text more loosely, and cannot shrink a tree to fit afterwards.
                    let share = sheet.fitted(&scene, 70.0)[0] / sheet.width();
                    let label =
                        label.map(|it| format!("\\textbf{{{}}}\\par\\nopagebreak\n", escape(&it)));
                    let label = label.unwrap_or_default();
                    let picture = tikz::picture(scene, style)?;
                    format!(
                        "{label}\\centerline{{\\resizebox{{{share:.3}\\linewidth}}{{!}}{{%\n\
                         {picture}}}}}\\par"
                    )
                }
            };
            body.push('\n');
        }
    }
    let needs = Needs::of(&body)?;
    let definitions = tikz::definitions(style.theme.unwrap_or_default());
    let engine = needs.engine();
    let packages = needs.packages();
    let paper = sheet.paper;
    let family = if needs.is_sans_only() {
        r"\renewcommand\familydefault{\sfdefault}"
    } else {
        ""
    };
    let turned = if sheet.sideways { ",landscape" } else { "" };
    Ok(format!(
        "% {title}\n% Compile with {engine}.\n\\documentclass{{article}}\n{packages}{family}\n\
         \\usepackage{{tikz}}\n\
         \\usepackage[{paper}paper{turned},margin=15mm,footskip=7mm]{{geometry}}\n\
         \\setlength\\parindent{{0pt}}\\setlength\\parskip{{4pt}}\\raggedbottom\n\
         \\newcommand\\ptblank[1]{{\\rule{{0pt}}{{20pt}}#1 \\hrulefill\\par}}\n\
         {definitions}\\begin{{document}}\n\\raggedright\n{body}\\end{{document}}\n"
    ))
}

fn row(size: f64, cells: &[String]) -> String {
    let points = size * 0.75;
    let leading = points * 1.2;
    let share = 0.99 / cells.len() as f64;
    let cell = |text: &String| {
        let text = escape(text);
        format!("\\parbox[t]{{{share:.3}\\linewidth}}{{\\raggedright {text}}}")
    };
    let cells: String = cells.iter().map(cell).collect();
    format!("{{\\parskip=0pt\\fontsize{{{points:.1}}}{{{leading:.1}}}\\selectfont{cells}\\par}}")
}
