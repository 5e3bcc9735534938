//! Decks, read back by other programs.

use crate::support::{Folder, PRUNETREE};

const CUT: &str = "Jia already has 6 yuan";

#[test]
#[ignore = "needs poppler"]
fn a_pdf_deck_has_a_wide_page_and_a_sentence_for_each_step() {
    let folder = Folder::new();
    folder.ok(&["draw", "bags", "--slides", "-o", "d.pdf"]);
    assert!(folder.tool("pdfinfo", &["d.pdf"]).out.contains("960 x 540"));
    let text = folder.tool("pdftotext", &["d.pdf", "-"]).out;
    let pages: Vec<_> = text.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 14);
    assert!(pages[11].contains(CUT) && !pages[10].contains("cutoff"));
}

#[test]
fn nothing_moves_from_one_slide_to_the_next() {
    let folder = Folder::new();
    folder.ok(&[
        "draw", "bags", "--slides", "--steps", "1-2, 12", "-o", "s.svg", "-o", "s.png", "--width",
        "320",
    ]);
    assert_eq!(
        folder.names(),
        [
            "s-01.png", "s-01.svg", "s-02.png", "s-02.svg", "s-12.png", "s-12.svg"
        ]
    );
    let outlines = |name: &str| {
        let svg = folder.read(name);
        let (tree, _legend) = svg.rsplit_once("<g transform").unwrap();
        let shapes = tree.split('<').filter(|tag| {
            tag.starts_with("g transform") || (tag.starts_with("polygon") && !tag.contains("halo"))
        });
        shapes
            .map(|tag| tag.split("points").last().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(outlines("s-01.svg").len() > 4);
    assert_eq!(outlines("s-01.svg"), outlines("s-12.svg"));
}

#[test]
#[ignore = "needs TeX and poppler"]
fn beamer_compiles_the_frame_with_the_preamble_that_it_lists() {
    for (language, engine, class, says) in [
        ("en", "pdflatex", "{beamer}", CUT),
        ("zh", "xelatex", "{ctexbeamer}", "所以跳过"),
    ] {
        let folder = Folder::new();
        folder.ok(&[
            "draw",
            "bags",
            "--slides",
            "--steps",
            "1,12,14",
            "--lang",
            language,
            "-o",
            "frame.tex",
        ]);
        let preamble: String = folder
            .read("frame.tex")
            .lines()
            .filter_map(|line| line.strip_prefix("%   "))
            .collect();
        assert!(preamble.contains(class));
        folder.write(
            "main.tex",
            preamble + r"\begin{document}\input{frame}\end{document}",
        );
        let log = folder
            .tool(
                engine,
                &["-halt-on-error", "-interaction=nonstopmode", "main.tex"],
            )
            .out;
        assert!(
            log.contains("(3 pages") && !log.contains("Overfull"),
            "{log}"
        );
        let text = folder
            .tool("pdftotext", &["main.pdf", "-"])
            .out
            .replace('\n', " ");
        assert_eq!(
            text.split('\u{c}').position(|page| page.contains(says)),
            Some(1),
            "{text}"
        );
    }
}

#[test]
fn steps_are_checked_before_any_work() {
    let folder = Folder::new();
    folder.refused(
        &["draw", "bags", "--slides", "--steps", "1-99", "-o", "d.pdf"],
        &["1 to 14"],
    );
    folder.refused(
        &["draw", "bags", "--slides", "--steps", "5-1", "-o", "d.pdf"],
        &["1-5,12"],
    );
    folder.refused(
        &[
            "draw",
            "tictactoe",
            "--slides",
            "--steps",
            "1-501",
            "-o",
            "d.pdf",
        ],
        &["500 pages", "--steps"],
    );
    folder.refused(
        &[
            "draw", "decimals", "--slides", "--steps", "cutoffs", "-o", "d.pdf",
        ],
        &["no cutoffs"],
    );
    folder.ok(&[
        "draw", "ragged", "--slides", "--steps", "cutoffs", "-o", "c.svg",
    ]);
    assert_eq!(folder.names().len(), 3);
}

#[test]
#[ignore = "needs TeX"]
fn a_titled_frame_fits_the_usual_themes() {
    let folder = Folder::new();
    folder.ok(&["draw", "russell-norvig", "--steps", "9", "-o", "frame.tex"]);
    for (ratio, theme) in [(169, "Madrid"), (43, "Warsaw"), (169, "Frankfurt")] {
        let preamble = format!(
            r"\documentclass[aspectratio={ratio}]{{beamer}}\usetheme{{{theme}}}\usepackage{{tikz}}"
        );
        folder.write(
            "main.tex",
            preamble + r"\begin{document}\input{frame}\end{document}",
        );
        let log = folder
            .tool(
                "pdflatex",
                &["-halt-on-error", "-interaction=nonstopmode", "main.tex"],
            )
            .out;
        assert!(!log.contains("Overfull"), "{theme}\n{log}");
    }
}

#[test]
fn a_deck_can_open_with_the_rules_and_the_bare_tree() {
    let folder = Folder::new();
    folder.ok(&["draw", "bags", "--steps", "cutoffs,blank", "-o", "s.svg"]);
    assert_eq!(folder.names(), ["s-00.svg", "s-12.svg"]);
    let blank = folder.read("s-00.svg");
    assert!(
        blank.contains("product is 24 yuan") && !blank.contains("never read"),
        "{blank}"
    );
    let place = |svg: &str| {
        svg.split("<g transform")
            .nth(1)
            .unwrap()
            .split('>')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(place(&blank), place(&folder.read("s-12.svg")));
}

#[test]
fn a_deck_in_focus_opens_with_the_top_levels() {
    let folder = Folder::new();
    folder.line("draw pi --steps blank,1 -o s.svg");
    let blank = folder.read("s-00.svg");
    assert!(
        blank.contains(">3.3<") && blank.contains("12 nodes"),
        "{blank}"
    );
    assert!(!blank.contains("this step"));
}

#[test]
fn a_step_that_is_not_drawn_is_warned_of() {
    let warning = |step| {
        let words = ["draw", "bags", "--from", "3", "--step", step, "-f", "svg"];
        Folder::new().run(&words).err
    };
    assert!(warning("4").contains("Step 4 is in a part"));
    assert_eq!(warning("12"), "");
}

#[test]
fn slides_of_folded_steps_are_warned_of_and_can_be_left_out() {
    let folder = Folder::new();
    let deck = |steps| {
        folder
            .tool(
                PRUNETREE,
                &[
                    "draw",
                    "bags",
                    "--show-depth",
                    "1",
                    "--steps",
                    steps,
                    "-o",
                    "s.svg",
                ],
            )
            .err
    };
    assert_eq!(deck("drawn"), "");
    assert_eq!(
        folder.names(),
        ["s-01.svg", "s-05.svg", "s-09.svg", "s-13.svg", "s-14.svg"]
    );
    assert!(deck("all").contains("Some slides (9)"));
    folder.refused(
        &[
            "draw", "bags", "--from", "3.2", "--steps", "drawn", "-o", "s.pdf",
        ],
        &["never enters"],
    );
}

#[test]
#[ignore = "needs TeX and poppler"]
fn a_beamer_handout_shows_the_last_step_alone() {
    let folder = Folder::new();
    let pages = |steps: &str, mode: &str| {
        folder.ok(&["draw", "bags", "--steps", steps, "-o", "frame.tex"]);
        let preamble = format!(r"\documentclass[{mode}]{{beamer}}\usepackage{{tikz}}");
        folder.write(
            "main.tex",
            preamble + r"\begin{document}\input{frame}\end{document}",
        );
        folder.tool(
            "pdflatex",
            &["-halt-on-error", "-interaction=nonstopmode", "main.tex"],
        );
        let text = folder.tool("pdftotext", &["main.pdf", "-"]).out;
        text.split_terminator('\u{c}')
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let shown = pages("3,12,14", "");
    assert_eq!(shown.len(), 3);
    assert_eq!(pages("3,12,14", "handout"), shown[2..]);
    assert_eq!(pages("3,12,14", "trans"), shown[2..]);
}
