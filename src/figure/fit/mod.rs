//! What fits the figure of a minimax search to the layout, which knows nothing of α and β.

mod drawable;
mod horizon_line;
mod placed_figure;
mod sizes;
mod widest;

pub(crate) use placed_figure::PlacedFigure;
pub(crate) use sizes::cell as cell_size;
