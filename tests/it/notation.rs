//! Trees as people type and save them.

use prunetree::{Error, Language, Options, Player, Source};

use crate::support::{Folder, PRUNETREE};

const BAGS: &str = "[[3,6],[6,8],[4,12]]";

fn options(words: &str) -> Options {
    let mut options = Options::default();
    match words {
        "max" => options.root = Some(Player::Max),
        "min" => options.root = Some(Player::Min),
        branching => options.branching = branching.parse().ok(),
    }
    options
}

/// The path, the player and the leaf value of each node.
fn meaning(text: &str, words: &str) -> Vec<String> {
    let mut options = options(words);
    options.algorithm = Some(prunetree::Algorithm::Expectiminimax);
    let trace = crate::plain_search::record(text, &options);
    let nodes = trace
        .graph()
        .node_indices()
        .map(|node| (trace.path(node), &trace.graph()[node]));
    nodes
        .map(|(path, node)| {
            format!(
                "{path} {:?} {}",
                node.turn(),
                trace.number(node.visits()[0].value)
            )
        })
        .collect()
}

fn refusal(text: &str, words: &str) -> Error {
    Source::parse(text, &options(words))
        .and_then(|source| source.record())
        .err()
        .unwrap_or_else(|| panic!("{text:.80} is accepted"))
}

