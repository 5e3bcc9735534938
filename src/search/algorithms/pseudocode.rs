//! Pseudocode, and the lines that several algorithms share.

use crate::base::choice::choice;
use crate::search::rules::{Fail, Rules};

choice! {
    /// What a line does. A step lights the lines that have its tags.
    Tag {
        /// Nothing that is a step.
        Plain = "plain",
        /// Starts the next depth.
        Deepen = "deepen",
        /// Searches a root move with a full window.
        FreshCall = "fresh-call",
        /// Starts a null-window pass.
        Pass = "pass",
        /// Moves a bound after that pass.
        AfterPass = "after-pass",
        /// Enters a node.
        Enter = "enter",
        /// Reads a leaf.
        Leaf = "leaf",
        /// Stops at the depth limit.
        Estimate = "estimate",
        /// Takes the table's answer.
        Hit = "hit",
        /// Searches a child.
        Call = "call",
        /// Searches a child at which the same player moves again.
        SameMover = "same-mover",
        /// Probes a child of a MAX node.
        MaxProbe = "max-probe",
        /// Probes a child of a MIN node.
        MinProbe = "min-probe",
        /// Searches a child again.
        Research = "re-search",
        /// Takes the larger value.
        Maximize = "maximize",
        /// Takes the smaller value.
        Minimize = "minimize",
        /// Raises α.
        RaiseAlpha = "raise-alpha",
        /// Lowers β.
        LowerBeta = "lower-beta",
        /// Cuts off at a MAX node.
        MaxCutoff = "max-cutoff",
        /// Cuts off at a MIN node.
        MinCutoff = "min-cutoff",
        /// Works out an outcome's window.
        Scale = "scale",
        /// Adds an outcome to the sum.
        Sum = "sum",
        /// Cuts off because an average must be low.
        LowAverage = "low-average",
        /// Cuts off because an average must be high.
        HighAverage = "high-average",
        /// Returns an average.
        Average = "average",
        /// Returns a player's best value.
        Return = "return",
    }
}

#[derive(Default)]
pub(crate) struct Listing {
    pub lines: Vec<(Tag, String)>,
}

impl Listing {
    pub fn add(&mut self, tag: Tag, text: impl Into<String>) {
        self.lines.push((tag, text.into()));
    }

    /// The function's head, and the ways in which it can return at once.
    pub fn add_opening(&mut self, parameters: &str, leaf: &str, rules: &Rules) {
        self.add(Tag::Enter, format!("function search({parameters}):"));
        self.add(Tag::Leaf, format!("  if leaf(n): return {leaf}"));
        if rules.is_limited {
            let estimate = leaf.replace("value", "estimate");
            self.add(
                Tag::Estimate,
                format!("  if at_limit(n): return {estimate}"),
            );
        }
        if rules.table {
            self.add(Tag::Hit, "  if table[n] settles it: return table[n]");
        }
    }

    /// The start of a loop that serves both players.
    pub fn add_loop(&mut self) {
        self.add(Tag::Plain, "  v ← −∞ if MAX(n) else +∞");
        self.add(Tag::Plain, "  for c in children(n):");
    }

    /// What each player does with a child's value `w`.
    pub fn add_both_players(&mut self, rules: &Rules) {
        self.add(Tag::Plain, "    if MAX(n):");
        self.add_max_player("      ", rules);
        self.add(Tag::Plain, "    else:");
        self.add(Tag::Minimize, "      v ← min(v, w)");
        self.add(Tag::LowerBeta, "      β ← min(β, v)");
        let [_, at_most] = rules.ties.signs();
        self.add_test(Tag::MinCutoff, "      ", &format!("v {at_most} α"), rules);
    }

    pub fn add_max_player(&mut self, indent: &str, rules: &Rules) {
        self.add(Tag::Maximize, format!("{indent}v ← max(v, w)"));
        self.add(Tag::RaiseAlpha, format!("{indent}α ← max(α, v)"));
        let [at_least, _] = rules.ties.signs();
        self.add_test(Tag::MaxCutoff, indent, &format!("v {at_least} β"), rules);
    }

    /// The cutoff test, after the update that was added last or else before it.
    fn add_test(&mut self, tag: Tag, indent: &str, of_value: &str, rules: &Rules) {
        let [at_least, _] = rules.ties.signs();
        let test = if rules.tests_value() {
            of_value.to_owned()
        } else {
            format!("α {at_least} β")
        };
        let place = self.lines.len() - usize::from(rules.test_first);
        self.lines
            .insert(place, (tag, format!("{indent}if {test}: break")));
    }

    pub fn add_closing(&mut self, rules: &Rules) {
        if rules.table {
            self.add(Tag::Return, "  table[n] ← v, exact or a bound");
        }
        match rules.fail {
            Fail::Soft => self.add(Tag::Return, "  return v"),
            Fail::Hard => self.add(Tag::Return, "  return v, clamped to the window given"),
        }
    }
}
