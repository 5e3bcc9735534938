//! A search needs moves that it can copy and compare, so each name of a move gets a number.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rustc_hash::FxHashMap;

/// Moves that are new objects each time would fill the memory, so only this many are remembered.
const REMEMBERED: usize = 100_000;

pub type MoveId = u32;

#[derive(Default)]
pub struct Names {
    names: Vec<String>,
    ids: FxHashMap<String, MoveId>,
    /// For each name, the last list of moves that had it.
    last_list: Vec<u64>,
    lists: u64,
}

impl Names {
    pub fn name(&self, id: MoveId) -> &str {
        &self.names[id as usize]
    }

    pub fn id(&mut self, name: &str) -> MoveId {
        if let Some(id) = self.ids.get(name) {
            return *id;
        }
        let id = self.names.len() as MoveId;
        self.ids.insert(name.into(), id);
        self.names.push(name.into());
        self.last_list.push(0);
        id
    }

    /// Numbers any moves of one position that have the same name, since they must all differ.
    pub fn tell_apart<'m>(&mut self, moves: impl Iterator<Item = &'m mut MoveId>) {
        self.lists += 1;
        for (place, id) in (1..).zip(moves) {
            while self.last_list[*id as usize] == self.lists {
                *id = self.id(&format!("{}#{place}", self.name(*id)));
            }
            self.last_list[*id as usize] = self.lists;
        }
    }
}

/// The ids of moves whose names do not depend on the position.
pub struct KnownMoves(Py<PyDict>);

impl KnownMoves {
    pub fn new(py: Python<'_>) -> Self {
        Self(PyDict::new(py).unbind())
    }

    /// A move that cannot be hashed is never known.
    pub fn get(&self, action: &Bound<'_, PyAny>) -> Option<MoveId> {
        let known = self.0.bind(action.py()).get_item(action).ok()??;
        known.extract().ok()
    }

    pub fn remember(&self, action: &Bound<'_, PyAny>, id: MoveId) {
        let known = self.0.bind(action.py());
        if known.len() < REMEMBERED {
            _ = known.set_item(action, id);
        }
    }
}
