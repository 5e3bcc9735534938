//! What the transposition table saves. That it changes no result is held in `search` and `games`.

use prunetree::games::{Chomp, Playable};
use prunetree::{Algorithm, Counts, Depth, Options, solve};
use serde_json::json;

use crate::support::Folder;

fn chomp(size: (u32, u32), depth: Depth, bytes: Option<usize>) -> Counts {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Minimax);
    options.depth = Some(depth);
    options.table = true;
    options.table_size = bytes;
    solve(&Chomp::new(Some(size)).unwrap(), &options)
        .unwrap()
        .counts
}

#[test]
fn a_table_with_room_searches_almost_no_position_twice() {
    // A 7x7 bar has C(14, 7) shapes, with either side to move: more than a new table holds.
    let positions = 2 * 3432;
    let expanded = |counts: Counts| counts.visits - counts.leaves - counts.hits;
    let roomy = expanded(chomp((7, 7), Depth::All, None));
    assert!(
        (positions * 9 / 10..positions * 11 / 10).contains(&roomy),
        "{roomy}"
    );
    let [roomy, cramped] =
        [None, Some(2000)].map(|bytes| expanded(chomp((7, 7), Depth::Plies(4), bytes)));
    assert!(cramped > roomy * 11 / 10, "{cramped} {roomy}");
}

#[test]
fn an_entry_serves_at_the_same_depth_or_where_its_search_would_still_fit() {
    // In a row of 6, two bites can lead to the same bar, with one ply left both times.
    assert!(chomp((1, 6), Depth::Plies(3), None).hits > 0);
    // No game on a 2x3 bar is longer than 5 plies, so a limit beyond that takes nothing from the
    // table.
    assert_eq!(
        chomp((2, 3), Depth::Plies(9), None),
        chomp((2, 3), Depth::All, None)
    );
    let hits =
        |tree: &str| Folder::new().json(&["solve", tree, "--table", "--json"])["hits"].clone();
    assert_eq!(hits("[x, [[x]]]\nx: [1, 2]"), 1);
}

#[test]
fn a_stored_bound_answers_as_the_search_would_have() {
    let second_use = |tree: &str, fail| {
        let found = Folder::new().json(&["solve", tree, "--table", "--fail", fail, "--json"]);
        let node = found["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| node["path"] == "3")
            .unwrap();
        json!([found["hits"], node["value"], node["bound"]])
    };
    assert_eq!(
        second_use("[5, x, x]\nx: [1, 9]", "soft"),
        json!([1, 1, "upper"])
    );
    assert_eq!(
        second_use("[5, x, x]\nx: [1, 9]", "hard"),
        json!([1, 5, "upper"])
    );
    assert_eq!(
        second_use("min(5, x, x)\nx: [9, 1]", "soft"),
        json!([1, 9, "lower"])
    );
}

#[test]
fn a_hit_is_one_step_and_leaves_what_is_below_it_unread() {
    let folder = Folder::new();
    let told = folder.ok(&["explain", "[x, x]\nx: [1, 2]", "--table", "-f", "csv"]);
    assert!(told.contains("\n6,x (2),1,+∞,1,table hit"), "{told}");
    assert_eq!(
        folder
            .ok(&["draw", "[x, x]\nx: [1, 2]", "--table"])
            .matches("(never read)")
            .count(),
        2
    );
}
