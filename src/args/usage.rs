//! The parser's refusals, in our own words.

use clap::error::{ContextKind, ErrorKind};

use crate::base::error::{Error, error};

/// A usage error as one of ours, which have both languages. Help, and the rarer kinds, are left to
/// clap.
pub fn usage_error(cause: &clap::Error) -> Option<Error> {
    let part = |kind| {
        cause
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let option = part(ContextKind::InvalidArg);
    let found = part(ContextKind::InvalidValue);
    let error = match (cause.kind(), found) {
        (ErrorKind::UnknownArgument, _) => error!("usage.unknown", found = option?),
        (ErrorKind::InvalidSubcommand, _) => error!(
            "usage.unknown",
            found = part(ContextKind::InvalidSubcommand)?
        ),
        (ErrorKind::MissingSubcommand, _) => error!("usage.missing", option = "<COMMAND>"),
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => {
            error!("usage.missing", option = option?)
        }
        (ErrorKind::InvalidValue, Some(found)) => {
            error!(
                "choice",
                found = found,
                choices = part(ContextKind::ValidValue)?
            )
        }
        (ErrorKind::ValueValidation, Some(found)) => {
            error!("usage.value", option = option?, found = found)
        }
        (ErrorKind::ArgumentConflict, _) if option == part(ContextKind::PriorArg) => {
            error!("usage.twice", option = option?)
        }
        (ErrorKind::ArgumentConflict, _) => {
            error!(
                "option.clash",
                option = option?,
                other = part(ContextKind::PriorArg)?
            )
        }
        _ => return None,
    };
    let nearest = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    Some(error.suggesting(nearest.into_iter().find_map(part).as_deref()))
}
