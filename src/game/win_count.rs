//! What Monte Carlo tree search knows of a node.

use std::fmt;

use serde::Serialize;

/// So many wins in so many playouts. It is written `60/79`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WinCount {
    /// A draw or a score in points may add a part of a win.
    pub wins: f64,
    /// The playouts that have passed through the node.
    pub visits: u32,
}

impl WinCount {
    /// The share of the playouts that were won.
    pub fn average(self) -> f64 {
        self.wins / f64::from(self.visits)
    }

    /// Whether the two are the same, as far as a figure shows them.
    pub(crate) fn looks_like(self, other: Self) -> bool {
        self.to_string() == other.to_string()
    }

    /// The count after one more playout.
    pub(crate) fn with(self, reward: f64) -> Self {
        Self {
            wins: self.wins + reward,
            visits: self.visits + 1,
        }
    }
}

impl fmt::Display for WinCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = if self.wins < 10.0 { 100.0 } else { 10.0 };
        write!(f, "{}/{}", (self.wins * parts).round() / parts, self.visits)
    }
}
