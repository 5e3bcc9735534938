//! The pages' scripts and style sheets, embedded from templates/.

use std::sync::OnceLock;

use super::shrink;
use crate::base::choice::Choice;
use crate::export::svg;
use crate::figure::{Ink, Theme};

macro_rules! modules {
    ($folder:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../templates/js/", $folder, "/", $name, ".js"))),*]
    };
}

type Modules = &'static [&'static str];

const COMMON: Modules =
    modules!("common": "dom" "host" "storage" "messages" "text" "shapes" "board" "paint" "figure");
const NUMBERS: Modules = modules!("common": "number");
const HASH: Modules = modules!("common": "hash");
const FILM: Modules = modules!("player": "unpack" "phrase" "film" "items");
const WHAT_IF: Modules = modules!(
    "whatif": "interval" "words" "marks" "sentences" "why" "panel" "recorder" "search" "report"
    "rerun" "notation" "settings" "editor"
);
const FOCUS: Modules =
    modules!("focus": "moves" "branches" "crop" "card" "arrange" "view" "tiles" "map");
const STEPPER: Modules = modules!(
    "player": "viewport" "attention" "largeboard" "stretch" "compact" "space" "stage" "numberline" "panel" "report" "save" "transport" "controls"
    "keys" "present" "position" "stepper" "address" "history" "main"
);
#[cfg(feature = "app")]
const APP: Modules = modules!(
    "app": "state" "notice" "engine" "server" "channel" "options" "recent" "work"
    "editor" "random" "files" "sheets" "preview" "downloads" "share" "handles" "picture" "gestures"
    "tree" "cells" "values" "game" "marks" "lesson" "learn" "drop" "main"
);
const WALKTHROUGH_NEEDS: Modules =
    modules!("player": "unpack" "viewport" "transport" "keys" "present" "compact" "save");
const WALKTHROUGH: Modules =
    modules!("walkthrough": "replay" "moment" "sentences" "marks" "frame" "player" "main");
const FRAMES_NEED: Modules = modules!("common": "dom" "host");
const FRAMES: Modules = modules!("frames": "holder" "blocks");
const NOTES: Modules = modules!("frames": "notes");
const SHEET: Modules = modules!("quiz": "page" "stage" "draft" "claim" "branches" "tree" "sheet");
const QUIZ: Modules = modules!("quiz": "check" "decide" "quiz");
const SELECTION_NEEDS: Modules = modules!("quiz": "page" "draft");
const SELECTION: Modules = modules!("selection": "main");
const HAND_IN: Modules = modules!("quiz": "handin");

/// The script of one kind of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    /// The report that steps through a search.
    Page,
    /// The page that steps through a Monte Carlo or a max^n search.
    Walkthrough,
    /// The web app.
    #[cfg(feature = "app")]
    App,
    /// The quiz.
    Quiz,
    /// The quiz without its key, and without the code that would read one.
    HandIn,
    /// The question on Monte Carlo tree search.
    Selection,
    /// A lesson's notes, which hold other pages.
    Notes,
    /// The report without its editor.
    #[cfg(feature = "notebook")]
    Cell,
    /// What unpacks a page in a notebook.
    #[cfg(feature = "notebook")]
    Unpacker,
}

impl Bundle {
    /// The script that this kind of page has in a notebook.
    #[cfg(feature = "notebook")]
    pub fn in_cell(self) -> Self {
        if self == Self::Page { Self::Cell } else { self }
    }

