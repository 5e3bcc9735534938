//! `exercise`: the trees against the plain search, and the files as a lecturer gets them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::plain_mistakes::{Rules, leaves, listed, minimax};
use crate::support::Folder;

fn command<'a>(options: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [
        &["exercise", "-o", "set"],
        more,
        &options.split(' ').collect::<Vec<_>>(),
    ]
    .concat()
}

fn trees(folder: &Folder, options: &str, more: &[&str]) -> Vec<String> {
    folder.ok(&command(options, &[more, &["--format", "tex"]].concat()));
    let files = (1..).map(|number| format!("set/teacher/problem-{number:02}.tree"));
    let files = files.take_while(|file| folder.path(file).exists());
    files
        .map(|file| folder.read(&file).lines().last().unwrap().to_owned())
        .collect()
}

#[test]
fn every_tree_meets_its_requirements() {
    let shapes = [
        (3, 2, "cutoff", ""),
        (3, 2, "tie-matters", " --range -2,2"),
        (2, 3, "alpha-cutoff,beta-cutoff", ""),
        (3, 3, "subtree,tie-proof", " --ragged --range 1,4"),
        (2, 4, "deep-cutoff,subtree,tie-matters", ""),
        (3, 4, "deep-cutoff", " --ragged"),
    ];
    for (seed, (branching, depth, required, more)) in (0..24).zip(shapes.iter().cycle()) {
        let folder = Folder::new();
        let mut rules = Rules::numbered(seed * 7 % 16);
        // These are refused, as the test of refusals shows.
        rules.hard &=
            !(required.contains("alpha") || (*depth == 4 && more.is_empty() && rules.keep_ties));
        let options = format!(
            "--branching {branching} --depth {depth} --seed {seed} --count 6 --require {required}{more}"
        );
        let made = trees(&folder, &options, &rules.options());
        assert_eq!(made.iter().collect::<BTreeSet<_>>().len(), 6, "{options}");
        for (number, text) in (1..).zip(&made) {
            let tree: Value = serde_json::from_str(text).unwrap();
            let own = rules.search(&tree);
            let other = Rules {
                keep_ties: !rules.keep_ties,
                ..rules
            }
            .search(&tree);
            let mut kinds = required
                .split(',')
                .filter(|kind| !kind.starts_with("tie"))
                .chain(["cutoff"]);
            assert!(
                kinds.all(|kind| own.kinds.contains(kind)),
                "{options}: {text}"
            );
            assert_eq!(
                own.pruned != other.pruned,
                required.contains("tie-matters"),
                "{options}: {text}"
            );
            let is_best =
                |child: &&Value| minimax(child, rules.min_root) == minimax(&tree, !rules.min_root);
            assert_eq!(
                tree.as_array().unwrap().iter().filter(is_best).count(),
                1,
                "{options}: {text}"
            );
            let leaves = leaves(&tree, "");
            assert_eq!(
                leaves
                    .iter()
                    .map(|path| path.split('.').count() as u32)
                    .max(),
                Some(*depth)
            );
            assert_eq!(
                leaves.len() < usize::pow(*branching, *depth),
                more.contains("--ragged"),
                "{text}"
            );
            if more.contains("1,4") {
                assert!(text.chars().all(|c| "[], 1234".contains(c)), "{text}");
            }
            let file = format!("set/teacher/problem-{number:02}.tree");
            let value = own.values[""].to_string();
            folder.ok(&[
                "mark",
                &file,
                "--pruned",
                &listed(&own.pruned),
                "--value",
                &value,
            ]);
        }
    }
}

/// Lecturers keep seeds. If this fails, undo the change: never update the trees.
#[test]
fn a_seed_always_gives_the_same_trees() {
    let golden = [
        (
            "--branching 3 --depth 2 --seed 7",
            "[[6, 4, 16], [7, 10, 15], [1, 20, 2]]",
        ),
        (
            "--branching 2 --depth 4 --seed 18446744073709551615 --require deep-cutoff,subtree",
            "[[[[10, 15], [15, 10]], [[3, 0], [13, 11]]], [[[15, 5], [9, 11]], [[17, 4], [8, 13]]]]",
        ),
        (
            "--branching 3 --depth 3 --seed 2 --ragged --range -9,9 --require tie-matters",
            "[9, 0, [[9, 0, 1], [4, -6, -6]]]",
        ),
        (
            "--branching 6 --depth 2 --seed 0 --root min --ties keep --order reversed --fail hard",
            "[[21, 49, 51, 32, 96, 59], [58, 98, 26, 22, 79, 81], [79, 78, 23, 90, 11, 75], [45, 27, 62, 12, 34, 27], [50, 2, 0, 99, 95, 21], [5, 66, 70, 71, 32, 4]]",
        ),
    ];
    for (options, second) in golden {
        for count in ["2", "3"] {
            assert_eq!(
                trees(&Folder::new(), options, &["--count", count])[1],
                second,
                "{options}"
            );
        }
    }
}

