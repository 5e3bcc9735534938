//! A game whose rules are Python's functions.
//!
//! The methods of `Game` cannot fail. So when Python raises, the exception is put aside and every
//! position counts as finished. The search then ends at once, and its result is thrown away.

use std::cell::OnceCell;
use std::panic::AssertUnwindSafe;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use prunetree::{About, Game, Language, Number, Piece, Text, Turn};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::board::BoardReader;
use crate::moves::{KnownMoves, MoveId, Names};
use crate::{Error, values};

const MOST_MOVES: usize = 1_000_000;

type Object = Py<PyAny>;

/// `python/prunetree/_rules.py` describes these.
#[derive(FromPyObject)]
struct Rules {
    initial: Object,
    max_player: Object,
    to_move: Object,
    is_terminal: Object,
    actions: Object,
    result: Object,
    utility: Object,
    evaluate: Option<Object>,
    name: Object,
    names_depend_on_state: bool,
    probability: Option<Object>,
    chance_player: Object,
    key: Option<Object>,
    wins: Option<(f64, f64)>,
    check_start: Option<Object>,
}

struct Shared {
    rules: Rules,
    about: About,
    /// What `to_move` calls MAX and the first MIN that is met, if it gives texts.
    player_names: OnceLock<Option<[String; 2]>>,
    boards: Option<BoardReader>,
    names: Mutex<Names>,
    known_moves: KnownMoves,
    /// The root's moves, as the game last listed them.
    first_moves: Mutex<Vec<(MoveId, Object)>>,
    has_searched: AtomicBool,
    has_failed: AtomicBool,
    failure: Mutex<Option<PyErr>>,
}

/// No panic leaves it half changed in a way that matters, since that ends the search.
#[derive(Clone)]
pub struct PythonGame(Arc<AssertUnwindSafe<Shared>>);

impl std::fmt::Debug for PythonGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PythonGame").finish_non_exhaustive()
    }
}

/// A state, and all that has been asked of it, so that nothing is asked twice.
pub struct Position {
    state: Object,
    turn: Turn,
    /// The position before it, and the move that was made there.
    origin: Option<(Rc<Position>, MoveId)>,
    moves: OnceCell<Vec<(MoveId, Object)>>,
    board: OnceCell<Vec<Piece>>,
    key: OnceCell<u64>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PythonGame {
    pub fn new(rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        let board: Option<Bound<'_, PyAny>> = rules.getattr("board")?.extract()?;
        let (start, layout) = (rules.getattr("initial")?, rules.getattr("layout")?);
        let boards = board.map(|it| BoardReader::new(it, &start, &layout));
        let boards = boards.transpose()?;
        let mut about = About::default();
        let title: Option<String> = rules.getattr("title")?.extract()?;
        about.title = title.map(Text::new).unwrap_or_default();
        let sides: Option<[(String, String); 2]> = rules.getattr("sides")?.extract()?;
        let text = |(english, chinese)| Text::new(english).translated(Language::Chinese, chinese);
        [about.max, about.min] = sides.map(|it| it.map(text)).unwrap_or_default();
        about.depth = rules.getattr("depth")?.extract()?;
        about.grid = boards.as_ref().map(|it| it.grid.clone());
        about.counts_points = !rules.getattr("is_zero_sum")?.is_truthy()?;
        about.is_slow = true;
        about.extremes = extremes(rules)?;
        if !rules.getattr("probability")?.is_none() {
            let unknown = (Number::NEG_INFINITY, Number::INFINITY);
            about.chance_bounds = Some(about.extremes.take().unwrap_or(unknown));
        }
        Ok(Self(Arc::new(AssertUnwindSafe(Shared {
            known_moves: KnownMoves::new(rules.py()),
            rules: rules.extract()?,
            about,
            player_names: OnceLock::new(),
            boards,
            names: Mutex::default(),
            first_moves: Mutex::default(),
            has_searched: AtomicBool::new(false),
            has_failed: AtomicBool::new(false),
            failure: Mutex::default(),
        }))))
    }

    /// Does `task`, and raises whatever the game raised in it.
    pub fn watching<T>(&self, task: impl FnOnce() -> T) -> PyResult<T> {
        let outcome = task();
        if self.0.has_searched.swap(false, Relaxed) {
            let check = |py: Python<'_>, rules: &Rules| {
                rules
                    .check_start
                    .as_ref()
                    .map(|it| it.call0(py))
                    .transpose()
            };
            self.ask(None, None, check);
        }
        self.0.has_failed.store(false, Relaxed);
        locked(&self.0.failure).take().map_or(Ok(outcome), Err)
    }

    pub fn first_action(&self, py: Python<'_>, name: &str) -> Option<Object> {
        let wanted = locked(&self.0.names).id(name);
        let moves = locked(&self.0.first_moves);
        let (_, action) = moves.iter().find(|(id, _)| *id == wanted)?;
        Some(action.clone_ref(py))
    }

