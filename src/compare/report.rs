//! A comparison in words, and as a table.

use std::cmp::Ordering;
use std::io::Write;

use super::comparison::{Comparison, Limit, LimitKind, Row};
use crate::base::chars::grouped;
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::base::setting::Setting;
use crate::export::table::with_numbers;
use crate::game::Player;
use crate::narrate::Voice;
use crate::search::{Conventions, Order, Ties};

impl Row {
    fn is_tutorial(&self) -> bool {
        let Conventions {
            order,
            ties,
            all_best,
            table,
            deepen,
            ..
        } = self.rules;
        (order, ties, all_best, table, deepen) == (Order::Given, Ties::Keep, true, false, false)
    }

    /// The one technique by which this search differs from `above`.
    fn addition(&self, above: &Conventions) -> Option<&'static str> {
        let extended = [
            (
                "window",
                Conventions {
                    all_best: false,
                    ..above.clone()
                },
            ),
            (
                "ties",
                Conventions {
                    ties: Ties::Prune,
                    ..above.clone()
                },
            ),
            (
                "order",
                Conventions {
                    order: Order::Heuristic,
                    ..above.clone()
                },
            ),
            (
                "table",
                Conventions {
                    table: true,
                    ..above.clone()
                },
            ),
            (
                "deepen",
                Conventions {
                    deepen: true,
                    ..above.clone()
                },
            ),
        ];
        extended
            .into_iter()
            .find(|(_, rules)| *rules == self.rules)
            .map(|(addition, _)| addition)
    }
}

impl Comparison {
    /// Each row's algorithm. A game's rows build on each other, so one that adds a single thing is
    /// named by that.
    pub(super) fn names(&self, language: Language) -> Vec<String> {
        let name = |(nth, row): (usize, &Row)| {
            let name = say!(language, &format!("algorithm.{}", row.rules.algorithm));
            let is_game = self.source.game().is_some();
            match self.rows[..nth]
                .last()
                .and_then(|above| row.addition(&above.rules))
            {
                _ if is_game && row.is_tutorial() => {
                    say!(language, "compare.tutorial", algorithm = name)
                }
                Some(addition) if is_game => say!(language, &format!("compare.adds.{addition}")),
                _ => name,
            }
        };
        self.rows.iter().enumerate().map(name).collect()
    }

    /// Each row in words alone, for a picture.
    pub(super) fn descriptions(&self, language: Language) -> Vec<String> {
        let describe = |(nth, name): (usize, String)| {
            let row = &self.rows[nth];
            let Conventions {
                algorithm,
                order,
                table,
                deepen,
                ..
            } = row.rules;
            let above = self.rows[..nth].last().map(|above| &above.rules);
            if self.source.game().is_some() {
                if row.is_tutorial() || above.is_some_and(|above| row.addition(above).is_some()) {
                    return name;
                }
                let pruning_above = above.filter(|above| above.algorithm.prunes());
                if pruning_above.is_some_and(|above| {
                    row.rules
                        == Conventions {
                            algorithm,
                            ..above.clone()
                        }
                }) {
                    return say!(language, "compare.likewise", algorithm = name);
                }
            }
            let facts = [
                (!algorithm.prunes(), "rule.unpruned".into()),
                (algorithm.prunes(), format!("rule.{order}")),
                (table, "rule.table".into()),
                (deepen, "rule.deepen".into()),
            ];
            let facts = facts
                .iter()
                .filter(|(holds, _)| *holds)
                .map(|(_, key)| say!(language, key));
            language.list(std::iter::once(name).chain(facts))
        };
        self.names(language)
            .into_iter()
            .enumerate()
            .map(describe)
            .collect()
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match Voice::new(&self.source.about(), language).title() {
            Some(title) => say!(language, "compare.title.of", title = title),
            None => say!(language, "compare.title"),
        }
    }

    /// How to read the curves of a game's chart.
    pub(super) fn chart_note(&self, language: Language) -> String {
        let mut notes = vec![say!(language, "compare.chart.note")];
        if self.rows.iter().any(|row| row.result.is_err()) {
            notes.push(say!(language, "compare.chart.limit"));
        }
        language.paragraph(&notes)
    }

