//! Running the searches.

use super::repeat;
use super::variants::{self, Rows};
use crate::base::choice::choice;
use crate::base::error::{Error, ErrorKind, error};
use crate::base::number::Number;
use crate::base::setting::flags;
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::search::{self, Budget, Conventions, Depth, Options, Solution, Window};
use crate::source::{Source, Subject};

/// Searches of one source, side by side.
pub struct Comparison {
    pub(super) source: Source,
    pub(super) rows: Vec<Row>,
    /// Why each search that the options rule out has no row.
    pub(super) left_out: Vec<Error>,
    pub(super) max_visits: u64,
    /// The plies down to the deepest leaf.
    pub(super) height: u32,
    pub(super) minimum: Option<Minimum>,
}

/// One way to search.
pub struct Row {
    pub(super) options: Options,
    pub(super) rules: Conventions,
    /// What another command needs, beside the source and the algorithm, to repeat it.
    pub(super) flags: String,
    pub(super) result: Result<Solution, Limit>,
    /// In a board game, the searches to depth 1, 2, … as far as they finished.
    pub(super) by_depth: Vec<Solution>,
}

choice! {
    /// What there was too little of.
    LimitKind {
        /// Visits.
        Visits = "visits",
        /// Time.
        Time = "time",
    }
}

/// What stopped a search, and the depth that it was searching to.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub(super) kind: LimitKind,
    pub(super) depth: Option<u32>,
}

/// The fewest leaves that prove the value of a uniform tree (Knuth and Moore, 1975).
#[derive(Clone, Copy)]
pub(super) struct Minimum {
    pub(super) branching: u64,
    pub(super) leaves: u64,
}

impl Comparison {
    /// Each search may make this many visits unless told otherwise: about a second's worth.
    pub const MAX_VISITS: u64 = 10_000_000;

    /// Runs the searches. What `given` sets holds in every row, and the rest is varied.
    ///
    /// # Errors
    /// If the options do not suit each other or the source, or the searches are stopped.
    pub fn new(source: &Source, given: &Options, max_visits: u64) -> Result<Self, Error> {
        Self::with_rows(source, given, max_visits, Rows::Course)
    }

    /// The same with other `rows`.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_rows(
        source: &Source,
        given: &Options,
        max_visits: u64,
        rows: Rows,
    ) -> Result<Self, Error> {
        source.check_searchable("compare")?;
        let (variants, left_out) = variants::of(source, given, rows)?;
        let mut rows = Vec::new();
        for (options, rules) in variants {
            let (result, by_depth) = match source.subject() {
                Subject::Game(_) => deepening(source, &options, &rules, max_visits)?,
                Subject::Tree(_) | Subject::Log(..) => (
                    search(source, &options, rules.clone(), max_visits)?,
                    Vec::new(),
                ),
            };
            rows.push(Row {
                flags: flags(&repeat::settings(&options, &rules, source, given)),
                options,
                rules,
                result,
                by_depth,
            });
        }
        let deepest = rows
            .iter()
            .map(|row| row.by_depth.len() as u32)
            .max()
            .unwrap_or(0);
        let full = rows
            .iter()
            .all(|row| row.rules.starting_window() == Window::FULL);
        let limit = rows[0].rules.depth;
        let height = source
            .tree()
            .map_or(deepest, |tree| limit.unwrap_or(tree.height()));
        let minimum = source.tree().and_then(|tree| Minimum::of(tree));
        Ok(Self {
            source: source.clone(),
            rows,
            left_out,
            max_visits,
            height,
            minimum: minimum.filter(|_| full && limit.is_none()),
        })
    }

    /// The searches. The first is the one without pruning.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The b for which a uniform tree of this height has as many nodes as `found` made visits.
    pub(super) fn branching(&self, found: &Solution) -> Option<f64> {
        let visits = found.counts.visits as f64;
        let nodes = |b: f64| (0..self.height).fold(1.0, |below, _| 1.0 + b * below);
        let (low, _) = (0..64).fold((0.0, visits), |(low, high), _| {
            match f64::midpoint(low, high) {
                middle if nodes(middle) <= visits => (middle, high),
                middle => (low, middle),
            }
        });
        (self.height > 0 && visits > 1.0).then_some((low * 100.0).round() / 100.0)
    }
}

