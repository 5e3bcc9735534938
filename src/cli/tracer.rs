//! What `prunetree tracer` may replace.

use std::hash::Hasher;
use std::path::Path;

use super::output;
use crate::base::error::{Error, error};
use crate::job::{InputFile, Job};
use crate::log::TRACER;

/// The [`fingerprint`] of each tracer that was released before this one.
const EARLIER_TRACERS: [u64; 1] = [0x859f_8897_0c11_18de];

pub fn check_target(job: &Job) -> Result<(), Error> {
    for path in job.targets()?.into_iter().filter_map(|it| it.file) {
        if output::would_replace(&path) && !is_tracer_or_empty(&path) {
            return Err(error!("tracer.replace", file = path.display()));
        }
    }
    Ok(())
}

/// A tracer with anything added may hold a student's program, so only an unchanged one counts.
fn is_tracer_or_empty(path: &Path) -> bool {
    let is_tracer = |hash| hash == fingerprint(TRACER) || EARLIER_TRACERS.contains(&hash);
    let text = InputFile::on_disk(path).text();
    text.is_ok_and(|text| text.is_empty() || is_tracer(fingerprint(&text)))
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.replace("\r\n", "\n").as_bytes());
    hasher.finish()
}
