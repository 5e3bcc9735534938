//! What each address answers.

use std::path::PathBuf;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde_json::Value;

use super::response::{self, Failure};
use super::work::Lane;
use super::{follow, guard};
use crate::app::{self, Context, Followed, Request, Route, Shell};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::page::Bundle;

/// What the handlers share.
struct Shared {
    file: Option<PathBuf>,
    /// For redrawing typed trees and boards, so that no game search or download can hold them up.
    quick: Lane,
    slow: Lane,
}

pub(super) fn router(
    port: u16,
    file: Option<PathBuf>,
    language: Option<Language>,
) -> Result<Router, Error> {
    let script = |bundle: Bundle| asset("text/javascript; charset=utf-8", bundle.script().into());
    let mut router = Router::new()
        .route(
            "/",
            asset(
                "text/html; charset=utf-8",
                app::home(language, file.is_some())?.into(),
            ),
        )
        .route(Bundle::App.address(), script(Bundle::App))
        .route(Bundle::Page.address(), script(Bundle::Page))
        .route(Bundle::Walkthrough.address(), script(Bundle::Walkthrough))
        .route(Bundle::Selection.address(), script(Bundle::Selection))
        .route(Bundle::Quiz.address(), script(Bundle::Quiz))
        .route(Bundle::HandIn.address(), script(Bundle::HandIn))
        .route("/api/file", get(followed_file));
    for &route in Route::ALL {
        router = router.route(
            &format!("/api/{route}"),
            post(move |shared, body| answer(route, shared, body)),
        );
    }
    let shared = Shared {
        file,
        quick: Lane::new(3),
        slow: Lane::new(2),
    };
    Ok(router
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, error!("serve.route")))
        .layer(middleware::from_fn_with_state(port, guard::admit))
        .with_state(Arc::new(shared)))
}

fn asset(kind: &'static str, bytes: Bytes) -> MethodRouter<Arc<Shared>> {
    get(move || std::future::ready(([(CONTENT_TYPE, kind)], bytes)))
}

async fn followed_file(State(shared): State<Arc<Shared>>) -> Result<Json<Value>, Failure> {
    let Some(path) = shared.file.clone() else {
        return Ok(Json(Value::Null));
    };
    shared
        .quick
        .run(move |_| Json(follow::current(&path)))
        .await
}

async fn answer(
    route: Route,
    State(shared): State<Arc<Shared>>,
    body: Body,
) -> Result<Response, Failure> {
    let json = guard::read(body).await?;
    let request = Request::read(route, &json)
        .map_err(|error| Failure::new(StatusCode::BAD_REQUEST, error))?;
    let lane = if request.is_quick() {
        &shared.quick
    } else {
        &shared.slow
    };
    let file = shared.file.clone();
    let reply = lane.run(move |watch| {
        let followed = file.and_then(|path| {
            let text = follow::read(&path).ok()?;
            Some(Followed {
                name: path.display().to_string(),
                text,
            })
        });
        request.answer(&Context {
            shell: Shell::Server,
            followed,
            watch: watch.clone(),
        })
    });
    Ok(response::of(reply.await??))
}
