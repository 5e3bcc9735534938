//! How a search is shown. Nothing here changes the search itself.

use std::sync::Arc;

use super::scene::{Point, Theme};
use crate::base::chars::folded;
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::base::format::Format::{self, Dot, Html, Pdf, Png, Pptx, Svg, Tex, Text};
use crate::base::message::Language;
use crate::base::setting::Setting;
use crate::game::Ids;
use crate::narrate::Narrator;
use crate::option::Case::{
    Block, BoardGame, BuiltinLesson, FocusView, HandIn, Log, MapView, Quiz, Unpruned,
};
use crate::option::Command::{Draw, Exercise, Explain, Lesson, Mark, Vary};
use crate::option::Family::{MaxN, Minimax, MonteCarlo};
use crate::option::{Command, Definition, Entry, Group, OptionTable, Value, option};
use crate::search::Algorithm;
use crate::trace::{SearchOrder, Trace};

choice! {
    /// What stands beside an inner node.
    #[non_exhaustive]
    Labels {
        /// α and β.
        Window = "window",
        /// The proved interval, as in Russell and Norvig's figure.
        Interval = "interval",
        /// Nothing; a bound still shows inside the shape.
        Bounds = "bounds",
        /// α and β with their earlier values struck out.
        History = "history",
        /// Nothing, and no values or reasons either: only what was read and cut.
        None = "none",
    }
}

choice! {
    /// The shapes of MAX and MIN.
    #[non_exhaustive]
    Shapes {
        /// Triangles that point up and down.
        Triangles = "triangles",
        /// Squares and circles.
        Boxes = "boxes",
    }
}

choice! {
    /// Which way the tree grows.
    #[non_exhaustive]
    Direction {
        /// From the top.
        Down = "down",
        /// From the left.
        Right = "right",
    }
}

choice! {
    /// Which picture of a search is drawn.
    #[non_exhaustive]
    View {
        /// Every node of a typed tree. Of a game, the best line and some refutations.
        Tree = "tree",
        /// One step: the path to it, the nearest siblings, and the current node's children.
        Focus = "focus",
        /// The whole search at a glance: a row for each ply, with what was pruned hatched.
        Map = "map",
    }
}

impl Direction {
    /// The axis along which siblings stand, and the axis along which the tree grows.
    pub(crate) fn axes(self) -> [usize; 2] {
        if self == Self::Down { [0, 1] } else { [1, 0] }
    }

    pub(super) fn point(self, across: f64, along: f64) -> Point {
        if self == Self::Down {
            [across, along]
        } else {
            [along, across]
        }
    }
}

/// Where a page gets its script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScriptPlace {
    Inline,
    /// From the web app's server, which allows none inline.
    #[cfg(feature = "app")]
    Linked,
    /// From the page of notes around it, with its style sheet.
    Host,
    /// Inline and as small as can be, since a notebook stores it again for each cell.
    #[cfg(feature = "notebook")]
    Cell,
}

/// The options of figures, sentences and pages.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Style {
    /// The language.
    pub language: Language,
    /// What stands beside inner nodes.
    pub labels: Labels,
    /// The shapes of MAX and MIN.
    pub shapes: Shapes,
    /// Whether nodes are numbered as they are visited.
    pub visit_order: bool,
    /// The labels of unnamed nodes. Unset, the tree file decides.
    pub ids: Option<Ids>,
    /// Whether the upper bound is called α. Unset, the tree file decides.
    pub swap_names: Option<bool>,
    /// The colours. Unset, a figure is light and a page follows the reader's system.
    pub theme: Option<Theme>,
    /// The size of labels in pixels, from 6 to 72. Shapes grow with it; gaps do not.
    pub font_size: f64,
    /// Which way the tree grows.
    pub direction: Direction,
    /// A title in place of the tree's own. An empty one removes it.
    pub title: Option<String>,
    /// Whether there is a legend.
    pub legend: bool,
    /// Whether there is a caption.
    pub caption: bool,
    /// Draws only this node's subtree: a path or a name.
    pub from: Option<String>,
    /// Moves that a large game's finished figure shows with their best replies, and never folds.
    pub unfold: Vec<String>,
    /// Draws only this many levels below the top.
    pub show_depth: Option<u32>,
    /// Draws the search as it stands at this step, which may be [`LAST_STEP`](Self::LAST_STEP).
    pub step: Option<u32>,
    /// Draws the bare tree, with nothing searched.
    pub blank: bool,
    /// The picture. Unset, it is the tree, or the focus view for a step that is too large for that.
    pub view: Option<View>,
    /// Keeps the value of each leaf of a typed tree hidden until it is read.
    pub hide_unread: bool,
    /// On slides and on the page, asks "cut, or go on?" before each cutoff, and before about as
    /// many near misses.
    pub ask: bool,
    /// Sets the pseudocode beside the picture, with the step's lines lit.
    pub pseudocode: bool,
    /// Draws children in the order searched.
    pub reorder: bool,
    /// How many PNG pixels a figure's pixel takes. The default is 2.
    pub scale: Option<f64>,
    /// The width of a PNG in pixels, in place of `scale`.
    pub width: Option<u32>,
    /// Leaves out the background.
    pub transparent: bool,
    /// Makes TeX output a whole document.
    pub standalone: bool,
    /// The command that a page quotes as having made it.
    pub command: Option<String>,
    pub(crate) script: ScriptPlace,
    /// Lowers the limits on pixels and drawn nodes, for a server that draws several things at once.
    pub(crate) lower_limits: bool,
    /// Colours the text tree, for a terminal.
    pub(crate) is_coloured: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            language: Language::English,
            labels: Labels::Window,
            shapes: Shapes::Triangles,
            visit_order: false,
            ids: None,
            swap_names: None,
            theme: None,
            font_size: 16.0,
            direction: Direction::Down,
            title: None,
            legend: true,
            caption: true,
            from: None,
            unfold: Vec::new(),
            show_depth: None,
            step: None,
            blank: false,
            view: None,
            hide_unread: false,
            ask: false,
            pseudocode: false,
            reorder: false,
            scale: None,
            width: None,
            transparent: false,
            standalone: false,
            command: None,
            script: ScriptPlace::Inline,
            lower_limits: false,
            is_coloured: false,
        }
    }
}

