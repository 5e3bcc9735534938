//! A game of one's own: Nim, in which whoever takes the last counter wins. It gets every output.
//!
//! `cargo run --example nim -- FOLDER`

use std::fs::File;
use std::path::PathBuf;

use prunetree::{About, Format, Game, Grid, Options, Piece, Player, Style, Text, Turn};

struct Nim([u8; 2]);

impl Game for Nim {
    /// The heaps, and who is to move.
    type State = ([u8; 2], Player);
    /// A heap, and how many counters are left in it.
    type Move = (usize, u8);
    type Score = i32;

    fn start(&self) -> Self::State {
        (self.0, Player::Max)
    }

    fn turn(&self, &(heaps, mover): &Self::State) -> Turn {
        if heaps == [0; 2] {
            Turn::Terminal
        } else {
            mover.into()
        }
    }

    fn moves(&self, (heaps, _): &Self::State, moves: &mut Vec<Self::Move>) {
        moves.extend((0..2).flat_map(|heap| (0..heaps[heap]).map(move |left| (heap, left))));
    }

    fn result(&self, &(mut heaps, mover): &Self::State, (heap, left): Self::Move) -> Self::State {
        heaps[heap] = left;
        (heaps, mover.opponent())
    }

    fn score(&self, &(heaps, mover): &Self::State) -> i32 {
        i32::from(heaps == [0; 2]) * if mover == Player::Max { -1 } else { 1 }
    }

    fn move_name(&self, (heap, left): Self::Move) -> String {
        format!("{}{}", char::from(b'a' + left), heap + 1)
    }

    fn about(&self) -> About {
        let mut about = About::default();
        about.title = Text::new("Nim");
        about.grid = Some(Grid::new(2, self.0[0].max(self.0[1])));
        about
    }

    fn piece(&self, (heaps, _): &Self::State, row: usize, column: usize) -> Piece {
        if column < heaps[row].into() {
            Piece::Token
        } else {
            Piece::Empty
        }
    }
}

fn main() -> Result<(), prunetree::Error> {
    use Format::{Dot, Html, Json, Pdf, Png, Pptx, Svg, Tex, Text};
    let mut options = Options::default();
    // The page then shows what plain minimax would have read.
    options.count_counterpart = true;
    let trace = prunetree::record(&Nim([2, 3]), &options)?;
    println!(
        "value {}, by {}",
        trace.solution().value,
        trace.solution().best_moves.join(" or ")
    );
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    for format in [Text, Html, Dot, Svg, Pdf, Png, Tex, Pptx, Json] {
        prunetree::draw(
            &trace,
            format,
            &Style::default(),
            &mut File::create(folder.join(format!("nim.{format}")))?,
        )?;
    }
    Ok(())
}
