//! What a student is told: the verdict, one sentence, and their search beside the right one.

use petgraph::graph::NodeIndex;

use super::brief::{Brief, Expect};
use super::sample::{Sample, name};
use super::trial::{Fault, Trial, Verdict};
use crate::base::error::Error;
use crate::base::format::Format;
use crate::base::message::{Language, say};
use crate::draw::draw;
use crate::export::svg;
use crate::figure::{Medium, Part, Poster, Role, Shape, Storyboard, Style};
use crate::practice::marking::Tutor;
use crate::practice::misconception::Misconception;
use crate::practice::problem::Problem;
use crate::search::{Fail, Ties};

/// The result of an examination.
#[derive(Default)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The smallest tree that shows it.
    pub tree: Option<Sample>,
    /// The same in our notation, with its players and estimates.
    pub notation: Option<String>,
    /// The misconception that the program acts on, on every tree.
    pub misconception: Option<Misconception>,
    /// Whether pruning was asked for, and the verdict could not take it into account.
    pub is_pruning_unseen: bool,
    /// What there is to say.
    pub paragraphs: Vec<String>,
    /// The right search of the tree, for a terminal.
    pub drawing: String,
    /// Each picture's title, and its SVG.
    pub pictures: Vec<(String, String)>,
}

impl Report {
    pub(super) fn of_success(
        brief: &Brief,
        count: usize,
        saw_reads: bool,
        language: Language,
    ) -> Self {
        let key = match brief.expect {
            Expect::AlphaBeta if saw_reads => "examine.right.pruning",
            Expect::AlphaBeta => "examine.right.unseen",
            _ => "examine.right",
        };
        Self {
            paragraphs: vec![say!(language, key, count = count)],
            is_pruning_unseen: brief.expect == Expect::AlphaBeta && !saw_reads,
            ..Self::default()
        }
    }

    pub(super) fn of_failure(
        brief: &Brief,
        trial: &Trial,
        fault: Fault,
        misconception: Option<Misconception>,
        language: Language,
    ) -> Result<Self, Error> {
        // A cut that is made even if ties do not cut is one that nobody can dispute.
        let usual = if fault.verdict() == Verdict::Wasteful {
            Ties::Keep
        } else {
            Ties::Prune
        };
        let right = trial
            .in_own_order
            .searched(brief, brief.ties.unwrap_or(usual), Fail::Soft)?;
        let style = Style {
            language,
            ..Style::default()
        };
        let teller = Teller {
            trial,
            right: &right,
            style,
        };
        let notation = trial.sample.notation(brief, 0);
        let tree = if brief.depth.is_some() {
            notation.clone()
        } else {
            trial.sample.lists()
        };
        let mut paragraphs = vec![
            say!(
                language,
                &format!("examine.{}", fault.verdict()),
                tree = tree
            ),
            teller.what_happened(brief, fault),
        ];
        paragraphs.extend(misconception.map(|it| teller.lesson(it)));
        if trial.in_own_order != trial.sample {
            paragraphs.push(say!(language, "examine.reordered"));
        }
        let mut pictures = Vec::from_iter(teller.own_picture(fault)?);
        pictures.push(teller.drawn(Format::Svg)?);
        Ok(Self {
            verdict: fault.verdict(),
            tree: Some(trial.sample.clone()),
            notation: Some(notation),
            misconception,
            is_pruning_unseen: false,
            paragraphs,
            drawing: teller.drawn(Format::Text)?.1,
            pictures,
        })
    }
}

struct Teller<'t> {
    trial: &'t Trial,
    /// The right search, in the program's order.
    right: &'t Problem,
    style: Style,
}

