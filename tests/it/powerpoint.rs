//! PowerPoint decks, read back by python-pptx.

use serde_json::{Value, json};

use crate::support::{Folder, python};

const READ: &str = r#"
import json, pptx
from pptx.enum.shapes import MSO_SHAPE_TYPE as Type

def texts(group):
    return [shape.text_frame.text for shape in group.shapes if shape.shape_type == Type.TEXT_BOX]

def read(slide):
    groups = [shape for shape in slide.shapes if shape.shape_type == Type.GROUP]
    shapes = [*slide.shapes, *(shape for group in groups for shape in group.shapes)]
    assert len({shape.shape_id for shape in shapes}) == len(shapes)
    return {
        "title": slide.shapes.title.text,
        "sentence": slide.placeholders[1].text,
        "notes": slide.notes_slide.notes_text_frame.text,
        "groups": {group.name: texts(group) for group in groups},
        "kinds": sorted({shape.shape_type.name for shape in shapes}),
    }

print(json.dumps([read(slide) for slide in pptx.Presentation("d.pptx").slides]))
"#;

fn slides(folder: &Folder) -> Vec<Value> {
    serde_json::from_str(&folder.tool(&python(), &["-c", READ]).out).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn a_deck_is_small_and_made_of_shapes_grouped_by_node() {
    let folder = Folder::new();
    folder.line("draw bags --slides --title <A&B> -o d.pptx");
    assert!(folder.path("d.pptx").metadata().unwrap().len() <= 250_000);
    let slides = slides(&folder);
    assert_eq!(slides.len(), 14);
    let cut = &slides[11];
    assert_eq!(cut["title"], "<A&B>");
    assert_eq!(cut["groups"]["3.2"], json!(["12"]));
    let mut bag = cut["groups"]["3"].as_array().unwrap().clone();
    bag.sort_by_key(Value::to_string);
    assert_eq!(bag, ["C", "α = 6", "α-cutoff: 4 ≤ 6", "β = 4", "≤4"]);
    let native = [
        "AUTO_SHAPE",
        "FREEFORM",
        "GROUP",
        "LINE",
        "PLACEHOLDER",
        "TEXT_BOX",
    ];
    assert_eq!(cut["kinds"], json!(native));
}

#[test]
#[ignore = "needs Python"]
fn the_notes_have_each_sentence_in_full() {
    let folder = Folder::new();
    for language in ["en", "zh"] {
        let draw = format!("draw equality --algorithm pvs --ids letters --lang {language}");
        folder.line(&format!("{draw} --slides -o d.pptx"));
        let trace: Value = serde_json::from_str(&folder.line(&format!("{draw} -f json"))).unwrap();
        let steps = trace["steps"].as_array().unwrap();
        let told: Vec<_> = steps.iter().map(|step| &step["text"]).collect();
        let slides = slides(&folder);
        let notes = Vec::from_iter(slides.iter().map(|it| &it["notes"]));
        // The last slide goes on to tell the work done.
        let last = told.len() - 1;
        assert_eq!(notes[..last], told[..last]);
        assert!(
            notes[last]
                .as_str()
                .unwrap()
                .starts_with(told[last].as_str().unwrap())
        );
        let is_abridged = slides.iter().any(|it| it["sentence"] != it["notes"]);
        assert_eq!(is_abridged, language == "en");
    }
}
