//! A game between a person and the computer, for the terminal and the web app alike.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::game::Board;
use crate::game::Player;
use crate::option::Family;
use crate::search::{Depth, Options, Solution, monte_carlo};
use crate::source::Source;
use crate::source::{AnyGame, BoardGame};
use crate::trace::Trace;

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
    /// Every move gets an exact value, and with a time limit the search deepens so as to answer on
    /// time.
    pub fn new(start: BoardGame, options: &Options, seed: u64) -> Result<Self, Error> {
        // Each side is MAX in its turn.
        if options.root == Some(Player::Min) {
            return Err(error!(
                "option.clash",
                option = Setting::new("root", Player::Min),
                other = "play"
            ));
        }
        if options.family() == Family::MonteCarlo {
            let options = options.after_set_up();
            start.record_mcts(&options, Some(1))?;
            return Ok(Self {
                start,
                history: Vec::new(),
                options,
                seed,
            });
        }
        let deepen = options.deepen || options.time_limit.is_some();
        let source = Source::of_game(
            start.clone(),
            &Options {
                all_best: Some(true),
                deepen,
                ..options.clone()
            },
        );
        source.conventions()?;
        Ok(Self {
            start,
            history: Vec::new(),
            options: source.options().clone(),
            seed,
        })
    }

    /// The same game with no deepening, so that a search ends at its depth or fails at the time
    /// limit.
    #[must_use]
    #[cfg(feature = "app")]
    pub fn undeepened(mut self) -> Self {
        self.options.deepen = false;
        self
    }

    /// The same game with a time limit of `most` at most.
    #[must_use]
    #[cfg(feature = "app")]
    pub fn within(mut self, most: std::time::Duration) -> Self {
        self.options.time_limit = Some(
            self.options
                .time_limit
                .map_or(most, |limit| limit.min(most)),
        );
        self
    }

    /// The current position.
    pub fn game(&self) -> &BoardGame {
        self.before(0)
    }

    /// The position `plies` moves ago.
    fn before(&self, plies: usize) -> &BoardGame {
        self.history
            .iter()
            .nth_back(plies)
            .map_or(&self.start, |(_, game)| game)
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.history.len()
    }

    /// The board, with the last move marked.
    pub fn board(&self) -> Option<Board> {
        let now = self.game().board()?;
        let before = self.before(1).board()?;
        Some(Board {
            last: now
                .cells
                .iter()
                .zip(&before.cells)
                .position(|(now, before)| now != before),
            ..now
        })
    }

    /// Plays one move.
    pub fn play(&mut self, word: &str) -> Result<(), Error> {
        let next = self.game().play(word, self.plies())?;
        self.history.push((move_name(word), next));
        Ok(())
    }

    /// Takes back the last move, and returns it.
    #[cfg(feature = "cli")]
    pub fn undo(&mut self) -> Option<String> {
        self.history.pop().map(|(word, _)| word)
    }

    /// Whether the computer plays by [`sample`](Self::sample), and not by [`think`](Self::think).
    pub fn is_monte_carlo(&self) -> bool {
        self.options.family() == Family::MonteCarlo
    }

    /// The playouts depend on the seed and the move number alone.
    fn sampling_options(&self) -> Options {
        Options {
            seed: Some(self.seed.wrapping_add(self.plies() as u64)),
            ..self.options.clone()
        }
    }

    /// Searches the current position by Monte Carlo tree search.
    pub fn sample(&self) -> Result<monte_carlo::Answer, Error> {
        self.game().search_mcts(&self.sampling_options())
    }

    /// The same search again, recorded, for so many `iterations`.
    pub fn sample_again(&self, iterations: u32) -> Result<monte_carlo::Record, Error> {
        let options = Options {
            iterations: Some(iterations),
            time_limit: None,
            ..self.sampling_options()
        };
        self.game().record_mcts(&options, None)
    }

    /// Searches the current position. Of the best moves it picks one that wins at once, or else
    /// any. The pick depends on the seed and the move number alone, so hints and undo do not
    /// disturb it.
    pub fn think(&self) -> Result<Thought, Error> {
        let source = Source::of_game(self.game().clone(), &self.options);
        let solution = source.solve()?;
        let wins = |word: &&String| {
            self.game()
                .play(word, 0)
                .is_ok_and(|next| next.final_score().is_some_and(|score| score < 0))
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
        Ok(Thought {
            source,
            solution,
            choice,
        })
    }

    /// The search that chose the move `word` in the current position, recorded as
    /// [`Thought::record`] does.
    #[cfg(feature = "app")]
    pub fn explain(&self, word: &str) -> Result<Trace, Error> {
        self.game().play(word, self.plies())?;
        record_choice(&**self.game(), &self.options, &move_name(word))
    }
}

impl Thought {
    /// The search again, recorded, with the chosen move tried first so that it is the best move of
    /// the record. If the search is too large, its top levels are recorded.
    pub fn record(&self) -> Result<Trace, Error> {
        let depth = self.solution.depth.map_or(Depth::All, Depth::Plies);
        let options = Options {
            depth: Some(depth),
            time_limit: None,
            ..self.source.options().clone()
        };
        let game = self
            .source
            .game()
            .ok_or_else(|| error!("play.unchosen", name = self.choice))?;
        record_choice(&**game, &options, &self.choice)
    }
}

