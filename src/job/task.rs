//! The options that say what is made of a search, and where that goes.

use std::path::PathBuf;

use super::file::InputFile;
use crate::base::choice::choice;
use crate::base::format::Format;
use crate::compare::{Exhibit, Rows};
use crate::export::ExplainFormat;
use crate::figure::Steps;
use crate::game::Asks;
use crate::option::Case::Block;
use crate::option::Command::{
    Check, Compare, Draw, Exercise, Explain, Lesson, Mark, Play, Serve, Solve, Tracer, Vary,
};
use crate::option::Family::{Minimax, MonteCarlo};
use crate::option::{Definition, Entry, Group, OptionTable, option};

choice! {
    /// Who moves first in a game against the computer.
    First {
        /// The person.
        Human = "human",
        /// The computer.
        Computer = "computer",
    }
}

#[derive(Clone, Debug, Default)]
pub struct Task {
    pub outputs: Vec<PathBuf>,
    /// For a command that writes only one file or folder.
    pub output: Option<PathBuf>,
    pub format: Option<Format>,
    pub json: bool,
    pub open: bool,
    pub force: bool,
    pub slides: bool,
    pub steps: Option<Steps>,
    pub quiz: bool,
    pub hand_in: bool,
    pub asks: Option<Asks>,
    pub explain_format: ExplainFormat,
    pub exhibit: Option<Exhibit>,
    pub rows: Rows,
    pub max_visits: Option<u64>,
    pub leaf: Option<String>,

    // One answer to mark: a line that was copied, or else its parts.
    pub line: Option<String>,
    pub pruned: Option<String>,
    pub read: Option<String>,
    pub value: Option<String>,
    pub values: Option<String>,
    pub best_move: Option<String>,
    pub selected: Option<String>,
    pub counts: Option<String>,
    pub points: Option<String>,

    // A class.
    pub roster: Option<InputFile>,
    pub answers: Option<InputFile>,
    pub columns: Vec<String>,
    pub gradebook: Option<PathBuf>,
    pub like: Option<InputFile>,

    pub first: First,
    pub seed: Option<u64>,
    pub port: Option<u16>,
}

const PLAIN: Definition = Definition::PLAIN;
const OUTPUT: Definition = Definition {
    letter: Some('o'),
    value: "FILE",
    common_in: &[Draw, Compare, Vary, Lesson, Exercise, Mark, Tracer],
    refused_in: &[Block],
    ..PLAIN
};
const OF_DRAW: Definition = Definition {
    group: Group::Picture,
    commands: &[Draw],
    ..PLAIN
};
const OF_SLIDES: Definition = Definition {
    common_in: &[Draw],
    formats: &[
        Format::Pdf,
        Format::Pptx,
        Format::Tex,
        Format::Svg,
        Format::Png,
    ],
    conflicts: &["step", "blank"],
    ..OF_DRAW
};
const OF_MARK: Definition = Definition {
    commands: &[Mark],
    common_in: &[Mark],
    ..PLAIN
};
const PART: Definition = Definition {
    conflicts: &["line", "answers"],
    ..OF_MARK
};
const OF_CLASS: Definition = Definition {
    group: Group::Class,
    ..OF_MARK
};

