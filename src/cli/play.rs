//! `prunetree play`.

use std::io::{BufRead, IsTerminal, Read, Write};
use std::path::Path;

use super::{interrupt, output};
use crate::base::chars::{folded, grouped, printable};
use crate::base::error::{Error, ErrorKind, error};
use crate::base::format::Format;
use crate::base::message::{Language, say};
use crate::base::setting::Setting;
use crate::export::table::aligned;
use crate::figure::Style;
use crate::game::Player;
use crate::job::play::{Match, Thought};
use crate::job::{First, Job, Recorded};
use crate::narrate::{Voice, outcome};
use crate::search::Options;
use crate::search::monte_carlo::Answer;
use crate::source::GameKind;
use crate::walkthrough::monte_carlo::answer_rows;

/// A line longer than this is no move and no file name.
const LONGEST_LINE: u64 = 4096;

/// What the computer's last search has found.
#[derive(Clone)]
enum Reasons {
    Searched(Box<Thought>),
    /// The game as it stood, and the answer.
    Sampled(Box<(Match, Answer)>),
}

struct Session<'a> {
    game: Match,
    options: &'a Options,
    language: Language,
    /// The number of moves played is of this parity when the computer is to move.
    computer: usize,
    last: Option<Reasons>,
    out: std::io::StdoutLock<'static>,
}

pub fn run(job: &Job) -> Result<(), Error> {
    let language = job.language();
    let options = &job.search;
    if options.all_best == Some(false) {
        let option = Setting::off("all-best");
        return Err(error!("option.clash", option = option, other = "play"));
    }
    let start = GameKind::named(&job.input.short_name())?.set_up(options)?;
    let random = || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000;
    let mut session = Session {
        game: Match::new(start, options, job.task.seed.unwrap_or_else(random))?,
        options,
        language,
        computer: usize::from(job.task.first == First::Human),
        last: None,
        out: std::io::stdout().lock(),
    };
    session.introduce()?;
    session.advance()?;
    let mut input = std::io::stdin().lock();
    let mut bytes = Vec::new();
    loop {
        session.prompt()?;
        bytes.clear();
        if input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            return Ok(writeln!(session.out)?);
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if !input.is_terminal() {
            writeln!(session.out, "{}", printable(line))?;
        }
        match session.obey(line) {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::BrokenPipe | ErrorKind::Stopped | ErrorKind::TimeLimit
                ) =>
            {
                return Err(error);
            }
            Err(error) => super::stderr::complain(&error, language),
        }
    }
}

