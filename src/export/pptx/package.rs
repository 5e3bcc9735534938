//! PowerPoint: the parts of the file. Pictures are native shapes, and texts are placeholders.

use std::io::{Cursor, Write};

use askama::Template;
use zip::write::SimpleFileOptions;

use super::shapes::Drawing;
use super::texts::Texts;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::figure::{Ink, Slide, Style};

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
    texts: String,
    drawing: String,
    notes: String,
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

pub(crate) fn write(
    slides: impl ExactSizeIterator<Item = Slide>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut slides = slides.peekable();
    let language = match style.language {
        Language::English => "en-GB",
        Language::Chinese => "zh-CN",
    };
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
        count: slides.len(),
        paper: format!("{:06X}", Ink::Paper.rgb(theme)),
        ink: format!("{:06X}", Ink::Text.rgb(theme)),
        language,
        slide: 0,
        texts: String::from_iter(slides.peek().map(|first| Texts::of_layout(first, language))),
        drawing: String::new(),
        notes: String::new(),
    };
    for (name, part) in SHARED {
        package.part = part;
        add(name, &package)?;
    }
    for (number, slide) in (1..).zip(slides) {
        package.slide = number;
        package.texts = Texts::of(&slide, language);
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