#[test]
fn each_spelling_means_its_plain_form() {
    for (text, words, means) in [
        ("A：（3,6），B:（6,8）C:(4,12)", "", BAGS),
        ("((3 6) (6 8) (4 12))", "", BAGS),
        ("甲：（3，6）；乙：（6，8）；丙：（4，12）。", "", BAGS),
        (
            "极小（极大（3，6），机会（7，8））",
            "",
            "min(max(3,6),chance(7,8))",
        ),
        ("[3,6],[6,8],[4,12]", "", BAGS),
        ("[3,6][6,8]\r[4,12] # last", "", BAGS),
        (
            "[[3, 6,],\r\n\r\n [6, 8], # bag B\r\n [4, 12],\r\n]",
            "",
            BAGS,
        ),
        ("\u{feff}[[3,6],[6,8],[4,12]]", "", BAGS),
        ("【【３、６】\u{3000}｛6\u{a0}8｝，［4，１２］】", "", BAGS),
        ("MAX(Min(3,6), Min(6,8), Min (4,12))", "", BAGS),
        (
            "{'top': ['A', 'B'], 'A': [3, 6], 'B': [6, 8]}",
            "",
            "[[3,6],[6,8]]",
        ),
        (
            "tree = {\"top\": [\"A'\", 1], \"A'\": [3, 6]}",
            "",
            "[[3,6],1]",
        ),
        (
            "a: [b, c]\nb: [x, y]\nc: [y, 1]\nx=-4\ny = 2",
            "",
            "[[-4,2],[2,1]]",
        ),
        (
            "[[−3, +5], [.5, 2.50], [−∞, 1e2]]",
            "",
            "[[-3,5],[0.5,2.5],[-inf,100]]",
        ),
        (
            "[–3, 2/4, 15E-1, INF, -Infinity]",
            "",
            "[-3,0.5,1.5,inf,-inf]",
        ),
        ("3 5 6 9 1 2 0 -1", "2", "[[[3,5],[6,9]],[[1,2],[0,-1]]]"),
        ("-1,\t4,\t2,\t6", "2", "[[-1,4],[2,6]]"),
        (r#""3","5","6","9""#, "2", "[[3,5],[6,9]]"),
        ("3;5;6;9", "2", "[[3,5],[6,9]]"),
        ("3 5\n6 9", "2", "[[3,5],[6,9]]"),
        ("@branching 2\n[3, 5, 6, 9]", "", "[[3,5],[6,9]]"),
        ("[“left one”: [1, 2], 右: [3, 4]]", "", "[[1,2],[3,4]]"),
        ("[L: [L: 1, R: 2], R: [L: 3, R: 4]]", "", "[[1,2],[3,4]]"),
        ("7", "", "7"),
        ("3\n6\n7", "", "[3,6,7]"),
        (
            r#"{"name": "r", "children": [{"value": 3}, {"children": [{"value": 1}, {"value": 2}]}]}"#,
            "",
            "[3,[1,2]]",
        ),
        (
            "{'Children': [{'value': '1/3', 'name': None}, [1, 2],], player: 'MIN'}",
            "",
            "min(1/3,[1,2])",
        ),
        (
            r#"{"player": "chance", "children": [{"value": 4, "probability": "25%"}, {"value": 8, "probability": 0.75}]}"#,
            "",
            "chance(1/4: 4, 3/4: 8)",
        ),
        (
            "[chance([1, 2], x: [3, 4])]",
            "",
            "max(chance(1/2: min(1,2), 1/2: min(3,4)))",
        ),
        ("A: [3, 6]; B: [6, 8];", "", "[[3,6],[6,8]]"),
        ("[100,200,300]", "", "[100,200,300]"),
        (
            "max(max([1, 2], 3), [4, 5])",
            "",
            "max(max(min(1,2),3),min(4,5))",
        ),
        (
            "＠Root: MIN # comment\n[[1, 2], [3, 4]]",
            "",
            "min(max(1,2),max(3,4))",
        ),
        (
            "@root min\n[[1, 2], [3, 4]]",
            "max",
            "max(min(1,2),min(3,4))",
        ),
    ] {
        assert_eq!(meaning(text, words), meaning(means, ""), "{text}");
    }
}

#[test]
fn each_refusal_names_its_cause_and_place_and_has_a_hint() {
    for (text, words, says, place) in [
        (
            "max(1, 2)",
            "min",
            "the tree says MAX moves first, and `root`",
            (1, 4),
        ),
        (
            "a: [b, 1]\nb = 2\nc: [3, 4]",
            "",
            "neither a nor c is used by another node",
            (3, 1),
        ),
        (
            "3 6\r\n6 8\r\n4 12",
            "",
            "one node a line, or one flat list",
            (1, 3),
        ),
        ("A: 3 6\nB: [6, 8]", "", "one node a line", (1, 6)),
        (
            "[3 6; 6 8; 4 12]",
            "",
            "semicolons mixed with spaces",
            (1, 5),
        ),
        ("[10², 3]", "", "not a number or a defined name", (1, 2)),
        ("[1e999999999, 3]", "", "40 digits", (1, 2)),
        (
            "3 5 6 9 1 2 0",
            "2",
            "7 leaves do not fill a tree of branching 2",
            (1, 13),
        ),
        (
            "[[3,6],[6,8]",
            "",
            "the bracket opened at 1:1 is never closed",
            (1, 1),
        ),
        ("[3,\r6)", "", "closed by `)`", (2, 2)),
        ("[[3,6],[]]", "", "a node needs a value or children", (1, 8)),
        ("[3,,6]", "", "between the commas", (1, 4)),
        ("[3,5; 6,25]", "", "write decimals with a point", (1, 5)),
        ("[1,000, 2,500]", "", "thousands separator", (1, 4)),
        ("[1 / 2, 3]", "", "`/` stands alone", (1, 4)),
        ("a: [b, c]\nb: [1, 2]", "", "`c` is not defined", (1, 8)),
        (
            "a: [b, 1]\nb: [a, 2]",
            "",
            "`a` contains itself, through b",
            (2, 5),
        ),
        (
            "a: [b, 1]\nb = 2\nb = 3",
            "",
            "`b` is defined twice",
            (3, 1),
        ),
        ("Bag A: [3, 6]", "", "quote a name that has spaces", (1, 1)),
        ("甲: [1, nan]", "", "not a number or a defined name", (1, 8)),
        (
            "#DIV/0!,5,6,9\n1,2,0,-1",
            "2",
            "spreadsheet's error value",
            (1, 1),
        ),
        ("1 2 3 kg 4", "2", "`kg` is not a number", (1, 7)),
        ("A: 3 6 B: 6 8", "", "belong to the name before it", (1, 6)),
        (
            "[5(3,4), 6(1,2)]",
            "",
            "the value of the node after it",
            (1, 2),
        ),
        (
            "chance(0.5 3, 0.5 5)",
            "",
            "a probability or an outcome",
            (1, 8),
        ),
        ("MIN: [[1,2],[3,4]]", "", "not who moves here", (1, 1)),
        (
            r#"{"max":[{"min":[3,6]},{"min":[6,8]}]}"#,
            "",
            "not who moves here",
            (1, 10),
        ),
        ("[1/0]", "", "divides by zero", (1, 2)),
        ("[1/3: 4, 2/3: 5]", "", "not a chance node", (1, 2)),
        ("chance(0.33: 1, 0.66: 2)", "", "sum to 0.99", (1, 7)),
        ("chance(1/2: 1, 2)", "", "no probability", (1, 16)),
        ("chance([1, inf], 2)", "", "infinite leaf", (1, 12)),
        (
            "@bounds 0,5\nchance(1, 6)",
            "",
            "outside the bounds",
            (2, 11),
        ),
        (
            r#"{"children": [1], "nmae": "x"}"#,
            "",
            "did you mean name",
            (1, 19),
        ),
        (r#"{"children": [1], "value": 2}"#, "", "not both", (1, 28)),
        ("@tiez keep\n[1]", "", "did you mean @ties", (1, 1)),
        ("[1]\n@ties maybe", "", "prune, keep", (2, 1)),
    ] {
        let error = refusal(text, words);
        assert!(
            error
                .to_string()
                .to_lowercase()
                .contains(&says.to_lowercase()),
            "{text}\n{error}"
        );
        assert_eq!(
            error.place().map(|place| (place.line, place.column)),
            Some(place),
            "{text}"
        );
        assert!(
            [Language::English, Language::Chinese]
                .iter()
                .all(|language| error.hint(*language).is_some()),
            "{text}"
        );
    }
    assert!(
        refusal(" # nothing\n", "")
            .to_string()
            .contains("the input is empty")
    );
    assert!(
        refusal("1 2 3 4 5 6 7", "2")
            .to_string()
            .contains("4 or 8 would")
    );
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth: usize| "[".repeat(depth) + "1" + &"]".repeat(depth);
    let objects =
        |depth: usize| r#"{"children":["#.repeat(depth) + r#"{"value":1}"# + &"]}".repeat(depth);
    let chain = |depth: usize| {
        (0..depth)
            .map(|n| format!("n{n}: [n{}]\n", n + 1))
            .collect::<String>()
            + &format!("n{depth} = 1")
    };
    let folder = Folder::new();
    for text in [nested, objects, chain] {
        for format in ["txt", "svg", "html"] {
            assert_eq!(
                folder
                    .feed(PRUNETREE, &["draw", "-", "-f", format], text(256))
                    .status,
                Some(0)
            );
        }
        for depth in [257, 50_000] {
            assert!(
                folder
                    .feed(PRUNETREE, &["solve", "-"], text(depth))
                    .err
                    .contains("limit of 256")
            );
        }
    }
    let forty = "9".repeat(40);
    assert!(
        folder
            .ok(&["solve", &format!("[1e39, {forty}, 0.{forty}]"), "--json"])
            .contains(&format!("\"value\": {forty},"))
    );
    assert!(
        [format!("{forty}9"), "1e40".into(), "1e-41".into()]
            .iter()
            .all(|text| refusal(text, "").code() == "limit.digits")
    );
    let doubling = (0..100)
        .map(|n| format!("n{n}: [n{0}, n{0}]\n", n + 1))
        .collect::<String>()
        + "n100 = 1";
    assert_eq!(refusal(&doubling, "").code(), "limit.nodes");
    folder.ok(&["solve", "bags", "--max-nodes", "10"]);
    folder.refused(
        &["solve", "bags", "--max-nodes", "9"],
        &["limit of 9 nodes", "--max-nodes"],
    );
    folder.write("huge.tree", " ".repeat(16 << 20) + "1");
    folder.refused(&["solve", "huge.tree"], &["16 MB"]);
}

#[test]
fn a_file_may_be_utf16_and_is_refused_if_it_is_not_unicode() {
    let folder = Folder::new();
    folder.write(
        "wide.tree",
        "\u{feff}甲: [3, 6]\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        folder.json(&["solve", "wide.tree", "--json"])["nodes"][0]["name"],
        "甲"
    );
    folder.write("gbk.tree", b"[1,\n\xbc\xd7: 3]");
    folder.refused(&["solve", "gbk.tree"], &["UTF-8", "gbk.tree:2:1"]);
}

#[test]
fn texts_and_conventions_come_from_the_file_unless_an_option_overrides_them() {
    let folder = Folder::new();
    folder.write(
        "t.tree",
        "@title Problem #3  # not this\n@title.zh-CN 第三题\n@ties keep\n@window -9,9\n[3, [3, 1]]",
    );
    assert!(folder.ok(&["draw", "t.tree"]).starts_with("Problem #3\n"));
    assert!(
        folder
            .ok(&["draw", "t.tree", "--lang", "zh"])
            .starts_with("第三题\n")
    );
    let leaves = |extra: &[&str]| {
        folder.json(&[&["solve", "t.tree", "--json"], extra].concat())["leaves"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(
        [
            leaves(&[]),
            leaves(&["--ties", "prune"]),
            leaves(&["--algorithm", "minimax"]),
            leaves(&["--all-best"])
        ],
        [3, 2, 3, 3]
    );
}

#[test]
fn chinese_that_could_be_misread_is_refused() {
    assert_eq!(
        refusal("极小：（极大：（3，6），极大：（7，8））", "").code(),
        "name.player"
    );
    assert_eq!(
        ["[机会：[1, 9], 3]", "[chance: [1, 9], 3]"].map(|text| refusal(text, "").code()),
        ["name.player"; 2]
    );
    assert_eq!(refusal("「「3，6」，「6，8」」", "").code(), "quote.corner");
}
