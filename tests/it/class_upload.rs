//! Course sites' exports, as rosters and as the form of the gradebook.

use crate::classroom::{Marked, bags_line, case, mark};
use crate::support::Folder;

fn like(export: &str, sheet: &str) -> Marked {
    let folder = Folder::new();
    folder.write("export.csv", export);
    mark(
        &folder,
        "bags",
        sheet,
        &["--like", "export.csv", "--points", "10"],
    )
}

fn exercise(folder: &Folder, roster: &str) {
    let words = "exercise --branching 2 --depth 2 --seed 1 -f tex -o week4 --roster";
    folder.ok(&Vec::from_iter(words.split(' ').chain([roster])));
}

#[test]
fn an_exported_roster_has_its_students_and_nobody_else() {
    let staff = "Name,SID,Email,Role\nStudent 1,101,,Student\nLecturer,,l@example.edu,Instructor";
    let scratch = Folder::new();
    scratch.write("staff.csv", staff);
    for (roster, ids) in [
        (case("canvas-roster.csv"), &["2023001", "2023002"][..]),
        (
            case("moodle-roster.csv"),
            &["s1@example.edu", "s2@example.edu"],
        ),
        (case("gradescope-roster.csv"), &["2023001"]),
        (scratch.path("staff.csv").display().to_string(), &["101"]),
    ] {
        let folder = Folder::new();
        exercise(&folder, &roster);
        let files = std::fs::read_dir(folder.path("week4/student")).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        let mut found: Vec<_> = names
            .filter_map(|it| Some(it.strip_suffix(".tex")?.to_owned()))
            .collect();
        found.sort();
        assert_eq!(found, ids);
    }
}

/// Canvas wants `Student` and `ID` first, and `Section` last before the grades.
#[test]
fn canvas_gets_its_own_rows_and_none_of_its_old_grades() {
    let export = std::fs::read_to_string(case("canvas-roster.csv")).unwrap();
    for who in [
        "student id\n2023001",
        "student id\n494030",
        "email\ns1@example.edu",
        "name\nStudent One",
    ] {
        let (heading, cell) = who.split_once('\n').unwrap();
        let marked = like(&export, &format!("{heading},pruned\n{cell},3.2"));
        assert_eq!(
            marked.gradebook,
            [
                "Student,ID,SIS User ID,SIS Login ID,Section,bags",
                ",,,,,",
                "    Points Possible,,,,,10",
                "\"One, Student\",494030,2023001,s1,A,10",
                "\"Two, Student\",494031,2023002,s2,A,0",
                "\"Student, Test\",494099,,0f3a9c,A,",
            ],
            "{who}"
        );
    }
}

#[test]
fn other_sites_get_theirs() {
    for (export, upload) in [
        (
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Quiz [Total Pts: 5] |77\"\n\
             \"1\"\t\"Student\"\t\"s1\"\t\"\"\t\"4\"",
            [
                "Last Name\tFirst Name\tUsername\tStudent ID\tbags",
                "1\tStudent\ts1\t\t10",
            ],
        ),
        (
            "First name;Surname;ID number;Email address;Email (4711);Course total\nStudent;1;;s1@example.edu;3;9",
            [
                "First name;Surname;ID number;Email address;bags",
                "Student;1;;s1@example.edu;10",
            ],
        ),
        (
            "OrgDefinedId,Username,Quiz Points Grade,End-of-Line Indicator\n#001,#s1,4,#",
            [
                "OrgDefinedId,Username,bags Points Grade,End-of-Line Indicator",
                "#001,#s1,10,#",
            ],
        ),
    ] {
        let sheet = "username,email,pruned\ns1,s1@example.edu,3.2";
        assert_eq!(like(export, sheet).gradebook, upload);
    }
}

#[test]
fn nobody_is_uploaded_a_doubtful_score_or_dropped_unseen() {
    let line = bags_line(&Folder::new(), "id=101 pruned=3.2 value=6 move=B");
    let export = "Student ID,Name\n101,Student 1\n102,Student 2\n103,Student 3";
    let copy = line.replace("3.2", "none");
    let sheet =
        format!("id,name,answer\n,Student 1,{line}\n,Nobody,{copy}\n102,,9.9\n104,Student 4,3.2");
    let marked = like(export, &sheet);
    assert_eq!(
        marked.gradebook[1..],
        ["101,Student 1,10", "102,Student 2,", "103,Student 3,0"]
    );
    assert_eq!(marked.rows[3]["score"], "10");
    for said in [
        "not in the gradebook (1): Student 4 (104)",
        "roster (1): Student 2 (102)",
    ] {
        assert!(marked.warnings.contains(said), "{}", marked.warnings);
    }
}

#[test]
fn a_roster_is_found_again_in_an_export_with_other_ids() {
    let folder = Folder::new();
    folder.write("roster.csv", "id,name\ns1,Student One\n555,Student Two");
    exercise(&folder, "roster.csv");
    let value = &folder.json(&["solve", "week4/teacher/s1-01.tree", "--json"])["value"];
    let sheet = format!("id,pruned,value\n2023001,2.2,{value}");
    let marked = mark(
        &folder,
        "week4",
        &sheet,
        &["--like", &case("canvas-roster.csv")],
    );
    assert!(marked.gradebook[0].ends_with(",week4"));
    assert!(marked.gradebook[3].ends_with("s1,A,0.75") && marked.gradebook[4].ends_with("s2,A,0"));
}

#[test]
fn an_export_is_never_replaced_and_its_columns_can_be_named() {
    let folder = Folder::new();
    folder.write("export.csv", "Matrikel,Note\n101,2");
    folder.write("class.csv", "id,pruned\n101,3.2");
    let words = |book| {
        [
            "mark",
            "bags",
            "--answers",
            "class.csv",
            "--like",
            "export.csv",
            "--gradebook",
            book,
        ]
    };
    folder.refused(&words("export.csv"), &["never replaces"]);
    folder.refused(&words("book.csv"), &["export.csv", "--column id="]);
    folder.ok(&[&words("book.csv")[..], &["--column", "id=Matrikel"]].concat());
    assert_eq!(folder.read("book.csv"), "Matrikel,bags\n101,1\n");
}

#[test]
fn a_row_under_another_name_displaces_nobody_and_one_that_is_unclear_uploads_no_zero() {
    let export =
        "Student ID,Name,Username\n1,Student 1,s1\n2,Student 2,s2\n3,Student 2,s3\n4,Student 4,s4";
    let sheet = "student id,name,email,pruned\n1,Student 1,,3.2\n1,Visitor,,none\n\
                 ,Guest,s1@example.com,none\n,Student 2,,3.2";
    let scores: Vec<_> = like(export, sheet).gradebook[1..].to_vec();
    assert_eq!(
        scores,
        [
            "1,Student 1,s1,10",
            "2,Student 2,s2,",
            "3,Student 2,s3,",
            "4,Student 4,s4,0"
        ]
    );
}
