//! What the back row sees: point sizes, as poppler reads them from a deck.

use std::collections::HashMap;

use crate::support::{Folder, svg_texts, uniform_tree};

/// Poppler gives whole numbers, so it is asked for thirds of a point.
const ZOOM: f64 = 3.0;
/// The legend and the sentence begin this far down the 540 points of a slide.
const BELOW_THE_TREE: f64 = 458.0;

/// Each text above the legend, with its size in points, page by page.
fn tree_texts(folder: &Folder) -> Vec<Vec<(String, f64)>> {
    let args = ["-xml", "-zoom", &ZOOM.to_string(), "-stdout", "d.pdf"];
    let xml = folder.tool("pdftohtml", &args).out;
    let mut sizes = HashMap::new();
    let mut pages = Vec::<Vec<_>>::new();
    for line in xml.lines().map(str::trim) {
        let fields: Vec<_> = line.split('"').collect();
        let points = |field: usize| fields[field].parse::<f64>().unwrap() / ZOOM;
        if line.starts_with("<page") {
            assert!(line.contains(r#"width="2880""#), "{line}");
            pages.push(Vec::new());
        } else if line.starts_with("<fontspec") {
            sizes.insert(fields[1], points(3));
        } else if line.starts_with("<text") && points(1) < BELOW_THE_TREE {
            let runs = line.split('<').filter_map(|run| run.split_once('>'));
            let text = runs.map(|(_, text)| text).collect();
            pages.last_mut().unwrap().push((text, sizes[fields[9]]));
        }
    }
    pages
}

fn is_note(text: &str) -> bool {
    text.contains(['α', 'β']) || text.contains(" ≤ ") || text.contains(" ≥ ")
}

fn assert_at_least(least: f64, page: &[(String, f64)], is_meant: impl Fn(&str) -> bool) {
    let meant: Vec<_> = page.iter().filter(|(text, _)| is_meant(text)).collect();
    assert!(!meant.is_empty(), "{page:?}");
    assert!(meant.iter().all(|(_, size)| *size >= least), "{meant:?}");
}

#[test]
#[ignore = "needs poppler"]
fn sixteen_and_twenty_seven_leaves_fit_whole_at_full_size() {
    let folder = Folder::new();
    let is_value = |text: &str| text.trim_start_matches(['≤', '≥']).parse::<u8>().is_ok();
    for (branching, depth) in [(2, 4), (3, 3)] {
        let choices = [
            (0..100, ""),
            (10..100, " --title Title"),
            (10..100, " --lang zh"),
        ];
        for (seed, (values, options)) in (0..).zip(choices) {
            let tree = uniform_tree(branching, depth, values, seed);
            folder.line(&format!("draw {tree} --slides -o d.pdf{options}"));
            for page in tree_texts(&folder) {
                assert_at_least(16.0, &page, is_value);
                assert_at_least(13.0, &page, is_note);
                let values = page.iter().filter(|(text, _)| is_value(text));
                assert!(values.count() >= branching.pow(depth), "{tree} {page:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn larger_trees_and_games_keep_those_sizes_in_the_focus_view() {
    let folder = Folder::new();
    let tree = uniform_tree(3, 4, 0..100, 1);
    for source in [
        tree.as_str(),
        "tictactoe",
        "chomp",
        "connect4 --depth 4",
        "gomoku --position h8i9h9 --depth 3",
    ] {
        folder.line(&format!("draw {source} --steps 20-60 -o d.pdf"));
        let pages = tree_texts(&folder);
        for page in &pages {
            assert_at_least(13.0, page, is_note);
        }
        let is_bound = |text: &str| text.starts_with(['≤', '≥']);
        assert_at_least(16.0, &pages.concat(), is_bound);
        assert!(folder.pages("d.pdf")[0].contains("a row for each ply"));
    }
}

#[test]
fn a_sentence_takes_two_lines_at_most() {
    let folder = Folder::new();
    for search in [
        "bags",
        "bags --lang zh",
        "deep-cutoff --fail hard",
        "equality --algorithm pvs",
        "transposition --algorithm mtdf --table",
        "dice --algorithm star1",
        "chomp --size 2x3 --deepen --table",
    ] {
        let deck = Folder::new();
        deck.line(&format!("draw {search} --slides -o s.svg"));
        let steps = folder.line(&format!("explain {search} -f csv"));
        assert!(deck.names().len() >= steps.lines().count() - 1);
        for name in deck.names() {
            let svg = deck.read(&name);
            let (_, words) = svg.split_at(svg.rfind("</g>\n<text").unwrap());
            let texts = svg_texts(words);
            let lines = texts.iter().filter(|(class, ..)| class == "plain").count();
            assert!((1..=2).contains(&lines), "{search} {name}: {texts:?}");
            assert_eq!(words.matches(r#"font-size="22""#).count(), lines, "{words}");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_worksheet_leaves_a_place_for_alpha_and_beta_at_every_inner_node() {
    let folder = Folder::new();
    folder.line("exercise --branching 3 --depth 3 --seed 1 -o out");
    let page = &folder.pages("out/student/worksheet.pdf")[0];
    // The instructions have one of each too.
    assert_eq!(page.matches("α =").count(), 13 + 1);
    assert_eq!(page.matches("β =").count(), 13 + 1);
}

#[test]
#[ignore = "needs poppler"]
fn a_homework_sized_tree_is_whole_on_every_slide() {
    let folder = Folder::new();
    let is_value = |text: &str| {
        text.trim_start_matches(['≤', '≥', '−'])
            .parse::<u8>()
            .is_ok()
    };
    let signed = Vec::from_iter((0..27).map(|nth| (nth * 7 % 19 - 5).to_string())).join(",");
    let cases = [
        (format!("[{signed}] --branching 3"), 27, 16.0),
        (uniform_tree(2, 5, 0..21, 3), 32, 13.0),
    ];
    for (tree, leaves, least) in cases {
        folder.line(&format!("draw {tree} --slides -o d.pdf"));
        for page in tree_texts(&folder) {
            assert_at_least(least, &page, is_value);
            let numbers = page.iter().flat_map(|(text, _)| text.split(' '));
            assert!(
                numbers.filter(|it| is_value(it)).count() >= leaves,
                "{page:?}"
            );
        }
    }
}
