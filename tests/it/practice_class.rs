//! `mark --answers`: sheets as spreadsheets save them.

use crate::support::Folder;

const SHEET: &str =
    "student,problem,pruned,value\nAnn,1,\"2.2,2.3\",3\nBo,1,none,3\n李雷,2,2.2,0.5\n";

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("problem-01.tree", "[[3,12,8],[2,4,6],[14,5,2]]");
    folder.write("problem-02.tree", "@ties keep\n[[0.5,5],[0.5,0]]");
    folder
}

fn marked(folder: &Folder, sheet: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    folder.write("class.csv", sheet);
    let out = folder.ok(&["mark", ".", "--answers", "class.csv"]);
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(out.as_bytes());
    reader
        .into_records()
        .map(|row| row.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

#[test]
fn each_row_is_marked_and_each_misconception_counted() {
    let rows = marked(&class(), SHEET);
    assert_eq!(
        rows[1][..10],
        ["Ann", "1", "right", "2.2 2.3", "", "", "3", "3", "", ""]
    );
    assert_eq!(
        rows[2][..10],
        [
            "Bo",
            "1",
            "wrong",
            "",
            "2.2 2.3",
            "",
            "3",
            "3",
            "no pruning at all",
            "2"
        ]
    );
    assert_eq!(
        rows[3][..10],
        [
            "李雷",
            "2",
            "wrong",
            "",
            "",
            "2.2",
            "0.5",
            "0.5",
            "the other tie rule",
            "2"
        ]
    );
    let counted: Vec<_> = rows[6..]
        .iter()
        .filter(|row| row[1] != "0")
        .map(|row| row[..2].join(" "))
        .collect();
    assert_eq!(counted, ["the other tie rule 1", "no pruning at all 1"]);
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let folder = class();
    let utf16 = format!(
        "\u{feff}{}",
        "Student\tProblem\tPruned\tValue\r\nAnn\t1\t2.2, 2.3\t3\r\nBo\t1\tNone\t3\r\n李雷\t2\t2.2\t1/2"
    );
    let sheets = [
        format!("\u{feff}Week 3,,,\r\n\r\n{}", SHEET.replace('\n', "\r\n,,,\r\n")).into_bytes(),
        "VALUE;Pruned nodes; Student ;Note;Problem\n3;2.2,2.3;Ann;late;1\n3;none;Bo;;1\n0,5;2.2;李雷;;2".into(),
        "第三周作业\n姓名，题号，剪枝，值\nAnn，1，２．２、２．３，３\nBo，1，无，3\n李雷，2，2.2，0.5".into(),
        "student,problem,pruned\nAnn,1,\"--pruned 2.2,2.3 --value 3\"\nBo,1,--pruned none --value 3\n李雷,2,--pruned 2.2 --value .5".into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for sheet in sheets {
        assert_eq!(
            marked(&folder, &sheet),
            marked(&folder, SHEET),
            "{}",
            String::from_utf8_lossy(&sheet)
        );
    }
    let names = ["01", "1.0", "Problem 1", "problem-01.tree", "第1题"];
    let rows = marked(
        &folder,
        names
            .iter()
            .fold("学号,姓名,题号,剪枝".to_owned(), |it, name| {
                format!("{it}\n7,A,{name},I J")
            }),
    );
    assert!(
        rows[1..6]
            .iter()
            .all(|row| row[2..4] == ["right", "I J"] && row[12] == "7"),
        "{rows:?}"
    );
}

#[test]
fn a_bad_row_is_reported_in_its_place() {
    let folder = class();
    folder.write("problem-03.tree", "[[1,");
    let sheet = "student;problem;pruned;value\r\nA;9;none;3\r\n\r\nB;1;7.7;3\r\nC;1;;3\r\nD;2;1,2;0.5\r\nE;1;2.2;2.3;3\r\n\
                 F;3;none;1\r\n=1+1;1;2.2 2.3;3\r\nG;1;\"2.2;3\r\nH;1;none;3";
    let rows = marked(&folder, sheet);
    let faults = [
        "line 2: there is no problem",
        "line 4: this tree has no node",
        "empty",
        "from the path 1.2",
        "5 cells",
        "line 8",
    ];
    for (row, fault) in rows[1..].iter().zip(faults) {
        assert!(
            row[2] == "error" && row[10].contains(fault),
            "{fault}: {row:?}"
        );
    }
    assert_eq!(rows[7][..3], ["'=1+1", "1", "right"]);
    assert!(rows[8][10].contains("quote"), "{:?}", rows[8]);
    folder.refused(
        &["mark", ".", "--answers", "class.csv", "-o", "class.csv"],
        &["never replaces"],
    );
    std::fs::create_dir(folder.path("empty")).unwrap();
    folder.refused(
        &["mark", "empty", "--answers", "class.csv"],
        &["not a folder"],
    );
    folder.write("class.csv", "Ann,1,none,3");
    folder.refused(
        &["mark", ".", "--answers", "class.csv"],
        &["class.csv", "header"],
    );
}
