//! Items to nodes: definitions are written out in full, and each node gets its player.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::definitions::Definitions;
use super::item::{Item, written_turn};
use super::lexer::{Input, Span};
use super::limits::{MAX_SET, too_many};
use super::odds::{equal_odds, odds};
use crate::base::chars::is_invisible;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Player, TreeNode, Turn, leaves_called};
use crate::search::{Options, Scores};

/// A node whose turn has not come yet.
struct Waiting<'a> {
    item: &'a Item,
    /// Who moves here unless the text says otherwise.
    mover: Player,
    odds: Option<Arc<(Number, String)>>,
    under_chance: bool,
}

pub(super) fn expand(
    input: Input<'_>,
    definitions: &Definitions,
    options: &Options,
) -> Result<Vec<TreeNode>, Error> {
    if definitions.size > options.node_limit().into() {
        return Err(too_many(options.node_limit()));
    }
    let mover = options.root.unwrap_or_default();
    let mut queue = VecDeque::from([Waiting {
        item: definitions.root(),
        mover,
        odds: None,
        under_chance: false,
    }]);
    let mut nodes = Vec::with_capacity(definitions.size as usize);
    // A long name that is used a million times is stored once.
    let mut names: FxHashMap<u32, Arc<str>> = FxHashMap::default();
    let mut values = rustc_hash::FxHashSet::default();
    while let Some(Waiting {
        item,
        mover,
        odds: share,
        under_chance,
    }) = queue.pop_front()
    {
        let body = definitions.body(item);
        let name_span = definitions.meanings(item).find_map(|item| item.name);
        let name = name_span.map(|name| {
            names
                .entry(name.start)
                .or_insert_with(|| input.text(name).into())
                .clone()
        });
        let turn = body
            .list
            .as_ref()
            .map_or(Turn::Terminal, |list| list.turn.unwrap_or(mover.into()));
        if let (true, Some(written), Some(asked)) = (nodes.is_empty(), turn.player(), options.root)
            && written != asked
        {
            let capitals = |player: Player| player.to_string().to_uppercase();
            return Err(input.point(
                error!(
                    "root.clash",
                    written = capitals(written),
                    asked = capitals(asked)
                ),
                body.span,
            ));
        }
        if let (Some(word), Some(list)) = (name_span, &body.list)
            && list.turn.is_none()
            && name
                .as_deref()
                .and_then(written_turn)
                .is_some_and(|named| named != turn)
        {
            return Err(input.point(error!("name.player", name = input.text(word)), word));
        }
        let is_negated = options.scores == Some(Scores::Mover)
            && !nodes.is_empty()
            && turn.player().unwrap_or(mover) == Player::Min;
        let side = if is_negated { Player::Min } else { Player::Max };
        let value = match &body.list {
            None => score(input, body.span, side, under_chance, options)?,
            Some(list) => match list.estimate {
                Some(word) => score(input, word, side, under_chance, options)?,
                None => None,
            },
        };

        let first = (nodes.len() + queue.len() + 1) as u32;
        let mut shares = if turn == Turn::Chance {
            odds(input, body)?
        } else {
            Vec::new()
        }
        .into_iter();
        let mover = turn.player().map_or(mover, Player::opponent);
        let under_chance = under_chance || turn == Turn::Chance;
        for item in body.children() {
            if let Some(word) = item.odds.filter(|_| turn != Turn::Chance) {
                return Err(input.point(error!("odds.stray", found = input.text(word)), word));
            }
            queue.push_back(Waiting {
                item,
                mover,
                odds: shares.next(),
                under_chance,
            });
        }
        let identity = identity(body, nodes.len(), mover);
        let children = first..first + body.children().len() as u32;
        let name = name.filter(|name| name.chars().any(|c| !c.is_whitespace() && !is_invisible(c)));
        nodes.push(TreeNode {
            name,
            turn,
            value: value.map(|value| shared(&mut values, value)),
            side,
            children,
            odds: share,
            identity,
        });
    }
    Ok(nodes)
}

/// The node's key in the transposition table. A written list is known by its bracket, so every use
/// of a definition shares one. An implied list has no bracket, and goes by its own `index`.
fn identity(body: &Item, index: usize, next_mover: Player) -> u64 {
    let is_implied = body.list.as_ref().is_some_and(|list| list.is_implied);
    let place = if is_implied {
        1 << 32 | index as u64
    } else {
        u64::from(body.span.start)
    };
    place << 1 | next_mover as u64
}

/// Equal long numbers share their digits.
fn shared(values: &mut rustc_hash::FxHashSet<Number>, value: Number) -> Number {
    if value.is_large() && !values.contains(&value) {
        values.insert(value.clone());
    }
    values.get(&value).cloned().unwrap_or(value)
}

/// A leaf's value or an estimate, for MAX. It is written as `side` sees it.
fn score(
    input: Input<'_>,
    word: Span,
    side: Player,
    under_chance: bool,
    options: &Options,
) -> Result<Option<Number>, Error> {
    let written = input.value(word)?;
    if let Some(value) = &written {
        check_score(value, under_chance, options).map_err(|error| input.point(error, word))?;
    }
    Ok(written.map(|value| side.signed(value)))
}

fn check_score(value: &Number, under_chance: bool, options: &Options) -> Result<(), Error> {
    match &options.bounds {
        _ if under_chance && !value.is_finite() => Err(error!("odds.infinite")),
        Some((low, high)) if low <= high && (value < low || value > high) => {
            Err(error!("odds.bounds", value = value, low = low, high = high))
        }
        _ => Ok(()),
    }
}

/// Gives the leaves that `--set` names their values.
pub(super) fn set_leaves(
    nodes: &mut [TreeNode],
    has_chance: bool,
    options: &Options,
) -> Result<(), Error> {
    if options.set.len() > MAX_SET {
        return Err(error!(Limit, "limit.set", most = MAX_SET));
    }
    // All are found first, since a leaf that has its value is no longer an unknown.
    let find = |(word, _): &(String, Number)| leaves_called(nodes, word);
    let found: Vec<_> = options.set.iter().map(find).collect::<Result<_, _>>()?;
    for (leaves, (_, written)) in found.into_iter().zip(&options.set) {
        for leaf in leaves {
            let leaf = &mut nodes[leaf as usize];
            check_score(written, has_chance, options)?;
            leaf.value = Some(leaf.side.signed(written.clone()));
        }
    }
    Ok(())
}

/// Turns the nodes of the root's opponent into chance nodes with equal probabilities. Gives that
/// player, unless they never move.
pub(super) fn make_opponent_random(nodes: &mut [TreeNode]) -> Result<Option<Player>, Error> {
    let opponent = nodes[0].turn.player().map(Player::opponent);
    let mut random_player = None;
    let mut is_under_chance = vec![false; nodes.len()];
    for index in 0..nodes.len() {
        let node = &mut nodes[index];
        if is_under_chance[index] && node.value.as_ref().is_some_and(|it| !it.is_finite()) {
            return Err(error!("odds.infinite"));
        }
        let children = node.children.start as usize..node.children.end as usize;
        let is_random = !children.is_empty() && node.turn.player() == opponent;
        if is_random {
            random_player = opponent;
            node.turn = Turn::Chance;
            let odds = equal_odds(children.len());
            for child in &mut nodes[children.clone()] {
                child.odds = Some(odds.clone());
            }
        }
        let is_averaged = is_random || is_under_chance[index];
        is_under_chance[children].fill(is_averaged);
    }
    Ok(random_player)
}
