//! A game of one's own, and the mistakes that its author can make.

use prunetree::{
    About, Algorithm, Bound, Depth, Game, Number, Options, Outcome, Player, Score, Turn, record,
    solve,
};

/// One decision among `scores`, or one without end if `endless`.
struct Pick<S> {
    turn: Turn,
    scores: Vec<S>,
    odds: Number,
    bounds: Option<(Number, Number)>,
    endless: bool,
    reads: std::cell::Cell<u32>,
}

impl<S> Pick<S> {
    fn new(turn: Turn, scores: impl Into<Vec<S>>) -> Self {
        Self {
            turn,
            scores: scores.into(),
            odds: Number::fraction(1, 2).unwrap(),
            bounds: None,
            endless: false,
            reads: 0.into(),
        }
    }
}

impl<S: Score> Game for Pick<S> {
    type State = Option<usize>;
    type Move = usize;
    type Score = S;

    fn start(&self) -> Self::State {
        None
    }

    fn turn(&self, picked: &Self::State) -> Turn {
        if picked.is_none() || self.endless {
            self.turn
        } else {
            Turn::Terminal
        }
    }

    fn moves(&self, _: &Self::State, moves: &mut Vec<usize>) {
        moves.extend(0..self.scores.len());
    }

    fn result(&self, _: &Self::State, action: usize) -> Self::State {
        Some(action)
    }

    fn score(&self, picked: &Self::State) -> S {
        self.reads.update(|reads| reads + 1);
        self.scores[picked.unwrap()].clone()
    }

    fn move_name(&self, action: usize) -> String {
        format!("m{action}")
    }

    fn about(&self) -> About {
        let mut about = About::default();
        about.chance_bounds = self.bounds.clone();
        about
    }

    fn probability(&self, _: &Self::State, _: usize) -> Number {
        self.odds.clone()
    }
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn refusal(game: &impl Game, options: &Options) -> &'static str {
    let code = solve(game, options).unwrap_err().code();
    assert_eq!(record(game, options).unwrap_err().code(), code);
    code
}

#[test]
fn the_lowest_integer_is_minus_infinity() {
    for algorithm in [
        Algorithm::AlphaBeta,
        Algorithm::Negamax,
        Algorithm::Pvs,
        Algorithm::Mtdf,
    ] {
        for turn in [Turn::Max, Turn::Min] {
            let trace = record(
                &Pick::new(turn, [i32::MIN; 2]),
                &options(|it| it.algorithm = Some(algorithm)),
            )
            .unwrap();
            assert_eq!(
                (&trace.solution().value, trace.solution().bound),
                (&Number::NEG_INFINITY, Bound::Exact)
            );
        }
    }
}

#[test]
fn a_chance_game_is_averaged_only_if_its_odds_and_bounds_are_true() {
    let coin = |odds, bounds: Option<(i64, i64)>| Pick {
        odds: Number::fraction(1, odds).unwrap(),
        bounds: bounds.map(|(low, high)| (low.into(), high.into())),
        ..Pick::new(Turn::Chance, [Number::from(1), Number::from(4)])
    };
    let trace = record(&coin(2, Some((1, 4))), &Options::default()).unwrap();
    assert_eq!(
        (trace.solution().value.to_string(), trace.solution().outcome),
        ("2.5".into(), None)
    );
    let backwards = record(
        &coin(2, Some((1, 4))),
        &options(|it| it.order = Some(prunetree::Order::Reversed)),
    )
    .unwrap();
    assert!(
        backwards
            .children(backwards.root())
            .map(|node| backwards.path(node))
            .eq(["m0", "m1"])
    );
    assert_eq!(
        backwards.probability(backwards.find("m1").unwrap()),
        Number::fraction(1, 2).as_ref()
    );
    assert_eq!(
        backwards.graph()[backwards.root()].turn(),
        Some(Turn::Chance)
    );
    for (game, code) in [
        (coin(1, Some((1, 4))), "game.odds"),
        (coin(2, None), "game.odds"),
        (coin(2, Some((2, 4))), "odds.bounds"),
        (coin(2, Some((1, 3))), "odds.bounds"),
    ] {
        assert_eq!(refusal(&game, &Options::default()), code);
    }
    let whole = Pick {
        bounds: Some((1.into(), 4.into())),
        ..Pick::new(Turn::Chance, [1, 4])
    };
    assert_eq!(refusal(&whole, &Options::default()), "game.fractions");
}

#[test]
fn a_game_that_breaks_its_contract_is_an_error() {
    assert_eq!(
        refusal(&Pick::<i32>::new(Turn::Max, []), &Options::default()),
        "game.stuck"
    );
    let endless = Pick {
        endless: true,
        ..Pick::new(Turn::Max, [1])
    };
    // Unoptimized, 512 plies need more than a test's own stack.
    let deep = std::thread::Builder::new()
        .stack_size(16 << 20)
        .spawn(move || {
            assert_eq!(refusal(&endless, &Options::default()), "game.endless");
            assert_eq!(
                solve(&endless, &options(|it| it.depth = Some(Depth::Plies(512))))
                    .unwrap()
                    .counts
                    .visits,
                513
            );
        });
    deep.unwrap().join().unwrap();
}

#[test]
fn an_option_that_the_game_cannot_heed_is_refused() {
    let game = Pick::new(Turn::Max, [1, 2]);
    for (options, code) in [
        (options(|it| it.root = Some(Player::Min)), "game.shaped"),
        (options(|it| it.position = Some("m0".into())), "game.shaped"),
        (options(|it| it.table = true), "game.key"),
        (
            options(|it| it.depth = Some(Depth::Plies(0))),
            "option.depth",
        ),
        (options(|it| it.watch.stop()), "stopped"),
    ] {
        assert_eq!(refusal(&game, &options), code);
    }
}

#[test]
fn an_outcome_is_given_only_where_no_estimate_could_change_it() {
    let outcome = |score: i32, endless| {
        let options = options(|it| it.depth = Some(Depth::Plies(1)));
        let solution = solve(
            &Pick {
                endless,
                ..Pick::new(Turn::Min, [score])
            },
            &options,
        )
        .unwrap();
        assert!(options.watch.visits() > 0 && solution.estimated_at() == endless.then_some(1));
        solution.outcome
    };
    assert_eq!(
        [-1, 0, 1].map(|score| outcome(score, false)),
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(Some)
    );
    assert_eq!([-1, 0, 1].map(|score| outcome(score, true)), [None; 3]);
}

#[test]
fn recording_searches_once_unless_the_counterpart_is_asked_for() {
    let page = |count_counterpart| {
        let game = Pick::new(Turn::Max, [1, 2]);
        let trace = record(
            &game,
            &options(|it| it.count_counterpart = count_counterpart),
        )
        .unwrap();
        let mut page = Vec::new();
        prunetree::draw(
            &trace,
            prunetree::Format::Html,
            &Default::default(),
            &mut page,
        )
        .unwrap();
        (
            game.reads.get(),
            String::from_utf8(page).unwrap().contains(">Minimax</th>"),
        )
    };
    assert_eq!([page(false), page(true)], [(2, false), (4, true)]);
}
