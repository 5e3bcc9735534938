//! A whole tree file.

use super::definitions::Definitions;
use super::directives::Header;
use super::item::Item;
use super::lexer::{Input, Kind};
use super::limits::{MAX_BYTES, too_long};
use super::parser::{self, Calls, Parsed};
use super::{counts, doubts, expand, flat, json, pasted, tuples};
use crate::base::error::{Error, ErrorKind, error};
use crate::base::message::Text;
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::option::{Family, OptionTable};
use crate::search::{Algorithm, Conventions, Options};

/// A tree, and the options to search it with: the caller's, completed from the `@` lines.
pub(crate) struct Document {
    pub tree: Tree,
    pub options: Options,
    /// What the `@` lines say by themselves.
    pub file_options: Options,
    /// Where the text may not mean what it has been taken for.
    pub doubts: Vec<Error>,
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

pub(crate) fn read(text: &str, given: &Options) -> Result<Document, Error> {
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    let input = Input::new(text);
    if let Some(counted) = with_counts(input, given) {
        return counted;
    }
    let Written {
        header,
        definitions,
        ..
    } = in_any_form(input, given)
        .map_err(|refusal| counts::doubt(input, given).unwrap_or(refusal))?;
    let is_chance = |item: &Item| {
        item.list
            .as_ref()
            .is_some_and(|it| it.turn == Some(Turn::Chance))
    };
    let has_chance = definitions.written().any(is_chance);
    let mut options = given.over(&header.options, has_chance);
    options
        .check_scores()
        .map_err(|it| it.with_lines(&options.from_lines))?;
    let mut doubts = Vec::from_iter(counts::doubt(input, given));
    if options.family() == Family::MaxN {
        options.players = Some(tuples::players(
            input,
            &definitions,
            options.players.as_ref(),
        )?);
    } else {
        doubts.extend(doubts::of(input, &definitions));
        doubts.extend(tuples::doubt(input, &definitions).filter(|_| options.algorithm.is_none()));
    }
    let mut nodes = expand::expand(input, &definitions, &options)?;
    expand::set_leaves(&mut nodes, has_chance, &options)?;
    let mut about = header.about;
    if options.algorithm == Some(Algorithm::Expectimax) && !has_chance {
        about.random_player = expand::make_opponent_random(&mut nodes)?;
        if about.random_player.is_none() {
            options.algorithm = Some(Algorithm::Expectiminimax);
        }
    }
    let mut tree = Tree::new(nodes, about)?;
    // A story tells of the search that its file's own options give, and may be false of any other.
    if !is_same_search(&tree, &definitions, &options, &header.options) {
        tree.about.story = Text::default();
    }
    Ok(Document {
        tree,
        options,
        file_options: header.options,
        doubts,
    })
}

/// Nothing, unless the text is a tree of wins and visits for Monte Carlo tree search.
fn with_counts(input: Input<'_>, given: &Options) -> Option<Result<Document, Error>> {
    if !counts::may_be_in(input) {
        return None;
    }
    let lines = input.tokens().filter(|token| token.kind == Kind::Directive);
    let header = Header::read(input, &Vec::from_iter(lines.map(|line| line.span))).ok()?;
    let options = given.over(&header.options, false);
    if options.family() != Family::MonteCarlo || !counts::is_meant(input) {
        return None;
    }
    let mut about = header.about;
    if !is_same_otherwise(&options, &header.options) {
        about.story = Text::default();
    }
    Some(
        counts::read(input, about, &options).map(|(tree, doubt)| Document {
            tree,
            options,
            file_options: header.options,
            doubts: Vec::from_iter(doubt),
        }),
    )
}

/// What a text says, before any node is written out.
pub(super) struct Written<'a> {
    /// The text, as the form that it is in reads it.
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only the editor reads it")
    )]
    pub input: Input<'a>,
    pub header: Header,
    pub definitions: Definitions,
}

/// The notation comes first, so no other form can change the meaning of a text that it accepts.
pub(super) fn in_any_form<'a>(input: Input<'a>, given: &Options) -> Result<Written<'a>, Error> {
    let parsed = parser::parse(input, Calls::NamePlayers, given.node_limit());
    let refusal = match parsed.and_then(|parsed| resolve(input, parsed, given)) {
        Err(refusal) if refusal.kind() == ErrorKind::Invalid => refusal,
        // The notation counts each word, and another form may spend several on a node.
        Err(refusal) if refusal.kind() == ErrorKind::TooManyNodes => {
            return as_pasted(input, given).and_then(Result::ok).ok_or(refusal);
        }
        settled => return settled,
    };
    if let Some(unquoted) = pasted::without_lisp_quote(input) {
        return in_any_form(unquoted, given);
    }
    as_pasted(input, given).unwrap_or(Err(refusal))
}

/// Nothing, if no pasted form knows the text.
fn as_pasted<'a>(input: Input<'a>, given: &Options) -> Option<Result<Written<'a>, Error>> {
    let input = input.with_special_words();
    let parsed = pasted::read(input, given.node_limit())?;
    Some(parsed.and_then(|parsed| resolve(input, parsed, given)))
}

fn resolve<'a>(input: Input<'a>, parsed: Parsed, given: &Options) -> Result<Written<'a>, Error> {
    let header = Header::read(input, &parsed.directives)?;
    let mut items = parsed.items;
    if items.is_empty() {
        return Err(error!("empty"));
    }
    if json::is_meant(input, &items) {
        items = items
            .into_iter()
            .map(|item| json::convert(input, item))
            .collect::<Result<_, _>>()?;
    }
    match (given.branching.or(header.options.branching), parsed.rows) {
        (Some(branching), _) => {
            let lines = Vec::from_iter(given.branching.is_none().then_some("branching"));
            let tree = flat::group(input, items, branching);
            items = vec![tree.map_err(|error| error.with_lines(&lines))?];
        }
        (None, Some(ambiguity)) => return Err(ambiguity),
        (None, None) => {}
    }
    Ok(Written {
        input,
        header,
        definitions: Definitions::resolve(input, items)?,
    })
}

fn is_same_search(tree: &Tree, definitions: &Definitions, one: &Options, other: &Options) -> bool {
    let describe = |options: &Options| {
        let root = definitions
            .written_root()
            .or(options.root)
            .unwrap_or_default();
        let rules = Conventions::of_tree(tree, options).ok();
        (root, options.branching, options.set.clone(), rules)
    };
    describe(one) == describe(other)
        && (one.family() == Family::Minimax || is_same_otherwise(one, other))
}

/// For the algorithms that have no [`Conventions`].
fn is_same_otherwise(one: &Options, other: &Options) -> bool {
    let describe = |options: &Options| options.unusual(|it| it.has_line && it.name != "players");
    describe(one) == describe(other)
}
