//! Roles and their paint. Dashes, weights and marks carry the meaning; colour only helps.

use super::theme::Ink;
use crate::base::choice::choice;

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
        /// A move below the depth limit.
        EdgeBeyond = "edge-beyond",
        /// The depth limit.
        Horizon = "horizon",
        /// A move that was only probed.
        EdgeProbe = "edge-probe",
        /// A move that was searched again.
        EdgeResearch = "edge-research",
        /// The random moves of a playout.
        EdgePlayout = "edge-playout",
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
        /// A node of the fourth player. The first three have the colours above.
        Fourth = "fourth",
        /// One of the fifth.
        Fifth = "fifth",
        /// One of the sixth.
        Sixth = "sixth",
        /// A leaf that was read.
        Leaf = "leaf",
        /// A position that was estimated.
        Estimate = "estimate",
        /// A node that the table answered.
        Hit = "hit",
        /// A call at which another program goes wrong.
        Wrong = "wrong",
        /// One at which it wastes work.
        Waste = "waste",
        /// A node that the search has not reached.
        Waiting = "waiting",
        /// A node that was never read.
        Unread = "unread",
        /// A node below the depth limit.
        Beyond = "beyond",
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
        /// The lines that stones stand on.
        Crossing = "crossing",
        /// The frame that discs are dropped into.
        Rack = "rack",
        /// An empty hole in it.
        Hole = "hole",
        /// A dark disc.
        Red = "red",
        /// A light disc.
        Yellow = "yellow",
        /// The line through a winning row.
        Won = "won",
        /// The light rim around it.
        Casing = "casing",
        /// The glow along the way that a bound takes.
        Flow = "flow",
        /// An arrowhead on it.
        Arrow = "arrow",
        /// The background of a text that is lit.
        Lit = "lit",
        /// On the map, what was searched.
        Searched = "searched",
        /// Where only a part of one pixel was.
        Partly = "partly",
        /// What was pruned.
        Pruned = "pruned",
        /// The hatching on that.
        Hatch = "hatch",
        /// What lies below a table hit.
        Known = "known",
        /// The line around a map.
        Frame = "frame",
        /// A gap between rows.
        Gap = "gap",
        /// The current node on the map.
        Here = "here",
        /// A node of the best line on the map.
        Route = "route",
        /// On a number line, an end that belongs to its range.
        Included = "included",
        /// One that does not.
        Excluded = "excluded",
        /// The first curve of a chart.
        Curve1 = "curve-1",
        /// The second curve of a chart.
        Curve2 = "curve-2",
        /// The third curve of a chart.
        Curve3 = "curve-3",
        /// The fourth curve of a chart.
        Curve4 = "curve-4",
        /// The fifth curve of a chart.
        Curve5 = "curve-5",
        /// The sixth curve of a chart.
        Curve6 = "curve-6",
        /// The seventh curve of a chart.
        Curve7 = "curve-7",
        /// The eighth curve of a chart.
        Curve8 = "curve-8",
        /// The ninth curve of a chart.
        Curve9 = "curve-9",
        /// A board's coordinates, and other minor text.
        Faint = "faint",
        /// A value or a name.
        Strong = "strong",
        /// Ordinary text.
        Plain = "plain",
        /// The reason for a cut.
        Reason = "reason",
        /// Stressed words in a lesson.
        Emphasis = "emphasis",
        /// Those that are bold too.
        StrongEmphasis = "strong-emphasis",
        /// Code in a lesson.
        Code = "code",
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
    /// Only a lesson's text has these two, and only PDF draws that from roles.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub italic: bool,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub monospaced: bool,
}

