//! The commands.

use crate::base::choice::choice;

choice! {
    /// What is to be done.
    #[non_exhaustive]
    Command {
        /// A figure, slides, a page or data.
        Draw = "draw",
        /// The search in sentences.
        Explain = "explain",
        /// The answer alone.
        Solve = "solve",
        /// Searches side by side.
        Compare = "compare",
        /// One leaf given every value.
        Vary = "vary",
        /// A Markdown lesson as a deck or notes.
        Lesson = "lesson",
        /// Problems with their key.
        Exercise = "exercise",
        /// One answer or a class's, marked.
        Mark = "mark",
        /// The verdict on a log.
        Check = "check",
        /// The Python module that writes a log.
        Tracer = "tracer",
        /// A game against the computer.
        Play = "play",
        /// The web app.
        Serve = "serve",
        /// The built-in trees and games.
        Examples = "examples",
    }
}
