//! The list of algorithms.

use super::descriptor::{Descriptor, Revisits};
use super::{alpha_beta, expectiminimax, minimax, mtdf, negamax, pvs, star1};
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::game::Game;
use crate::option::{Family, OptionTable};
use crate::search::bookkeeping::{Observer, Search};
use crate::search::window::Window;

/// Each line gives a variant, its name, and the file that has its `DESCRIPTOR` and its `search`.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $variant:ident = $name:literal in $file:ident,)*) => {
        choice! {
            /// How the tree is searched.
            #[non_exhaustive]
            Algorithm { $($(#[$doc])* $variant = $name,)*
                /// Monte Carlo tree search, which has a record of its own: see [`mcts`](crate::mcts).
                Mcts = "mcts" | "uct",
                /// Max^n, for more than two players: see [`maxn`](crate::maxn).
                Maxn = "maxn" | "max^n" | "max-n", }
        }

        impl Algorithm {
            pub(crate) fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$variant => &$file::DESCRIPTOR,)*
                    // Like minimax, they have no window.
                    Self::Mcts | Self::Maxn => &minimax::DESCRIPTOR,
                }
            }

            /// Searches `depth` plies below `state`. The window and the value are from MAX's side.
            pub(crate) fn search<G: Game>(
                self,
                search: &mut Search<G, impl Observer<G>>,
                state: &G::State,
                depth: u32,
                window: Window<G::Score>,
            ) -> Result<G::Score, Error> {
                match self {
                    $(Self::$variant => $file::search(search, state, depth, window),)*
                    Self::Mcts | Self::Maxn => {
                        Err(error!("family.other", option = Setting::new("algorithm", self)))
                    }
                }
            }
        }
    };
}

algorithms! {
    /// Minimax that skips what cannot matter.
    AlphaBeta = "alpha-beta" in alpha_beta,
    /// Reads every leaf.
    Minimax = "minimax" in minimax,
    /// Alpha-beta in which each player maximizes their own score.
    Negamax = "negamax" in negamax,
    /// Principal variation search: null-window probes after the first move.
    Pvs = "pvs" in pvs,
    /// MTD(f): null-window passes that close in on the value.
    Mtdf = "mtdf" in mtdf,
    /// Minimax with weighted averages at chance nodes.
    Expectiminimax = "expectiminimax" in expectiminimax,
    /// Expectiminimax that prunes from the bounds on the leaves.
    Star1 = "star1" in star1,
    /// Expectiminimax against an opponent who moves at random, unless there are chance nodes
    /// already.
    Expectimax = "expectimax" in expectiminimax,
}

impl Algorithm {
    /// Whether the algorithm keeps an α–β window and skips moves.
    pub fn prunes(self) -> bool {
        self.descriptor().prunes
    }

    pub(crate) fn family(self) -> Family {
        match self {
            Self::Mcts => Family::MonteCarlo,
            Self::Maxn => Family::MaxN,
            _ => Family::Minimax,
        }
    }

    /// Refuses the first of `options` that has no meaning for the algorithms of `family`.
    pub(crate) fn refuse_foreign(options: &impl OptionTable, family: Family) -> Result<(), Error> {
        let Some((definition, option)) = options.foreign_to(family) else {
            return Ok(());
        };
        let first_of = |family: Family| {
            let algorithm = Self::ALL.iter().find(|it| it.family() == family);
            Setting::new("algorithm", algorithm.copied().unwrap_or_default())
        };
        Err(match family {
            Family::Minimax => {
                let needed = first_of(definition.families[0]);
                error!("option.needs", option = option, needed = needed)
            }
            _ => error!("option.clash", option = option, other = first_of(family)),
        })
    }

    /// Whether it has a use for the lowest and highest score, in a game with or without chance.
    pub(crate) fn takes_bounds(self, has_chance: bool) -> bool {
        let descriptor = self.descriptor();
        if self == Self::Mcts {
            true
        } else if has_chance {
            descriptor.handles_chance
        } else {
            descriptor.prunes && descriptor.revisits != Revisits::EachPass
        }
    }

    /// The plainest algorithm that prunes, for a game with or without chance nodes.
    pub(crate) fn pruning(has_chance: bool) -> Self {
        if has_chance {
            Self::Star1
        } else {
            Self::AlphaBeta
        }
    }

    /// The one that does not prune.
    pub(crate) fn unpruned(has_chance: bool) -> Self {
        if has_chance {
            Self::Expectiminimax
        } else {
            Self::Minimax
        }
    }
}
