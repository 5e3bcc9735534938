//! A slide's title, sentence, paragraphs and tables, as text that PowerPoint can edit.

use super::shapes::{EMU, Frame, alignment, font_size};
use crate::export::escape::markup::Escaped;
use crate::figure::{
    Anchor, Face, Marker, Paragraph, Passage, Prose, Rect, RichText, Slide, Table, TextBox, areas,
};

const TITLE: &str = r#"<p:ph type="title"/>"#;
const BODY: &str = r#"<p:ph type="body" idx="1"/>"#;
const NUMBER: &str = r#"<p:ph type="sldNum" idx="2"/>"#;
/// A field needs an id, and any will do.
const NUMBER_FIELD: &str = r#"id="{6B1F5C52-7A0E-4C3D-9E21-5D8A4F7C2B10}" type="slidenum""#;

pub(super) struct Texts<'a> {
    xml: String,
    last_id: u32,
    language: &'a str,
    /// The first text after the title takes the body's placeholder, and the others are boxes.
    body: Option<&'static str>,
}

impl<'a> Texts<'a> {
    fn new(language: &'a str) -> Self {
        Self {
            xml: String::new(),
            last_id: 2,
            language,
            body: Some(BODY),
        }
    }

    pub fn of(slide: &Slide, language: &'a str) -> String {
        let mut texts = Self::new(language);
        texts.line("Title", Some(TITLE), &slide.title);
        let is_text = |passage: &Passage| matches!(passage.prose, Prose::Paragraph(_));
        for passages in slide.passages.chunk_by(|a, b| is_text(a) && is_text(b)) {
            match &passages[0].prose {
                Prose::Table(table) => texts.table(table, passages[0].area),
                Prose::Paragraph(_) => texts.paragraphs(passages),
            }
        }
        texts.line("Sentence", texts.body, &slide.sentence);
        texts.line("Step", None, &slide.footer);
        texts.line("Number", Some(NUMBER), &slide.number);
        texts.xml
    }

