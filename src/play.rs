//! A game between a person and the computer, for the terminal and the web app alike.

use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::{Board, BoardGame, with_game};
use crate::search::{Depth, Options, Solution};
use crate::source::Source;
use crate::trace::{Trace, plies_that_fit, record_game};

/// The positions of a game so far.
#[derive(Clone, Debug)]
pub struct Match {
    start: BoardGame,
    /// Each move, and the position that it led to.
    history: Vec<(String, BoardGame)>,
    options: Options,
    seed: u64,
}

/// What the computer thought of one position.
#[derive(Clone, Debug)]
pub struct Thought {
    /// The position and the options.
    pub source: Source,
    /// The value of every move.
    pub solution: Solution,
    /// The move that it picked.
    pub choice: String,
}

impl Match {
    /// Every move gets an exact value, and with a time limit the search deepens so as to answer on time.
    pub fn new(start: BoardGame, options: &Options, seed: u64) -> Result<Self, Error> {
        let deepen = options.deepen || options.time_limit.is_some();
        let source = Source::of_game(start.clone(), &Options { all_best: Some(true), deepen, ..options.clone() });
        source.conventions()?;
        Ok(Self { start, history: Vec::new(), options: source.options().clone(), seed })
    }

    /// The same game with no deepening, so that a search ends at its depth or fails at the time limit.
    #[must_use]
    pub fn undeepened(mut self) -> Self {
        self.options.deepen = false;
        self
    }

    /// The same game with a time limit of `most` at most.
    #[must_use]
    pub fn within(mut self, most: Duration) -> Self {
        self.options.time_limit = Some(self.options.time_limit.map_or(most, |limit| limit.min(most)));
        self
    }

    /// The current position.
    pub fn game(&self) -> &BoardGame {
        self.before(0)
    }

    /// The position `plies` moves ago.
    fn before(&self, plies: usize) -> &BoardGame {
        self.history.iter().nth_back(plies).map_or(&self.start, |(_, game)| game)
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.history.len()
    }

    /// The board, with the last move marked.
    pub fn board(&self) -> Option<Board> {
        let (now, before) = (self.game().board()?, self.before(1).board()?);
        Some(Board { last: now.cells.iter().zip(&before.cells).position(|(now, before)| now != before), ..now })
    }

    /// Plays one move.
    pub fn play(&mut self, word: &str) -> Result<(), Error> {
        let next = self.game().play(word, self.plies())?;
        self.history.push((move_name(word), next));
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<String> {
        self.history.pop().map(|(word, _)| word)
    }

    /// Searches the current position. Of the best moves it picks one that wins at once, or else any.
    /// The pick depends on the seed and the move number alone, so hints and undo do not disturb it.
    pub fn think(&self) -> Result<Thought, Error> {
        let source = Source::of_game(self.game().clone(), &self.options);
        let solution = source.solve()?;
        let wins = |word: &&String| {
            self.game().play(word, 0).is_ok_and(|next| next.final_score().is_some_and(|score| score < 0))
        };
        let mut moves: Vec<_> = solution.best_moves.iter().filter(wins).collect();
        if moves.is_empty() {
            moves.extend(&solution.best_moves);
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(self.plies() as u64);
        let choice = moves
            .get(random.next_u32() as usize % moves.len().max(1))
            .map(|word| word.to_string())
            .unwrap_or_default();
        Ok(Thought { source, solution, choice })
    }

    /// The search that chose the move `word` in the current position, recorded as [`Thought::record`] does.
    pub fn explain(&self, word: &str) -> Result<Trace, Error> {
        self.game().play(word, self.plies())?;
        record_choice(self.game(), &self.options, &move_name(word))
    }
}

impl Thought {
    /// The search again, recorded, with the chosen move tried first so that it is the best move of the record.
    /// If the search is too large, its top levels are recorded.
    pub fn record(&self) -> Result<Trace, Error> {
        let depth = self.solution.depth.map_or(Depth::All, Depth::Plies);
        let options = Options { depth: Some(depth), time_limit: None, ..self.source.options().clone() };
        let game = self.source.game().ok_or_else(|| error!("play.unchosen", name = self.choice))?;
        record_choice(game, &options, &self.choice)
    }
}

fn move_name(word: &str) -> String {
    folded(word).trim().to_lowercase()
}

fn record_choice(game: &BoardGame, options: &Options, choice: &str) -> Result<Trace, Error> {
    let mut options = Options { first_move: Some(choice.into()), ..options.clone() };
    let trace = with_game!(game, |game| match record_game(game, &options) {
        Err(error) if error.code() == "limit.search" => {
            options.recorded_plies = Some(plies_that_fit(game, &options)?);
            record_game(game, &options)
        }
        recorded => recorded,
    })?;
    match trace.solution().best_moves.first() {
        Some(best) if best == choice => Ok(trace),
        _ => Err(error!("play.unchosen", name = choice)),
    }
}
