//! Leaves with a score for each player, for max^n. They are written as the lowest lists of a tree.

use super::definitions::Definitions;
use super::item::Item;
use super::lexer::Input;
use crate::base::error::{Error, error};
use crate::search::Players;

/// The scores in `item`, if it is a list with any.
fn scores<'i>(definitions: &'i Definitions, item: &'i Item) -> Option<&'i [Item]> {
    let is_score = |child: &Item| definitions.body(child).list.is_none();
    Some(item.children()).filter(|children| children.iter().any(is_score))
}

/// Checks that each leaf has a score for each player. It gives the players, who are as many as the
/// first leaf's scores unless they are `given`.
pub(super) fn players(
    input: Input<'_>,
    definitions: &Definitions,
    given: Option<&Players>,
) -> Result<Players, Error> {
    let root = definitions.body(definitions.root());
    if root.list.is_none() || scores(definitions, root).is_some() {
        let first = root.children().iter().find(|it| it.list.is_none());
        return Err(input.point(error!("tuple.bare"), first.unwrap_or(root).span));
    }
    let mut players = given.cloned();
    for item in definitions.written() {
        let fail = |error, span| Err(input.point(error, span));
        if item
            .list
            .as_ref()
            .is_some_and(|it| it.turn.is_some() || it.estimate.is_some())
        {
            return fail(error!("tuple.turn"), item.span);
        }
        let Some(scores) = scores(definitions, item) else {
            continue;
        };
        let is_mixed = scores.iter().any(|it| definitions.body(it).list.is_some());
        for score in scores
            .iter()
            .map(|it| definitions.body(it))
            .filter(|it| it.list.is_none())
        {
            if is_mixed {
                return fail(error!("tuple.bare"), score.span);
            }
            if input.value(score.span)?.is_none() {
                return fail(error!("tuple.unknown"), score.span);
            }
        }
        let players = players.get_or_insert(Players::Count(scores.len()));
        players.check().map_err(|it| input.point(it, item.span))?;
        if scores.len() != players.count() {
            let error = error!(
                "tuple.length",
                found = scores.len(),
                players = players.count()
            );
            return fail(error, item.span);
        }
    }
    players.ok_or_else(|| input.point(error!("tuple.bare"), root.span))
}

/// A tree in square brackets whose lowest lists are all in round ones, and all as long, may be
/// meant for several players.
pub(super) fn doubt(input: Input<'_>, definitions: &Definitions) -> Option<Error> {
    let is_round = |item: &Item| ["(", "（"].contains(&input.raw(item.span));
    let lists = || definitions.written().filter(|item| item.list.is_some());
    let is_leaf = |item: &&Item| scores(definitions, item).is_some();
    let first = lists().find(is_leaf)?;
    if !lists().filter(is_leaf).all(is_round) || lists().all(is_round) {
        return None;
    }
    let players = players(input.on_trial(), definitions, None).ok()?;
    let doubt = error!("doubt.players", players = players.count());
    Some(input.point(doubt, first.span))
}
