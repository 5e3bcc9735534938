//! What a typed tree must have for a search of it: an estimate wherever the search stops, and a value
//! wherever it looks without reading.

use super::conventions::Conventions;
use super::options::Options;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::search::algorithms::Revisits;
use crate::search::rules::Order;

impl Conventions {
    /// Settles `options` for `tree`.
    pub(crate) fn of_tree(tree: &Tree, options: &Options) -> Result<Self, Error> {
        let mut rules = Self::new(tree, options)?;
        // A limit that cuts nothing short is none.
        rules.depth = rules.depth.filter(|depth| *depth < tree.height());
        rules.check_estimates(tree)?;
        rules.check_unknowns(tree, options)?;
        Ok(rules)
    }

    fn check_estimates(&self, tree: &Tree) -> Result<(), Error> {
        let last = self.depth.unwrap_or(u32::MAX);
        let stops_at = |ply| ply == last || (self.deepen && (1..last).contains(&ply));
        let horizons = (0..).zip(tree.levels()).filter(|(ply, _)| stops_at(*ply));
        let lacks_one = |node: &u32| {
            let node = &tree.nodes[*node as usize];
            node.turn != Turn::Terminal && node.value.is_none()
        };
        let Some(node) = horizons.flat_map(|(_, nodes)| nodes).find(lacks_one) else {
            return Ok(());
        };
        let option = if self.deepen {
            Setting::named("deepen")
        } else {
            Setting::new("depth", last)
        };
        Err(error!(
            "option.horizon",
            option = option,
            node = tree.word_for(node)
        ))
    }

    fn check_unknowns(&self, tree: &Tree, options: &Options) -> Result<(), Error> {
        let Some(unknown) = tree.first_unknown(self.depth) else {
            return Ok(());
        };
        let algorithm = self.algorithm;
        let leaf = || tree.word_for(unknown);
        let option = if matches!(self.order, Order::Best | Order::Worst) {
            Setting::new("order", self.order)
        } else if algorithm.descriptor().revisits != Revisits::Never {
            // A null window reaches to the next value that any leaf has.
            Setting::new("algorithm", algorithm)
        } else if self.prunes_chance() && options.bounds.is_none() {
            return Err(error!(
                "unknown.bounds",
                algorithm = algorithm,
                leaf = leaf()
            ));
        } else {
            return Ok(());
        };
        Err(error!("unknown.needed", option = option, leaf = leaf()))
    }
}
