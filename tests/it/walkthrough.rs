//! Monte Carlo tree search and max^n in every format, each read back by the real program.

use crate::support::{Folder, python, svg_texts};

/// A source, and a text that its finished figure must have.
const SEARCHES: [(&[&str], &str); 4] = [
    (&["mcts", "--playout", "win"], "61/80"),
    (
        &["connect4", "--algorithm", "mcts", "--iterations", "300"],
        "/300",
    ),
    (
        &["[\"$5 & <b>\": [1, 2], 3]", "--algorithm", "mcts"],
        "$5 & <b>",
    ),
    (&["three-players", "--players", "A_1,50%,<i>"], "50%"),
];

#[test]
#[ignore = "needs Graphviz, librsvg, poppler, LaTeX and python-pptx"]
fn every_format_has_the_figure() {
    let slide_text = "import pptx; from lxml import etree; print(*[' '.join(it._element.itertext()) for it in pptx.Presentation('f.pptx').slides])";
    for (source, text) in SEARCHES {
        let folder = Folder::new();
        let draw = |more: &[&str]| folder.ok(&[&["draw"], source, more].concat());
        draw(&["-o", "f.svg", "-o", "f.dot", "-o", "f.pdf", "-o", "f.pptx"]);
        draw(&["--standalone", "-o", "t.tex"]);
        folder.tool("rsvg-convert", &["-f", "pdf", "-o", "svg.pdf", "f.svg"]);
        assert_eq!(
            folder.tool("dot", &["-Tpdf", "-o", "dot.pdf", "f.dot"]).err,
            ""
        );
        folder.tool("pdflatex", &["-interaction=nonstopmode", "t.tex"]);
        for file in ["f.pdf", "svg.pdf", "dot.pdf", "t.pdf"] {
            assert!(folder.pages(file)[0].contains(text), "{file} of {source:?}");
        }
        assert!(
            folder
                .tool(&python(), &["-c", slide_text])
                .out
                .contains(text)
        );
        assert!(draw(&[]).contains(text));
    }
}

#[test]
fn a_blank_sheet_gives_nothing_away() {
    let texts = |line: &str| {
        let texts = svg_texts(&Folder::new().line(line)).into_iter();
        Vec::from_iter(texts.map(|(.., text)| text)).join(" ")
    };
    let [blank, key] =
        ["--blank -f svg", "-f svg"].map(|it| texts(&format!("draw mcts --playout win {it}")));
    assert!(
        blank.contains("60/79") && !blank.contains("61/80") && !blank.contains("1.098"),
        "{blank}"
    );
    assert!(key.contains("61/80"));
    let [blank, key] = ["--blank -f svg", "-f svg"]
        .map(|it| texts(&format!("draw three-players --no-caption {it}")));
    assert!(
        blank.matches('4').count() == 2 && key.matches('4').count() == 5,
        "{blank}\n{key}"
    );
}

#[test]
#[ignore = "needs poppler"]
fn slides_follow_the_sentences_and_state_the_conventions() {
    let folder = Folder::new();
    folder.line("draw tictactoe --algorithm mcts --iterations 3 --draws loss --slides -o few.pdf");
    let pages = folder.pages("few.pdf");
    assert_eq!(pages.len(), 13);
    for (page, phase) in pages
        .iter()
        .zip(["select", "expand", "simulate", "back up"].repeat(3))
    {
        assert!(
            page.contains(phase) && page.contains("a draw is no win") && page.contains("C = 1.4"),
            "{page}"
        );
    }
    folder.line("draw connect4 --algorithm mcts --iterations 5000 --slides -o many.pdf");
    assert!(folder.pages("many.pdf").len() < 20);
}
