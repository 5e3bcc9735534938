//! What an author calls the players and the score.

use std::sync::Arc;

use super::phrase::{Phrase, phrase};
use crate::base::chars::{printable, shortened};
use crate::base::message::{Language, Text};
use crate::base::number::Number;
use crate::game::{About, Player, Turn};

/// A name or a unit is repeated in many sentences, so it is kept short.
const LONGEST_NAME: usize = 40;

#[derive(Clone)]
pub(crate) struct Terms {
    max: Option<Phrase>,
    min: Option<Phrase>,
    pub unit: Option<Phrase>,
}

/// One of the author's texts, fit to be shown.
pub(super) fn authored(text: &Text, language: Language, most: usize) -> Option<String> {
    text.get(language)
        .map(|text| printable(&shortened(text, most)).into_owned())
}

/// `MAX`, `MIN` or `chance`.
pub(crate) fn turn(turn: Turn) -> Phrase {
    match turn {
        Turn::Max => "MAX".into(),
        Turn::Min => "MIN".into(),
        Turn::Chance => phrase!("level.chance"),
        Turn::Terminal => "".into(),
    }
}

impl Terms {
    pub fn of(about: &About) -> Self {
        let translated = |text: &Text| {
            let [english, chinese] =
                Language::BOTH.map(|language| authored(text, language, LONGEST_NAME));
            Some(Phrase::Translated(Arc::new([english?, chinese?])))
        };
        Self {
            max: translated(&about.max),
            min: translated(&about.min),
            unit: translated(&about.unit),
        }
    }

    pub fn own_name(&self, player: Player) -> Option<Phrase> {
        match player {
            Player::Max => self.max.clone(),
            Player::Min => self.min.clone(),
        }
    }

    /// The player's name, or MAX or MIN.
    pub fn player(&self, player: Player) -> Phrase {
        self.own_name(player).unwrap_or_else(|| turn(player.into()))
    }

    /// `Jia (MAX)`.
    pub fn role(&self, player: Player) -> Phrase {
        match self.own_name(player) {
            Some(name) => name.with_aside(turn(player.into())),
            None => turn(player.into()),
        }
    }

    /// `6 yuan`.
    pub fn amount(&self, number: Number) -> Phrase {
        match &self.unit {
            Some(unit) => phrase!("amount", value = number, unit = unit.clone()),
            None => number.into(),
        }
    }
}