    /// The answer to `question`, which is asked at `position` or after its `next` move.
    fn ask<T>(
        &self,
        position: Option<&Position>,
        next: Option<MoveId>,
        question: impl FnOnce(Python<'_>, &Rules) -> PyResult<T>,
    ) -> Option<T> {
        if self.0.has_failed.load(Relaxed) {
            return None;
        }
        Python::attach(|py| match question(py, &self.0.rules) {
            Ok(answer) => Some(answer),
            Err(error) => {
                self.fail(py, error, position, next);
                None
            }
        })
    }

    #[cold]
    fn fail(
        &self,
        py: Python<'_>,
        error: PyErr,
        position: Option<&Position>,
        next: Option<MoveId>,
    ) {
        let way_up = std::iter::successors(position, |it| Some(&*it.origin.as_ref()?.0));
        let earlier = way_up.filter_map(|it| Some(it.origin.as_ref()?.1));
        let mut moves =
            Vec::from_iter(next.into_iter().chain(earlier).map(|it| self.move_name(it)));
        moves.reverse();
        let errors = py.import("prunetree._errors");
        // If the note cannot be added, the exception is still worth more than that failure.
        _ = errors.and_then(|it| it.call_method1("note_moves", (error.value(py), moves)));
        self.0.has_failed.store(true, Relaxed);
        *locked(&self.0.failure) = Some(error);
    }

    fn listed<'p>(&self, position: &'p Position) -> &'p [(MoveId, Object)] {
        position.moves.get_or_init(|| {
            let list = |py: Python<'_>, _: &Rules| self.list_moves(py, position);
            self.ask(Some(position), None, list).unwrap_or_default()
        })
    }

    fn list_moves(&self, py: Python<'_>, position: &Position) -> PyResult<Vec<(MoveId, Object)>> {
        let state = position.state.bind(py);
        let mut moves = Vec::new();
        for action in self.0.rules.actions.bind(py).call1((state,))?.try_iter()? {
            let action = action?;
            moves.push((
                self.id_of(state, &action, moves.len() + 1)?,
                action.unbind(),
            ));
            if moves.len() > MOST_MOVES {
                return Err(Error::new_err(
                    "`actions` passes the limit of 1,000,000 moves",
                ));
            }
        }
        if moves.is_empty() {
            return Err(Error::new_err(
                "`actions` gives no move, though the game is not over\n\
                 hint: Count a full board as terminal, or let the player pass.",
            ));
        }
        locked(&self.0.names).tell_apart(moves.iter_mut().map(|(id, _)| id));
        if position.origin.is_none() {
            self.0.has_searched.store(true, Relaxed);
            let copies = moves.iter().map(|(id, action)| (*id, action.clone_ref(py)));
            *locked(&self.0.first_moves) = copies.collect();
        }
        Ok(moves)
    }

    /// A move that has no name is called by its `place`.
    fn id_of(
        &self,
        state: &Bound<'_, PyAny>,
        action: &Bound<'_, PyAny>,
        place: usize,
    ) -> PyResult<MoveId> {
        let Shared {
            rules,
            names,
            known_moves,
            ..
        } = &**self.0;
        let may_be_known = !rules.names_depend_on_state;
        if may_be_known && let Some(id) = known_moves.get(action) {
            return Ok(id);
        }
        let name = rules.name.bind(state.py()).call1((state, action))?;
        let Some(name) = name.extract::<Option<String>>()? else {
            return Ok(locked(names).id(&place.to_string()));
        };
        let id = locked(names).id(&name);
        if may_be_known {
            known_moves.remember(action, id);
        }
        Ok(id)
    }

    fn turn_in(&self, state: &Bound<'_, PyAny>) -> PyResult<Turn> {
        let (py, rules) = (state.py(), &self.0.rules);
        if rules.is_terminal.bind(py).call1((state,))?.is_truthy()? {
            return Ok(Turn::Terminal);
        }
        let player = rules.to_move.bind(py).call1((state,))?;
        if player.is(&rules.max_player) || player.eq(&rules.max_player)? {
            return Ok(Turn::Max);
        }
        if player.eq(&rules.chance_player)? {
            let no_odds =
                || Error::new_err("a game with chance needs `probability(state, action)`");
            return rules
                .probability
                .as_ref()
                .map(|_| Turn::Chance)
                .ok_or_else(no_odds);
        }
        let name = |it: &Bound<'_, PyAny>| Some(it.cast::<PyString>().ok()?.to_string());
        let names = || Some([name(rules.max_player.bind(py))?, name(&player)?]);
        self.0.player_names.get_or_init(names);
        Ok(Turn::Min)
    }

    fn action<'p>(&self, position: &'p Position, wanted: MoveId) -> Option<&'p Object> {
        let found = self.listed(position).iter().find(|(id, _)| *id == wanted);
        found.map(|(_, action)| action)
    }
}