#[test]
fn what_cannot_be_met_is_refused_with_the_reason() {
    let folder = Folder::new();
    for (options, reason) in [
        ("--branching 3 --depth 2 --require deep-cutoff", "--depth 4"),
        (
            "--branching 3 --depth 2 --require subtree",
            "skips only leaves",
        ),
        (
            "--branching 3 --depth 2 --require beta-cutoff",
            "MAX node below the root",
        ),
        (
            "--branching 3 --depth 2 --require alpha-cutoff --root min",
            "MIN node below the root",
        ),
        ("--branching 3 --depth 1", "root never cuts"),
        (
            "--branching 2 --depth 3 --fail hard --require alpha-cutoff",
            "only on a tie",
        ),
        (
            "--branching 2 --depth 4 --fail hard --ties keep --require subtree,tie-matters",
            "only on a tie",
        ),
        (
            "--branching 2 --depth 2 --require tie-matters --ties keep",
            "found no tree",
        ),
        ("--branching 1 --depth 3", "--branching"),
        ("--branching 9 --depth 7", "at most 400"),
        ("--branching 2 --depth 2 --count 0", "--count"),
        (
            "--branching 2 --depth 2 --range 4,4",
            "fewer than two values",
        ),
        (
            "--branching 2 --depth 2 --require tie-proof --require tie-matters",
            "both",
        ),
        (
            "--branching 2 --depth 2 --range 0,1 --count 3",
            "only 2 of 3",
        ),
    ] {
        folder.refused(&command(options, &["--seed", "1", "-f", "tex"]), &[reason]);
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn files_are_overwritten_only_by_force() {
    let folder = Folder::new();
    let options = "--branching 2 --depth 2 -f tex";
    folder.ok(&command(options, &["--seed", "1", "--count", "2"]));
    let read = || {
        ["problem-01.tree", "problem-01.html", "key.tex"]
            .map(|name| folder.read(&format!("set/teacher/{name}")))
    };
    let before = read();
    folder.refused(&command(options, &["--seed", "2"]), &["--force"]);
    assert_eq!(read(), before);
    let forced = folder.run(&command(options, &["--seed", "2", "--force"]));
    assert!(
        forced.status == Some(0) && forced.err.contains("are kept in set/old-1"),
        "{forced:?}"
    );
    assert_ne!(read()[0], before[0]);
    assert!(
        folder
            .read("set/old-1/teacher/problem-02.tree")
            .contains("@title")
    );
    assert!(!folder.path("set/teacher/problem-02.tree").exists());
    folder.ok(&command(
        options,
        &["--seed", "1", "--count", "2", "--force"],
    ));
    assert_eq!(read(), before);
}

#[test]
fn force_leaves_a_lecturers_own_problem_and_its_page() {
    let folder = Folder::new();
    let options = "--branching 2 --depth 2 -f tex";
    folder.ok(&command(options, &["--seed", "1"]));
    let own = "set/teacher/problem-05.tree";
    let page = "set/student/problem-05.html";
    folder.write(own, "[[3, 5], [2, 9]]");
    folder.ok(&["draw", own, "--quiz", "-o", page]);
    let forced = folder.run(&command(options, &["--seed", "2", "--force"]));
    assert_eq!(forced.status, Some(0));
    assert!(folder.path(own).exists() && folder.path(page).exists());
}

#[cfg(feature = "render")]
#[test]
#[ignore = "needs poppler"]
fn the_key_has_the_answers_and_the_worksheet_has_none() {
    let folder = Folder::new();
    folder.ok(&command(
        "--branching 3 --depth 2 --seed 7 --count 3 --ids paths --ties keep --paper letter",
        &[],
    ));
    let text = |file| {
        folder
            .tool("pdftotext", &["-layout", file, "-"])
            .out
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let sheet = text("set/student/worksheet.pdf");
    let key = text("set/teacher/key.pdf");
    assert!(
        sheet.contains("Problem 3") && !sheet.contains("cutoff") && !sheet.contains("seed"),
        "{sheet}"
    );
    assert_eq!(sheet.matches("cut only when α > β").count(), 3);
    let mut sheet = "student,problem,pruned,value,move\n".to_owned();
    for (number, section) in (1..).zip(key.split("Pruned nodes (never visited): ").skip(1)) {
        let (pruned, rest) = section.split_once(" Value of the root: ").unwrap();
        let (value, rest) = rest.split_once(" Best move: ").unwrap();
        sheet += &format!(
            "key,{number},\"{pruned}\",{value},{}\n",
            rest.split(' ').next().unwrap()
        );
    }
    folder.write("key.csv", sheet);
    let marks = folder.ok(&["mark", "set", "--answers", "key.csv"]);
    assert!(
        (1..=3).all(|number| marks.contains(&format!("key,{number},right"))),
        "{marks}"
    );
    assert!(
        folder
            .tool("pdfinfo", &["set/student/worksheet.pdf"])
            .out
            .contains("612 x 792")
    );

    folder.ok(&command(
        "--branching 3 --depth 4 --seed 7 --lang zh --force",
        &[],
    ));
    assert!(
        text("set/student/worksheet.pdf")
            .replace(' ', "")
            .contains("第1题：D的子树")
    );
    assert!(
        folder
            .tool("pdfinfo", &["set/teacher/key.pdf"])
            .out
            .contains("(A4)")
    );
}

#[test]
#[ignore = "needs TeX and poppler"]
fn the_latex_compiles_in_both_languages() {
    for (language, engine, word) in [("en", "pdflatex", "Problem2"), ("zh", "xelatex", "第2题")] {
        let folder = Folder::new();
        let title = ["--lang", language, "--title", "50% of #1 & \\more"];
        folder.ok(&command(
            "--branching 2 --depth 3 --seed 1 --count 2 -f tex",
            &title,
        ));
        for (file, made, word) in [
            ("set/student/worksheet.tex", "worksheet.pdf", word),
            ("set/teacher/key.tex", "key.pdf", word),
            ("set/teacher/short-key.tex", "short-key.pdf", "2:"),
        ] {
            folder.tool(
                engine,
                &["-halt-on-error", "-interaction=nonstopmode", file],
            );
            let text = folder.tool("pdftotext", &[made, "-"]).out.replace(' ', "");
            assert!(
                text.contains(word) && text.contains("50%of#1&\\more"),
                "{text}"
            );
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_set_can_give_each_student_a_sheet_of_equal_difficulty() {
    let folder = Folder::new();
    folder.ok(&command(
        "--branching 2 --depth 4 --seed 3 --count 4 --cutoffs 3,3 --separate",
        &[],
    ));
    let text = folder
        .tool("pdftotext", &["set/student/worksheet.pdf", "-"])
        .out;
    let pages: Vec<_> = text.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 4);
    for (number, page) in (1..).zip(pages) {
        assert!(
            page.contains("Name and student ID") && page.contains(&format!("Problem {number}")),
            "{page}"
        );
        let tree = format!("set/teacher/problem-0{number}.tree");
        assert_eq!(folder.json(&["solve", &tree, "--json"])["cutoffs"], 3);
        // The file carries the worksheet's letters into every command.
        assert!(
            folder
                .ok(&["explain", &tree])
                .contains("The search starts at A,")
        );
    }
    folder.refused(
        &command(
            "--branching 2 --depth 2 --seed 3 --cutoffs 2,2 --force",
            &[],
        ),
        &["cutoffs 2,2"],
    );
    folder.refused(
        &command(
            "--branching 2 --depth 2 --seed 3 --cutoffs 2,1 --force",
            &[],
        ),
        &["--cutoffs"],
    );
}

#[test]
fn no_problem_of_a_replaced_set_is_left_to_be_marked() {
    let folder = Folder::new();
    let make = |options: &str| {
        folder.run(&command(
            &format!("--branching 2 --depth 3 --seed 1 {options}"),
            &[],
        ))
    };
    let names = |inside: &str| {
        let entries = std::fs::read_dir(folder.path(inside)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    };
    make("--count 100 -f tex");
    folder.write("set/teacher/problem-7.tree", "[1, 2]");
    // No name is the same in a set of another width and format, and it is still not mixed in.
    assert!(make("--count 1").err.contains("--force"));
    let forced = make("--count 1 -f tex --force");
    assert!(
        forced
            .err
            .contains("problem-7.tree is not part of this set"),
        "{forced:?}"
    );
    assert_eq!(names("set/student"), ["problem-01.html", "worksheet.tex"]);
    assert_eq!(
        names("set/teacher"),
        [
            "key.tex",
            "problem-01.html",
            "problem-01.tree",
            "problem-7.tree",
            "short-key.tex"
        ]
    );
}
