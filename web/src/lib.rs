//! The web app's shell for WebAssembly. A worker calls it, as `serve` calls the app for HTTP.

use prunetree::web::{self, Reply};
use wasm_bindgen::prelude::wasm_bindgen;

/// A panic becomes an exception with its text. A bare trap then means that memory ran out.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

/// A file if it has a name, and otherwise JSON.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
pub fn answer(route: &str, request: &str) -> Answer {
    match web::answer(route, request) {
        Reply::Json(json) => Answer {
            name: None,
            bytes: json.to_string().into_bytes(),
        },
        Reply::File { name, bytes } => Answer {
            name: Some(name),
            bytes,
        },
    }
}

/// Tells whether `file` is a font.
#[wasm_bindgen(js_name = supplyFont)]
pub fn supply_font(file: Vec<u8>) -> bool {
    web::supply_font(file)
}
