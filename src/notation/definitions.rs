//! Bare names: which definition each stands for, which item is the root, and how large the tree
//! will be.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::item::Item;
use super::lexer::{Input, Span};
use super::limits::{MAX_DEPTH, too_deep};
use super::numbered;
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};
use crate::game::Player;

/// The top-level items, with every bare name checked.
pub(super) struct Definitions {
    items: Vec<Item>,
    /// The definition that the bare name at each offset stands for.
    targets: FxHashMap<u32, usize>,
    root: usize,
    /// The number of nodes, a definition used twice counting twice.
    pub size: u64,
}

/// The nodes and the nesting of a subtree.
#[derive(Clone, Copy)]
struct Extent(u64, usize);

impl Definitions {
    pub fn resolve(input: Input<'_>, items: Vec<Item>) -> Result<Self, Error> {
        numbered::check(input, &items)?;
        let mut items = without_braces(input, items);
        let targets = targets(input, &items)?;
        if targets.is_empty() && items.len() > 1 {
            items = vec![Item::implied(items[0].span, None, items)];
        }
        let mut definitions = Self {
            items,
            targets,
            root: 0,
            size: 0,
        };
        let mut extents = vec![None; definitions.items.len()];
        for index in 0..extents.len() {
            definitions.measure_definition(input, index, &mut extents, &mut Vec::new(), 0)?;
        }
        definitions.root = definitions.find_root(input)?;
        definitions.size = extents[definitions.root].map_or(0, |Extent(size, _)| size);
        Ok(definitions)
    }

    pub fn root(&self) -> &Item {
        &self.items[self.root]
    }

    /// Every item that is written, each once.
    pub fn written(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().flat_map(Item::and_below)
    }

    /// Who moves at the root, if the text says so.
    pub fn written_root(&self) -> Option<Player> {
        self.body(self.root()).list.as_ref()?.turn?.player()
    }

    /// `item`, then the definition that it stands for if it is a bare name, and so on.
    pub fn meanings<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        std::iter::successors(Some(item), |item| Some(&self.items[self.index(item)?]))
    }

    /// The number or the list that `item` comes to.
    pub fn body<'a>(&'a self, item: &'a Item) -> &'a Item {
        self.meanings(item).last().unwrap_or(item)
    }

    fn index(&self, item: &Item) -> Option<usize> {
        self.targets
            .get(&item.span.start)
            .copied()
            .filter(|_| item.list.is_none())
    }

    fn label(&self, input: Input<'_>, index: usize) -> String {
        let item = &self.items[index];
        item.name.map_or_else(
            || format!("{}… ({})", input.raw(item.span), input.position(item.span)),
            |name| input.text(name).into(),
        )
    }

    fn find_root(&self, input: Input<'_>) -> Result<usize, Error> {
        let mut used = vec![false; self.items.len()];
        self.targets.values().for_each(|&index| used[index] = true);
        let mut roots = (0..used.len()).filter(|&index| !used[index]);
        match (roots.next().unwrap_or(0), roots.next()) {
            (root, None) => Ok(root),
            (first, Some(second)) => {
                let error = error!(
                    "root.several",
                    first = self.label(input, first),
                    second = self.label(input, second)
                );
                Err(input.point(
                    error,
                    self.items[second].name.unwrap_or(self.items[second].span),
                ))
            }
        }
    }

    /// Measures each definition once, so that a few lines which stand for 2⁶⁴ nodes are refused at
    /// once.
    fn measure_definition(
        &self,
        input: Input<'_>,
        index: usize,
        extents: &mut [Option<Extent>],
        open: &mut Vec<usize>,
        depth: usize,
    ) -> Result<Extent, Error> {
        if let Some(extent) = extents[index] {
            return Ok(extent);
        }
        open.push(index);
        let extent = self.measure(input, &self.items[index], extents, open, depth)?;
        open.pop();
        Ok(*extents[index].insert(extent))
    }

    fn measure(
        &self,
        input: Input<'_>,
        item: &Item,
        extents: &mut [Option<Extent>],
        open: &mut Vec<usize>,
        depth: usize,
    ) -> Result<Extent, Error> {
        let deep = || input.point(too_deep(), item.span);
        if let Some(index) = self.index(item) {
            if let Some(at) = open.iter().position(|&outer| outer == index) {
                let through: Vec<_> = open[at + 1..]
                    .iter()
                    .map(|&inner| self.label(input, inner))
                    .collect();
                let error = match (self.label(input, index), through.join(", ")) {
                    (name, through) if through.is_empty() => error!("name.itself", name = name),
                    (name, through) => error!("name.cycle", name = name, through = through),
                };
                return Err(input.point(error, item.span));
            }
            if open.len() > 2 * MAX_DEPTH {
                return Err(deep());
            }
            let extent = self.measure_definition(input, index, extents, open, depth)?;
            return if depth + extent.1 > MAX_DEPTH {
                Err(deep())
            } else {
                Ok(extent)
            };
        }
        match &item.list {
            None => Ok(Extent(1, 0)),
            Some(list) if list.items.is_empty() => {
                Err(input.point(error!("list.empty"), item.span))
            }
            Some(_) if depth >= MAX_DEPTH => Err(deep()),
            Some(list) => list.items.iter().try_fold(Extent(1, 0), |total, child| {
                let Extent(size, height) = self.measure(input, child, extents, open, depth + 1)?;
                Ok(Extent(
                    total.0.saturating_add(size),
                    total.1.max(height + 1),
                ))
            }),
        }
    }
}

