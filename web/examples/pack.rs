//! `pack MODULE PAGE` puts the compiled WebAssembly into the app's page.

use std::error::Error;
use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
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
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    let module = base64::engine::general_purpose::STANDARD.encode(packed.finish()?);
    Ok(std::fs::write(
        page,
        prunetree::web::one_file(bound.js(), &module)?,
    )?)
}
