//! A whole tree file.

use super::definitions::Definitions;
use super::directives::Header;
use super::lexer::Input;
use super::limits::{MAX_BYTES, too_long};
use super::{expand, flat, json, parser};
use crate::base::error::{Error, error};
use crate::base::message::Text;
use crate::game::tree::Tree;
use crate::search::{Conventions, Options};

/// A tree, and the options to search it with: the caller's, completed from the `@` lines.
pub(crate) struct Document {
    pub tree: Tree,
    pub options: Options,
}

/// Turns a file's bytes into text. UTF-16 is recognized by its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(error!("encoding").at(&text, at..at)),
        None => Ok(text.into_owned()),
    }
}

pub(crate) fn read(text: &str, options: &Options) -> Result<Document, Error> {
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    let input = Input::new(text);
    let parser::Parsed {
        mut items,
        directives,
        rows,
    } = parser::parse(input, options.node_limit())?;
    let header = Header::read(input, &directives)?;
    let options = options.over(&header.options);
    if items.is_empty() {
        return Err(error!("empty"));
    }
    if json::is_meant(input, &items) {
        items = items
            .into_iter()
            .map(|item| json::convert(input, item))
            .collect::<Result<_, _>>()?;
    }
    match (options.branching, rows) {
        (Some(branching), _) => items = vec![flat::group(input, items, branching)?],
        (None, Some(ambiguity)) => return Err(ambiguity),
        (None, None) => {}
    }
    let definitions = Definitions::resolve(input, items)?;
    let mut tree = Tree::new(expand::expand(input, &definitions, &options)?, header.about)?;
    // A story tells of the search that its file's own options give, and may be false of any other.
    if !is_same_search(&tree, &definitions, &options, &header.options) {
        tree.about.story = Text::default();
    }
    Ok(Document { tree, options })
}

fn is_same_search(tree: &Tree, definitions: &Definitions, one: &Options, other: &Options) -> bool {
    let describe = |options: &Options| {
        let root = definitions
            .written_root()
            .or(options.root)
            .unwrap_or_default();
        // A depth limit that a typed tree accepts cuts nothing short.
        let rules = Conventions::new(tree, options).map(|rules| Conventions {
            depth: None,
            ..rules
        });
        (root, options.branching, rules.ok())
    };
    describe(one) == describe(other)
}
