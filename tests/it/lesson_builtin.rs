//! The built-in lesson: every number in its prose is held to a search.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::Value;

use crate::support::Folder;

/// What stands under one heading.
#[derive(Default)]
struct Part {
    prose: String,
    /// The words of each block, with its body as the last.
    blocks: Vec<Vec<String>>,
}

fn parts(language: &str) -> Vec<Part> {
    let text = Folder::new().ok(&["examples", "alpha-beta", "--lang", language]);
    let mut parts = Vec::<Part>::new();
    let mut is_in_block = false;
    for event in Parser::new_ext(&text, Options::ENABLE_TASKLISTS) {
        if let Event::Start(Tag::Heading { .. }) = event {
            parts.push(Part::default());
        }
        let part = parts.last_mut().unwrap();
        match event {
            Event::Start(Tag::CodeBlock(pulldown_cmark::CodeBlockKind::Fenced(info))) => {
                is_in_block = true;
                part.blocks
                    .push(shell_words::split(&info).unwrap().split_off(1));
            }
            Event::End(TagEnd::CodeBlock) => is_in_block = false,
            Event::Text(body) if is_in_block => {
                part.blocks.last_mut().unwrap().push(body.into_string())
            }
            Event::Text(words) => part.prose += &format!("{words} "),
            _ => {}
        }
    }
    parts
}

fn numbers(prose: &str) -> Vec<i64> {
    let plain = prose.replace('−', "-").replace(", ", " ");
    let words = plain.split(|c: char| !c.is_ascii_digit() && !"-,".contains(c));
    words
        .filter_map(|it| it.replace(',', "").parse().ok())
        .collect()
}

/// The searches of one part, under the lesson's `defaults`.
struct Searches<'a> {
    part: &'a Part,
    defaults: &'a [&'a str],
}

impl Searches<'_> {
    fn json(&self, nth: usize) -> Value {
        let mut words = Vec::from_iter(self.part.blocks[nth].iter().map(String::as_str));
        // What only shapes the picture.
        words.retain(|it| !["--no-caption", "--blank", "--hide-unread", "--quiz"].contains(it));
        for option in [
            "--steps", "--step", "--labels", "--view", "--unfold", "--ids",
        ] {
            if let Some(at) = words.iter().position(|it| *it == option) {
                words.drain(at..at + 2);
            }
        }
        let takes_none = ["minimax", "tutorial"].iter().any(|it| words.contains(it))
            || words.iter().any(|it| it.contains("chance"));
        for pair in self.defaults.chunks(2).filter(|_| !takes_none) {
            if !words.contains(&pair[0]) {
                words.extend(pair);
            }
        }
        if words[0] == "draw" {
            words[0] = "solve";
        }
        words.push("--json");
        Folder::new().json(&words)
    }

    fn of(&self, nth: usize, pointer: &str) -> i64 {
        let json = self.json(nth);
        let found = json
            .pointer(pointer)
            .unwrap_or_else(|| panic!("{pointer} in {json}"));
        found
            .as_i64()
            .unwrap_or_else(|| found.as_str().unwrap().parse().unwrap())
    }

    /// The value of each of the nodes at `paths`, which a pruned leaf has too.
    fn values<const N: usize>(&self, nth: usize, paths: [&str; N]) -> [i64; N] {
        let json = self.json(nth);
        let nodes = json["nodes"].as_array().unwrap();
        let node = |path| nodes.iter().find(|it| it["path"] == path).unwrap();
        paths.map(|path| node(path)["value"].as_i64().unwrap())
    }
}

