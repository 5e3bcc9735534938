//! A lesson's own Markdown, with pictures in place of its blocks.

use std::io::Write;

use super::block::Block;
use super::document::Lesson;
use crate::base::error::Error;
use crate::export::escape::markup::markdown;
use crate::export::{ExplainFormat, Explanation, svg};

/// The text of `lesson`. Each picture is added to `files`, with a name that begins with `stem`.
pub(crate) fn with_pictures(
    lesson: &Lesson,
    blocks: &[Block],
    stem: &str,
    files: &mut Vec<(String, Vec<u8>)>,
) -> Result<String, Error> {
    let mut text = String::new();
    let mut copied = 0;
    let mut errors = Vec::new();
    for (index, (fence, block)) in lesson.fences.iter().zip(blocks).enumerate() {
        let stem = format!("{stem}-{:02}", index + 1);
        let explained = block.explained(explanation).transpose();
        let replaced = explained.unwrap_or_else(|| pictures(block, &stem, files));
        text += &lesson.text[copied..fence.span.start];
        copied = fence.span.end;
        match replaced {
            // A fence needs no blank line around it, but a paragraph does.
            Ok(replaced) => text += &apart(&text, replaced.trim_end(), &lesson.text[copied..]),
            Err(error) => errors.push(lesson.at_fence(error, index)),
        }
    }
    Error::all_of(errors)?;
    Ok(text + &lesson.text[copied..])
}

/// `middle`, with what it takes to have a blank line between it and its neighbours.
fn apart(before: &str, middle: &str, after: &str) -> String {
    let is_blank = |line: Option<&str>| line.is_none_or(|it| it.trim().is_empty());
    let above = if is_blank(before.rsplit('\n').nth(1)) {
        ""
    } else {
        "\n"
    };
    let below = if is_blank(after.split('\n').nth(1)) {
        ""
    } else {
        "\n"
    };
    format!("{above}{middle}{below}")
}

/// A link to each picture. `---` stands between them, so that Marp and Pandoc give each a slide.
fn pictures(
    block: &Block,
    stem: &str,
    files: &mut Vec<(String, Vec<u8>)>,
) -> Result<String, Error> {
    let mut links = Vec::new();
    block.pictures(|scene| {
        let name = format!("{stem}-{:02}.svg", links.len() + 1);
        let described = block.description(&scene);
        links.push(format!("![{}]({})", markdown(&described), address(&name)));
        let mut bytes = Vec::new();
        svg::write(scene, svg::Sheet::of(&block.style), &mut bytes)?;
        files.push((name, bytes));
        Ok(())
    })?;
    Ok(links.join("\n\n---\n\n"))
}

/// A file's name as a link has it.
fn address(name: &str) -> String {
    let escaped = |c: char| match c.is_ascii() && !c.is_alphanumeric() && !"-_.".contains(c) {
        true => format!("%{:02X}", c as u32),
        false => c.to_string(),
    };
    name.chars().map(escaped).collect()
}

fn explanation(explanation: &Explanation<'_>, format: ExplainFormat) -> Result<String, Error> {
    let mut text = Vec::new();
    if format == ExplainFormat::Sentences {
        for step in 1..=explanation.step_count {
            writeln!(text, "{step}. {}", markdown(&(explanation.sentence)(step)))?;
        }
    } else {
        explanation.write(ExplainFormat::Markdown, &mut text)?;
    }
    writeln!(text, "\n{}", markdown(&explanation.rules))?;
    Ok(String::from_utf8_lossy(&text).into())
}
