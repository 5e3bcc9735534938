//! The local web app's server: a thin shell that carries requests to `app` and its replies back.

pub mod follow;
mod guard;
mod response;
mod routes;
mod server;
mod work;

pub use server::Server;
