//! Which of a student's two answers counts.

use crate::classroom::{Marked, case, cells, mark, mark_file, write_workbook};
use crate::support::Folder;

/// A right answer at the first time, above a wrong one at the second.
fn marked(right: &str, wrong: &str) -> Marked {
    let sheet = format!("time,student id,pruned,value\n\"{right}\",7,3.2,6\n\"{wrong}\",7,none,1");
    mark(&Folder::new(), "bags", &sheet, &[])
}

#[test]
fn the_collected_sheets_give_the_student_full_marks() {
    for name in [
        "time-heading.csv",
        "pm.csv",
        "untimed.csv",
        "date-only.ods",
        "blank.csv",
    ] {
        let marked = mark_file(&Folder::new(), "bags", &case(name), &[]);
        assert!(
            marked.gradebook[1].ends_with(",,1,1"),
            "{name}: {:?}",
            marked.gradebook
        );
    }
}

#[test]
fn the_later_answer_counts_wherever_it_stands() {
    for [earlier, later] in [
        ["2026-10-05 9:05 a. m.", "2026-10-05 1:00 p. m."],
        ["2026-10-05 12:30 AM", "2026-10-05 1:00 AM"],
        ["2026-10-05 12:30 PM", "2026-10-05 1:00\u{202f}PM"],
        ["30-Sep-2026", "01-Oct-2026"],
        ["30-Sep-26", "1-Oct-26"],
        ["02-Sep-26", "01-Oct-26"],
        ["26-Sep-30", "26-Oct-01"],
        ["2026年10月1日 9时05分", "2026年10月1日 13时05分10秒"],
        [
            "2026-10-01 9:05 America/New_York",
            "2026-10-01 13:05 America/New_York",
        ],
        ["2026-Mar-30", "2026-Apr-01"],
        [
            "Wednesday, 30 September 2026, 11:00 PM",
            "2 December 2026 10:10 AM",
        ],
        ["Sept 30th, 2026 at 1:00pm", "October 1, 2026 at 9:00am"],
        [
            "2026/10/05 上午11:00:00 GMT+8",
            "2026/10/05 下午1:00:00 GMT+8",
        ],
        ["2026年9月30日 星期三 13:00", "2026年10月1日 星期四 09:00"],
        ["2026-10-05T23:00:00+08:00", "2026-10-05T16:00:00Z"],
        ["2026-11-01 01:30:00 -0700", "2026-11-01 01:10:00 -0800"],
        ["2026-10-05 10:00:00.2 UTC", "2026-10-05 10:00:00.7 UTC"],
        ["2026-10-05 23:00", "2026-10-06"],
        ["05/10/2026 09:00", "06/10/2026 08:00"],
        ["9/30/26 9:05", "10/1/26 8:00"],
        ["30.09.2026 09:00", "01.10.2026 08:00"],
        ["30/09/26", "01/10/26"],
        ["31/12/2026", "02/01/2027"],
        ["46300.25", "46300.5"],
    ] {
        for (marked, book, replaced) in [
            (marked(later, earlier), "7,,1,1", "line 3: "),
            (marked(earlier, later), "7,,0,0", "line 2: "),
        ] {
            assert_eq!(marked.gradebook[1], book, "{earlier} {}", marked.warnings);
            assert!(marked.warnings.contains(replaced) && marked.warnings.contains("later answer"));
        }
    }
}

#[test]
fn times_that_may_go_either_way_are_an_error_that_names_both_rows() {
    for [one, other] in [
        ["02/01/2026 09:00", "01/02/2026 11:00"],
        ["2026-10-05", "2026-10-05 10:00"],
        ["2026-10-05 10:00", ""],
        ["2026-11-01 1:30 AM EDT", "2026-11-01 1:10 AM EST"],
        [
            "martes, 6 de octubre de 2026",
            "lunes, 5 de octubre de 2026",
        ],
        ["2026-02-30", "2026-03-01"],
    ] {
        let marked = marked(one, other);
        assert_eq!(marked.gradebook[1], "7,,,0", "{one}");
        assert_eq!(cells(&marked.rows, "result,score"), ["error,"; 2]);
        for row in &marked.rows {
            let why = &row["explanation"];
            assert!(
                why.contains("line 2") && why.contains("line 3") && why.contains(one),
                "{why}"
            );
        }
    }
    let alike = "time,student id,pruned\n02/01/2026,7,3.2\n01/02/2026,7,3.2";
    assert_eq!(
        mark(&Folder::new(), "bags", alike, &[]).gradebook[1],
        "7,,1,1"
    );
}