impl Session<'_> {
    fn tell(&mut self, text: &str) -> Result<(), Error> {
        Ok(writeln!(self.out, "{text}")?)
    }

    fn note(&mut self, key: &str) -> Result<(), Error> {
        self.tell(&say!(self.language, key))
    }

    fn is_computers_turn(&self) -> bool {
        self.game.plies() % 2 == self.computer
    }

    fn human(&self) -> String {
        Voice::new(&self.game.game().about(), self.language).player(if self.is_computers_turn() {
            Player::Min
        } else {
            Player::Max
        })
    }

    fn introduce(&mut self) -> Result<(), Error> {
        let about = self.game.game().about();
        let side = self.human();
        self.tell(about.intro.get(self.language).unwrap_or_default())?;
        let [first, _] = self.game.game().descriptor().sides;
        let symbol = if side == say!(self.language, &format!("side.{first}")) {
            'X'
        } else {
            'O'
        };
        let stones = self.game.game().descriptor().has_stones;
        self.tell(&say!(
            self.language,
            if stones {
                "play.sides"
            } else {
                "play.sides.plain"
            },
            side = side,
            symbol = symbol
        ))?;
        self.note("play.help")
    }

    fn prompt(&mut self) -> Result<(), Error> {
        let over = self.game.game().final_score().is_some();
        let prompt = if over {
            "> ".into()
        } else {
            say!(self.language, "play.prompt", side = self.human())
        };
        write!(self.out, "{prompt}")?;
        Ok(self.out.flush()?)
    }

    /// The computer's pick, and its value as a hint gives it.
    fn think(&mut self) -> Result<(String, String), Error> {
        let game = &self.game;
        let reasons = interrupt::searching(&self.options.watch, self.language, || {
            match game.is_monte_carlo() {
                true => game
                    .sample()
                    .map(|it| Reasons::Sampled((game.clone(), it).into())),
                false => game.think().map(|it| Reasons::Searched(it.into())),
            }
        })?;
        if self.options.watch.is_stopped() {
            return Err(error!(Stopped, "stopped"));
        }
        Ok(match self.last.insert(reasons) {
            Reasons::Searched(thought) => (thought.choice.clone(), thought.solution.value.pretty()),
            Reasons::Sampled(sampled) => {
                let answer = &sampled.1;
                let average = format!("{:.0}%", 100.0 * answer.average.unwrap_or_default());
                (answer.line.first().cloned().unwrap_or_default(), average)
            }
        })
    }

    /// Lets the computer move if it is its turn, then shows the board.
    fn advance(&mut self) -> Result<(), Error> {
        if self.is_computers_turn() && self.game.game().final_score().is_none() {
            let (choice, _) = self.think()?;
            self.game.play(&choice)?;
            self.tell(&self.language.say("play.computer", &[("move", &choice)]))?;
        }
        if let Some((board, grid)) = self.game.board().zip(self.game.game().about().grid) {
            self.tell(&format!("\n{}\n", board.lines(&grid).join("\n")))?;
        }
        match self.game.game().final_score() {
            None => Ok(()),
            Some(0) => self.note("play.drawn"),
            Some(_) => self.note(if self.is_computers_turn() {
                "play.won"
            } else {
                "play.lost"
            }),
        }
    }

    /// Carries out one line, and says whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool, Error> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let over = self.game.game().final_score().is_some();
        match folded(word).to_lowercase().as_str() {
            "quit" | "exit" | "q" | "退出" => return Ok(false),
            "" => {}
            "help" | "?" | "帮助" => self.note("play.help")?,
            "undo" | "悔棋" => self.undo()?,
            "why" | "为什么" => self.why()?,
            "save" | "保存" => self.save(Path::new(rest.trim().trim_matches(['"', '\''])))?,
            _ if over => self.note("play.over")?,
            "hint" | "提示" => {
                let (choice, value) = self.think()?;
                self.tell(
                    &self
                        .language
                        .say("play.hint", &[("move", &choice), ("value", &value)]),
                )?;
            }
            _ => {
                self.game.play(line)?;
                self.advance()?;
            }
        }
        Ok(true)
    }

    /// Goes back to before the person's last move.
    fn undo(&mut self) -> Result<(), Error> {
        let count = if self.is_computers_turn() { 1 } else { 2 };
        if self.game.plies() < count {
            return self.note("play.no-undo");
        }
        let moves = self
            .language
            .list((0..count).filter_map(|_| self.game.undo()));
        self.tell(&say!(self.language, "play.undone", moves = moves))?;
        self.advance()
    }

    fn why(&mut self) -> Result<(), Error> {
        match self.last.clone() {
            None => self.note("play.no-search"),
            Some(Reasons::Searched(thought)) => self.tell_values(*thought),
            Some(Reasons::Sampled(sampled)) => {
                let (game, answer) = *sampled;
                let about = game.game().about();
                let rows = answer_rows(&answer, &Voice::new(&about, self.language), str::to_owned);
                Ok(aligned(|| rows.iter().cloned(), &mut self.out)?)
            }
        }
    }

    fn tell_values(
        &mut self,
        Thought {
            source,
            solution,
            choice,
        }: Thought,
    ) -> Result<(), Error> {
        let language = self.language;
        let counts = solution.counts;
        let about = source.about();
        let voice = Voice::new(&about, language);
        self.tell(&say!(
            language,
            "play.why",
            side = voice.player(Player::Max)
        ))?;
        let mut candidates = solution.candidates.clone();
        candidates.sort_by(|a, b| b.value.cmp(&a.value));
        let mut rows = vec![
            [
                "play.move",
                "solve.value",
                "solve.leaves",
                "solve.cutoffs",
                "play.pruned",
            ]
            .map(|key| say!(language, key))
            .to_vec(),
        ];
        rows.extend(candidates.into_iter().map(|candidate| {
            let chosen = if candidate.name == choice {
                say!(language, "play.chosen")
            } else {
                String::new()
            };
            let [leaves, cutoffs, skipped] = [
                candidate.counts.leaves,
                candidate.counts.cutoffs,
                candidate.counts.skipped,
            ]
            .map(grouped);
            vec![
                candidate.name,
                candidate.value.pretty(),
                leaves,
                cutoffs,
                skipped,
                chosen,
            ]
        }));
        aligned(|| rows.iter().cloned(), &mut self.out)?;
        let [leaves, cutoffs, skipped] =
            [counts.leaves, counts.cutoffs, counts.skipped].map(grouped);
        self.tell(&say!(
            language,
            "play.total",
            leaves = leaves,
            cutoffs = cutoffs,
            skipped = skipped
        ))?;
        voice
            .tell_each(&outcome(&solution, &voice.terms, Player::Max))
            .iter()
            .try_for_each(|sentence| self.tell(sentence))
    }

    fn save(&mut self, path: &Path) -> Result<(), Error> {
        let Some(reasons) = &self.last else {
            return self.note("play.no-search");
        };
        let format = Format::of(path)?;
        let mut style = Style::default();
        output::check(path, &["-".into()])?;
        style.language = self.language;
        let record = interrupt::searching(&self.options.watch, self.language, || match reasons {
            Reasons::Searched(thought) => thought.record().map(|it| Recorded::Minimax(it.into())),
            Reasons::Sampled(sampled) => {
                let (game, answer) = &**sampled;
                game.sample_again(answer.rules.iterations)
                    .map(|it| Recorded::Other(it.into()))
            }
        })?;
        output::to_file(path, |out| record.draw(format, &style, out).map(drop))?;
        if let Recorded::Minimax(trace) = record
            && let Some(depth) = trace.recorded_plies()
        {
            self.tell(&say!(self.language, "play.smaller", depth = depth))?;
        }
        self.tell(&say!(
            self.language,
            "play.saved",
            file = printable(&path.to_string_lossy())
        ))
    }
}
