//! `pack MODULE PAGE` puts the compiled WebAssembly into the app's page.

use std::error::Error;
use std::num::NonZero;

use base64::Engine;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, page] = &arguments[..] else {
        return Err("usage: pack MODULE PAGE".into());
    };
    let mut bound = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Zopfli writes ordinary gzip, but smaller. More rounds than one gain next to nothing.
    let options = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN,
        ..zopfli::Options::default()
    };
    let wasm = bound.wasm_mut().emit_wasm();
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &wasm[..], &mut packed)?;
    let module = base64::engine::general_purpose::STANDARD.encode(packed);
    Ok(std::fs::write(
        page,
        prunetree::web::one_file(bound.js(), &module)?,
    )?)
}
