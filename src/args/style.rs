//! The options that change how a search is shown.

use super::common::choice;
use super::search::switch;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::draw::Format;
use crate::figure::{Direction, Labels, Shapes, Style, Theme, View};
use crate::game::Ids;
use crate::source::Source;

/// What sentences and figures call things.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Notation")]
pub struct NamingArgs {
    /// Label each unnamed node, and use the label in sentences
    #[arg(long, value_name = "KIND", value_parser = choice::<Ids>(), ignore_case = true)]
    ids: Option<Ids>,
    /// Call the upper bound α and the lower bound β, as some tutorials do
    #[arg(long, overrides_with = "no_swap_names")]
    swap_names: bool,
    #[arg(long, hide = true)]
    no_swap_names: bool,
    /// Keep each leaf's value hidden until it is read
    #[arg(long)]
    hide_unread: bool,
}

impl NamingArgs {
    pub fn style(&self, language: Language) -> Style {
        Style {
            language,
            ids: self.ids,
            swap_names: switch(self.swap_names, self.no_swap_names),
            hide_unread: self.hide_unread,
            ..Style::default()
        }
    }

    /// Refuses to hide the leaves if the rules of the search would state two of them.
    pub fn check(&self, source: &Source) -> Result<(), Error> {
        let rules = source.conventions()?;
        let takes_bounds_from_leaves = rules.prunes_chance() && source.options().bounds.is_none();
        if self.hide_unread && takes_bounds_from_leaves && source.tree().is_some() {
            return Err(error!("option.secret", algorithm = rules.algorithm));
        }
        Ok(())
    }
}

#[derive(clap::Args, Clone, Default)]
pub struct StyleArgs {
    #[command(flatten)]
    pub naming: NamingArgs,
    /// What stands beside inner nodes [default: window]
    #[arg(long, value_name = "KIND", value_parser = choice::<Labels>(), ignore_case = true)]
    labels: Option<Labels>,
    /// Triangles (the default), or squares and circles
    #[arg(long, value_name = "KIND", value_parser = choice::<Shapes>(), ignore_case = true)]
    shapes: Option<Shapes>,
    /// Number the nodes as they are visited
    #[arg(long)]
    visit_order: bool,

    /// The picture [default: tree, or focus for a step that is too large for that]
    #[arg(long, value_parser = choice::<View>(), ignore_case = true)]
    #[arg(help_heading = "What to draw")]
    view: Option<View>,
    /// Draw the search as it stands at this step
    #[arg(long, value_name = "N", help_heading = "What to draw")]
    step: Option<u32>,
    /// Draw the bare tree with its leaf values
    #[arg(long, conflicts_with_all = ["step", "visit_order"], help_heading = "What to draw")]
    blank: bool,
    /// Draw only the subtree of this node, such as 2.1
    #[arg(long, value_name = "PATH", help_heading = "What to draw")]
    from: Option<String>,
    /// Draw only N levels; all of them are still searched
    #[arg(long, value_name = "N", help_heading = "What to draw")]
    show_depth: Option<u32>,
    /// Draw children in the order searched
    #[arg(long, help_heading = "What to draw")]
    reorder: bool,
    /// Set the pseudocode beside the picture, with the step's lines lit
    #[arg(long, help_heading = "What to draw")]
    pseudocode: bool,
    /// Ask "cut, or go on?" before each cutoff, and before about as many near misses
    #[arg(long, help_heading = "What to draw")]
    pub ask: bool,

    /// The colours [default: light; a page follows the reader's system]
    #[arg(long, value_parser = choice::<Theme>(), ignore_case = true, help_heading = "Look")]
    theme: Option<Theme>,
    /// The size of labels in pixels [default: 16]
    #[arg(long, value_name = "PIXELS", help_heading = "Look")]
    font_size: Option<f64>,
    /// Which way the tree grows [default: down]
    #[arg(long, value_name = "WAY", value_parser = choice::<Direction>(), ignore_case = true)]
    #[arg(help_heading = "Look")]
    direction: Option<Direction>,
    /// A title in place of the tree's own; "" for none
    #[arg(long, value_name = "TEXT", help_heading = "Look")]
    title: Option<String>,
    /// Leave out the legend
    #[arg(long, help_heading = "Look")]
    no_legend: bool,
    /// Leave out the caption
    #[arg(long, help_heading = "Look")]
    no_caption: bool,
    /// PNG pixels for each pixel of the figure [default: 2]
    #[arg(long, value_name = "FACTOR", help_heading = "Look")]
    scale: Option<f64>,
    /// The width of a PNG
    #[arg(
        long,
        value_name = "PIXELS",
        conflicts_with = "scale",
        help_heading = "Look"
    )]
    width: Option<u32>,
    /// Leave out the background
    #[arg(long, help_heading = "Look")]
    transparent: bool,
    /// Write TeX as a whole document, not as a fragment to \input
    #[arg(long, help_heading = "Look")]
    standalone: bool,
}