    /// What the tutorial's search costs, at the greatest depth that it and the ordered one both
    /// finished.
    fn lesson(&self, language: Language) -> Option<String> {
        let tutorial = self.rows.iter().find(|row| row.is_tutorial())?;
        let (number, ordered) = (1..)
            .zip(&self.rows)
            .find(|(_, row)| row.rules.order == Order::Heuristic)?;
        let (slow, quick) = tutorial
            .by_depth
            .iter()
            .zip(&ordered.by_depth)
            .next_back()?;
        let times = times(slow.counts.leaves, quick.counts.leaves)?;
        let depth = slow.depth?;
        Some(say!(
            language,
            "compare.tutorial.note",
            times = times,
            number = number,
            depth = depth
        ))
    }

    /// A note on each row that adds a technique to the one above it, and reads no fewer leaves for
    /// that.
    fn setbacks(&self, language: Language) -> Vec<String> {
        let note = |(above_number, pair): (usize, &[Row])| {
            let addition = pair[1]
                .addition(&pair[0].rules)
                .filter(|_| self.source.game().is_some())?;
            let before = pair[0].result.as_ref().ok()?.counts.leaves;
            let after = pair[1].result.as_ref().ok()?.counts.leaves;
            let key = match after.cmp(&before) {
                Ordering::Less => return None,
                Ordering::Equal => "compare.same",
                Ordering::Greater if addition == "deepen" => "compare.more.deepen",
                Ordering::Greater => "compare.more",
            };
            let [before, after] = [before, after].map(grouped);
            Some(say!(
                language,
                key,
                number = above_number + 1,
                above = above_number,
                before = before,
                after = after
            ))
        };
        (1..).zip(self.rows.windows(2)).filter_map(note).collect()
    }

    /// Each search in words, with the leaves that it reads, under a header.
    pub(crate) fn leaves_table(&self, language: Language) -> Vec<Vec<String>> {
        let header = ["compare.search", "compare.leaves"].map(|key| say!(language, key));
        let row = |(row, name): (&Row, String)| {
            let leaves = row.solution().map(|found| grouped(found.counts.leaves));
            vec![
                name,
                leaves.unwrap_or_else(|| say!(language, "compare.limit")),
            ]
        };
        let rows = self.rows.iter().zip(self.descriptions(language)).map(row);
        [header.into()].into_iter().chain(rows).collect()
    }

    pub(super) fn heads(language: Language) -> Vec<String> {
        let keys = [
            "search",
            "options",
            "value",
            "visits",
            "leaves",
            "cutoffs",
            "branching",
        ];
        keys.iter()
            .map(|key| say!(language, &format!("compare.{key}")))
            .collect()
    }

    /// The row's five figures, or else the limit that it hit.
    pub(super) fn figures(&self, row: &Row, language: Language) -> Result<Vec<String>, String> {
        let found = row.result.as_ref().map_err(|Limit { kind, depth }| {
            let limit = say!(
                language,
                &format!("compare.limit.{kind}"),
                most = grouped(self.max_visits)
            );
            depth.map_or(limit.clone(), |depth| {
                say!(
                    language,
                    "compare.limit.depth",
                    limit = limit,
                    depth = depth
                )
            })
        })?;
        let value = format!("{}{}", found.bound.sign(), found.value.pretty());
        let [visits, leaves, cutoffs] = [
            found.counts.visits,
            found.counts.leaves,
            found.counts.cutoffs,
        ]
        .map(grouped);
        Ok(vec![
            value,
            visits,
            leaves,
            cutoffs,
            self.branching(found)
                .map_or("–".into(), |b| format!("{b:.2}")),
        ])
    }

    /// MAX goes without saying.
    fn who_starts(&self, language: Language) -> Option<String> {
        let first = match self.source.tree() {
            Some(tree) => tree.nodes.iter().find_map(|node| node.turn.player())?,
            None => self.source.about().root,
        };
        (first == Player::Min).then(|| say!(language, "compare.min-starts"))
    }