    /// The placeholders of a new slide in the deck that begins with `first`.
    pub fn of_layout(first: &Slide, language: &'a str) -> String {
        let named = |text: &TextBox, name: &str| TextBox {
            text: name.into(),
            ..*text
        };
        let mut layout = Slide {
            title: first.title.as_ref().map(|title| named(title, "Title")),
            sentence: first.sentence.as_ref().map(|it| named(it, "Sentence")),
            ..Slide::default()
        };
        if let Some(number) = &first.number {
            let title = TextBox::heading("Title".into());
            let mut text = Paragraph::default();
            text.words.push("Text", Face::default());
            layout = Slide {
                passages: vec![Passage {
                    prose: Prose::Paragraph(text),
                    area: areas::body(title.room.end(1) + 20.0),
                }],
                title: Some(title),
                number: Some(named(number, "1")),
                ..Slide::default()
            };
        }
        Self::of(&layout, language)
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn shape(&mut self, name: &str, placeholder: Option<&str>, area: Rect, paragraphs: &str) {
        let id = self.next_id();
        let frame = Frame::of(area);
        let kind = match placeholder {
            Some(kind) => {
                format!(r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr>{kind}</p:nvPr>"#)
            }
            None => r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#.into(),
        };
        self.xml +=
            &format!(r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name}"/>{kind}</p:nvSpPr>"#);
        self.xml += &format!("<p:spPr><a:xfrm>{frame}</a:xfrm>");
        self.xml += r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr><p:txBody>"#;
        self.xml += r#"<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"/>"#;
        self.xml += &format!("<a:lstStyle/>{paragraphs}</p:txBody></p:sp>\n");
    }

    /// A text in one font.
    fn line(&mut self, name: &str, placeholder: Option<&str>, text: &Option<TextBox>) {
        let Some(TextBox { text, font, room }) = text else {
            return;
        };
        let face = Face {
            is_bold: font.bold,
            ..Face::default()
        };
        let run = self.run(text, face, font.size);
        let run = match placeholder {
            Some(NUMBER) => format!("<a:fld {NUMBER_FIELD}>{run}</a:fld>"),
            _ => format!("<a:r>{run}</a:r>"),
        };
        let plain = r#"<a:pPr marL="0" indent="0" algn="l"><a:buNone/></a:pPr>"#;
        self.shape(
            name,
            placeholder,
            *room,
            &format!("<a:p>{plain}{run}</a:p>"),
        );
    }

    /// What is inside a run's element.
    fn run(&self, text: &str, face: Face, size: f64) -> String {
        let properties = self.properties(face, size);
        format!("{properties}<a:t>{}</a:t>", Escaped(text))
    }

    fn properties(&self, face: Face, size: f64) -> String {
        let language = self.language;
        let size = font_size(size);
        let [bold, italic] = [face.is_bold, face.is_italic].map(u8::from);
        let font = match face.is_code {
            true => r#"<a:latin typeface="Courier New"/>"#,
            false => "",
        };
        format!(r#"<a:rPr lang="{language}" sz="{size}" b="{bold}" i="{italic}">{font}</a:rPr>"#)
    }

    fn runs(&self, words: &RichText, size: f64) -> String {
        let mut xml = String::new();
        for (text, face) in words.runs() {
            let line = |line| format!("<a:r>{}</a:r>", self.run(line, face, size));
            let line_break = format!("<a:br>{}</a:br>", self.properties(face, size));
            xml += &Vec::from_iter(text.split('\n').map(line)).join(&line_break);
        }
        xml
    }

    fn paragraphs(&mut self, passages: &[Passage]) {
        let mut xml = String::new();
        let mut area = passages[0].area;
        for passage in passages {
            if let Prose::Paragraph(paragraph) = &passage.prose {
                let gap = (passage.area.start(1) - area.end(1)).max(0.0);
                let runs = self.runs(&paragraph.words, paragraph.size());
                xml += &format!("<a:p>{}{runs}</a:p>", paragraph_properties(paragraph, gap));
                area = area.with(passage.area);
            }
        }
        let placeholder = self.body.take();
        self.shape("Text", placeholder, area, &xml);
    }

    fn table(&mut self, table: &Table, area: Rect) {
        let id = self.next_id();
        let frame = Frame::of(area.inset([0.0; 2], [area.size[0] - table.width(), 0.0]));
        let mut xml =
            format!(r#"<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{id}" name="Table"/>"#);
        xml += &format!(
            "<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>{frame}</p:xfrm>"
        );
        xml += r#"<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table">"#;
        xml += r#"<a:tbl><a:tblPr firstRow="1"/><a:tblGrid>"#;
        for (_, width) in &table.columns {
            xml += &format!(r#"<a:gridCol w="{:.0}"/>"#, width * EMU);
        }
        xml += "</a:tblGrid>";
        for (nth, row) in table.rows.iter().enumerate() {
            xml += &format!(r#"<a:tr h="{:.0}">"#, table.row_height(row) * EMU);
            for (cell, (anchor, _)) in row.iter().zip(&table.columns) {
                xml += &self.cell(cell, *anchor, if nth == 0 { 2.0 } else { 0.7 });
            }
            xml += "</a:tr>";
        }
        self.xml += &(xml + "</a:tbl></a:graphicData></a:graphic></p:graphicFrame>\n");
    }

    /// A cell with a line of the width `rule` below it.
    fn cell(&self, words: &RichText, anchor: Anchor, rule: f64) -> String {
        let alignment = alignment(anchor);
        let runs = self.runs(words, Table::SIZE);
        let size = font_size(Table::SIZE);
        let [across, down, rule] =
            [Table::PADDING[0], Table::PADDING[1], rule].map(|it| (it * EMU) as i64);
        let mut xml =
            format!(r#"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/><a:p><a:pPr algn="{alignment}"/>"#);
        xml += &format!(r#"{runs}<a:endParaRPr sz="{size}"/></a:p></a:txBody>"#);
        xml += &format!(r#"<a:tcPr marL="{across}" marR="{across}" marT="{down}" marB="{down}">"#);
        for side in ["L", "R", "T"] {
            xml += &format!(r#"<a:ln{side} w="0"><a:noFill/></a:ln{side}>"#);
        }
        xml += &format!(
            r#"<a:lnB w="{rule}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill></a:lnB>"#
        );
        xml + "<a:noFill/></a:tcPr></a:tc>"
    }
}

/// Its indent, its bullet, and the spacing that we have measured it with.
fn paragraph_properties(paragraph: &Paragraph, gap: f64) -> String {
    let (hang, bullet) = match paragraph.marker {
        None => (0.0, "<a:buNone/>".into()),
        Some(Marker::Bullet) => (-30.0, r#"<a:buChar char="•"/>"#.into()),
        // Each item says its own number, so that a list can go on from the slide before.
        Some(Marker::Number(number)) => {
            let start = number.clamp(1, 32767);
            let numbered = format!(r#"<a:buAutoNum type="arabicPeriod" startAt="{start}"/>"#);
            (-Paragraph::INDENT, numbered)
        }
    };
    let [left, hang] = [paragraph.indent(), hang].map(|it| (it * EMU) as i64);
    let level = paragraph.depth.saturating_sub(1);
    let [leading, gap] = [paragraph.leading(), gap].map(|it| (it * 75.0) as i64);
    let spacing = format!(
        r#"<a:lnSpc><a:spcPts val="{leading}"/></a:lnSpc><a:spcBef><a:spcPts val="{gap}"/></a:spcBef>"#
    );
    format!(
        r#"<a:pPr marL="{left}" lvl="{level}" indent="{hang}" algn="l">{spacing}{bullet}</a:pPr>"#
    )
}
