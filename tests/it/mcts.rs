//! Monte Carlo tree search, against a plain UCT that is written here.

use std::collections::HashMap;

use proptest::prelude::*;
use prunetree::games::{Playable, TicTacToe};
use prunetree::mcts::{self, Choose, Draws, Wins};
use prunetree::{Game, Options, Player, Turn};
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

use crate::plain_games::{minimax, moves};
use crate::support::{Folder, PRUNETREE, runner};

/// The wins and visits of each position that has been tried, by the moves that lead there.
type Counts = HashMap<String, (f64, u32)>;

fn path_of(moves: &[String]) -> String {
    moves.join(" ")
}

/// Where plain UCT starts its next playout: the moves, who has made each, and the position.
fn select_and_expand<G: Game>(
    game: &G,
    counts: &Counts,
    constant: f64,
    wins: Wins,
) -> (Vec<String>, Vec<Player>, G::State) {
    let (mut line, mut movers, mut state) = (Vec::new(), Vec::new(), game.start());
    while game.turn(&state) != Turn::Terminal {
        let is_max = game.turn(&state) == Turn::Max;
        let ucb = |action| {
            let path = path_of(&[&line[..], &[game.move_name(action)]].concat());
            let Some(&(won, visits)) = counts.get(&path) else {
                return f64::INFINITY;
            };
            let average = won / f64::from(visits);
            let total = f64::from(counts[&path_of(&line)].1);
            let is_reversed = wins == Wins::Max && !is_max;
            (if is_reversed { 1.0 - average } else { average })
                + constant * (total.ln() / f64::from(visits)).sqrt()
        };
        let actions = moves(game, &state).into_iter();
        let best = actions.reduce(|best, it| if ucb(it) > ucb(best) { it } else { best });
        let is_new = ucb(best.unwrap()) == f64::INFINITY;
        line.push(game.move_name(best.unwrap()));
        movers.push(if is_max { Player::Max } else { Player::Min });
        state = game.result(&state, best.unwrap());
        if is_new {
            break;
        }
    }
    (line, movers, state)
}

/// Replays a record, taking nothing from it but each playout's result.
fn assert_is_uct<G: Game<Score = i32>>(game: &G, options: &Options) {
    let record = mcts::record(game, options).unwrap();
    let (wins, constant) = (options.wins.unwrap(), options.exploration.unwrap());
    let drawn = if options.draws == Some(Draws::Loss) {
        0.0
    } else {
        0.5
    };
    let mut counts = Counts::new();
    for iteration in record.iterations() {
        let (line, movers, state) = select_and_expand(game, &counts, constant, wins);
        assert_eq!(record.path(iteration.leaf), path_of(&line));
        let rewards = [Player::Max, Player::Min].map(|it| iteration.reward(it));
        let outcomes = [[0.0, 1.0], [drawn, drawn], [1.0, 0.0]];
        assert!(outcomes.contains(&rewards));
        assert_eq!(
            iteration.playout_length == 0,
            game.turn(&state) == Turn::Terminal
        );
        if iteration.playout_length == 0 {
            assert_eq!(
                rewards,
                outcomes[(game.score(&state).signum() + 1) as usize]
            );
        }
        for (ply, moved) in [Player::Min].iter().chain(&movers).enumerate() {
            let count = counts.entry(path_of(&line[..ply])).or_default();
            count.0 += iteration.reward(if wins == Wins::Max {
                Player::Max
            } else {
                *moved
            });
            count.1 += 1;
        }
    }
    for node in record.graph().node_indices() {
        let count = record.graph()[node].count;
        let expected = counts.remove(&record.path(node)).unwrap_or_default();
        assert_eq!((count.wins, count.visits), expected);
    }
    assert!(counts.is_empty());
    assert_eq!(&mcts::search(game, options).unwrap(), record.answer());
}

fn tic_tac_toe(position: &str) -> TicTacToe {
    TicTacToe::default().with_position(position).unwrap()
}

fn sampling(iterations: u32, seed: u64) -> Options {
    let mut options = Options::default();
    (options.iterations, options.seed) = (Some(iterations), Some(seed));
    options
}

