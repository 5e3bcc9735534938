//! The many ways in which a pasted tree says who moves.

use crate::base::chars::folded;
use crate::game::Turn;
use crate::notation::item::written_turn;

const SYNONYMS: [(Turn, &str); 3] = [
    (
        Turn::Max,
        "maximizer maximiser maximizing maximising maximize maximum △ ▲ 🔺",
    ),
    (
        Turn::Min,
        "minimizer minimiser minimizing minimising minimize minimum ▽ ▼ 🔻",
    ),
    (
        Turn::Chance,
        "exp expect expectation expected random average avg",
    ),
];

/// The player that `word` stands for.
pub(super) fn player(word: &str) -> Option<Turn> {
    let word = folded(word).to_lowercase();
    let mut synonyms = SYNONYMS.into_iter();
    let found = synonyms.find(|(_, words)| words.split(' ').any(|known| known == word));
    found.map(|(turn, _)| turn).or_else(|| written_turn(&word))
}

/// The player that a name such as `MIN2` or `max_1` tells.
pub(super) fn player_in_name(name: &str) -> Option<Turn> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || "_- ".contains(c));
    player(stem)
}
