//! A tree with its wins and visits, as an exam on Monte Carlo tree search gives one:
//! `37/100 [60/79 [3/26, 16/53], 1/10, 2/11]`.

use std::collections::VecDeque;

use super::item::Item;
use super::lexer::{Input, Kind, Span, Token};
use super::limits::{MAX_DEPTH, too_deep, too_many};
use super::parser::{self, Calls};
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::tree::Tree;
use crate::game::{About, Player, TreeNode, Turn, WinCount};
use crate::search::{Options, Wins};

/// A node's visits stay far below what 32 bits hold, however many playouts are added.
const MOST_VISITS: u32 = 1_000_000_000;

/// A quick test, which spares most texts the others.
pub(super) fn may_be_in(input: Input<'_>) -> bool {
    input.raw(input.part).contains(['/', '／'])
}

/// The first word that looks like a count and stands before a bracket, as a fraction hardly would.
fn before_bracket(input: Input<'_>) -> Option<Span> {
    let is_one = |(word, next): &(Token, Token)| {
        let is_followed = matches!(next.kind, Kind::Open(_)) && !next.on_new_line;
        is_followed && word.kind == Kind::Word && looks_like_one(input, word.span)
    };
    input.pairs().find(is_one).map(|(word, _)| word.span)
}

fn looks_like_one(input: Input<'_>, word: Span) -> bool {
    input.has_slash(word) && read_count(input.raw(word)).is_ok()
}

/// For a text that is not read as counts, though it has commas between its other nodes.
pub(super) fn doubt(input: Input<'_>, given: &Options) -> Option<Error> {
    if !may_be_in(input)
        || given.algorithm.is_some()
        || !input.tokens().any(|it| it.kind == Kind::Comma)
    {
        return None;
    }
    let word = before_bracket(input)?;
    Some(input.point(error!("doubt.counts", found = input.raw(word)), word))
}

/// Whether the numbers are counts. With none before a bracket, each leaf must look like one.
pub(super) fn is_meant(input: Input<'_>) -> bool {
    let next_kinds = input.tokens().skip(1).map(|it| it.kind).chain([Kind::End]);
    let words = input.tokens().zip(next_kinds);
    let mut numbers = words
        .filter(|(word, next)| word.kind == Kind::Word && *next != Kind::Colon)
        .filter(|(word, _)| folded(input.raw(word.span)).contains(|c: char| c.is_ascii_digit()))
        .peekable();
    let has_only_counts =
        numbers.peek().is_some() && numbers.all(|(it, _)| input.has_slash(it.span));
    has_only_counts || before_bracket(input).is_some()
}

/// A node, with the word that gives its count if there is one.
struct Written {
    node: TreeNode,
    word: Option<Span>,
    span: Span,
}

/// The tree, and a doubt if a node cannot have its wins.
pub(super) fn read(
    input: Input<'_>,
    about: About,
    options: &Options,
) -> Result<(Tree, Option<Error>), Error> {
    let mut items = parser::parse(input, Calls::Count, options.node_limit())?.items;
    if let Some(span) = unbracketed_parent(input, &items) {
        return Err(input.point(error!("counts.form"), span));
    }
    let root = match items.len() {
        1 => items.remove(0),
        _ => Item::implied(Span::default(), None, items),
    };
    let written = level_by_level(input, &root, options)?;
    let wins = options.wins.unwrap_or_default();
    let mut counts = vec![WinCount::default(); written.len()];
    let mut misfit = None;
    for (index, Written { node, word, span }) in written.iter().enumerate().rev() {
        let children = &counts[node.children.start as usize..node.children.end as usize];
        let below = sum(children).map_err(|error| input.point(error, *span))?;
        let Some(word) = *word else {
            counts[index] = wins.seen_from_above(below);
            continue;
        };
        let count = count(input, word, below)?;
        if !is_possible(count, below, wins) {
            let found = input.raw(word);
            let doubt = match is_possible(count, below, wins.other()) {
                true => error!("doubt.wins", found = found, wins = wins.other()),
                false => error!("doubt.sums", found = found),
            };
            misfit = Some((doubt, word));
        }
        counts[index] = count;
    }
    let mut tree = Tree::new(written.into_iter().map(|it| it.node).collect(), about)?;
    tree.counts = Some(counts);
    Ok((tree, misfit.map(|(doubt, word)| input.point(doubt, word))))
}

