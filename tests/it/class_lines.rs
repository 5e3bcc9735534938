//! The line that a hand-in page copies, alone and in sheets.

use crate::classroom::{cells, mark, opening};
use crate::support::Folder;

/// It is stored data: every later release must mark it the same.
const FIRST: &str = "prunetree-answer tree=9ad3a2dbb7 \
    rules=alpha-beta+root=max+ties=prune+fail=soft+order=given id=007 pruned=2.2 value=eq3 move=1 \
    values=1=3+2=le2 end";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("a.tree", "[[3,5],[2,9]]");
    folder.write("b.tree", "[[-1,4],[-2,0]]");
    folder
}

fn line(folder: &Folder, options: &str, answer: &str) -> String {
    let page = folder.line(&format!("draw {options} --quiz --hand-in"));
    format!("{} {answer} end", opening(&page))
}

#[test]
fn a_line_is_marked_alone_with_or_without_quotes() {
    let folder = folder();
    for source in [".", "a.tree"] {
        assert!(folder.ok(&["mark", source, FIRST]).starts_with("Right."));
        assert!(
            folder
                .line(&format!("mark {source} {FIRST}"))
                .starts_with("Right.")
        );
    }
    let wrong = FIRST.replace("le2", "eq2");
    assert_eq!(folder.run(&["mark", ".", &wrong]).status, Some(1));
    folder.refused(&["mark", "b.tree", FIRST], &["not among those"]);
    folder.refused(&["mark", ".", &FIRST[..FIRST.len() - 9]], &["cut short"]);
    folder.refused(&["mark", ".", "2.2"], &["not an answer line"]);
}

#[test]
fn a_line_is_not_marked_under_other_conventions_than_its_own() {
    let folder = folder();
    for (option, own) in [
        ("--ties keep", "ties=keep"),
        ("--root min", "root=min"),
        ("--window -1,4", "window=-1to4"),
    ] {
        let line = line(&folder, &format!("a.tree {option}"), "pruned=none");
        folder.refused(&["mark", ".", &line], &[own, "options that the page"]);
        let words = [
            &["mark", "a.tree", &line],
            &Vec::from_iter(option.split(' '))[..],
        ]
        .concat();
        assert!(folder.run(&words).out.contains("Marked by"));
    }
}

#[test]
fn lines_are_found_in_any_cell_of_any_sheet() {
    let folder = folder();
    let second = line(&folder, "b.tree", "id=007 pruned=none value=-1 move=1");
    let capital = FIRST.replacen('p', "P", 1).replace(" id", "\u{a0}\nid");
    for sheet in [
        format!("{FIRST}\n{second}"),
        format!("{FIRST};{second}"),
        format!("id,It starts with prunetree-answer,\n007,{FIRST},{second}"),
        format!("Paste your answers here\n\"Here: {capital}. And {second}, thanks!\""),
        format!("Timestamp,\"Problem 1, please\",Problem 2\n2026/01/02 3:04:05,{FIRST},{second}"),
        format!("Week 3\n\nQ1\tQ2\n{FIRST}\t{second}\n"),
    ] {
        let marked = mark(&folder, ".", &sheet, &["--points", "4"]);
        assert_eq!(
            cells(&marked.rows, "student,problem,result,score"),
            ["007,a,right,4", "007,b,wrong,2"],
            "{sheet}"
        );
        assert_eq!(
            marked.gradebook,
            ["student id,student,a,b,total", "007,,4,2,6"]
        );
    }
}

#[test]
fn what_is_no_line_in_a_column_of_lines_is_reported() {
    let sheet = format!("Name,Q1\nStudent 1,I ran out of time\nStudent 2,{FIRST}\nStudent 3,-");
    let marked = mark(&folder(), ".", &sheet, &[]);
    assert_eq!(cells(&marked.rows, "result"), ["error", "right", "error"]);
    assert!(
        marked
            .warnings
            .contains("line 2: `I ran out of time` is not an answer line")
    );
    assert_eq!(
        marked.gradebook[1..],
        [",Student 1,,,0", "007,Student 2,1,0,1", ",Student 3,0,0,0"]
    );
}

#[test]
fn a_copied_id_does_not_merge_two_students_nor_a_shared_name_two_ids() {
    let other = FIRST.replace("007", "008");
    let third = FIRST.replace("007", "009");
    let sheet = format!("name,answer\nA,{FIRST}\nB,{FIRST}\nC,{other}\nC,{third}");
    let marked = mark(&folder(), ".", &sheet, &[]);
    assert_eq!(
        marked.gradebook[1..],
        ["007,A,1,0,1", "007,B,1,0,1", "008,C,1,0,1", "009,C,1,0,1"]
    );
    assert!(marked.warnings.contains("B has the same id as A, 007"));
}

#[test]
fn an_answer_that_cannot_be_marked_leaves_its_cell_empty() {
    let other_rules = FIRST.replace("ties=prune", "ties=keep");
    let sheet = format!(
        "id,answer\n7,{}\n8,{other_rules}",
        &FIRST[..FIRST.len() - 9]
    );
    assert_eq!(
        mark(&folder(), ".", &sheet, &[]).gradebook[1..],
        ["7,,,,0", "8,,,,0"]
    );
}

#[test]
fn whatever_may_merge_or_split_students_is_told() {
    let other = FIRST.replace("007", "070");
    for (sheet, said) in [
        (
            format!("id,name,answer\n7,A,{FIRST}\n7,B,{FIRST}"),
            "B has the same id as A",
        ),
        (
            format!("name,answer\nA,{FIRST}\nA,{other}"),
            "both the ids 007 and 070",
        ),
        (
            format!("name,answer,value\nA,{FIRST},9"),
            "the cell is marked",
        ),
        (
            format!("011,A,\n007,B,{FIRST}"),
            "line 1: this row has no answer",
        ),
    ] {
        let warnings = mark(&folder(), ".", &sheet, &[]).warnings;
        assert!(warnings.contains(said), "{warnings}");
    }
    let unsigned = FIRST.replace("id=007 ", "");
    let twins = mark(
        &folder(),
        ".",
        &format!("name,answer\nLi Wei,{unsigned}\nWei Li,{unsigned}"),
        &[],
    );
    assert_eq!(twins.gradebook.len(), 3);
}
