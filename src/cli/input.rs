//! SOURCE: a built-in name, a file, `-` for standard input, or a tree typed in place.

use std::io::Read;
use std::path::{Path, PathBuf};

use prunetree::internal::{MAX_BYTES, decode, folded, nearest};
use prunetree::{Error, Language, Number, Options, Source, error, say};

pub enum Input {
    Builtin(String),
    File { path: PathBuf, text: String },
    Text(String),
}

impl Input {
    pub fn read(source: &str, language: Language) -> Result<Self, Error> {
        let path = Path::new(source);
        if source == "-" {
            Ok(Self::Text(text(std::io::stdin().lock(), Path::new("-"))?))
        } else if Source::builtins().any(|name| name.eq_ignore_ascii_case(source)) {
            if path.is_file() {
                super::warn(&say!(language, "warning.shadow", name = source), language);
            }
            Ok(Self::Builtin(source.into()))
        } else if path.exists() {
            Ok(Self::File { text: file(path)?, path: path.into() })
        } else if looks_like_a_name(source) {
            Err(error!("source.unknown", name = source).suggesting(nearest_source(path).as_deref()))
        } else {
            Ok(Self::Text(source.into()))
        }
    }

    pub fn source(&self, options: &Options) -> Result<Source, Error> {
        match self {
            Self::Builtin(name) => Source::builtin(name, options),
            Self::File { path, text } => {
                Source::parse(text, options).map_err(|error| error.in_file(path.display()))
            }
            Self::Text(text) => Source::parse(text, options),
        }
    }
}

pub fn file(path: &Path) -> Result<String, Error> {
    text(std::fs::File::open(path).map_err(|cause| error!("read", file = path.display(), cause = cause))?, path)
}

/// Reads one byte past the limit at most, so that an endless input is refused at once.
pub fn text(reader: impl Read, path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| error!("read", file = path.display(), cause = cause))?;
    decode(&bytes).map_err(|error| error.in_file(path.display()))
}

/// One word that is no number, or anything that ends as a file's name does.
fn looks_like_a_name(source: &str) -> bool {
    let plain = folded(source);
    let is_number = plain.parse::<Number>().err().is_none_or(|error| error.code() != "number");
    let one_word = !plain.is_empty() && !plain.contains(|c: char| c.is_whitespace() || "[](){},;:=@#".contains(c));
    let extension = Path::new(source).extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    let named_file =
        !extension.is_empty() && extension.chars().all(|c| c.is_ascii_alphabetic()) && !plain.contains(['\n', '[']);
    !is_number && (one_word || named_file)
}

fn nearest_source(path: &Path) -> Option<String> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten().take(5000);
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().is_file())
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    files.sort();
    let builtins = Source::builtins().map(|name| -> &str { name });
    let name = nearest(path.file_name()?.to_str()?, builtins.chain(files.iter().map(String::as_str)))?;
    Some(if Source::builtins().any(|builtin| builtin == name) {
        name.into()
    } else {
        folder.join(name).display().to_string()
    })
}
