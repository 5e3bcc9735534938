//! The moves of each node on the current path, and the order in which they are tried.

use crate::base::error::{Error, error};
use crate::game::{Game, Player};
use crate::search::rules::Order;

/// Sorting this many moves costs less than a wrong guess at the first.
const FEW_MOVES: usize = 16;

/// Finds the true value of a position at a depth, without being counted or recorded.
pub(crate) type Oracle<'a, G> =
    dyn Fn(&<G as Game>::State, u32) -> Result<<G as Game>::Score, Error> + 'a;

/// One node's moves: `first..end` of the stack. Those before `next` have been tried.
pub(crate) struct Moves {
    first: usize,
    next: usize,
    end: usize,
    /// Whether the moves after the first have yet to be sorted.
    is_sort_owed: bool,
}

impl Moves {
    #[inline(always)]
    pub fn tried(&self) -> usize {
        self.next - self.first
    }

    #[inline(always)]
    pub fn untried(&self) -> usize {
        self.end - self.next
    }
}

/// What a deepening search remembers, to guess the best move by.
struct Deepening<M> {
    /// The best line of the last depth.
    line: Vec<M>,
    /// For how many plies the current path has kept to it.
    followed: u32,
    /// The move that last cut off just above the horizon.
    killer: Option<M>,
}

impl<M: Copy> Deepening<M> {
    /// The line's move at `ply`, if the path has kept to it so far.
    #[inline(always)]
    fn line_move(&self, ply: u32) -> Option<M> {
        self.line
            .get(ply as usize)
            .copied()
            .filter(|_| self.followed >= ply)
    }
}

pub(crate) struct MoveOrder<'a, G: Game> {
    game: &'a G,
    order: Order,
    oracle: &'a Oracle<'a, G>,
    /// The moves of every node on the current path, end to end.
    stack: Vec<G::Move>,
    /// The root move to try first, whatever the order.
    first_move: Option<&'a str>,
    /// The table's best move for the node that is expanded next.
    suggested: Option<G::Move>,
    deepening: Option<Deepening<G::Move>>,
}

impl<'a, G: Game> MoveOrder<'a, G> {
    pub fn new(
        game: &'a G,
        order: Order,
        first_move: Option<&'a str>,
        oracle: &'a Oracle<'a, G>,
    ) -> Self {
        Self {
            game,
            order,
            oracle,
            stack: Vec::new(),
            first_move,
            suggested: None,
            deepening: None,
        }
    }

    /// Begins the next depth of a deepening search, which tries `line` first.
    pub fn deepen_along(&mut self, line: Vec<G::Move>) {
        let killer = self.deepening.take().and_then(|deepening| deepening.killer);
        self.deepening = Some(Deepening {
            line,
            followed: 0,
            killer,
        });
    }

    #[inline(always)]
    pub fn suggest(&mut self, action: G::Move) {
        self.suggested = Some(action);
    }

    /// The moves of `state`, as the game gives them.
    #[inline(always)]
    pub fn list(&mut self, state: &G::State) -> Result<Moves, Error> {
        let first = self.stack.len();
        self.game.moves(state, &mut self.stack);
        let end = self.stack.len();
        if first == end {
            return Err(error!("game.stuck"));
        }
        Ok(Moves {
            first,
            next: first,
            end,
            is_sort_owed: false,
        })
    }

    /// The outcomes of a chance node, which are never sorted.
    pub fn list_outcomes(&mut self, state: &G::State) -> Result<Moves, Error> {
        self.suggested = None;
        self.list(state)
    }

