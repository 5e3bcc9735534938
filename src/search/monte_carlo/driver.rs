//! Setting a search up, and running it with or without a record.

use std::sync::Arc;

use petgraph::graph::NodeIndex;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::answer::Answer;
use super::mcts::{Finding, Search};
use super::record::Record;
use super::recorder::Recorder;
use super::rules::Rules;
use super::search_tree::SearchTree;
use super::unfolding::Unfolding;
use crate::base::chars::grouped;
use crate::base::error::{Error, ErrorKind, error};
use crate::game::Game;
use crate::game::tree::Tree;
use crate::search::bookkeeping::Clock;
use crate::search::settings::Options;

/// The most iterations that a record holds.
const MOST_RECORDED: u32 = 200_000;
/// A node takes about 60 bytes.
const USUAL_NODE_LIMIT: u32 = 20_000_000;

/// Searches `game` at full speed, without recording anything.
///
/// # Errors
/// If the options do not suit each other or the game, or a limit is passed.
pub fn search<G: Game>(game: &G, options: &Options) -> Result<Answer, Error> {
    options.check_unshaped()?;
    let mut search = start(game, Rules::of_game(game, options)?);
    run(&mut search, options, u64::MAX, |_, _| {})
}

/// Searches `game`, and records each iteration.
///
/// # Errors
/// As [`search`], or if there are more than 200,000 iterations.
pub fn record<G: Game>(game: &G, options: &Options) -> Result<Record, Error> {
    options.check_unshaped()?;
    let rules = Rules::of_game(game, options)?;
    record_search(start(game, rules), options, u64::MAX, None)
}

/// The same, until so many `positions` have been looked at or the record is full.
pub(crate) fn record_within<G: Game>(
    game: &G,
    options: &Options,
    positions: u64,
) -> Result<Record, Error> {
    let rules = Rules {
        iterations: MOST_RECORDED,
        ..Rules::of_game(game, options)?
    };
    record_search(start(game, rules), options, positions, None)
}

/// With `positions`, it goes on as [`record_within`] does.
pub(crate) fn record_tree(
    tree: &Arc<Tree>,
    options: &Options,
    positions: Option<u64>,
) -> Result<Record, Error> {
    let mut rules = Rules::of_tree(tree, options)?;
    let Some(counts) = &tree.counts else {
        rules.iterations = positions.map_or(rules.iterations, |_| MOST_RECORDED);
        let search = start_in_tree(&**tree, tree, rules);
        return record_search(search, options, positions.unwrap_or(u64::MAX), Some(tree));
    };
    let game = Unfolding(tree);
    let mut search = start_in_tree(&game, tree, rules);
    search.tree.resume(counts);
    record_search(search, options, u64::MAX, Some(tree))
}

fn start<G: Game>(game: &G, rules: Rules) -> Search<'_, G> {
    Search {
        game,
        tree: SearchTree::new(rules.root, rules.wins),
        random: ChaCha8Rng::seed_from_u64(rules.seed),
        rules,
        path: Vec::new(),
        playout: Vec::new(),
        moves: Vec::new(),
    }
}

/// All the nodes of a typed tree are there from the start, untried, so that it can be drawn whole.
fn start_in_tree<'g, G: Game<Move = u32>>(game: &'g G, tree: &Tree, rules: Rules) -> Search<'g, G> {
    let mut search = start(game, rules);
    for (index, node) in tree.nodes.iter().enumerate() {
        if let Some(mover) = node.turn.player() {
            let children = Vec::from_iter(node.children.clone());
            search
                .tree
                .add_moves(NodeIndex::new(index), mover, &children);
        }
    }
    search
}

fn record_search<G: Game>(
    mut search: Search<'_, G>,
    options: &Options,
    positions: u64,
    typed: Option<&Arc<Tree>>,
) -> Result<Record, Error> {
    if search.rules.iterations > MOST_RECORDED {
        let most = grouped(MOST_RECORDED.into());
        return Err(error!(Limit, "mcts.long", most = most));
    }
    let mut recorder = Recorder::new(search.game, typed);
    let observe = |search: &Search<'_, G>, found: &_| recorder.add(search, found);
    let answer = run(&mut search, options, positions, observe)?;
    Ok(recorder.finish(search, answer))
}

/// Iterates as often as the rules say, or until `most_positions` have been looked at. It has an
/// answer at any time, so the time limit is no error.
fn run<G: Game>(
    search: &mut Search<'_, G>,
    options: &Options,
    most_positions: u64,
    mut observe: impl FnMut(&Search<'_, G>, &Finding<G::State>),
) -> Result<Answer, Error> {
    let most_nodes = options.max_nodes.unwrap_or(USUAL_NODE_LIMIT);
    let mut clock = Clock::start(&options.watch, options.time_limit);
    let mut positions = 1;
    let mut stopped = false;
    while search.tree.iterations() < search.rules.iterations && !stopped {
        let found = search.iterate()?;
        observe(search, &found);
        positions += 1 + search.playout.len() as u64;
        if search.tree.graph.node_count() > most_nodes as usize {
            let most = grouped(most_nodes.into());
            return Err(error!(TooManyNodes, "mcts.nodes", most = most));
        }
        if positions >= most_positions {
            break;
        }
        match clock.check(positions, 0) {
            Err(error) if error.kind() == ErrorKind::TimeLimit => stopped = true,
            checked => checked?,
        }
    }
    let rules = Rules {
        iterations: search.tree.iterations(),
        ..search.rules.clone()
    };
    let name = |node| search.game.move_name(search.tree.move_to(node));
    Ok(Answer {
        stopped: stopped && rules.iterations < search.rules.iterations,
        ..Answer::new(&search.tree.graph, rules, positions, name)
    })
}
