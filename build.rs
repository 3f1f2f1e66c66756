//! Generates what is not written by hand.

#[cfg(feature = "capi")]
#[path = "build/c_interface.rs"]
mod c_interface;
#[cfg(feature = "english")]
#[path = "build/english.rs"]
mod english;
#[path = "build/nfc.rs"]
mod nfc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    nfc::write_table()?;
    #[cfg(feature = "capi")]
    c_interface::prepare()?;
    #[cfg(feature = "english")]
    english::pack()?;
    Ok(())
}
