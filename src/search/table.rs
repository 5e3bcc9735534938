//! The transposition table.

use super::frame::{LIMITED, Reply};
use super::{Event, Fail, Interval, Observer, Search, Window};
use crate::base::error::Error;
use crate::game::{Game, Player};

const DEFAULT_BYTES: usize = 256_000_000;

/// A position may go into any slot of one small bucket, which fills from the front.
const BUCKET: usize = 4;

struct Entry<G: Game> {
    key: u64,
    /// The serial number of the visit that stored it.
    stored_by: std::num::NonZeroU64,
    proved: Interval<G::Score>,
    /// The plies that remained at that visit, and how many of them it used.
    remaining: u16,
    height: u16,
    best_move: G::Move,
}

impl<G: Game> Entry<G> {
    /// Whether a search with `remaining` plies would meet the very same leaves. A merely deeper
    /// result is not enough: it could change the answer.
    fn applies(&self, remaining: u16) -> bool {
        self.remaining == remaining || (self.height != LIMITED && self.height <= remaining)
    }
}

/// Starts small and doubles in place, so a short search does not pay for a large table.
pub(super) struct Table<G: Game> {
    slots: Vec<Option<Entry<G>>>,
    filled: usize,
    most: usize,
}

impl<G: Game> Table<G> {
    pub fn new(bytes: Option<usize>) -> Self {
        let most = (bytes.unwrap_or(DEFAULT_BYTES) / size_of::<Option<Entry<G>>>()).max(BUCKET);
        let slots = std::iter::repeat_with(|| None).take(1 << most.ilog2().min(12)).collect();
        Self { slots, filled: 0, most }
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let mixed = (key ^ (key >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 30;
        let start = mixed as usize & (self.slots.len() - BUCKET);
        start..start + BUCKET
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Option<&Entry<G>> {
        self.slots[self.bucket(key)].iter().map_while(Option::as_ref).find(|entry| entry.key == key)
    }

    /// Replaces the same position, else fills a gap, else evicts the entry that is cheapest to redo.
    #[inline(always)]
    fn insert(&mut self, entry: Entry<G>) {
        if self.filled * 2 > self.slots.len() && self.slots.len() * 2 <= self.most {
            self.grow();
        }
        let bucket = self.bucket(entry.key);
        let slots = &mut self.slots[bucket];
        let worth = |at: &usize| slots[*at].as_ref().map(|old| old.remaining.min(old.height));
        let own = slots.iter().position(|slot| slot.as_ref().is_none_or(|old| old.key == entry.key));
        let at = own.or_else(|| (0..BUCKET).min_by_key(worth)).unwrap_or(0);
        self.filled += usize::from(slots[at].replace(entry).is_none());
    }

    /// One more bit of the hash now counts, so an entry stays in its bucket or moves up by the old length.
    #[cold]
    fn grow(&mut self) {
        let old = self.slots.len();
        self.slots.reserve_exact(old);
        self.slots.resize_with(old * 2, || None);
        for slot in 0..old {
            let Some(entry) = self.slots[slot].take() else { continue };
            let bucket = self.bucket(entry.key);
            if let Some(gap) = self.slots[bucket].iter_mut().find(|slot| slot.is_none()) {
                *gap = Some(entry);
            }
        }
    }
}

/// The answer, or else the move that was best last time, if the position is known at all.
type Lookup<G> = Result<Reply<<G as Game>::Score>, Option<<G as Game>::Move>>;

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    fn remaining(&self, ply: u32) -> u16 {
        u16::try_from(self.horizon - ply).unwrap_or(u16::MAX)
    }

    /// A stored interval answers if it is exact, or if it lies wholly outside `window`.
    #[inline(always)]
    pub(super) fn look_up(
        &mut self,
        state: &G::State,
        ply: u32,
        window: &Window<G::Score>,
    ) -> Result<Lookup<G>, Error> {
        let Some(entry) = self.table.as_ref().zip(self.game.key(state)).and_then(|(table, key)| table.get(key))
        else {
            return Ok(Err(None));
        };
        let Interval { low, high } = &entry.proved;
        let value = match entry.applies(self.remaining(ply)) {
            true if low == high || window.cuts(Player::Max, low, self.rules.ties) => low.clone(),
            true if window.cuts(Player::Min, high, self.rules.ties) => high.clone(),
            _ => return Ok(Err(Some(entry.best_move))),
        };
        let value = if self.rules.fail == Fail::Hard { window.clamp(value) } else { value };
        let reply = Reply { value, proved: entry.proved.clone(), height: entry.height, has_line: false };
        self.counts.hits += 1;
        self.observer.observe(Event::Hit { stored_by: entry.stored_by.get() })?;
        self.observer.observe(Event::Exit { value: &reply.value, proved: &reply.proved })?;
        Ok(Ok(reply))
    }

    #[inline(always)]
    pub(super) fn store(
        &mut self,
        state: &G::State,
        ply: u32,
        reply: Reply<G::Score>,
        best_move: G::Move,
        serial: u64,
    ) {
        let remaining = self.remaining(ply);
        if let (Some(table), Some(key), Ok(stored_by)) = (&mut self.table, self.game.key(state), serial.try_into())
        {
            table.insert(Entry {
                key,
                stored_by,
                proved: reply.proved,
                remaining,
                height: reply.height,
                best_move,
            });
        }
    }
}
