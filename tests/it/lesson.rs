//! Reading a lesson: its blocks, its defaults, its errors, and its Markdown output.

use crate::support::{Folder, svg_texts};

pub fn fence(command: &str, body: &str) -> String {
    let end = if body.is_empty() { "" } else { "\n" };
    format!("```prunetree {command}\n{body}{end}```\n\n")
}

/// All the texts of the picture `name`.
fn words(folder: &Folder, name: &str) -> String {
    let texts = svg_texts(&folder.read(name)).into_iter();
    Vec::from_iter(texts.map(|(_, _, text)| text)).join(" ")
}

#[test]
fn the_markdown_is_the_same_with_the_picture_that_draw_makes_for_each_block() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("course/out put")).unwrap();
    folder.write("course/mine.tree", "[[1, 9], [0, 4]]");
    let before = "---\nmarp: true\n---\n# Week $4$\n\n![Own](own.png) <b>x</b>\n";
    let after = "Between.\n\n```python\nprint(1)\n```\n\n";
    let first = "```prunetree draw mine.tree --labels interval\n```\n";
    let text = [before, first, after, &fence("draw --steps 1-2", "[3, 4]")].concat();
    folder.write("course/week.md", text);
    folder.ok(&["lesson", "course/week.md", "-o", "course/out put/w 4.md"]);

    let expected = format!(
        "{before}\n![Value 1, by node 1 · read 3 of 4 leaves · 1 cutoff](w%204-01-01.svg)\n\n{after}"
    );
    let written = folder.read("course/out put/w 4.md");
    assert!(written.starts_with(&expected), "{written}");
    assert!(
        written.contains("(w%204-02-01.svg)\n\n---\n\n!["),
        "{written}"
    );
    let drawn = folder.line("draw course/mine.tree --labels interval -f svg");
    assert_eq!(folder.read("course/out put/w 4-01-01.svg"), drawn);
}

#[test]
fn an_option_of_the_lesson_is_the_default_of_each_block_that_it_suits() {
    let folder = Folder::new();
    let tie = "[[3, 5], [3, 9]]";
    let blocks = [
        fence("draw", tie),
        fence("draw --ties prune", tie),
        fence("draw", &format!("@ties prune\n{tie}")),
        fence("draw --algorithm minimax", tie),
        fence("draw --view map", tie),
        fence("vary --leaf 2.1", tie),
    ];
    folder.write("a.md", blocks.concat());
    folder.line("lesson a.md --ties keep --labels interval -o b.md");
    let said = [1, 2, 3, 4, 5, 6].map(|nth| words(&folder, &format!("b-0{nth}-01.svg")));
    let rules = ["α > β", "α ≥ β", "α ≥ β", "no pruning", "α > β", "α > β"];
    for (said, rule) in said.iter().zip(rules) {
        assert!(said.replace("&gt;", ">").contains(rule), "{rule}: {said}");
    }
    assert!(said[0].contains("[3, 3]") && said[3].contains("[3, 3]"));
}

