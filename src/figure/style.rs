//! How a search is shown. Nothing here changes the search itself.

use super::scene::Point;
use super::theme::Theme;
use crate::base::choice::choice;
use crate::base::message::Language;
use crate::game::Ids;
use crate::narrate::Narrator;
use crate::trace::Trace;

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

impl Direction {
    /// The axis along which siblings stand, and the axis along which the tree grows.
    pub(super) fn axes(self) -> [usize; 2] {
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
        Narrator::new(trace, self.language, self.swap_names, self.ids)
    }
}