impl Role {
    /// Whether it is a node that the search leaves alone, whose texts are faint too.
    pub(crate) fn is_faded(self) -> bool {
        matches!(self, Self::Unread | Self::Beyond)
    }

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
            Self::EdgeBeyond => line(Ink::Haze, 3.0),
            Self::Horizon => line(Ink::Probe, 3.0),
            Self::EdgeProbe => dashed(line(Ink::Probe, 3.0), 2.0, 4.0),
            Self::EdgeResearch => dashed(line(Ink::Probe, 4.0), 14.0, 3.0),
            Self::EdgePlayout => dashed(line(Ink::Arrow, 3.0), 3.0, 5.0),
            Self::CutMark => line(Ink::Cut, 3.0),
            Self::Halo => line(Ink::Glow, 11.0),
            Self::Max => shape(Ink::Max, Ink::Text, 2.2),
            Self::Min => shape(Ink::Min, Ink::Text, 2.2),
            Self::Chance => shape(Ink::Chance, Ink::Text, 2.2),
            Self::Fourth => shape(Ink::Mint, Ink::Text, 2.2),
            Self::Fifth => shape(Ink::Pruned, Ink::Text, 2.2),
            Self::Sixth => shape(Ink::Haze, Ink::Text, 2.2),
            Self::Leaf => shape(Ink::Leaf, Ink::Text, 2.2),
            Self::Estimate => shape(Ink::Paper, Ink::Text, 1.6),
            Self::Hit => shape(Ink::Chance, Ink::Probe, 3.6),
            Self::Wrong => shape(Ink::Lit, Ink::Cut, 5.5),
            Self::Waste => dashed(shape(Ink::Lit, Ink::Arrow, 4.5), 7.0, 3.0),
            Self::Waiting => shape(Ink::Paper, Ink::Faint, 1.5),
            Self::Unread => dashed(shape(Ink::Paper, Ink::Pale, 1.5), 4.0, 3.0),
            Self::Beyond => fill(Ink::Haze),
            Self::Board => shape(Ink::Board, Ink::Faint, 1.0),
            Self::Grid => line(Ink::Pale, 0.6),
            Self::LastMove => shape(Ink::Glow, Ink::Black, 1.2),
            Self::Stroke => line(Ink::Black, 2.0),
            Self::Black => fill(Ink::Black),
            Self::White => shape(Ink::White, Ink::Black, 1.0),
            Self::Token => fill(Ink::Token),
            Self::Crossing => line(Ink::Token, 0.9),
            Self::Rack => fill(Ink::Rack),
            Self::Hole => fill(Ink::White),
            Self::Red => fill(Ink::Red),
            Self::Yellow => shape(Ink::Yellow, Ink::Black, 0.9),
            Self::Won => line(Ink::Black, 2.5),
            Self::Casing => line(Ink::White, 5.0),
            Self::Flow => line(Ink::Lit, 12.0),
            Self::Arrow => line(Ink::Arrow, 3.0),
            Self::Lit => fill(Ink::Lit),
            Self::Searched => fill(Ink::Searched),
            Self::Partly => fill(Ink::Partly),
            Self::Pruned => fill(Ink::Pruned),
            Self::Hatch => line(Ink::Hatch, 1.0),
            Self::Known => fill(Ink::Chance),
            Self::Frame => line(Ink::Pale, 1.0),
            Self::Included => shape(Ink::Open, Ink::Open, 3.0),
            Self::Excluded => shape(Ink::Paper, Ink::Open, 3.0),
            Self::Curve1 => line(Ink::Faint, 3.0),
            Self::Curve2 => line(Ink::Cut, 3.0),
            Self::Curve3 => line(Ink::Arrow, 3.0),
            Self::Curve4 => line(Ink::Open, 3.0),
            Self::Curve5 => line(Ink::Best, 3.0),
            Self::Curve6 => line(Ink::Probe, 3.0),
            Self::Curve7 => line(Ink::Pink, 3.0),
            Self::Curve8 => line(Ink::Olive, 3.0),
            Self::Curve9 => line(Ink::Teal, 3.0),
            Self::Gap => line(Ink::Paper, 1.0),
            Self::Here => shape(Ink::Glow, Ink::Open, 2.5),
            Self::Route => shape(Ink::White, Ink::Best, 2.5),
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
            Self::Emphasis | Self::StrongEmphasis => Paint {
                bold: self == Self::StrongEmphasis,
                italic: true,
                ..fill(Ink::Text)
            },
            Self::Code => Paint {
                monospaced: true,
                ..fill(Ink::Text)
            },
        }
    }
}
