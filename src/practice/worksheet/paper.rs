//! A handout on paper, before it is set as PDF pages or as LaTeX.

use crate::base::choice::choice;
use crate::base::error::Error;
use crate::figure::{Point, Rect, Scene};

choice! {
    /// The size of the paper.
    #[non_exhaustive]
    Paper {
        /// 210 × 297 mm.
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

choice! {
    /// The format of the worksheet and the key.
    #[non_exhaustive]
    SheetFormat {
        /// Ready to print.
        Pdf = "pdf",
        /// A whole LaTeX document.
        Tex = "tex",
    }
}

/// The paper as it is held. Lengths are in pixels, 96 to the inch.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    pub paper: Paper,
    pub sideways: bool,
}

impl Sheet {
    pub const MARGIN: f64 = 54.0;
    /// A tree is printed at this scale at most.
    pub const ZOOM: f64 = 0.9;
    /// What a problem's heading and answer lines take, so that they share a page with its tree.
    const TEXT_ROOM: f64 = 290.0;

    pub fn new(paper: Paper, sideways: bool) -> Self {
        Self { paper, sideways }
    }

    pub fn size(self) -> Point {
        let [short, long] = if self.paper == Paper::A4 {
            [793.7, 1122.5]
        } else {
            [816.0, 1056.0]
        };
        if self.sideways {
            [long, short]
        } else {
            [short, long]
        }
    }

    /// The width between the margins.
    pub fn width(self) -> f64 {
        self.size()[0] - 2.0 * Self::MARGIN
    }

    pub fn height(self) -> f64 {
        self.size()[1] - 2.0 * Self::MARGIN
    }

    /// The room for a tree.
    pub fn tree_space(self) -> Point {
        [self.width(), self.height() - Self::TEXT_ROOM]
    }

    /// The size at which `scene` is printed, leaving `spare` more room for text than usual.
    pub fn fitted(self, scene: &Scene<'_>, spare: f64) -> Point {
        let room = Rect::from_corner([0.0; 2], self.tree_space()).inset([0.0; 2], [0.0, spare]);
        scene.fit(room, Self::ZOOM).size
    }
}

pub(crate) enum Block {
    Title(String),
    Heading(String),
    Text(String),
    Small(String),
    /// A label, and a line to write on.
    Blank(String),
    /// A label, and what belongs on its line.
    Answer(String, String),
    /// Texts of this size in columns of equal width.
    Row(f64, Vec<String>),
    /// A tree, and its label if it is part of a larger one.
    Figure(Option<String>, Scene<'static>),
}

/// One problem.
pub(crate) struct Section {
    /// The title and the instructions, if it begins a new page under them.
    pub head: Option<Vec<Block>>,
    pub blocks: Vec<Block>,
}

/// Its sections are made as they are printed, so only one is in memory as shapes.
pub(crate) struct Handout<'a> {
    pub title: String,
    pub sheet: Sheet,
    pub sections: Box<dyn Iterator<Item = Result<Section, Error>> + 'a>,
}
