//! Follows one search: which leaves it reads, and what it compares the varied one with.

use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::tree::Tree;
use crate::search::{Event, Observer};

pub(super) struct Watcher {
    /// The varied leaf's value for MAX, from each side that it is written from.
    watched: Vec<Number>,
    /// For each visit under way, the numbers that it holds against the next child's.
    held: Vec<Vec<Number>>,
    /// The node of the visit under way, until it turns out to be an inner one.
    leaf: Option<u32>,
    pub read: Vec<u32>,
    pub met: Vec<Number>,
}

impl Watcher {
    pub fn new(watched: Vec<Number>) -> Self {
        Self {
            watched,
            held: Vec::new(),
            leaf: None,
            read: Vec::new(),
            met: Vec::new(),
        }
    }

    /// A child has `returned` these numbers, and its parent compares them with its own.
    fn compare(&mut self, returned: [&Number; 3]) {
        let Some(held) = self.held.last() else {
            return;
        };
        let all = || held.iter().chain(returned);
        if all().any(|number| self.watched.contains(number)) {
            let others = all().filter(|number| !self.watched.contains(number));
            self.met.extend(others.cloned());
        }
    }
}

impl Observer<Tree> for Watcher {
    fn observe(&mut self, event: Event<'_, Tree>) -> Result<(), Error> {
        match event {
            Event::Pass { .. } => self.leaf = Some(0),
            Event::Descend { action, .. } => self.leaf = Some(action),
            Event::Enter { window } => self
                .held
                .push(vec![window.alpha.clone(), window.beta.clone()]),
            Event::Expand { .. } => self.leaf = None,
            Event::Update {
                window,
                best,
                proved,
            } => {
                if let Some(held) = self.held.last_mut() {
                    // The window that it was given stays, for fail-hard to clamp to.
                    held.truncate(2);
                    held.extend(
                        [&window.alpha, &window.beta, best, &proved.low, &proved.high]
                            .map(Number::clone),
                    );
                }
            }
            Event::Exit { value, proved } => {
                self.read.extend(self.leaf.take());
                self.held.pop();
                self.compare([value, &proved.low, &proved.high]);
            }
            _ => {}
        }
        Ok(())
    }
}
