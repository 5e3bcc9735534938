//! What `mark` tells a student. A right verdict with a wrong reason would teach the wrong thing.

use crate::support::Folder;

fn told(tree: &str, answer: &str) -> String {
    let ran = Folder::new().run(&[vec!["mark", tree], answer.split(' ').collect()].concat());
    assert_eq!(ran.status, Some(1), "{answer}\n{}", ran.err);
    ran.out
}

#[test]
fn an_extra_cut_is_answered_with_the_reason_for_going_on() {
    for (tree, answer, reason) in [
        (
            "[[3,5],[4,9]]",
            "--pruned 2.1",
            "The first move tried at node 2 is leaf 2.1.",
        ),
        (
            "[[3,5],[4,9]]",
            "--pruned 1.2",
            "needs a bound α from MAX above it, and α is still −∞",
        ),
        (
            "[[3,5],[4,1]]",
            "--pruned 2.2",
            "at node 2 is 4, still above α = 3.",
        ),
        (
            "min([5],[4,9])",
            "--pruned 2.2",
            "at node 2 is 4, still below β = 5.",
        ),
        (
            "[[3,5],[3,1]]",
            "--pruned 2.2 --ties keep",
            "is 3, which only equals α.",
        ),
        (
            "[[3,5],[2,9]]",
            "--pruned 2.2 --algorithm minimax",
            "Plain minimax skips nothing",
        ),
    ] {
        assert!(
            told(tree, answer).contains(reason),
            "{reason}\n{}",
            told(tree, answer)
        );
    }
}

#[test]
fn a_wrong_value_is_answered_with_how_the_right_one_arises() {
    for (answer, reason) in [
        (
            "--values 1=5",
            "node 1: 5. Node 1 takes the smallest of the values it has seen (3, 5), which is 3. That is its exact value.",
        ),
        (
            "--values 2==2",
            "node 2: =2. Node 2 takes the smallest of the values it has seen (2), which is 2. The returned number is only a bound",
        ),
        (
            "--values 2<=2 --fail hard",
            "node 2: ≤2. Node 2 takes the smallest of the values it has seen (2), which is 2. Fail-hard clamps that to its window, so it returns 3.",
        ),
    ] {
        let text = told("[[3,5],[2,9]]", &format!("--pruned 2.2 {answer}"));
        assert!(text.contains(reason), "{reason}\n{text}");
    }
}

#[test]
fn the_conventions_name_a_fail_rule_only_where_one_applies() {
    let rules = |options: &str| {
        told("bags", &format!("--pruned 1 {options}"))
            .lines()
            .nth(1)
            .unwrap()
            .matches("fail-")
            .count()
    };
    assert_eq!(
        ["--fail soft", "--fail hard", "--algorithm minimax"].map(rules),
        [1, 1, 0]
    );
    assert!(told("bags", "--pruned 1").contains("fail-soft"));
}

#[test]
fn leaves_are_listed_by_words_that_can_be_typed_back() {
    let text = told(
        "[[1, x: 2, none: 3, \"a b\": 4, L: 5], [9, L: 8]]",
        "--pruned 1.2,1.3,1.4,1.5",
    );
    assert!(
        text.contains("Leaves wrongly pruned (4): x, 1.3, 1.4, 1.5\n")
            && !text.contains("Leaves missed"),
        "{text}"
    );
}

#[test]
fn a_long_list_of_mistakes_is_cut_short_and_says_so() {
    let cuts = |count: usize| {
        format!(
            "--pruned {}",
            (1..=count)
                .map(|nth| nth.to_string())
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    let tree = format!("{:?}", [1; 20]);
    assert!(
        !told(&tree, &cuts(10)).contains("not shown")
            && told(&tree, &cuts(12)).contains("Mistakes not shown: 2.")
    );
}

#[test]
fn other_diagnoses_are_listed_only_if_there_are_any() {
    assert!(!told("bags", "--pruned none").contains("would also come from: ."));
    let several = told("[[3,5],[3,1]]", "--pruned none");
    assert!(
        several.contains("Diagnosis: the other tie rule")
            && several.contains("would also come from: no pruning at all"),
        "{several}"
    );
}

#[test]
fn a_mistaken_search_keeps_the_other_conventions() {
    for (tree, answer, diagnosis) in [
        (
            "[[3,5],[2,9]]",
            "--pruned none --value 5 --algorithm minimax",
            "MAX and MIN swapped",
        ),
        (
            "[9,[5,[5,1]]]",
            "--pruned none --all-best",
            "the other tie rule",
        ),
        (
            "[9,[5,[5,1]]]",
            "--pruned 2.2.2 --all-best --ties keep",
            "the other tie rule",
        ),
        (
            "[[7,3],[3,3]]",
            "--pruned 2.2 --order worst --ties keep",
            "the other tie rule",
        ),
        (
            "[[5,5],[3,3],[3,3]]",
            "--pruned 3.2 --order worst --ties keep",
            "the other tie rule",
        ),
    ] {
        assert!(
            told(tree, answer).contains(&format!("Diagnosis: {diagnosis}")),
            "{answer}\n{}",
            told(tree, answer)
        );
    }
}

#[test]
fn each_mistake_is_placed_at_its_step() {
    let text = told("[[3,5],[2,[9,8]]]", "--pruned 2.2 --values 1=4,2.2=9");
    assert!(
        text.contains("Step 5. Wrong value for node 1")
            && text.contains("Step 8. Wrong value for node 2.2"),
        "{text}"
    );
    assert!(
        text.contains("is never visited, so it returns nothing. α-cutoff at node 2"),
        "{text}"
    );
    assert!(told("[[3,5],[2,9]]", "--pruned 2.1,2.2").contains("Step 7. Extra cut: leaf 2.1."));
}

#[test]
fn a_class_that_answers_in_letters_is_answered_in_letters() {
    let folder = Folder::new();
    folder.write("1.tree", "[[3,5],[2,9]]");
    folder.write("class.csv", "student,problem,pruned\nA,1,G");
    assert!(
        folder
            .ok(&["mark", ".", "--answers", "class.csv"])
            .contains("A,1,right,G,")
    );
}
