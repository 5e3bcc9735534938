//! What the app says of options: in errors, of worksheets, and when it marks.

use serde_json::{Value, json};

use crate::support::{Folder, ask_app};

fn page(text: &str, words: &str) -> Value {
    let words: Vec<_> = words.split_whitespace().collect();
    ask_app("page", json!({ "text": text, "words": words }))
}

#[test]
fn an_error_names_the_control_in_both_languages() {
    for (text, words, english, chinese) in [
        (
            "[1, 2]",
            "--window abc",
            "“Root window”: `abc` is not",
            "“根节点窗口”",
        ),
        (
            "[1, 2]",
            "--bounds 5",
            "“Lowest and highest score”: `5`",
            "“最低分和最高分”",
        ),
        ("[1, 2]", "--depth x", "“Depth limit”", "“深度限制”"),
        (
            "[1, 2]",
            "--algorithm mtdf --fail hard",
            "“Returned value: Fail-hard”",
            "“返回值：软边界",
        ),
        (
            "[1, 2]",
            "--all-best --window 0,1",
            "with “Root window”",
            "“找出所有最佳走法”",
        ),
        ("min(1, 2)", "--root max", "“At the root”", "“根节点”"),
        (
            "[1, x: ?]",
            "",
            "“Give a leaf a value: x=5”",
            "“让一个叶子取遍各值”",
        ),
        (
            "[1, 2]",
            "--order heuristic",
            "“Move order: Heuristic”",
            "“搜索顺序：启发式”",
        ),
    ] {
        let reply = page(text, words);
        // A tree with an unknown leaf is still drawn, as a question.
        let error = reply.get("error").unwrap_or(&reply["warnings"][0]);
        let said = |at: usize| format!("{} {}", error["message"][at], error["hint"][at]);
        assert!(said(0).contains(english), "{}", said(0));
        assert!(said(1).contains(chinese), "{}", said(1));
        assert!(!(said(0) + &said(1)).contains("--"), "{error}");
    }
    // What the reader has typed is quoted as it is.
    for (words, message) in [
        ("--help", "`--help` is not expected here"),
        ("--font-size", "--font-size <PIXELS> has no value"),
    ] {
        assert_eq!(page("[1, 2]", words)["error"]["message"][0], message);
    }
    let unknown = &page("[1, 2]", "--colour red")["error"];
    assert_eq!(unknown["code"], "usage.unknown");
    assert!(unknown["hint"][1].as_str().unwrap().contains("“更多选项”"));
}

#[test]
fn worksheets_follow_the_conventions_on_the_screen_and_name_those_that_they_cannot() {
    let text = "@ties keep\n@fail hard\n@test-first\n@depth 2\nmin([1, 2], [3, 4])";
    let options = [
        ("fail", "soft"),
        ("order", "best"),
        ("shapes", "boxes"),
        ("ids", "paths"),
    ];
    let sheets = ask_app(
        "page",
        json!({ "text": text, "options": options, "sheets": [["seed", "4"]] }),
    );
    assert_eq!(
        sheets["command"],
        "prunetree exercise --seed 4 --root min --ties keep --fail soft --ids paths -o worksheets"
    );
    let (followed, unused) = sheets["note"][0]
        .as_str()
        .unwrap()
        .split_once("not use")
        .unwrap();
    assert!(followed.contains("“Cut when: α > β”"), "{followed}");
    for control in [
        "Test before updating",
        "Depth limit",
        "Best first",
        "Squares and circles",
    ] {
        assert!(unused.contains(control), "{unused}");
    }
}

#[test]
fn a_class_is_marked_as_the_command_marks_it() {
    let folder = Folder::new();
    folder.line("exercise --branching 2 --depth 3 --seed 1 --count 2 --format tex -o set");
    let sheet = "student,problem,pruned,value\nStudent 1,2,none,3\nStudent 2,1,G,7\n";
    folder.write("class.csv", sheet);
    folder.line("mark set --answers class.csv --lang zh -o marks.csv");
    let problems = ["problem-02.tree", "problem-01.tree"]
        .map(|name| json!({ "name": name, "text": folder.read(&format!("set/teacher/{name}")) }));
    let request = json!({
        "sheet": { "name": "class.csv", "text": sheet },
        "problems": problems,
        "words": ["--lang", "zh"],
    });
    assert_eq!(ask_app("mark", request)["csv"], folder.read("marks.csv"));
}

#[test]
fn only_a_dropped_file_may_pass_the_limits_of_a_request() {
    let long = format!("[1, 2] #{}", "x".repeat(300_000));
    let wide = format!("[{}]", "1,".repeat(60_000));
    for (text, code) in [(long, "serve.size"), (wide, "limit.nodes")] {
        let typed = json!({ "text": text, "format": "txt" });
        assert_eq!(ask_app("download", typed)["error"]["code"], code);
        let dropped = json!({ "text": text, "file": "a.tree", "format": "txt" });
        let reply = prunetree::web::answer("download", &dropped.to_string());
        assert!(matches!(reply, prunetree::web::Reply::File { .. }));
    }
}

#[test]
fn a_warning_that_holds_for_many_answers_is_given_once() {
    let rows = (1..=5).map(|number| format!("Student {number},9.9,6\n"));
    let sheet = format!("student,pruned,value\n{}", String::from_iter(rows));
    let request = json!({
        "sheet": { "name": "class.csv", "text": sheet },
        "problems": [{ "name": "1", "text": "[[3, 6], [6, 8], [4, 12]]" }],
    });
    let marks = ask_app("mark", request);
    let warnings = marks["warnings"].as_array().unwrap();
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].as_str().unwrap().contains('4'), "{warnings:?}");
    assert_eq!(marks["grades"].as_array().unwrap().len(), 6);
}
