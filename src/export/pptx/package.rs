//! PowerPoint: a slide of native shapes for each step, with its full sentence in the notes.

use std::io::{Cursor, Write};

use askama::Template;
use zip::write::SimpleFileOptions;

use super::shapes::{Drawing, Frame, font_size};
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::figure::{Deck, Ink, Slide, TextBox};

/// A part of the package. The template holds them all, by name.
#[derive(Template)]
#[template(path = "pptx.xml")]
struct Package<'a> {
    part: &'a str,
    count: usize,
    paper: String,
    ink: String,
    language: &'a str,
    /// The slide that this part belongs to: its number, its texts, its shapes and its notes.
    slide: usize,
    texts: Vec<Field>,
    drawing: String,
    notes: String,
}

struct Field {
    name: &'static str,
    placeholder: Option<&'static str>,
    frame: Frame,
    size: i64,
    text: String,
}

const SHARED: [(&str, &str); 14] = [
    ("[Content_Types].xml", "types"),
    ("_rels/.rels", "rels"),
    ("ppt/presentation.xml", "presentation"),
    ("ppt/_rels/presentation.xml.rels", "presentation-rels"),
    ("ppt/presProps.xml", "presentationPr"),
    ("ppt/viewProps.xml", "viewPr"),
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
    ("ppt/notesMasters/notesMaster1.xml", "notes-master"),
    (
        "ppt/notesMasters/_rels/notesMaster1.xml.rels",
        "notes-master-rels",
    ),
    ("ppt/theme/theme1.xml", "theme"),
    ("ppt/theme/theme2.xml", "theme"),
];

pub(crate) fn write(deck: &Deck<'_>, out: &mut dyn Write) -> Result<(), Error> {
    let style = &deck.figure.style;
    let theme = style.theme.unwrap_or_default();
    let failed = |cause: &dyn std::fmt::Display| error!(Unavailable, "render", cause = cause);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, package: &Package<'_>| -> Result<(), Error> {
        let options = SimpleFileOptions::default().compression_level(Some(3));
        archive
            .start_file(name, options)
            .map_err(|cause| failed(&cause))?;
        let xml = package.render().map_err(|cause| failed(&cause))?;
        Ok(archive.write_all(xml.as_bytes())?)
    };
    let mut package = Package {
        part: "",
        count: deck.cues.len(),
        paper: format!("{:06X}", Ink::Paper.rgb(theme)),
        ink: format!("{:06X}", Ink::Text.rgb(theme)),
        language: if style.language == Language::Chinese {
            "zh-CN"
        } else {
            "en-GB"
        },
        slide: 0,
        texts: fields(&deck.slide(deck.cues[0])),
        drawing: String::new(),
        notes: String::new(),
    };
    for (name, part) in SHARED {
        package.part = part;
        add(name, &package)?;
    }
    for (number, slide) in (1..).zip(deck.slides()) {
        package.slide = number;
        package.texts = fields(&slide);
        package.drawing = Drawing::of(&slide.panels, theme, package.language);
        package.notes = slide.notes;
        let parts = [
            (format!("ppt/slides/slide{number}.xml"), "slide"),
            (
                format!("ppt/slides/_rels/slide{number}.xml.rels"),
                "slide-rels",
            ),
            (format!("ppt/notesSlides/notesSlide{number}.xml"), "notes"),
            (
                format!("ppt/notesSlides/_rels/notesSlide{number}.xml.rels"),
                "notes-rels",
            ),
        ];
        for (name, part) in parts {
            package.part = part;
            add(&name, &package)?;
        }
    }
    Ok(out.write_all(archive.finish().map_err(|cause| failed(&cause))?.get_ref())?)
}

fn fields(slide: &Slide) -> Vec<Field> {
    let field = |name, placeholder, TextBox { text, font, room }: &TextBox| Field {
        name,
        placeholder,
        frame: Frame::of(*room),
        size: font_size(font.size),
        text: text.clone(),
    };
    let title = slide
        .title
        .as_ref()
        .map(|title| field("Title", Some("title"), title));
    let sentence = field("Sentence", Some("body"), &slide.sentence);
    let footer = field("Step", None, &slide.footer);
    title.into_iter().chain([sentence, footer]).collect()
}
