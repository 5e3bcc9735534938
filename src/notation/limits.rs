//! How large and how deep a typed tree may be.

use crate::base::chars::grouped;
use crate::base::error::{Error, error};

/// The longest input, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The deepest nesting.
pub const MAX_DEPTH: usize = 256;
/// The most leaves that may be given a value. Finding each takes a pass over the tree.
pub const MAX_SET: usize = 100;

pub fn too_long() -> Error {
    error!(Limit, "limit.input", most = MAX_BYTES >> 20)
}

pub fn too_deep() -> Error {
    error!(Limit, "limit.nesting", most = MAX_DEPTH)
}

pub fn too_many(most: u32) -> Error {
    error!(TooManyNodes, "limit.nodes", most = grouped(most.into()))
}
