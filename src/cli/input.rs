//! SOURCE: a built-in name, a file, `-` for standard input, or a tree typed in place.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use crate::args::file;
use crate::base::chars::{folded, nearest, quote};
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::base::number::Number;
use crate::log::is_log;
use crate::notation::decode;
use crate::search::Options;
use crate::source::Source;

pub enum Input {
    Builtin(String),
    File {
        path: PathBuf,
        text: String,
    },
    Text(String),
    /// A log may be too long to hold, so the rest of it is read as it is needed.
    Log {
        path: PathBuf,
        stream: RefCell<Box<dyn Read>>,
    },
}

impl Input {
    pub fn read(source: &OsStr, language: Language) -> Result<Self, Error> {
        let path = Path::new(source);
        // What is not UTF-8 can only be a file's name.
        let Some(source) = source.to_str() else {
            return Self::file(path);
        };
        if source == "-" {
            Self::file(path)
        } else if Source::builtins().any(|name| name.eq_ignore_ascii_case(source)) {
            if path.is_file() {
                super::stderr::warn(&say!(language, "warning.shadow", name = source), language);
            }
            Ok(Self::Builtin(source.into()))
        } else if path.exists() {
            Self::file(path)
        } else if looks_like_a_name(source) {
            Err(error!("source.unknown", name = source).suggesting(nearest_source(path).as_deref()))
        } else {
            Ok(Self::Text(source.into()))
        }
    }

    pub fn file(path: &Path) -> Result<Self, Error> {
        const LOOKED_AT: usize = 1 << 14;
        let mut rest = file::open(path)?;
        let bytes = file::first_bytes(&mut rest, path)?;
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(LOOKED_AT)]);
        if is_log(&start) {
            let stream = RefCell::new(Box::new(Cursor::new(bytes).chain(rest)) as _);
            return Ok(Self::Log {
                path: path.into(),
                stream,
            });
        }
        let text = decode(&bytes).map_err(|error| error.in_file(path.display()))?;
        Ok(match path.as_os_str() == "-" {
            true => Self::Text(text),
            false => Self::File {
                path: path.into(),
                text,
            },
        })
    }

    /// The source, once the reader has been warned of what it may not mean.
    pub fn source(&self, options: &Options, language: Language) -> Result<Source, Error> {
        let located = |error: Error| match self {
            Self::File { path, .. } | Self::Log { path, .. } => error.in_file(path.display()),
            _ => error,
        };
        let source = match self {
            Self::Builtin(name) => Source::builtin(name, options)?,
            Self::File { text, .. } | Self::Text(text) => {
                Source::parse(text, options).map_err(located)?
            }
            Self::Log { stream, .. } => {
                Source::read_log(&mut *stream.borrow_mut(), options).map_err(located)?
            }
        };
        for warning in source.warnings() {
            super::stderr::warn(&located(warning.clone()).report(language), language);
        }
        Ok(source)
    }
}

/// The command that a page quotes. It names no folder and no output, so the same search gives the
/// same page wherever it is made.
pub fn remake(source: &OsStr, input: &Input, language: Language) -> String {
    let mut words = vec!["prunetree".to_owned()];
    let mut given = std::env::args_os().skip(1);
    while let Some(word) = given.next() {
        let word = word.to_string_lossy();
        match (word.as_ref(), input) {
            ("-o" | "--output" | "-f" | "--format", _) => _ = given.next(),
            (word, _)
                if ["-o", "-f", "--output=", "--format=", "--open"]
                    .iter()
                    .any(|option| word.starts_with(option)) => {}
            (word, Input::File { .. } | Input::Log { .. }) if word == source.to_string_lossy() => {
                words.push(quote(
                    &Path::new(word)
                        .file_name()
                        .unwrap_or_default()
                        .to_string_lossy(),
                ))
            }
            (word, _) => words.push(quote(word)),
        }
    }
    // The language may have come from the environment.
    if language != Language::default() && !words.iter().any(|word| word.starts_with("--lang")) {
        words.push(format!("--lang {language}"));
    }
    words.join(" ") + " -o page.html"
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
