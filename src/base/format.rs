//! The formats that a trace can be drawn in.

use std::path::Path;

use super::choice::{Choice, choice};
use super::error::{Error, error};

choice! {
    /// What [`draw`](crate::draw()) writes. Each is named by its file extension.
    #[non_exhaustive]
    Format {
        /// A tree for the terminal.
        Text = "txt",
        /// One page that steps through the search.
        Html = "html",
        /// Graphviz source.
        Dot = "dot",
        /// A vector picture.
        Svg = "svg",
        /// A vector picture with its fonts embedded.
        Pdf = "pdf",
        /// A raster picture.
        Png = "png",
        /// TikZ source.
        Tex = "tex",
        /// A PowerPoint deck.
        Pptx = "pptx",
        /// The whole record.
        Json = "json",
    }
}

impl Format {
    /// The format that the extension of `path` stands for.
    ///
    /// # Errors
    /// If it stands for none.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let name = match extension.as_str() {
            "htm" => "html",
            "gv" => "dot",
            "tikz" => "tex",
            other => other,
        };
        let choices = || {
            Self::ALL
                .iter()
                .map(|format| format.name())
                .collect::<Vec<_>>()
                .join(" ")
        };
        Self::named(name)
            .map_err(|_| error!("output.format", file = path.display(), choices = choices()))
    }

    /// Whether the output is bytes rather than text.
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Pptx)
    }
}
