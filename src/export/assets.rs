//! The pages' scripts and style sheets, embedded from templates/.

use super::svg;
use crate::base::choice::Choice;
use crate::figure::{Ink, Theme};

macro_rules! modules {
    ($($name:literal)*) => { &[$(include_str!(concat!("../../templates/js/", $name, ".js"))),*] };
}

const COMMON: &[&str] = modules!("dom" "messages");
const FIGURE: &[&str] = modules!("shapes" "board" "paint" "figure");
const REPLAY: &[&str] = modules!("number" "trace" "unpack" "replay" "narrator" "why" "summary" "sentences" "marks");
const STEPPER: &[&str] = modules!(
    "viewport" "numberline" "pseudocode" "stack" "path" "report" "save" "search" "notation" "whatif" "controls" "stepper" "page"
);
const APP: &[&str] = modules!(
    "shapes" "board" "app/state" "app/server" "app/frame" "app/editor" "app/sheets" "app/tree" "app/cells" "app/game" "app/main"
);
const QUIZ: &[&str] = modules!("quiz/stage" "quiz/draft" "quiz/sheet" "quiz/check" "quiz/decide" "quiz/quiz");
const HAND_IN: &[&str] = modules!("number" "quiz/stage" "quiz/draft" "quiz/sheet" "quiz/handin");

/// The script of one kind of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    /// The report that steps through a search.
    Page,
    /// The web app.
    App,
    /// The quiz.
    Quiz,
    /// The quiz without its key, and without the code that would read one.
    HandIn,
}

impl Bundle {
    /// Where the web app serves it.
    pub fn address(self) -> &'static str {
        match self {
            Self::Page => "/page.js",
            Self::App => "/app.js",
            Self::Quiz => "/quiz.js",
            Self::HandIn => "/hand-in.js",
        }
    }

    /// The modules as one script. They are ES modules so that they can be checked and tested one by
    /// one; here their imports are dropped and they share a scope, which needs no build step.
    pub fn script(self) -> String {
        let modules = match self {
            Self::Page => [COMMON, FIGURE, REPLAY, STEPPER].concat(),
            Self::App => [COMMON, APP].concat(),
            Self::Quiz => [COMMON, FIGURE, REPLAY, QUIZ].concat(),
            Self::HandIn => [COMMON, FIGURE, HAND_IN].concat(),
        };
        let lines = modules.into_iter().flat_map(str::lines).map(str::trim);
        let is_comment =
            |line: &str| line.starts_with("//") || line.starts_with("* ") || line == "*/" || line == "*";
        let opens_comment =
            |line: &str| line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let code = lines.filter(|line| {
            !line.is_empty() && !line.starts_with("import ") && !is_comment(line) && !opens_comment(line)
        });
        code.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
    }
}

/// The figure's roles take their colours from variables here, so that a page can follow the reader's theme.
pub(crate) fn style_sheet(bundle: Bundle) -> String {
    let palette = |theme: Theme| {
        let scheme = if theme == Theme::Dark { "dark" } else { "light" };
        Ink::ALL
            .iter()
            .fold(format!("color-scheme:{scheme}"), |css, ink| format!("{css};--{ink}:{}", svg::hex(*ink, theme)))
    };
    let (light, dark, print) = (palette(Theme::Light), palette(Theme::Dark), palette(Theme::Print));
    let own = match bundle {
        Bundle::App => include_str!("../../templates/css/app.css").to_owned(),
        Bundle::Quiz | Bundle::HandIn => include_str!("../../templates/css/quiz.css").to_owned(),
        Bundle::Page => {
            [include_str!("../../templates/css/stepper.css"), include_str!("../../templates/css/panel.css")]
                .concat()
        }
    };
    [
        format!(":root{{{light}}}\n:root[data-theme=print]{{{print}}}\n"),
        format!("@media screen{{:root[data-theme=dark]{{{dark}}}}}\n"),
        format!("@media screen and (prefers-color-scheme:dark){{:root[data-theme=auto]{{{dark}}}}}\n"),
        svg::style_sheet("svg ", |ink| format!("var(--{ink})")),
        include_str!("../../templates/css/base.css").to_owned(),
        own,
    ]
    .concat()
}
