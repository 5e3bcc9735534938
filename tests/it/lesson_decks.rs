//! A lesson's deck, read back by poppler, python-pptx and LaTeX.

use serde_json::{Value, json};

use crate::lesson::fence;
use crate::support::{Folder, python};

const TEXT: &str = r#"# Search & <b>more</b>

Week 4

## Words

Some *italic*, **bold** and `code_x`: 100% \$5, <i>raw</i>, a [link](https://example.org/a).

1. First
   - inner
2. Second

| Name | Leaves |
|---|--:|
| α-β | 31 |

<!-- Ask the room. -->

---

```
if x:
    y = {1}
```

"#;

fn lesson() -> String {
    [
        TEXT,
        "## Bags\n\n- You choose.\n- They give.\n\n",
        &fence("draw bags --steps blank,12,last", ""),
        "## Quiz\n\n",
        &fence("draw deep-cutoff --quiz", ""),
        &fence("compare bags", ""),
        &fence("vary bags --leaf 3.1", ""),
        "## Which?\n\nPick one.\n\n- [ ] Left\n  - Cold.\n- [x] Right\n  - Warm.\n",
    ]
    .concat()
}

fn written(text: &str, file: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.md", text);
    folder.ok(&["lesson", "a.md", "-o", file]);
    folder
}

/// What each slide of [`lesson`] says, and what it must not.
const SLIDES: [(&str, &str); 13] = [
    ("Search & <b>more</b>", "Words"),
    ("<i>raw</i>, a link (https://example.org/a)", "Ask the room"),
    ("y = {1}", "First"),
    ("They give.", "cutoff"),
    ("cutoff: 4 ≤ 6", "They give."),
    ("It read 5 of 6 leaves, left to right.", "They give."),
    ("Which branches are pruned", "cutoff"),
    ("cutoff: 4 ≤ 10", "Which branches"),
    ("Leaves read", "pruned"),
    ("6 leaves", "Leaves read"),
    ("Never read", "Leaves read"),
    ("Right", "Warm."),
    ("Warm.", "Never read"),
];

fn assert_says_it_all(pages: &[String]) {
    assert_eq!(pages.len(), SLIDES.len());
    let squeezed = |text: &str| text.replace(' ', "");
    for (page, (said, unsaid)) in pages.iter().zip(SLIDES) {
        assert!(squeezed(page).contains(&squeezed(said)), "{said}: {page}");
        assert!(!page.contains(unsaid), "{unsaid}: {page}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_has_one_page_size_and_a_number_on_every_slide() {
    let folder = written(&lesson(), "a.pdf");
    let pages = folder.pages("a.pdf");
    assert_says_it_all(&pages);
    let sizes = folder.tool("pdfinfo", &["-l", "99", "a.pdf"]).out;
    assert_eq!(sizes.matches("960 x 540").count(), pages.len());
    let corner = [
        "-x", "895", "-y", "518", "-W", "65", "-H", "22", "a.pdf", "-",
    ];
    let numbers = folder.tool("pdftotext", &corner).out;
    let numbers = numbers
        .split_whitespace()
        .map(|it| it.parse::<usize>().unwrap());
    assert!(numbers.eq(1..=pages.len()));
}

#[test]
#[ignore = "needs poppler"]
fn text_that_does_not_fit_goes_on_at_its_full_size_and_none_is_lost() {
    let words =
        |letter: char, count| Vec::from_iter((0..count).map(|nth| format!("{letter}{nth}z")));
    let [long, items, code, rows] =
        [('p', 900), ('i', 40), ('c', 40), ('r', 40)].map(|(a, b)| words(a, b));
    let chinese = "这是一段很长的中文，".repeat(90);
    let text = format!(
        "## Long\n\n{}\n\n1. {}\n\n```\n{}\n```\n\n| head |\n|---|\n| {} |\n\n{chinese}\n\n{}\n",
        long.join(" "),
        items.join("\n1. "),
        code.join("\n"),
        rows.join(" |\n| "),
        "w".repeat(300),
    );
    let folder = written(&text, "a.pdf");
    let pages = folder.pages("a.pdf").join(" ");
    let found = pages.split_whitespace().filter(|it| it.ends_with('z'));
    assert!(found.eq([long, items, code, rows].concat()));
    assert_eq!(
        (pages.matches('文').count(), pages.matches('w').count()),
        (90, 300)
    );
    assert!(pages.contains("40. i39z") && pages.matches("head").count() > 2);

    let boxes = folder.tool("pdftotext", &["-bbox", "a.pdf", "-"]).out;
    for word in boxes.lines().filter(|it| it.contains("<word")) {
        let [top, right, bottom] =
            [3, 5, 7].map(|nth| word.split('"').nth(nth).unwrap().parse::<f64>().unwrap());
        let is_number = top > 515.0;
        assert!(
            right <= 937.0 && (is_number || (bottom <= 515.0 && bottom - top >= 20.0)),
            "{word}"
        );
    }
}

const READ: &str = r#"
import json, pptx

def read(slide):
    body = slide.placeholders[1] if 1 in [it.placeholder_format.idx for it in slide.placeholders] else None
    paragraphs = body.text_frame.paragraphs if body else []
    ids = [shape.shape_id for shape in slide.shapes]
    assert len(set(ids)) == len(ids)
    return {
        "title": slide.shapes.title.text,
        "body": [[it.level, it.text] for it in paragraphs],
        "bold": [run.text for it in paragraphs for run in it.runs if run.font.bold],
        "italic": [run.text for it in paragraphs for run in it.runs if run.font.italic],
        "tables": [[cell.text for cell in it.table.iter_cells()] for it in slide.shapes if getattr(it, "has_table", False)],
        "notes": slide.notes_slide.notes_text_frame.text,
        "kinds": sorted({shape.shape_type.name for shape in slide.shapes}),
    }

print(json.dumps([read(slide) for slide in pptx.Presentation("a.pptx").slides]))
"#;

fn powerpoint(folder: &Folder) -> Vec<Value> {
    serde_json::from_str(&folder.tool(&python(), &["-c", READ]).out).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn powerpoint_has_placeholders_tables_shapes_and_notes() {
    let slides = powerpoint(&written(&lesson(), "a.pptx"));
    assert_eq!(slides.len(), SLIDES.len());
    assert_eq!(slides[0]["title"], "Search & <b>more</b>");
    let words = &slides[1];
    assert_eq!(words["body"][2], json!([1, "inner"]));
    assert_eq!(
        [&words["bold"], &words["italic"]],
        [&json!(["bold"]), &json!(["italic"])]
    );
    assert_eq!(words["tables"], json!([["Name", "Leaves", "α-β", "31"]]));
    assert_eq!(words["notes"], "Ask the room.");
    assert_eq!(
        slides[3]["body"],
        json!([[0, "You choose."], [0, "They give."]])
    );
    for slide in &slides[3..11] {
        assert!(slide["kinds"].as_array().unwrap().contains(&json!("GROUP")));
    }
}

#[test]
#[ignore = "needs Python and poppler"]
fn compare_and_vary_make_decks() {
    let folder = Folder::new();
    folder.line("compare pi -o a.pptx");
    assert_eq!(powerpoint(&folder).len(), 2);
    folder.line("compare pi --slides -o a.pdf");
    assert_eq!(folder.pages("a.pdf").len(), 2);
    let rising = Vec::from_iter((1..=20).map(|it| format!("[{it}, 30]"))).join(",");
    let tree = format!("[x: ?, {rising}]");
    folder.ok(&[
        "vary", &tree, "--leaf", "x", "--slides", "-o", "a.pptx", "-o", "a.pdf",
    ]);
    let pages = folder.pages("a.pdf");
    assert!(pages.len() > 1 && pages.len() == powerpoint(&folder).len());
    folder.refused(
        &["vary", "bags", "--leaf", "1.1", "--slides", "-o", "a.png"],
        &["--slides"],
    );
}

fn compiled(folder: &Folder, engine: &str) -> Vec<String> {
    let log = folder
        .tool(engine, &["-interaction=nonstopmode", "a.tex"])
        .out;
    assert!(!log.contains("Overfull"), "{log}");
    folder.pages("a.pdf")
}

#[test]
#[ignore = "needs TeX and poppler"]
fn beamer_compiles_and_holds_a_formula() {
    let text = lesson().replace("Week 4", r"Week $\sqrt{4}$");
    let pages = compiled(&written(&text, "a.tex"), "pdflatex");
    assert!(pages[0].contains('√'));
    assert_says_it_all(&pages);

    let full = format!("## 满\n\n{}", "- 一行 **文字**\n".repeat(30));
    let pages = compiled(&written(&full, "a.tex"), "xelatex");
    assert_eq!(pages.join("").matches("一行").count(), 30);
}