const TREES: &[Format] = &[Text, Html, Dot, Svg, Pdf, Png, Tex, Pptx];
const PICTURES: &[Format] = &[Html, Dot, Svg, Pdf, Png, Tex, Pptx];
const STILLS: &[Format] = &[Text, Dot, Svg, Pdf, Png, Tex, Pptx];

const PICTURE: Definition = Definition {
    group: Group::Picture,
    commands: &[Draw],
    formats: TREES,
    ..Definition::PLAIN
};
/// What the options that pick a part of the tree view have in common.
const OF_THE_TREE: Definition = Definition {
    refused_in: &[FocusView, MapView, Quiz],
    ..PICTURE
};
const NOTATION: Definition = Definition {
    group: Group::Notation,
    commands: &[Draw, Lesson],
    refused_in: &[MapView],
    ..PICTURE
};
const NAMING: Definition = Definition {
    commands: &[Draw, Explain, Lesson],
    formats: Format::ALL,
    refused_in: &[],
    has_line: true,
    ..NOTATION
};
const LOOK: Definition = Definition {
    group: Group::Look,
    formats: Format::ALL,
    ..PICTURE
};
const LOOK_OF_LESSONS: Definition = Definition {
    commands: &[Draw, Lesson],
    ..LOOK
};

impl OptionTable for Style {
    const TABLE: &[Entry<Self>] = &[
        option!(Style.language, "lang", value: "LANG", commands: Command::ALL,
            common_in: Command::ALL, ..Definition::PLAIN),
        option!(Style.view, "view", families: &[Minimax, MonteCarlo],
            value: "VIEW", formats: PICTURES, refused_in: &[Quiz],
            ..PICTURE),
        Entry {
            read: |style, text| {
                style.step = Some(read_step(&String::read_word(text)?)?);
                Ok(())
            },
            ..option!(Style.step, "step", value: "N|last", common_in: &[Draw],
                refused_in: &[Quiz], ..PICTURE)
        },
        option!(Style.blank, "blank", formats: STILLS, conflicts: &["step", "visit-order"],
            ..OF_THE_TREE),
        option!(Style.from, "from", families: &[Minimax],
            value: "PATH", ..OF_THE_TREE),
        option!(Style.unfold, "unfold", families: &[Minimax],
            value: "MOVE", refused_in: &[MapView, Quiz],
            conflicts: &["blank"], ..PICTURE),
        option!(Style.show_depth, "show-depth", families: &[Minimax],
            value: "N", ..OF_THE_TREE),
        option!(Style.reorder, "reorder", families: &[Minimax],
            formats: STILLS, refused_in: &[MapView], ..PICTURE),
        option!(Style.pseudocode, "pseudocode", formats: &[Svg, Pdf, Png, Tex, Pptx],
            commands: &[Draw, Lesson], refused_in: &[Log, BuiltinLesson], ..PICTURE),
        option!(Style.ask, "ask", families: &[Minimax],
            formats: Format::ALL, commands: &[Draw, Lesson],
            refused_in: &[Log, Unpruned, MapView, Quiz], ..PICTURE),
        option!(Style.labels, "labels", families: &[Minimax],
            value: "KIND", default: "window",
            common_in: &[Draw, Lesson],
            refused_in: &[MapView, HandIn], ..NOTATION),
        option!(Style.shapes, "shapes", families: &[Minimax],
            value: "KIND", default: "triangles", ..NOTATION),
        option!(Style.ids, "ids", value: "KIND",
            commands: &[Draw, Explain, Vary, Lesson, Mark, Exercise],
            common_in: &[Explain, Vary], ..NAMING),
        option!(Style.visit_order, "visit-order", families: &[Minimax],
            refused_in: &[MapView, Quiz], ..NOTATION),
        option!(Style.swap_names, "swap-names", families: &[Minimax],
            refused_in: &[BuiltinLesson], ..NAMING),
        option!(Style.hide_unread, "hide-unread", families: &[Minimax],
            formats: TREES,
            refused_in: &[BoardGame, Quiz, BuiltinLesson], has_line: false, ..NAMING),
        option!(Style.direction, "direction", families: &[Minimax, MaxN],
            value: "WAY", default: "down", group: Group::Look,
            formats: PICTURES, refused_in: &[MapView, BuiltinLesson], ..NOTATION),
        option!(Style.theme, "theme", value: "THEME", commands: &[Draw, Vary, Lesson],
            common_in: &[Lesson], formats: PICTURES, refused_in: &[Block], ..LOOK),
        option!(Style.font_size, "font-size", value: "PIXELS", default: "16", formats: PICTURES,
            ..LOOK_OF_LESSONS),
        option!(Style.title, "title", value: "TEXT", commands: &[Draw, Exercise], ..LOOK),
        option!(Style.legend, "legend", default: "yes", ..LOOK_OF_LESSONS),
        option!(Style.caption, "caption", default: "yes", refused_in: &[Quiz, BuiltinLesson],
            ..LOOK_OF_LESSONS),
        option!(Style.scale, "scale", value: "FACTOR", default: "2", formats: &[Png],
            refused_in: &[Block], ..LOOK),
        option!(Style.width, "width", value: "PIXELS", formats: &[Png], conflicts: &["scale"],
            refused_in: &[Block], ..LOOK),
        option!(Style.transparent, "transparent", formats: &[Dot, Svg, Pdf, Png, Tex, Pptx],
            refused_in: &[Block], ..LOOK),
        option!(Style.standalone, "standalone", formats: &[Tex], refused_in: &[Block], ..LOOK),
    ];
}

