//! The order of moves, deepening and the counts, on a seeded game, against a plain search that
//! lists what it reads.

use proptest::prelude::*;
use prunetree::{
    About, Algorithm, Depth, Game, Heuristic, Options, Order, Solution, Trace, Turn, record, solve,
};

use crate::plain_search::leaves_read;
use crate::support::runner;

/// A position is the moves so far. Its score, whether it is final, and its heuristic order come
/// from a hash of those.
#[derive(Clone, Copy, Debug)]
struct Noise {
    seed: u64,
    branching: u8,
    height: usize,
}

impl Noise {
    fn hash(&self, path: &[u8]) -> u64 {
        let mix = |hash: u64, next: &u8| {
            ((hash ^ u64::from(*next)).wrapping_mul(0x9E37_79B9_7F4A_7C15)).rotate_left(29)
        };
        path.iter().chain(&[0, 0]).fold(self.seed, mix)
    }
}

impl Game for Noise {
    type State = Vec<u8>;
    type Move = u8;
    type Score = i32;

    fn start(&self) -> Vec<u8> {
        Vec::new()
    }

    fn turn(&self, path: &Vec<u8>) -> Turn {
        let is_over =
            path.len() == self.height || (!path.is_empty() && self.hash(path).is_multiple_of(11));
        if is_over {
            Turn::Terminal
        } else {
            [Turn::Max, Turn::Min][path.len() % 2]
        }
    }

    fn moves(&self, _: &Vec<u8>, moves: &mut Vec<u8>) {
        moves.extend(0..self.branching);
    }

    fn result(&self, path: &Vec<u8>, action: u8) -> Vec<u8> {
        [&path[..], &[action]].concat()
    }

    fn score(&self, path: &Vec<u8>) -> i32 {
        (self.hash(path) % 19) as i32 - 9
    }

    fn move_name(&self, action: u8) -> String {
        action.to_string()
    }

    fn about(&self) -> About {
        let mut about = About::default();
        about.heuristic = Heuristic::Offered;
        about
    }

    fn order(&self, path: &Vec<u8>, moves: &mut [u8]) {
        moves.sort_by_key(|action| self.hash(&self.result(path, *action)));
    }
}

/// Alpha-beta and PVS as docs/searches.md describes them.
#[derive(Default)]
struct Plain {
    order: Order,
    probes: bool,
    horizon: usize,
    /// Under deepening, the last depth's best line and the killer move.
    guide: Option<(Vec<u8>, Option<u8>)>,
    read: Vec<String>,
    /// Visits, cutoffs and skipped moves.
    counts: [u64; 3],
}

impl Plain {
    fn truth(&self, game: &Noise, path: &Vec<u8>) -> i32 {
        let values = (0..game.branching).map(|action| self.truth(game, &game.result(path, action)));
        match game.turn(path) {
            Turn::Max if path.len() < self.horizon => values.max().unwrap(),
            Turn::Min if path.len() < self.horizon => values.min().unwrap(),
            _ => game.score(path),
        }
    }

    fn sorted(&self, game: &Noise, path: &Vec<u8>, sign: i32) -> Vec<u8> {
        let mut moves: Vec<_> = (0..game.branching).collect();
        match self.order {
            Order::Reversed => moves.reverse(),
            Order::Heuristic => game.order(path, &mut moves),
            Order::Best => {
                moves.sort_by_key(|action| -sign * self.truth(game, &game.result(path, *action)))
            }
            Order::Worst => {
                moves.sort_by_key(|action| sign * self.truth(game, &game.result(path, *action)))
            }
            _ => {}
        }
        if let Some((line, killer)) = &self.guide {
            let kills = self.order == Order::Heuristic
                && path.len() + 1 == self.horizon
                && moves.len() > 16;
            let first = line
                .strip_prefix(&path[..])
                .and_then(|rest| rest.first().copied())
                .or(killer.filter(|_| kills));
            moves.sort_by_key(|action| Some(*action) != first);
        }
        moves
    }

    /// The value from the mover's side, and the best line.
    fn search(
        &mut self,
        game: &Noise,
        path: &Vec<u8>,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Vec<u8>) {
        let sign = [1, -1][path.len() % 2];
        self.counts[0] += 1;
        if game.turn(path) == Turn::Terminal || path.len() == self.horizon {
            self.read.push(names(path).join(" "));
            return (sign * game.score(path), path.clone());
        }
        let mut best = (-99, Vec::new());
        for (tried, action) in (1..).zip(self.sorted(game, path, sign)) {
            let child = game.result(path, action);
            let probes = self.probes && tried > 1 && alpha + 1 < beta;
            let (mut value, mut line) = self.search(
                game,
                &child,
                if probes { -alpha - 1 } else { -beta },
                -alpha,
            );
            if probes && alpha < -value && -value < beta {
                (value, line) = self.search(game, &child, -beta, -alpha);
            }
            best = if -value > best.0 {
                (-value, line)
            } else {
                best
            };
            alpha = alpha.max(-value);
            if alpha >= beta && tried < game.branching {
                self.counts = [
                    self.counts[0],
                    self.counts[1] + 1,
                    self.counts[2] + u64::from(game.branching - tried),
                ];
                if let Some((_, killer)) = self
                    .guide
                    .as_mut()
                    .filter(|_| path.len() + 1 == self.horizon)
                {
                    *killer = Some(action);
                }
                break;
            }
        }
        best
    }
}

