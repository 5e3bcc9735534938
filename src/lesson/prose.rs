//! Markdown's text as the paragraphs and tables of a slide.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::figure::{Anchor, Face, Marker, Paragraph, ParagraphKind, Prose, RichText, Table};

#[derive(Default)]
struct Reader {
    prose: Vec<Prose>,
    /// The words of the paragraph or the cell that is being read.
    words: RichText,
    kind: ParagraphKind,
    /// How many of the open tags make the words bold, and how many italic.
    bold: u32,
    italic: u32,
    /// For each open list or quotation, the marker of its next item.
    lists: Vec<Marker>,
    /// The marker of an item that has had no paragraph yet.
    marker: Option<Marker>,
    /// The address of the open link, and the byte at which its words begin.
    link: Option<(String, usize)>,
    alignments: Vec<Anchor>,
    rows: Vec<Vec<RichText>>,
}

/// # Errors
/// If a table has too many columns for `width`.
pub(super) fn read(events: &[Event<'_>], width: f64) -> Result<Vec<Prose>, Error> {
    let mut reader = Reader::default();
    for event in events {
        match event {
            Event::Start(tag) => reader.open(tag),
            Event::End(TagEnd::Table) => reader.end_table(width)?,
            Event::End(tag) => reader.close(*tag),
            Event::Text(text) => reader.write(text, |_| {}),
            Event::Code(code) => reader.write(code, |face| face.is_code = true),
            Event::InlineMath(tex) => reader.write(tex, |face| face.is_formula = true),
            Event::DisplayMath(tex) => {
                let tex = format!("\\displaystyle {}", tex.trim());
                reader.write(&tex, |face| face.is_formula = true);
            }
            Event::SoftBreak => reader.write(" ", |_| {}),
            Event::HardBreak => reader.write("\n", |_| {}),
            Event::TaskListMarker(true) => reader.write("[x] ", |face| face.is_code = true),
            Event::TaskListMarker(false) => reader.write("[ ] ", |face| face.is_code = true),
            _ => {}
        }
    }
    reader.end_paragraph();
    Ok(reader.prose)
}

impl Reader {
    fn write(&mut self, text: &str, change: impl Fn(&mut Face)) {
        let mut face = Face {
            is_bold: self.bold > 0,
            is_italic: self.italic > 0,
            is_code: self.kind == ParagraphKind::Code,
            is_formula: false,
        };
        change(&mut face);
        self.words.push(text, face);
    }

    fn open(&mut self, tag: &Tag<'_>) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => {
                self.link = Some((dest_url.to_string(), self.words.text.len()));
            }
            _ => self.open_block(tag),
        }
    }

    fn open_block(&mut self, tag: &Tag<'_>) {
        // An item of a list need not have its words in a paragraph.
        self.end_paragraph();
        match tag {
            Tag::Heading { .. } => self.bold += 1,
            Tag::CodeBlock(_) => self.kind = ParagraphKind::Code,
            Tag::List(first) => self
                .lists
                .push(first.map_or(Marker::Bullet, Marker::Number)),
            Tag::BlockQuote(_) => {
                self.italic += 1;
                self.lists.push(Marker::Bullet);
            }
            Tag::Item => {
                self.marker = self.lists.last().copied();
                if let Some(Marker::Number(next)) = self.lists.last_mut() {
                    *next += 1;
                }
            }
            Tag::Table(alignments) => self.alignments = alignments.iter().map(anchor).collect(),
            Tag::TableHead => {
                self.bold += 1;
                self.rows.push(Vec::new());
            }
            Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::TableHead => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Link => self.end_link(),
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.words);
                if let Some(row) = self.rows.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Heading(_) => {
                self.end_paragraph();
                self.bold -= 1;
            }
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => {
                self.italic -= 1;
                self.lists.pop();
            }
            _ => self.end_paragraph(),
        }
    }

    /// Nobody can click from the back row, so the address is written out.
    fn end_link(&mut self) {
        if let Some((address, start)) = self.link.take()
            && self.words.text.get(start..) != Some(&address)
            && !address.starts_with('#')
        {
            self.write(&format!(" ({})", printable(&address)), |_| {});
        }
    }

    fn end_paragraph(&mut self) {
        let kind = std::mem::take(&mut self.kind);
        let words = std::mem::take(&mut self.words);
        let length = words.text.trim_end().len();
        if length > 0 {
            self.prose.push(Prose::Paragraph(Paragraph {
                kind,
                depth: self.lists.len().min(Paragraph::DEEPEST),
                marker: self.marker.take(),
                words: words.slice(0..length),
            }));
        }
    }

    fn end_table(&mut self, width: f64) -> Result<(), Error> {
        let alignments = std::mem::take(&mut self.alignments);
        let table = Table::new(alignments, std::mem::take(&mut self.rows), width);
        self.prose
            .push(Prose::Table(table.ok_or_else(|| error!("lesson.table"))?));
        Ok(())
    }
}

fn anchor(alignment: &Alignment) -> Anchor {
    match alignment {
        Alignment::None | Alignment::Left => Anchor::Start,
        Alignment::Center => Anchor::Middle,
        Alignment::Right => Anchor::End,
    }
}