#[test]
fn every_fault_is_told_at_once_with_its_line_and_nothing_is_written() {
    let folder = Folder::new();
    folder.write("bad.tree", "[1, [2");
    let faults = [
        (fence("draw", "A: [1, 2]\nB: [3, oops]"), 2, "oops"),
        (fence("draw bgas", ""), 0, "Did you mean bags?"),
        (fence("draw bags --step 99", ""), 0, "99"),
        (
            fence("draw bags -o x.svg", ""),
            0,
            "--output has no meaning in a block",
        ),
        (
            fence("draw bags --ties keep --algorithm minimax", ""),
            0,
            "--ties keep",
        ),
        (fence("solve bags", ""), 0, "draw, compare, vary or explain"),
        (fence("draw", ""), 0, "has no tree"),
        (fence("draw bags", "[1, 2]"), 0, "inside it too"),
        (fence("draw 'bags", ""), 0, "not closed"),
        (fence("draw bad.tree", ""), 0, "bad.tree:1:"),
        (fence("vary bags", ""), 0, "--leaf"),
        (
            "- a\n  ```prunetree draw bags\n  ```\n\n".into(),
            1,
            "inside a list",
        ),
        ("So $x^2$.\n\n".into(), 0, "formula"),
        ("![A cat](cat.png)\n\n".into(), 0, "--output out.md"),
        ("<!-- never closed\n\n## Lost\n".into(), 0, "never closed"),
    ];
    folder.write("a.md", String::from_iter(faults.iter().map(|it| &*it.0)));
    let ran = folder.run(&["lesson", "a.md", "-o", "b.md", "-o", "b.html"]);
    assert_eq!(ran.status, Some(2));
    let mut line = 1;
    let mut rest = ran.err.as_str();
    for (text, offset, words) in &faults {
        let place = format!("a.md:{}:", line + offset);
        let at = rest
            .find(&place)
            .unwrap_or_else(|| panic!("{place}\n{}", ran.err));
        let end = rest[at + 1..]
            .find("a.md:")
            .map_or(rest.len(), |it| at + it);
        assert!(rest[..end].contains(words), "{words}\n{}", ran.err);
        rest = &rest[at..];
        line += text.lines().count();
    }
    assert_eq!(folder.names(), ["a.md", "bad.tree"]);
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let text = format!(
        "# 标题\n\n## One\n\nSome\nwords\n\n```\n\tcode\n```\n\n<!-- a\nnote -->\n\n{}",
        fence("draw --steps last", "A: [3, 6]\nB: [4, 1]")
    );
    let utf16 = format!("\u{feff}{text}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    let forms = [
        text.clone().into_bytes(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace("```prunetree draw", "``` Prunetree  DRAW")
            .into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("# ", "#\u{a0}").into_bytes(),
        utf16,
    ];
    let decks = forms.map(|form| {
        folder.write("a.md", form);
        folder.line("lesson a.md -o a.tex");
        folder.read("a.tex")
    });
    assert!(decks[0].contains("\\begin{frame}[t]{One}"));
    assert!(decks.iter().all(|deck| *deck == decks[0]));
}

#[test]
fn what_cannot_be_a_lesson_is_refused() {
    let folder = Folder::new();
    folder.write("empty.md", "\n");
    folder.refused(
        &["lesson", "empty.md", "-o", "a.html"],
        &["nothing in this"],
    );
    folder.write("a.md", "# A\n");
    folder.refused(&["lesson", "a.md", "-o", "a.png"], &[".pptx", "a.png"]);
    folder.refused(&["lesson", "a.md", "-o", "a.md"], &["a.md"]);
    folder.write("many.md", fence("draw bags", "").repeat(501));
    folder.refused(&["lesson", "many.md", "-o", "a.html"], &["500 blocks"]);
    let reversed = [
        "lesson",
        "alpha-beta",
        "--order",
        "reversed",
        "-o",
        "a.html",
    ];
    folder.refused(&reversed, &["--order reversed", "examples alpha-beta"]);
}

#[test]
fn a_slip_in_a_fence_is_named() {
    let folder = Folder::new();
    for (text, cause) in [
        ("```draw bags\n```\n", "a block is prunetree draw"),
        (
            "```{prunetree draw bags}\n```\n",
            "a block is prunetree draw",
        ),
        (
            "```prunetree draw\n[1, 2]\n\nMore text.\n",
            "this block is never closed",
        ),
        ("# A\n\n```prunetree draw\n[1, [2\n```\n", "opened at 4:5"),
    ] {
        folder.write("a.md", text);
        let ran = folder.run(&["lesson", "a.md", "-o", "a.html"]);
        assert!(ran.err.contains(cause), "{text}: {}", ran.err);
    }
    let ran = folder.run(&["lesson", "alpha-bet", "-o", "a.html"]);
    assert!(ran.err.contains("Did you mean alpha-beta"), "{}", ran.err);
    folder.write("a.md", fence("draw bags", ""));
    let ran = folder.run(&["lesson", "a.md", "--order", "heuristic", "-o", "a.html"]);
    assert!(ran.err.contains("no block of this lesson follows --order"));
}

#[test]
fn questions_stress_and_notes_are_read_as_people_write_them() {
    let folder = Folder::new();
    let question = "- [ ] B\n- [x] C\n  - Why.\n\n";
    let stress = "**剪枝：**不必再看，叫做**“剪枝”**的\n**方法**。\n\n";
    let block = fence("draw bags --steps 1-3", "");
    folder.write(
        "a.md",
        [question, stress, &block, "<!-- Afterwards -->\n"].concat(),
    );
    folder.ok(&["lesson", "a.md", "-o", "a.html", "-o", "a.tex"]);
    let notes = folder.read("a.html");
    assert_eq!(notes.matches("<details class=").count(), 2);
    let stressed = "<strong>剪枝：</strong>不必再看，叫做<strong>“剪枝”</strong>的<strong>方法";
    assert!(notes.contains(stressed));
    assert!(folder.read("a.tex").contains("[item]{Afterwards}"));
}
