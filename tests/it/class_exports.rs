//! Sheets as forms, course sites and spreadsheets really write them.

use crate::classroom::{Marked, cells, mark, mark_file};
use crate::support::Folder;

/// Its letters are A, B C, D E F G, and 2.2 (G) is pruned.
const TREE: &str = "@ids letters\n[[-3,5],[-4,9]]";

fn folder(tree: &str) -> Folder {
    let folder = Folder::new();
    folder.write("1.tree", tree);
    folder
}

fn marked(sheet: &str, more: &[&str]) -> Marked {
    mark(&folder(TREE), ".", sheet, more)
}

fn refused(sheet: &str, words: &[&str]) {
    let folder = folder(TREE);
    folder.write("2.tree", TREE);
    folder.write("class.csv", sheet);
    folder.refused(&["mark", ".", "--answers", "class.csv"], words);
}

#[test]
fn a_pasted_answer_and_one_in_cells_get_the_same_mark() {
    let sheet = "student,problem,pruned,value,move\nA,1,--pruned G,,\nB,1,G,,\n";
    let results = |sheet: &str, more| cells(&marked(sheet, more).rows, "result,score");
    assert_eq!(results(sheet, &[]), ["incomplete,0.666"; 2]);
    assert_eq!(
        results(sheet, &["--asks", "cuts,value,move"]),
        ["incomplete,0.5", "incomplete,0.5"]
    );
    let sheet = format!("{sheet}C,1,--pruned G --value -3 --move B,,");
    assert_eq!(
        results(&sheet, &[]),
        ["incomplete,0.666", "incomplete,0.666", "right,1"]
    );
    assert_eq!(results(&sheet, &["--asks", "cuts"]), ["right,1"; 3]);
    let asking = mark(&folder(&format!("@asks cuts\n{TREE}")), ".", &sheet, &[]);
    assert_eq!(cells(&asking.rows, "result"), ["right"; 3]);
}

#[test]
fn a_column_that_looks_like_the_value_or_the_move_is_never_dropped() {
    for (heading, cell, option) in [
        (
            "What is the value of the root?",
            "99",
            "value=\"What is the value of the root?\"",
        ),
        (
            "3、根节点的值是多少？",
            "99",
            "value=\"3、根节点的值是多少？\"",
        ),
        ("Which move is best?", "C", "move=\"Which move is best?\""),
        (
            "What does it come to?",
            "99",
            "value=\"What does it come to?\"",
        ),
        ("Response 3", "C", "move=\"Response 3\""),
        ("", "99", "value=\"D\""),
        ("", "C", "move=\"D\""),
    ] {
        let sheet = format!("student,problem,pruned,{heading}\nA,1,G,{cell}");
        refused(&sheet, &[&format!("--column {option}")]);
        assert_eq!(
            marked(&sheet, &["--column", option]).rows[0]["result"],
            "wrong"
        );
        let (_, heading) = option.split_once('=').unwrap();
        let ignored = marked(&sheet, &["--column", &format!("ignore={heading}")]);
        assert_eq!(ignored.rows[0]["result"], "right");
    }
    let strays = "student,problem,pruned,value,move,\nA,1,G,-3,B,F\nB,1,G,-3,B,handed in late";
    assert_eq!(
        cells(&marked(strays, &[]).rows, "result"),
        ["error", "right"]
    );
}

#[test]
fn a_refusal_names_the_missing_column() {
    refused("student,pruned\nA,G", &["no column for `problem`"]);
    refused(
        "student,problem,Response 1\nA,1,G",
        &["no column for `pruned`", "--column pruned="],
    );
    refused("problem,pruned\n1,G", &["no column for `student`"]);
}

#[test]
fn microsoft_forms_serial_id_and_empty_name_hide_nobody() {
    for sheet in [
        "ID,Start time,Completion time,Email,Name,Name2,Student ID,Pruned\n\
         4,,,anonymous,,Student 1,007,G\n5,,,anonymous,,Student 1,007,none",
        "ID,1、姓名,2、学号,3、剪枝（必填）\n1,Student 1,007,G\n2,Student 1,007,无",
    ] {
        let marked = marked(sheet, &[]);
        assert_eq!(marked.gradebook[1..], ["007,Student 1,0,0"]);
        assert!(marked.warnings.contains("again on line 3"));
    }
    let unnumbered = marked("ID,姓名,剪枝\n1,甲,G\n2,甲,无", &[]);
    assert_eq!(unnumbered.gradebook[1..], [",甲,0,0"]);
    let with_a_gap = marked("ID,姓名,剪枝\n1,甲,G\n3,甲,无", &[]);
    assert_eq!(with_a_gap.gradebook, unnumbered.gradebook);
    let real_ids = marked("ID,姓名,剪枝\n11,甲,G\n12,甲,无", &[]);
    assert_eq!(real_ids.gradebook[1..], ["11,甲,1,1", "12,甲,0,0"]);
}

