//! No output takes the place of something that the user would miss.

use crate::support::{Folder, PRUNETREE};

#[test]
fn force_keeps_whatever_it_would_change() {
    let folder = Folder::new();
    let make =
        |seed| format!("exercise --branching 2 --depth 2 -f tex -o set --force --seed {seed}");
    let files = [
        "teacher/key.tex",
        "teacher/problem-01.tree",
        "student/worksheet.tex",
    ];
    let read = |set: &str| files.map(|file| folder.read(&format!("{set}/{file}")));
    folder.line(&make(1));
    folder.line(&make(1));
    assert!(!folder.path("set/old-1").exists());
    let handed_out = read("set");
    folder.line(&make(2));
    assert_eq!(read("set/old-1"), handed_out);
    folder.line("mark set/old-1/teacher/problem-01.tree --pruned 2.2");

    folder.write("set/student/worksheet.tex", "my own edits");
    folder.line(&make(2));
    assert_eq!(
        folder.read("set/old-2/student/worksheet.tex"),
        "my own edits"
    );
    assert!(!folder.path("set/old-2/teacher").exists());
}

#[test]
fn the_tracer_replaces_only_a_tracer() {
    let folder = Folder::new();
    let tracer = folder.line("tracer");
    for old in [tracer.clone(), tracer.replace('\n', "\r\n"), String::new()] {
        folder.write("old.py", old);
        folder.line("tracer -o old.py");
        assert_eq!(folder.read("old.py"), tracer);
    }
    for program in [
        "from prunetrace import traced\n".into(),
        tracer + "\nplay()\n",
    ] {
        folder.write("mine.py", &program);
        folder.refused(
            &["tracer", "-o", "mine.py"],
            &["mine.py", "-o prunetrace.py"],
        );
        assert_eq!(folder.read("mine.py"), program);
    }
}

#[cfg(unix)]
#[test]
fn an_open_file_is_written_to_and_never_replaced() {
    let folder = Folder::new();
    let tree = folder.line("draw bags");
    std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
    for (output, redirection) in [
        ("/dev/stdout", ">> log.txt"),
        ("link", ">> log.txt"),
        ("/dev/stderr", "2>> log.txt"),
        ("/dev/fd/3", "3>> log.txt"),
        ("/dev/stdout", "| cat >> log.txt"),
    ] {
        folder.write("log.txt", "before\n");
        let script = format!("\"$0\" draw bags -f txt -o {output} {redirection}");
        folder.tool("sh", &["-c", &script, PRUNETREE]);
        assert_eq!(
            folder.read("log.txt"),
            format!("before\n{tree}"),
            "{script}"
        );
    }
    let script = "{ echo a; \"$0\" draw bags -f txt -o /dev/stdout; echo b; } > log.txt";
    folder.tool("sh", &["-c", script, PRUNETREE]);
    assert_eq!(folder.read("log.txt"), format!("a\n{tree}b\n"));
}

#[cfg(unix)]
#[test]
fn two_outputs_that_are_one_file_are_refused() {
    let folder = Folder::new();
    folder.write("class.csv", "id,pruned\n7,3.2");
    folder.write("a.svg", "old");
    for (target, link) in [("a.svg", "b.dot"), (".", "here")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    for command in [
        "draw bags -o a.svg -o b.dot",
        "mark bags --answers class.csv -o a.csv --gradebook here/a.csv",
    ] {
        folder.refused(&Vec::from_iter(command.split(' ')), &["are one file"]);
    }
    assert_eq!(folder.names(), ["a.svg", "b.dot", "class.csv", "here"]);
    assert_eq!(folder.read("a.svg"), "old");
    folder.line("draw bags -o a.svg -o here/a.svg");
}

#[test]
fn slides_that_are_left_from_another_deck_are_named() {
    let folder = Folder::new();
    let warnings = |steps| {
        folder
            .tool(
                PRUNETREE,
                &["draw", "bags", "--steps", steps, "-o", "s.svg"],
            )
            .err
    };
    folder.write("s-final.svg", "");
    assert_eq!(warnings("1-12"), "");
    let left = warnings("1-10");
    assert!(
        left.contains("(2)") && left.contains("s-11.svg … s-12.svg"),
        "{left}"
    );
    assert!(folder.path("s-12.svg").exists());
}

/// Sends `signal` while slides are being written. `env` is told whether SIGHUP is to be ignored.
#[cfg(target_os = "linux")]
fn signalled(folder: &Folder, hang_up: &str, signal: &str) -> std::process::Output {
    let handling = format!("--{hang_up}-signal=HUP");
    let words = [
        &handling, PRUNETREE, "draw", "pi", "--slides", "-o", "step.png",
    ];
    let mut command = folder.command("env", &words);
    let child = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let began = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        !folder.names().is_empty()
    });
    assert!(began);
    folder.tool("sh", &["-c", &format!("kill -{signal} {}", child.id())]);
    child.wait_with_output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_during_a_write_leaves_nothing_behind() {
    use std::os::unix::process::ExitStatusExt;
    let folder = Folder::new();
    let interrupted = signalled(&folder, "default", "INT");
    assert_eq!(interrupted.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&interrupted.stderr).contains("interrupted"));
    assert_eq!(folder.names(), [""; 0]);
    assert_eq!(
        signalled(&folder, "default", "TERM").status.signal(),
        Some(15)
    );
    assert_eq!(folder.names(), [""; 0]);
    let hung_up = signalled(&folder, "default", "HUP");
    assert_eq!(hung_up.status.signal(), Some(1));
    assert_eq!(folder.names(), [""; 0]);
    assert!(signalled(&folder, "ignore", "HUP").status.success());
}