impl Row {
    /// The rules that it ran by.
    pub fn conventions(&self) -> &Conventions {
        &self.rules
    }

    /// What it found, unless it ran into the limit on visits or time.
    pub fn solution(&self) -> Option<&Solution> {
        self.result.as_ref().ok()
    }

    /// In a board game, the same search to depth 1, 2, … as far as it finished.
    pub fn by_depth(&self) -> &[Solution] {
        &self.by_depth
    }

    pub(super) fn source(&self, of: &Comparison) -> Source {
        let depth = Some(self.rules.depth.map_or(Depth::All, Depth::Plies));
        of.source.with_options(Options {
            depth,
            time_limit: None,
            ..self.options.clone()
        })
    }
}

type Ending = Result<Solution, Limit>;

fn search(
    source: &Source,
    options: &Options,
    rules: Conventions,
    max_visits: u64,
) -> Result<Ending, Error> {
    let mut budget = Budget(max_visits);
    let found = match source.subject() {
        Subject::Game(game) => game.solve_within(&rules, options, &mut budget),
        Subject::Tree(tree) => search::run(&**tree, &rules, options, &mut budget),
        Subject::Log(..) => source.solve(),
    };
    match found {
        Ok(found) if !found.stopped => Ok(Ok(found)),
        Err(error) if !matches!(error.kind(), ErrorKind::Stopped | ErrorKind::TimeLimit) => {
            Err(error)
        }
        _ if options.watch.is_stopped() => Err(error!(Stopped, "stopped")),
        _ if budget.is_spent() => Ok(Err(Limit {
            kind: LimitKind::Visits,
            depth: rules.depth,
        })),
        _ => Ok(Err(Limit {
            kind: LimitKind::Time,
            depth: rules.depth,
        })),
    }
}

/// The search that `rules` describe, and those to each smaller depth. It gives up at the first that
/// hits a limit.
fn deepening(
    source: &Source,
    options: &Options,
    rules: &Conventions,
    max_visits: u64,
) -> Result<(Ending, Vec<Solution>), Error> {
    let mut by_depth: Vec<Solution> = Vec::new();
    // Deepening stops at a proved win under any limit, so it may never come to the end of the game.
    let is_endless = rules.deepen && rules.depth.is_none();
    let can_go_deeper =
        |found: &Solution| found.estimated && !(is_endless && found.outcome.is_some());
    while by_depth.last().is_none_or(can_go_deeper) {
        let depth = Some(by_depth.len() as u32 + 1);
        let ending = search(
            source,
            options,
            Conventions {
                depth,
                ..rules.clone()
            },
            max_visits,
        )?;
        by_depth.extend(ending.clone().map(|found| Solution { depth, ..found }));
        if ending.is_err() || depth == rules.depth {
            return Ok((ending, by_depth));
        }
    }
    Ok((
        search(source, options, rules.clone(), max_visits)?,
        by_depth,
    ))
}

impl Minimum {
    /// It holds where the players alternate, every inner node has b children, and finite leaves
    /// fill the last level.
    fn of(tree: &Tree) -> Option<Self> {
        let root = tree.nodes.first()?;
        let height = tree.height();
        let branching = root.children.len();
        let mut player = root.turn.player()?;
        let mut nodes = &tree.nodes[..];
        for level in 0..height {
            let (inner, below) = nodes.split_at_checked(branching.checked_pow(level)?)?;
            if inner
                .iter()
                .any(|node| node.turn != player.into() || node.children.len() != branching)
            {
                return None;
            }
            player = player.opponent();
            nodes = below;
        }
        let branching = branching as u64;
        let leaves = branching.pow(height.div_ceil(2)) + branching.pow(height / 2) - 1;
        let finite = nodes.iter().all(|leaf| {
            leaf.turn == Turn::Terminal && leaf.value.as_ref().is_some_and(Number::is_finite)
        });
        finite.then_some(Self { branching, leaves })
    }
}

impl std::fmt::Debug for Comparison {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Comparison").finish_non_exhaustive()
    }
}
