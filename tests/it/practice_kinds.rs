//! Answers by the leaves read, and to trees with chance nodes or a depth limit.

use serde_json::{Value, json};

use crate::classroom::{cells, mark};
use crate::support::{Folder, uniform_tree};

fn marked(folder: &Folder, tree: &str, answer: &str) -> Value {
    let words = ["mark", tree, "--json"]
        .into_iter()
        .chain(answer.split(' '));
    let ran = folder.run(&Vec::from_iter(words));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
#[ignore = "needs poppler"]
fn the_leaves_read_say_the_same_as_those_pruned() {
    let folder = Folder::new();
    for (read, pruned) in [
        ("E-H,K-M", "I,J"),
        ("A,B,E,F,G,C,H,D,K,L,M", "I,J"),
        ("E-M", "none"),
        ("E,F,G,H", "I,J,D"),
    ] {
        assert_eq!(
            marked(&folder, "russell-norvig", &format!("--read {read}")),
            marked(
                &folder,
                "russell-norvig",
                &format!("--pruned {pruned} --ids letters")
            )
        );
    }
    folder.refused(&["mark", "russell-norvig", "--read", "B,H"], &["no leaf"]);
    folder.write("1.tree", "@asks read\n[[3,5],[2,9]]");
    for heading in ["Leaves evaluated", "answer"] {
        let marked = mark(
            &folder,
            ".",
            &format!("student,{heading}\nA,D E F\nB,G"),
            &[],
        );
        assert_eq!(cells(&marked.rows, "result"), ["right", "wrong"]);
    }
    folder.line("exercise --branching 2 --depth 2 --seed 1 --asks read,value -o set");
    let sheet = folder.pages("set/student/worksheet.pdf").concat();
    assert!(sheet.contains("Leaves evaluated:") && !sheet.contains("Best move"));
}

#[test]
fn a_tree_with_chance_nodes_asks_its_values_and_move() {
    let folder = Folder::new();
    for (value, is_right) in [
        ("20/3", true),
        ("6.67", true),
        ("6.6667", true),
        ("6.7", false),
        ("6.66", false),
    ] {
        let marked = marked(&folder, "dice", &format!("--value {value} --move safe"));
        assert_eq!(marked["correct"], is_right, "{value}");
    }
    let wrong = marked(
        &folder,
        "dice",
        "--value 20/3 --values risky=5 --move risky",
    );
    let text = wrong["mistakes"][0]["text"].as_str().unwrap();
    assert!(
        text.ends_with("1/2 × 2 + 1/3 × 8 + 1/6 × 5 = 9/2."),
        "{text}"
    );
    assert_eq!(
        (&wrong["score"], &wrong["move_correct"]),
        (&json!(0.25), &json!(false))
    );
    let class = mark(
        &folder,
        "dice",
        "student,value,move\nA,20/3,safe\nB,20/3,",
        &[],
    );
    assert_eq!(
        cells(&class.rows, "result,score"),
        ["right,1", "incomplete,0.5"]
    );
    folder.refused(
        &["mark", "chance(1/2: 1, 1/2: 2)", "--move", "1"],
        &["no player moves"],
    );
    folder.refused(
        &["mark", "dice", "--value", "1", "--asks", "cuts"],
        &["prunes nothing"],
    );
}

#[test]
fn under_a_depth_limit_an_answer_is_marked_as_on_the_tree_of_estimates() {
    let folder = Folder::new();
    for seed in 0..8 {
        let shallow = uniform_tree(2, 3, 0..9, seed);
        let deeper = |c: char| match c.is_ascii_digit() {
            true => format!("~{c} [50, -50]"),
            false => c.into(),
        };
        let deep: String = shallow.chars().map(deeper).collect();
        for answer in [
            "--pruned none --value 4 --move 1",
            "--pruned 2.2,1.2.2 --move 2",
            "--read 1.1.1-1.2.1",
        ] {
            let limited = marked(&folder, &deep, &format!("--depth 3 {answer}"));
            let plain = marked(&folder, &shallow, answer);
            for field in [
                "correct",
                "score",
                "right",
                "missed",
                "extra",
                "value",
                "move_correct",
            ] {
                assert_eq!(limited[field], plain[field], "{deep} {answer} {field}");
            }
            assert_eq!(
                limited["diagnosis"]["misconception"],
                plain["diagnosis"]["misconception"]
            );
        }
    }
    assert_eq!(
        marked(&folder, "horizon", "--pruned 1.1,2.2 --move A")["correct"],
        true
    );
    let told = marked(&folder, "horizon", "--pruned none --move B");
    assert!(
        told["mistakes"][0]["text"]
            .as_str()
            .unwrap()
            .contains("worth 3 at this depth")
    );
    folder.refused(
        &["mark", "horizon", "--pruned", "none", "--values", "1.1=1"],
        &["below the depth limit"],
    );
}