impl StyleArgs {
    pub fn style(&self, language: Language) -> Style {
        let args = self.clone();
        let mut style = self.naming.style(language);
        style.labels = args.labels.unwrap_or_default();
        style.shapes = args.shapes.unwrap_or_default();
        style.visit_order = args.visit_order;
        style.step = args.step;
        style.blank = args.blank;
        style.from = args.from;
        style.show_depth = args.show_depth;
        style.view = args.view;
        style.reorder = args.reorder;
        style.pseudocode = args.pseudocode;
        style.ask = args.ask;
        style.theme = args.theme;
        style.direction = args.direction.unwrap_or_default();
        style.title = args.title;
        style.font_size = args.font_size.unwrap_or(style.font_size);
        style.legend = !args.no_legend;
        style.caption = !args.no_caption;
        style.scale = args.scale;
        style.width = args.width;
        style.transparent = args.transparent;
        style.standalone = args.standalone;
        style
    }

    /// Refuses an option that none of `formats` would use.
    pub fn check(&self, formats: &[Format]) -> Result<(), Error> {
        use Format::{Dot, Html, Pdf, Png, Pptx, Svg, Tex, Text};
        let trees = &[Text, Html, Dot, Svg, Pdf, Png, Tex, Pptx][..];
        let pictures = &[Html, Dot, Svg, Pdf, Png, Tex, Pptx][..];
        let drawings = &[Svg, Pdf, Png, Tex, Pptx][..];
        let stills = &[Text, Dot, Svg, Pdf, Png, Tex, Pptx][..];
        self.style(Language::default()).check()?;
        formats
            .iter()
            .try_for_each(|format| format.check_view(self.view))?;
        let options = [
            ("--view", self.view.is_some(), pictures),
            ("--pseudocode", self.pseudocode, drawings),
            ("--reorder", self.reorder, stills),
            ("--labels", self.labels.is_some(), trees),
            ("--shapes", self.shapes.is_some(), trees),
            ("--visit-order", self.visit_order, trees),
            ("--step", self.step.is_some(), trees),
            ("--from", self.from.is_some(), trees),
            ("--show-depth", self.show_depth.is_some(), trees),
            ("--blank", self.blank, stills),
            ("--theme", self.theme.is_some(), pictures),
            ("--font-size", self.font_size.is_some(), pictures),
            ("--direction", self.direction.is_some(), pictures),
            ("--transparent", self.transparent, &pictures[1..]),
            ("--scale", self.scale.is_some(), &[Png]),
            ("--width", self.width.is_some(), &[Png]),
            ("--standalone", self.standalone, &[Tex]),
        ];
        // A file that shows the hidden values must not be handed out with the others by mistake.
        for format in formats.iter().filter(|_| self.naming.hide_unread) {
            require_use("--hide-unread", trees, &[*format])?;
        }
        options
            .into_iter()
            .filter(|(_, given, _)| *given)
            .try_for_each(|(option, _, uses)| require_use(option, uses, formats))
    }
}

/// Refuses `option` unless one of `formats` is among its `uses`.
pub fn require_use(option: &str, uses: &[Format], formats: &[Format]) -> Result<(), Error> {
    let names = |formats: &[Format]| {
        formats
            .iter()
            .map(Format::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    match formats.iter().any(|format| uses.contains(format)) {
        true => Ok(()),
        false => Err(error!(
            "output.unused",
            option = option,
            formats = names(formats),
            uses = names(uses)
        )),
    }
}
