//! A seeded sweep over commands, sources, formats and pairs of options: each run works, or is refused with its cause.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Folder, runner};

const COMMANDS: [&str; 22] = [
    "solve",
    "solve --json",
    "explain",
    "explain -f table",
    "explain -f latex",
    "draw",
    "draw -o f.dot",
    "draw -o f.svg",
    "draw -o f.html",
    "draw -o f.json",
    "draw -o f.tex",
    "draw -o f.pdf",
    "draw -o f.png",
    "draw -o f.pptx",
    "draw --steps 1 -o f.tex",
    "draw --steps 1 -o f.svg",
    "draw --steps blank,drawn -o f.tex",
    "draw --quiz",
    "compare --json",
    "compare -o f.html",
    "mark --pruned none --value 1 --move 1",
    "play",
];

const SOURCES: [&str; 12] = [
    "7",
    "[[inf,-inf],[-inf],1/3]",
    "bags",
    "bags-fresh-window",
    "min-root",
    "transposition",
    "dice",
    "chance(1,[2,2])",
    "tictactoe --position b2a1c3a3a2",
    "chomp --size 1x1",
    "connect4 --size 2x3",
    "gomoku --size 2x2",
];

const OPTIONS: [&str; 45] = [
    "--algorithm minimax",
    "--algorithm negamax",
    "--algorithm pvs",
    "--algorithm mtdf",
    "--algorithm star1",
    "--algorithm expectiminimax",
    "--root min",
    "--ties keep",
    "--fail hard",
    "--order reversed",
    "--order best",
    "--order worst",
    "--order heuristic",
    "--window 4,5",
    "--all-best",
    "--test-first",
    "--depth 0",
    "--depth 2",
    "--deepen",
    "--table",
    "--table --table-size 1KB",
    "--bounds -20,20",
    "--branching 2",
    "--max-nodes 3",
    "--lang zh",
    "--labels interval",
    "--labels history",
    "--labels none",
    "--shapes boxes",
    "--visit-order",
    "--ids letters",
    "--ids paths",
    "--swap-names",
    "--theme dark",
    "--font-size 30",
    "--font-size nan",
    "--direction right",
    "--no-legend --no-caption",
    "--from 1",
    "--show-depth 0",
    "--show-depth 1",
    "--step 1",
    "--step 3",
    "--blank",
    "--title=",
];

#[test]
fn each_run_works_or_is_refused_with_its_cause() {
    let (folder, worked) = (Folder::new(), std::cell::Cell::new(0));
    let test = |words: [&str; 4]| {
        let line = words.join(" ");
        let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
        match ran.status {
            Some(0) => worked.set(worked.get() + 1),
            Some(1) if line.starts_with("mark") => worked.set(worked.get() + 1),
            Some(2) => assert!(
                ran.out.is_empty() && (ran.err.starts_with("error: ") || ran.err.starts_with("错误: ")),
                "{line}\n{ran:?}"
            ),
            _ => panic!("{line}\n{ran:?}"),
        }
        let unfilled = |text: &str| {
            text.split('{').skip(1).any(|rest| {
                rest.split_once('}')
                    .is_some_and(|(name, _)| name.len() > 2 && name.chars().all(char::is_alphabetic))
            })
        };
        assert!(
            line.contains("latex")
                || ran.out.starts_with("<!doctype")
                || !(unfilled(&ran.out) || unfilled(&ran.err)),
            "{line}\n{ran:?}"
        );
        Ok(())
    };
    let runs = (select(&COMMANDS[..]), select(&SOURCES[..]), select(&OPTIONS[..]), select(&OPTIONS[..]))
        .prop_map(<[&str; 4]>::from);
    runner(1000).run(&runs, test).unwrap();
    assert!(worked.get() > 200);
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
    let (folder, made) = (Folder::new(), std::cell::Cell::new(0));
    let test = |chosen: Vec<&str>| {
        let line = format!("exercise --branching 2 --depth 4 --seed 5 -f tex --force -o set {}", chosen.join(" "));
        let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
        assert!(ran.status == Some(0) || (ran.status == Some(2) && ran.err.contains('\n')), "{line}\n{ran:?}");
        made.set(made.get() + usize::from(ran.status == Some(0)));
        Ok(())
    };
    runner(30).run(&proptest::sample::subsequence(options.to_vec(), 2), test).unwrap();
    assert!(made.get() > 25);
}
