//! The tree, the focus view and the map.

use crate::support::{Folder, svg_part, svg_texts, uniform_tree};

const GAMES: [&str; 4] = ["tictactoe", "chomp", "gomoku --position h8i9h9", "connect4"];

fn words(svg: &str, part: &str) -> Vec<String> {
    let texts = svg_texts(svg_part(svg, part).unwrap_or_else(|| panic!("no {part} in {svg}")));
    texts.into_iter().map(|(_, _, words)| words).collect()
}

#[test]
fn every_games_figure_shows_its_best_line_and_a_cut_above_the_map() {
    for game in GAMES {
        let folder = Folder::new();
        let svg = folder.line(&format!("draw {game} -f svg"));
        let (tree, _) = svg.split_once(r#"<g data-part="map">"#).unwrap();
        for class in ["edge-best", "edge-cut", "reason"] {
            assert!(
                tree.contains(&format!("class=\"{class}\"")),
                "{game} {class}"
            );
        }
        let solved = folder.line(&format!("solve {game} --json"));
        let solved: serde_json::Value = serde_json::from_str(&solved).unwrap();
        let best = svg_part(&svg, solved["line"][0].as_str().unwrap()).unwrap();
        assert!(best.contains("edge-best"), "{game}");
    }
}

#[test]
fn the_focus_view_draws_the_node_of_every_step() {
    let folder = Folder::new();
    let tree = uniform_tree(3, 4, 0..100, 2);
    for source in [tree.as_str(), "tictactoe --position b2a1c3"] {
        let trace = folder.line(&format!("draw {source} -f json"));
        let trace: serde_json::Value = serde_json::from_str(&trace).unwrap();
        for step in trace["steps"].as_array().unwrap().iter().step_by(5) {
            let number = &step["step"];
            let svg = folder.line(&format!("draw {source} --step {number} -f svg"));
            let path = step["node"].as_str().filter(|path| !path.is_empty());
            let node = svg_part(&svg, path.unwrap_or("root")).unwrap();
            assert!(
                node.contains("halo") || step["action"] == "result",
                "{step}"
            );
            assert!(
                svg.contains("edge-cut") || step["action"] != "cutoff",
                "{step}"
            );
            assert!(svg_part(&svg, "map").is_some());
        }
    }
}

#[test]
fn a_cutoff_lights_the_way_that_its_bound_came() {
    let svg = Folder::new().line("draw bags --step 12 -f svg");
    let nodes = ["root", "1", "1.1", "2", "2.1", "2.2", "3", "3.1"];
    let with = |class| {
        let has_class = |path: &&str| svg_part(&svg, path).unwrap().contains(class);
        Vec::from_iter(nodes.into_iter().filter(has_class))
    };
    assert_eq!(with("\"halo\""), ["root", "2.1", "3"]);
    assert_eq!(with("\"arrow\""), ["2", "2.1", "3"]);
}

#[test]
fn a_step_of_deepening_shows_its_own_pass() {
    let folder = Folder::new();
    let search = "draw connect4 --size 4x4 --deepen -f svg --step 4";
    let shallow = folder.line(&format!("{search} --depth 2"));
    let deep = folder.line(&format!("{search} --depth 5"));
    let caption = words(&deep, "caption").join(" ");
    assert!(
        caption.contains("pass 1 of 5") && caption.contains("depth 1"),
        "{caption}"
    );
    assert!(!caption.contains("depth 5"), "{caption}");
    for node in ["root", "2", "3"] {
        assert_eq!(words(&deep, node), words(&shallow, node));
    }
}

#[test]
fn the_legend_lists_what_the_figure_uses_and_nothing_else() {
    let folder = Folder::new();
    let classes = [
        "leaf",
        "estimate",
        "hit",
        "edge-best",
        "edge-cut",
        "edge-open",
        "edge-probe",
        "edge-research",
        "halo",
        "flow",
        "last-move",
        "won",
    ];
    for (search, steps) in [
        ("bags", 14),
        ("equality --algorithm pvs", 20),
        ("dice --algorithm star1", 12),
        ("transposition --table", 12),
        ("tictactoe --position b2a1c3a3a2", 30),
        ("connect4 --depth 3", 20),
    ] {
        let options = (1..=steps).map(|step| format!("--step {step}"));
        for option in options.chain(["--no-caption".into()]) {
            let svg = folder.line(&format!("draw {search} {option} -f svg"));
            let (tree, _) = svg.split_once(r#"data-part="levels""#).unwrap();
            let legend = svg_part(&svg, "legend").unwrap();
            let used =
                |svg: &str| classes.map(|it| svg.contains(&format!("\"{it}\"")).then_some(it));
            assert_eq!(used(legend), used(tree), "{search} {option}");
            // A game's bundles of moves, such as "6 to try", say what they are.
            if !tree.contains("\"board\"") && !tree.contains("\"rack\"") {
                assert_eq!(legend.contains("not reached"), tree.contains("\"waiting\""));
                assert_eq!(legend.contains("\"unread\""), tree.contains("\"unread\""));
            }
        }
    }
}

#[test]
fn the_map_is_as_solid_as_the_search_was_thorough() {
    let folder = Folder::new();
    // The share of the last row that is solid. The hatching is paler than any solid part.
    let searched = |options: &str| {
        let bare = "--view map --no-legend --no-caption --scale 1 -o m.png";
        folder.line(&format!(
            "draw [[3,12,8],[2,4,6],[14,5,2]] {options} {bare}"
        ));
        let png = tiny_skia::Pixmap::load_png(folder.path("m.png")).unwrap();
        let row = (0..png.width()).map(|x| png.pixel(x, png.height() - 22).unwrap());
        row.filter(|pixel| pixel.red() < 60 && pixel.blue() > 100)
            .count() as f64
    };
    let all = searched("--algorithm minimax");
    for (options, leaves) in [
        ("--order given", 7.0),
        ("--order best", 5.0),
        ("--step 4", 2.0),
    ] {
        let share = searched(options) / all;
        assert!((share - leaves / 9.0).abs() < 0.01, "{options}: {share}");
    }
}

#[test]
fn a_map_stays_under_300_kb() {
    let folder = Folder::new();
    folder.write("binary.tree", uniform_tree(2, 15, 0..100, 1));
    folder.write("wide.tree", uniform_tree(300, 2, 0..100, 1));
    for search in [
        "binary.tree",
        "wide.tree",
        "tictactoe",
        "chomp --size 4x5 --table",
    ] {
        let svg = folder.line(&format!("draw {search} --view map -f svg"));
        assert!(svg.len() < 300_000 && svg.contains("pruned"), "{search}");
    }
}

#[test]
#[ignore = "needs TeX and poppler"]
fn every_view_comes_in_every_picture_format() {
    let folder = Folder::new();
    for view in ["tree", "focus", "map"] {
        let outputs = "-o f.svg -o f.pdf -o f.png -o f.pptx -o t.tex --standalone";
        folder.line(&format!(
            "draw chomp --size 2x3 --step 9 --view {view} {outputs}"
        ));
        folder.tool(
            "pdflatex",
            &["-halt-on-error", "-interaction=nonstopmode", "t.tex"],
        );
        for name in ["f.pdf", "t.pdf"] {
            let has_map = folder.pages(name)[0].contains("ply");
            assert_eq!(has_map, view != "tree", "{view} {name}");
        }
    }
}

#[test]
fn an_svg_needs_no_style_sheet() {
    let svg = Folder::new().line("draw connect4 --depth 3 --step 30 -f svg");
    assert!(!svg.contains("<style"));
    let mut painted = svg
        .split('<')
        .filter(|tag| tag.contains("class="))
        .peekable();
    assert!(painted.peek().is_some());
    assert!(painted.all(|tag| tag.contains(" fill=")));
}

#[test]
fn options_that_do_not_fit_are_refused_before_the_search() {
    let folder = Folder::new();
    // This search would pass the limit on nodes, which is another message.
    let endless = "draw gomoku --depth 12";
    for (options, causes) in [
        ("--view map -o f.dot", ["map", "dot"]),
        ("--view map -o f.html", ["map", "html"]),
        ("--ask -o f.html -o f.pdf", ["--ask", "--slides"]),
        ("--view map --reorder -o f.svg", ["--reorder", "map"]),
        (
            "--view focus --show-depth 2 -o f.svg",
            ["--show-depth", "focus"],
        ),
        ("--view focus --steps drawn -o f.svg", ["drawn", "focus"]),
        ("--ask -o f.pdf", ["--ask", "--slides"]),
        (
            "--ask --slides --algorithm minimax -o f.pdf",
            ["--ask", "minimax"],
        ),
        ("--hide-unread -o f.pdf", ["--hide-unread", "board"]),
        ("--pseudocode -o f.dot", ["--pseudocode", "dot"]),
    ] {
        let command = format!("{endless} {options}");
        folder.refused(&command.split(' ').collect::<Vec<_>>(), &causes);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_move_that_is_searched_again_keeps_its_place_on_the_map() {
    let best_line = |algorithm: &str| {
        let options = format!("--algorithm {algorithm} --view map -f svg");
        let svg = Folder::new().line(&format!("draw russell-norvig {options}"));
        let dots = svg_part(&svg, "map").unwrap().split('<');
        Vec::from_iter(
            dots.filter(|it| it.starts_with("ellipse"))
                .map(String::from),
        )
    };
    assert_eq!(best_line("mtdf").len(), 2);
    assert_eq!(best_line("mtdf"), best_line("minimax"));
}

#[test]
fn a_game_that_has_ended_is_not_partly_searched() {
    let svg =
        Folder::new().line("draw tictactoe --position a1 --algorithm minimax --view map -f svg");
    assert!(svg.contains(">searched<") && !svg.contains("partly"));
}

#[test]
fn the_tree_view_draws_an_endgame_whole() {
    let folder = Folder::new();
    let search = ["tictactoe", "--position", "b2a1c3a3a2"];
    let solved = folder.json(&[&["solve"][..], &search, &["--json"]].concat());
    let svg = folder.line(&format!("draw {} --view tree -f svg", search.join(" ")));
    assert_eq!(svg.matches("-cutoff").count(), solved["cutoffs"]);
}

#[test]
fn a_node_that_is_searched_again_shows_its_current_visit() {
    let line = |step| {
        let words = format!("draw [[3,5],[6,4,9],[2,8]] --algorithm pvs --ids paths --step {step}");
        let drawn = Folder::new().line(&words);
        drawn
            .lines()
            .find(|line| line.contains("MIN 2"))
            .unwrap()
            .to_owned()
    };
    assert!(!line(11).contains('≤'), "{}", line(11));
    assert!(
        line(12).contains("≤6") && line(13).contains("≤6"),
        "{}",
        line(12)
    );
    assert!(line(14).contains("≤4"), "{}", line(14));
}