    pub(super) fn notes(&self, language: Language) -> Vec<String> {
        let mut notes = Vec::from_iter(self.who_starts(language));
        notes.extend(self.lesson(language));
        notes.extend(self.setbacks(language));
        let mut pruned = self.rows.iter().filter(|row| row.rules.prunes_chance());
        if let Some((low, high)) = pruned.find_map(|row| row.rules.bounds.as_ref()) {
            notes.push(say!(
                language,
                "compare.bounds",
                low = low.pretty(),
                high = high.pretty()
            ));
        }
        notes.push(say!(
            language,
            "compare.branching.note",
            depth = self.height
        ));
        notes.extend(self.minimum.map(|minimum| {
            let leaves = grouped(minimum.leaves);
            say!(
                language,
                "compare.minimum",
                leaves = leaves,
                b = minimum.branching,
                d = self.height
            )
        }));
        if self.rows.iter().any(|row| row.rules.deepen) {
            notes.push(say!(language, "compare.deepen.note"));
        }
        if self.rows.iter().any(|row| {
            row.result
                .as_ref()
                .is_err_and(|limit| limit.kind == LimitKind::Visits)
        }) {
            notes.push(say!(language, "compare.limit.note"));
        }
        notes.extend(self.left_out.iter().map(|why| {
            say!(
                language,
                "compare.left-out",
                why = why.spelled_message(language, Setting::as_flag)
            )
        }));
        notes
    }

    /// A line for each search, with a cell for each depth.
    pub(super) fn leaves_by_depth(&self, language: Language) -> Vec<Vec<String>> {
        let line = |row: &Row| {
            let leaves = row
                .by_depth
                .iter()
                .map(|found| grouped(found.counts.leaves));
            leaves
                .chain(row.result.is_err().then(|| say!(language, "compare.limit")))
                .collect()
        };
        self.rows.iter().map(line).collect()
    }

    /// Writes the table for a terminal.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_text(&self, language: Language, out: &mut dyn Write) -> Result<(), Error> {
        let mut lines = vec![Self::heads(language)];
        let mut limits = Vec::new();
        for ((number, row), name) in (1..).zip(&self.rows).zip(self.names(language)) {
            let figures = self.figures(row, language).unwrap_or_else(|limit| {
                limits.push(format!("{number}: {limit}"));
                vec!["?".into(), say!(language, "compare.limit")]
            });
            lines.push([vec![format!("{number} {name}"), row.flags.clone()], figures].concat());
        }
        with_numbers(|| lines.iter().cloned(), 2, out)?;
        if self.source.game().is_some() {
            writeln!(out, "\n{}", say!(language, "compare.by-depth"))?;
            // Depths run down the page, since a game may be far deeper than a terminal is wide.
            let searches = self.leaves_by_depth(language);
            let heads =
                (1..=searches.len()).map(|number| say!(language, "compare.row", number = number));
            let mut lines: Vec<Vec<_>> = vec![
                std::iter::once(say!(language, "compare.depth"))
                    .chain(heads)
                    .collect(),
            ];
            for at in 0..searches.iter().map(Vec::len).max().unwrap_or(0) {
                let cells = searches
                    .iter()
                    .map(|cells| cells.get(at).cloned().unwrap_or_default());
                lines.push(std::iter::once((at + 1).to_string()).chain(cells).collect());
            }
            with_numbers(|| lines.iter().cloned(), 0, out)?;
        }
        Ok(writeln!(
            out,
            "\n{}",
            [limits, self.notes(language)].concat().join("\n")
        )?)
    }
}

/// How many times `more` is `fewer`, rounded to two figures at least. `None` if that does not come
/// to more than once.
fn times(more: u64, fewer: u64) -> Option<String> {
    let ratio = more as f64 / fewer.max(1) as f64;
    let tenths = (10.0 * ratio).round() as u64;
    match tenths {
        ..=10 => None,
        11..100 => Some(format!("{}.{}", tenths / 10, tenths % 10)),
        _ => Some(grouped(ratio.round() as u64)),
    }
}
