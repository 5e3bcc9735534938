//! PowerPoint.

mod package;
mod shapes;
mod texts;

pub(crate) use package::write;
