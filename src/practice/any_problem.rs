//! A problem of either kind, as a set or a class has them.

use std::io::Write;

use super::marking::rule_words;
use super::problem::Problem;
use super::quiz::{Quiz, check_quiz, quiz};
use super::selection::{Question, check_selection_quiz, selection_quiz};
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::figure::Style;
use crate::game::tree::Tree;
use crate::game::{Asks, Student};
use crate::option::Family;
use crate::search::Algorithm;
use crate::source::Source;

pub(crate) enum AnyProblem {
    /// What is pruned, and the value.
    Search(Box<Problem>),
    /// What Monte Carlo tree search selects.
    Selection(Question),
}

impl AnyProblem {
    /// A search asks for `asks`, if that is given.
    pub fn new(source: &Source, asks: Option<Asks>) -> Result<Self, Error> {
        match (source.family(), asks) {
            (Family::MonteCarlo, None) => Question::new(source).map(Self::Selection),
            (Family::MonteCarlo, Some(_)) => {
                let other = Setting::new("algorithm", Algorithm::Mcts);
                Err(error!(
                    "option.clash",
                    option = Setting::named("asks"),
                    other = other
                ))
            }
            (Family::MaxN, _) => Err(error!("maxn.practice")),
            (Family::Minimax, _) => Ok(Self::Search(Problem::new(source)?.asking(asks)?.into())),
        }
    }

    pub(super) fn tree(&self) -> &Tree {
        match self {
            Self::Search(problem) => &problem.tree,
            Self::Selection(question) => &question.tree,
        }
    }

    /// Whose problem it is, if it comes from a roster.
    pub(super) fn student(&self) -> Option<&Student> {
        self.tree().about.assignment.student.as_ref()
    }

    pub fn number(&self) -> Option<u32> {
        self.tree().about.assignment.number
    }

    pub(super) fn asks_pruning(&self) -> bool {
        matches!(self, Self::Search(problem) if problem.asks_pruning())
    }

    /// Every convention that an answer depends on, as an answer line has them.
    pub(super) fn rule_words(&self) -> Vec<String> {
        match self {
            Self::Search(problem) => rule_words(problem),
            Self::Selection(question) => question.rule_words(),
        }
    }

    /// Refuses a tree or an option that its page cannot have.
    pub fn check_page(&self, style: &Style, hand_in: bool) -> Result<(), Error> {
        match self {
            Self::Search(problem) => check_quiz(problem, style, hand_in),
            Self::Selection(question) => check_selection_quiz(question, style),
        }
    }

    /// The page to hand in, and the quiz.
    pub(super) fn both_pages(&self, style: &Style) -> Result<[Vec<u8>; 2], Error> {
        let [mut to_hand_in, mut with_key] = [Vec::new(), Vec::new()];
        if let Self::Search(problem) = self {
            // They share their layout.
            let quiz = Quiz::new(problem, style)?;
            quiz.write(true, &mut to_hand_in)?;
            quiz.write(false, &mut with_key)?;
        } else {
            self.write_page(style, true, &mut to_hand_in)?;
            self.write_page(style, false, &mut with_key)?;
        }
        Ok([to_hand_in, with_key])
    }

    /// The quiz, or with `hand_in` the page that has no key.
    pub fn write_page(
        &self,
        style: &Style,
        hand_in: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match self {
            Self::Search(problem) => quiz(problem, style, hand_in, out),
            Self::Selection(question) => selection_quiz(question, style, hand_in, out),
        }
    }
}
