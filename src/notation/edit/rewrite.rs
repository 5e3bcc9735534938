//! A text and an edit to the text afterwards.

use super::change::Edit;
use super::draft::Draft;
use super::print;
use super::remarks::{is_line, remarks, setting};
use super::splice::Splicer;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::game::Player;
use crate::notation::document::{Written, in_any_form, read};
use crate::notation::lexer::Input;
use crate::notation::limits::too_many;
use crate::option::OptionTable;
use crate::search::Options;

/// The tree that `text` writes, node by node.
pub(crate) fn draft_of(text: &str, options: &Options) -> Result<Draft, Error> {
    draft(&in_any_form(Input::new(text), options)?, options)
}

/// The text after `edit`, and the path of the node to go on with.
pub(crate) fn edited(
    text: &str,
    edit: &Edit,
    options: &Options,
) -> Result<(String, Vec<usize>), Error> {
    let new_player = edit.change.turn().and_then(|turn| turn.player());
    let text = match new_player.filter(|_| edit.path.is_empty()) {
        Some(player) => with_root_line(text, player),
        None => text.to_owned(),
    };
    let written = in_any_form(Input::new(&text), options)?;
    // A setting goes by a leaf's path or name, which an edit may give to another leaf.
    if !options.set.is_empty() || !written.header.options.set.is_empty() {
        return Err(error!("edit.set"));
    }
    let first = options.root.or(written.header.options.root);
    let before = draft(&written, options)?;
    let mut after = before.clone();
    let chosen = edit.apply(&mut after, first.unwrap_or_default())?;

    let splicer = Splicer {
        input: written.input,
        definitions: &written.definitions,
    };
    let wanted = print::node(&after);
    let is_right = |spliced: &String| {
        let means = draft_of(spliced, options).map(|draft| print::node(&draft));
        means.is_ok_and(|means| means == wanted)
    };
    let result = if print::node(&before) == wanted {
        text.clone()
    } else {
        let spliced = splicer.splice(edit, &after).filter(is_right);
        spliced.unwrap_or_else(|| printed(written.input, &after))
    };
    // A value may be out of `@bounds`.
    read(&result, options).map_err(Error::without_place)?;
    Ok((result, chosen))
}

/// The text of a tree in which each inner node has `branching` children, and no leaf a value.
pub(crate) fn uniform(branching: usize, depth: u32) -> String {
    let mut tree = Draft::unknown();
    for _ in 0..depth {
        tree = Draft {
            children: vec![tree; branching],
            ..Draft::default()
        };
    }
    print::tree(&tree)
}

fn draft(written: &Written<'_>, options: &Options) -> Result<Draft, Error> {
    let definitions = &written.definitions;
    if definitions.size > options.node_limit().into() {
        return Err(too_many(options.node_limit()));
    }
    Ok(Draft::of(written.input, definitions, definitions.root()))
}

/// `tree` below the remarks of `input`. A tree in brackets has no use for `@branching`.
fn printed(input: Input<'_>, tree: &Draft) -> String {
    let mut lines = String::new();
    for mut remark in remarks(input) {
        if is_line(input, remark, "branching") {
            remark.start = setting(input, remark).end;
        }
        let line = input.raw(remark).trim_start();
        if !line.is_empty() {
            lines += &format!("{line}\n");
        }
    }
    lines + &print::tree(tree)
}

/// The root's player is an `@` line, since the root need not have a bracket to write it on.
fn with_root_line(text: &str, player: Player) -> String {
    let input = Input::new(text);
    let has_line = remarks(input)
        .into_iter()
        .any(|it| is_line(input, it, "root"));
    if has_line || player != Player::default() {
        with_lines(text, "root", &[Setting::new("root", player)])
    } else {
        input.raw(input.part).to_owned()
    }
}

/// `text` with the `@` lines that make it give, by itself, the search that it gives with `options`.
/// Those of the settings `given` that are not about the search get a line too.
pub(crate) fn with_options(
    text: &str,
    options: &Options,
    given: &[Setting],
) -> Result<String, Error> {
    let document = read(text, options)?;
    let mut text = text.to_owned();
    // A new line goes to the top, so the last is written first.
    let is_of_search = |it: &&Setting| {
        Options::TABLE
            .iter()
            .any(|entry| entry.definition.name == it.name)
    };
    for setting in given.iter().filter(|it| !is_of_search(it)).rev() {
        text = with_lines(&text, setting.name, std::slice::from_ref(setting));
    }
    for entry in Options::TABLE.iter().rev() {
        let settings = entry.settings(&document.options);
        if entry.definition.has_line && settings != entry.settings(&document.file_options) {
            text = with_lines(&text, entry.definition.name, &settings);
        }
    }
    Ok(text)
}

/// `text` with a line for each of `settings`, in place of those that it has for the option `name`.
fn with_lines(text: &str, name: &str, settings: &[Setting]) -> String {
    let input = Input::new(text);
    let mut text = input.raw(input.part).to_owned();
    let new = Vec::from_iter(settings.iter().map(Setting::as_line)).join("\n");
    let mut old = remarks(input);
    old.retain(|remark| is_line(input, *remark, name));
    for (place, line) in old.iter().enumerate().rev() {
        let replacement = if place == 0 { &new } else { "" };
        text.replace_range(setting(input, *line).bytes(), replacement);
    }
    if old.is_empty() {
        text.insert_str(0, &(new + "\n"));
    }
    text
}
