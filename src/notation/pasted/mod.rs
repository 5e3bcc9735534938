//! Trees as courses and tutorials write them: a file for each form.
//!
//! A form's `read` gives `None` unless the text is of its kind. It must then fit the whole text.

mod arrows;
mod forms;
mod head;
mod indent;
mod line;
mod lisp;
mod name_first;
mod outline;
mod pairs;
mod players;
mod records;
mod tables;
mod unread;

pub(super) use forms::read;
pub(super) use lisp::without_lisp_quote;
