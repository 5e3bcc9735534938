//! Games against the computer. Each request replays the moves so far.

use std::io::Write;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::choices::{Choices, cap};
use super::context::Context;
use super::reply::{Refusal, translated};
use crate::base::error::{Error, ErrorKind, error};
use crate::base::format::Format;
use crate::draw::{Drawn, draw};
use crate::figure::Style;
use crate::game::Player;
use crate::job::Results;
use crate::job::play::{Match, Thought};
use crate::narrate::Voice;
use crate::option::Command;
use crate::page::board_kit;
use crate::search::monte_carlo::Answer;
use crate::source::{BoardGame, GameKind};
use crate::trace::Trace;
use crate::walkthrough::AnyRecord;

/// For each of the two tries at a move.
const THINKING_TIME: Duration = Duration::from_secs(3);
const MAX_NODES: u32 = 200_000;

#[derive(Deserialize)]
pub(crate) struct Request {
    game: String,
    ask: Question,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(flatten)]
    choices: Choices,
    /// The move to explain.
    #[serde(default, rename = "move")]
    played: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Question {
    /// The position.
    Board,
    /// The value of each move, and the computer's pick.
    Think,
    /// That search as a page.
    Why,
}

impl Request {
    #[cfg(feature = "serve")]
    pub(super) fn is_for_board(&self) -> bool {
        self.ask == Question::Board
    }

    pub(super) fn answer(&self, context: &Context) -> Result<Value, Refusal> {
        let mut job = self.choices.job(Command::Play)?;
        cap(&mut job, MAX_NODES, context);
        let start = GameKind::named(&self.game)?.set_up(&job.search)?;
        let mut game = Match::new(start, &job.search, job.task.seed.unwrap_or_default())?;
        self.moves.iter().try_for_each(|word| game.play(word))?;
        match self.ask {
            Question::Board => {
                let mut board = board(&game);
                board["command"] = job.command_line(Some(&self.game), None).into();
                Ok(board)
            }
            _ if game.game().final_score().is_some() => Err(error!("serve.over").into()),
            Question::Think if game.is_monte_carlo() => Ok(sampled(
                &game.clone().within(THINKING_TIME).sample()?,
                game.game(),
            )),
            Question::Why if game.is_monte_carlo() => {
                let record = game.sample_again(job.search.iterations.unwrap_or(1))?;
                if record.answer().line.first() != Some(&self.played) {
                    return Err(error!("play.unchosen", name = self.played).into());
                }
                let record = AnyRecord::from(record);
                let page =
                    self.page(context, |style, out| record.draw(Format::Html, style, out))?;
                Ok(json!({ "page": page }))
            }
            Question::Think => Ok(thought(&think(&game)?, game.game())),
            Question::Why => {
                let trace = self.explain(&game, job.search.deepen)?;
                let page =
                    self.page(context, |style, out| draw(&trace, Format::Html, style, out))?;
                Ok(json!({
                    "page": page,
                    "tied": trace.solution().best_moves.len(),
                    "recorded": trace.recorded_plies(),
                }))
            }
        }
    }

    fn page(
        &self,
        context: &Context,
        write: impl FnOnce(&Style, &mut dyn Write) -> Result<Drawn, Error>,
    ) -> Result<String, Error> {
        let mut style = self.choices.job(Command::Draw)?.style;
        style.script = context.script_place();
        let mut page = context.results();
        page.write(None, |out| write(&style, out).map(drop))?;
        Ok(String::from_utf8_lossy(&page.text).into())
    }

    fn explain(&self, game: &Match, was_deepened: bool) -> Result<Trace, Error> {
        let played = &self.played;
        if was_deepened {
            return game.explain(played);
        }
        match game.clone().undeepened().explain(played) {
            // The move cannot have come from so long a search, so it came from deepening.
            Err(error) if error.kind() == ErrorKind::TimeLimit => Thought {
                choice: played.clone(),
                ..think(game)?
            }
            .record(),
            explained => explained,
        }
    }
}

/// One pass is what the stepper shows best, so deepening is only for when that takes too long.
fn think(game: &Match) -> Result<Thought, Error> {
    let game = game.clone().within(THINKING_TIME);
    match game.clone().undeepened().think() {
        Err(error) if error.kind() == ErrorKind::TimeLimit => game.think(),
        found => found,
    }
}

fn board(game: &Match) -> Value {
    let now = game.game();
    let about = game.game().about();
    let Some((board, grid)) = game.board().zip(about.grid.as_ref()) else {
        return Value::Null;
    };
    let name = |row: &String, column: &String| {
        if now.descriptor().moves_are_columns {
            column.clone()
        } else {
            format!("{column}{row}")
        }
    };
    // The move that a press on each cell makes, where it is legal.
    let moves = grid
        .rows
        .iter()
        .flat_map(|row| grid.columns.iter().map(move |column| name(row, column)));
    let moves: Vec<_> = moves
        .map(|word| now.play(&word, 0).is_ok().then_some(word))
        .collect();
    let side = |player| translated(|language| Voice::new(&about, language).player(player));
    json!({
        "kit": board_kit(grid, std::iter::empty()),
        "grid": grid,
        "cells": board.cells,
        "last": board.last,
        "won": board.winning_row(grid),
        "moves": moves,
        "score": now.final_score(),
        "sides": [side(Player::Max), side(Player::Min)],
        "story": translated(|language| about.intro.get(language)),
        "rules": translated(|language| about.unscored_intro.as_ref()?.get(language)),
    })
}

fn thought(
    Thought {
        solution, choice, ..
    }: &Thought,
    game: &BoardGame,
) -> Value {
    let candidates = solution.candidates.iter().map(|candidate| {
        let value = candidate.value.to_i64();
        let score = value.and_then(|value| i32::try_from(value).ok());
        let decided = score.filter(|score| game.is_decisive(*score));
        json!({
            "name": candidate.name,
            "cell": cell_of(&candidate.name, game),
            "value": value,
            "outcome": decided.map(|score| if score > 0 { "wins" } else { "loses" }),
            "leaves": candidate.counts.leaves,
        })
    });
    json!({
        "choice": choice, "candidates": candidates.collect::<Vec<_>>(), "counts": solution.counts,
        "depth": solution.depth, "stoppedAt": solution.depth.filter(|_| solution.stopped),
    })
}

/// The same for Monte Carlo tree search. A move's value is its average in per cent.
fn sampled(answer: &Answer, game: &BoardGame) -> Value {
    let tried = answer.moves.iter().filter(|it| it.count.visits > 0);
    let candidates = tried.map(|it| {
        let average = answer.rules.average_for(answer.rules.root, it.count);
        json!({
            "name": it.name,
            "cell": cell_of(&it.name, game),
            "value": (100.0 * average).round(),
            "visits": it.count.visits,
        })
    });
    json!({
        "choice": answer.line.first(),
        "candidates": Vec::from_iter(candidates),
        "iterations": answer.rules.iterations,
    })
}

/// The first cell that the move `word` changes.
fn cell_of(word: &str, game: &BoardGame) -> Option<usize> {
    let [before, after] = [game.board()?, game.play(word, 0).ok()?.board()?];
    before
        .cells
        .iter()
        .zip(&after.cells)
        .position(|(a, b)| a != b)
}
