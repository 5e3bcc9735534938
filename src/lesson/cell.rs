//! A block as the output of a notebook's cell.
//!
//! Notebooks differ in which scripts they run, but all show a frame. So the page stands in one,
//! packed, with a still picture behind it for a viewer that removes the frame or runs no script.

use std::io::Write;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::block::{Block, Content};
use super::notes::words_html;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::export::{png, svg};
use crate::page::Bundle;

/// What a notebook shows and stores.
pub struct Cell {
    /// It needs nothing else: no network, no kernel and no other cell.
    pub html: String,
    /// For an export to PDF. There is none if it needs a missing font, or is too large.
    pub png: Option<Vec<u8>>,
}

#[derive(Default, Template)]
#[template(path = "cell.html")]
struct Html {
    /// Each picture's description, and its SVG in Base64.
    stills: Vec<(String, String)>,
    words: String,
    small_print: String,
    /// The frame's title, and its document.
    frame: Option<(String, String)>,
}

impl Cell {
    pub(crate) fn of_block(block: &Block, page: Option<(String, Bundle)>) -> Result<Self, Error> {
        let style = &block.style;
        let mut html = Html {
            words: words_html(block)?,
            small_print: block.small_print()?,
            ..Html::default()
        };
        block.stills(|scene| {
            let description = block.description(&scene);
            let mut bytes = Vec::new();
            svg::write(scene, svg::Sheet::of(style), &mut bytes)?;
            html.stills
                .push((description, BASE64_STANDARD.encode(bytes)));
            Ok(())
        })?;
        let mut png = None;
        block.stills(|scene| {
            // A machine with no font for Chinese can still show the rest.
            png = png.take().or_else(|| png::small(scene, style).ok());
            Ok(())
        })?;
        if let Some((page, _)) = page {
            let title = match block.content {
                Content::Quiz { .. } => say!(style.language, "cell.quiz"),
                _ => say!(style.language, "cell.stepper"),
            };
            html.frame = Some((title, unpacking(page.as_bytes())?));
        }
        Self::new(&html, png)
    }

    /// A whole page, of which no picture can be made.
    pub(crate) fn of_page(page: &[u8], language: Language) -> Result<Self, Error> {
        let html = Html {
            frame: Some((say!(language, "lesson.untitled"), unpacking(page)?)),
            ..Html::default()
        };
        Self::new(&html, None)
    }

    fn new(html: &Html, png: Option<Vec<u8>>) -> Result<Self, Error> {
        let html = html.render();
        let html = html.map_err(|cause| error!(Unavailable, "render", cause = cause))?;
        Ok(Self { html, png })
    }
}

/// A small document that turns itself into `page`.
fn unpacking(page: &[u8]) -> Result<String, Error> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(page)?;
    let packed = BASE64_STANDARD.encode(packer.finish()?);
    let script = Bundle::Unpacker.script();
    Ok(format!(
        "<!doctype html><body data-page='{packed}'><script type=module>{script}</script>"
    ))
}
