//! The lines of one search, gathered into its calls.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::boards::BoardReader;
use super::calls::{Call, Log};
use super::entry::{Enter, Exit, Header};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::Player;
use crate::notation::{MAX_DEPTH, too_deep};
use crate::search::{Interval, Window};

pub(super) fn widen(extremes: &mut Option<Interval<Number>>, value: &Number) {
    let Interval { low, high } = extremes.get_or_insert_with(|| Interval::point(value.clone()));
    if value < low {
        low.clone_from(value);
    } else if value > high {
        high.clone_from(value);
    }
}

/// A call that has not returned.
struct Open {
    call: u32,
    moves: Option<Vec<u32>>,
    children: u32,
}

/// A search that is being read.
pub(super) struct Search {
    log: Log,
    open: Vec<Open>,
    names: FxHashMap<Arc<str>, u32>,
    boards: Option<BoardReader>,
    /// The calls, and the skipped moves of those that have returned.
    pub nodes: usize,
    last_line: u32,
}

impl Search {
    pub fn new(header: Header) -> Self {
        Self {
            log: Log {
                header,
                ..Log::default()
            },
            open: Vec::new(),
            names: FxHashMap::default(),
            boards: None,
            nodes: 0,
            last_line: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.open.is_empty()
    }

    /// If the log has ended first, the calls that are still open get no value.
    pub fn finish(mut self) -> Log {
        self.log.is_cut_short = !self.has_ended();
        while !self.has_ended() {
            let stopped = Exit {
                value: None,
                chosen: None,
                is_stopped: true,
            };
            self.exit(stopped, self.last_line);
        }
        self.log.boards = self.boards.map(BoardReader::finish);
        self.log
    }

    fn name(&mut self, name: &str) -> u32 {
        if let Some(known) = self.names.get(name) {
            return *known;
        }
        let index = self.log.names.len() as u32;
        self.log.names.push(name.into());
        self.names
            .insert(self.log.names[index as usize].clone(), index);
        index
    }

    /// The side from which the program writes the numbers of a call in which `player` moves.
    fn side(&self, player: Player) -> Player {
        if self.log.header.is_negamax {
            player
        } else {
            Player::Max
        }
    }

    /// Returns false if the search's boards are lost at this call.
    pub fn enter(&mut self, enter: Enter, line: u32) -> Result<bool, Error> {
        if self.open.len() > MAX_DEPTH {
            return Err(too_deep());
        }
        let parent = self.open.last_mut().map(|parent| {
            parent.children += 1;
            (self.log.calls[parent.call as usize].player, parent.children)
        });
        self.log.names_a_player |= enter.player.is_some();
        let player = enter.player.or(parent.map(|(player, _)| player.opponent()));
        let player = player.unwrap_or(Player::Max);
        let Enter { alpha, beta, .. } = enter;
        let window = match self.side(player) {
            Player::Max => Window { alpha, beta },
            Player::Min => Window {
                alpha: beta.map(|it| -it),
                beta: alpha.map(|it| -it),
            },
        };
        let nth = parent.map_or(0, |(_, nth)| nth);
        let name = self.name(&enter.name.unwrap_or_else(|| format!("#{nth}")));
        let moves = enter
            .moves
            .map(|moves| moves.iter().map(|it| self.name(it)).collect());
        self.open.push(Open {
            call: self.log.calls.len() as u32,
            moves,
            children: 0,
        });
        self.log.calls.push(Call {
            line,
            exit_line: line,
            name,
            player,
            window,
            value: None,
            has_returned: false,
            end: 0,
            skipped: None,
            has_unlisted_move: false,
        });
        self.nodes += 1;
        self.last_line = line;

        let expects_board = enter.board.is_some() || self.boards.is_some();
        let rows = enter.board.unwrap_or_default();
        self.boards = match parent {
            None => BoardReader::new(&rows),
            Some(_) => self.boards.take().and_then(|boards| boards.enter(&rows)),
        };
        Ok(self.boards.is_some() || !expects_board)
    }

    pub fn exit(&mut self, exit: Exit, line: u32) {
        let Some(Open {
            call: index,
            moves,
            children,
        }) = self.open.pop()
        else {
            return;
        };
        let side = self.side(self.log.call(index).player);
        let end = self.log.calls.len() as u32;
        let call = &mut self.log.calls[index as usize];
        call.exit_line = line;
        call.end = end;
        call.has_returned = !exit.is_stopped;
        call.value = exit
            .value
            .map(|value| side.signed(value))
            .filter(|_| call.has_returned);
        match (children, moves, &call.value) {
            (0, _, Some(value)) => widen(&mut self.log.extremes, value),
            (1.., Some(moves), _) => self.find_skipped(index, moves),
            _ => {}
        }
        if self.open.is_empty() {
            self.log.chosen = exit.chosen;
        }
        if let Some(boards) = &mut self.boards {
            boards.exit();
        }
        self.last_line = line;
    }

    /// Two moves may share a name, and one move may be entered twice.
    fn find_skipped(&mut self, index: u32, moves: Vec<u32>) {
        let log = &mut self.log;
        let mut entries = FxHashMap::from_iter(moves.iter().map(|name| (*name, 0u32)));
        let mut is_listed = true;
        for child in log.children(index) {
            match entries.get_mut(&log.call(child).name) {
                Some(count) => *count += 1,
                None => is_listed = false,
            }
        }
        let start = log.skipped.len();
        for name in moves.into_iter().filter(|_| is_listed) {
            match entries.get_mut(&name) {
                Some(count @ 1..) => *count -= 1,
                _ => log.skipped.push(name),
            }
        }
        self.nodes += log.skipped.len() - start;
        let call = &mut log.calls[index as usize];
        call.skipped = is_listed.then_some(start as u32..log.skipped.len() as u32);
        call.has_unlisted_move = !is_listed;
    }
}
