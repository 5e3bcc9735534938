//! The command line's manners: sources, outputs, exit statuses and options that clash.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Folder, PRUNETREE};

#[test]
fn a_source_is_a_builtin_a_file_standard_input_or_typed_in_place() {
    let folder = Folder::new();
    folder.write("my bags.tree", folder.ok(&["examples", "bags"]));
    let drawn = folder.ok(&["draw", "bags"]);
    assert_eq!(folder.ok(&["draw", "my bags.tree"]), drawn);
    assert_eq!(
        folder
            .feed(PRUNETREE, &["draw", "-"], folder.read("my bags.tree"))
            .out,
        drawn
    );
    assert_eq!(
        folder.json(&["solve", "-1,4,-2,6", "--branching", "2", "--json"])["value"],
        -1
    );
    folder.refused(&["draw", "bgas"], &["Did you mean bags?"]);
    folder.refused(&["draw", "井字棋"], &["Did you mean tictactoe?"]);
    folder.refused(
        &["draw", "my bag.tree"],
        &["not a file", "Did you mean my bags.tree?"],
    );
    folder.refused(&["draw", "bags", "--tiess", "keep"], &["--ties"]);
    folder.refused(
        &["draw", "[1,\n 2 x]", "--lang", "zh"],
        &["错误", "2:4", "2 |  2 x]\n  |    ^", "提示"],
    );
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = Folder::new();
    folder.write("old.svg", "old");
    folder.write("tree.json", "[1, 2]");
    folder.refused(&["draw", "[1,", "-o", "old.svg"], &["never closed"]);
    folder.refused(
        &[
            "draw", "bags", "-o", "old.svg", "-o", "big.png", "--scale", "100",
        ],
        &["100 megapixels"],
    );
    folder.refused(
        &["draw", "bags", "-o", "old.svg", "-o", "x.docx"],
        &["html dot svg pdf png tex pptx json"],
    );
    folder.refused(
        &["draw", "bags", "-o", "old.svg", "-o", "none/x.svg"],
        &["folder none does not exist"],
    );
    folder.refused(
        &["draw", "bags", "-o", "old.svg", "--step", "15"],
        &["1 to 14"],
    );
    folder.refused(
        &["draw", "tree.json", "-o", "./tree.json"],
        &["never replaces"],
    );
    std::fs::create_dir(folder.path("s-05.svg")).unwrap();
    folder.refused(
        &["draw", "bags", "--slides", "-o", "s.svg"],
        &["s-05.svg is a folder"],
    );
    assert_eq!(
        (folder.read("old.svg"), folder.read("tree.json")),
        ("old".into(), "[1, 2]".into())
    );
    assert_eq!(folder.names(), ["old.svg", "s-05.svg", "tree.json"]);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let folder = Folder::new();
    for format in [
        "html", "dot", "svg", "pdf", "png", "tex", "pptx", "json", "txt",
    ] {
        let [first, second] = ["a", "b"].map(|name| {
            folder.ok(&[
                "draw",
                "bags",
                "--lang",
                "zh",
                "-o",
                &format!("{name}.{format}"),
            ]);
            std::fs::read(folder.path(&format!("{name}.{format}"))).unwrap()
        });
        assert!(first == second, "{format}");
        assert!(
            format != "html" || first.len() <= 200_000,
            "the page is {} bytes",
            first.len()
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        &["explain", "tictactoe"][..],
        &["explain", "tictactoe", "-f", "csv"],
        &["draw", "tictactoe", "-f", "json"],
        &["draw", "tictactoe", "-f", "html"],
    ] {
        let folder = Folder::new();
        let mut child = folder
            .command(PRUNETREE, args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            (ended.status.code(), &ended.stderr[..]),
            (Some(0), &b""[..]),
            "{args:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_a_link_stays_a_link() {
    let folder = Folder::new();
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let ended = folder
        .command(PRUNETREE, &["draw", "bags", "-f", "svg"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("No space left"));
    folder.write("real.txt", "old");
    std::os::unix::fs::symlink("real.txt", folder.path("link.txt")).unwrap();
    folder.ok(&["draw", "bags", "-o", "link.txt"]);
    assert!(folder.path("link.txt").is_symlink() && folder.read("real.txt").contains("MAX"));
}

#[test]
fn options_with_no_meaning_together_are_refused_with_the_cause() {
    for (args, says) in [
        ("bags --all-best --window 0,9", "cannot go with --window"),
        ("bags --window 9,0", "is empty"),
        ("bags --algorithm minimax --ties keep", "never prunes"),
        (
            "bags --algorithm mtdf --window 0,9",
            "sets the root's window itself",
        ),
        ("bags --algorithm mtdf --fail hard", "--fail soft"),
        ("bags --deepen", "node A, which has no estimate"),
        ("bags --depth 1", "node A, which has no estimate"),
        ("bags --order heuristic", "needs a game"),
        ("bags --bounds 0,20 --algorithm minimax", "never prunes"),
        ("bags --table-size 5", "without --table"),
        ("bags --size 3x3", "for board games"),
        ("bags --scale 2", "no effect on txt"),
        ("bags --slides -f json", "no effect on json"),
        ("bags --from 9", "no node `9`"),
        (
            "dice --algorithm pvs",
            "cannot search a tree with chance nodes",
        ),
        ("tictactoe --branching 2", "for typed trees"),
        ("tictactoe --window 0.5,3", "whole numbers"),
    ] {
        Folder::new().refused(
            &format!("draw {args}").split(' ').collect::<Vec<_>>(),
            &[says],
        );
    }
    Folder::new().ok(&["draw", "bags", "--depth", "2"]);
    Folder::new().line("solve bags --table --table-size 1,000KB");
}

#[test]
fn an_error_names_an_option_as_it_was_given() {
    let folder = Folder::new();
    for (lines, says) in [
        ("@algorithm minimax\n@window 1,5", "@window has no meaning"),
        ("@algorithm mtdf\n@fail hard", "@fail hard has no meaning"),
        ("@algorithm mcts\n@ties keep", "@ties"),
        ("@scores mover", "@scores mover"),
        ("@branching 3", "@branching takes a flat list"),
        ("@algorithm mtdf\n@all-best", "--no-all-best overrides"),
        ("@depth 1", "@depth 1 stops"),
        ("@order heuristic", "@order heuristic"),
        (
            "@iterations 5",
            "Add --algorithm mcts, or leave @iterations 5 out",
        ),
    ] {
        folder.refused(&["draw", &format!("{lines}\n[[1,2],[3,4]]")], &[says]);
    }
    folder.refused(
        &["draw", "@algorithm minimax\n[1,2]", "--window", "1,5"],
        &["--window has no meaning"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("old.html", "old");
    // A limit on the size of files fails a write as a full disk does.
    let limited = "trap '' XFSZ; ulimit -f 8; exec \"$0\" draw bags -o new.txt -o old.html";
    let ran = folder.feed("sh", &["-c", limited, PRUNETREE], "");
    assert!(
        ran.status == Some(2) && ran.err.contains("old.html") && ran.err.contains("too large"),
        "{ran:?}"
    );
    assert_eq!(
        (folder.names(), folder.read("old.html")),
        (vec!["old.html".into()], "old".into())
    );
}

#[test]
fn an_output_never_replaces_standard_input() {
    let folder = Folder::new();
    folder.ok(&[
        "exercise",
        "--branching",
        "2",
        "--depth",
        "2",
        "--seed",
        "1",
        "-f",
        "tex",
        "-o",
        "set",
    ]);
    let sheet = "student,problem,pruned\nStudent 1,1,none\n";
    for (command, file, content) in [
        ("draw - -o", "in.json", "[1, 2]"),
        ("draw - --quiz -o", "in.html", "[1, 2]"),
        ("compare - -o", "in.html", "[1, 2]"),
        ("mark - --pruned none -o", "in.txt", "[1, 2]"),
        ("mark set --answers - -o", "in.csv", sheet),
    ] {
        folder.write(file, content);
        let ran = folder.feed(
            "sh",
            &[
                "-c",
                &format!("\"$0\" {command} {file} < {file}"),
                PRUNETREE,
            ],
            "",
        );
        assert!(
            ran.status == Some(2) && ran.err.contains("never replaces"),
            "{command}: {ran:?}"
        );
        assert_eq!(folder.read(file), content);
    }
    folder.tool(
        "sh",
        &["-c", "\"$0\" draw - -o in.html < in.json", PRUNETREE],
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_yet_to_be_made_is_followed() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new();
    std::fs::create_dir(folder.path("sub")).unwrap();
    symlink("../real.txt", folder.path("sub/second.txt")).unwrap();
    symlink("sub/second.txt", folder.path("first.txt")).unwrap();
    folder.ok(&["draw", "bags", "-o", "first.txt"]);
    assert!(folder.path("first.txt").is_symlink() && folder.path("sub/second.txt").is_symlink());
    assert!(folder.read("real.txt").contains("MAX"));

    symlink("gone/x.txt", folder.path("lost.txt")).unwrap();
    folder.refused(
        &["draw", "bags", "-o", "lost.txt"],
        &["gone does not exist"],
    );
    symlink("circle.txt", folder.path("circle.txt")).unwrap();
    folder.refused(
        &["draw", "bags", "-o", "circle.txt"],
        &["circle.txt", "symbolic links"],
    );
    assert!(folder.path("lost.txt").is_symlink() && folder.path("circle.txt").is_symlink());
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf8_can_be_read_as_well_as_written() {
    let script = r#"name=$(printf 'b\351g')
        "$0" examples bags > "$name.tree"
        "$0" draw "$name.tree" -o "$name.html"
        "$0" explain "$name.tree"
        "$0" solve "$name.tree"
        "$0" compare "$name.tree"
        "$0" mark "$name.tree" --pruned 3.2
        "$0" exercise --branching 2 --depth 2 --seed 1 -f tex -o "$name"
        printf 'student,problem,pruned\nStudent 1,1,none\n' | "$0" mark "$name" --answers -"#;
    let said = Folder::new().tool("sh", &["-ec", script, PRUNETREE]).out;
    assert!(
        said.contains("6 yuan (exact)") && said.contains("Student 1,1,wrong"),
        "{said}"
    );
}

#[test]
fn the_environment_sets_the_language_unless_an_option_does() {
    let folder = Folder::new();
    let said = |language: &str, args: &[&str]| {
        let mut command = folder.command(crate::support::PRUNETREE, args);
        let output = command.env("PRUNETREE_LANG", language).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for args in [
        &["explain", "bags"][..],
        &["draw", "bags", "-f", "html"],
        &["draw", "--help"],
    ] {
        let chinese = folder.ok(&[args, &["--lang", "zh"]].concat());
        assert!(said("zh_CN.UTF-8", args) == chinese, "{args:?}");
        assert!(said("", args) == folder.ok(args), "{args:?}");
    }
    assert_eq!(
        said("zh", &["solve", "bags", "--lang", "en"]),
        folder.ok(&["solve", "bags"])
    );
    assert!(said("fr", &["solve", "bags"]).contains("PRUNETREE_LANG is `fr`"));
}
