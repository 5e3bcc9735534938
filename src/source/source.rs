//! What to search, chosen at run time: a typed tree, a built-in tree, a built-in game, or the log of a
//! search that another program has made.

use std::io::Read;
use std::sync::Arc;

use super::any_game::AnyGame;
use super::builtin::GameKind;
use super::examples::{EXAMPLES, example};
use crate::base::chars::nearest;
use crate::base::error::{Error, error};
use crate::base::message::Text;
use crate::game::About;
use crate::game::tree::Tree;
use crate::log::{self, Judged, Survey};
use crate::notation::{self, Document};
use crate::option::{Case, Family, OptionTable};
use crate::search::{Conventions, Options, Solution, max_n, monte_carlo, solve_tree};
use crate::trace::{Trace, record_bare_tree, record_log, record_tree};

/// A tree or a game, with the options to search it by.
#[derive(Clone, Debug)]
pub struct Source {
    subject: Subject,
    options: Options,
    /// What a tree file's `@` lines say by themselves.
    file_options: Options,
    /// The position that a game was set up at, as it was given.
    opening: Option<String>,
    warnings: Arc<[Error]>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Tree(Arc<Tree>),
    Game(Arc<dyn AnyGame>),
    /// One search of a log, and what has been found in all of them.
    Log(Arc<Judged>, Arc<Survey>),
}

/// Where a finding is in a log.
#[derive(Clone, Copy)]
#[cfg(feature = "app")]
pub(crate) struct FaultAt {
    pub search: u32,
    pub step: u32,
}

impl Source {
    /// Reads a tree in the bracket notation, as JSON, or in a pasted form. `options` override its `@`
    /// lines. A log is read as [`read_log`](Self::read_log) does.
    ///
    /// # Errors
    /// With the line, the column and a hint, if the text is not a tree or passes a limit.
    pub fn parse(text: &str, options: &Options) -> Result<Self, Error> {
        if log::is_log(text) {
            return Self::read_log(text.as_bytes(), options);
        }
        options.check_not_for_a_log()?;
        if let Some(option) = options.refused_in(Case::TypedTree) {
            return Err(error!("option.typed", option = option));
        }
        let Document {
            mut tree,
            options,
            file_options,
            doubts,
        } = notation::read(text, options)?;
        if is_a_changed_example(text, &tree, &options) {
            tree.about.story = Text::default();
        }
        Ok(Self {
            subject: Subject::Tree(tree.into()),
            options,
            file_options,
            opening: None,
            warnings: doubts.into(),
        })
    }

    /// Reads the log of another program's search, as a stream. docs/programs.md has the format.
    /// `options.search` picks one of several searches.
    ///
    /// # Errors
    /// With the line and a hint, if it is no such log or passes a limit. Also for an option that
    /// would change the search, which is over.
    pub fn read_log(input: impl Read, options: &Options) -> Result<Self, Error> {
        options.check_for_a_log()?;
        let shown = options.search.unwrap_or(1);
        let (survey, judged) = Survey::new(input, options.node_limit(), None, shown)?;
        let search = &judged.log;
        let count = survey.searches_in_log;
        let mut warnings = survey.warnings.clone();
        if count > 1 && options.search.is_none() {
            warnings.insert(0, error!("log.several", count = count));
        }
        if search.is_cut_short {
            warnings.insert(0, error!("log.ends-early", line = search.call(0).exit_line));
        }
        Ok(Self {
            subject: Subject::Log(judged, survey.into()),
            options: options.clone(),
            file_options: Options::default(),
            opening: None,
            warnings: warnings.into(),
        })
    }

    /// Of a log of which no search has been picked, the one that has its gravest finding.
    #[cfg(feature = "app")]
    pub(crate) fn at_fault(&self) -> Option<(Self, FaultAt)> {
        let Subject::Log(_, survey) = &self.subject else {
            return None;
        };
        let crate::log::Listed { search, first, .. } = survey
            .listed
            .first()
            .filter(|_| self.options.search.is_none())?;
        let trace = record_log(search, survey);
        let step = trace.step_of(first, trace.log()?.node(first.call));
        let source = Self {
            subject: Subject::Log(search.clone(), survey.clone()),
            warnings: survey.warnings.clone().into(),
            ..self.clone()
        };
        let search = search.log.number;
        Some((source, FaultAt { search, step }))
    }

    /// Refuses a log for a `command` that must make searches of its own.
    pub(crate) fn check_searchable(&self, command: &str) -> Result<(), Error> {
        match self.subject {
            Subject::Log(..) => Err(error!("log.command", command = command)),
            _ => Ok(()),
        }
    }

    /// The built-in tree or game called `name`, such as `bags` or `tictactoe`.
    ///
    /// # Errors
    /// If there is none, or if the options do not suit it.
    pub fn builtin(name: &str, options: &Options) -> Result<Self, Error> {
        if let Some(text) = example(name) {
            return Self::parse(text, options);
        }
        let unknown =
            |_| error!("source.unknown", name = name).suggesting(nearest(name, Self::builtins()));
        let kind = GameKind::named(name).map_err(unknown)?;
        Ok(Self::of_game(kind.set_up(options)?, options))
    }

