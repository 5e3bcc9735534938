//! The integration tests, as one program so that it is linked once.

#[cfg(feature = "app")]
mod app_edit;
#[cfg(feature = "app")]
mod app_words;
#[cfg(feature = "render")]
mod asking;
mod bounds;
mod class_exports;
mod class_independence;
mod class_lines;
mod class_resubmissions;
mod class_roster;
mod class_upload;
mod classroom;
mod command;
mod compare;
mod dot;
mod estimates;
mod expectimax;
#[cfg(feature = "render")]
mod fonts;
#[cfg(feature = "render")]
mod formats;
mod games;
mod games_conformance;
mod games_courses;
mod games_deepening;
mod golden;
mod help;
mod imports;
mod lecture_needs;
mod lesson;
mod lesson_builtin;
#[cfg(feature = "render")]
mod lesson_decks;
mod log_cases;
mod log_input;
mod log_own;
mod log_programs;
mod log_python;
mod manual;
mod max_n;
mod mcts;
mod mcts_marking;
mod notation;
mod numbers;
mod option_combinations;
#[cfg(feature = "app")]
mod option_table;
mod output_files;
mod own_game;
mod pasted;
mod plain_games;
mod plain_mistakes;
mod plain_search;
mod play;
#[cfg(feature = "render")]
mod powerpoint;
mod practice_answers;
mod practice_class;
mod practice_exercise;
mod practice_feedback;
mod practice_kinds;
mod practice_mark;
mod practice_quiz;
mod practice_score;
mod practice_sheets;
mod published;
mod released;
mod search;
mod search_options;
mod search_order;
mod search_table;
#[cfg(feature = "serve")]
mod serve_http;
#[cfg(feature = "render")]
mod slide_sizes;
mod slides;
mod spellings;
mod support;
mod trace;
mod trace_passes;
mod true_sentences;
mod unknowns;
mod vary;
#[cfg(feature = "render")]
mod views;
#[cfg(feature = "render")]
mod walkthrough;
mod wide_tree_memory;
