//! What options call the nodes of a typed tree, before there is a search of it.

use rustc_hash::FxHashSet;

use super::player::Turn;
use super::tree_node::TreeNode;
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};

/// 1 is A, 26 is Z, 27 is AA.
pub(crate) fn spell(ordinal: u32) -> String {
    ordinal.checked_sub(1).map_or_else(String::new, |n| {
        format!("{}{}", spell(n / 26), char::from(b'A' + (n % 26) as u8))
    })
}

/// For nodes with these `names`, level by level, the ordinal of each one's letters. A node that has
/// a name gets 0, and letters that are a name are left out.
pub(crate) fn letter_ordinals<'a>(
    names: impl Iterator<Item = Option<&'a str>> + Clone,
) -> Vec<u32> {
    // No tree has so many nodes that its letters are longer than this.
    let short = names.clone().flatten().filter(|name| name.len() <= 24);
    let taken: FxHashSet<_> = short.map(|name| folded(name).to_uppercase()).collect();
    let mut free = (1..).filter(|ordinal| taken.is_empty() || !taken.contains(&spell(*ordinal)));
    let ordinal = |name: Option<&str>| match name {
        Some(_) => 0,
        None => free.next().unwrap_or(0),
    };
    names.map(ordinal).collect()
}

/// The way to `node`, such as `3.2`. The root's is empty.
pub(super) fn path(nodes: &[TreeNode], node: u32) -> String {
    if node == 0 {
        return String::new();
    }
    let parent = nodes.partition_point(|above| above.children.end <= node);
    let place = node - nodes[parent].children.start + 1;
    match parent {
        0 => place.to_string(),
        _ => format!("{}.{place}", path(nodes, parent as u32)),
    }
}

pub(super) fn word_for(nodes: &[TreeNode], node: u32) -> String {
    let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let leads_back = |name: &&str| nodes_called(nodes, name).is_ok_and(|all| all.contains(&node));
    match nodes[node as usize]
        .name
        .as_deref()
        .filter(is_plain)
        .filter(leads_back)
    {
        Some(name) => name.to_owned(),
        None if node == 0 => "root".to_owned(),
        None => path(nodes, node),
    }
}

/// The leaf with this path, name or letter, wherever it stands. A definition may be used several
/// times, and unknown leaves of one name are one unknown.
pub(crate) fn leaves_called(nodes: &[TreeNode], word: &str) -> Result<Vec<u32>, Error> {
    let found = nodes_called(nodes, word)?;
    let mut leaf = found[0];
    if nodes[leaf as usize].turn == Turn::Terminal {
        return Ok(found);
    }
    while let Some(child) = nodes[leaf as usize].children.clone().next() {
        leaf = child;
    }
    Err(error!(
        "node.inner",
        name = word,
        leaf = word_for(nodes, leaf)
    ))
}

/// The one node with this path, name or letter.
pub(crate) fn node_called(nodes: &[TreeNode], word: &str) -> Result<u32, Error> {
    nodes_called(nodes, word).map(|found| found[0])
}

fn nodes_called(nodes: &[TreeNode], word: &str) -> Result<Vec<u32>, Error> {
    let whose = |holds: &dyn Fn(&TreeNode) -> bool| -> Vec<u32> {
        let numbered = (0..).zip(nodes).filter(|(_, node)| holds(node));
        numbered.map(|(index, _)| index).collect()
    };
    let plain = folded(word);
    let wanted = plain.trim().trim_matches(['"', '\'']);
    let named = |same: fn(&str, &str) -> bool| {
        whose(&|node| {
            node.name
                .as_ref()
                .is_some_and(|name| same(&folded(name), wanted))
        })
    };
    // A name that looks like a path needs its quotes.
    let readings: [&dyn Fn() -> Vec<u32>; 5] = [
        &|| Vec::from_iter(at_path(nodes, plain.trim())),
        &|| named(|name, wanted| name == wanted),
        &|| named(str::eq_ignore_ascii_case),
        &|| Vec::from_iter(wanted.eq_ignore_ascii_case("root").then_some(0)),
        &|| Vec::from_iter(with_letters(nodes, wanted)),
    ];
    let found = readings
        .iter()
        .map(|reading| reading())
        .find(|found| !found.is_empty());
    let Some(found) = found else {
        let names = nodes.iter().filter_map(|node| node.name.as_deref());
        return Err(
            error!(UnknownNode, "node.unknown", name = word).suggesting(nearest(wanted, names))
        );
    };
    let first = &nodes[found[0] as usize];
    let is_one_unknown = |node: &TreeNode| {
        first.is_unknown() && node.is_unknown() && first.name.is_some() && first.name == node.name
    };
    let same = whose(&|node| node.is_same_as(first) || is_one_unknown(node));
    if found.iter().all(|node| same.binary_search(node).is_ok()) {
        return Ok(same);
    }
    let paths: Vec<_> = found
        .iter()
        .take(8)
        .map(|node| path(nodes, *node))
        .collect();
    Err(error!(
        "node.ambiguous",
        name = word,
        paths = paths.join(", ")
    ))
}

pub(super) fn at_path(nodes: &[TreeNode], path: &str) -> Option<u32> {
    path.split('.').try_fold(0, |node: u32, place| {
        let nth = place.parse::<usize>().ok()?.checked_sub(1)?;
        nodes[node as usize].children.clone().nth(nth)
    })
}

fn with_letters(nodes: &[TreeNode], letters: &str) -> Option<u32> {
    let ordinals = letter_ordinals(nodes.iter().map(|node| node.name.as_deref()));
    let is_wanted = |ordinal: &u32| *ordinal > 0 && spell(*ordinal).eq_ignore_ascii_case(letters);
    Some(ordinals.iter().position(is_wanted)? as u32)
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_run_as_a_spreadsheets_columns_do() {
        assert_eq!(
            [1, 26, 27, 702, 703].map(super::spell),
            ["A", "Z", "AA", "ZZ", "AAA"]
        );
    }
}