impl Teller<'_> {
    /// The node of the right search that has `id`.
    fn node(&self, id: usize) -> NodeIndex {
        let nodes = self.trial.in_own_order.by_level();
        NodeIndex::new(nodes.iter().position(|(it, _)| it.id == id).unwrap_or(0))
    }

    fn worth(&self, id: usize) -> String {
        self.trial.problem.truth[id].pretty()
    }

    fn what_happened(&self, brief: &Brief, fault: Fault) -> String {
        let language = self.style.language;
        let trial = self.trial;
        let shown = &trial.behaviour.shown;
        let value = self.worth(0);
        let leaf = |id| {
            say!(
                language,
                "examine.leaf",
                name = name(id),
                value = self.worth(id)
            )
        };
        match fault {
            Fault::Crash => say!(language, "examine.raises", error = shown),
            Fault::NoAnswer => say!(
                language,
                &format!("examine.no-{}", brief.returns),
                found = shown
            ),
            Fault::Value(_) if !trial.reads_past_the_limit().is_empty() => {
                say!(language, "examine.deeper", found = shown, value = value)
            }
            Fault::Value(_) => {
                let reads = trial.reads.as_ref();
                let is_skipped = |id: &usize| reads.is_some_and(|reads| !reads.contains(id));
                match trial
                    .leaves_of(&self.right.right)
                    .into_iter()
                    .find(is_skipped)
                {
                    Some(id) => say!(
                        language,
                        "examine.skips",
                        leaf = leaf(id),
                        found = shown,
                        value = value
                    ),
                    None => say!(language, "examine.value", found = shown, value = value),
                }
            }
            Fault::Move(id) => {
                let best = trial.problem.best_move().map_or(0, NodeIndex::index);
                let [chosen, best] = [id, best].map(name);
                say!(
                    language,
                    "examine.move",
                    found = shown,
                    chosen = chosen,
                    worth = self.worth(id),
                    best = best,
                    value = value
                )
            }
            Fault::CutOnTie(id) => say!(language, "examine.tie", leaf = leaf(id)),
            Fault::Waste(id) => {
                let narrator = self.style.narrator(&self.right.trace);
                let why = self
                    .right
                    .cutoff_above(self.node(id))
                    .map(|it| narrator.why(it));
                let reads = say!(language, "examine.reads", leaf = leaf(id));
                language.paragraph(&Vec::from_iter([reads].into_iter().chain(why)))
            }
        }
    }

    fn lesson(&self, misconception: Misconception) -> String {
        let language = self.style.language;
        let narrator = &self.style.narrator(&self.right.trace);
        let [name, lesson] = Tutor {
            problem: self.right,
            narrator,
        }
        .lesson(misconception);
        let lesson = match misconception {
            Misconception::BoundAsExact => say!(language, "examine.false-tie"),
            _ => lesson,
        };
        language.paragraph(&[say!(language, "examine.named", name = name), lesson])
    }

    /// The right search in `format`, and its title.
    fn drawn(&self, format: Format) -> Result<(String, String), Error> {
        let title = say!(self.style.language, "examine.right-search");
        let style = Style {
            title: Some(title.clone()),
            ..self.style.clone()
        };
        let mut bytes = Vec::new();
        draw(&self.right.trace, format, &style, &mut bytes)?;
        Ok((title, String::from_utf8_lossy(&bytes).into()))
    }

    /// The bare tree, marked with what the program read and chose. Nothing more is known of it.
    fn own_picture(&self, fault: Fault) -> Result<Option<(String, String)>, Error> {
        let Some(reads) = &self.trial.reads else {
            return Ok(None);
        };
        let reads = [reads.clone(), self.trial.reads_past_the_limit()].concat();
        let trace = &self.right.trace;
        let title = say!(self.style.language, "examine.own-search");
        let style = Style {
            title: Some(title.clone()),
            blank: true,
            legend: false,
            caption: false,
            ..self.style.clone()
        };
        let poster = Poster::new(Storyboard::single(trace, &style, Medium::Picture)?);
        let visited = Vec::from_iter(reads.iter().flat_map(|id| trace.lineage(self.node(*id))));
        let mut scene = poster.scene();
        scene.parts = Box::new(scene.parts.map(|mut part| {
            if let Some(node) = trace.find(&part.name) {
                self.mark(&mut part, node, visited.contains(&node), fault);
            }
            part
        }));
        let mut bytes = Vec::new();
        svg::write(scene, svg::Sheet::of(&style), &mut bytes)?;
        Ok(Some((title, String::from_utf8_lossy(&bytes).into())))
    }

    fn mark(&self, part: &mut Part, node: NodeIndex, is_visited: bool, fault: Fault) {
        let is_chosen = matches!(fault, Fault::Move(id) if self.node(id) == node);
        let is_waste = matches!(fault, Fault::Waste(id) if self.node(id) == node);
        for shape in &mut part.shapes {
            match shape {
                Shape::Path { role, .. } if is_chosen => *role = Role::EdgeOpen,
                Shape::Path { role, .. } if is_visited => *role = Role::Edge,
                Shape::Path { role, .. } => *role = Role::EdgeUnread,
                Shape::Outline { role, .. } if is_chosen => *role = Role::Wrong,
                Shape::Outline { role, .. } if is_waste => *role = Role::Waste,
                Shape::Outline { role, .. } if !is_visited => *role = Role::Unread,
                Shape::Outline { role, .. } if self.right.is_leaf(node) => *role = Role::Leaf,
                Shape::Text { role, .. } if !is_visited => *role = Role::Faint,
                _ => {}
            }
        }
    }
}
