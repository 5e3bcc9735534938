//! The colours of each theme.

use crate::base::choice::choice;

choice! {
    /// The colours of a figure.
    #[non_exhaustive]
    Theme {
        /// Dark on white.
        Light = "light",
        /// Light on dark.
        Dark = "dark",
        /// Black and grey, for a photocopier.
        Print = "print",
    }
}

choice! {
    /// A colour, by what it is used for.
    Ink {
        /// The background.
        Paper = "Paper",
        /// Text and outlines.
        Text = "Ink",
        /// Minor text.
        Faint = "Faint",
        /// Lines of what was not read.
        Pale = "Pale",
        /// MAX's fill.
        Max = "Max",
        /// MIN's fill.
        Min = "Min",
        /// A chance node's fill.
        Chance = "Chance",
        /// A fourth player's fill.
        Mint = "Mint",
        /// A read leaf's fill.
        Leaf = "Leaf",
        /// Cuts.
        Cut = "Cut",
        /// The best line.
        Best = "Best",
        /// The current path.
        Open = "Open",
        /// The current node and the last move.
        Glow = "Glow",
        /// Probes, re-searches and table hits.
        Probe = "Probe",
        /// A board.
        Board = "Board",
        /// Dark stones, and the marks on a board.
        Black = "Black",
        /// Light stones.
        White = "White",
        /// Counters.
        Token = "Token",
        /// Connect Four's frame.
        Rack = "Rack",
        /// Its dark discs.
        Red = "Red",
        /// Its light discs.
        Yellow = "Yellow",
        /// What is lit behind a text or an edge.
        Lit = "Lit",
        /// Arrowheads.
        Arrow = "Arrow",
        /// What was searched.
        Searched = "Searched",
        /// What was partly searched.
        Partly = "Partly",
        /// What was pruned.
        Pruned = "Pruned",
        /// Three more colours for curves.
        Pink = "Pink",
        /// The second.
        Olive = "Olive",
        /// The third.
        Teal = "Teal",
        /// Hatching.
        Hatch = "Hatch",
        /// What lies beyond the horizon.
        Haze = "Haze",
    }
}

impl Ink {
    /// `0xRRGGBB`.
    pub fn rgb(self, theme: Theme) -> u32 {
        let [light, dark, print] = match self {
            Self::Paper => [0xffffff, 0x14181f, 0xffffff],
            Self::Text => [0x1b2330, 0xeef1f6, 0x000000],
            Self::Faint => [0x5f6875, 0xa3acba, 0x555555],
            Self::Pale => [0x9aa2ae, 0x6d7685, 0x8c8c8c],
            Self::Max => [0xcfe4fa, 0x1d4672, 0xffffff],
            Self::Min => [0xfcdfc5, 0x6b3d14, 0xffffff],
            Self::Chance => [0xe5dbf7, 0x47356f, 0xffffff],
            Self::Mint => [0xcdefd9, 0x1c5236, 0xffffff],
            Self::Leaf => [0xfff0b3, 0x574b13, 0xdcdcdc],
            Self::Cut => [0xc01c28, 0xff8f87, 0x000000],
            Self::Best => [0x00795c, 0x4fd6a8, 0x000000],
            Self::Open => [0x1560bd, 0x7db7ff, 0x000000],
            Self::Glow => [0xffc83d, 0xd9a521, 0xb4b4b4],
            Self::Probe => [0x7340b5, 0xc9a7ff, 0x000000],
            Self::Board => [0xf7f0df, 0xdcd3bd, 0xffffff],
            Self::Black => [0x1b2330, 0x14181f, 0x000000],
            Self::White => [0xffffff; 3],
            Self::Token => [0xc58b4a, 0xb47a3a, 0xaaaaaa],
            Self::Rack => [0x4a82d6, 0x4a82d6, 0x9a9a9a],
            Self::Red => [0xb3121f, 0xb3121f, 0x000000],
            Self::Yellow => [0xffd92e, 0xffd92e, 0xd8d8d8],
            Self::Lit => [0xffe28a, 0x6b5410, 0xd4d4d4],
            Self::Arrow => [0xa85f00, 0xffd166, 0x000000],
            Self::Searched => [0x1d4f91, 0x8cbcf5, 0x333333],
            Self::Partly => [0x86abdc, 0x486f9f, 0x999999],
            Self::Pruned => [0xfdeeee, 0x2d1f24, 0xf6f6f6],
            Self::Pink => [0xb0287a, 0xf799cf, 0x444444],
            Self::Olive => [0x5c6b00, 0xc2d14f, 0x666666],
            Self::Teal => [0x00707f, 0x5fd0e0, 0x222222],
            Self::Haze => [0xe3e7ed, 0x363f4d, 0xe6e6e6],
            Self::Hatch => [0xe3a2a6, 0x80484b, 0xb0b0b0],
        };
        match theme {
            Theme::Light => light,
            Theme::Dark => dark,
            Theme::Print => print,
        }
    }
}
