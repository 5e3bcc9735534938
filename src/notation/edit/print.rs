//! A draft in the bracket notation.

use super::draft::Draft;
use crate::base::number::Number;
use crate::game::Turn;
use crate::notation::writing::quoted;

/// The whole tree, with a line for each of the root's children unless they are leaves.
pub(super) fn tree(root: &Draft) -> String {
    let is_inner = |child: &Draft| !child.children.is_empty();
    if !root.children.iter().any(is_inner) {
        return node(root) + "\n";
    }
    let head = head(root);
    let children: Vec<_> = root.children.iter().map(node).collect();
    if head.is_empty() && children.len() > 1 {
        children.join("\n") + "\n"
    } else {
        format!("{head}[\n  {}\n]\n", children.join(",\n  "))
    }
}

/// The node and all below it, on one line.
pub(super) fn node(draft: &Draft) -> String {
    let head = head(draft);
    if let Some(value) = &draft.value {
        return head + value;
    }
    let children: Vec<_> = draft.children.iter().map(node).collect();
    format!("{head}[{}]", children.join(", "))
}

/// What stands before a node's value or bracket.
pub(super) fn head(draft: &Draft) -> String {
    let mut head = String::new();
    if let Some(odds) = &draft.odds {
        head += &format!("{odds}: ");
    }
    if let Some(name) = &draft.name {
        head += &format!("{}: ", quoted(name));
    }
    if let Some(estimate) = &draft.estimate {
        // JSON and tables give it without its tilde.
        let is_bare = Number::read(estimate).is_some();
        head += &format!("{}{estimate} ", if is_bare { "~" } else { "" });
    }
    head + match draft.turn {
        Some(Turn::Max) => "max",
        Some(Turn::Min) => "min",
        Some(Turn::Chance) => "chance",
        Some(Turn::Terminal) | None => "",
    }
}
