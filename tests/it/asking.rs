//! Slides that ask the class, and keep its answer from it.

use crate::support::{Folder, svg_part, svg_texts, uniform_tree};

const QUESTION: &str = "Cut, or go on?";

#[test]
#[ignore = "needs poppler"]
fn a_question_comes_before_each_cutoff_and_as_many_near_misses() {
    let folder = Folder::new();
    for seed in 0..4 {
        let tree = uniform_tree(3, 3, 0..100, seed);
        let cutoffs = folder.json(&["solve", &tree, "--json"])["cutoffs"].clone();
        folder.line(&format!("draw {tree} --slides --ask -o d.pdf"));
        let pages = folder.pages("d.pdf");
        let asked = pages.windows(2).filter(|pair| pair[0].contains(QUESTION));
        let (misses, cuts): (Vec<_>, Vec<_>) = asked.partition(|pair| pair[1].contains("Go on."));
        assert!(cuts.iter().all(|pair| pair[1].contains("-cutoff at")));
        assert_eq!(cuts.len(), cutoffs);
        assert_eq!(misses.len(), cutoffs);
    }
}

#[test]
fn a_question_looks_the_same_whatever_its_answer() {
    // The two trees differ only in whether the first leaf of the second move cuts.
    let slides_before_the_answer = |leaf: &str| {
        let folder = Folder::new();
        let tree = format!("[A:[5],B:[{leaf},8]]");
        folder.line(&format!(
            "draw {tree} --steps 6-7 --ask --pseudocode -o s.svg"
        ));
        let slides = folder.names().into_iter().map(|name| folder.read(&name));
        let slides: Vec<_> = slides.collect();
        assert!(slides[1].contains(QUESTION));
        let shown = slides[..2].concat();
        shown.replace(|it: char| it.is_ascii_digit(), "")
    };
    assert_eq!(slides_before_the_answer("4"), slides_before_the_answer("6"));
}

#[test]
#[ignore = "needs poppler"]
fn a_hidden_leaf_shows_once_it_is_read_and_never_if_it_is_pruned() {
    let folder = Folder::new();
    let tree = |pruned| format!("[[731,842],[653,{pruned}]]");
    folder.line(&format!("draw {} --slides --hide-unread -o d.pdf", tree(9)));
    let pages = folder.pages("d.pdf");
    let first_with = |text| pages.iter().position(|page| page.contains(text));
    assert_eq!(["731", "842", "653"].map(first_with), [2, 3, 6].map(Some));

    // No output can tell of a value if it is the same for any value.
    for command in [
        "explain",
        "explain -f csv",
        "draw -f txt",
        "draw -f dot",
        "draw -f svg",
        "draw -f svg --blank",
        "draw -f svg --step 8 --view focus",
        "draw -f svg --labels interval",
        "draw -f tex --slides",
    ] {
        let output = |pruned| folder.line(&format!("{command} {} --hide-unread", tree(pruned)));
        assert_eq!(output(9), output(-123_456), "{command}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_story_does_not_tell_a_hidden_value() {
    let folder = Folder::new();
    folder.line("draw bags --steps blank,all --hide-unread -o d.pdf");
    for page in folder.pages("d.pdf") {
        assert!(!page.replace("Step 12", "").contains("12"), "{page}");
    }
    assert!(!folder.line("draw bags --hide-unread").contains("12"));
}

#[test]
fn the_pseudocode_lights_the_line_that_cuts() {
    let svg = Folder::new().line("draw bags --step 12 --pseudocode -f svg");
    let code = svg_part(&svg, "code").unwrap();
    let lit: Vec<_> = code.split(r#"class="lit""#).skip(1).collect();
    assert_eq!(lit.len(), 1);
    let after: Vec<_> = svg_texts(lit[0]).into_iter().map(|text| text.2).collect();
    assert_eq!(after, ["if α ≥ β: break", "return v"]);
}

#[test]
fn reordered_children_stand_in_the_order_searched() {
    let leaves = |options: &str| {
        let command = format!("draw [[14,2],[8,3]] --order best -f svg{options}");
        let svg = Folder::new().line(&command);
        let leaf = |path| svg_texts(svg_part(&svg, path).unwrap()).remove(0);
        let mut leaves = ["1.1", "1.2", "2.1", "2.2"].map(leaf);
        leaves.sort_by(|a, b| a.1.total_cmp(&b.1));
        leaves.map(|(_, _, text)| text)
    };
    assert_eq!(leaves(""), ["14", "2", "8", "3"]);
    assert_eq!(leaves(" --reorder"), ["3", "8", "2", "14"]);
}

#[test]
fn a_question_does_not_change_an_ancestor_before_its_child_returns() {
    // With the 9, the first move is already known to be worth 5: the root must not say so yet.
    let svg = Folder::new().line("draw [[[5,1],[9,2]],7] --step 8 -f svg");
    let root = svg_texts(svg_part(&svg, "root").unwrap());
    assert!(svg.contains("is 9") || svg.contains("≥9"), "{svg}");
    assert!(root.iter().all(|text| !text.2.contains('5')), "{root:?}");
}

#[test]
fn star1s_range_does_not_tell_a_hidden_leaf() {
    let folder = Folder::new();
    for command in ["draw", "explain"] {
        let line = format!("{command} dice --algorithm star1 --hide-unread");
        let words: Vec<_> = line.split(' ').collect();
        folder.refused(&words, &["--bounds 0,100"]);
        assert!(
            folder
                .line(&format!("{line} --bounds -50,50"))
                .contains("50")
        );
    }
}

#[test]
fn skipped_leaves_are_listed_as_they_are_redrawn() {
    let text = Folder::new().line("draw russell-norvig --order best --reorder --step 13");
    assert!(text.contains("the 5 and the 14"), "{text}");
}
