//! The options of `vary` that the web app's pickers share.

use super::common::choice;
use super::search::SearchArgs;
use crate::base::message::Language;
use crate::figure::{Style, Theme};
use crate::game::Ids;

#[derive(clap::Args)]
pub struct VaryArgs {
    /// What to call unnamed nodes [default: their paths]
    #[arg(long, value_name = "KIND", value_parser = choice::<Ids>(), ignore_case = true)]
    ids: Option<Ids>,
    /// The number line's colours [default: light]
    #[arg(long, value_parser = choice::<Theme>(), ignore_case = true)]
    pub theme: Option<Theme>,
    #[command(flatten)]
    pub search: SearchArgs,
}

impl VaryArgs {
    pub fn style(&self, language: Language) -> Style {
        Style {
            language,
            ids: self.ids,
            theme: self.theme,
            ..Style::default()
        }
    }
}
