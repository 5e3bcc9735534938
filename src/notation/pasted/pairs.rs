//! Plain lists whose leaves are (name, value) pairs: `[[('D', 3), ('E', 5)], [('F', 2), ('G', 9)]]`.

use super::name_first::{is_name, only_list};
use crate::base::error::Error;
use crate::notation::item::Item;
use crate::notation::lexer::Input;
use crate::notation::parser::Parsed;

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let (mut root, directives) = only_list(input, most)?;
    let is_round = input.key(root.span) == "(";
    let children = &mut root.list.as_mut()?.items;
    for child in children {
        convert(input, child, is_round)?;
    }
    Some(Ok(Parsed::of(vec![root], directives)))
}

fn convert(input: Input<'_>, item: &mut Item, is_in_round: bool) -> Option<()> {
    let is_round = input.key(item.span) == "(";
    let children = &mut item.list.as_mut()?.items;
    if let [name, value] = &children[..]
        && is_name(input, name)
    {
        // With nothing to set it apart, `[x, 2]` is more likely a node with an unknown leaf.
        let is_set_apart = input.is_quoted(name.span) || (is_round && !is_in_round);
        let name = Some(name.span).filter(|_| is_set_apart && value.is_leaf(input))?;
        *item = children.pop()?.named(Some(name));
        return Some(());
    }
    children
        .iter_mut()
        .try_for_each(|child| convert(input, child, is_round))
}
