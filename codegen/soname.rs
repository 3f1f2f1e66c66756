//! Gives the shared library its soname: the name by which programs look for it when they start.

use std::{env, error::Error};

/// The number in the soname. It is not the crate's version: it changes only if old programs would
/// break, which is to say never. The Makefile and CMakeLists.txt read it from here.
const ABI: u32 = 0;

pub fn pass_to_linker() -> Result<(), Box<dyn Error>> {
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
