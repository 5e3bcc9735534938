//! `exercise --roster`, and marking against it.

use crate::classroom::{cells, mark, opening};
use crate::support::{Folder, python};

const ROSTER: &str = "student id,name,email\n007,Student 1,one@example.org\n\
                      008,Student 2,\nx/9,\"Student \"\"3\"\" # <b>\",\n";

fn make(folder: &Folder, roster: &str, set: &str, more: &str) {
    folder.write("roster.csv", roster);
    let shape = "--branching 3 --depth 3 --seed 5 --count 2";
    folder.line(&format!(
        "exercise {shape} --roster roster.csv -o {set} {more}"
    ));
}

/// The right answer to a problem of `set`, from a plain `solve` and the trace.
fn right_line(folder: &Folder, stem: &str) -> String {
    let tree = format!("set/teacher/{stem}.tree");
    let solved = folder.json(&["solve", &tree, "--json"]);
    let ran = folder.run(&["mark", &tree, "--pruned", "none", "--json"]);
    let missed: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let pruned: Vec<String> = serde_json::from_value(missed["missed"].clone()).unwrap();
    format!(
        "{} pruned={} value={} move={} end",
        opening(&folder.read(&format!("set/student/{stem}.html"))),
        pruned.join("+"),
        solved["value"],
        solved["best_moves"][0].as_str().unwrap()
    )
}

#[test]
#[ignore = "needs poppler"]
fn each_student_has_named_files_and_trees_that_depend_on_nobody_else() {
    let folder = Folder::new();
    make(&folder, ROSTER, "set", "-f pdf");
    assert!(folder.pages("set/student/x_9.pdf")[0].contains("Student \"3\" # <b> (x/9)"));
    assert!(
        !folder
            .pages("set/student/007.pdf")
            .concat()
            .contains("Student 2")
    );
    assert!(
        folder
            .read("set/student/x_9-02.html")
            .contains("&#60;b&#62; (x/9)")
    );
    assert_eq!(folder.pages("set/teacher/short-key.pdf").len(), 1);
    let tree = |path: &str| folder.read(path).lines().last().unwrap().to_owned();
    assert_ne!(
        tree("set/teacher/007-01.tree"),
        tree("set/teacher/008-01.tree")
    );
    for (nth, roster) in [
        "\u{feff}Class list;;\r\n\r\n姓名;班级;学号\r\nStudent 0;1;001\r\nStudent 2;1;008\r\n",
        "006\n008\n",
        "5,Student 5\n008,Student 2",
        "Last name,First name,ID number\n2,Student,008",
        "ID,Start time,Student ID\n1,,008\n,,合计",
        "Student,ID\n    Points Possible,\nStudent 2,008",
    ]
    .into_iter()
    .enumerate()
    {
        make(&folder, roster, &format!("other{nth}"), "-f tex");
        let other = tree(&format!("other{nth}/teacher/008-02.tree"));
        assert_eq!(other, tree("set/teacher/008-02.tree"), "{roster}");
    }
}

#[test]
fn a_student_who_has_left_is_set_aside() {
    let folder = Folder::new();
    make(&folder, ROSTER, "set", "-f tex");
    make(&folder, "id\n008", "set", "-f tex --force");
    for moved in [
        "student/007.tex",
        "student/007-02.html",
        "teacher/007-01.tree",
    ] {
        assert!(
            folder.path(&format!("set/old-1/{moved}")).exists(),
            "{moved}"
        );
        assert!(!folder.path(&format!("set/{moved}")).exists(), "{moved}");
    }
}

#[test]
fn a_bad_roster_is_refused_with_its_line() {
    let folder = Folder::new();
    let words = "exercise --branching 2 --depth 2 --seed 1 --roster roster.csv -o set -f tex";
    let words: Vec<_> = words.split(' ').collect();
    let crowd = (1..2000).fold("id".to_owned(), |all, id| format!("{all}\n{id}"));
    for (roster, said) in [
        ("id\n7\n007", "line 3 cannot be told from the one on line 2"),
        ("id\na/b\na:B", "cannot be told"),
        ("id,name\n7,A\n,B", "line 3 has no id"),
        ("id\n7\n```", "line 3 has no id"),
        ("id\n2.02E+11", "rounded"),
        ("Matrikel,Name\n7,A", "--column id="),
        ("id\n", "no students"),
        (&crowd, "at most 1500"),
    ] {
        folder.write("roster.csv", roster);
        folder.refused(&words, &[said]);
    }
    assert_eq!(folder.names(), ["roster.csv"]);
    folder.write("roster.csv", "Matrikel,Name\n7,A");
    folder.ok(&[&words[..], &["--column", "id=matrikel"]].concat());
}