#[test]
fn moodles_export_is_marked_and_its_blanks_are_no_answers() {
    let sheet = "Last name,First name,Email address,Response 1,Response 2,Response 3\n\
                 1,Student,one@example.org,G,'-3,1.0\n\
                 2,Student,two@example.org,-,-,-\n\
                 3,Student,three@example.org,N/A,,\n\
                 4,Student,four@example.org,G,-,N/A\n\
                 Overall average,,,,,";
    let chosen = ["pruned=Response 1", "value=response 2", "move=F"].map(|it| ["--column", it]);
    let marked = marked(sheet, &chosen.concat());
    assert_eq!(
        cells(&marked.rows, "student,result"),
        [
            "Student 1,right",
            "Student 2,error",
            "Student 3,error",
            "Student 4,incomplete"
        ]
    );
    assert_eq!(
        marked.gradebook[1..3],
        [
            "one@example.org,Student 1,1,1",
            "two@example.org,Student 2,,0"
        ]
    );
}

#[test]
fn a_row_says_where_a_spreadsheet_may_have_changed_its_mark() {
    // Only 2.10 is pruned.
    let folder = folder("[3, [9,9,9,9,9,9,9,9,2,9], [9,9,9]]");
    let row = |cell: &str| {
        let sheet = format!("student,pruned\nA,\"{cell}\"");
        mark(&folder, ".", &sheet, &[]).rows.remove(0)
    };
    for (cell, said) in [
        ("2.1", "from the path 2.10"),
        ("2,1", "from the path 2.10"),
        ("02-Mar", "2.3, 3.2"),
        ("Oct-02", "10.2, 2.10"),
        ("2月3日", "2.3, 3.2"),
        ("2026-03-02 00:00:00", "3.2, 2.3"),
    ] {
        let row = row(cell);
        assert!(
            row["result"] == "error" && row["explanation"].contains(said),
            "{row:?}"
        );
    }
    for (cell, result) in [("2.10", "right"), ("2.1,", "wrong"), ("3.1", "wrong")] {
        assert_eq!(
            (&*row(cell)["result"], &*row(cell)["note"]),
            (result, ""),
            "{cell}"
        );
    }
    assert!(row("2,3")["note"].contains("from the path 2.3"));
    folder.write("1.tree", "@order reversed\n[[9,2,9,9,9,9,9,9,9,9], 3]");
    let doubted = row("1.1");
    assert!(doubted["result"] == "right" && doubted["note"].contains("from the path 1.10"));
}

#[test]
fn a_range_is_the_nodes_of_one_level() {
    let folder = folder("@ids letters\n[[3,12,8],[2,4,6,7],[14,5,2]]");
    for range in ["I-K", "I～K", "2.2-2.4", "I to K", "I-J K", "I至K"] {
        assert!(
            folder
                .ok(&["mark", "1.tree", "--pruned", range])
                .starts_with("Right.")
        );
    }
    folder.refused(&["mark", "1.tree", "--pruned", "2-3"], &["List each node"]);
    folder.refused(
        &["mark", "1.tree", "--pruned", "K-I"],
        &["from left to right"],
    );
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_workbook_from_libreoffice_gives_the_marks_of_its_csv() {
    let folder = folder(TREE);
    let sheet =
        "第三周\n\n姓名,剪枝,值,最佳走法\n学生一,2.2,-3,1\n学生二,\"F, G\",0.5,C\n学生三,,,";
    let expected = mark(&folder, ".", sheet, &[]).sheet;
    let profile = format!(
        "-env:UserInstallation=file://{}",
        folder.path("profile").display()
    );
    for format in ["xlsx", "ods", "xls"] {
        let words = [
            "--headless",
            "--infilter=CSV:44,34,76",
            "--convert-to",
            format,
            "class.csv",
        ];
        folder.tool("soffice", &[&[profile.as_str()], &words[..]].concat());
    }
    for file in ["class.xlsx", "class.ods"] {
        assert_eq!(mark_file(&folder, ".", file, &[]).sheet, expected);
    }
    folder.refused(
        &["mark", ".", "--answers", "class.xls"],
        &["Save it as .xlsx"],
    );
    let whole = std::fs::read(folder.path("class.xlsx")).unwrap();
    folder.write("half.xlsx", &whole[..whole.len() / 2]);
    folder.refused(
        &["mark", ".", "--answers", "half.xlsx"],
        &["half.xlsx", "workbook"],
    );
    folder.write("gbk.csv", b"student,pruned\n\xd1\xa7\xc9\xfa,G");
    folder.refused(
        &["mark", ".", "--answers", "gbk.csv"],
        &["line 2", "workbook itself"],
    );
}

#[test]
fn the_gradebook_has_a_file_of_its_own() {
    let folder = folder(TREE);
    folder.write("class.csv", "student,pruned\nA,G");
    let words = |more: &'static str| {
        Vec::from_iter(
            "mark . --answers class.csv"
                .split(' ')
                .chain(more.split(' ')),
        )
    };
    folder.refused(&words("--gradebook class.csv"), &["never replaces"]);
    folder.refused(&words("--gradebook a.csv -o ./a.csv"), &["same place"]);
    folder.refused(&words("--gradebook a.xlsx"), &["CSV"]);
    folder.refused(&words("--points 0"), &["positive"]);
}
