//! One Beamer frame with an overlay for each step. What stays the same is written once.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::tikz;
use crate::base::error::Error;
use crate::figure::{Deck, Font};
use crate::write::tex::{Needs, escape};

pub(crate) fn write(deck: &Deck<'_, '_>, out: &mut dyn Write) -> Result<(), Error> {
    let figure = deck.figure;
    let style = &deck.figure.style;
    let sentences: Vec<_> = deck
        .steps
        .iter()
        .map(|step| figure.sentence(*step))
        .collect();
    let width = |text: &str| Font::plain(1.0).width(text);
    let longest = sentences
        .iter()
        .max_by(|a, b| width(a).total_cmp(&width(b)))
        .map_or("", String::as_str);
    let font = if width(longest) > 150.0 {
        r"\raggedright\scriptsize"
    } else {
        r"\raggedright\footnotesize"
    };
    let title = figure
        .title()
        .map(|title| format!("{{{}}}", escape(&title)));

    let mut frame = format!(
        "\\begin{{frame}}[t]{}\n",
        title.as_deref().unwrap_or_default()
    );
    frame += "% The picture gets the height that the longest sentence leaves.\n";
    frame += &format!(
        "\\sbox0{{\\parbox[b]{{\\linewidth}}{{{font} {} \\phantom{{MMMMM}}\\par\\smallskip{{\\tiny {}\\par}}}}}}%\n",
        escape(longest),
        escape(&deck.footer(figure.trace.step_count()))
    );
    frame += "\\edef\\pttext{\\the\\ht0}%\n";
    // A theme does not tell how tall its title will be, so there is room for the usual ones.
    let height = format!(
        r"\textheight - \pttext - {}em",
        if title.is_some() { 4.6 } else { 1.8 }
    );
    let picture = [
        &tikz::opening(deck.size, style)?,
        &overlays(deck),
        tikz::CLOSING,
    ]
    .concat();
    frame += &format!(
        "{{\\centering{}\\par}}\n",
        tikz::fitted(&picture, &tikz::room(deck.size, &height))
    );
    frame += &format!("\\smallskip\\parbox[b][\\pttext][t]{{\\linewidth}}{{{font}\n");
    for (nth, (sentence, step)) in sentences.iter().zip(&deck.steps).enumerate() {
        frame += &format!(
            "  \\only<{}>{{{}\\par\\vfill{{\\tiny {}\\par}}}}%\n",
            overlay_specification(&[nth + 1], deck.steps.len()),
            escape(sentence),
            escape(&deck.footer(*step))
        );
    }
    frame += "}\n\\end{frame}\n";

    let needs = Needs::of(&frame)?;
    let class = needs.beamer_class();
    let fonts = needs.fonts();
    let preamble =
        format!("\\documentclass[aspectratio=169]{{{class}}}\n{fonts}\\usepackage{{tikz}}");
    let engine = needs.engine();
    let definitions = tikz::definitions(style.theme.unwrap_or_default());
    if style.standalone {
        let plain = r"\setbeamertemplate{navigation symbols}{}";
        writeln!(
            out,
            "% Compile with {engine}.\n{preamble}\n{plain}\n{definitions}\\begin{{document}}\n{frame}\\end{{document}}"
        )?;
    } else {
        writeln!(
            out,
            "% A frame to \\input between your own. Compile with {engine}. The preamble needs:"
        )?;
        write!(
            out,
            "%   {}\n{definitions}{frame}",
            preamble.replace('\n', "\n%   ")
        )?;
    }
    Ok(())
}

/// Each line of the picture, under the overlays on which it appears.
fn overlays(deck: &Deck<'_, '_>) -> String {
    // The finished picture has every part, in the order in which they must be drawn.
    let finished = deck
        .picture(deck.figure.trace.step_count())
        .parts
        .flat_map(|part| tikz::lines(&part));
    let mut order: Vec<_> = finished.map(|(_, comment)| comment).collect();
    let mut versions: FxHashMap<_, Vec<(String, Vec<usize>)>> = order
        .iter()
        .map(|comment| (comment.clone(), Vec::new()))
        .collect();
    for (slide, step) in (1..).zip(&deck.steps) {
        for (line, comment) in deck
            .picture(*step)
            .parts
            .flat_map(|part| tikz::lines(&part))
        {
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
    let written = |comment: &String, (line, slides): &(String, Vec<usize>)| match slides.len()
        == deck.steps.len()
    {
        true => format!("  {line} % {comment}\n"),
        false => format!(
            "  \\only<{}>{{{line}}} % {comment}\n",
            overlay_specification(slides, deck.steps.len())
        ),
    };
    order
        .iter()
        .flat_map(|comment| {
            versions[comment]
                .iter()
                .map(|version| written(comment, version))
        })
        .collect()
}

/// `1-3,5-5|handout:0|trans:0`. Handouts and transparencies have one page a frame, which shows only
/// what is on the `last` slide.
fn overlay_specification(slides: &[usize], last: usize) -> String {
    let runs = slides
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| format!("{}-{}", run[0], run[run.len() - 1]));
    let in_handout = u8::from(slides.contains(&last));
    format!(
        "{}|handout:{in_handout}|trans:{in_handout}",
        runs.collect::<Vec<_>>().join(",")
    )
}
