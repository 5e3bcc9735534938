//! Listening on loopback, until Ctrl-C.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use super::routes::router;
use crate::base::error::{Error, error};
use crate::base::message::Language;

pub struct Server {
    listener: TcpListener,
    file: Option<PathBuf>,
    language: Option<Language>,
}

impl Server {
    pub fn bind(
        port: u16,
        file: Option<PathBuf>,
        language: Option<Language>,
    ) -> Result<Self, Error> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| match cause.kind() {
                std::io::ErrorKind::AddrInUse => error!(Io, "serve.port-busy", port = port),
                _ => error!(Io, "serve.port", port = port, cause = cause),
            })?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            listener,
            file,
            language,
        })
    }

    /// Serves until Ctrl-C. `ready` is given the address.
    pub fn run(self, ready: impl FnOnce(&str) -> Result<(), Error>) -> Result<(), Error> {
        let port = self.listener.local_addr()?.port();
        let address = format!("http://127.0.0.1:{port}/");
        let router = router(port, self.file, self.language)?;
        // Searches recurse, so their threads get the stack that the command line has.
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .thread_stack_size(16 << 20)
            .enable_all()
            .build()?;
        let serving = async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            ready(&address)?;
            let listener =
                axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
            Ok(axum::serve(listener, router).await?)
        };
        let ended = runtime.block_on(async {
            // In this order, Ctrl-C is already handled when the address appears.
            tokio::select! {
                biased;
                Ok(()) = tokio::signal::ctrl_c() => Ok(()),
                ended = serving => ended,
            }
        });
        // No request writes a file, so there is nothing to wait for.
        runtime.shutdown_background();
        ended
    }
}
