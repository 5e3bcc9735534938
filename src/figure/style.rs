//! How a search is shown. Nothing here changes the search itself.

use std::sync::Arc;

use super::scene::Point;
use super::theme::Theme;
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::game::Ids;
use crate::narrate::Narrator;
use crate::search::{Algorithm, first_given};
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
    /// Draws only this many levels below the top.
    pub show_depth: Option<u32>,
    /// Draws the search as it stands at this step.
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
    /// Leaves a page's script to the web app, which allows none inline.
    pub(crate) linked_script: bool,
    /// Lowers the limits on pixels and drawn nodes, for a server that draws several things at once.
    pub(crate) lower_limits: bool,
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
            linked_script: false,
            lower_limits: false,
        }
    }
}

impl Style {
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
                option = "--font-size",
                low = 6,
                high = 72,
                found = found
            ));
        }
        let for_whole_tree = [
            (self.from.is_some(), "--from"),
            (self.show_depth.is_some(), "--show-depth"),
            (self.blank, "--blank"),
        ];
        let for_nodes = [
            (self.labels != Labels::Window, "--labels"),
            (self.shapes != Shapes::Triangles, "--shapes"),
            (self.direction != Direction::Down, "--direction"),
            (self.visit_order, "--visit-order"),
            (self.reorder, "--reorder"),
            (self.ask, "--ask"),
        ];
        let misfit = match self.view {
            None | Some(View::Tree) => None,
            Some(View::Focus) => first_given(for_whole_tree),
            Some(View::Map) => first_given(for_whole_tree).or(first_given(for_nodes)),
        };
        match misfit.zip(self.view) {
            Some((option, view)) => Err(error!("option.view", option = option, view = view)),
            None => Ok(()),
        }
    }

    /// Refuses options that do not suit a search by `algorithm` of a typed tree, or else of a game.
    pub(crate) fn check_search(&self, is_typed: bool, algorithm: Algorithm) -> Result<(), Error> {
        let for_typed = [
            (self.ids.is_some_and(|ids| ids != Ids::None), "--ids"),
            (self.hide_unread, "--hide-unread"),
        ];
        if let Some(option) = first_given(for_typed).filter(|_| !is_typed) {
            return Err(error!("option.board", option = option));
        }
        if self.ask && !algorithm.prunes() {
            return Err(error!(
                "option.unpruned",
                option = "--ask",
                algorithm = algorithm
            ));
        }
        Ok(())
    }
}
