//! The ranges in words: a table's headings and cells, and what stands around it.

use rustc_hash::FxHashMap;

use super::range::{Range, Value};
use super::variation::Variation;
use crate::base::chars::{grouped, printable, shortened};
use crate::base::message::{Language, say};
use crate::figure::Style;
use crate::game::{Game, Ids, Player, letter_ordinals, spell};
use crate::narrate::{self, Joint, Phrase, Voice, Wording};

/// A cell quotes no more of a name than this.
const LONGEST_NAME: usize = 40;

pub(super) struct Words<'v> {
    variation: &'v Variation,
    style: &'v Style,
    /// How many nodes have each name.
    uses: FxHashMap<&'v str, u32>,
    /// The ordinal of each node's letters, if nodes go by those.
    letters: Vec<u32>,
    /// What the leaf's value is called.
    variable: String,
}

impl<'v> Words<'v> {
    pub fn new(variation: &'v Variation, style: &'v Style) -> Self {
        let tree = &variation.tree;
        let names = tree.nodes.iter().map(|node| node.name.as_deref());
        let mut uses = FxHashMap::default();
        for name in names.clone().flatten() {
            *uses.entry(name).or_default() += 1;
        }
        let own = tree.nodes[variation.leaf as usize].name.as_deref();
        let free = ["x", "y", "z"]
            .into_iter()
            .find(|name| !uses.contains_key(name));
        let variable = own
            .filter(|name| name.starts_with(char::is_alphabetic))
            .or(free);
        Self {
            variation,
            style,
            letters: match style.ids.unwrap_or(tree.about.ids) {
                Ids::Letters => letter_ordinals(names),
                _ => Vec::new(),
            },
            variable: spoken(variable.unwrap_or("?")),
            uses,
        }
    }

    fn language(&self) -> Language {
        self.style.language
    }

    /// The node's name if no other has it, or else its letters or its path.
    fn node(&self, node: u32) -> String {
        let tree = &self.variation.tree;
        let letters = self
            .letters
            .get(node as usize)
            .filter(|ordinal| **ordinal > 0);
        match (tree.nodes[node as usize].name.as_deref(), letters) {
            (Some(name), _) if self.uses[name] == 1 => spoken(name),
            (Some(name), _) => {
                say!(
                    self.language(),
                    "name.aside",
                    name = spoken(name),
                    aside = tree.move_name(node)
                )
            }
            (None, Some(ordinal)) => spell(*ordinal),
            (None, None) if node == 0 => say!(self.language(), "tag.root"),
            (None, None) => tree.move_name(node),
        }
    }

    /// A child of the root. Its path alone would pass for a value.
    fn choice(&self, node: u32) -> String {
        let name = self.node(node);
        if name == node.to_string() {
            say!(self.language(), "name.node", path = name)
        } else {
            name
        }
    }

    pub fn title(&self) -> String {
        let Variation { tree, leaf, .. } = self.variation;
        let name = tree.nodes[*leaf as usize].name.as_deref().map(spoken);
        match name.filter(|name| *name == self.variable) {
            Some(name) => say!(self.language(), "vary.title", x = name),
            None => say!(
                self.language(),
                "vary.title.leaf",
                x = self.variable,
                leaf = self.node(*leaf)
            ),
        }
    }

    pub fn rules(&self) -> String {
        let Variation { tree, rules, .. } = self.variation;
        let rules = narrate::rules(rules, &tree.about, Wording::default());
        Voice::new(&tree.about, self.language()).tell(&Phrase::Joined(Joint::Facts, rules))
    }

    pub fn headings(&self) -> [String; 4] {
        let heading = |key| say!(self.language(), key);
        [
            self.variable.clone(),
            heading("vary.value"),
            heading("vary.move"),
            heading("vary.unread"),
        ]
    }

    /// The range, the value, the move and the unread leaves, of which at most `listed` are named.
    pub fn cells(&self, range: &Range, listed: usize) -> [String; 4] {
        let language = self.language();
        let value = match &range.value {
            Value::Fixed(value) => value.pretty(),
            Value::Own(Player::Max) => self.variable.clone(),
            Value::Own(Player::Min) => format!("−{}", self.variable),
        };
        let unread = self.variation.unread(range);
        let names = language.list(unread.iter().take(listed).map(|node| self.node(*node)));
        let unread = match unread.len() {
            0 => say!(language, "vary.none"),
            count if count <= listed => names,
            count => say!(
                language,
                "name.more",
                names = names,
                count = grouped((count - listed) as u64)
            ),
        };
        [
            self.condition(range),
            format!("{}{value}", range.course.bound.sign()),
            range
                .course
                .best_move
                .map_or("–".into(), |node| self.choice(node)),
            unread,
        ]
    }

    /// `3 < x ≤ 5`.
    fn condition(&self, range: &Range) -> String {
        let x = &self.variable;
        let low = range.low.pretty();
        let high = range.high.pretty();
        let below = if range.includes_high { '≤' } else { '<' };
        let [under, above] = if range.includes_low {
            ['≤', '≥']
        } else {
            ['<', '>']
        };
        match (range.low.is_finite(), range.high.is_finite()) {
            _ if range.is_point() => format!("{x} = {low}"),
            (true, true) => format!("{low} {under} {x} {below} {high}"),
            (true, false) => format!("{x} {above} {low}"),
            (false, true) => format!("{x} {below} {high}"),
            (false, false) => say!(self.language(), "vary.any", x = x),
        }
    }
}

fn spoken(name: &str) -> String {
    printable(&shortened(name, LONGEST_NAME)).into_owned()
}