#[test]
fn every_selection_and_every_count_is_that_of_plain_uct() {
    let cases = (any::<u64>(), 0..5usize, 0..4usize, 0..3usize);
    let check = |(seed, position, constant, convention): (u64, usize, usize, usize)| {
        let mut options = sampling(300, seed);
        options.exploration = Some([0.0, 0.7, 1.4, 3.0][constant]);
        options.wins = Some([Wins::Mover, Wins::Mover, Wins::Max][convention]);
        options.draws = Some([Draws::Half, Draws::Loss, Draws::Half][convention]);
        let position = ["", "b2", "b2 a1 c3 a3", "a1 b2 a2 a3 c1", "a1 b1 a2 b2"][position];
        assert_is_uct(&tic_tac_toe(position), &options);
        Ok(())
    };
    runner(40).run(&cases, check).unwrap();
}

/// Of all random games, X wins 737/1260 and O 121/420.
#[test]
fn playouts_end_as_often_as_random_games_do() {
    let game = tic_tac_toe("");
    // The first nine iterations try each opening move once.
    let records =
        Vec::from_iter((0..2000).map(|seed| mcts::record(&game, &sampling(9, seed)).unwrap()));
    for (player, chance) in [(Player::Max, 737.0 / 1260.0), (Player::Min, 121.0 / 420.0)] {
        let playouts = records.iter().flat_map(|it| it.iterations());
        let share = playouts.filter(|it| it.reward(player) == 1.0).count() as f64 / 18_000.0;
        assert!((share - chance).abs() < 0.012, "{share}");
    }
}

#[test]
fn twenty_thousand_iterations_find_a_best_move_of_tic_tac_toe() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let start = tic_tac_toe("");
    let is_found = |seed: &u64| {
        let (mut state, mut played) = (start.start(), Vec::new());
        // No game ends within four moves.
        for _ in 0..1 + random.next_u32() % 4 {
            let legal = moves(&start, &state);
            let action = legal[random.next_u32() as usize % legal.len()];
            played.push(start.move_name(action));
            state = start.result(&state, action);
        }
        let game = tic_tac_toe(&path_of(&played));
        let chosen = &mcts::search(&game, &sampling(20_000, *seed)).unwrap().line[0];
        let mut legal = moves(&game, &game.start()).into_iter();
        let action = legal.find(|it| game.move_name(*it) == *chosen).unwrap();
        minimax(&game, &game.result(&game.start(), action), 9) == minimax(&game, &game.start(), 9)
    };
    let found = (0..100).filter(is_found).count();
    assert!(found >= 99, "{found}");
}

#[test]
fn the_final_choice_follows_its_rule() {
    let game = tic_tac_toe("");
    let mut differences = 0;
    for seed in 0..30 {
        let [by_visits, by_average] = [Choose::Visits, Choose::Average].map(|rule| {
            let mut options = sampling(40, seed);
            options.choose = Some(rule);
            let answer = mcts::search(&game, &options).unwrap();
            let merit = |it: &mcts::RootMove| match rule {
                Choose::Visits => f64::from(it.count.visits),
                _ => it.count.wins / f64::from(it.count.visits),
            };
            let highest = answer.moves.iter().map(merit).fold(0.0, f64::max);
            let first = answer.moves.iter().find(|it| merit(it) == highest);
            assert_eq!(answer.line[0], first.unwrap().name);
            answer.line[0].clone()
        });
        differences += u32::from(by_visits != by_average);
    }
    assert!(differences > 0);
}

#[test]
fn the_textbook_example_selects_as_the_book_says() {
    let folder = Folder::new();
    let solved = |more: &[&str]| folder.json(&[&["solve", "mcts", "--json"], more].concat());
    assert_eq!(solved(&[])["selections"][0]["leaf"], "1.2.1");
    assert_eq!(
        solved(&["--exploration", "1.5"])["selections"][0]["leaf"],
        "3"
    );
    // The player at the root wins, as Black does in the book.
    let after = solved(&["--playout", "win"]);
    let count = |path: &str| {
        let nodes = after["nodes"].as_array().unwrap();
        let node = nodes.iter().find(|it| it["path"] == path).unwrap();
        (
            node["wins"].as_f64().unwrap(),
            node["visits"].as_u64().unwrap(),
        )
    };
    assert_eq!(
        ["", "1", "1.2", "1.2.1", "3"].map(count),
        [(37.0, 101), (61.0, 80), (16.0, 54), (28.0, 36), (2.0, 11)]
    );
    assert!(
        folder
            .line("explain mcts")
            .contains("60/79 + 1.4 × √(ln 100 / 79)")
    );
}