fn names(line: &[u8]) -> Vec<String> {
    line.iter().map(u8::to_string).collect()
}

fn searched(
    game: &Noise,
    algorithm: Algorithm,
    order: Order,
    depth: usize,
    deepen: bool,
) -> (Solution, Trace) {
    let mut options = Options::default();
    options.algorithm = Some(algorithm);
    options.order = Some(order);
    options.depth = Some(Depth::Plies(depth as u32));
    options.deepen = deepen;
    (
        solve(game, &options).unwrap(),
        record(game, &options).unwrap(),
    )
}

fn games() -> impl Strategy<Value = (Noise, usize, Order)> {
    let shapes = prop::sample::select(vec![
        (2, 6, 5),
        (3, 4, 4),
        (4, 5, 3),
        (16, 4, 2),
        (17, 4, 2),
        (17, 4, 3),
    ]);
    let orders = [
        Order::Given,
        Order::Reversed,
        Order::Best,
        Order::Worst,
        Order::Heuristic,
        Order::Heuristic,
    ];
    (any::<u64>(), shapes, prop::sample::select(orders.to_vec())).prop_map(
        |(seed, (branching, height, depth), order)| {
            (
                Noise {
                    seed,
                    branching,
                    height,
                },
                depth,
                order,
            )
        },
    )
}

#[test]
fn alpha_beta_and_pvs_read_and_count_what_the_plain_search_does() {
    let test = |((game, depth, order), probes): ((Noise, usize, Order), bool)| {
        let mut plain = Plain {
            order,
            probes,
            horizon: depth,
            ..Plain::default()
        };
        let (value, line) = plain.search(&game, &Vec::new(), -99, 99);
        let (solution, trace) = searched(
            &game,
            if probes {
                Algorithm::Pvs
            } else {
                Algorithm::AlphaBeta
            },
            order,
            depth,
            false,
        );
        let counts = solution.counts;
        assert_eq!(
            (&solution.value, &solution.line),
            (&i64::from(value).into(), &names(&line))
        );
        assert_eq!(
            (
                leaves_read(&trace),
                [counts.visits, counts.cutoffs, counts.skipped]
            ),
            (plain.read, plain.counts)
        );
        assert_eq!(trace.solution(), &solution);
        // The root's own visit belongs to none of its moves.
        let shares = solution.candidates.iter().map(|it| {
            [
                it.counts.visits,
                it.counts.leaves,
                it.counts.cutoffs,
                it.counts.skipped,
            ]
        });
        let total = shares.fold([1, 0, 0, 0], |total, share| {
            std::array::from_fn(|at| total[at] + share[at])
        });
        assert_eq!(
            total,
            [counts.visits, counts.leaves, counts.cutoffs, counts.skipped]
        );
        Ok(())
    };
    runner(80).run(&(games(), any::<bool>()), test).unwrap();
}

#[test]
fn deepening_tries_the_last_line_and_the_killer_move_first() {
    let test = |(game, depth, order): (Noise, usize, Order)| {
        let (solution, trace) = searched(&game, Algorithm::AlphaBeta, order, depth, true);
        let mut plain = Plain {
            order,
            guide: Some(Default::default()),
            ..Plain::default()
        };
        for horizon in 1..=solution.depth.unwrap() as usize {
            plain.horizon = horizon;
            let (_, line) = plain.search(&game, &Vec::new(), -99, 99);
            plain.guide.as_mut().unwrap().0 = line;
        }
        assert_eq!(
            (leaves_read(&trace), &solution.line),
            (plain.read, &names(&plain.guide.unwrap().0))
        );
        Ok(())
    };
    runner(80).run(&games(), test).unwrap();
}

#[test]
fn a_line_is_given_only_as_far_as_it_is_proved() {
    let test =
        |((game, depth, order), algorithm): ((Noise, usize, Order), Algorithm)| {
            let plain = Plain {
                horizon: depth,
                ..Plain::default()
            };
            let (solution, trace) = searched(&game, algorithm, order, depth, false);
            for line in [&solution.line, &trace.solution().line] {
                let line: Vec<u8> = line.iter().map(|name| name.parse().unwrap()).collect();
                assert_eq!(
                    line.first().map(u8::to_string).as_ref(),
                    solution.best_moves.first()
                );
                assert!((0..=line.len()).all(|end| solution.value
                    == i64::from(plain.truth(&game, &line[..end].to_vec())).into()));
            }
            assert_eq!(
                solution.estimated_at(),
                (depth < game.height).then_some(depth as u32)
            );
            Ok(())
        };
    runner(40)
        .run(
            &(
                games(),
                prop::sample::select(vec![Algorithm::Negamax, Algorithm::Mtdf]),
            ),
            test,
        )
        .unwrap();
}
