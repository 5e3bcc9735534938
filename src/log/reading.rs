//! A reading of a log: one answer to each question that it leaves open.

use super::calls::Log;
use super::leaves::Leaves;
use super::{chance, root};
use crate::base::choice::choice;
use crate::base::number::Number;
use crate::game::{Player, Turn};
use crate::search::{Interval, Window};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    pub side: Side,
    pub turns: Turns,
    /// Where the value stands in a result that has several numbers. Beyond its end means last.
    pub place: usize,
    pub habit: Habit,
}

choice! {
    /// Whose side a call's value is written from.
    Side {
        /// Always MAX's.
        Max = "max",
        /// That of the player to move, as in negamax.
        Mover = "mover",
        /// That of the player who has just moved, as where negamax ends in `return -best`.
        LastMover = "last-mover",
    }
}

/// Who moves where the log does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turns {
    /// This player starts, and then they take turns.
    Alternate(Player),
    /// A turn for each ply, again and again. A chance node may have been logged as a player's.
    Cycle(&'static [Turn]),
    /// This player starts, and then it is whoever would return what the call does.
    Free(Player),
}

impl Default for Turns {
    fn default() -> Self {
        Self::Alternate(Player::Max)
    }
}

choice! {
    /// Something that a right program may do, and the textbook's does not.
    Habit {
        /// Nothing of the kind.
        Plain = "plain",
        /// It scores a winning move without a call.
        UncalledWins = "uncalled-wins",
        /// It scores any move without a call, as from a cache.
        UncalledMoves = "uncalled-moves",
        /// It makes a value smaller or larger by the depth as it returns it.
        Discount = "discount",
        /// It tries moves with a null window first.
        Probes = "probes",
        /// Its one bound is not the α or the β that its name says.
        OtherBound = "other-bound",
    }
}

impl Reading {
    /// Fills in `log`, whatever reading it had. `earlier` has the leaves of the searches before it.
    pub(super) fn apply(&self, log: &mut Log, earlier: &Option<Interval<Number>>) {
        self.set_players(log);
        self.set_numbers(log);
        let leaves = (1..log.calls.len() as u32).filter(|index| log.is_leaf(*index));
        let leaves = leaves.filter_map(|it| Some((log.call(it).ply, log.call(it).value.as_ref()?)));
        log.leaves = Leaves::of(leaves, earlier);
        log.is_negamax = self.side != Side::Max;
        if matches!(self.turns, Turns::Free(_)) {
            for index in Vec::from_iter(log.inner_calls().skip(1)) {
                set_turn_by_value(log, index);
            }
        }
        root::read_result(log, self.place, self.side == Side::LastMover);
    }

    fn set_players(&self, log: &mut Log) {
        // In negamax a function's name may say MAX at every ply, and so may a flag that says which
        // side the program plays.
        let may_mean_other = match self.side {
            Side::Max => matches!(
                self.turns,
                Turns::Cycle([Turn::Max | Turn::Min, Turn::Max | Turn::Min])
            ),
            _ => log.header.is_negamax.is_none(),
        };
        let heeds_names = !(may_mean_other && log.states_one_player());
        let mut above: Vec<Player> = Vec::new();
        for call in &mut log.calls {
            let ply = usize::from(call.ply);
            above.truncate(ply);
            let in_turn = above.last().map(|parent| parent.opponent());
            let turn = match self.turns {
                Turns::Alternate(first) | Turns::Free(first) => in_turn.unwrap_or(first).into(),
                Turns::Cycle(turns) => turns[ply % turns.len()],
            };
            let stated = call.stated_player.filter(|_| heeds_names || ply == 0);
            call.is_chance = turn == Turn::Chance;
            call.player = stated.or(turn.player()).unwrap_or(Player::Min);
            above.push(call.player);
        }
    }

    fn set_numbers(&self, log: &mut Log) {
        for call in &mut log.calls {
            let (window_side, value_side) = match self.side {
                Side::Max => (Player::Max, Player::Max),
                Side::Mover if !call.is_inline => (call.player, call.player),
                _ => (call.player, call.player.opponent()),
            };
            if window_side != call.window_side {
                let Window { alpha, beta } = &mut call.window;
                (*alpha, *beta) = (beta.take().map(|it| -it), alpha.take().map(|it| -it));
            }
            if !call.parts.is_empty() {
                let parts = &log.parts[call.parts.start as usize..call.parts.end as usize];
                call.value = value_in(parts, self.place).map(|it| value_side.signed(it));
            } else if value_side != call.value_side {
                call.value = call.value.take().map(|it| -it);
            }
            call.window_side = window_side;
            call.value_side = value_side;
        }
    }
}