    /// The names that [`builtin`](Self::builtin) knows.
    pub fn builtins() -> impl Iterator<Item = &'static str> {
        let trees = EXAMPLES.iter().map(|example| example.name);
        trees.chain(GameKind::names())
    }

    /// Searches, and records every visit and cutoff.
    ///
    /// # Errors
    /// As [`record`](crate::trace::record).
    pub fn record(&self) -> Result<Trace, Error> {
        match &self.subject {
            Subject::Game(game) => Ok(game.record(&self.options)?.after(self.opening.clone())),
            Subject::Tree(tree) => self.as_given(record_tree(tree, &self.options)),
            Subject::Log(judged, survey) => Ok(record_log(judged, survey)),
        }
    }

    /// The record to draw from. The bare tree can be drawn whatever leaves are unknown.
    pub(crate) fn record_to_draw(&self, is_blank: bool) -> Result<Trace, Error> {
        match self.tree() {
            Some(tree) if is_blank && tree.first_unknown(None).is_some() => {
                self.as_given(record_bare_tree(tree, &self.options))
            }
            _ => self.record(),
        }
    }

    /// The record of the whole search if it fits, and else of its top levels.
    pub(crate) fn record_what_fits(&self) -> Result<Trace, Error> {
        match &self.subject {
            Subject::Game(game) => Ok(game
                .record_what_fits(&self.options)?
                .after(self.opening.clone())),
            Subject::Tree(_) | Subject::Log(..) => self.record(),
        }
    }

    /// Searches for the answer alone. A board game is not recorded, and so runs at full speed.
    ///
    /// # Errors
    /// As [`solve`](crate::search::solve).
    pub fn solve(&self) -> Result<Solution, Error> {
        let unrecorded = match &self.subject {
            Subject::Game(game) => return game.solve(&self.options),
            Subject::Tree(tree) => solve_tree(tree, &self.options),
            Subject::Log(..) => None,
        };
        unrecorded.map_or_else(|| Ok(self.record()?.solution().clone()), Ok)
    }

    /// Searches by Monte Carlo tree search, and records each iteration.
    ///
    /// # Errors
    /// As [`mcts::record`](crate::mcts::record).
    pub fn record_mcts(&self) -> Result<monte_carlo::Record, Error> {
        self.record_mcts_within(None)
    }

    /// With `positions`, it goes on until it has looked at so many.
    pub(crate) fn record_mcts_within(
        &self,
        positions: Option<u64>,
    ) -> Result<monte_carlo::Record, Error> {
        match &self.subject {
            Subject::Game(game) => game.record_mcts(&self.options, positions),
            Subject::Tree(tree) => {
                self.as_given(monte_carlo::record_tree(tree, &self.options, positions))
            }
            Subject::Log(..) => Err(error!("log.command", command = "mcts")),
        }
    }

    /// Searches a typed tree by max^n.
    ///
    /// # Errors
    /// Unless it was read with [`Options::players`] or with that algorithm.
    pub fn record_maxn(&self) -> Result<max_n::Record, Error> {
        let tree = self.tree().ok_or_else(|| error!("maxn.typed"))?;
        self.as_given(max_n::Record::of_tree(tree, &self.options))
    }

    /// Makes an error name each option as it was given, which may be by a line of the file.
    pub(crate) fn as_given<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        result.map_err(|error| error.with_lines(&self.options.from_lines))
    }

    /// The kind of search that its options ask for.
    pub(crate) fn family(&self) -> Family {
        self.options.family()
    }

    /// The title, the story and the players.
    pub fn about(&self) -> About {
        match &self.subject {
            Subject::Game(game) => game.about(),
            Subject::Tree(tree) => tree.about.clone(),
            Subject::Log(judged, _) => judged.about(),
        }
    }

    /// Where the text may not mean what it was taken for, as `3,5` may be one number.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The rules that a search will run by.
    pub(crate) fn conventions(&self) -> Result<Conventions, Error> {
        match &self.subject {
            Subject::Game(game) => game.conventions(&self.options),
            Subject::Tree(tree) => self.as_given(Conventions::of_tree(tree, &self.options)),
            Subject::Log(judged, _) => Ok(judged.conventions()),
        }
    }

    /// The game, unless this is a tree or a log.
    pub(crate) fn game(&self) -> Option<&Arc<dyn AnyGame>> {
        if let Subject::Game(game) = &self.subject {
            Some(game)
        } else {
            None
        }
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    pub(crate) fn tree(&self) -> Option<&Arc<Tree>> {
        if let Subject::Tree(tree) = &self.subject {
            Some(tree)
        } else {
            None
        }
    }

    /// `game` is already set up.
    pub(crate) fn of_game(game: Arc<dyn AnyGame>, options: &Options) -> Self {
        Self {
            subject: Subject::Game(game),
            options: options.after_set_up(),
            file_options: Options::default(),
            opening: options.position.clone(),
            warnings: Arc::default(),
        }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn file_options(&self) -> &Options {
        &self.file_options
    }

    /// The same tree or game under other options. Those that shaped it when it was read stay as
    /// they were.
    pub(crate) fn with_options(&self, options: Options) -> Self {
        Self {
            options,
            ..self.clone()
        }
    }
}

/// Whether `text` is a copy of an example that has been changed to give another search. It still has
/// the example's story, which may be false of that.
fn is_a_changed_example(text: &str, tree: &Tree, options: &Options) -> bool {
    let lent_its_story = |example: &&str| {
        let story = example.lines().find(|line| line.starts_with("@story"));
        story.is_some_and(|line| text.contains(line))
    };
    let differs = |example: &str| {
        let may_differ = example != text || !options.set.is_empty();
        let original = may_differ.then(|| notation::read(example, &Options::default()));
        original.and_then(Result::ok).is_some_and(|original| {
            let told_of = Conventions::of_tree(&original.tree, &original.options).ok();
            !original.tree.is_like(tree) || told_of != Conventions::of_tree(tree, options).ok()
        })
    };
    let examples = EXAMPLES.iter().map(|example| example.text);
    let mut lenders = examples.filter(lent_its_story).peekable();
    lenders.peek().is_some() && lenders.all(differs)
}
