//! What `prunetree exercise` does: the whole set, as one archive.

use serde::Deserialize;

use super::output::zipped;
use super::reply::Reply;
use super::words;
use crate::args::exercise::Args;
use crate::base::error::{Error, error};

/// A set cannot be stopped half made, so it is kept to what takes a few seconds.
const MAX_LEAVES: u64 = 1500;
const MAX_PROBLEMS: u32 = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    words: Vec<String>,
}

impl Request {
    pub(super) fn download(&self) -> Result<Reply, Error> {
        // The parser wants a folder. This one is never used.
        let (args, language) =
            words::parsed::<Args>(&[vec!["--output=-".into()], self.words.clone()].concat())?;
        if args.output.as_os_str() != "-" {
            return Err(error!("serve.file"));
        }
        let leaves = u64::from(args.branching)
            .saturating_pow(args.depth)
            .saturating_mul(args.count.into());
        if leaves > MAX_LEAVES || args.count > MAX_PROBLEMS {
            return Err(error!(
                Limit,
                "serve.set",
                problems = MAX_PROBLEMS,
                leaves = MAX_LEAVES
            ));
        }
        Ok(Reply::File {
            name: "worksheets.zip".into(),
            bytes: zipped(args.files(language)?)?,
        })
    }
}
