//! Setting a search up, and running it once or with iterative deepening.

use super::algorithms::{Algorithm, Revisits, search_all_best};
use super::bookkeeping::{
    Budget, Clock, Conclusion, Event, Ledger, MoveOrder, Observer, Search, Table, UNLIMITED,
};
use super::interval::Interval;
use super::rules::{Fail, Order, Rules, Ties};
use super::settings::{Conventions, Options};
use super::solution::{AtDepth, Outcome, Solution};
use super::window::Window;
use crate::base::error::{Error, ErrorKind};
use crate::game::tree::Tree;
use crate::game::{Game, Score, as_score};

/// Searches `game` at full speed, without recording anything.
///
/// # Errors
/// If the options do not suit each other or the game, or the search is stopped before it has an
/// answer.
pub fn solve<G: Game>(game: &G, options: &Options) -> Result<Solution, Error> {
    options.check_unshaped()?;
    run(game, &Conventions::new(game, options)?, options, ())
}

/// [`solve`] for a typed tree, unless it takes a record to tell all: whether an unknown leaf is read,
/// which limit is passed, or how the best line goes on below a table's hit or a null window.
pub(crate) fn solve_tree(tree: &Tree, options: &Options) -> Option<Solution> {
    // A time limit must not be spent twice.
    if tree.first_unknown(None).is_some() || options.time_limit.is_some() {
        return None;
    }
    let conventions = Conventions::of_tree(tree, options).ok()?;
    // Their best lines stop short of a leaf, so the search would only be made twice.
    if conventions.has_chance || conventions.depth.is_some() {
        return None;
    }
    let mut budget = Budget(options.node_limit().into());
    let mut found = run(tree, &conventions, options, &mut budget).ok()?;
    // A tree's scores say nothing of who wins.
    found.outcome = None;
    let last = tree.node_at(found.line.last()?)?;
    (last.children.is_empty() && !found.stopped).then_some(found)
}

/// Searches `game` by `conventions`, within the limits that `options` set.
pub(crate) fn run<G: Game>(
    game: &G,
    conventions: &Conventions,
    options: &Options,
    observer: impl Observer<G>,
) -> Result<Solution, Error> {
    let clock = Clock::start(&options.watch, options.time_limit);
    let oracle =
        |state: &G::State, depth| true_value(game, conventions, clock.lent(), state, depth);
    let mut search = Search {
        game,
        rules: conventions.rules(),
        horizon: conventions.depth.unwrap_or(UNLIMITED),
        unread: conventions.unread().as_scores()?,
        order: MoveOrder::new(
            game,
            conventions.order,
            conventions.first_move.as_deref(),
            &oracle,
        ),
        table: conventions.table.then(|| Table::new(options.table_size)),
        clock: clock.clone(),
        ledger: Ledger::new(),
        observer,
    };
    if conventions.deepen {
        deepen(&mut search, conventions)
    } else {
        search_root(&mut search, conventions)
    }
}

/// Searches to depth 1, 2, …, each time trying the last best line first. If the search is stopped,
/// the last finished depth is the answer.
fn deepen<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    conventions: &Conventions,
) -> Result<Solution, Error> {
    let mut finished = None;
    let mut by_depth = Vec::new();
    search.order.deepen_along(Vec::new());
    search.horizon = 1;
    loop {
        let mut solution = match (search_root(search, conventions), finished) {
            (Ok(solution), _) => solution,
            (Err(stop), Some(solution))
                if matches!(stop.kind(), ErrorKind::TimeLimit | ErrorKind::Stopped) =>
            {
                return Ok(Solution {
                    stopped: true,
                    ..solution
                });
            }
            (Err(error), _) => return Err(error),
        };
        by_depth.push(AtDepth {
            value: solution.value.clone(),
            bound: solution.bound,
            best_move: solution.best_moves.first().cloned(),
        });
        solution.by_depth.clone_from(&by_depth);
        search.observer.observe(Event::Answered)?;
        if !solution.estimated || solution.depth == conventions.depth {
            return Ok(solution);
        }
        let answer = answer(search);
        if is_decided(&solution, &answer, conventions) {
            return Ok(Solution {
                decided_early: true,
                ..solution
            });
        }
        search.order.deepen_along(answer.line());
        search.horizon += 1;
        finished = Some(solution);
    }
}

/// Whether a win or a loss is proved, which no deeper search can undo.
fn is_decided<G: Game>(
    solution: &Solution,
    answer: &Conclusion<G>,
    conventions: &Conventions,
) -> bool {
    match solution.outcome {
        // All the best moves are wanted, and a slower win may be as good as this one.
        Some(Outcome::Win) if conventions.all_best && !answer.game.about().prefers_quick_wins => {
            answer.is_every_move_certain()
        }
        Some(Outcome::Win | Outcome::Loss) => true,
        Some(Outcome::Draw) | None => false,
    }
}

fn search_root<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    conventions: &Conventions,
) -> Result<Solution, Error> {
    let algorithm = conventions.algorithm;
    let root = search.game.start();
    let depth = search.horizon;
    search.ledger.begin_depth();
    if algorithm.descriptor().revisits != Revisits::EachPass {
        search.begin_pass()?;
    }
    let Window { alpha, beta } = conventions.starting_window();
    let window = Window {
        alpha: as_score(&alpha)?,
        beta: as_score(&beta)?,
    };
    if conventions.all_best {
        search_all_best(search, algorithm, &root, depth, &window)?;
    } else {
        algorithm.search(search, &root, depth, window)?;
    }
    Ok(answer(search).solution(search.depth_limit(), conventions.has_chance))
}

fn answer<'s, G: Game, O>(search: &'s Search<G, O>) -> Conclusion<'s, G> {
    let game = search.game;
    let mover = game.turn(&game.start()).player();
    let player = mover.unwrap_or_else(|| game.about().root);
    Conclusion {
        game,
        ledger: &search.ledger,
        player,
    }
}

/// The value of `state` at `depth`, by a search of its own. The best and worst orders sort by it.
fn true_value<G: Game>(
    game: &G,
    conventions: &Conventions,
    clock: Clock,
    state: &G::State,
    depth: u32,
) -> Result<G::Score, Error> {
    // The heuristic order never asks for a value.
    let no_oracle = |_: &G::State, _| Ok(G::Score::INFINITY);
    let mut search = Search {
        game,
        rules: Rules {
            ties: Ties::Prune,
            fail: Fail::Soft,
            ..conventions.rules()
        },
        horizon: depth,
        unread: Interval::UNKNOWN,
        order: MoveOrder::new(game, Order::Heuristic, None, &no_oracle),
        table: None,
        clock,
        ledger: Ledger::new(),
        observer: (),
    };
    search.ledger.begin_pass();
    Algorithm::pruning(conventions.has_chance).search(&mut search, state, depth, Window::FULL)
}