impl Log {
    /// Whether one player is stated to move at two plies in a row, and the other nowhere.
    pub(super) fn states_one_player(&self) -> bool {
        let stated = || {
            self.calls
                .iter()
                .filter_map(|it| Some((it.stated_player?, it.ply)))
        };
        let at_parity = |parity| stated().any(|(_, ply)| ply % 2 == parity);
        let first = stated().next().map(|(player, _)| player);
        stated().all(|(player, _)| Some(player) == first) && at_parity(0) && at_parity(1)
    }

    /// The places at which the calls' results may have their values, the likeliest first.
    pub(super) fn value_places(&self) -> Vec<usize> {
        const PLACES: [usize; 4] = [0, 1, 2, usize::MAX];
        let parts_of = |index: u32| {
            let range = &self.call(index).parts;
            &self.parts[range.start as usize..range.end as usize]
        };
        let results = || (1..self.calls.len() as u32).map(parts_of);
        let is_unclear = |parts: &&[Option<Number>]| parts.iter().flatten().count() > 1;
        let Some(length) = results().filter(is_unclear).map(<[_]>::len).max() else {
            // Each result has one number, and the root's may have the same form.
            let numbered = |parts: &[Option<Number>]| parts.iter().position(Option::is_some);
            return vec![results().find_map(numbered).unwrap_or(0)];
        };
        let has_numbers = |place: &usize| {
            let mut alike = results().filter(|parts| parts.len() == length);
            alike.all(|parts| parts[(*place).min(length - 1)].is_some())
        };
        // A leaf fills the place of its move with the same number every time.
        let varies = |place: &usize| {
            let leaves = (1..self.calls.len() as u32).filter(|it| self.is_leaf(*it));
            let mut values = leaves.filter_map(|it| value_in(parts_of(it), *place));
            values
                .next()
                .is_some_and(|first| values.any(|it| it != first))
        };
        let places = PLACES
            .into_iter()
            .filter(|it| *it < length - 1 || *it == usize::MAX);
        let mut places: Vec<_> = places.filter(has_numbers).collect();
        if places.iter().any(varies) {
            places.retain(varies);
        }
        places.extend(places.is_empty().then_some(0));
        places
    }
}

fn value_in(parts: &[Option<Number>], place: usize) -> Option<Number> {
    let mut numbers = parts.iter().flatten();
    match (numbers.next(), numbers.next()) {
        (only, None) => only.cloned(),
        _ => parts[place.min(parts.len() - 1)].clone(),
    }
}

/// Makes the call at `index` MAX's, MIN's or a chance node, by its value or else by its bounds.
fn set_turn_by_value(log: &mut Log, index: u32) {
    let call = log.call(index);
    let [least, most] = [Player::Min, Player::Max].map(|player| log.best_below(index, player));
    let value = call.value.as_ref();
    let is_above_least = value.zip(least).is_some_and(|(value, least)| value > least);
    let is_below_most = value.zip(most).is_some_and(|(value, most)| value < most);
    let is_chance = is_above_least && is_below_most && chance::is_mean(log, index);
    let Window { alpha, beta } = &call.window;
    let last = log.children(index).last().unwrap_or(index);
    let [first_window, last_window] = [index + 1, last].map(|child| &log.call(child).window);
    // Who could have cut after the first move.
    let cutter = match &log.call(index + 1).value {
        first @ Some(_) if beta.is_some() && first >= beta => Some(Player::Max),
        first @ Some(_) if first <= alpha => Some(Player::Min),
        _ => None,
    };
    let player = if is_above_least {
        Player::Max
    } else if is_below_most {
        Player::Min
    } else if last_window.alpha > first_window.alpha {
        Player::Max
    } else if last_window.beta < first_window.beta {
        Player::Min
    } else if last == index + 1 {
        cutter.unwrap_or(call.player)
    } else {
        cutter.map_or(call.player, Player::opponent)
    };
    let call = &mut log.calls[index as usize];
    call.is_chance = is_chance;
    call.player = call.stated_player.unwrap_or(player);
}
