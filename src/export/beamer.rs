//! One Beamer frame with an overlay for each step. What stays the same is written once.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::tex::{Needs, escape};
use super::tikz;
use crate::base::error::Error;
use crate::figure::Deck;

pub(super) fn write(deck: &Deck<'_, '_>, out: &mut dyn Write) -> Result<(), Error> {
    let (figure, style) = (deck.figure, &deck.figure.style);
    let size = deck.picture(figure.trace.steps()).size;
    let sentences: Vec<_> = deck.steps.iter().map(|step| deck.sentence(*step)).collect();
    let longest = sentences.iter().map(|text| crate::figure::Type::plain(1.0).width(text)).fold(0.0, f64::max);

    let mut frame = format!(
        "\\begin{{frame}}[t]{}\n",
        figure.title().map(|title| format!("{{{}}}", escape(&title))).unwrap_or_default()
    );
    frame += &format!(
        "\\pgfmathsetlengthmacro\\ptwidth{{min(\\linewidth, {:.3}*\\textheight)}}%\n",
        0.62 * (size[0] / size[1]).min(20.0)
    );
    frame += &format!(
        "\\centerline{{\\resizebox{{\\ptwidth}}{{!}}{{%\n{}{}{}}}}}\n",
        tikz::opening(size, style)?,
        overlays(deck),
        tikz::CLOSING
    );
    frame += &format!(
        "\\smallskip\\parbox[t][0.2\\textheight][t]{{\\linewidth}}{{\\raggedright{}\n",
        if longest > 150.0 { r"\scriptsize" } else { r"\footnotesize" }
    );
    for (nth, (sentence, step)) in sentences.iter().zip(&deck.steps).enumerate() {
        frame += &format!(
            "  \\only<{}>{{{}\\par\\vfill{{\\tiny {}\\par}}}}%\n",
            nth + 1,
            escape(sentence),
            escape(&deck.footer(*step))
        );
    }
    frame += "}\n\\end{frame}\n";

    let needs = Needs::of(&frame);
    let preamble = match needs {
        Needs::Chinese => "\\documentclass[aspectratio=169]{ctexbeamer}\n\\usepackage{tikz}".to_owned(),
        _ => format!("\\documentclass[aspectratio=169]{{beamer}}\n{}\n\\usepackage{{tikz}}", needs.packages()),
    };
    let (engine, definitions) = (needs.engine(), tikz::definitions(style.theme.unwrap_or_default()));
    if style.standalone {
        let plain = r"\setbeamertemplate{navigation symbols}{}";
        writeln!(
            out,
            "% Compile with {engine}.\n{preamble}\n{plain}\n{definitions}\\begin{{document}}\n{frame}\\end{{document}}"
        )?;
    } else {
        writeln!(out, "% A frame to \\input between your own. Compile with {engine}. The preamble needs:")?;
        write!(out, "%   {}\n{definitions}{frame}", preamble.replace('\n', "\n%   "))?;
    }
    Ok(())
}

/// Each line of the picture, under the overlays on which it appears.
fn overlays(deck: &Deck<'_, '_>) -> String {
    // The finished picture has every part, in the order in which they must be drawn.
    let finished = deck.picture(deck.figure.trace.steps()).parts.flat_map(|part| tikz::lines(&part));
    let mut order: Vec<_> = finished.map(|(_, comment)| comment).collect();
    let mut versions: FxHashMap<_, Vec<(String, Vec<usize>)>> =
        order.iter().map(|comment| (comment.clone(), Vec::new())).collect();
    for (slide, step) in (1..).zip(&deck.steps) {
        for (line, comment) in deck.picture(*step).parts.flat_map(|part| tikz::lines(&part)) {
            let known = versions.entry(comment).or_insert_with_key(|comment| {
                order.push(comment.clone());
                Vec::new()
            });
            match known.iter_mut().find(|(text, _)| *text == line) {
                Some((_, slides)) => slides.push(slide),
                None => known.push((line, vec![slide])),
            }
        }
    }
    let written = |comment: &String, (line, slides): &(String, Vec<usize>)| {
        let runs = slides.chunk_by(|a, b| a + 1 == *b).map(|run| format!("{}-{}", run[0], run[run.len() - 1]));
        match slides.len() == deck.steps.len() {
            true => format!("  {line} % {comment}\n"),
            false => format!("  \\only<{}>{{{line}}} % {comment}\n", runs.collect::<Vec<_>>().join(",")),
        }
    };
    order.iter().flat_map(|comment| versions[comment].iter().map(|version| written(comment, version))).collect()
}
