//! Searching and drawing off the request threads: a few at once, for a bounded time, and only while
//! somebody waits for the answer.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use prunetree::{Error, Watch, error};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// How long a request may wait for its turn, and then how long it may take.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_OUTPUT: usize = 50_000_000;

pub struct Lane(Arc<Semaphore>);

/// The server drops a request's future when its client goes away, and this with it.
struct StopOnDrop(Watch);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Lane {
    pub fn new(width: usize) -> Self {
        Self(Arc::new(Semaphore::new(width)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Watch) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let Ok(Ok(turn)) = timeout(PATIENCE, self.0.clone().acquire_owned()).await else {
            return Err(error!("serve.busy"));
        };
        let watch = Watch::default();
        let _stop = StopOnDrop(watch.clone());
        // The thread holds the turn, so abandoned work counts until it has really ended.
        let running = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job(&watch)
        });
        match timeout(PATIENCE, running).await {
            Ok(ended) => ended.map_err(|cause| error!("serve.fault", cause = cause))?,
            Err(_) => Err(error!("serve.time", seconds = PATIENCE.as_secs())),
        }
    }
}

/// Whether a job that has made `length` bytes may go on.
pub fn may_continue(watch: &Watch, length: usize) -> Result<(), Error> {
    match length {
        _ if watch.is_stopped() => Err(error!("stopped")),
        ..=MAX_OUTPUT => Ok(()),
        _ => Err(error!("serve.output", most = MAX_OUTPUT / 1_000_000)),
    }
}

/// What `write` writes, cut short as [`may_continue`] says.
pub fn collected<T>(
    watch: &Watch,
    write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
) -> Result<Vec<u8>, Error> {
    struct Sink<'a>(&'a Watch, Vec<u8>);
    impl Write for Sink<'_> {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            may_continue(self.0, self.1.len()).map_err(std::io::Error::other)?;
            self.1.write(bytes)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut sink = Sink(watch, Vec::new());
    let written = write(&mut sink);
    may_continue(watch, sink.1.len()).and(written).map(|_| sink.1)
}
