//! Which column holds what, by its heading or by `--column`.

use std::str::FromStr;

use super::grid::{Row, TITLE_ROWS};
use crate::base::chars::{folded, nearest};
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::game::spell;

choice! {
    /// What a column holds.
    Column {
        /// Nothing that is marked.
        Ignore = "ignore",
        /// A student's name, or whatever else the sheet calls them by.
        Student = "student" | "name",
        /// A student's id.
        Id = "id" | "student id",
        /// An e-mail address.
        Email = "email",
        /// A given name.
        First = "first",
        /// A family name.
        Last = "last",
        /// A problem's number or name.
        Problem = "problem",
        /// The pruned nodes.
        Pruned = "pruned" | "cuts",
        /// The leaves evaluated.
        Read = "read",
        /// Whichever of those two the problem asks for.
        Answer = "answer",
        /// The root's value.
        Value = "value",
        /// Other nodes' values.
        Values = "values",
        /// The best move.
        Move = "move",
        /// The leaf that Monte Carlo tree search selects.
        Selected = "selected" | "selected leaf",
        /// The wins and visits after its playout.
        Counts = "counts" | "new counts",
        /// When the answer was handed in.
        Time = "time",
    }
}

impl Column {
    /// What it may be headed, as [`plain`] leaves that, the likeliest first.
    fn headings(self) -> &'static str {
        match self {
            Self::Student => {
                "student studentname name fullname name2 学生 姓名 学生姓名 名字 姓名2"
            }
            Self::Id => {
                "studentid 学号 studentnumber studentno idnumber sisuserid sisid sid \
                 matriculationnumber id userid username sisloginid 用户名 orgdefinedid"
            }
            Self::Email => "email emailaddress email2 mail 邮箱 电子邮箱 电子邮件 电子邮件地址",
            Self::First => "firstname givenname forename 名",
            Self::Last => "lastname surname familyname 姓 姓氏",
            Self::Problem => "problem exercise question 题号 题目 问题 题",
            Self::Pruned => {
                "pruned prunednodes prunedleaves cuts cut 剪枝 剪枝节点 被剪节点 被剪的节点 \
                 被剪去的节点 被剪去 剪掉的节点"
            }
            Self::Read => {
                "read leavesread evaluated leavesevaluated evaluatedleaves 读取的叶子 已读叶子"
            }
            Self::Answer => "answer 答案",
            Self::Value => {
                "value rootvalue valueoftheroot valueofroot minimaxvalue root 根的值 值 根值 \
                 根节点值 根节点的值"
            }
            Self::Values => "values nodevalues 节点值 各节点的值",
            Self::Move => "move bestmove 最佳走法 最佳着法 最佳选择 走法",
            Self::Selected => "selectedleaf 选中的叶子 所选的叶子",
            Self::Counts => "newcounts 新的计数 所答的新计数",
            Self::Time => {
                "completiontime timestamp completed submitted submittedat submittedon \
                 submissiontime submissiondate datesubmitted timesubmitted 完成时间 提交时间 \
                 提交答卷时间 时间戳记 时间戳 datetime time date 时间 日期"
            }
            Self::Ignore => "",
        }
    }

    /// Whether it tells who a row is about.
    pub fn is_personal(self) -> bool {
        matches!(
            self,
            Self::Student | Self::Id | Self::Email | Self::First | Self::Last
        )
    }

    /// Whether a short `heading`, such as `Student ID number` or `您的学号是`, asks for this.
    fn is_asked_by(self, heading: &str) -> bool {
        const SHORT: usize = 24;
        let words: &[&str] = match self {
            Self::Id => &["studentid", "studentnumber", "学号"],
            Self::Student => &["姓名"],
            _ => &[],
        };
        heading.len() <= SHORT && words.iter().any(|word| heading.contains(word))
    }

    /// A form may leave one such column empty and fill another, so all of them are read.
    fn may_repeat(self) -> bool {
        matches!(
            self,
            Self::Student | Self::Id | Self::Email | Self::Time | Self::Ignore
        )
    }
}

/// A heading without its number, its politeness, its remark in brackets and its punctuation.
pub(super) fn plain(heading: &str) -> String {
    const OPENINGS: [&str; 8] = [
        "whatisyour",
        "enteryour",
        "your",
        "请输入",
        "请填写",
        "您的",
        "你的",
        "题",
    ];
    let heading = folded(heading).to_lowercase().replace("结点", "节点");
    let unnumbered = heading
        .trim_start_matches(['*', '(', ' '])
        .trim_start_matches(['q', '第'])
        .strip_prefix(|c: char| c.is_ascii_digit())
        .map(|rest| rest.trim_start_matches(|c: char| !c.is_alphabetic()));
    let words = unnumbered.unwrap_or(&heading).split(['(', '[']).next();
    let letters = words
        .unwrap_or_default()
        .chars()
        .filter(|c| c.is_alphanumeric());
    let mut plain: String = letters.collect();
    for opening in OPENINGS {
        if plain.starts_with(opening) && plain.chars().count() > opening.chars().count() + 1 {
            plain.drain(..opening.len());
        }
    }
    plain
}

/// One `--column value="What is the root's value?"`. A column's letter serves for its heading too.
#[derive(Clone, Debug)]
pub(crate) struct Chosen {
    column: Column,
    heading: String,
    /// Whether another file has the heading, so that this one need not.
    is_spent: bool,
}