#[test]
fn counts_read_the_same_however_they_are_typed() {
    let folder = Folder::new();
    let solve = |text: &str| folder.json(&["solve", text, "--algorithm", "mcts", "--json"]);
    let clean = solve("5/12 [4/7 [1/3, 2/4], 3/5]");
    for text in [
        "5/12(4/7(1/3 2/4) 3/5)",
        "５／１２（４／７（１／３，２／４），３／５）",
        "5/12 [\r\n 4/7 [1/3, 2/4], # mine\r\n\r\n 3/5,\r\n]",
        "[[1/3, 2/4], 3/5]",
    ] {
        assert_eq!(solve(text), clean, "{text}");
    }
}

#[test]
fn bad_counts_are_errors_with_their_place() {
    let folder = Folder::new();
    for (text, words) in [
        (
            "3/10 [\n  7/6, 1/4]",
            ["7/6 has more wins than visits", ":2:3"],
        ),
        ("3/10 [\n  2/3 [1/2, 1/2], 1/4]", ["have 4 visits", ":2:3"]),
        ("3/10 [1/2,\n 5]", ["5 is not wins and visits", ":2:2"]),
        (
            "3/10 [1/2,\n -1/4]",
            ["-1/4 is not wins and visits", ":2:2"],
        ),
    ] {
        folder.write("t.tree", text);
        folder.refused(&["solve", "t.tree", "--algorithm", "mcts"], &words);
    }
}

#[test]
fn an_option_of_another_search_is_refused() {
    for (line, word) in [
        ("solve tictactoe --algorithm mcts --ties keep", "--ties"),
        ("solve tictactoe --iterations 5", "--iterations"),
        ("solve dice --algorithm mcts", "chance"),
        ("solve mcts --iterations 5", "--iterations"),
        ("solve bags --algorithm mcts --playout win", "--playout"),
        (
            "solve tictactoe --algorithm mcts --iterations 0",
            "--iterations",
        ),
        (
            "draw tictactoe --algorithm mcts --iterations 200001",
            "200,000",
        ),
    ] {
        Folder::new().refused(&Vec::from_iter(line.split(' ')), &[word]);
    }
}

#[test]
fn a_typed_tree_is_sampled_to_the_move_of_minimax() {
    let answer = Folder::new().line("solve bags --algorithm mcts --iterations 5000 --json");
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    assert_eq!(answer["best_moves"], json!(["2"]));
}

#[test]
fn compare_gives_both_searches_as_many_positions() {
    let folder = Folder::new();
    let position = ["connect4", "--position", "4453", "--json"];
    let both = folder.json(
        &[
            &["compare", "--algorithm", "mcts", "--depth", "5"],
            &position[..],
        ]
        .concat(),
    );
    let alone = folder.json(&[&["solve", "--depth", "5"], &position[..]].concat());
    assert_eq!(both["alpha_beta"]["best_moves"], alone["best_moves"]);
    let [visits, positions] =
        [&alone["visits"], &both["mcts"]["positions"]].map(|it| it.as_u64().unwrap());
    // The last playout is played to its end.
    assert!(
        (visits..visits + 42).contains(&positions),
        "{visits} {positions}"
    );
    let iterations = both["mcts"]["iterations"].to_string();
    let again = folder.json(
        &[
            &["solve", "--algorithm", "mcts", "--iterations", &iterations],
            &position[..],
        ]
        .concat(),
    );
    assert_eq!(both["mcts"]["moves"], again["moves"]);
}

#[test]
fn it_plays_in_the_terminal_and_says_why() {
    let folder = Folder::new();
    let args = [
        "play",
        "tictactoe",
        "--algorithm",
        "mcts",
        "--position",
        "a1 b2",
        "--seed",
        "1",
    ];
    let said = folder
        .feed(PRUNETREE, &args, "a2\nwhy\nsave why.json\n")
        .out;
    assert!(said.contains("The computer plays a3."), "{said}");
    let saved: serde_json::Value = serde_json::from_str(&folder.read("why.json")).unwrap();
    let blocking = &saved["result"]["moves"][0];
    assert_eq!(blocking["name"], "a3");
    assert!(said.contains(&format!("/{}", blocking["visits"])), "{said}");
}
