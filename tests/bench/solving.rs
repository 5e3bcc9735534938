//! The boards that only the transposition table brings within reach.

use prunetree::{Depth, Options, Outcome, Source};

use crate::measure::{Report, best, timed};

pub fn run(report: &mut Report) {
    let boards = [
        ("chomp", (4, 7), Outcome::Win, &["d3"][..]),
        ("chomp", (8, 10), Outcome::Win, &["i4", "f5"]),
        ("connect4", (4, 6), Outcome::Loss, &[]),
    ];
    for (name, size, outcome, winning) in boards {
        let mut options = Options::default();
        options.size = Some(size);
        options.depth = Some(Depth::All);
        options.table = true;
        options.all_best = Some(!winning.is_empty());
        let source = Source::builtin(name, &options).unwrap();
        let [(seconds, found)] = best(
            3,
            |(seconds, _)| *seconds,
            [&|| timed(|| source.solve().unwrap())],
        );
        assert_eq!(found.outcome, Some(outcome));
        assert!(
            winning.is_empty() || found.best_moves == winning,
            "{:?}",
            found.best_moves
        );
        let details = format!("{} visits", found.counts.visits);
        report.at_most(
            &format!("{name} {}x{} --table, seconds", size.0, size.1),
            seconds,
            1.0,
            &details,
        );
    }
}