/// The numbers of each part after the title, in the order of the English text.
fn expected(parts: &[Part], defaults: &[&str]) -> Vec<Vec<i64>> {
    let [
        _,
        _,
        tree,
        minimax,
        gift,
        _,
        deep,
        bound,
        order,
        noughts,
        horizon,
        tables,
        gomoku,
        chance,
        _,
    ] = std::array::from_fn(|nth| Searches {
        part: &parts[nth],
        defaults,
    });
    let [a1, a2, b1, b2, c1, c2] = tree.values(0, ["1.1", "1.2", "2.1", "2.2", "3.1", "3.2"]);
    let [root, a, b, c] = tree.values(0, ["", "1", "2", "3"]);
    assert_eq!(gift.values(0, ["2", "3.1"]), [b, c1]);
    let [first, second] = minimax.values(2, ["1", "2"]);
    let [far, near] = deep.values(1, ["1", "2.2.2.1"]);
    assert_eq!(deep.of(1, "/leaves"), 4);
    let [worth, at_most] = bound.values(0, ["1", "3"]);
    let [skipped, truth] = bound.values(1, ["3.2", "3"]);
    assert!(truth < worth);
    let [few, all] = [0, 1].map(|nth| order.of(nth, "/leaves"));
    let leaves =
        |searches: &Searches<'_>, nth, row| searches.of(nth, &format!("/rows/{row}/leaves"));
    assert_eq!(leaves(&order, 2, 3), order.of(2, "/knuth_moore"));
    let folder = Folder::new();
    let solved = |line: &str, key: &str| {
        let words = Vec::from_iter(line.split(' ').chain(["--json"]));
        folder.json(&words)[key].as_i64().unwrap()
    };
    let games = solved("solve tictactoe --algorithm minimax", "leaves");
    let win = solved("solve tictactoe --position a1b1a2b2", "value");
    let [shallow, deeper] = [0, 1].map(|nth| horizon.of(nth, "/conventions/depth"));
    let [blunder, block] = [0, 1].map(|nth| horizon.of(nth, "/best_moves/0"));
    // Red then wins with the third move.
    let threat = solved("solve connect4 --position 4454 --depth 3", "value");
    assert_eq!(threat, 10_000 - 3);
    assert_eq!(tables.of(1, "/hits"), 1);
    assert!(leaves(&tables, 2, 6) > leaves(&tables, 2, 5));
    let [safe, heads, tails, coin] = chance.values(0, ["1", "2.1", "2.2", "2"]);
    vec![
        vec![a1, a2, a, b1, b2, b, c1, c2, c2, c],
        vec![c1, c2, c, (c1 + c2) / 2, c2],
        vec![a, b, c, a, root, first, second],
        vec![b, c1, c1, c1],
        vec![b],
        vec![near, far],
        vec![at_most, worth, at_most, worth, worth, skipped],
        vec![few, all, all, leaves(&order, 2, 0), leaves(&order, 2, 3)],
        vec![
            games,
            win,
            noughts.of(1, "/value"),
            -win,
            noughts.of(1, "/leaves"),
        ],
        vec![shallow, blunder, deeper, blunder, block],
        [1, 2, 3].map(|row| leaves(&tables, 2, row)).into(),
        vec![
            gomoku.of(0, "/rows/0/conventions/depth"),
            leaves(&gomoku, 0, 1),
            leaves(&gomoku, 0, 4),
        ],
        vec![safe, heads, tails, coin, safe],
        vec![],
    ]
}

#[test]
fn every_number_in_the_prose_comes_from_a_search() {
    let [english, chinese] = ["en", "zh"].map(parts);
    assert_eq!(english.len(), chinese.len());
    for defaults in [&[][..], &["--ties", "keep", "--fail", "hard"]] {
        let expected = expected(&english, defaults);
        assert_eq!(expected.len(), english.len() - 1);
        for ((english, chinese), mut expected) in english.iter().zip(&chinese).skip(1).zip(expected)
        {
            assert_eq!(english.blocks, chinese.blocks);
            assert_eq!(numbers(&english.prose), expected, "{}", english.prose);
            let mut translated = numbers(&chinese.prose);
            translated.sort();
            expected.sort();
            assert_eq!(translated, expected, "{}", chinese.prose);
        }
    }
}

#[test]
fn no_term_is_used_before_it_is_explained_and_each_part_asks() {
    let text = Folder::new().line("examples alpha-beta");
    let lines = text.lines().filter(|it| !it.starts_with(['#', '`']));
    let prose = Vec::from_iter(lines).join(" ");
    let terms = [
        "node",
        "root",
        "leaves",
        "MAX",
        "MIN",
        "value",
        "children",
        "minimax",
        "bound",
        "prune",
        "cutoff",
        "α",
        "β",
        "alpha-beta",
        "ply",
        "estimate",
        "horizon",
        "window",
        "chance node",
    ];
    for term in terms {
        let first = prose.find(term).unwrap();
        assert!(
            prose[..first].ends_with("**"),
            "{}",
            &prose[first - 9..][..40]
        );
    }
    for part in text.split("\n## ").skip(1) {
        assert!(part.contains("?**") || part.contains("--quiz"), "{part}");
    }
}
