//! What a lecture needs of single figures: the work done, each depth's move, a move kept in view,
//! a table's savings folded away, and numbers in one notation.

use crate::support::{Folder, svg_part, svg_texts};

fn words(svg: &str) -> String {
    Vec::from_iter(svg_texts(svg).into_iter().map(|(_, _, text)| text)).join(" ")
}

#[test]
fn the_last_slide_tells_the_leaves_read_and_the_order() {
    let folder = Folder::new();
    for (order, said) in [("given", "left to right"), ("worst", "worst move first")] {
        let solved = folder.json(&["solve", "russell-norvig", "--order", order, "--json"]);
        folder.line(&format!(
            "draw russell-norvig --order {order} --steps last -o {order}.svg"
        ));
        let name = folder.names().into_iter().find(|it| it.starts_with(order));
        let slide = words(&folder.read(&name.unwrap()));
        let work = format!("It read {} of 9 leaves, {said}.", solved["leaves"]);
        assert!(slide.contains(&work), "{slide}");
    }
}

#[test]
fn deepening_lists_the_move_that_a_search_to_each_depth_would_make() {
    let folder = Folder::new();
    let at = |depth| {
        let found = folder.json(&[
            "solve",
            "connect4",
            "--position",
            "445",
            "--json",
            "--depth",
            depth,
        ]);
        format!("{} ({})", found["best_moves"][0], found["value"])
            .replace('"', "")
            .replace('-', "−")
    };
    let expected = ["1", "2", "3", "4"].map(at).join(" → ");
    let search = "connect4 --position 445 --depth 4 --deepen";
    assert!(folder.line(&format!("solve {search}")).contains(&expected));
    assert!(words(&folder.line(&format!("draw {search} -f svg"))).contains(&expected));
    folder.line(&format!("draw {search} --steps last -o s.svg"));
    assert!(words(&folder.read(&folder.names()[0])).contains(&expected));
}

#[test]
fn an_unfolded_move_is_drawn_with_the_line_that_refutes_it() {
    let folder = Folder::new();
    let draw = "draw connect4 --position 445 --depth 4 -f svg";
    assert!(svg_part(&folder.line(draw), "4 3 2 6").is_none());
    let svg = folder.line(&format!("{draw} --unfold 4 --unfold 7"));
    for path in ["3", "4", "7", "4 3 2 6"] {
        assert!(svg_part(&svg, path).is_some(), "{path}");
    }
    folder.refused(&["draw", "bags", "--unfold", "3.2"], &["never tries"]);
}

#[test]
fn what_a_table_has_spared_is_folded_away() {
    let level = |nth: u32| format!("n{nth}: [n{0}, n{0}]\n", nth + 1);
    let tree = String::from_iter((0..8).map(level)) + "n8: [1, 2]";
    let folder = Folder::new();
    let draw = |more: &[&str]| {
        let args = [
            &[
                "draw",
                &tree,
                "--algorithm",
                "minimax",
                "--table",
                "-f",
                "svg",
            ],
            more,
        ];
        folder.ok(&args.concat())
    };
    let svg = draw(&[]);
    let solved = folder.json(&[
        "solve",
        &tree,
        "--algorithm",
        "minimax",
        "--table",
        "--json",
    ]);
    let nodes =
        |svg: &str| svg.matches("data-part=\"1").count() + svg.matches("data-part=\"2").count() + 1;
    assert_eq!(nodes(&svg), solved["visits"]);
    assert!(words(svg_part(&svg, "2").unwrap()).contains("510 nodes"));
    assert_eq!(nodes(&draw(&["--blank"])), 1023);
}

#[test]
fn values_that_are_compared_are_written_in_one_way() {
    let folder = Folder::new();
    let drawn = |tree| words(&folder.ok(&["draw", tree, "-f", "svg"]));
    let thirds = drawn("[chance(1/3: 6, 2/3: 7), chance(4, 5), 2.5, 0.123]");
    assert!(
        ["20/3", "9/2", "5/2", "0.123"]
            .iter()
            .all(|it| thirds.contains(it)),
        "{thirds}"
    );
    assert!(drawn("[chance(0.1: 6, 0.9: 7), chance(4, 5)]").contains("4.5"));
}