fn extremes(rules: &Bound<'_, PyAny>) -> PyResult<Option<(Number, Number)>> {
    let ends: Option<[Bound<'_, PyAny>; 2]> = rules.getattr("extremes")?.extract()?;
    let Some([low, high]) = ends else {
        return Ok(None);
    };
    Ok(values::number(&low)?.zip(values::number(&high)?))
}

/// What the function `name` has returned, as a number.
fn returned(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Number> {
    values::number(value)?.ok_or_else(|| {
        Error::new_err(format!(
            "`{name}` returns {value:?}, and not a number of up to 40 digits"
        ))
    })
}

impl Position {
    fn new(found: Option<(Object, Turn)>, origin: Option<(Rc<Self>, MoveId)>) -> Rc<Self> {
        let finished = || (Python::attach(|py| py.None()), Turn::Terminal);
        let (state, turn) = found.unwrap_or_else(finished);
        Rc::new(Self {
            state,
            turn,
            origin,
            moves: OnceCell::new(),
            board: OnceCell::new(),
            key: OnceCell::new(),
        })
    }
}

impl Game for PythonGame {
    type State = Rc<Position>;
    type Move = MoveId;
    type Score = Number;

    fn start(&self) -> Rc<Position> {
        let found = self.ask(None, None, |py, rules| {
            let turn = self.turn_in(rules.initial.bind(py))?;
            Ok((rules.initial.clone_ref(py), turn))
        });
        Position::new(found, None)
    }

    fn turn(&self, position: &Rc<Position>) -> Turn {
        position.turn
    }

    fn moves(&self, position: &Rc<Position>, moves: &mut Vec<MoveId>) {
        moves.extend(self.listed(position).iter().map(|(id, _)| id));
    }

    fn result(&self, position: &Rc<Position>, id: MoveId) -> Rc<Position> {
        let action = self.action(position, id);
        let found = self.ask(Some(position), Some(id), |py, rules| {
            // A game that is written in C never looks for Ctrl-C itself.
            py.check_signals()?;
            let state = rules.result.bind(py).call1((&position.state, action))?;
            if state.is(&position.state) || state.is_none() {
                return Err(Error::new_err(
                    "`result` returns no new state\n\
                     hint: Make the move on a copy, and return that.",
                ));
            }
            let turn = self.turn_in(&state)?;
            Ok((state.unbind(), turn))
        });
        Position::new(found, Some((position.clone(), id)))
    }

    fn score(&self, position: &Rc<Position>) -> Number {
        let score = self.ask(Some(position), None, |py, rules| {
            let state = &position.state;
            match (position.turn, &rules.evaluate) {
                (Turn::Terminal, _) => {
                    let utility = rules.utility.bind(py).call1((state, &rules.max_player))?;
                    returned("utility", &utility)
                }
                (_, Some(evaluate)) => returned("evaluate", &evaluate.bind(py).call1((state,))?),
                (_, None) => Ok(Number::ZERO),
            }
        });
        score.unwrap_or(Number::ZERO)
    }

    fn move_name(&self, id: MoveId) -> String {
        locked(&self.0.names).name(id).into()
    }

    fn about(&self) -> About {
        let mut about = self.0.about.clone();
        let says_more = |names: &&[String; 2]| !names[0].eq_ignore_ascii_case("max");
        let names = self.0.player_names.get().and_then(Option::as_ref);
        if let Some(names) = names.filter(says_more) {
            [about.max, about.min] = names.clone().map(Text::new);
        }
        about
    }

    fn piece(&self, position: &Rc<Position>, row: usize, column: usize) -> Piece {
        let Some(boards) = &self.0.boards else {
            return Piece::Empty;
        };
        let board = position.board.get_or_init(|| {
            let read = |py: Python<'_>, _: &Rules| boards.read(position.state.bind(py));
            self.ask(Some(position), None, read).unwrap_or_default()
        });
        let cell = row * boards.grid.columns.len() + column;
        board.get(cell).copied().unwrap_or_default()
    }

    fn key(&self, position: &Rc<Position>) -> Option<u64> {
        let key = self.0.rules.key.as_ref()?;
        let ask = |py: Python<'_>, _: &Rules| key.bind(py).call1((&position.state,))?.extract();
        let found = || self.ask(Some(position), None, ask).unwrap_or_default();
        Some(*position.key.get_or_init(found))
    }

    fn is_decisive(&self, score: &Number) -> bool {
        let size = score.to_f64().abs();
        let wins = self.0.rules.wins;
        wins.is_some_and(|(least, most)| (least..=most).contains(&size))
    }

    fn probability(&self, position: &Rc<Position>, id: MoveId) -> Number {
        let action = self.action(position, id);
        let found = self.ask(Some(position), None, |py, rules| match &rules.probability {
            Some(it) => returned(
                "probability",
                &it.bind(py).call1((&position.state, action))?,
            ),
            None => Ok(Number::ONE),
        });
        found.unwrap_or(Number::ONE)
    }
}
