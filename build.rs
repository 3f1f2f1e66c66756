//! Generates what is not written by hand.

#[cfg(feature = "english")]
#[path = "codegen/english.rs"]
mod english;
#[cfg(feature = "capi")]
#[path = "codegen/header.rs"]
mod header;
#[path = "codegen/nfc.rs"]
mod nfc;
#[cfg(feature = "capi")]
#[path = "codegen/soname.rs"]
mod soname;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=codegen");
    nfc::write_table()?;
    #[cfg(feature = "capi")]
    {
        header::write()?;
        soname::pass_to_linker()?;
    }
    #[cfg(feature = "english")]
    english::pack()?;
    Ok(())
}
