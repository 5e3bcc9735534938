//! A handout on paper: flowed into PDF pages, or written as LaTeX that a lecturer can edit.

use crate::base::choice::choice;
use crate::base::error::Error;
use crate::export::tex::{Needs, escape};
use crate::export::tikz;
use crate::figure::{Point, Rect, Scene, Style};

#[cfg(feature = "render")]
mod pages;

choice! {
    /// The size of the paper.
    Paper {
        /// 210 × 297 mm.
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

choice! {
    /// The format of the worksheet and the key.
    SheetFormat {
        /// Ready to print.
        Pdf = "pdf",
        /// A whole LaTeX document.
        Tex = "tex",
    }
}

/// The paper as it is held. Lengths are in pixels, 96 to the inch.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    paper: Paper,
    sideways: bool,
}

impl Sheet {
    const MARGIN: f64 = 54.0;
    /// What a problem's heading and answer lines take, so that they share a page with its tree.
    const TEXT_ROOM: f64 = 290.0;

    pub fn new(paper: Paper, sideways: bool) -> Self {
        Self { paper, sideways }
    }

    fn size(self) -> Point {
        let [short, long] = if self.paper == Paper::A4 { [793.7, 1122.5] } else { [816.0, 1056.0] };
        if self.sideways { [long, short] } else { [short, long] }
    }

    /// The width between the margins.
    pub fn width(self) -> f64 {
        self.size()[0] - 2.0 * Self::MARGIN
    }

    fn height(self) -> f64 {
        self.size()[1] - 2.0 * Self::MARGIN
    }

    /// The size at which `scene` is printed, leaving `spare` more room for text than usual.
    fn fitted(self, scene: &Scene<'_>, spare: f64) -> Point {
        scene.fit(Rect::from_corner([0.0; 2], [self.width(), self.height() - Self::TEXT_ROOM - spare]), 0.9).size
    }
}

pub(super) enum Block {
    Title(String),
    Heading(String),
    Text(String),
    Small(String),
    /// A label, and a line to write on.
    Blank(String),
    /// A label, and what belongs on its line.
    Answer(String, String),
    /// A tree, and its label if it is part of a larger one.
    Figure(Option<String>, Scene<'static>),
}

/// One problem.
pub(super) struct Section {
    /// The title and the instructions, if it begins a new page under them.
    pub head: Option<Vec<Block>>,
    pub blocks: Vec<Block>,
}

/// Its sections are made as they are printed, so only one is in memory as shapes.
pub(super) struct Handout<'a> {
    pub title: String,
    pub sheet: Sheet,
    pub sections: Box<dyn Iterator<Item = Result<Section, Error>> + 'a>,
}

pub(super) fn print(handout: Handout<'_>, format: SheetFormat, style: &Style) -> Result<Vec<u8>, Error> {
    match format {
        SheetFormat::Tex => latex(handout, style).map(String::into_bytes),
        #[cfg(feature = "render")]
        SheetFormat::Pdf => pages::pdf(handout, style),
        #[cfg(not(feature = "render"))]
        SheetFormat::Pdf => Err(crate::error!("feature", format = format)),
    }
}

fn latex(Handout { title, sheet, sections }: Handout<'_>, style: &Style) -> Result<String, Error> {
    let mut body = String::new();
    for section in sections {
        let Section { head, blocks } = section?;
        // \filbreak moves a problem to a new page unless it fits whole on this one.
        body += if head.is_some() { "\n\\clearpage\n" } else { "\n\\filbreak\n" };
        for block in head.into_iter().flatten().chain(blocks) {
            body += &match block {
                Block::Title(text) => format!("{{\\LARGE\\bfseries {}\\par}}", escape(&text)),
                Block::Heading(text) => format!("\\section*{{{}}}", escape(&text)),
                Block::Text(text) => format!("{}\\par", escape(&text)),
                Block::Small(text) => format!("{{\\small {}\\par}}\\nopagebreak", escape(&text)),
                Block::Blank(label) => format!("\\ptblank{{{}}}", escape(&label)),
                Block::Answer(label, text) => format!("{} \\textbf{{{}}}\\par", escape(&label), escape(&text)),
                Block::Figure(label, scene) => {
                    // LaTeX sets its text more loosely, and cannot shrink a tree to fit afterwards.
                    let share = sheet.fitted(&scene, 70.0)[0] / sheet.width();
                    let label = label.map(|it| format!("\\textbf{{{}}}\\par\\nopagebreak\n", escape(&it)));
                    let (label, picture) = (label.unwrap_or_default(), tikz::picture(scene, style)?);
                    format!("{label}\\centerline{{\\resizebox{{{share:.3}\\linewidth}}{{!}}{{%\n{picture}}}}}\\par")
                }
            };
            body.push('\n');
        }
    }
    let (needs, definitions) = (Needs::of(&body)?, tikz::definitions(style.theme.unwrap_or_default()));
    let (engine, packages, paper) = (needs.engine(), needs.packages(), sheet.paper);
    let family = if needs.is_sans_only() { r"\renewcommand\familydefault{\sfdefault}" } else { "" };
    let turned = if sheet.sideways { ",landscape" } else { "" };
    Ok(format!(
        "% {title}\n% Compile with {engine}.\n\\documentclass{{article}}\n{packages}{family}\n\\usepackage{{tikz}}\n\
         \\usepackage[{paper}paper{turned},margin=15mm,footskip=7mm]{{geometry}}\n\
         \\setlength\\parindent{{0pt}}\\setlength\\parskip{{4pt}}\\raggedbottom\n\
         \\newcommand\\ptblank[1]{{\\rule{{0pt}}{{20pt}}#1 \\hrulefill\\par}}\n\
         {definitions}\\begin{{document}}\n\\raggedright\n{body}\\end{{document}}\n"
    ))
}
