//! The integration tests, as one program so that it is linked once.

mod support;
