//! The one line that a hand-in page copies:
//!
//! ```text
//! prunetree-answer problem=1 tree=5d0c41a7e2 rules=alpha-beta+root=max+ties=prune+fail=soft+order=given id=007 pruned=L+M value=14 values=B=14+C=le2 move=B end
//! ```
//!
//! It has no comma, quote or sign that a spreadsheet, a form, a chat or a shell would act on. A line
//! is stored data, so the fingerprint and the words of `rules` must stay as they are.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::answer::Written;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::practice::problem::Problem;
use crate::search::Window;

const OPENING: &str = "prunetree-answer";
/// It shows that no form has cut the line short.
const CLOSING: &str = "end";
/// How `templates/js/quiz/handin.js` spells the kind of a value.
const KINDS: [(&str, &str); 3] = [("le", "<="), ("ge", ">="), ("eq", "=")];

#[derive(Clone, Debug, Default)]
pub(crate) struct AnswerLine {
    pub(crate) number: Option<u32>,
    /// The fingerprint of the tree that it answers.
    pub(crate) tree: String,
    rules: String,
    /// What the student typed as an id, if anything.
    pub(crate) id: String,
    pub written: Written,
}

/// The words of a line that say which problem it answers.
pub(crate) fn opening(problem: &Problem) -> String {
    opening_of(&problem.tree, &rule_words(problem))
}

pub(crate) fn opening_of(tree: &Tree, rule_words: &[String]) -> String {
    let number = tree.about.assignment.number;
    let number = number
        .map(|it| format!(" problem={it}"))
        .unwrap_or_default();
    let tree = fingerprint(tree);
    let rules = rule_words.join("+");
    format!("{OPENING}{number} tree={tree} rules={rules}")
}

/// Ten hex digits that depend on the bare tree alone, so they give no answer away.
pub(crate) fn fingerprint(tree: &Tree) -> String {
    let nodes = &tree.nodes;
    let first_player = nodes.iter().find_map(|node| node.turn.player());
    let mut hasher = FnvHasher::default();
    for node in nodes {
        // Who starts is one of the rules.
        let kind = match node.turn {
            Turn::Terminal => "leaf",
            Turn::Chance => "chance",
            turn if turn.player() == first_player => "first",
            _ => "second",
        };
        let name = node.name.as_deref().unwrap_or_default();
        let value = node.value.as_ref().filter(|_| node.turn == Turn::Terminal);
        let value = value.map(ToString::to_string).unwrap_or_default();
        let children = node.children.len();
        let probability = node.probability();
        hasher.write(format!("{kind} {children} {value} {probability} {name}\n").as_bytes());
    }
    for count in tree.counts.iter().flatten() {
        hasher.write(format!("{} {}\n", count.wins, count.visits).as_bytes());
    }
    format!("{:010x}", hasher.finish() >> 24)
}

/// Every convention that an answer depends on.
pub(crate) fn rule_words(problem: &Problem) -> Vec<String> {
    let rules = problem.trace.conventions();
    let mut nodes = problem.tree.nodes.iter();
    let root = nodes
        .find_map(|node| node.turn.player())
        .unwrap_or_default();
    let mut words = vec![rules.algorithm.to_string(), format!("root={root}")];
    if rules.algorithm.prunes() {
        words.push(format!("ties={}", rules.ties));
        words.push(format!("fail={}", rules.fail));
        words.push(format!("order={}", rules.order));
        let Window { alpha, beta } = &rules.window;
        words.extend(
            problem
                .has_a_window()
                .then(|| format!("window={alpha}to{beta}")),
        );
        let bounds = rules.bounds.as_ref();
        words.extend(bounds.map(|(low, high)| format!("bounds={low}to{high}")));
        words.extend(rules.all_best.then(|| "all-best".into()));
    }
    words.extend(rules.depth.map(|depth| format!("depth={depth}")));
    words
}

impl AnswerLine {
    pub fn is_in(text: &str) -> bool {
        !starts(&folded(text)).is_empty()
    }

    /// Whether `text` looks like what is left of a line that has lost its beginning.
    pub fn has_piece(text: &str) -> bool {
        ["rules=", "pruned="].iter().any(|name| text.contains(name))
    }

    /// Each line in `text`, whatever stands around them.
    pub fn all_in(text: &str) -> Vec<Result<Self, Error>> {
        let text = folded(text);
        let starts = starts(&text);
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        let spans = starts.iter().zip(ends);
        spans
            .map(|(start, end)| Self::read(&text[start + OPENING.len()..end]))
            .collect()
    }

    fn read(fields: &str) -> Result<Self, Error> {
        let mut line = Self::default();
        for word in fields.split_whitespace() {
            let after_closing = word.strip_prefix(CLOSING);
            if after_closing.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) {
                return Ok(line);
            }
            let Some((name, text)) = word.split_once('=') else {
                break;
            };
            match name {
                "problem" => line.number = text.parse().ok(),
                "tree" => line.tree = text.into(),
                "rules" => line.rules = text.into(),
                "id" => line.id = text.into(),
                "pruned" => line.written.pruned = text.replace('+', ","),
                "value" => line.written.value = with_sign(text),
                "values" => line.written.values = node_values(text),
                "move" => line.written.best_move = text.into(),
                _ => break,
            }
        }
        Err(error!("line.broken"))
    }

    /// Refuses to be `marked_by` other conventions than those that were answered under.
    pub(crate) fn check_rules(&self, marked_by: Vec<String>) -> Result<(), Error> {
        let own: Vec<_> = self.rules.split('+').map(String::from).collect();
        if own == marked_by {
            return Ok(());
        }
        let apart_from = |these: &[String], those: &[String]| {
            let differing = these.iter().filter(|word| !those.contains(word));
            let differing: Vec<_> = differing.map(String::as_str).collect();
            if differing.is_empty() {
                these.join(" ")
            } else {
                differing.join(" ")
            }
        };
        Err(error!(
            "line.rules",
            own = apart_from(&own, &marked_by),
            marked_by = apart_from(&marked_by, &own)
        ))
    }
}

/// Where each line in `text` begins. A form's question may mention the opening word, and a phone may
/// have given it a capital.
fn starts(text: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    let has_fields = |at: &usize| {
        let rest = lower[at + OPENING.len()..].trim_start();
        rest.starts_with("problem=") || rest.starts_with("tree=")
    };
    let mentions = lower.match_indices(OPENING).map(|(at, _)| at);
    mentions.filter(has_fields).collect()
}

/// `le2` as `<=2`.
fn with_sign(value: &str) -> String {
    let signed = |(word, sign): &(&str, &str)| Some(format!("{sign}{}", value.strip_prefix(word)?));
    KINDS.iter().find_map(signed).unwrap_or(value.into())
}

/// `B=14+C=le2` as `--values` takes it.
fn node_values(text: &str) -> String {
    let item = |item: &str| match item.split_once('=') {
        Some((node, value)) => format!("{node}={}", with_sign(value)),
        None => item.into(),
    };
    text.split('+').map(item).collect::<Vec<_>>().join(",")
}
