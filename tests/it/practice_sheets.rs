//! Sheets and answers that could be misread into a wrong mark.

use crate::support::{Folder, PRUNETREE};

/// The marked rows of a sheet about `[[3,5],[2,9]]`, whose key is to prune 2.2 for the value 3.
fn marked(sheet: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.write("1.tree", "[[3,5],[2,9]]");
    folder.write("class.csv", sheet);
    folder
        .ok(&["mark", ".", "--answers", "class.csv"])
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_worksheets_own_labels_are_headings() {
    for header in [
        "Name,Problem,Pruned nodes,Value of the root",
        "姓名,题号,被剪的节点,根节点的值",
    ] {
        assert!(
            marked(&format!("{header}\nA,1,2.2,99"))[0].starts_with("A,1,wrong"),
            "{header}"
        );
    }
}

#[test]
fn nothing_in_a_row_is_dropped_in_silence() {
    let rows = [
        ("--pruned 2.2 --value=99,", "wrong"),
        ("--pruned 2.2 --vaule 99,", "error"),
        ("--pruned 2.2 --pruned 1.1,", "error"),
        ("2.2,2.1", "error"),
        ("2.2,", "incomplete,2.2,,,not given"),
    ];
    for (row, result) in rows {
        let marked = marked(&format!("student,problem,pruned,value\nA,1,{row}"));
        assert!(
            marked[0].starts_with(&format!("A,1,{result}")),
            "{row}: {}",
            marked[0]
        );
    }
}

#[test]
fn plain_fail_soft_values_are_diagnosed_as_the_other_fail_rule() {
    let answer = [
        "mark",
        "russell-norvig",
        "--pruned",
        "2.2,2.3",
        "--fail",
        "hard",
        "--values",
        "B=3,C=2,D=2",
        "--json",
    ];
    let ran = Folder::new().run(&answer);
    assert!(
        ran.out.find("other-fail-rule").unwrap()
            < ran.out.find("bound-as-exact").unwrap_or(usize::MAX)
    );
}

#[test]
fn a_path_means_the_path_and_a_value_may_be_given_twice() {
    let folder = Folder::new();
    folder.ok(&[
        "mark",
        r#"[[3, "2.2": 5], [2, 9]]"#,
        "--pruned",
        "2.2",
        "--value",
        "3",
        "--values",
        "root==3",
    ]);
    assert_eq!(
        folder
            .run(&["mark", r#"[[3, "2.2": 5], [2, 9]]"#, "--pruned", "\"2.2\""])
            .status,
        Some(1)
    );
}

#[test]
fn a_blank_under_the_heading_for_the_value_is_incomplete() {
    let rows = marked(
        "student,problem,pruned,value,best move\nA,1,2.2,3,1\nB,1,2.2,,1\nC,1,2.2,3,\nD,1,2.2,3,2\nE,1,none,,",
    );
    let results: Vec<_> = rows[..5]
        .iter()
        .map(|row| row.split(',').nth(2).unwrap())
        .collect();
    assert_eq!(results, ["right", "incomplete", "right", "wrong", "wrong"]);
    assert!(
        rows[3].contains("Wrong move: node 2. Node 2 is really worth 2, and node 1 is worth 3.")
            && rows[3].ends_with(",2,1,0.75,"),
        "{rows:?}"
    );
    assert!(
        marked("student,problem,pruned\nA,1,2.2\nB,1,--pruned 2.2 --value 3 --move 1")[0]
            .starts_with("A,1,right")
    );
    assert!(marked("姓名,题号,剪枝,根结点的值\nA,1,2.2,99")[0].starts_with("A,1,wrong"));
}

#[test]
fn the_marker_is_told_of_ignored_columns_and_repeated_answers() {
    let folder = Folder::new();
    folder.write("1.tree", "[[3,5],[2,9]]");
    folder.write("2.tree", "[[3,5],[2,9]]");
    let warnings = |sheet| {
        folder.write("class.csv", sheet);
        folder
            .tool(PRUNETREE, &["mark", ".", "--answers", "class.csv"])
            .err
    };
    assert_eq!(
        warnings("student,id,problem,pruned,\nA,7,1,2.2\nA,7,2,2.2\nA,8,1,2.2"),
        ""
    );
    let told = warnings("student,problem,pruned,Score\nA,1,2.2,99\nA,1,none,3");
    assert!(
        told.contains("not used: Score.")
            && told.contains("line 2: A answers this problem again on line 3"),
        "{told}"
    );
    folder.refused(
        &["mark", ".", "--answers", "class.csv", "-o", "marks.XLSX"],
        &["marks.csv"],
    );
}

#[test]
fn answers_may_name_edges_and_join_their_items_with_words() {
    let folder = Folder::new();
    let mark = |rest: &[&'static str]| [&["mark", "russell-norvig"], rest].concat();
    for pruned in [
        "I and J",
        "I和J",
        "I/J",
        "C-I, C->J",
        "C → I；C—J",
        "I & J.",
        "leaf 2.2, 叶子2.3",
        "leaf 2.2 and leaf 2.3",
    ] {
        folder.ok(&mark(&[
            "--pruned", pruned, "--value", "A=3", "--move", "A→B",
        ]));
    }
    folder.ok(&[
        "mark",
        "[A: [3, 5], B: [2, L: 9], C: [1, L: 8]]",
        "--pruned",
        "B-L,C-L",
        "--move",
        "node 1",
    ]);
    folder.refused(
        &mark(&["--pruned", "C D", "--window", "0,2", "--move", "B"]),
        &["finds no best move"],
    );
    folder.refused(&mark(&["--pruned", "C-K"]), &["neither an edge"]);
    folder.refused(&mark(&["--pruned", "and"]), &["no node"]);
    folder.refused(
        &mark(&["--pruned", "I J", "--value", "B=3"]),
        &["another node than the root"],
    );
    folder.refused(
        &mark(&["--pruned", "I J", "--move", "E"]),
        &["not one of the root's moves"],
    );
}

#[test]
fn a_comma_is_a_decimal_point_only_between_digits_that_are_no_thousands() {
    let result = |value: &str| {
        marked(&format!("student;problem;pruned;value\nA;1;2.2;{value}"))[0]
            .split(',')
            .nth(2)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        ["3,0", "3,000", "3,", ",3"].map(result),
        ["right", "error", "error", "error"]
    );
    // Where commas separate the cells, a quoted one separates nodes.
    assert!(marked("student,problem,pruned\nA,1,\"1,2\"")[0].starts_with("A,1,wrong"));
}

#[test]
fn the_header_may_stand_below_titles_and_a_pasted_move_gets_its_columns() {
    let rows = marked(
        "Week 3\nGroup B\nstudent,problem,pruned\nA,1,--pruned 2.2 --move 1\nB,1,\"2.2\n2.2,2.2\"",
    );
    assert!(
        rows[0].starts_with("A,1,right")
            && rows[0].ends_with(",1,1,1,")
            && rows[1].starts_with("B,1,right,2.2,,"),
        "{rows:?}"
    );
}

#[test]
fn a_quoted_name_ends_at_its_closing_quote() {
    Folder::new().ok(&[
        "mark",
        "[5, [1, \"a, b\": 2], [1, \"c d\": 2]]",
        "--pruned",
        "\"a, b\",\"c d\"",
    ]);
}

#[test]
fn a_sheet_past_the_limit_is_refused() {
    let folder = Folder::new();
    folder.write("1.tree", "[1]");
    folder.write(
        "class.csv",
        format!("student,problem,pruned\n{}", "A,1,-\n".repeat(50_001)),
    );
    folder.refused(&["mark", ".", "--answers", "class.csv"], &["50,000"]);
}

#[test]
fn a_problem_is_found_by_number_only_after_a_word_that_means_problem() {
    let rows = marked("student,problem,pruned\nA,Q1,2.2\nB,week 1,2.2");
    assert!(
        rows[0].starts_with("A,Q1,right") && rows[1].starts_with("B,week 1,error"),
        "{rows:?}"
    );
}