/// Reads a step's number, or `last`.
pub(super) fn read_step(text: &str) -> Result<u32, Error> {
    if folded(text).trim().eq_ignore_ascii_case("last") {
        return Ok(Style::LAST_STEP);
    }
    u32::read(text).map_err(|_| error!("value.step", found = text))
}

/// The number of `step` in a search whose steps go up to `last`.
pub(crate) fn step_number(step: u32, last: u32) -> Result<u32, Error> {
    match step {
        Style::LAST_STEP => Ok(last),
        _ if (1..=last).contains(&step) => Ok(step),
        _ => Err(error!("step", found = step, last = last)),
    }
}

impl Style {
    /// Stands for the last step of any search.
    pub const LAST_STEP: u32 = u32::MAX;

    pub(crate) fn narrator<'t>(&self, trace: &'t Trace) -> Narrator<'t> {
        let mut narrator = Narrator::new(trace, self.language, self.swap_names, self.ids);
        let names = &mut narrator.script.names;
        names.hides_unread = self.hide_unread;
        names.redrawn = self.reorder.then(|| Arc::new(SearchOrder::new(trace)));
        narrator
    }

    /// Refuses options that are out of range, or do not suit each other.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !(6.0..=72.0).contains(&self.font_size) {
            let found = self.font_size;
            return Err(error!(
                "option.range",
                option = Setting::named("font-size"),
                low = 6,
                high = 72,
                found = found
            ));
        }
        self.check_view()
    }

    /// Refuses options that have no meaning in the chosen view.
    pub(crate) fn check_view(&self) -> Result<(), Error> {
        let refused = match self.view {
            None | Some(View::Tree) => None,
            Some(View::Focus) => self.refused_in(FocusView),
            Some(View::Map) => self.refused_in(MapView),
        };
        match refused.zip(self.view) {
            Some((option, view)) => Err(error!("option.view", option = option, view = view)),
            None => Ok(()),
        }
    }

    /// Refuses a view that `format` cannot show.
    pub(crate) fn check_format(&self, format: Format) -> Result<(), Error> {
        match (format, self.view) {
            (Dot | Html, Some(view @ View::Map)) => {
                Err(error!("view.format", format = format, view = view))
            }
            _ => Ok(()),
        }
    }

    /// Refuses options that do not suit a search by `algorithm` of a typed tree, or else of a game.
    pub(crate) fn check_search(&self, is_typed: bool, algorithm: Algorithm) -> Result<(), Error> {
        let ids = self.ids.filter(|ids| *ids != Ids::None);
        let ids = ids.map(|_| Setting::named("ids"));
        if !is_typed && let Some(option) = ids.or(self.refused_in(BoardGame)) {
            return Err(error!("option.board", option = option));
        }
        if !algorithm.prunes()
            && let Some(option) = self.refused_in(Unpruned)
        {
            return Err(error!(
                "option.unpruned",
                option = option,
                algorithm = algorithm
            ));
        }
        Ok(())
    }
}
