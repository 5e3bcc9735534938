//! The transposition table.

use std::num::NonZeroU64;

use super::proof::{Proof, Reach};
use crate::game::{Game, Player};
use crate::search::interval::Interval;
use crate::search::rules::Ties;
use crate::search::window::Window;

const DEFAULT_BYTES: usize = 256_000_000;

/// A position may go into any slot of one small bucket, which fills from the front.
const BUCKET: usize = 4;

pub(crate) struct Entry<G: Game> {
    key: u64,
    /// The serial number of the visit that stored it.
    pub stored_by: NonZeroU64,
    pub proved: Interval<G::Score>,
    /// The plies that remained at that visit, and how many of them it used.
    depth: u16,
    pub reach: Reach,
    pub best_move: G::Move,
}

impl<G: Game> Entry<G> {
    /// The stored value if it is exact, or the stored bound if that lies outside `window`.
    #[inline(always)]
    pub fn answer(&self, depth: u32, window: &Window<G::Score>, ties: Ties) -> Option<G::Score> {
        let Interval { low, high } = &self.proved;
        if !self.applies(short(depth)) {
            None
        } else if low == high || window.cuts(Player::Max, low, ties) {
            Some(low.clone())
        } else if window.cuts(Player::Min, high, ties) {
            Some(high.clone())
        } else {
            None
        }
    }

    /// Whether a search to `depth` would meet the very same leaves. A merely deeper result is not
    /// enough: it could change the answer.
    fn applies(&self, depth: u16) -> bool {
        self.depth == depth || (self.reach != Reach::HORIZON && self.reach.0 <= depth)
    }
}

/// No game lasts so long that depths beyond 16 bits need to be told apart.
fn short(depth: u32) -> u16 {
    u16::try_from(depth).unwrap_or(u16::MAX)
}

/// Starts small and doubles in place, so a short search does not pay for a large table.
pub(crate) struct Table<G: Game> {
    slots: Vec<Option<Entry<G>>>,
    filled: usize,
    most: usize,
}

impl<G: Game> Table<G> {
    pub fn new(bytes: Option<usize>) -> Self {
        let most = (bytes.unwrap_or(DEFAULT_BYTES) / size_of::<Option<Entry<G>>>()).max(BUCKET);
        let slots = std::iter::repeat_with(|| None)
            .take(1 << most.ilog2().min(12))
            .collect();
        Self {
            slots,
            filled: 0,
            most,
        }
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let mixed = (key ^ (key >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 30;
        let start = mixed as usize & (self.slots.len() - BUCKET);
        start..start + BUCKET
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<&Entry<G>> {
        self.slots[self.bucket(key)]
            .iter()
            .map_while(Option::as_ref)
            .find(|entry| entry.key == key)
    }

    /// Remembers what visit number `serial` has found.
    #[inline(always)]
    pub fn store(
        &mut self,
        key: u64,
        depth: u32,
        found: &Proof<G::Score>,
        best_move: G::Move,
        serial: u64,
    ) {
        self.insert(Entry {
            key,
            stored_by: NonZeroU64::new(serial).unwrap_or(NonZeroU64::MIN),
            proved: found.proved.clone(),
            depth: short(depth),
            reach: found.reach,
            best_move,
        });
    }

    /// Replaces the same position, else fills a gap, else evicts the entry that is cheapest to
    /// redo.
    #[inline(always)]
    fn insert(&mut self, entry: Entry<G>) {
        if self.filled * 2 > self.slots.len() && self.slots.len() * 2 <= self.most {
            self.grow();
        }
        let bucket = self.bucket(entry.key);
        let slots = &mut self.slots[bucket];
        let worth = |at: &usize| slots[*at].as_ref().map(|old| old.depth.min(old.reach.0));
        let own = slots
            .iter()
            .position(|slot| slot.as_ref().is_none_or(|old| old.key == entry.key));
        let at = own.or_else(|| (0..BUCKET).min_by_key(worth)).unwrap_or(0);
        self.filled += usize::from(slots[at].replace(entry).is_none());
    }

    /// One more bit of the hash now counts, so an entry stays in its bucket or moves up by the old
    /// length.
    #[cold]
    fn grow(&mut self) {
        let old = self.slots.len();
        self.slots.reserve_exact(old);
        self.slots.resize_with(old * 2, || None);
        for slot in 0..old {
            let Some(entry) = self.slots[slot].take() else {
                continue;
            };
            let bucket = self.bucket(entry.key);
            if let Some(gap) = self.slots[bucket].iter_mut().find(|slot| slot.is_none()) {
                *gap = Some(entry);
            }
        }
    }
}
