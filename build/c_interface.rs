//! Generates the header, and gives the shared library its name.

use std::{env, error::Error, fs, path::Path};

const HEADER: &str = "include/wordladder.h";

pub fn prepare() -> Result<(), Box<dyn Error>> {
    /// The number in the soname. It is not the crate's version: it changes only if old programs
    /// would break, which is to say never. The Makefile and CMakeLists.txt read it from here.
    const ABI: u32 = 0;

    for input in ["src/ffi", HEADER] {
        println!("cargo::rerun-if-changed={input}");
    }
    let header = generate_header()?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("wordladder.h"), &header)?;
    refresh_committed_header(&header);

    // Not rustc-cdylib-link-arg, which would pass the name on to dependent crates.
    if env::var("CARGO_CFG_TARGET_VENDOR")? == "apple" {
        println!("cargo::rustc-link-arg=-Wl,-install_name,@rpath/libwordladder.{ABI}.dylib");
    } else if env::var("CARGO_CFG_TARGET_OS")? == "android" {
        // An app can hold only libraries whose names end in ".so".
        println!("cargo::rustc-link-arg=-Wl,-soname,libwordladder.so");
    } else if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo::rustc-link-arg=-Wl,-soname,libwordladder.so.{ABI}");
    }
    Ok(())
}

fn generate_header() -> Result<Vec<u8>, Box<dyn Error>> {
    let mut config = cbindgen::Config::from_file("build/cbindgen.toml")?;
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
