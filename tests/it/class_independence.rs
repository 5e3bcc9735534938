//! No row may change another student's score or identity.

use proptest::prelude::*;

use crate::classroom::{Marked, bags_line, case, cells, mark, mark_file, opening};
use crate::support::{Folder, runner};

const HEADER: &str = "time,student id,name,problem,pruned,value,move,comments";

/// Every answer that the property tries, as the last five cells of a row.
fn answers(folder: &Folder) -> Vec<String> {
    let opening = |tree| opening(&folder.line(&format!("draw set/{tree}.tree --quiz --hand-in")));
    let [first, second] = [1, 2].map(opening);
    let mut answers = Vec::new();
    for id in ["id=101", "id=102", "id=103", ""] {
        answers.extend([
            format!(",{first} {id} pruned=2.2 value=3 move=1 end,,,"),
            format!(",{first} {id} pruned=2.2 end,,,see above"),
            format!(",{second} {id} pruned=none value=4 end,9,,"),
            format!(",,,,{first} {id} pruned=none end"),
        ]);
    }
    let typed = "1,2.2,3,1, 1,2.2,3,, 1,2.2,,, 1,2.2,3,?, 2,none,4,, 2,none,,2,late 1,,,, ,,,, \
                 1,-,-,-, 9,x,y,z, 1,\"2.2,3,, 1,\"2.2,2.1\",3,,";
    answers.extend(typed.split_whitespace().map(String::from));
    answers
}

/// What the marked sheet and the gradebook say of the student called `name`.
fn standing(marked: &Marked, name: &str) -> Vec<String> {
    let own = marked.rows.iter().filter(|row| row["student"] == name);
    let rows = own.map(|row| {
        let id = row.get("student id").cloned().unwrap_or_default();
        format!("{id} {} {} {}", row["problem"], row["result"], row["score"])
    });
    let book = marked.gradebook.iter().filter(|line| line.contains(name));
    rows.chain(book.cloned()).collect()
}

#[test]
fn each_student_is_marked_as_they_would_be_alone() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("set")).unwrap();
    folder.write("set/1.tree", "[[3,5],[2,9]]");
    folder.write("set/2.tree", "[[1,5],[4,9]]");
    let times = [
        "",
        "2026-10-01 10:00",
        "2026-10-02 9:00 PM",
        "02/01/2026",
        "01/02/2026",
        "13/01/2026",
        "?",
    ];
    let row = (
        1..=3,
        prop::sample::select(times.to_vec()),
        // The id is the student's own, left out, or the first student's.
        0..3_usize,
        prop::sample::select(answers(&folder)),
    );
    let check = |rows: Vec<(i32, &str, usize, String)>| {
        let sheet_of = |wanted: Option<i32>| {
            let own = rows
                .iter()
                .filter(|row| wanted.is_none_or(|it| it == row.0));
            let lines = own.map(|(student, time, id, answer)| {
                let id = &[format!("10{student}"), String::new(), "101".into()][*id];
                format!("\n{time},{id},Student {student},{answer}")
            });
            HEADER.to_owned() + &lines.collect::<String>()
        };
        let together = mark(&folder, "set", &sheet_of(None), &[]);
        for student in (1..=3).filter(|it| rows.iter().any(|row| row.0 == *it)) {
            let alone = mark(&folder, "set", &sheet_of(Some(student)), &[]);
            let name = format!("Student {student}");
            prop_assert_eq!(
                standing(&together, &name),
                standing(&alone, &name),
                "{}",
                sheet_of(None)
            );
        }
        Ok(())
    };
    runner(150)
        .run(&prop::collection::vec(row, 2..9), check)
        .unwrap();
}

#[test]
fn a_move_that_nothing_asks_for_costs_nothing_whatever_others_write() {
    let folder = Folder::new();
    let marked = mark_file(&folder, "bags", &case("junk-move.csv"), &[]);
    assert_eq!(marked.gradebook[1..], ["101,,1,1", "102,,,0"]);
    let sheet = "student id,pruned,value,move\n101,3.2,6,\n102,3.2,6,B\n103,3.2,,B";
    let marked = mark(&folder, "bags", sheet, &[]);
    assert_eq!(cells(&marked.rows, "score"), ["1", "1", "0.75"]);
    assert!(
        marked
            .warnings
            .contains("line 2. To ask for it, give --asks")
    );
}

#[test]
fn a_line_is_marked_on_what_its_page_asks() {
    let folder = Folder::new();
    let cuts = bags_line(&folder, "id=101 pruned=3.2");
    let full = bags_line(&folder, "id=102 pruned=3.2 value=6 move=B");
    for sheet in [cuts.clone(), format!("{cuts}\n{full}")] {
        assert_eq!(
            mark(&folder, "bags", &sheet, &[]).gradebook[1],
            "101,,0.5,0.5"
        );
        assert_eq!(
            mark(&folder, "bags", &sheet, &["--asks", "cuts"]).gradebook[1],
            "101,,1,1"
        );
    }
    assert!(folder.ok(&["mark", "bags", &cuts]).contains("0.5"));
}

#[test]
fn a_row_is_one_student_whatever_ids_its_lines_have() {
    let folder = Folder::new();
    let mut lines = Vec::new();
    for (number, id) in (1..).zip(["070", "007", "007", "007", "007"]) {
        let file = format!("{number}.tree");
        folder.write(&file, format!("[[{number}0,99],[1,9]]"));
        let page = folder.line(&format!("draw {file} --quiz --hand-in"));
        let answer = format!("id={id} pruned=2.2 value={number}0 move=1 end");
        lines.push(format!(
            "Problem {number}, my answer: {} {answer}",
            opening(&page)
        ));
    }
    for name in ["Student 1", ""] {
        let sheet = format!("name,answers\n{name},\"{}\"", lines.join("\n"));
        let marked = mark(&folder, ".", &sheet, &["--points", "10"]);
        assert_eq!(
            marked.gradebook[1..],
            [format!("007,{name},10,10,10,10,10,50")]
        );
        assert_eq!(
            marked.warnings.matches("both the ids 007 and 070").count(),
            1
        );
    }
}

#[test]
fn an_open_quote_spoils_only_its_own_row() {
    let sheet =
        "student id,pruned,value\n101,\"3.2,6\n102,3.2,6\n103,\"3.2,\n3.2,3.2,\",6\n104,\"3.2";
    let marked = mark(&Folder::new(), "bags", sheet, &[]);
    assert_eq!(
        marked.gradebook[1..],
        ["101,,,0", "102,,1,1", "103,,1,1", "104,,,0"]
    );
    assert!(
        marked.warnings.contains("line 6: a quote"),
        "{}",
        marked.warnings
    );
}

#[test]
fn namesakes_and_shared_ids_are_told_apart_in_any_order() {
    for (rows, book) in [
        (
            "7,Student 1,3.2\n,Student 1,none",
            &["7,Student 1,1,1", ",Student 1,0,0"][..],
        ),
        (
            "7,Student,none\n7,Student 1,3.2\n7,Student 2,none",
            &["7,Student,0,0", "7,Student 1,1,1", "7,Student 2,0,0"],
        ),
        (
            "7,Student 2,none\n7,Student 1,none\n7,Student 1 B,3.2",
            &["7,Student 2,0,0", "7,Student 1,1,1"],
        ),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let sheet = format!("id,name,pruned\n{rows}").replace('\n', line_end);
            assert_eq!(
                mark(&Folder::new(), "bags", &sheet, &[]).gradebook[1..],
                *book
            );
        }
    }
}
