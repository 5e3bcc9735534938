//! PowerPoint: a picture for each step, with its sentence as editable text.

use std::io::{Cursor, Write};

use askama::Template;
use zip::write::SimpleFileOptions;

use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::figure::{Deck, Font, Ink, Rect, Style};
use crate::render::typeset::Typesetter;

/// A part of the package. The template holds them all, by name.
#[derive(Template)]
#[template(path = "pptx.xml")]
struct Package<'a> {
    part: &'a str,
    count: usize,
    /// The number of the slide that this part belongs to.
    slide: usize,
    paper: String,
    ink: String,
    language: &'a str,
    texts: &'a [TextBox],
    picture: [i64; 4],
    description: &'a str,
}

struct TextBox {
    name: &'static str,
    placeholder: Option<&'static str>,
    frame: [i64; 4],
    /// In hundredths of a point.
    size: i64,
    text: String,
}

/// Left, top, width and height in English Metric Units.
fn frame(rect: Rect) -> [i64; 4] {
    [rect.start(0), rect.start(1), rect.size[0], rect.size[1]]
        .map(|pixels| (pixels * 9525.0) as i64)
}

const SHARED: [(&str, &str); 9] = [
    ("[Content_Types].xml", "types"),
    ("_rels/.rels", "rels"),
    ("ppt/presentation.xml", "presentation"),
    ("ppt/_rels/presentation.xml.rels", "presentation-rels"),
    ("ppt/slideMasters/slideMaster1.xml", "master"),
    (
        "ppt/slideMasters/_rels/slideMaster1.xml.rels",
        "master-rels",
    ),
    ("ppt/slideLayouts/slideLayout1.xml", "layout"),
    (
        "ppt/slideLayouts/_rels/slideLayout1.xml.rels",
        "layout-rels",
    ),
    ("ppt/theme/theme1.xml", "theme"),
];

pub(crate) fn write(deck: &Deck<'_, '_>, out: &mut dyn Write) -> Result<(), Error> {
    let style = &deck.figure.style;
    let mut typesetter = Typesetter::new();
    let failed = |cause: &dyn std::fmt::Display| error!(Unavailable, "render", cause = cause);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: &[u8]| -> Result<(), Error> {
        archive
            .start_file(name, SimpleFileOptions::default())
            .map_err(|cause| failed(&cause))?;
        Ok(archive.write_all(bytes)?)
    };
    let colour = |ink: Ink| format!("{:06X}", ink.rgb(style.theme.unwrap_or_default()));
    let language = if style.language == Language::Chinese {
        "zh-CN"
    } else {
        "en-GB"
    };
    let part = |part, slide, texts: &[TextBox], picture, description: &str| {
        let count = deck.steps.len();
        let paper = colour(Ink::Paper);
        let ink = colour(Ink::Text);
        Package {
            part,
            count,
            slide,
            paper,
            ink,
            language,
            texts,
            picture,
            description,
        }
        .render()
        .map_err(|cause| failed(&cause))
    };
    for (name, template) in SHARED {
        add(
            name,
            part(template, 0, &texts(deck, deck.steps[0]), [0; 4], "")?.as_bytes(),
        )?;
    }
    for (number, &step) in (1..).zip(&deck.steps) {
        let scene = deck.picture(step);
        let place = scene.fit(deck.figure_room, Deck::ZOOM);
        let description = scene.description.clone();
        let mut png = Vec::new();
        let sharp = Style {
            width: Some((place.size[0] * 2.0).ceil() as u32),
            ..style.clone()
        };
        super::png::write(scene, &sharp, &mut typesetter, &mut png)?;
        add(&format!("ppt/media/image{number}.png"), &png)?;
        add(
            &format!("ppt/slides/slide{number}.xml"),
            part(
                "slide",
                number,
                &texts(deck, step),
                frame(place),
                &description,
            )?
            .as_bytes(),
        )?;
        add(
            &format!("ppt/slides/_rels/slide{number}.xml.rels"),
            part("slide-rels", number, &[], [0; 4], "")?.as_bytes(),
        )?;
    }
    Ok(out.write_all(archive.finish().map_err(|cause| failed(&cause))?.get_ref())?)
}

fn texts(deck: &Deck<'_, '_>, step: u32) -> Vec<TextBox> {
    let text = |name, placeholder, room, size: f64, text| TextBox {
        name,
        placeholder,
        frame: frame(room),
        size: (size * 75.0) as i64,
        text,
    };
    let footer = deck.footer(step);
    let title = deck.figure.title().map(|title| {
        text(
            "Title",
            Some("title"),
            deck.title_room,
            deck.fitting(&title, Font::bold(30.0)),
            title,
        )
    });
    let sentence = text(
        "Sentence",
        Some("body"),
        deck.sentence_room,
        deck.font.size,
        deck.figure.sentence(step),
    );
    let footer = text(
        "Step",
        None,
        deck.footer_room,
        deck.fitting(&footer, Font::plain(15.0)).max(2.0),
        footer,
    );
    title.into_iter().chain([sentence, footer]).collect()
}
