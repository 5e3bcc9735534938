//! The rules that a search runs by, and how it ends for the players. Neither needs a record.

use super::phrase::{Phrase, phrase};
use super::terms::Terms;
use crate::game::{About, FoundIn, Player, Variant};
use crate::log::{Habit, Log};
use crate::search::{Conventions, Fail, Order, Revisits, Scores, Solution, Window};
use crate::trace::Logged;

/// How the rules are worded.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wording {
    /// Whether siblings stand above each other.
    pub is_sideways: bool,
    pub swap_names: bool,
    /// Whether children are drawn in the order searched.
    pub is_redrawn: bool,
    /// Whether the values of unread leaves are a secret.
    pub hides_unread: bool,
    /// Whether they go with a bare tree. That may be a question on pruning, so they do not rule it
    /// out.
    pub is_question: bool,
}

/// The algorithm and each rule in force.
pub(crate) fn rules(rules: &Conventions, about: &About, wording: Wording) -> Vec<Phrase> {
    let descriptor = rules.algorithm.descriptor();
    let mut out = vec![phrase!(format!("algorithm.{}", rules.algorithm))];
    if let Some(player) = about.random_player {
        out.push(phrase!(
            "rule.random",
            player = Terms::of(about).role(player)
        ));
    }
    if descriptor.prunes {
        out.push(cutoff_test(rules));
    } else if !wording.is_question {
        out.push(phrase!("rule.unpruned"));
    }
    let is_positional = matches!(rules.order, Order::Given | Order::Reversed);
    if !is_positional {
        out.push(phrase!(format!("rule.{}", rules.order)));
    }
    if wording.is_redrawn {
        out.push(phrase!("rule.redrawn"));
    } else if is_positional {
        let turned = if wording.is_sideways { ".right" } else { "" };
        out.push(phrase!(format!("rule.{}{turned}", rules.order)));
    }
    if let Some(name) = &rules.first_move {
        out.push(phrase!("rule.first", name = name.clone()));
    }
    if rules.window != Window::FULL {
        let Window { alpha, beta } = rules.window.clone();
        out.push(phrase!("rule.window", alpha = alpha, beta = beta));
    }
    if let Some(depth) = rules.depth {
        out.push(phrase!("rule.depth", depth = depth));
    }
    if let Some((low, high)) = rules.bounds.clone().filter(|_| descriptor.prunes) {
        let key = match about
            .source_of(&rules.bounds)
            .filter(|_| !wording.hides_unread)
        {
            Some(FoundIn::Leaves) => "rule.bounds.found",
            Some(FoundIn::LeavesAndEstimates) => "rule.bounds.estimates",
            None => "rule.bounds",
        };
        out.push(phrase!(key, low = low, high = high));
    }
    let Variant {
        evaluation,
        symmetry,
        win,
    } = rules.variant;
    out.extend(evaluation.map(|name| phrase!(format!("rule.eval.{name}"))));
    out.extend(win.map(|win| phrase!("rule.win", win = win)));
    let is_for_mover = rules.scores == Scores::Mover;
    let switches = [
        (symmetry, "rule.symmetry"),
        (rules.fail == Fail::Hard, "rule.hard"),
        (rules.all_best && descriptor.prunes, "rule.all-best"),
        (rules.test_first, "rule.test-first"),
        (rules.deepen, "rule.deepen"),
        (rules.table, "rule.table"),
        (
            descriptor.is_from_movers_side && !is_for_mover,
            "rule.negamax",
        ),
        (is_for_mover, "rule.mover"),
        (descriptor.revisits != Revisits::Never, "rule.merged"),
        (wording.swap_names && descriptor.prunes, "rule.swapped"),
    ];
    out.extend(
        switches
            .into_iter()
            .filter(|(is_on, _)| *is_on)
            .map(|(_, key)| phrase!(key)),
    );
    out
}

/// As much of the rules as a log tells.
pub(crate) fn rules_of_log(logged: &Logged) -> Vec<Phrase> {
    let Log {
        header,
        number,
        is_negamax,
        ..
    } = logged.judged.log;
    let habit = logged.judged.reading.habit;
    let facts = [
        (true, phrase!("log.rule.search", number = number)),
        (is_negamax, phrase!("rule.mover")),
        (header.has_table, phrase!("rule.table")),
        (habit == Habit::Discount, phrase!("reading.discount")),
        (
            habit == Habit::UncalledMoves,
            phrase!("reading.uncalled-moves"),
        ),
        (true, phrase!("log.rule.order")),
        (!logged.lists_moves, phrase!("log.rule.no-moves")),
    ];
    let holding = facts.into_iter().filter(|(holds, _)| *holds);
    holding.map(|(_, fact)| fact).collect()
}

fn cutoff_test(rules: &Conventions) -> Phrase {
    let form = if !rules.rules().tests_value() {
        ""
    } else if rules.prunes_chance() {
        ".chance"
    } else if rules.algorithm.descriptor().is_from_movers_side {
        ".own"
    } else {
        ".value"
    };
    phrase!(format!("rule.{}{form}", rules.ties))
}

/// Who wins when `player` is to move, and why deepening ended if it ended early.
pub(crate) fn outcome(solution: &Solution, terms: &Terms, player: Player) -> Vec<Phrase> {
    let mut out = Vec::new();
    if let Some(outcome) = solution.outcome {
        out.push(phrase!(
            format!("result.{outcome}"),
            player = terms.player(player)
        ));
    }
    if let Some(depth) = solution.depth.filter(|_| solution.decided_early) {
        out.push(phrase!("result.decided", depth = depth));
    }
    if let Some(depth) = solution.depth.filter(|_| solution.stopped) {
        out.push(phrase!("result.stopped", depth = depth));
    }
    out
}
