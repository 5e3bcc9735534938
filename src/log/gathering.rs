//! The lines of one search, gathered into its calls.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::boards::BoardReader;
use super::calls::{Call, Log};
use super::entry::{Enter, Exit, Header};
use crate::base::error::Error;
use crate::game::Player;
use crate::notation::{MAX_DEPTH, too_deep};
use crate::search::Window;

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
                is_stopped: true,
                ..Exit::default()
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

    /// Returns false if the search's boards are lost at this call.
    pub fn enter(&mut self, enter: Enter, line: u32) -> Result<bool, Error> {
        if self.open.len() > MAX_DEPTH {
            return Err(too_deep());
        }
        let index = self.log.calls.len() as u32;
        let ply = self.open.len() as u16;
        let nth = self.open.last_mut().map_or(0, |parent| {
            parent.children += 1;
            parent.children
        });
        let name = self.name(&enter.name.unwrap_or_else(|| format!("#{nth}")));
        let moves = enter
            .moves
            .map(|moves| moves.iter().map(|it| self.name(it)).collect());
        self.open.push(Open {
            call: index,
            moves,
            children: 0,
        });
        self.log.calls.push(Call {
            line,
            exit_line: line,
            name,
            ply,
            stated_player: enter.player,
            player: Player::Max,
            is_chance: false,
            is_inline: enter.is_inline,
            window: Window {
                alpha: enter.alpha,
                beta: enter.beta,
            },
            value: None,
            window_side: Player::Max,
            value_side: Player::Max,
            parts: 0..0,
            has_returned: false,
            end: 0,
            skipped: None,
            has_unlisted_move: false,
        });
        self.log.adjusts_results |= enter.is_adjusted;
        let root = &mut self.log.root;
        match ply {
            0 => root.is_looped = enter.is_looped,
            1 => root
                .aliases
                .extend(enter.aliases.into_iter().map(|it| (index, it))),
            _ => {}
        }
        self.nodes += 1;
        self.last_line = line;

        let expects_board = enter.board.is_some() || self.boards.is_some();
        let rows = enter.board.unwrap_or_default();
        self.boards = match ply {
            0 => BoardReader::new(&rows),
            _ => self.boards.take().and_then(|boards| boards.enter(&rows)),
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
        let log = &mut self.log;
        let end = log.calls.len() as u32;
        let call = &mut log.calls[index as usize];
        call.exit_line = line;
        call.end = end;
        call.has_returned = !exit.is_stopped;
        if call.has_returned && index == 0 {
            log.root.value = exit.value;
            log.root.chosen = exit.chosen;
            log.root.parts = exit.parts;
        } else if call.has_returned && exit.value.is_some() {
            call.value = exit.value;
        } else if call.has_returned {
            let start = log.parts.len() as u32;
            log.parts
                .extend(exit.parts.into_iter().map(|part| part.number));
            call.parts = start..log.parts.len() as u32;
        }
        // A player who has no move passes, which is a call but no move.
        let passes = children == 1 && moves.as_ref().is_some_and(Vec::is_empty);
        match moves.filter(|_| children > 0) {
            Some(_) if passes => call.skipped = Some(0..0),
            Some(moves) => self.find_skipped(index, moves),
            None => {}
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
        let mut later = moves.iter();
        let keeps_order = log
            .children(index)
            .all(|it| later.any(|name| *name == log.call(it).name));
        log.reorders_moves |= !keeps_order;
        let start = log.skipped.len();
        for name in moves.into_iter().filter(|_| is_listed) {
            match entries.get_mut(&name) {
                Some(count @ 1..) => {
                    *count -= 1;
                    log.passes_over_moves |= log.skipped.len() > start;
                }
                _ => log.skipped.push(name),
            }
        }
        self.nodes += log.skipped.len() - start;
        let call = &mut log.calls[index as usize];
        call.skipped = is_listed.then_some(start as u32..log.skipped.len() as u32);
        call.has_unlisted_move = !is_listed;
    }
}
