//! The integration tests, as one program so that it is linked once.

mod command;
mod compare;
#[cfg(feature = "render")]
mod fonts;
#[cfg(feature = "render")]
mod formats;
mod games;
mod golden;
mod growth;
mod help;
mod imports;
mod library;
mod manual;
mod model;
mod notation;
mod numbers;
mod play;
mod practice_class;
mod practice_exercise;
mod practice_feedback;
mod practice_mark;
mod practice_reference;
mod practice_sheets;
mod published;
mod released;
mod search;
mod search_options;
mod search_order;
mod search_table;
#[cfg(feature = "serve")]
mod serve_http;
mod slides;
mod spellings;
mod statements;
mod support;
mod sweep;
mod trace;
mod trace_passes;
