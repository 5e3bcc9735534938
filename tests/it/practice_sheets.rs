//! Sheets and answers that could be misread into a wrong mark.

use crate::support::Folder;

/// The marked rows of a sheet about `[[3,5],[2,9]]`, whose key is to prune 2.2 for the value 3.
fn marked(sheet: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.write("1.tree", "[[3,5],[2,9]]");
    folder.write("class.csv", sheet);
    folder.ok(&["mark", ".", "--answers", "class.csv"]).lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn the_worksheets_own_labels_are_headings() {
    for header in ["Name,Problem,Pruned nodes,Value of the root", "姓名,题号,被剪的节点,根节点的值"] {
        assert!(marked(&format!("{header}\nA,1,2.2,99"))[0].starts_with("A,1,wrong"), "{header}");
    }
}

#[test]
fn nothing_in_a_row_is_dropped_in_silence() {
    let rows = [
        ("--pruned 2.2 --value=99,", "wrong"),
        ("--pruned 2.2 --vaule 99,", "error"),
        ("--pruned 2.2 --pruned 1.1,", "error"),
        ("2.2,2.1", "error"),
        ("2.2,", "right,2.2,,,not given"),
    ];
    for (row, result) in rows {
        let marked = marked(&format!("student,problem,pruned,value\nA,1,{row}"));
        assert!(marked[0].starts_with(&format!("A,1,{result}")), "{row}: {}", marked[0]);
    }
}

#[test]
fn plain_fail_soft_values_are_diagnosed_as_the_other_fail_rule() {
    let answer =
        ["mark", "russell-norvig", "--pruned", "2.2,2.3", "--fail", "hard", "--values", "B=3,C=2,D=2", "--json"];
    let ran = Folder::new().run(&answer);
    assert!(ran.out.find("other-fail-rule").unwrap() < ran.out.find("bound-as-exact").unwrap_or(usize::MAX));
}

#[test]
fn a_path_means_the_path_and_a_value_may_be_given_twice() {
    let folder = Folder::new();
    folder.ok(&["mark", r#"[[3, "2.2": 5], [2, 9]]"#, "--pruned", "2.2", "--value", "3", "--values", "root==3"]);
    assert_eq!(folder.run(&["mark", r#"[[3, "2.2": 5], [2, 9]]"#, "--pruned", "\"2.2\""]).status, Some(1));
}