/// Drops the braces of a Python dict, with or without `tree =` before it.
fn without_braces(input: Input<'_>, mut items: Vec<Item>) -> Vec<Item> {
    let has_bare_name = |item: &Item| item.and_below().any(|item| item.is_reference(input));
    if let [only] = &mut items[..]
        && (only.name.is_none() || has_bare_name(only))
        && let Some(list) = &mut only.list
        && list.curly
        && list.turn.is_none()
        && !list.items.is_empty()
        && list.items.iter().all(|item| item.name.is_some())
    {
        return std::mem::take(&mut list.items);
    }
    items
}

fn targets(input: Input<'_>, items: &[Item]) -> Result<FxHashMap<u32, usize>, Error> {
    // Each name's first definition, and where it is defined again.
    let mut names: FxHashMap<Cow<'_, str>, (usize, Option<Span>)> = FxHashMap::default();
    for (index, name) in items
        .iter()
        .enumerate()
        .filter_map(|(index, item)| Some((index, item.name?)))
    {
        names
            .entry(input.key(name))
            .and_modify(|(_, again)| *again = again.or(Some(name)))
            .or_insert((index, None));
    }
    let mut targets = FxHashMap::default();
    let mut lists = vec![items];
    while let Some(list) = lists.pop() {
        for (at, item) in list
            .iter()
            .enumerate()
            .filter(|(_, item)| item.is_reference(input))
        {
            let name = input.text(item.span);
            let next = list
                .get(at + 1)
                .filter(|next| next.after_space)
                .and_then(|next| next.name);
            let error = match (names.get(&input.key(item.span)), next) {
                (Some(&(index, None)), _) => {
                    targets.insert(item.span.start, index);
                    continue;
                }
                (Some(&(_, Some(again))), _) => {
                    return Err(input.point(error!("name.twice", name = name), again));
                }
                (None, _) if folded(&name) == "/" => error!("name.slash"),
                (None, Some(rest)) => {
                    error!(
                        "name.spaces",
                        name = name,
                        whole = format!("{name} {}", input.text(rest))
                    )
                }
                (None, None) => {
                    let defined: Vec<_> = items
                        .iter()
                        .filter_map(|item| item.name)
                        .take(10_000)
                        .map(|name| input.text(name))
                        .collect();
                    error!("name.unknown", name = name)
                        .suggesting(nearest(&name, defined.iter().map(AsRef::as_ref)))
                }
            };
            return Err(input.point(error, item.span));
        }
        lists.extend(
            list.iter()
                .rev()
                .map(Item::children)
                .filter(|children| !children.is_empty()),
        );
    }
    Ok(targets)
}
