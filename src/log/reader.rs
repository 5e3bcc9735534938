//! A log as a stream of searches. Only one is in memory at a time.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::calls::Log;
use super::entry::{self, Entry, Header};
use super::gathering::Search;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};

const MAX_BYTES: usize = 512 << 20;
const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) struct Reader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    node_limit: u32,
    /// The line that was read last, its number, and the bytes up to its end.
    text: String,
    line: u32,
    bytes: usize,
    header: Option<Header>,
    pub searches: u32,
    /// What has been left out, each kind once.
    pub warnings: Vec<Error>,
}

impl<R: Read> Reader<R> {
    /// UTF-16, which PowerShell writes, is recognized by its byte order mark.
    pub fn new(input: R, node_limit: u32) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true);
        Self {
            input: BufReader::new(decoder.build(input)),
            node_limit,
            text: String::new(),
            line: 0,
            bytes: 0,
            header: None,
            searches: 0,
            warnings: Vec::new(),
        }
    }

    /// The next search. A log with none at all is an error.
    pub fn next_search(&mut self) -> Result<Option<Log>, Error> {
        let mut search: Option<Search> = None;
        while let Some(entry) = self.next_entry()? {
            let added = self.add(entry, &mut search);
            added.map_err(|error| error.on_line(self.line, &self.text))?;
            if search.as_ref().is_some_and(Search::has_ended) {
                break;
            }
        }
        match search {
            Some(search) => Ok(Some(self.finish(search))),
            None if self.searches == 0 => Err(error!("log.empty")),
            None => Ok(None),
        }
    }

    fn next_entry(&mut self) -> Result<Option<Entry>, Error> {
        loop {
            self.text.clear();
            let mut at_most_a_line = self.input.by_ref().take(MAX_LINE_BYTES as u64);
            let read = at_most_a_line.read_line(&mut self.text);
            let length = read.map_err(|cause| error!(Io, "log.read", cause = cause))?;
            self.line += 1;
            self.bytes += length;
            let located = |error: Error| error.on_line(self.line, &self.text);
            if length == 0 {
                return Ok(None);
            } else if length == MAX_LINE_BYTES {
                return Err(located(error!(
                    Limit,
                    "limit.log-line",
                    most = MAX_LINE_BYTES >> 20
                )));
            } else if self.bytes > MAX_BYTES {
                return Err(error!(Limit, "limit.log", most = MAX_BYTES >> 20));
            }
            let text = self.text.trim();
            if text.is_empty() {
                continue;
            }
            // A program that is killed may stop in the middle of a line.
            let is_torn =
                text.starts_with('{') && !text.ends_with('}') && !self.text.ends_with('\n');
            let (entry, unknown) = match entry::read(text) {
                Err(_) if is_torn && self.header.is_some() => return Ok(None),
                read => read.map_err(located)?,
            };
            if let Some(key) = unknown {
                self.warn(error!("log.key", key = key, line = self.line));
            }
            return Ok(Some(entry));
        }
    }

    fn warn(&mut self, warning: Error) {
        if !self
            .warnings
            .iter()
            .any(|known| known.code() == warning.code())
        {
            self.warnings.push(warning);
        }
    }

    fn add(&mut self, entry: Entry, search: &mut Option<Search>) -> Result<(), Error> {
        match (entry, self.header) {
            (Entry::Header(_), _) if search.is_some() => return Err(error!("log.restarted")),
            (Entry::Header(header), _) => self.header = Some(header),
            (_, None) => return Err(error!("log.header")),
            (Entry::Enter(enter), Some(header)) => {
                let search = search.get_or_insert_with(|| Search::new(header));
                if !search.enter(enter, self.line)? {
                    self.warn(error!("log.boards", line = self.line));
                }
            }
            (Entry::Exit(exit), _) => match search {
                Some(search) => search.exit(exit, self.line),
                None => return Err(error!("log.unbalanced")),
            },
        }
        if search
            .as_ref()
            .is_some_and(|it| it.nodes > self.node_limit as usize)
        {
            let most = grouped(self.node_limit.into());
            return Err(error!(TooManyNodes, "limit.log-nodes", most = most));
        }
        Ok(())
    }

    fn finish(&mut self, search: Search) -> Log {
        let mut log = search.finish();
        self.searches += 1;
        log.number = self.searches;
        log
    }
}
