//! Searching and drawing off the request threads: a few at once, for a bounded time, and only while
//! somebody waits for the answer.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::response::Failure;
use crate::base::error::error;
use crate::search::Watch;

/// How long a request may wait for its turn, and then how long it may take.
const PATIENCE: Duration = Duration::from_secs(30);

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
        job: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let Ok(Ok(turn)) = timeout(PATIENCE, self.0.clone().acquire_owned()).await else {
            return Err(Failure::new(
                StatusCode::SERVICE_UNAVAILABLE,
                error!(Limit, "serve.busy"),
            ));
        };
        let watch = Watch::default();
        let _stop = StopOnDrop(watch.clone());
        // The thread holds the turn, so abandoned work counts until it has really ended.
        let running = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job(&watch)
        });
        match timeout(PATIENCE, running).await {
            Ok(ended) => ended.map_err(|cause| {
                Failure::new(
                    StatusCode::INTERNAL_SERVER_ERROR,
                    error!("serve.fault", cause = cause),
                )
            }),
            Err(_) => Err(error!(TimeLimit, "serve.time", seconds = PATIENCE.as_secs()).into()),
        }
    }
}
