//! `draw --quiz`: what it refuses, and what a hand-in page keeps back.

use crate::classroom::opening;
use crate::support::Folder;

#[test]
fn a_quiz_refuses_what_it_cannot_follow() {
    let folder = Folder::new();
    for (args, word) in [
        ("bags --hand-in", "--quiz"),
        ("bags --quiz -o q.pdf", "html"),
        ("bags --quiz --step 3", "--step"),
        ("bags --quiz --visit-order", "--visit-order"),
        ("bags --quiz --view focus", "--view"),
        ("bags --quiz --ask", "--ask"),
        ("bags --quiz --hide-unread", "--hide-unread"),
        ("bags --quiz --hand-in --labels history", "--labels"),
        ("bags --quiz --algorithm mtdf", "read it on the next"),
        ("chomp --quiz", "board game"),
        ("7 --quiz", "one leaf"),
    ] {
        folder.refused(&[vec!["draw"], args.split(' ').collect()].concat(), &[word]);
    }
}

#[test]
fn a_hand_in_page_is_the_same_whatever_the_key() {
    let folder = Folder::new();
    // The same leaves in another order: the first tree has a cutoff and the value 5, the second
    // none and 7.
    let [one, other] = ["[[5,7],[2,8]]", "[[5,2],[7,8]]"]
        .map(|tree| folder.ok(&["draw", tree, "--quiz", "--hand-in"]))
        // The fingerprint is of the leaves that the page shows.
        .map(|page| page.replace(&opening(&page), ""));
    assert_eq!(one.len(), other.len());
    let changes: Vec<_> = one
        .chars()
        .zip(other.chars())
        .filter(|(a, b)| a != b)
        .collect();
    // Each of the two leaves appears in the figure and in the data.
    assert_eq!(changes, [('2', '7'), ('7', '2'), ('7', '2'), ('2', '7')]);
    let page = folder.ok(&["draw", "bags", "--quiz", "--hand-in"]);
    assert!(page.contains("<p id=\"intro\">Jia (MAX)") && !page.contains("the 12 is never read"));
}