/// Where an outline or a Lisp list has a parent, which would be read as its children's sibling.
fn unbracketed_parent(input: Input<'_>, items: &[Item]) -> Option<Span> {
    let has_commas = input.tokens().any(|it| it.kind == Kind::Comma);
    let first = items.first()?;
    let is_lisp = ["(", "（"].contains(&input.raw(first.span))
        && first.list.as_ref().is_some_and(|it| it.estimate.is_none())
        && first.odds.is_none();
    let lines = input
        .raw(input.part)
        .lines()
        .filter(|it| it.contains(['/', '／']));
    let mut indents = lines.map(|it| it.find(|c: char| c.is_alphanumeric()));
    let top = indents.next();
    let is_outline = items.len() > 1
        && items.iter().all(|it| it.list.is_none())
        && indents.any(|it| Some(it) != top);
    (!has_commas && (is_lisp || is_outline)).then_some(first.span)
}

fn level_by_level(input: Input<'_>, root: &Item, options: &Options) -> Result<Vec<Written>, Error> {
    let mut nodes = Vec::new();
    let first_mover = options.root.unwrap_or_default();
    let mut waiting = VecDeque::from([(root, first_mover, 0)]);
    while let Some((item, mover, ply)) = waiting.pop_front() {
        if ply > MAX_DEPTH {
            return Err(input.point(too_deep(), item.span));
        }
        let word = match &item.list {
            None if item.odds.is_some() => {
                return Err(input.point(error!("counts.empty"), item.span));
            }
            None => Some(item.span),
            Some(list) if list.turn.is_some() => {
                return Err(input.point(error!("counts.turn"), item.span));
            }
            Some(list) if list.items.is_empty() => {
                return Err(input.point(error!("counts.empty"), item.span));
            }
            Some(list) => list.estimate.or(item.odds),
        };
        let first = (nodes.len() + waiting.len() + 1) as u32;
        let children = item.children();
        waiting.extend(
            children
                .iter()
                .map(|child| (child, Player::opponent(mover), ply + 1)),
        );
        let node = TreeNode {
            name: item.name.map(|name| input.text(name).into()),
            turn: if children.is_empty() {
                Turn::Terminal
            } else {
                mover.into()
            },
            value: None,
            side: mover,
            children: first..first + children.len() as u32,
            odds: None,
            identity: 2 * nodes.len() as u64,
        };
        nodes.push(Written {
            node,
            word,
            span: item.span,
        });
    }
    if nodes.len() > options.node_limit() as usize {
        return Err(too_many(options.node_limit()));
    }
    Ok(nodes)
}

/// Reads `wins/visits`, which draws may make `7.5/10`.
pub(crate) fn read_count(text: &str) -> Result<WinCount, Error> {
    let plain = folded(text);
    let numbers = plain.split_once('/').and_then(|(wins, visits)| {
        let wins = wins
            .trim()
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite() && it.is_sign_positive());
        wins.zip(visits.trim().parse().ok().filter(|it| *it <= MOST_VISITS))
    });
    let (wins, visits) = numbers.ok_or_else(|| error!("counts.word", found = text))?;
    Ok(WinCount { wins, visits })
}

/// The count that `word` gives a node whose children come to `below`.
fn count(input: Input<'_>, word: Span, below: WinCount) -> Result<WinCount, Error> {
    let found = input.raw(word);
    let checked = read_count(found).and_then(|count| match count.visits {
        visits if count.wins > f64::from(visits) => Err(error!("counts.wins", found = found)),
        visits if below.visits > visits => Err(error!(
            "counts.children",
            found = found,
            below = below.visits
        )),
        _ => Ok(count),
    });
    checked.map_err(|error| input.point(error, word))
}

fn sum(counts: &[WinCount]) -> Result<WinCount, Error> {
    let visits: u64 = counts.iter().map(|it| u64::from(it.visits)).sum();
    if visits > MOST_VISITS.into() {
        return Err(error!(Limit, "counts.many"));
    }
    Ok(WinCount {
        wins: counts.iter().fold(0.0, |sum, it| sum + it.wins),
        visits: visits as u32,
    })
}

/// Whether a node can have this `count`. A draw may be a win for neither side.
fn is_possible(count: WinCount, below: WinCount, wins: Wins) -> bool {
    let own_playouts = f64::from(count.visits - below.visits);
    let least = if wins == Wins::Max { below.wins } else { 0.0 };
    let most = wins.seen_from_above(below).wins + own_playouts;
    // Parts of a win are typed to one decimal or two.
    (least - 0.25..=most + 0.25).contains(&count.wins)
}
