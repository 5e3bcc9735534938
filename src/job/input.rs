//! SOURCE: a built-in name, a file, `-` for standard input, or a tree typed in place.

use std::ffi::OsStr;
use std::fmt::Debug;
use std::io::{Cursor, Read};
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::file::InputFile;
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::base::number::Number;
use crate::game::Game;
use crate::lesson::builtin;
use crate::log::is_log;
use crate::notation::decode;
use crate::search::Options;
use crate::source::{AnyGame, Source};

/// What a job is done to.
#[derive(Clone, Debug)]
pub enum Input {
    /// For a command that needs nothing.
    None,
    /// A built-in tree or game, by its name.
    Builtin(String),
    /// A tree, or a log.
    Text(String),
    /// A file with either, or a folder of trees to mark.
    File(InputFile),
    /// A game that a program has made.
    Game(MadeGame),
}

/// A game of any type. [`Input::game`] makes one.
#[derive(Clone, Debug)]
pub struct MadeGame(Arc<dyn AnyGame>);

impl Input {
    /// What the word SOURCE of a command stands for.
    ///
    /// # Errors
    /// If it is a name, but of no built-in and no file.
    pub fn named(source: &OsStr) -> Result<Self, Error> {
        match source == "-" {
            true => Ok(Self::File(InputFile::on_disk(source))),
            false => Self::named_in(Some(Path::new("")), source),
        }
    }

    /// What the word MARKDOWN of `lesson` stands for.
    pub fn lesson(word: &OsStr) -> Self {
        let path = Path::new(word);
        let is_a_name = word != "-" && path.extension().is_none() && !path.exists();
        match is_a_lesson(&word.to_string_lossy()) || is_a_name {
            true => Self::Builtin(word.display().to_string()),
            false => Self::File(InputFile::on_disk(word)),
        }
    }

    /// A game that is no built-in.
    pub fn game(game: impl Game + Clone + Debug + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self::Game(MadeGame(Arc::new(game)))
    }

    /// [`named`](Self::named), with paths that start from `folder`. With none, no file is looked for.
    pub(crate) fn named_in(folder: Option<&Path>, source: &OsStr) -> Result<Self, Error> {
        let word = source.to_string_lossy();
        if Source::builtins().any(|name| name.eq_ignore_ascii_case(&word)) {
            return Ok(Self::Builtin(word.into()));
        }
        let path = folder.map(|folder| folder.join(source));
        match path {
            // What is not UTF-8 can only be a file's name.
            Some(path) if source.to_str().is_none() || (!source.is_empty() && path.exists()) => {
                Ok(Self::File(InputFile::on_disk(path)))
            }
            _ if !looks_like_a_name(&word) => Ok(Self::Text(word.into())),
            _ if is_a_lesson(&word) => Err(error!("source.lesson", name = word)),
            Some(path) => {
                let unknown = error!("source.unknown", name = word);
                Err(unknown.suggesting(nearest_source(&path).as_deref()))
            }
            None => {
                let unknown = error!("lesson.path", name = word);
                Err(unknown.suggesting(nearest(&word, Source::builtins())))
            }
        }
    }

    /// The word that stands for it in a command.
    pub fn word(&self) -> String {
        match self {
            Self::None | Self::Game(_) => String::new(),
            Self::Builtin(word) | Self::Text(word) => word.clone(),
            Self::File(file) => file.path.display().to_string(),
        }
    }

    /// The same, with no folder.
    pub(crate) fn short_name(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        name.map_or_else(|| self.word(), |name| name.display().to_string())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(file) => Some(&file.path),
            _ => None,
        }
    }

    /// The tree, game or log, to be searched by `options`.
    ///
    /// # Errors
    /// If it cannot be read, or the options do not suit it.
    pub fn read(&self, options: &Options) -> Result<Source, Error> {
        match self {
            Self::None => Source::parse("", options),
            Self::Builtin(name) => Source::builtin(name, options),
            Self::Text(text) => Source::parse(text, options),
            Self::Game(MadeGame(game)) => {
                options.check_unshaped()?;
                options.check_not_for_a_log()?;
                Ok(Source::of_game(game.clone(), options))
            }
            Self::File(file) => {
                const LOOKED_AT: usize = 1 << 14;
                let mut rest = file.open()?;
                let bytes = file.first_bytes(&mut rest)?;
                let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(LOOKED_AT)]);
                // A log may be too long to hold, so the rest of it is read as it is needed.
                let source = match is_log(&start) {
                    true => Source::read_log(Cursor::new(bytes).chain(rest), options),
                    false => decode(&bytes).and_then(|text| Source::parse(&text, options)),
                };
                source.map_err(|error| self.locate(error))
            }
        }
    }

    /// Its bytes, as a stream.
    pub(super) fn open(&self) -> Result<Box<dyn Read>, Error> {
        match self {
            Self::File(file) => file.open(),
            _ => Ok(Box::new(Cursor::new(self.short_name()))),
        }
    }

    /// Names this input's file in `error`.
    pub(super) fn locate(&self, error: Error) -> Error {
        match self {
            Self::File(file) if !file.is_standard_input() => error.in_file(file.path.display()),
            _ => error,
        }
    }
}

fn is_a_lesson(name: &str) -> bool {
    builtin(name, Language::default()).is_some()
}

/// One word that is no number, or anything that ends as a file's name does.
fn looks_like_a_name(source: &str) -> bool {
    let plain = folded(source);
    let is_number = Number::read(plain.trim()).is_some();
    let one_word = !plain.is_empty()
        && !plain.contains(|c: char| c.is_whitespace() || "[](){},;:=@#>→?".contains(c));
    let extension = Path::new(source)
        .extension()
        .and_then(|extension| extension.to_str())
        .unwrap_or_default();
    let named_file = !extension.is_empty()
        && extension.chars().all(|c| c.is_ascii_alphabetic())
        && !plain.contains(['\n', '[']);
    !is_number && (one_word || named_file)
}

fn nearest_source(path: &Path) -> Option<String> {
    let is_titled = |name: &&str| {
        let title = Source::builtin(name, &Options::default())
            .map(|source| source.about().title)
            .unwrap_or_default();
        let typed = path.to_string_lossy();
        typed.chars().count() > 1
            && title
                .get(Language::Chinese)
                .is_some_and(|title| !typed.is_ascii() && title.contains(&*typed))
    };
    if let Some(name) = Source::builtins()
        .filter(is_titled)
        .min_by_key(|name| name.len())
    {
        return Some(name.into());
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let entries = std::fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
        .take(5000);
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().is_file())
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    files.sort();
    let builtins = Source::builtins().map(|name| -> &str { name });
    let name = nearest(
        path.file_name()?.to_str()?,
        builtins.chain(files.iter().map(String::as_str)),
    )?;
    Some(if Source::builtins().any(|builtin| builtin == name) {
        name.into()
    } else {
        folder.join(name).display().to_string()
    })
}
