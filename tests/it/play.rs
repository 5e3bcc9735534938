//! Playing against the computer in the terminal.

use crate::support::{Folder, PRUNETREE};

#[test]
fn piped_moves_and_commands_work_and_a_bad_move_is_asked_again() {
    let folder = Folder::new();
    let ran = folder.feed(
        PRUNETREE,
        &["play", "tictactoe", "--seed", "1"],
        "\u{feff}why\r\nB2\r\nb2\nz9\n\nhint\nwhy\nsave last.html\nundo\nundo\nquit\nb2\n",
    );
    assert_eq!(ran.status, Some(0));
    for said in [
        "no search yet",
        "The computer plays",
        "Hint: ",
        "In all",
        "Saved last.html",
        "Took back",
        "nothing to undo",
    ] {
        assert_eq!(ran.out.matches(said).count(), 1, "{said}\n{}", ran.out);
    }
    assert!(
        ran.err.contains("move 3, `b2`, is on an occupied cell")
            && ran.err.contains("off the board"),
        "{}",
        ran.err
    );
    assert!(folder.read("last.html").contains("Tic-tac-toe"));
}

#[test]
fn the_computer_may_go_first_and_answers_on_time() {
    let play = |args: &[&str], input| {
        Folder::new()
            .feed(PRUNETREE, &[&["play"], args].concat(), input)
            .out
    };
    assert!(
        play(&["chomp", "--size", "2x2", "--first", "computer"], "b1\n")
            .contains("The computer wins.")
    );
    assert!(play(&["chomp", "--size", "1x3", "--lang", "zh"], "b1\n").contains("你赢了"));
    assert!(
        play(
            &["connect4", "--depth", "all", "--time-limit", "0.1"],
            "4\nwhy\n"
        )
        .contains("the last that it finished")
    );
}

#[test]
fn a_search_too_large_to_save_keeps_its_depth_and_says_how_much_is_recorded() {
    let folder = Folder::new();
    let args = ["play", "gomoku", "--max-nodes", "20000", "--seed", "1"];
    let said = folder
        .feed(PRUNETREE, &args, "h8\nsave g.json\nsave g.html\n")
        .out;
    assert!(
        said.contains("too large to record, so the page steps through it down to depth 2"),
        "{said}"
    );
    let result =
        &serde_json::from_str::<serde_json::Value>(&folder.read("g.json")).unwrap()["result"];
    assert!(said.contains(&format!(
        "The computer plays {}.",
        result["best_moves"][0].as_str().unwrap()
    )));
    let page = folder.read("g.html");
    assert!(result["depth"] == 4 && page.contains("recorded to depth 2"));
    assert!(!page.contains(r#"id="unlisted">Nothing was cut."#));
}
