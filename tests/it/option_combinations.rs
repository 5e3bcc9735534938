//! A seeded sweep over commands, sources and options. A run that suits its source must work and
//! tell the right value; a wild one must work or be refused with its cause.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Folder, Ran, python, runner};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Tree,
    Chance,
    Game,
}

/// Each source with its value, which was worked out by hand.
const SOURCES: [(&str, Kind, &str); 12] = [
    ("7", Kind::Tree, "7"),
    ("[[inf,-inf],[-inf],1/3]", Kind::Tree, "1/3"),
    ("bags", Kind::Tree, "6"),
    ("russell-norvig", Kind::Tree, "3"),
    ("min(max(2,5),max(8,1),6)", Kind::Tree, "5"),
    ("[x,[y,x]],x:[4,[1,9]],y:[3,2]", Kind::Tree, "4"),
    ("dice", Kind::Chance, "20/3"),
    ("max(chance(1,[2,2]),1)", Kind::Chance, "1.5"),
    ("tictactoe --position b2a1c3a3a2", Kind::Game, "0"),
    ("chomp --size 2x2", Kind::Game, "10"),
    ("connect4 --size 2x2", Kind::Game, "0"),
    ("gomoku --size 2x2 --position a1", Kind::Game, "0"),
];

/// Each command, and what stands before the value in its output.
const COMMANDS: [(&str, &str); 15] = [
    ("solve", "value "),
    ("explain", "the value is "),
    ("explain -f table", "result"),
    ("compare", "first row"),
    ("draw", "Value "),
    ("draw -o f.dot", "Value "),
    ("draw -o f.svg", "Value "),
    ("draw -o f.html", "the value is "),
    ("draw -o f.json", "the value is "),
    ("draw -o f.tex", "Value "),
    ("draw -o f.pdf", "Value "),
    ("draw -o f.pptx", "the value is "),
    ("draw --slides -o f.tex", "the value is "),
    ("draw --steps blank,drawn -o f.pdf", "the value is "),
    ("mark --pruned none --json", "json"),
];

/// Options that change the search, and never its value.
const PRUNING: [&str; 8] = [
    "--ties keep",
    "--order reversed",
    "--order best",
    "--order worst",
    "--test-first",
    "--table",
    "--table --table-size 1KB",
    "--all-best",
];

const LOOKS: [&str; 12] = [
    "--labels interval",
    "--labels history",
    "--labels none",
    "--shapes boxes",
    "--visit-order",
    "--swap-names",
    "--theme dark",
    "--font-size 30",
    "--direction right",
    "--no-legend",
    "--show-depth 1",
    "--title=",
];

/// Options that may not suit, each with what a refusal may then say, apart from its own name.
const WILD: [(&str, &[&str]); 22] = [
    ("--algorithm minimax", &["minimax"]),
    ("--algorithm expectiminimax", &["expectiminimax"]),
    ("--root min", &[]),
    ("--fail hard", &[]),
    ("--order heuristic", &[]),
    ("--window 4,5", &[]),
    ("--depth 0", &["depth"]),
    ("--depth 2", &[]),
    ("--deepen", &[]),
    ("--bounds -20,20", &[]),
    ("--branching 2", &["leaves"]),
    ("--max-nodes 3", &[]),
    ("--lang zh", &[]),
    ("--ids letters", &[]),
    ("--font-size nan", &[]),
    ("--from 1", &["no node", "position `1`"]),
    ("--show-depth 0", &[]),
    ("--step 1", &[]),
    ("--step 3", &["no step 3"]),
    ("--blank", &[]),
    ("--quiz", &["quiz", "board game"]),
    ("-o g.png", &["-o", "--output"]),
];

/// A command line whose options suit each other and the source.
fn suited(
    command: &str,
    (source, kind, _): (&str, Kind, &str),
    picks: [Index; 3],
) -> Option<String> {
    let is_marking = command.starts_with("mark");
    let algorithms: &[_] = match kind {
        Kind::Tree if is_marking => &[
            "alpha-beta",
            "alpha-beta --fail hard",
            "alpha-beta --window -99,99",
        ],
        _ if is_marking => return None,
        Kind::Tree => &[
            "alpha-beta",
            "alpha-beta --fail hard",
            "negamax",
            "pvs",
            "mtdf",
            "star1",
        ],
        Kind::Chance => &["star1", "star1 --bounds 0,20"],
        Kind::Game => &[
            "alpha-beta",
            "negamax --deepen",
            "pvs --deepen",
            "mtdf",
            "mtdf --deepen",
        ],
    };
    let algorithm = picks[0].get(algorithms);
    let clashes = |option: &&str| match *option {
        "--all-best" => algorithm.contains("mtdf") || algorithm.contains("--window"),
        option => is_marking && option.contains("--table"),
    };
    let pruning = Some(*picks[1].get(&PRUNING)).filter(|option| !clashes(option));
    let is_picture =
        command.starts_with("draw") && command.contains(" -o ") && !command.ends_with("json");
    let look = is_picture.then(|| *picks[2].get(&LOOKS));
    let words = [command, source, "--algorithm", algorithm]
        .into_iter()
        .chain(pruning)
        .chain(look);
    Some(words.collect::<Vec<_>>().join(" "))
}