#[test]
fn an_answer_to_someone_elses_problem_earns_nothing_and_the_missing_are_listed() {
    let folder = Folder::new();
    make(&folder, ROSTER, "set", "-f tex");
    let first = right_line(&folder, "007-01").replace(" pruned", " id=007 pruned");
    let second = right_line(&folder, "008-02");
    for [one, two] in [
        ["id", "7", "8"],
        ["Student ID number", "7", "8"],
        ["2、您的学号是？", "7", "8"],
        ["id,sis_id", "551,7", "552,8"],
        ["Your name", "1 student", "STUDENT 2"],
        ["Email Address", "ONE@example.org", "008@example.org"],
    ]
    .map(|[heading, one, two]| [format!("{heading},Q1,Q2\n{one}"), two.to_owned()])
    {
        let sheet = format!("{one},{first},\n{two},{first},{second}");
        let marked = mark(&folder, "set", &sheet, &["--points", "2.5"]);
        assert_eq!(
            cells(&marked.rows, "student id,problem,result,score"),
            [
                "007,007-01,right,2.5",
                "008,007-01,someone else's,0",
                "008,008-02,right,2.5"
            ],
            "{sheet}"
        );
        assert_eq!(
            marked.gradebook[..3],
            [
                "student id,student,problem-01,problem-02,total",
                "007,Student 1,2.5,0,2.5",
                "008,Student 2,0,2.5,2.5"
            ]
        );
        assert!(marked.gradebook[3].starts_with("x/9,") && marked.gradebook.len() == 4);
        assert!(marked.sheet.contains("x/9,problem-01 problem-02"));
        assert!(marked.warnings.contains("set for Student 1 (007)"));
        assert!(marked.warnings.contains("Missing some or all answers (3)"));
    }
}

#[test]
fn nobody_is_credited_on_a_guess() {
    let folder = Folder::new();
    make(&folder, ROSTER, "set", "-f tex");
    let line = right_line(&folder, "007-01");
    for (sheet, said) in [
        (format!("id,answer\n99,{line}"), "99 is not on the roster"),
        (
            format!("Username,Student ID,answer\n008@example.org,007,{line}"),
            "names both",
        ),
        (
            format!("id,name,answer\n007,Student 2,{line}"),
            "names both",
        ),
    ] {
        let marked = mark(&folder, "set", &sheet, &[]);
        assert!(marked.warnings.contains(said), "{}", marked.warnings);
        assert_eq!(marked.gradebook[1], "007,Student 1,0,0,0");
    }
    let other = line.replace(" value=", " value=9");
    for (sheet, score, said) in [
        (
            format!("a@b.c,{line}\nd@e.f,{line}"),
            "1,0,1",
            "scores the same",
        ),
        (
            format!("a@b.c,{line}\nd@e.f,{other}"),
            ",0,0",
            "several people",
        ),
        (
            format!("one@example.org,{line}\nd@e.f,{other}"),
            "1,0,1",
            "only an id",
        ),
    ] {
        let marked = mark(&folder, "set", &format!("email,answer\n{sheet}"), &[]);
        assert!(marked.warnings.contains(said), "{}", marked.warnings);
        assert_eq!(marked.gradebook[1], format!("007,Student 1,{score}"));
    }
    folder.write("class.csv", format!("Matrikel,answer\n008,{line}"));
    folder.refused(
        &["mark", "set", "--answers", "class.csv"],
        &["--column id=\"Matrikel\""],
    );
    folder.refused(
        &["mark", "set", &line.replace(" pruned", " id=008 pruned")],
        &["set for Student 1"],
    );
    assert_eq!(
        mark(&folder, "set", &line, &[]).gradebook[1],
        "007,Student 1,1,0,1"
    );
}

#[test]
fn a_number_in_a_cell_is_the_students_own_problem() {
    let folder = Folder::new();
    make(&folder, ROSTER, "set", "-f tex");
    let value = &folder.json(&["solve", "set/teacher/008-02.tree", "--json"])["value"];
    let sheet = format!("学号,题号,剪枝,值\n8,2,无,{value}\n8,007-01,无,{value}");
    let marked = mark(&folder, "set", &sheet, &[]);
    assert_eq!(
        cells(&marked.rows, "result,score"),
        ["wrong,0.25", "someone else's,0"]
    );
}

#[test]
#[ignore = "needs Python"]
fn a_workbook_keeps_the_zeros_that_it_shows_and_loses_no_tab() {
    let folder = Folder::new();
    let script = "import sys, xlsxwriter
with xlsxwriter.Workbook('roster.xlsx') as book:
    for id in sys.argv[1:]:
        book.add_worksheet().write_column(0, 0, ['id', int(id)], book.add_format({'num_format': '00000'}))";
    let words = "exercise --branching 2 --depth 2 --seed 1 --roster roster.xlsx -o set -f tex";
    folder.tool(&python(), &["-c", script, "71", "72"]);
    folder.refused(&Vec::from_iter(words.split(' ')), &["both the tabs"]);
    folder.tool(&python(), &["-c", script, "71"]);
    folder.line(words);
    assert!(folder.path("set/student/00071-01.html").exists());
}
