//! A picture in a few colours, which makes a far smaller file.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

type Colour = [u8; 3];

const MOST_COLOURS: usize = 64;
/// A rare colour that is so near to a commoner one is not told from it.
const NEAR: u32 = 40;

fn distance(one: &Colour, other: &Colour) -> u32 {
    let differences = one.iter().zip(other).map(|(a, b)| a.abs_diff(*b));
    differences.map(u32::from).sum()
}

/// The palette of the RGBA `pixels`, and each pixel's place in it. A figure's own colours fill
/// areas, so they are the commonest and stay exact. Only the blends along edges are rounded.
pub(super) fn indexed(pixels: &[u8]) -> (Vec<Colour>, Vec<u8>) {
    let colours = || pixels.chunks_exact(4).map(|it| [it[0], it[1], it[2]]);
    let mut counts = FxHashMap::<Colour, usize>::default();
    colours().for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(colour, count)| (Reverse(*count), *colour));

    let mut palette = Vec::<Colour>::new();
    let mut places = FxHashMap::default();
    for (colour, count) in &counts {
        let fills_an_area = *count * 4000 > pixels.len();
        let is_new = fills_an_area || palette.iter().all(|it| distance(it, colour) > NEAR);
        if is_new && palette.len() < MOST_COLOURS {
            palette.push(*colour);
        }
        let nearest = (0..palette.len()).min_by_key(|at| distance(&palette[*at], colour));
        places.insert(*colour, nearest.unwrap_or(0) as u8);
    }
    (palette, colours().map(|colour| places[&colour]).collect())
}