#[test]
fn rows_decide_only_without_times_or_with_equal_ones_and_say_so() {
    for (times, said) in [
        (["", ""], "Neither row has a time"),
        (
            ["2026-10-05 13:00", "5 Oct 2026 1:00 PM"],
            "The times are equal",
        ),
    ] {
        let marked = marked(times[0], times[1]);
        assert_eq!(marked.gradebook[1], "7,,0,0");
        assert!(marked.warnings.contains(said) && !marked.warnings.contains("later"));
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_date_and_a_clock_may_have_a_column_each_in_a_workbook_too() {
    let folder = Folder::new();
    let sheet = "date,time,student id,pruned\n2026-10-02,9:00,7,3.2\n2026-10-01,13:00,7,none\n\
                 2026-10-02,8:00,7,none";
    assert_eq!(mark(&folder, "bags", sheet, &[]).gradebook[1], "7,,1,1");
    let profile = format!(
        "-env:UserInstallation=file://{}",
        folder.path("profile").display()
    );
    // The last of these settings makes dates and clocks of the cells.
    let filter = "--infilter=CSV:44,34,76,1,,1033,false,true";
    for format in ["xlsx", "ods"] {
        folder.tool(
            "soffice",
            &[
                &profile,
                "--headless",
                filter,
                "--convert-to",
                format,
                "class.csv",
            ],
        );
        let marked = mark_file(&folder, "bags", &format!("class.{format}"), &[]);
        assert_eq!(marked.gradebook[1], "7,,1,1", "{}", marked.warnings);
    }
}

#[test]
fn a_time_is_known_by_its_look_under_any_heading() {
    let sheet = "Zeitstempel,id,pruned\n2026-10-02 10:00,7,3.2\n2026-10-01 10:00,7,none";
    assert_eq!(
        mark(&Folder::new(), "bags", sheet, &[]).gradebook[1],
        "7,,1,1"
    );
}

#[test]
fn an_empty_row_displaces_nothing() {
    for empty in [",", "-,-", "N/A,", " , "] {
        let sheet = format!("time,id,pruned,value\n2026-10-01,7,3.2,6\n2026-10-02,7,{empty}");
        assert_eq!(
            mark(&Folder::new(), "bags", &sheet, &[]).gradebook[1],
            "7,,1,1"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn every_tab_with_answers_is_marked() {
    let folder = Folder::new();
    let tabs = [
        ["Notes", "Due on Monday"],
        ["A", "student id,pruned\n101,3.2\n103,3.2"],
        ["Roster", "student id,name\n104,Student 4"],
        ["B", "pruned,student id\nnone,102\nnone,103"],
        ["C", "student id,pruned"],
    ];
    write_workbook(&folder, "class.xlsx", &tabs);
    let marked = mark_file(&folder, "bags", "class.xlsx", &[]);
    assert_eq!(marked.gradebook[1..], ["101,,1,1", "103,,,0", "102,,0,0"]);
    assert!(marked.warnings.contains("line 3 of the tab A") && marked.warnings.contains("tab B"));

    assert!(marked.warnings.contains("not marked: Notes, Roster, C."));

    let grades = ["Grades", "student id,hw1\n102,3.2"];
    write_workbook(
        &folder,
        "class.xlsx",
        &[["A", "student id,Q\n101,3.2"], grades],
    );
    let marked = mark_file(&folder, "bags", "class.xlsx", &["--column", "pruned=B"]);
    assert_eq!(marked.gradebook[1..], ["101,,1,1"]);

    let unclear = ["B", "student id,pruned,What is it worth?\n102,3.2,6"];
    write_workbook(&folder, "class.xlsx", &[tabs[1], unclear]);
    let words = ["mark", "bags", "--answers", "class.xlsx"];
    folder.refused(&words, &["on the tab B", "--column value="]);
}
