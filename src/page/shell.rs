//! What the stepping page, the quiz, the comparison and the web app have in common.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;

use super::assets::{self, Bundle};
use crate::base::chars::printable;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::figure::{ScriptPlace, Style};

/// What every page has in its head and at its foot.
pub(crate) struct Shell {
    pub language: Language,
    pub title: String,
    /// `light`, `dark`, `print` or `auto`.
    pub theme: &'static str,
    pub css: String,
    pub data: String,
    pub script: Script,
}

pub(crate) enum Script {
    None,
    Inline(&'static str),
    /// The web app allows no inline scripts, and serves the same one at this address.
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    Linked(&'static str),
}

impl Shell {
    pub fn new(
        style: &Style,
        title: String,
        bundle: Bundle,
        data: impl serde::Serialize,
    ) -> Result<Self, Error> {
        let data = script_safe_json(data)?;
        let (css, script) = match style.script {
            ScriptPlace::Inline => (assets::style_sheet(bundle), Script::Inline(bundle.script())),
            #[cfg(feature = "app")]
            ScriptPlace::Linked => (
                assets::style_sheet(bundle),
                Script::Linked(bundle.address()),
            ),
            #[cfg(feature = "notebook")]
            ScriptPlace::Cell => (
                assets::style_sheet(bundle),
                Script::Inline(bundle.in_cell().script()),
            ),
            ScriptPlace::Host => (String::new(), Script::None),
        };
        Ok(Self {
            language: style.language,
            title,
            theme: style.theme.map_or("auto", Choice::name),
            css,
            data,
            script,
        })
    }

    /// The catalogue's `key`, in the page's first language.
    pub fn say(&self, key: &str) -> String {
        say!(self.language, key)
    }
}

/// `data` with no `<` in it, so that no text can end the script element that holds it.
fn script_safe_json(data: impl serde::Serialize) -> Result<String, Error> {
    let written = serde_json::to_string(&data);
    // A large film should not be in memory three times over.
    drop(data);
    let mut json = written.map_err(|cause| error!(Unavailable, "render", cause = cause))?;
    json.shrink_to_fit();
    Ok(json.replace('<', "\\u003c"))
}

/// The command that made a page, fit to be shown.
pub(crate) fn command(style: &Style) -> Option<String> {
    style.command.as_deref().map(|command| {
        command
            .lines()
            .map(printable)
            .collect::<Vec<_>>()
            .join("\n")
    })
}

pub(crate) fn render(page: &impl Template, out: &mut dyn Write) -> Result<(), Error> {
    Ok(Template::write_into(page, out)?)
}

/// Each key's text in each language.
pub(crate) type Catalogue = BTreeMap<String, [String; 2]>;

/// The catalogue `files` and the other `keys` as a page embeds them, with each text as `reword` gives
/// it.
pub(crate) fn messages<'k>(
    files: &[&'static str],
    keys: impl IntoIterator<Item = &'k str>,
    reword: impl Fn(&str) -> Cow<'_, str>,
) -> Catalogue {
    let texts = |key| Language::BOTH.map(|it| it.template(key).unwrap_or(key).to_owned());
    let entries = files
        .iter()
        .flat_map(|file| serde_json::from_str::<Catalogue>(file).unwrap_or_default());
    entries
        .chain(keys.into_iter().map(|key| (key.to_owned(), texts(key))))
        .map(|(key, texts)| (key, texts.map(|text| reword(&text).into_owned())))
        .collect()
}
