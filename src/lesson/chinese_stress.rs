//! Markdown takes `**` beside punctuation for stress only if a space is near, and Chinese has no
//! spaces: `**剪枝：**不必再看`. So while the text is parsed, such punctuation is masked as a letter.

const PUNCTUATION: &str = "，。、；：？！“”‘’（）《》「」【】…—";
/// Unicode keeps the characters from here on for a program's own use. Each has as many bytes as
/// the punctuation, so every place in the text stays where it is.
const FIRST_MASK: u32 = 0xfdd0;

fn masks() -> impl Iterator<Item = (char, char)> {
    PUNCTUATION
        .chars()
        .zip((FIRST_MASK..).filter_map(char::from_u32))
}

pub(super) fn masked(text: &str) -> String {
    let mut masked = text.to_owned();
    for (mark, mask) in masks() {
        masked = masked.replace(&format!("*{mark}"), &format!("*{mask}"));
        masked = masked.replace(&format!("{mark}*"), &format!("{mask}*"));
    }
    masked
}

pub(super) fn unmasked(text: &str) -> String {
    let mark_of = |c: char| masks().find(|(_, mask)| *mask == c).map(|(mark, _)| mark);
    let unmask = |c: char| {
        if c.is_ascii() {
            c
        } else {
            mark_of(c).unwrap_or(c)
        }
    };
    text.chars().map(unmask).collect()
}
