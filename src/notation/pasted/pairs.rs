//! Plain lists of (name, value) or (name, children) pairs:
//! `[[('D', 3), ('E', 5)], [('F', 2), ('G', 9)]]`.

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
    let place = children.iter().position(|child| is_name(input, child));
    let Some(place) = place.filter(|_| children.len() == 2) else {
        return children
            .iter_mut()
            .try_for_each(|child| convert(input, child, is_round));
    };
    let name = children.remove(place).span;
    let mut node = children.pop()?;
    // With nothing to set it apart, `[x, 2]` is more likely a node with an unknown leaf.
    let is_set_apart = input.is_quoted(name) || (place == 0 && is_round && !is_in_round);
    if !is_set_apart {
        return None;
    }
    let are_plain = !node.and_below().any(|below| below.is_reference(input));
    if !are_plain {
        convert(input, &mut node, is_round).filter(|()| node.name.is_none())?;
    }
    *item = node.named(Some(name));
    Some(())
}
