//! What can be done to a node, and what it does to the draft.

use serde::Deserialize;

use super::draft::{Draft, UNKNOWN};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Player, Turn};
use crate::notation::lexer::Input;
use crate::notation::odds::probability;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edit {
    /// The way to the node from the root, counting children from 0.
    pub path: Vec<usize>,
    pub change: Change,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// A leaf's value, as typed. With none it becomes unknown.
    Value(String),
    Name(String),
    Max,
    Min,
    Chance,
    /// A new last child.
    Add,
    Remove,
    Left,
    Right,
}

impl Change {
    pub(super) fn turn(&self) -> Option<Turn> {
        match self {
            Self::Max => Some(Turn::Max),
            Self::Min => Some(Turn::Min),
            Self::Chance => Some(Turn::Chance),
            _ => None,
        }
    }

    /// The place that child `nth` changes with.
    pub(super) fn neighbour(&self, nth: usize) -> Option<usize> {
        match self {
            Self::Left => nth.checked_sub(1),
            Self::Right => Some(nth + 1),
            _ => None,
        }
    }
}

impl Edit {
    /// Changes `tree`, in which `first` moves first, and gives the path of the node to go on with.
    pub(super) fn apply(&self, tree: &mut Draft, first: Player) -> Result<Vec<usize>, Error> {
        let impossible = || error!("edit.node");
        let mut chosen = self.path.clone();
        let usual = usual_mover(tree, &self.path, first).ok_or_else(impossible)?;
        let changes_the_parent =
            matches!(self.change, Change::Remove | Change::Left | Change::Right);
        let nth = chosen.pop_if(|_| changes_the_parent);
        let has_estimates = tree.has_estimates();
        let node = tree.at_mut(&chosen).ok_or_else(impossible)?;
        let is_leaf = node.children.is_empty();
        match (&self.change, nth) {
            (Change::Value(typed), _) if is_leaf && is_an_unknown(typed.trim()) => {
                node.name = node.name.take().or(name(typed));
                node.value = Some(UNKNOWN.into());
            }
            (Change::Value(typed), _) if is_leaf => node.value = Some(leaf_word(typed)?),
            (Change::Name(typed), _) => node.name = name(typed),
            (Change::Max | Change::Min | Change::Chance, _) if !is_leaf => {
                set_turn(node, self.change.turn(), usual);
            }
            (Change::Add, _) => {
                // A depth limit may stop here, and the value that stood here is then still good.
                let value = node
                    .value
                    .clone()
                    .filter(|value| Number::read(value).is_some());
                node.estimate = node.estimate.take().or(value.filter(|_| has_estimates));
                add_child(node)?;
            }
            (Change::Remove, Some(nth)) => {
                remove_child(node, nth)?;
                let last = node.children.len().checked_sub(1);
                chosen.extend(last.map(|last| nth.min(last)));
            }
            (Change::Left | Change::Right, Some(nth)) => {
                let other = self.change.neighbour(nth);
                let other = other.filter(|other| *other < node.children.len());
                let other = other.ok_or_else(impossible)?;
                node.children.swap(nth, other);
                chosen.push(other);
            }
            _ => return Err(impossible()),
        }
        let model = node.clone();
        tree.follow(&model);
        Ok(chosen)
    }
}

/// Who moves at `path` if no player is written there.
fn usual_mover(tree: &Draft, path: &[usize], first: Player) -> Option<Player> {
    let mut node = tree;
    let mut mover = first;
    for nth in path {
        let turn = node.turn.unwrap_or(mover.into());
        mover = turn.player().map_or(mover, Player::opponent);
        node = node.children.get(*nth)?;
    }
    Some(mover)
}

fn leaf_word(typed: &str) -> Result<String, Error> {
    let word = typed.trim();
    if word.is_empty() {
        return Ok(UNKNOWN.into());
    }
    let input = Input::new(word);
    if input.is_leaf(input.part) {
        return Ok(word.into());
    }
    word.parse::<Number>().map(|number| number.to_string())
}

/// One letter, as an exam writes a leaf whose value is to be found.
fn is_an_unknown(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// A name stands on one line.
fn name(typed: &str) -> Option<String> {
    let name = typed.trim().replace(char::is_control, " ");
    (!name.is_empty()).then_some(name)
}

fn set_turn(node: &mut Draft, turn: Option<Turn>, usual: Player) {
    node.turn = turn.filter(|turn| *turn != usual.into());
    if turn != Some(Turn::Chance) {
        node.children.iter_mut().for_each(|child| child.odds = None);
    }
}

/// A leaf hands its value down to its first child. A new outcome gets an even share.
fn add_child(node: &mut Draft) -> Result<(), Error> {
    let mut child = Draft::unknown();
    child.value = node.value.take().or(child.value);
    if node.children.iter().any(|other| other.odds.is_some()) {
        let others = Number::from(node.children.len() as i64);
        child.odds = Some(Number::ONE.over(&others).to_string());
    }
    node.children.push(child);
    rescale_odds(&mut node.children)
}

/// A node that loses its only child becomes a leaf, with that child's value if it had one.
fn remove_child(node: &mut Draft, nth: usize) -> Result<(), Error> {
    let removed = node.children.remove(nth);
    if node.children.is_empty() {
        node.value = removed.value.or(Draft::unknown().value);
        node.turn = None;
        node.estimate = None;
    }
    rescale_odds(&mut node.children)
}

/// Makes the written probabilities sum to 1 again, in the same proportions.
fn rescale_odds(outcomes: &mut [Draft]) -> Result<(), Error> {
    let written = outcomes.iter().filter_map(|child| child.odds.as_deref());
    let shares: Vec<_> = written.map(probability).collect::<Result<_, _>>()?;
    let sum = shares
        .iter()
        .fold(Number::ZERO, |sum, share| sum.plus(share));
    for (child, share) in outcomes.iter_mut().zip(shares) {
        child.odds = Some(share.over(&sum).to_string());
    }
    Ok(())
}
