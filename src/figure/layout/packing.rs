//! How closely a tree is set. A wide one gives up height for width, a level at a time.

/// How one level is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// With room to spare.
    Roomy,
    /// With little room below it, and a reason on one line.
    Low,
    /// With a reason on two lines.
    Narrow,
    /// With a reason on two lines, and α and β above the node.
    Tight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Packing {
    #[default]
    Roomy,
    /// Levels are low from the top, then narrow, then tight.
    Close {
        narrow_from: u32,
        tight_from: u32,
        squeeze: Squeeze,
    },
}

/// What a homework-sized tree gives up so as to be drawn whole. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Squeeze {
    /// Nothing.
    None,
    /// A name stands in its triangle's empty corner, and the lowest reasons below the leaves.
    Labels,
    /// Only the current path has α and β, which stand in the margin.
    PathOnly,
}

impl Packing {
    /// All levels alike: for an excerpt, which is never wide, and for a page.
    pub(crate) const NARROW: Self = Self::Close {
        narrow_from: 0,
        tight_from: u32::MAX,
        squeeze: Squeeze::None,
    };

    pub(crate) fn spacing(self, level: u32) -> Spacing {
        match self {
            Self::Roomy => Spacing::Roomy,
            Self::Close { tight_from, .. } if level >= tight_from => Spacing::Tight,
            Self::Close { narrow_from, .. } if level >= narrow_from => Spacing::Narrow,
            Self::Close { .. } => Spacing::Low,
        }
    }

    pub(crate) fn squeeze(self) -> Squeeze {
        match self {
            Self::Roomy => Squeeze::None,
            Self::Close { squeeze, .. } => squeeze,
        }
    }

    /// The length `roomy` in a roomy packing, and `close` in any other.
    pub(crate) fn pick(self, roomy: f64, close: f64) -> f64 {
        if self == Self::Roomy { roomy } else { close }
    }

    /// The ways worth trying for a tree of this `depth`, the airiest first. A tree is widest at its
    /// lowest levels, so the changes come there.
    pub(crate) fn candidates(depth: u32, squeeze: Squeeze) -> Vec<Self> {
        let mut levels: Vec<_> = (depth.saturating_sub(3)..=depth).rev().chain([0]).collect();
        levels.dedup();
        let mut candidates = Vec::new();
        for &tight_from in &levels {
            for &narrow_from in levels.iter().filter(|level| **level <= tight_from) {
                candidates.push(Self::Close {
                    narrow_from,
                    tight_from,
                    squeeze,
                });
            }
        }
        candidates
    }
}
