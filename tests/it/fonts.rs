//! Every character is drawn, or the run says which one it cannot draw.

use tiny_skia::Pixmap;

use crate::support::{Folder, PRUNETREE, python};

/// The figure as our own PNG, and as poppler's picture of our PDF at the same size.
fn pictures(folder: &Folder) -> [Pixmap; 2] {
    folder.tool(
        "pdftoppm",
        &["-r", "192", "-png", "-singlefile", "f.pdf", "poppler"],
    );
    ["f.png", "poppler.png"].map(|name| Pixmap::load_png(folder.path(name)).unwrap())
}

fn dark_pixels(picture: &Pixmap) -> f64 {
    picture
        .pixels()
        .iter()
        .map(|pixel| f64::from(255 - pixel.green()) / 255.0)
        .sum()
}

#[test]
#[ignore = "needs poppler"]
fn scripts_that_need_several_fonts_are_all_drawn() {
    let folder = Folder::new();
    for title in [
        "博弈树 first Erdős tree",
        "안녕 Привет 树 δ",
        "office 👍 树",
    ] {
        folder.ok(&[
            "draw",
            "7",
            "--title",
            title,
            "--no-legend",
            "--no-caption",
            "-o",
            "f.pdf",
            "-o",
            "f.png",
        ]);
        let text = folder.tool("pdftotext", &["f.pdf", "-"]).out;
        assert!(title.split(' ').all(|word| text.contains(word)), "{text}");
        let [own, poppler] = pictures(&folder).map(|picture| dark_pixels(&picture));
        assert!(
            (own / poppler - 1.0).abs() < 0.1,
            "{title}: {own} against {poppler}"
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn an_emoji_is_drawn_in_its_colours() {
    let folder = Folder::new();
    folder.ok(&[
        "draw",
        "[👍: 1]",
        "--theme",
        "print",
        "-o",
        "f.pdf",
        "-o",
        "f.png",
    ]);
    for picture in pictures(&folder) {
        let yellow = picture
            .pixels()
            .iter()
            .filter(|pixel| pixel.red() > 200 && pixel.blue() < 100);
        assert!(yellow.count() > 300);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and poppler"]
fn a_variable_font_is_set_to_regular_and_bold() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("fonts")).unwrap();
    folder.tool(
        &python(),
        &[
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/variable_font.py"),
            "fonts/bar.ttf",
        ],
    );
    folder.write(
        "fonts.conf",
        format!(
            "<fontconfig><dir>{}</dir></fontconfig>",
            folder.path("fonts").display()
        ),
    );
    let ink = |tree: &str| {
        let command = [
            "FONTCONFIG_FILE=fonts.conf",
            PRUNETREE,
            "draw",
            tree,
            "--blank",
            "--theme",
            "print",
        ];
        folder.tool(
            "env",
            &[&command[..], &["-o", "f.pdf", "-o", "f.png"]].concat(),
        );
        pictures(&folder).map(|picture| dark_pixels(&picture))
    };
    // A title is bold at 44 pixels, and an introduction regular at 32. The bar is 0.7 high.
    for (line, size, weight) in [("@title", 44.0, 0.7), ("@intro", 32.0, 0.4)] {
        let [one, two] = ["树", "树树"].map(|text| ink(&format!("{line} {text}\n7")));
        for bar in [two[0] - one[0], two[1] - one[1]] {
            assert!(
                (bar / (size * size * 0.7) - weight).abs() < 0.07,
                "{line}: {bar}"
            );
        }
    }
}

#[test]
fn a_character_that_no_font_has_is_named() {
    let folder = Folder::new();
    for file in ["f.pdf", "f.png"] {
        folder.refused(
            &["draw", "[a\u{10fffd}: 1]", "-o", file],
            &["U+10FFFD", "install Noto Sans CJK"],
        );
    }
    for command in [
        &["draw", "-f", "tex"][..],
        &["draw", "--slides", "-f", "tex"],
        &["explain", "-f", "latex"],
    ] {
        folder.refused(
            &[command, &["[树👍: 1]"]].concat(),
            &["👍 (U+1F44D)", "draw a PDF"],
        );
    }
}

#[test]
#[ignore = "needs poppler and TeX"]
fn tex_draws_other_scripts_beside_chinese_with_the_preamble_that_it_lists() {
    const WORDS: [&str; 9] = [
        "博弈树",
        "안녕",
        "Привет",
        "δέντρο",
        "龘",
        "Erdős",
        "￥元",
        "⑴⒈⑪⌒",
        "ｱ﹏",
    ];
    let folder = Folder::new();
    let title = WORDS.join(" ");
    let tree = format!("[{}]", WORDS.map(|word| format!("{word}: 1")).join(", "));
    let table = folder.ok(&["explain", &tree, "-f", "latex"]);
    let packages = table
        .split(", with ")
        .nth(1)
        .unwrap()
        .split(" in the preamble")
        .next()
        .unwrap();
    folder.write(
        "table.tex",
        format!("\\documentclass{{article}}{packages}\\begin{{document}}{table}\\end{{document}}"),
    );
    folder.ok(&["draw", &tree, "--standalone", "-o", "figure.tex"]);
    folder.ok(&[
        "draw",
        &tree,
        "--title",
        &title,
        "--steps",
        "2",
        "--standalone",
        "-o",
        "deck.tex",
    ]);
    folder.ok(&[
        "exercise",
        "--branching=2",
        "--depth=2",
        "--seed=1",
        "--format=tex",
        "--title",
        &title,
        "-o",
        ".",
    ]);
    for file in ["table", "figure", "deck", "student/worksheet"] {
        folder.tool(
            "xelatex",
            &[
                "-halt-on-error",
                "-interaction=nonstopmode",
                "-jobname=job",
                file,
            ],
        );
        let log =
            String::from_utf8_lossy(&std::fs::read(folder.path("job.log")).unwrap()).into_owned();
        let text = folder.tool("pdftotext", &["job.pdf", "-"]).out;
        assert!(
            !log.contains("Missing character") && WORDS.iter().all(|word| text.contains(word)),
            "{file}: {text}"
        );
    }
}

#[test]
fn tex_refuses_what_it_would_set_backwards() {
    for word in ["שלום", "سلام"] {
        let tree = format!("[{word}: 1, 2]");
        Folder::new().refused(&["draw", &tree, "-f", "tex"], &["right to left", "PDF"]);
    }
}
