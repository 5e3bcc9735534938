//! PowerPoint.

mod package;
mod shapes;

pub(crate) use package::write;