    /// Sorts the moves that were listed last. The last depth's best line goes to the front, or else
    /// the table's best move.
    ///
    /// A deepening search trusts that favourite to cut off, and puts off the game's own sort until
    /// it has not.
    #[inline(always)]
    pub fn sort(
        &mut self,
        moves: &mut Moves,
        state: &G::State,
        player: Player,
        ply: u32,
        depth: u32,
    ) -> Result<(), Error> {
        let list = &mut self.stack[moves.first..];
        let is_heuristic = self.order == Order::Heuristic;
        let suggested = self.suggested.take();
        // An order that the user fixed stays as it is, unless they also asked for deepening.
        let mut favourite = suggested.filter(|_| is_heuristic);
        if ply == 0
            && let Some(name) = self.first_move
        {
            favourite = list
                .iter()
                .copied()
                .find(|action| self.game.move_name(*action) == name);
        } else if let Some(deepening) = &self.deepening {
            favourite = deepening.line_move(ply).or(suggested);
            // The last depth knows nothing of the last ply, but what refuted one move often refutes
            // the next.
            let killer = deepening
                .killer
                .filter(|_| depth == 1 && list.len() > FEW_MOVES);
            if is_heuristic && promote(list, favourite.or(killer)) {
                moves.is_sort_owed = true;
                return Ok(());
            }
        }
        match self.order {
            Order::Given => {}
            Order::Reversed => list.reverse(),
            Order::Heuristic => self.game.order(state, list),
            Order::Best => sort_by_value(self.game, self.oracle, state, depth, player, list)?,
            Order::Worst => sort_by_value(
                self.game,
                self.oracle,
                state,
                depth,
                player.opponent(),
                list,
            )?,
        }
        promote(list, favourite);
        Ok(())
    }

    /// Takes the next move to try, if there is one left.
    #[inline(always)]
    pub fn next(&mut self, moves: &mut Moves, state: &G::State, ply: u32) -> Option<G::Move> {
        if moves.next == moves.end {
            return None;
        }
        if moves.is_sort_owed && moves.tried() == 1 {
            sort_after_first(self.game, state, &mut self.stack[moves.first..]);
        }
        let action = self.stack[moves.next];
        moves.next += 1;
        if let Some(deepening) = &mut self.deepening
            && deepening.followed >= ply
        {
            deepening.followed = ply + u32::from(deepening.line_move(ply) == Some(action));
        }
        Some(action)
    }

    /// The move that was taken last.
    #[inline(always)]
    pub fn current(&self, moves: &Moves) -> G::Move {
        self.stack[moves.next - 1]
    }

    #[inline(always)]
    pub fn all(&self, moves: &Moves) -> &[G::Move] {
        &self.stack[moves.first..moves.end]
    }

    /// Notes that the current move has caused a cutoff.
    #[inline(always)]
    pub fn note_refutation(&mut self, moves: &Moves, depth: u32) {
        if let Some(deepening) = &mut self.deepening
            && depth == 1
        {
            deepening.killer = Some(self.stack[moves.next - 1]);
        }
    }

    /// Drops the moves of a node that is left.
    #[inline(always)]
    pub fn forget(&mut self, moves: &Moves) {
        self.stack.truncate(moves.first);
    }
}

/// Brings `favourite` to the front, and says whether it was there.
#[inline(always)]
fn promote<M: Copy + Eq>(moves: &mut [M], favourite: Option<M>) -> bool {
    let Some(mut carried) = favourite else {
        return false;
    };
    let Some(place) = moves.iter().position(|action| *action == carried) else {
        return false;
    };
    // For so few moves, this is quicker than `rotate_right`.
    for slot in &mut moves[..=place] {
        std::mem::swap(slot, &mut carried);
    }
    true
}

#[inline(never)]
fn sort_after_first<G: Game>(game: &G, state: &G::State, moves: &mut [G::Move]) {
    let tried = moves[0];
    game.order(state, moves);
    promote(moves, Some(tried));
}

/// Puts the moves that are best for `player` first. Equal moves keep their given order.
#[inline(never)]
fn sort_by_value<G: Game>(
    game: &G,
    oracle: &Oracle<'_, G>,
    state: &G::State,
    depth: u32,
    player: Player,
    moves: &mut [G::Move],
) -> Result<(), Error> {
    let mut valued = Vec::with_capacity(moves.len());
    for &action in moves.iter() {
        let child = game.result(state, action);
        let value = match game.known_value(&child) {
            Some(value) => value,
            None => oracle(&child, depth - 1)?,
        };
        valued.push((value, action));
    }
    valued.sort_by(|(a, _), (b, _)| {
        if player == Player::Max {
            b.cmp(a)
        } else {
            a.cmp(b)
        }
    });
    for (slot, (_, action)) in moves.iter_mut().zip(valued) {
        *slot = action;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::promote;

    #[test]
    fn a_favourite_goes_first_and_the_rest_keep_their_order() {
        let mut moves = [1, 2, 3, 4];
        assert!(promote(&mut moves, Some(3)));
        assert!(!promote(&mut moves, Some(9)));
        assert_eq!(moves, [3, 1, 2, 4]);
    }
}
