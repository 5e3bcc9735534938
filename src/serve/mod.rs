//! The local web app's server. It keeps no state: each request carries all that its answer needs.

mod draw;
pub mod follow;
mod guard;
mod play;
mod reply;
mod words;
mod work;
mod worksheets;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get, post};
use axum::{Router, middleware};
use prunetree::internal::{Bundle, app_page};
use prunetree::{Error, Language, error};

use reply::Refusal;
use work::Lane;

/// What the handlers share.
struct App {
    port: u16,
    file: Option<PathBuf>,
    /// For redrawing typed trees and boards, so that no game search or download can hold them up.
    quick: Lane,
    slow: Lane,
}

type Shared = axum::extract::State<Arc<App>>;

pub struct Server {
    listener: TcpListener,
    app: App,
    language: Language,
}

impl Server {
    pub fn bind(port: u16, file: Option<PathBuf>, language: Language) -> Result<Self, Error> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| match cause.kind() {
            std::io::ErrorKind::AddrInUse => error!("serve.port-busy", port = port),
            _ => error!("serve.port", port = port, cause = cause),
        })?;
        listener.set_nonblocking(true)?;
        let app = App { port: listener.local_addr()?.port(), file, quick: Lane::new(3), slow: Lane::new(2) };
        Ok(Self { listener, app, language })
    }

    /// Serves until Ctrl-C. `ready` is given the address.
    pub fn run(self, ready: impl FnOnce(&str) -> Result<(), Error>) -> Result<(), Error> {
        let address = format!("http://127.0.0.1:{}/", self.app.port);
        let router = router(Arc::new(self.app), self.language)?;
        // Searches recurse, so their threads get the stack that the command line has.
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .thread_stack_size(16 << 20)
            .enable_all()
            .build()?;
        let serving = async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            ready(&address)?;
            let listener = axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
            Ok(axum::serve(listener, router).await?)
        };
        let ended = runtime.block_on(async {
            // In this order, Ctrl-C is already handled when the address appears.
            tokio::select! { biased; Ok(()) = tokio::signal::ctrl_c() => Ok(()), ended = serving => ended }
        });
        // No request writes a file, so there is nothing to wait for.
        runtime.shutdown_background();
        ended
    }
}

fn router(app: Arc<App>, language: Language) -> Result<Router, Error> {
    let script = |bundle: Bundle| asset("text/javascript; charset=utf-8", bundle.script().into());
    Ok(Router::new()
        .route("/", asset("text/html; charset=utf-8", app_page(language)?.into()))
        .route(Bundle::App.address(), script(Bundle::App))
        .route(Bundle::Page.address(), script(Bundle::Page))
        .route("/api/file", get(follow::current))
        .route("/api/page", post(draw::page))
        .route("/api/download", post(draw::download))
        .route("/api/worksheets", post(worksheets::download))
        .route("/api/play", post(play::answer))
        .fallback(async || Refusal::from(error!("serve.route")))
        .layer(middleware::from_fn_with_state(app.clone(), guard::admit))
        .with_state(app))
}

fn asset(kind: &'static str, bytes: Bytes) -> MethodRouter<Arc<App>> {
    get(move || std::future::ready(([(CONTENT_TYPE, kind)], bytes)))
}
