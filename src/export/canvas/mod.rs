//! A scene as paths and glyphs, for the formats that draw their own text.

pub(crate) mod canvas;
pub(crate) mod fonts;
pub(crate) mod typeset;