impl FromStr for Chosen {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = folded(text);
        let Some((column, heading)) = text.split_once('=') else {
            return Err(error!("column.form", found = text));
        };
        Ok(Self {
            column: Column::named(column)?,
            heading: heading.trim().trim_matches('"').into(),
            is_spent: false,
        })
    }
}

impl Chosen {
    pub fn all(texts: &[String]) -> Result<Vec<Self>, Error> {
        texts.iter().map(|text| text.parse()).collect()
    }

    /// Those of `all` that name a column about the student in one of `rows`. They are marked as used.
    pub(super) fn spend_on(all: &mut [Self], rows: &[Row]) -> Vec<Self> {
        for chosen in all.iter_mut().filter(|it| it.column.is_personal()) {
            chosen.is_spent = chosen.is_heading_in(rows);
        }
        all.iter().filter(|it| it.is_spent).cloned().collect()
    }

    pub(super) fn is_heading_in(&self, rows: &[Row]) -> bool {
        rows.iter()
            .take(TITLE_ROWS)
            .any(|row| self.by_heading(row).is_some())
    }

    fn by_heading(&self, header: &Row) -> Option<usize> {
        let words = |text: &str| {
            let text = folded(text).to_lowercase();
            text.trim_matches('"')
                .split_whitespace()
                .collect::<String>()
        };
        let wanted = words(&self.heading);
        header
            .cells
            .iter()
            .position(|cell| !cell.is_empty() && words(cell) == wanted)
    }

    fn place(&self, header: &Row) -> Result<usize, Error> {
        const LETTERED_COLUMNS: usize = 26 * 27;
        let by_letter = || (0..LETTERED_COLUMNS).find(|place| letter(*place) == self.heading);
        self.by_heading(header).or_else(by_letter).ok_or_else(|| {
            let headings = header.cells.iter().map(String::as_str);
            error!("column.unknown", heading = self.heading)
                .suggesting(nearest(&self.heading, headings))
        })
    }
}

/// What a spreadsheet calls the column at `place`.
pub(super) fn letter(place: usize) -> String {
    spell(place as u32 + 1)
}

/// The places of a sheet's columns.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Columns(Vec<(Column, usize)>);

impl Columns {
    /// By the headings alone.
    pub fn of(header: &Row) -> Self {
        let plain: Vec<_> = header.cells.iter().map(|cell| plain(cell)).collect();
        let mut found = Vec::new();
        for &column in Column::ALL {
            let headed = |heading| {
                let places = (0..plain.len()).filter(|place| plain[*place] == heading);
                places.collect::<Vec<_>>()
            };
            let exact = column.headings().split_whitespace().flat_map(headed);
            // A row that is split at the wrong delimiter has all its headings in one cell.
            let mentioning = (0..plain.len())
                .filter(|place| {
                    !header
                        .cell(*place)
                        .contains([',', ';', '\t', '|', '，', '；'])
                })
                .filter(|place| column.is_asked_by(&plain[*place]));
            let mut places: Vec<_> = exact.collect();
            if places.is_empty() {
                places.extend(mentioning);
            }
            let most = if column.may_repeat() { usize::MAX } else { 1 };
            found.extend(places.into_iter().take(most).map(|place| (column, place)));
        }
        Self(found)
    }

    /// By the headings, except where `chosen` says otherwise.
    pub fn with_chosen(header: &Row, chosen: &[Chosen]) -> Result<Self, Error> {
        let applies = |it: &&Chosen| !it.is_spent || it.by_heading(header).is_some();
        let chosen: Vec<_> = chosen.iter().filter(applies).cloned().collect();
        let mut columns = Self::of(header);
        columns
            .0
            .retain(|(column, _)| !Self::is_chosen(*column, &chosen));
        for chosen in chosen {
            let place = chosen.place(header)?;
            columns.forget(place);
            columns.add(chosen.column, place);
        }
        Ok(columns)
    }

    /// How much `row` looks like a header: the number of things that it has a column for.
    pub fn known_in(row: &Row, chosen: &[Chosen]) -> usize {
        let columns = Self::of(row);
        let headed = Column::ALL.iter().filter(|column| columns.has(**column));
        let named = chosen.iter().filter(|it| it.by_heading(row).is_some());
        headed.count() + named.count()
    }

    pub fn is_chosen(column: Column, chosen: &[Chosen]) -> bool {
        chosen.iter().any(|it| it.column == column)
    }

    pub fn add(&mut self, column: Column, place: usize) {
        self.0.push((column, place));
    }

    pub fn forget(&mut self, place: usize) {
        self.0.retain(|(_, known)| *known != place);
    }

    pub fn places(&self, column: Column) -> impl Iterator<Item = usize> {
        let own = self.0.iter().filter(move |(known, _)| *known == column);
        own.map(|(_, place)| *place)
    }

    pub fn has(&self, column: Column) -> bool {
        self.places(column).next().is_some()
    }

    pub fn has_any(&self, columns: &[Column]) -> bool {
        columns.iter().any(|column| self.has(*column))
    }

    /// Whether any column tells who a row is about.
    pub fn name_anyone(&self) -> bool {
        self.0.iter().any(|(column, _)| column.is_personal())
    }

    pub fn is_personal(&self, place: usize) -> bool {
        let mut own = self.0.iter().filter(|(_, known)| *known == place);
        own.any(|(column, _)| column.is_personal())
    }

    pub fn uses(&self, place: usize) -> bool {
        self.0.iter().any(|(_, known)| *known == place)
    }

    /// The first cell of `row` in such a column that is not empty.
    pub fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        let mut cells = self.places(column).map(|place| row.cell(place));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }
}
