//! Generates the C header from `src/ffi`.

use std::{env, error::Error, fs, path::Path};

const HEADER: &str = "include/wordladder.h";

pub fn write() -> Result<(), Box<dyn Error>> {
    for input in ["src/ffi", HEADER] {
        println!("cargo::rerun-if-changed={input}");
    }
    let header = generate_header()?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("wordladder.h"), &header)?;
    refresh_committed_header(&header);
    Ok(())
}

fn generate_header() -> Result<Vec<u8>, Box<dyn Error>> {
    let mut config = cbindgen::Config::from_file("codegen/cbindgen.toml")?;
    config.after_includes = config.after_includes.map(|text| {
        text.replace("@MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
            .replace("@MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
            .replace("@PATCH@", env!("CARGO_PKG_VERSION_PATCH"))
    });
    let mut header = Vec::new();
    // Not with_crate: it runs `cargo metadata`, which fails in packaged and read-only trees.
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write(&mut header);
    Ok(header)
}

fn refresh_committed_header(header: &[u8]) {
    // Left by `cargo package`, by cargo's own cache, and by `cargo vendor`. Those trees must not
    // change.
    let marks = ["Cargo.toml.orig", ".cargo-ok", ".cargo-checksum.json"];
    let owned_by_cargo = marks.iter().any(|mark| Path::new(mark).exists());
    if owned_by_cargo || fs::read(HEADER).is_ok_and(|committed| committed == header) {
        return;
    }
    if let Err(error) = fs::write(HEADER, header) {
        println!("cargo::warning={HEADER} is out of date and cannot be written: {error}");
    }
}
