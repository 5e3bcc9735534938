//! `prunetree exercise` over HTTP: the whole set, as one archive.

use axum::response::Response;
use prunetree::error;
use serde::Deserialize;

use super::guard::Asked;
use super::reply::{Refusal, attachment, zipped};
use super::{Shared, words};
use crate::args::exercise::Args;

/// A set cannot be stopped half made, so it is kept to what takes a few seconds.
const MAX_LEAVES: u64 = 1500;
const MAX_PROBLEMS: u32 = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    words: Vec<String>,
}

pub(super) async fn download(app: Shared, Asked(request): Asked<Request>) -> Result<Response, Refusal> {
    // The parser wants a folder. This one is never used.
    let (args, language) = words::parsed::<Args>(&[vec!["--output=-".into()], request.words].concat())?;
    if args.output.as_os_str() != "-" {
        return Err(error!("serve.file").into());
    }
    let leaves = u64::from(args.branching).saturating_pow(args.depth).saturating_mul(args.count.into());
    if leaves > MAX_LEAVES || args.count > MAX_PROBLEMS {
        return Err(error!("serve.set", problems = MAX_PROBLEMS, leaves = MAX_LEAVES).into());
    }
    Ok(attachment("worksheets.zip", app.slow.run(move |_| zipped(args.files(language)?)).await?))
}
