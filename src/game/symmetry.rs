//! The eight ways to turn or flip a tic-tac-toe board.

/// For each cell in reading order, the cell that it goes to.
const QUARTER_TURN: [u8; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRROR: [u8; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/// The same for all boards that are rotations or reflections of each other. A board is the cells of
/// each side, a bit each.
pub(super) fn canonical(mut board: [u16; 2]) -> [u16; 2] {
    let mut least = board;
    for _ in 0..4 {
        board = board.map(|cells| moved(cells, QUARTER_TURN));
        least = least
            .min(board)
            .min(board.map(|cells| moved(cells, MIRROR)));
    }
    least
}

fn moved(cells: u16, targets: [u8; 9]) -> u16 {
    (0..9)
        .map(|cell| (cells >> cell & 1) << targets[cell])
        .sum()
}