fn move_name(word: &str) -> String {
    folded(word).trim().to_lowercase()
}

fn record_choice(game: &dyn AnyGame, options: &Options, choice: &str) -> Result<Trace, Error> {
    let options = Options {
        first_move: Some(choice.into()),
        ..options.clone()
    };
    let trace = game.record_what_fits(&options)?;
    match trace.solution().best_moves.first() {
        Some(best) if best == choice => Ok(trace),
        _ => Err(error!("play.unchosen", name = choice)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::GameKind;
    use crate::trace::Ending;

    fn set_up(name: &str, size: Option<(u32, u32)>, position: &str) -> BoardGame {
        GameKind::named(name)
            .unwrap()
            .set_up(&Options {
                size,
                position: Some(position.into()),
                ..Options::default()
            })
            .unwrap()
    }

    /// Tries every move of the person's against every move that the computer might pick, and counts
    /// the games.
    fn explore(game: &Match, computer: bool, seen: &mut std::collections::HashSet<String>) {
        if let Some(score) = game.game().final_score() {
            return assert!(score == 0 || !computer, "the computer lost");
        }
        if !seen.insert(format!("{:?}", game.game())) {
            return;
        }
        let solution = game.think().unwrap().solution;
        for word in if computer {
            solution.best_moves
        } else {
            solution
                .candidates
                .into_iter()
                .map(|candidate| candidate.name)
                .collect()
        } {
            let mut next = game.clone();
            next.play(&word).unwrap();
            explore(&next, !computer, seen);
        }
    }

    fn tic_tac_toe(position: &str, seed: u64) -> Match {
        Match::new(
            set_up("tictactoe", None, position),
            &Options::default(),
            seed,
        )
        .unwrap()
    }

    #[test]
    fn the_computer_never_loses_tic_tac_toe() {
        for first in [true, false] {
            let mut seen = Default::default();
            explore(&tic_tac_toe("", 0), first, &mut seen);
            assert!(seen.len() > 500);
        }
    }

    #[test]
    fn it_takes_a_win_at_once_and_otherwise_picks_by_the_seed() {
        let picks = |position: &str| {
            (0..12)
                .map(|seed| tic_tac_toe(position, seed).think().unwrap().choice)
                .collect::<Vec<_>>()
        };
        assert!(
            tic_tac_toe("b2 b1 a1 c1", 0)
                .think()
                .unwrap()
                .solution
                .best_moves
                .len()
                > 1
        );
        assert_eq!(picks("b2 b1 a1 c1"), ["c3"; 12]);
        assert_eq!(picks("b2"), picks("b2"));
        assert!(picks("b2").iter().any(|pick| *pick != picks("b2")[0]));
    }

    #[test]
    fn the_explanation_has_the_played_move_with_the_same_value_and_depth() {
        let games = [
            ("tictactoe", "", None),
            ("chomp", "", None),
            ("connect4", "44", Some(5)),
            ("gomoku", "h8 i7 h9 g8 i10", Some(3)),
        ];
        let mut ties = 0;
        let mut partial = 0;
        for (kind, position, depth) in games {
            for variant in 0..8 {
                let options = Options {
                    depth: depth.map(Depth::Plies),
                    max_nodes: (variant & 1 > 0).then_some(400),
                    table: variant & 2 > 0,
                    deepen: variant & 4 > 0,
                    ..Options::default()
                };
                let mut game = Match::new(set_up(kind, None, position), &options, variant).unwrap();
                while game.plies() < 2 {
                    let thought = game.think().unwrap();
                    let trace = thought.record().unwrap();
                    let played = &thought.solution;
                    let told = trace.solution();
                    assert_eq!(
                        [&told.best_moves[0], &told.line[0]],
                        [&thought.choice; 2],
                        "{kind} {variant}"
                    );
                    assert_eq!(
                        (&told.value, told.depth, told.outcome),
                        (&played.value, played.depth, played.outcome)
                    );
                    let mut visits = trace.graph().node_weights().flat_map(|node| node.visits());
                    partial += usize::from(visits.any(|visit| visit.ending == Ending::Unrecorded));
                    ties += usize::from(played.best_moves[0] != thought.choice);
                    game.play(&thought.choice).unwrap();
                }
            }
        }
        assert!(ties > 10 && partial > 10, "{ties} {partial}");
    }

    #[test]
    fn a_move_that_the_search_would_not_play_is_not_explained() {
        assert_eq!(
            tic_tac_toe("b2", 0).explain("a2").unwrap_err().code(),
            "play.unchosen"
        );
        assert_eq!(
            tic_tac_toe("b2", 0)
                .explain("C1")
                .unwrap()
                .solution()
                .best_moves[0],
            "c1"
        );
    }

    #[test]
    fn a_move_on_a_board_of_another_size_is_explained() {
        let options = Options {
            size: Some((2, 3)),
            ..Options::default()
        };
        let game = Match::new(set_up("chomp", options.size, ""), &options, 0).unwrap();
        assert_eq!(game.explain("c2").unwrap().solution().best_moves, ["c2"]);
    }
}