/// What a run wrote, as words with single spaces between them.
fn written(folder: &Folder, command: &str, ran: &Ran) -> String {
    let text = match command.rsplit_once(" -o ").map(|(_, file)| file) {
        None => ran.out.clone(),
        Some("f.pdf") => folder.tool("pdftotext", &["-raw", "f.pdf", "-"]).out,
        Some("f.pptx") => {
            let script = "import zipfile; print(zipfile.ZipFile('f.pptx').read('ppt/slides/slide1.xml').decode())";
            folder.tool(&python(), &["-c", script]).out
        }
        Some(file) => folder.read(file),
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn assert_no_placeholder(line: &str, text: &str) {
    let is_name = |name: &str| name.len() > 2 && name.chars().all(char::is_alphabetic);
    let unfilled = text
        .split('{')
        .skip(1)
        .any(|rest| rest.split_once('}').is_some_and(|(name, _)| is_name(name)));
    assert!(
        !unfilled || text.starts_with("<!doctype") || text.starts_with('%'),
        "{line}\n{text}"
    );
}

#[test]
#[ignore = "needs Python and poppler"]
fn a_run_that_suits_its_source_tells_the_right_value() {
    let folder = Folder::new();
    let checked = std::cell::Cell::new(0);
    let test = |((command, before), source @ (_, _, value), picks): ((&str, &str), _, _)| {
        let Some(line) = suited(command, source, picks) else {
            return Ok(());
        };
        let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
        assert!(
            ran.status == Some(0) || (ran.status == Some(1) && line.starts_with("mark")),
            "{line}\n{ran:?}"
        );
        let text = written(&folder, command, &ran);
        assert_no_placeholder(&line, &text);
        let word = |text: &str| {
            text.split([' ', ',', '<', '"'])
                .next()
                .unwrap()
                .trim_end_matches('.')
                .to_owned()
        };
        let told = match before {
            "json" => {
                let number = serde_json::from_str::<serde_json::Value>(&text).unwrap()["value"]
                    .as_f64()
                    .unwrap();
                if number == 1.0 / 3.0 {
                    "1/3".into()
                } else {
                    number.to_string()
                }
            }
            "first row" => ran
                .out
                .lines()
                .nth(1)
                .unwrap()
                .split_whitespace()
                .rev()
                .nth(4)
                .unwrap()
                .into(),
            // In negamax the table is from the side of the player to move.
            "result" => text
                .split(" result")
                .next()
                .unwrap()
                .rsplit([' ', '−'])
                .next()
                .unwrap()
                .into(),
            _ => word(
                text.split(before)
                    .nth(1)
                    .unwrap_or_else(|| panic!("{line}\n{text}")),
            ),
        };
        assert_eq!(told, value, "{line}");
        checked.set(checked.get() + 1);
        Ok(())
    };
    runner(700)
        .run(
            &(
                select(&COMMANDS[..]),
                select(&SOURCES[..]),
                any::<[Index; 3]>(),
            ),
            test,
        )
        .unwrap();
    assert!(checked.get() > 650);
}

#[test]
fn a_wild_run_works_or_is_refused_with_its_cause() {
    let folder = Folder::new();
    let test =
        |((command, _), (source, ..), (wild, causes)): (_, (&str, Kind, &str), (&str, &[&str]))| {
            let run = |line: &str| folder.run(&line.split(' ').collect::<Vec<_>>());
            let line = format!("{command} {source} {wild}");
            let ran = run(&line);
            match ran.status {
                Some(0) => {}
                Some(1) => assert!(line.starts_with("mark"), "{line}\n{ran:?}"),
                Some(2) => {
                    let name = wild.split(' ').next().unwrap();
                    let tells_cause = causes.iter().chain([&name]).any(|it| ran.err.contains(it));
                    let is_refused_anyway =
                        || run(&format!("{command} {source}")).status == Some(2);
                    let is_error = ran.err.starts_with("error: ") || ran.err.starts_with("错误: ");
                    assert!(ran.out.is_empty() && is_error, "{line}\n{ran:?}");
                    assert!(tells_cause || is_refused_anyway(), "{line}\n{ran:?}");
                }
                _ => panic!("{line}\n{ran:?}"),
            }
            assert_no_placeholder(&line, &ran.out);
            assert_no_placeholder(&line, &ran.err);
            Ok(())
        };
    runner(300)
        .run(
            &(
                select(&COMMANDS[..]),
                select(&SOURCES[..]),
                select(&WILD[..]),
            ),
            test,
        )
        .unwrap();
}

#[test]
fn each_exercise_is_made_or_is_refused_with_its_cause() {
    let options = [
        "--ragged",
        "--root min",
        "--ties keep",
        "--fail hard",
        "--order reversed",
        "--range -1,1",
        "--cutoffs 2,3",
        "--require subtree",
        "--require tie-matters",
        "--separate",
        "--ids paths",
        "--lang zh",
    ];
    let folder = Folder::new();
    let made = std::cell::Cell::new(0);
    let test = |chosen: Vec<&str>| {
        let line = format!(
            "exercise --branching 2 --depth 4 --seed 5 -f tex --force -o set {}",
            chosen.join(" ")
        );
        let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
        let names = chosen
            .iter()
            .filter_map(|option| option.split([' ', '-']).nth(2));
        let tells_cause = names
            .chain(["no tree of this shape"])
            .any(|it| ran.err.contains(it));
        assert!(
            ran.status == Some(0) || (ran.status == Some(2) && tells_cause),
            "{line}\n{ran:?}"
        );
        made.set(made.get() + usize::from(ran.status == Some(0)));
        Ok(())
    };
    runner(30)
        .run(&proptest::sample::subsequence(options.to_vec(), 2), test)
        .unwrap();
    assert!(made.get() > 25);
}
