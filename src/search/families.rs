//! What only Monte Carlo tree search or max^n can be asked.

use crate::base::chars::{folded, printable, shortened};
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::setting::SetTo;
use crate::game::{Player, WinCount};
use crate::option::Value;

choice! {
    /// Whose wins a node counts.
    Wins {
        /// Those of the player who has moved there, as in Russell and Norvig.
        Mover = "mover",
        /// MAX's, so that MIN looks for a low average.
        Max = "max",
    }
}

impl Wins {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Mover => Self::Max,
            Self::Max => Self::Mover,
        }
    }

    /// The playouts `below` a node, as the node itself counts them.
    pub(crate) fn seen_from_above(self, below: WinCount) -> WinCount {
        let wins = match self {
            Self::Mover => f64::from(below.visits) - below.wins,
            Self::Max => below.wins,
        };
        WinCount { wins, ..below }
    }

    /// Whose wins a node counts that `moved` has moved to.
    pub(crate) fn side_after(self, moved: Player) -> Player {
        match self {
            Self::Mover => moved,
            Self::Max => Player::Max,
        }
    }
}

choice! {
    /// What a drawn playout counts as.
    Draws {
        /// Half a win for each player.
        Half = "half",
        /// No win for either.
        Loss = "loss",
    }
}

choice! {
    /// Which move is played in the end.
    Choose {
        /// The one with the most visits.
        Visits = "visits",
        /// The one with the best average.
        Average = "average",
    }
}

choice! {
    /// How a playout ends for the player to move at the root.
    Playout {
        /// They win.
        Win = "win",
        /// They lose.
        Loss = "loss" | "lose",
        /// Neither side wins.
        Draw = "draw",
    }
}

/// Reads the constant of exploration, which many courses give as √2 or 1/√2.
pub(super) fn read_exploration(text: &str) -> Result<f64, Error> {
    let plain = folded(text).to_lowercase().replace([' ', '(', ')'], "");
    match plain.split_once("sqrt").or(plain.split_once('√')) {
        Some(("", square)) => Ok(f64::read(square)?.sqrt()),
        Some(("1/", square)) => Ok(f64::read(square)?.sqrt().recip()),
        _ => f64::read(text),
    }
}

/// The players of a max^n tree, in the order in which they move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Players {
    /// So many, with no names.
    Count(usize),
    /// Their names.
    Named(Vec<String>),
}

impl Players {
    /// Each has a colour of its own.
    pub(crate) const MOST: usize = 6;
    const LONGEST_NAME: usize = 40;

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Count(count) => *count,
            Self::Named(names) => names.len(),
        }
    }

    /// The name of player `nth`, from 0, fit to be shown.
    pub(crate) fn name(&self, nth: usize) -> Option<String> {
        let Self::Named(names) = self else {
            return None;
        };
        Some(printable(&shortened(names.get(nth)?, Self::LONGEST_NAME)).into_owned())
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.count() {
            2..=Self::MOST => Ok(()),
            found => Err(error!("players.count", found = found, most = Self::MOST)),
        }
    }
}

impl Value for Players {
    fn read(text: &str) -> Result<Self, Error> {
        let plain = folded(text);
        let names: Vec<_> = match plain.contains([',', ';']) {
            true => plain.split([',', ';']).map(str::trim).collect(),
            false => plain.split_whitespace().collect(),
        };
        let names = names.into_iter().filter(|name| !name.is_empty());
        let players = match plain.trim().parse() {
            Ok(count) => Self::Count(count),
            Err(_) => Self::Named(names.map(Into::into).collect()),
        };
        players.check().map(|()| players)
    }

    fn states(&self) -> Vec<SetTo> {
        vec![SetTo::Value(match self {
            Self::Count(count) => count.to_string(),
            Self::Named(names) => names.join(","),
        })]
    }
}