    /// Where the web app serves it.
    pub fn address(self) -> &'static str {
        match self {
            Self::Page => "/page.js",
            Self::Walkthrough => "/walkthrough.js",
            #[cfg(feature = "app")]
            Self::App => "/app.js",
            Self::Quiz => "/quiz.js",
            Self::HandIn => "/hand-in.js",
            Self::Selection => "/selection.js",
            Self::Notes => "/notes.js",
            #[cfg(feature = "notebook")]
            Self::Cell | Self::Unpacker => "",
        }
    }

    /// The modules as one script. They are ES modules so that they can be checked and tested one by
    /// one; here their imports are dropped and they share a scope, which needs no build step.
    pub fn script(self) -> &'static str {
        static JOINED: [OnceLock<String>; 9] = [const { OnceLock::new() }; 9];
        JOINED[self as usize].get_or_init(|| self.join_modules())
    }

    fn join_modules(self) -> String {
        let modules = match self {
            Self::Page => [COMMON, NUMBERS, FILM, WHAT_IF, FOCUS, STEPPER].concat(),
            #[cfg(feature = "app")]
            Self::App => [COMMON, HASH, FRAMES, APP].concat(),
            Self::Walkthrough => [COMMON, HASH, WALKTHROUGH_NEEDS, WALKTHROUGH].concat(),
            Self::Quiz => [COMMON, NUMBERS, FILM, SHEET, QUIZ].concat(),
            Self::HandIn => [COMMON, NUMBERS, SHEET, HAND_IN].concat(),
            Self::Selection => [COMMON, SELECTION_NEEDS, SELECTION].concat(),
            Self::Notes => [FRAMES_NEED, FRAMES, NOTES].concat(),
            #[cfg(feature = "notebook")]
            Self::Cell => [
                COMMON,
                NUMBERS,
                FILM,
                modules!("whatif": "absent"),
                FOCUS,
                STEPPER,
            ]
            .concat(),
            #[cfg(feature = "notebook")]
            Self::Unpacker => modules!("frames": "unpack").to_vec(),
        };
        modules.into_iter().map(shrink::module).collect()
    }
}

/// The figure's roles take their colours from variables here, so that a page can follow the
/// reader's theme.
pub(crate) fn style_sheet(bundle: Bundle) -> String {
    let palette = |theme: Theme| {
        let scheme = if theme == Theme::Dark {
            "dark"
        } else {
            "light"
        };
        Ink::ALL
            .iter()
            .fold(format!("color-scheme:{scheme}"), |css, ink| {
                format!("{css};--{ink}:{}", svg::hex(*ink, theme))
            })
    };
    let light = palette(Theme::Light);
    let dark = palette(Theme::Dark);
    let print = palette(Theme::Print);
    let own = match bundle {
        #[cfg(feature = "app")]
        Bundle::App => [
            include_str!("../../templates/css/app.css"),
            include_str!("../../templates/css/app-tree.css"),
            include_str!("../../templates/css/app-picture.css"),
            include_str!("../../templates/css/app-play.css"),
            include_str!("../../templates/css/app-mark.css"),
            include_str!("../../templates/css/app-learn.css"),
            include_str!("../../templates/css/lesson.css"),
        ]
        .concat(),
        Bundle::Notes => include_str!("../../templates/css/lesson.css").to_owned(),
        Bundle::Quiz | Bundle::HandIn | Bundle::Selection => {
            include_str!("../../templates/css/quiz.css").to_owned()
        }
        _ => [
            include_str!("../../templates/css/stepper.css"),
            include_str!("../../templates/css/stage.css"),
            include_str!("../../templates/css/panel.css"),
            include_str!("../../templates/css/present.css"),
            include_str!("../../templates/css/media.css"),
            include_str!("../../templates/css/space.css"),
            if bundle == Bundle::Walkthrough {
                include_str!("../../templates/css/walkthrough.css")
            } else {
                ""
            },
        ]
        .concat(),
    };
    [
        format!(":root{{{light}}}\n:root[data-theme=print]{{{print}}}\n"),
        format!("@media screen{{:root[data-theme=dark]{{{dark}}}}}\n"),
        format!(
            "@media screen and (prefers-color-scheme:dark){{:root[data-theme=auto]{{{dark}}}}}\n"
        ),
        svg::style_sheet("svg ", |ink| format!("var(--{ink})")),
        shrink::style_sheet(include_str!("../../templates/css/base.css")),
        shrink::style_sheet(&own),
    ]
    .concat()
}
