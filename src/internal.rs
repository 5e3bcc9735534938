//! What the `prunetree` command and the tests need beyond the library's API. It may change in any release.

pub use crate::base::chars::{folded, grouped, nearest, printable};
pub use crate::base::choice::Choice;
pub use crate::compare::Comparison;
#[cfg(feature = "serve")]
pub use crate::export::app::page as app_page;
pub use crate::export::assets::Bundle;
pub use crate::export::json::solution as solution_json;
pub use crate::export::table::aligned;
pub use crate::game::{Board, BoardGame, Chomp, ConnectFour, GameKind, Gomoku, Playable, TicTacToe};
pub use crate::narrate::Voice;
pub use crate::notation::{MAX_BYTES, decode};
pub use crate::play::{Match, Thought};
pub use crate::practice::{
    Answer, AnswerSheet, Exercises, Marking, Paper, Problem, Requirement, SheetFormat, exercise_files, mark_class,
    quiz,
};
pub use crate::search::Candidate;
pub use crate::source::EXAMPLES;
pub use crate::trace::{Moment, Reading, State};