impl OptionTable for Task {
    const TABLE: &[Entry<Self>] = &[
        option!(Task.leaf, "leaf", value: "LEAF", example: "x", commands: &[Vary],
            common_in: &[Vary], is_required: true, ..PLAIN),
        option!(Task.outputs, "output", commands: &[Draw, Compare, Vary], ..OUTPUT),
        option!(Task.outputs, "output", commands: &[Lesson], is_required: true, ..OUTPUT),
        option!(Task.output, "output", commands: &[Mark, Tracer], ..OUTPUT),
        option!(Task.output, "output", value: "DIR", commands: &[Exercise], is_required: true,
            ..OUTPUT),
        option!(Task.format, "format", letter: Some('f'), value: "FORMAT", commands: &[Draw],
            refused_in: &[Block], ..PLAIN),
        option!(Task.explain_format, "format", letter: Some('f'), value: "FORMAT",
            default: "sentences", commands: &[Explain], common_in: &[Explain], ..PLAIN),
        option!(Task.json, "json", commands: &[Solve, Compare, Vary, Mark, Check],
            common_in: &[Solve, Compare, Vary, Check], refused_in: &[Block], ..PLAIN),
        option!(Task.open, "open", commands: &[Draw, Lesson, Serve],
            common_in: &[Draw, Lesson, Serve], refused_in: &[Block], ..PLAIN),
        option!(Task.open, "open", commands: &[Compare], common_in: &[Compare],
            needs: Some("output"), refused_in: &[Block], ..PLAIN),
        option!(Task.force, "force", commands: &[Exercise], ..PLAIN),
        option!(Task.slides, "slides", ..OF_SLIDES),
        option!(Task.slides, "slides", commands: &[Compare, Vary], common_in: &[Compare, Vary],
            formats: &[Format::Pdf, Format::Pptx, Format::Tex], needs: Some("output"), ..PLAIN),
        option!(Task.steps, "steps", value: "LIST", ..OF_SLIDES),
        option!(Task.quiz, "quiz", families: &[Minimax, MonteCarlo],
            common_in: &[Draw], formats: &[Format::Html],
            conflicts: &["slides", "steps"], ..OF_DRAW),
        option!(Task.hand_in, "hand-in", needs: Some("quiz"), ..OF_DRAW),
        option!(Task.asks, "asks", value: "PARTS", needs: Some("quiz"), has_line: true, ..OF_DRAW),
        option!(Task.exhibit, "view", families: &[Minimax],
            value: "VIEW", default: "both", commands: &[Compare],
            common_in: &[Compare], needs: Some("output"), ..PLAIN),
        option!(Task.rows, "rows", families: &[Minimax],
            value: "WHICH", default: "course", commands: &[Compare],
            common_in: &[Compare], ..PLAIN),
        option!(Task.max_visits, "max-visits", families: &[Minimax],
            value: "N", default: "10000000",
            group: Group::Limits, commands: &[Compare], ..PLAIN),
        option!(Task.pruned, "pruned", families: &[Minimax],
            value: "NODES", ..PART),
        option!(Task.read, "read", families: &[Minimax],
            value: "LEAVES", common_in: &[],
            conflicts: &["line", "answers", "pruned"], ..OF_MARK),
        option!(Task.value, "value", families: &[Minimax],
            value: "V", ..PART),
        option!(Task.values, "values", families: &[Minimax],
            value: "NODE=V,…", common_in: &[], ..PART),
        option!(Task.best_move, "move", families: &[Minimax],
            value: "NODE", ..PART),
        option!(Task.selected, "selected", value: "LEAF", group: Group::MonteCarlo, common_in: &[],
            families: &[MonteCarlo], ..PART),
        option!(Task.counts, "counts", value: "NODE=W/N,…", group: Group::MonteCarlo, common_in: &[],
            families: &[MonteCarlo], ..PART),
        option!(Task.line, "line", value: "TEXT", common_in: &[], ..OF_MARK),
        option!(Task.asks, "asks", value: "PARTS", commands: &[Mark, Exercise], ..PLAIN),
        option!(Task.points, "points", value: "N", default: "1", ..OF_MARK),
        option!(Task.roster, "roster", value: "FILE", commands: &[Exercise],
            common_in: &[Exercise], ..OF_CLASS),
        option!(Task.answers, "answers", value: "FILE", conflicts: &["line", "json"], ..OF_CLASS),
        option!(Task.columns, "column", value: "WHAT=HEADING", commands: &[Exercise],
            common_in: &[], needs: Some("roster"), ..OF_CLASS),
        option!(Task.columns, "column", value: "WHAT=HEADING", common_in: &[],
            needs: Some("answers"), ..OF_CLASS),
        option!(Task.gradebook, "gradebook", value: "FILE", needs: Some("answers"), ..OF_CLASS),
        option!(Task.like, "like", value: "EXPORT", common_in: &[], needs: Some("gradebook"),
            ..OF_CLASS),
        option!(Task.first, "first", value: "WHO", default: "human", commands: &[Play],
            common_in: &[Play], ..PLAIN),
        option!(Task.seed, "seed", value: "S", commands: &[Play], ..PLAIN),
        option!(Task.port, "port", value: "PORT", default: "7624", commands: &[Serve],
            common_in: &[Serve], ..PLAIN),
    ];
}

impl Task {
    /// The steps to make slides of, if slides are wanted.
    pub fn slide_steps(&self) -> Option<Steps> {
        self.steps.clone().or(self.slides.then(Steps::default))
    }
}
