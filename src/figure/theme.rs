//! Roles and their paint. Dashes, weights and marks carry the meaning; colour only helps.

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
    /// What a shape is for.
    Role {
        /// The background.
        Paper = "paper",
        /// A move that was searched.
        Edge = "edge",
        /// A move that the search has not reached.
        EdgeWaiting = "edge-waiting",
        /// A move on the current path.
        EdgeOpen = "edge-open",
        /// A move of the best line.
        EdgeBest = "edge-best",
        /// A move that was skipped.
        EdgeCut = "edge-cut",
        /// A move below a skipped one.
        EdgeUnread = "edge-unread",
        /// A move that was only probed.
        EdgeProbe = "edge-probe",
        /// A move that was searched again.
        EdgeResearch = "edge-research",
        /// The bars across a skipped move.
        CutMark = "cut-mark",
        /// The glow behind the current node.
        Halo = "halo",
        /// A visited MAX node.
        Max = "max",
        /// A visited MIN node.
        Min = "min",
        /// A visited chance node.
        Chance = "chance",
        /// A leaf that was read.
        Leaf = "leaf",
        /// A position that was estimated.
        Estimate = "estimate",
        /// A node that the table answered.
        Hit = "hit",
        /// A node that the search has not reached.
        Waiting = "waiting",
        /// A node that was never read.
        Unread = "unread",
        /// A board.
        Board = "board",
        /// A board's lines.
        Grid = "grid",
        /// The cell of the last move.
        LastMove = "last-move",
        /// An X or an O.
        Stroke = "stroke",
        /// A dark stone.
        Black = "black",
        /// A light stone.
        White = "white",
        /// A neutral counter.
        Token = "token",
        /// A board's coordinates, and other minor text.
        Faint = "faint",
        /// A value or a name.
        Strong = "strong",
        /// Ordinary text.
        Plain = "plain",
        /// The reason for a cut.
        Reason = "reason",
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
        };
        match theme {
            Theme::Light => light,
            Theme::Dark => dark,
            Theme::Print => print,
        }
    }
}

/// How a role is drawn. Text takes the fill.
#[derive(Clone, Copy, Default)]
pub(crate) struct Paint {
    pub fill: Option<Ink>,
    pub stroke: Option<(Ink, f64)>,
    /// The lengths of a dash and a gap.
    pub dash: Option<[f64; 2]>,
    pub bold: bool,
}

impl Role {
    pub(crate) fn paint(self) -> Paint {
        let fill = |ink| Paint {
            fill: Some(ink),
            ..Paint::default()
        };
        let line = |ink, width| Paint {
            stroke: Some((ink, width)),
            ..Paint::default()
        };
        let shape = |inside, ink, width| Paint {
            fill: Some(inside),
            ..line(ink, width)
        };
        let dashed = |paint, dash, gap| Paint {
            dash: Some([dash, gap]),
            ..paint
        };
        match self {
            Self::Paper => fill(Ink::Paper),
            Self::Edge => line(Ink::Text, 2.0),
            Self::EdgeWaiting => line(Ink::Faint, 1.4),
            Self::EdgeOpen => line(Ink::Open, 4.0),
            Self::EdgeBest => line(Ink::Best, 6.0),
            Self::EdgeCut => dashed(line(Ink::Cut, 2.0), 7.0, 5.0),
            Self::EdgeUnread => dashed(line(Ink::Pale, 1.5), 4.0, 4.0),
            Self::EdgeProbe => dashed(line(Ink::Probe, 3.0), 2.0, 4.0),
            Self::EdgeResearch => dashed(line(Ink::Probe, 4.0), 14.0, 3.0),
            Self::CutMark => line(Ink::Cut, 3.0),
            Self::Halo => line(Ink::Glow, 11.0),
            Self::Max => shape(Ink::Max, Ink::Text, 2.2),
            Self::Min => shape(Ink::Min, Ink::Text, 2.2),
            Self::Chance => shape(Ink::Chance, Ink::Text, 2.2),
            Self::Leaf => shape(Ink::Leaf, Ink::Text, 2.2),
            Self::Estimate => shape(Ink::Paper, Ink::Text, 1.6),
            Self::Hit => shape(Ink::Chance, Ink::Probe, 3.6),
            Self::Waiting => shape(Ink::Paper, Ink::Faint, 1.5),
            Self::Unread => dashed(shape(Ink::Paper, Ink::Pale, 1.5), 4.0, 3.0),
            Self::Board => shape(Ink::Board, Ink::Faint, 1.0),
            Self::Grid => line(Ink::Pale, 0.6),
            Self::LastMove => shape(Ink::Glow, Ink::Black, 1.2),
            Self::Stroke => line(Ink::Black, 2.0),
            Self::Black => fill(Ink::Black),
            Self::White => shape(Ink::White, Ink::Black, 1.0),
            Self::Token => fill(Ink::Token),
            Self::Faint => fill(Ink::Faint),
            Self::Plain => fill(Ink::Text),
            Self::Strong => Paint {
                bold: true,
                ..fill(Ink::Text)
            },
            Self::Reason => Paint {
                bold: true,
                ..fill(Ink::Cut)
            },
        }
    }
}
