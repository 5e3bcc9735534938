//! Each format, read back by the real program for it.

use crate::support::{Folder, PRUNETREE};

const NAME: &str = r#"<b>"a" & \n</b>"#;
const TRICKY: &str = r#"@title 100% #1 $x_{y}^~ \N ]]> </script>
['<b>"a" & \n</b>': [3, 6], "=1+1": ["\G": 2, 8]]"#;

/// Sources and options that between them use every kind of mark.
const FIGURES: [&[&str]; 9] = [
    &["bags", "--lang", "zh"],
    &[
        "ragged",
        "--labels",
        "history",
        "--visit-order",
        "--ids",
        "letters",
        "--theme",
        "dark",
    ],
    &["pi", "--labels", "interval", "--direction", "right"],
    &[
        "equality",
        "--algorithm",
        "pvs",
        "--shapes",
        "boxes",
        "--step",
        "9",
    ],
    &["dice", "--algorithm", "star1", "--shapes", "boxes"],
    &["transposition", "--table", "--blank"],
    &["tictactoe", "--position", "b2 a1 c3 a3 a2"],
    &["gomoku", "--position", "h8i9", "--depth", "1"],
    &[TRICKY],
];

fn draw(folder: &Folder, figure: &[&str], extra: &[&str]) {
    folder.ok(&[&["draw"], figure, extra].concat());
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_renders_the_dot_without_warnings() {
    let folder = Folder::new();
    for figure in FIGURES {
        draw(&folder, figure, &["-o", "f.dot"]);
        assert_eq!(
            folder.tool("dot", &["-Tsvg", "f.dot", "-o", "f.svg"]).err,
            "",
            "{figure:?}"
        );
    }
    let svg = folder.read("f.svg");
    assert!(
        svg.contains(r"&lt;b&gt;&quot;a&quot; &amp; \n&lt;/b&gt;")
            && svg.contains(r">\G<")
            && svg.contains(r"\N ]]&gt;"),
        "{svg}"
    );
}

#[test]
#[ignore = "needs poppler and librsvg"]
fn librsvg_reads_the_svg_which_has_a_title_and_a_description() {
    let folder = Folder::new();
    for figure in FIGURES {
        draw(&folder, figure, &["-o", "f.svg"]);
        assert_eq!(
            folder
                .tool("rsvg-convert", &["f.svg", "-f", "pdf", "-o", "f.pdf"])
                .err,
            ""
        );
        let svg = folder.read("f.svg");
        assert!(
            svg.contains("<title>")
                && svg.contains("<desc>")
                && !svg.contains("var(")
                && !svg.contains("foreignObject")
        );
    }
    assert!(
        folder
            .tool("pdftotext", &["f.pdf", "-"])
            .out
            .replace('\n', "")
            .contains(r#"<b>"a" &"#)
    );
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_is_cropped_with_selectable_text_and_embedded_fonts() {
    let folder = Folder::new();
    for (language, words) in [
        ("en", ["α-cutoff: 4 ≤ 6", "+∞", "read 5 of 6"]),
        ("zh", ["钱袋游戏", "+∞", "剪枝"]),
    ] {
        draw(
            &folder,
            &["bags", "--lang", language],
            &["-o", "f.pdf", "-o", "f.svg"],
        );
        let text = folder.tool("pdftotext", &["f.pdf", "-"]).out;
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
        let fonts = folder.tool("pdffonts", &["f.pdf"]).out;
        assert!(
            fonts.lines().count() > 2
                && fonts
                    .lines()
                    .skip(2)
                    .all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
        let width: f64 = folder
            .read("f.svg")
            .split('"')
            .nth(3)
            .unwrap()
            .parse()
            .unwrap();
        assert!(
            folder
                .tool("pdfinfo", &["f.pdf"])
                .out
                .contains(&format!(" {} x ", width * 0.75))
        );
        assert_eq!(
            folder
                .tool("pdfimages", &["-list", "f.pdf"])
                .out
                .lines()
                .count(),
            2
        );
    }
}

#[test]
fn a_png_has_the_size_and_the_background_asked_for() {
    let folder = Folder::new();
    let png = |extra: &[&str]| {
        draw(&folder, &["bags", "-o", "f.png"], extra);
        tiny_skia::Pixmap::load_png(folder.path("f.png")).unwrap()
    };
    assert_eq!(png(&["--scale", "1"]).width() * 2, png(&[]).width());
    assert_eq!(png(&["--width", "500"]).width(), 500);
    let corner = |extra| png(extra).data()[..4].to_vec();
    assert_eq!(
        [
            corner(&[]),
            corner(&["--transparent"]),
            corner(&["--theme", "dark"])
        ],
        [[255; 4], [0; 4], [0x14, 0x18, 0x1f, 255]]
    );
    assert!(
        png(&["--theme", "print"])
            .pixels()
            .iter()
            .all(|pixel| pixel.red() == pixel.green() && pixel.green() == pixel.blue())
    );
}

#[test]
#[ignore = "needs TeX and poppler"]
fn latex_compiles_the_tikz_to_one_page() {
    let folder = Folder::new();
    for figure in [FIGURES[0], FIGURES[1], FIGURES[4], FIGURES[7], FIGURES[8]] {
        draw(&folder, figure, &["--standalone", "-o", "f.tex"]);
        let engine = if figure.contains(&"zh") {
            "xelatex"
        } else {
            "pdflatex"
        };
        assert!(
            folder
                .read("f.tex")
                .lines()
                .next()
                .unwrap()
                .contains(engine)
        );
        let log = folder
            .tool(
                engine,
                &["-halt-on-error", "-interaction=nonstopmode", "f.tex"],
            )
            .out;
        assert!(
            log.contains("(1 page") && !folder.read("f.log").contains("Missing character"),
            "{figure:?}\n{log}"
        );
    }
    let text = folder
        .tool("pdftotext", &["f.pdf", "-"])
        .out
        .replace([' ', '\n'], "");
    assert!(
        text.contains(r"100%#1$x_{y}^~\N]]></script>") && text.contains(&NAME.replace(' ', "")),
        "{text}"
    );
}

#[test]
#[ignore = "needs TeX and poppler"]
fn latex_inputs_a_fragment_and_a_trace_table() {
    let folder = Folder::new();
    draw(&folder, &["russell-norvig"], &["-o", "figure.tex"]);
    assert_eq!(
        folder
            .read("figure.tex")
            .lines()
            .filter(|line| line.ends_with("% 2.1") || line.ends_with("% edge to 2.1"))
            .count(),
        2
    );
    folder.write(
        "long.tex",
        folder.ok(&["explain", "pi", "--format", "latex"])
            + &folder.ok(&[
                "explain",
                "[\"Open the left door, or do not\": [-3, 5], [2, 9]]",
                "-f",
                "latex",
            ]),
    );
    folder.write(
        "table.tex",
        folder.ok(&["explain", TRICKY, "--format", "latex"]),
    );
    folder.write("main.tex", r"\documentclass{article}\usepackage{tikz,longtable}\begin{document}\input{figure}\par\input{long}\end{document}");
    let log = folder
        .tool(
            "pdflatex",
            &["-halt-on-error", "-interaction=nonstopmode", "main.tex"],
        )
        .out;
    assert!(!log.contains("Overfull"), "{log}");
    folder.write(
        "main.tex",
        r"\documentclass{article}\usepackage{tikz}\begin{document}\input{figure}\par\input{table}\end{document}",
    );
    folder.tool(
        "pdflatex",
        &["-halt-on-error", "-interaction=nonstopmode", "main.tex"],
    );
    let text = folder.tool("pdftotext", &["main.pdf", "-"]).out;
    assert!(
        text.contains("two-ply tree") && text.contains("=1+1"),
        "{text}"
    );
}

#[test]
fn names_stay_text_in_tables_json_and_the_terminal() {
    let folder = Folder::new();
    assert!(folder.ok(&["draw", TRICKY]).contains(NAME));
    assert_eq!(
        folder.json(&["draw", TRICKY, "-f", "json"])["nodes"][1]["name"],
        NAME
    );
    assert!(
        folder
            .ok(&["explain", TRICKY, "-f", "markdown"])
            .contains(r#"| \<b\>"a" \& \\n\</b\> |"#)
    );
    let sheet = folder.ok(&["explain", TRICKY, "-f", "csv"]);
    let names: Vec<_> = csv::Reader::from_reader(sheet.as_bytes())
        .records()
        .map(|row| row.unwrap()[1].to_owned())
        .collect();
    assert!(
        names.contains(&NAME.into()) && names.contains(&"'=1+1".into()),
        "{names:?}"
    );
    let escape = r#"{"name": "\u001b[31m\u202e\n", "children": [1]}"#;
    for args in [
        &["draw", escape][..],
        &["explain", escape],
        &["draw", escape, "-f", "svg"],
        &["solve", "[\u{1b}x]"],
    ] {
        let ran = folder.feed(PRUNETREE, args, "");
        assert!(
            !(ran.out + &ran.err).contains(['\u{1b}', '\u{202e}']),
            "{args:?}"
        );
    }
}

#[test]
fn a_figure_draws_what_it_is_asked_to_and_says_what_it_left_out() {
    let folder = Folder::new();
    let text = |args: &[&str]| folder.ok(&[&["draw"], args].concat());
    let blank = text(&["bags", "--blank"]);
    assert!(
        blank.contains("12")
            && !blank.contains("α =")
            && !blank.contains(['≤', '✗', '━'])
            && !blank.contains("Value"),
        "{blank}"
    );
    let part = text(&["bags", "--from", "C"]);
    assert!(
        part.contains("≤4") && !part.contains("MIN A") && part.contains("Only the part from C"),
        "{part}"
    );
    assert!(text(&["pi", "--show-depth", "1"]).contains("117 more nodes are folded"));
    assert!(text(&["tictactoe"]).contains("18,287 more nodes are folded"));
    assert!(text(&["connect4", "--depth", "2", "--show-depth", "2"]).contains("✗ 6 moves"));
    assert!(text(&["connect4", "--depth", "1"]).contains("≈7"));
    assert!(text(&["[A: [1], 2]", "--ids", "letters", "--visit-order"]).contains("D = 1   #3"));
    assert!(
        text(&["bags", "--algorithm", "negamax"])
            .contains("C ≥−4   α = −4, β = −6   β-cutoff: −4 ≥ −6")
    );
    assert!(
        folder
            .run(&["draw", "pi", "-o", "f.svg"])
            .err
            .contains("--view focus")
    );
    assert_eq!(folder.run(&["draw", "ragged", "-o", "f.svg"]).err, "");
}

#[test]
fn a_long_name_that_begins_with_a_blank_is_drawn_as_it_is_without() {
    let folder = Folder::new();
    let drawn = |name: &str| folder.ok(&["draw", &format!("[[\"{name}\": 9]]"), "-f", "svg"]);
    let name = "aaaaaaaaaaaaaaaaaaaa bbbbb";
    let texts = |svg: &str| crate::support::svg_texts(svg);
    assert_eq!(texts(&drawn(&format!(" {name}"))), texts(&drawn(name)));
}
