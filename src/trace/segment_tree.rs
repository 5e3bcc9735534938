//! What a node's children prove together, kept up to date while one of them changes.
//!
//! The children's intervals are the leaves of a binary tree in an array, and each inner entry
//! combines the two below it. So a change costs the logarithm of their number, however wide the
//! node.

use crate::base::number::Number;
use crate::game::Player;
use crate::search::Interval;

pub(super) struct SegmentTree {
    /// Who chooses among the children. At a chance node nobody does, and their shares are summed.
    player: Option<Player>,
    /// Entry n combines entries 2n and 2n + 1. The children fill the second half.
    entries: Vec<Interval<Number>>,
}

impl SegmentTree {
    pub fn new(
        player: Option<Player>,
        children: impl ExactSizeIterator<Item = Interval<Number>>,
    ) -> Self {
        let count = children.len();
        let mut entries = Vec::with_capacity(2 * count);
        entries.resize(count, Interval::UNKNOWN);
        entries.extend(children);
        let mut tree = Self { player, entries };
        for entry in (1..count).rev() {
            tree.entries[entry] = tree.combined(entry);
        }
        tree
    }

    pub fn total(&self) -> Interval<Number> {
        self.entries.get(1).cloned().unwrap_or(Interval::UNKNOWN)
    }

    /// Replaces the interval of the child at `index`.
    pub fn set(&mut self, index: usize, interval: Interval<Number>) {
        let mut entry = self.entries.len() / 2 + index;
        self.entries[entry] = interval;
        while entry > 1 {
            entry /= 2;
            self.entries[entry] = self.combined(entry);
        }
    }

    fn combined(&self, entry: usize) -> Interval<Number> {
        let left = &self.entries[2 * entry];
        let right = &self.entries[2 * entry + 1];
        match self.player {
            Some(player) => left.clone().choice(player, right.clone()),
            None => left.plus(right),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_each_change_at_every_width() {
        for width in 1..=9 {
            let unread = vec![Interval::UNKNOWN; width];
            let mut tree = SegmentTree::new(Some(Player::Min), unread.into_iter());
            for index in 0..width {
                assert_eq!(tree.total().low, Number::NEG_INFINITY);
                let value = Number::from(20 - index as i64);
                tree.set(index, Interval::point(value.clone()));
                assert_eq!(tree.total().high, value);
            }
            assert!(tree.total().is_point());
        }
    }
}
