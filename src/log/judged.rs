//! A search, and all that has been found in it.

use std::collections::BTreeMap;

use super::calls::Log;
use super::finding::Finding;
use super::judge::Verdict;
use super::reading::Reading;
use crate::search::Ties;

#[derive(Debug)]
pub(crate) struct Judged {
    pub log: Log,
    /// The reading and the tie rule that fit it best.
    pub reading: Reading,
    pub ties: Ties,
    pub verdicts: Vec<Verdict>,
    /// In the order of the log.
    pub findings: Vec<Finding>,
}

/// The first finding of one fault, and how often that occurs.
pub(crate) struct Repeated<'j> {
    pub first: &'j Finding,
    pub count: u64,
    pub cost: u64,
}

impl Judged {
    /// Each fault once, the gravest first and then in the order of the log.
    pub fn listed(&self) -> Vec<Repeated<'_>> {
        let mut by_fault = BTreeMap::new();
        for first in &self.findings {
            let new = Repeated {
                first,
                count: 0,
                cost: 0,
            };
            let repeated = by_fault.entry(first.fault as u8).or_insert(new);
            repeated.count += 1;
            repeated.cost += first.cost;
        }
        let mut listed = Vec::from_iter(by_fault.into_values());
        listed.sort_by_key(|it| (it.first.level(), self.log.line_of(it.first)));
        listed
    }
}
