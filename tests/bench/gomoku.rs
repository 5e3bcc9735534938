//! Gomoku against our own search, run the way tutorials write it.

use prunetree::games::{Gomoku, Playable};
use prunetree::{Algorithm, Order, Ties};

use crate::measure::{Report, Run, at_depth, best};

pub fn run(report: &mut Report) {
    let mut tutorial = at_depth(4);
    let mut tuned = at_depth(6);
    tutorial.order = Some(Order::Given);
    tutorial.ties = Some(Ties::Keep);
    tutorial.all_best = Some(true);
    tuned.algorithm = Some(Algorithm::Pvs);
    tuned.deepen = true;
    tuned.table = true;
    for position in ["h8i9h9h10i8g8", "h8i7i9g7h9g9g8i8f7i10"] {
        let game = Gomoku::new(None).unwrap().with_position(position).unwrap();
        let [slow, four, six, fast] = [tutorial.clone(), at_depth(4), at_depth(6), tuned.clone()]
            .map(|options| {
                let game = &game;
                move || Run::of(game, &options)
            });
        let [slow, four, six, fast] = best(7, |run: &Run| run.seconds, [&slow, &four, &six, &fast]);
        assert_eq!((four.value, fast.value), (slow.value, six.value));

        let what = |ratio: &str| format!("Gomoku {position}, {ratio}");
        let fewer = slow.leaves as f64 / four.leaves as f64;
        report.at_least(
            &what("depth 4, tutorial's leaves / ours"),
            fewer,
            50.0,
            &format!("tutorial {slow}"),
        );
        let faster = slow.seconds / four.seconds;
        report.at_least(
            &what("depth 4, tutorial's time / ours"),
            faster,
            15.0,
            &format!("ours {four}"),
        );
        let deeper = six.seconds / slow.seconds;
        report.at_most(
            &what("our depth 6 / tutorial's depth 4"),
            deeper,
            4.0,
            &format!("ours {six}"),
        );
        let gain = six.seconds / fast.seconds;
        let details = format!("--algorithm pvs --deepen --table {fast}");
        report.at_least(
            &what("depth 6, default time / best options'"),
            gain,
            2.0,
            &details,
        );
    }
}
