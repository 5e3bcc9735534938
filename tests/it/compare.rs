//! `prunetree compare`.

use serde_json::{Value, json};

use crate::support::Folder;

const GOMOKU: [&str; 3] = ["gomoku", "--position", "h8i9h9h10i8g8"];

fn compare(args: &[&str]) -> Value {
    Folder::new().json(&[&["compare", "--json", "--rows", "all"], args].concat())
}

fn column(found: &Value, key: &str) -> Value {
    found["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

#[test]
fn every_row_is_what_solve_gives_with_its_options() {
    let estimated = "[~3[~1[1,5],~2[2,7]],~4[~6[6,0],~3[3,9]]]";
    let strict = format!(
        "@ties keep\n@fail hard\n@order reversed\n@all-best\n@test-first\n@deepen\n{estimated}"
    );
    let for_mover = "@algorithm negamax\n@scores mover\n[[[3,1],4],[[2,6],5]]";
    for (source, options) in [
        ("russell-norvig", ""),
        ("ragged", "--root min"),
        ("dice", "--bounds -50,50"),
        ("[[10,10],[4,2],[3,1]]", "--bounds 0,10"),
        ("[[3,5],[x:?,4]]", "--set x=2"),
        ("3,5,2,9", "--branching 2 --window 1,4"),
        (estimated, "--depth 2"),
        (&strict, ""),
        (
            &strict,
            "--ties prune --fail soft --no-all-best --no-test-first --no-deepen",
        ),
        (for_mover, ""),
        (
            "[[[3,1],4],[[2,6],5]]",
            "--algorithm negamax --scores mover",
        ),
        (
            "tictactoe",
            "--position b2a1 --depth 3 --eval lines --symmetry --win 50",
        ),
        ("chomp", "--size 2x3 --root min --table --table-size 512KB"),
        ("gomoku", "--position h8i9h9h10i8g8 --depth 2"),
    ] {
        let found = compare(&Vec::from_iter(
            [source].into_iter().chain(options.split_whitespace()),
        ));
        let rows = found["rows"].as_array().unwrap();
        assert!(rows.len() >= 2, "{source}");
        for row in rows {
            let algorithm = row["algorithm"].as_str().unwrap();
            let mut args = vec!["solve", "--json", "--algorithm", algorithm, source];
            args.extend(row["options"].as_str().unwrap().split_whitespace());
            let solved = Folder::new().json(&args);
            assert_eq!(row["conventions"], solved["conventions"], "{args:?}");
            for key in ["value", "bound", "visits", "leaves", "cutoffs"] {
                assert_eq!(row[key], solved[key], "{key} of {args:?}");
            }
            assert_eq!(row["value"], rows[0]["value"], "{args:?}");
        }
    }
}

#[test]
fn the_table_says_if_min_starts() {
    let says = |source| {
        Folder::new()
            .ok(&["compare", source])
            .contains("MIN moves first")
    };
    assert!(says("min-root") && says("min([1,2],[3,4])") && !says("bags"));
}

#[test]
fn the_best_order_reaches_the_knuth_moore_minimum_of_a_uniform_tree() {
    let found = compare(&["[[3,12,8],[2,4,6],[14,5,1]]", "--algorithm", "alpha-beta"]);
    assert_eq!(found["knuth_moore"], 5);
    assert_eq!(column(&found, "options")[3], "--order best");
    assert_eq!(column(&found, "leaves"), json!([9, 7, 9, 5, 9]));
    assert_eq!(column(&found, "effective_branching")[0], 3.0);
    for source in [
        &["[[1,2],[3]]"][..],
        &["max(max(1,2),min(3,4))"],
        &["[inf,1]"],
        &["dice"],
        &["bags", "--window", "0,1"],
    ] {
        assert_eq!(compare(source)["knuth_moore"], Value::Null, "{source:?}");
    }
}

#[test]
fn a_board_game_is_searched_to_each_depth() {
    let found = compare(&["connect4", "--depth", "4"]);
    let leaves = |row: usize| {
        found["rows"][row]["by_depth"]
            .as_array()
            .unwrap()
            .iter()
            .map(|at| at["leaves"].clone())
    };
    assert_eq!(leaves(0).collect::<Value>(), json!([7, 49, 343, 2401]));
    assert_eq!(
        found["rows"][1]["options"],
        "--order given --ties keep --all-best --depth 4"
    );
    assert_eq!(leaves(1).next_back().unwrap(), found["rows"][1]["leaves"]);
    // A game that ends needs no depth limit.
    assert_eq!(
        compare(&["tictactoe", "--position", "b2 a1 c3 a3"])["height"],
        5
    );
}

#[test]
fn a_row_that_hits_the_limit_says_so_and_has_no_value() {
    let args = ["connect4", "--depth", "5", "--max-visits", "2801"];
    let row = &compare(&args)["rows"][0];
    assert_eq!(
        (&row["limit"], &row["limit_depth"], row.get("value")),
        (&json!("visits"), &json!(5), None)
    );
    let folder = Folder::new();
    folder.ok(&[&["compare", "-o", "page.html"], &args[..]].concat());
    for text in [
        folder.ok(&[&["compare"], &args[..]].concat()),
        folder.read("page.html"),
    ] {
        assert!(
            text.contains("stopped after 2,801 visits, searching to depth 5"),
            "{text}"
        );
    }
    // Deepening has a shallower answer to fall back on, which must not pass for this depth's.
    assert!(
        column(&compare(&["connect4", "--max-visits", "100"]), "limit")
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it == "visits")
    );
}

#[test]
fn a_search_that_an_option_rules_out_is_left_out_with_the_reason() {
    let text = Folder::new().ok(&["compare", "--rows", "all", "bags-fresh-window"]);
    assert!(
        text.contains("One search is left out") && text.contains("--ties keep --all-best"),
        "{text}"
    );
    assert_eq!(
        compare(&["bags-fresh-window"])["left_out"],
        json!(["option.mtdf"])
    );
}

#[test]
fn the_page_draws_each_tree_and_keeps_names_as_text() {
    let folder = Folder::new();
    folder.write("in.tree", "@title <i>T</i>\n\"<u>a\": [3, 6]  B: [2, 8]");
    assert_eq!(
        folder.ok(&[
            "compare",
            "--rows",
            "all",
            "in.tree",
            "--lang",
            "zh",
            "-o",
            "page.html"
        ]),
        ""
    );
    let page = folder.read("page.html");
    assert_eq!(page.matches("<figure").count(), 8);
    assert!(page.contains("搜索方式对比") && !page.contains("<i>T") && !page.contains("<u>"));
}

#[test]
fn options_with_no_meaning_are_refused() {
    let folder = Folder::new();
    folder.refused(&["compare", "bags", "-o", "page.dot"], &[".html"]);
    folder.refused(&["compare", "bags", "--deepen"], &["--deepen"]);
    folder.refused(&["compare", "bags", "--depth", "1"], &["--depth 1"]);
    folder.refused(
        &["compare", "bags", "--algorithm", "minimax"],
        &["first row"],
    );
    folder.refused(&["compare", "bags", "--order", "heuristic"], &["heuristic"]);
    folder.refused(&["compare", "bags", "--table-size", "1"], &["--table"]);
    folder.refused(&["compare", "dice", "--algorithm", "pvs"], &["pvs"]);
    folder.refused(
        &["compare", "tictactoe", "--max-nodes", "9"],
        &["--max-nodes"],
    );
    assert!(folder.names().is_empty());
}

#[test]
fn a_games_rows_say_what_each_adds() {
    let table =
        Folder::new().ok(&[&["compare", "--rows", "all", "--depth", "2"], &GOMOKU[..]].concat());
    for row in [
        "3 + one window for all",
        "4 + cutting on ties",
        "5 + promising moves first",
        "8 PVS",
        "15 times as many leaves as search 5",
    ] {
        assert!(table.contains(row), "{row}\n{table}");
    }
}

#[test]
fn a_technique_that_costs_more_is_said_to_and_ratios_are_rounded() {
    let text = Folder::new().ok(&["compare", "--rows", "all", "connect4", "--depth", "6"]);
    assert!(
        text.contains("Search 7 reads more leaves here than search 6: 947 against 375."),
        "{text}"
    );
    // 32,184 / 685 is 46.98.
    assert!(
        text.contains("about 47 times") && text.matches("more leaves here").count() == 1,
        "{text}"
    );
    assert!(
        Folder::new()
            .ok(&["compare", "dice"])
            .contains("every leaf lies within [2, 9]")
    );
}

#[test]
fn rows_that_deepen_to_a_proved_win_come_to_an_end() {
    let found = compare(&["tictactoe", "--position", "b2 b1"]);
    assert_eq!(column(&found, "value"), json!(vec![10; 9]));
    let depths = found["rows"][6]["by_depth"]
        .as_array()
        .unwrap()
        .iter()
        .map(|at| at["depth"].clone());
    assert_eq!(depths.collect::<Value>(), json!([1, 2, 3, 4, 5]));
}

#[cfg(feature = "render")]
#[test]
#[ignore = "needs poppler"]
fn the_pictures_name_each_search_in_words_and_give_its_leaves() {
    let folder = Folder::new();
    for source in ["russell-norvig", "tictactoe --position b2a1"] {
        let table = folder.line(&format!("compare {source} --json"));
        let table: serde_json::Value = serde_json::from_str(&table).unwrap();
        folder.line(&format!(
            "compare {source} --view map -o maps.pdf -o maps.png"
        ));
        folder.line(&format!("compare {source} -o both.pdf -o both.svg"));
        let maps = folder.pages("maps.pdf").concat().replace(',', "");
        for row in table["rows"].as_array().unwrap() {
            assert!(
                maps.contains(&format!("{} leaves", row["leaves"])),
                "{maps}"
            );
        }
        assert!(!folder.pages("both.pdf").concat().contains("--"));
        assert!(!folder.read("both.svg").contains("--"));
    }
}

#[test]
fn only_curves_that_end_together_share_a_label() {
    let folder = Folder::new();
    folder.line("compare tictactoe --rows all -o c.svg");
    let chart = folder.read("c.svg");
    assert!(!chart.contains(">5, 7<"));
    assert_eq!(
        chart.matches(">7</text>").count(),
        3,
        "the axis, the key and the curve"
    );
}

#[test]
fn the_usual_rows_are_those_of_a_first_course() {
    let options = |line: &str| {
        let words = Vec::from_iter(line.split(' '));
        let found = Folder::new().json(&[&["compare", "--json"], &words[..]].concat());
        let row = |it: &Value| format!("{} {}", it["algorithm"], it["options"]).replace('"', "");
        Vec::from_iter(found["rows"].as_array().unwrap().iter().map(row)).join("; ")
    };
    let orders =
        ["given", "reversed", "best", "worst"].map(|it| format!("alpha-beta --order {it}"));
    assert_eq!(options("pi"), format!("minimax ; {}", orders.join("; ")));
    let gains = |order| {
        ["", " --table", " --table --deepen"]
            .map(|more| format!("alpha-beta --order {order}{more}"))
    };
    let gains = [gains("given"), gains("heuristic")].concat().join("; ");
    assert_eq!(
        options("tictactoe --position b2").replace(" --position b2", ""),
        format!("minimax; {gains}")
    );
    assert_eq!(
        options("tictactoe --position b2 --rows tutorial")
            .matches("--ties keep")
            .count(),
        2
    );
}
