//! The rule for points.

use prunetree::exercises::Exercises;
use prunetree::marking::{Answer, Marking, Problem};
use prunetree::{Number, Options, Source};

use crate::support::Folder;

#[test]
fn one_slip_costs_less_than_no_pruning_and_pruning_everything_earns_nothing() {
    let mut set = Exercises::new(3, 3, 11);
    set.count = 30;
    set.ragged = true;
    for text in set.trees().unwrap() {
        let text = text.replace("cuts,value,move", "cuts");
        let problem = Problem::new(&Source::parse(&text, &Options::default()).unwrap()).unwrap();
        let trace = problem.trace();
        let score = |nodes: &[String]| {
            let list = format!("[{}]", nodes.join(","));
            Marking::new(&Answer::pruning(&problem, &list).unwrap()).score()
        };
        let cuts = trace.cutoffs().iter().flat_map(|it| trace.skipped(it));
        let cuts: Vec<_> = cuts.map(|node| trace.path(node)).collect();
        let moves: Vec<_> = trace
            .children(trace.root())
            .map(|it| trace.path(it))
            .collect();
        assert_eq!(score(&cuts), Number::ONE);
        assert_eq!([score(&[]), score(&moves)], [Number::ZERO, Number::ZERO]);

        let nodes = trace.graph().node_indices().skip(1);
        let visited = nodes.filter(|node| !trace.graph()[*node].visits().is_empty());
        let extra = visited.map(|node| [cuts.clone(), vec![trace.path(node)]].concat());
        let missed = (0..cuts.len()).map(|at| [&cuts[..at], &cuts[at + 1..]].concat());
        for slip in extra.chain(missed).filter(|slip| !slip.is_empty()) {
            assert!(
                Number::ZERO < score(&slip) && score(&slip) < Number::ONE,
                "{text}{slip:?}"
            );
        }
    }
}

#[test]
fn the_parts_weigh_as_the_manual_says() {
    let folder = Folder::new();
    for (answer, score) in [
        ("--pruned I,J --value 3 --move B", 1.0),
        ("--pruned I --value 3 --move B", 0.75),
        ("--pruned none --value 3 --move B", 0.5),
        ("--pruned I,J --value 4 --move B", 0.75),
        ("--pruned I,J --value 3", 0.75),
        // Six of the seven read leaves are kept.
        ("--pruned I,J,M --value 3 --move B", 0.928),
        (
            "--pruned I,J --value 3 --move B --values B=3,C=7,D=9",
            0.875,
        ),
        ("--pruned I,J --value 3 --move B --points 8", 8.0),
    ] {
        let words = format!("mark russell-norvig --json --asks cuts,value,move {answer}");
        let ran = folder.run(&Vec::from_iter(words.split(' ')));
        let marked: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(marked["score"].as_f64(), Some(score), "{answer}");
    }
    let told = folder.line("mark russell-norvig --asks cuts,values --pruned I,J --values B=3");
    assert!(
        told.starts_with("Incomplete") && told.contains("Score: 0.777 of 1"),
        "{told}"
    );
}

#[test]
fn a_right_answer_to_a_search_of_one_level_scores_1() {
    let folder = Folder::new();
    for tree in ["[1, 2]", "horizon"] {
        for asks in [&[][..], &["--asks", "cuts,values"]] {
            let words = [&["mark", tree, "--pruned", "none", "--json"], asks].concat();
            assert_eq!(folder.json(&words)["score"], 1, "{words:?}");
        }
    }
}
