//! What a job shows in a notebook.

use crate::base::error::Error;
use crate::figure::{ScriptPlace, View};
use crate::job::job::Job;
use crate::job::results::{Collected, Results};
use crate::lesson::{Block, Cell, Content};
use crate::option::Command;

/// A still picture of a typed tree with more nodes than this is its map.
const LEGIBLE_NODES: usize = 400;

impl Job {
    /// The job as the output of a notebook's cell. Unless it `is_live`, that is only a picture.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn cell(&self, is_live: bool, results: &mut impl Results) -> Result<Cell, Error> {
        if self.command == Command::Lesson {
            let mut job = self.clone();
            let mut notes = Collected::default();
            job.set("output", "notes.html")?;
            job.run(&mut notes)?;
            notes.warnings.into_iter().for_each(|it| results.warn(it));
            let (_, page) = notes.files.pop().unwrap_or_default();
            return Cell::of_page(&page, self.language());
        }
        self.check_options()?;
        let mut job = self.clone();
        job.source = Some(self.read(results)?);
        job.style.script = ScriptPlace::Cell;
        let mut block = job.find()?;
        let page = if is_live { block.page()? } else { None };
        if page.is_some() && is_too_large_to_read(&block) {
            block.style.view = Some(View::Map);
        }
        Cell::of_block(&block, page)
    }
}

fn is_too_large_to_read(Block { content, style }: &Block) -> bool {
    let Content::Search(trace, None) = content else {
        return false;
    };
    let is_whole = style.view.is_none() && style.from.is_none() && style.show_depth.is_none();
    let is_large = trace.has_whole_tree() && trace.graph().node_count() > LEGIBLE_NODES;
    is_large && is_whole && style.step.is_none()
}
