//! Generates what is not written by hand.

#[cfg(feature = "capi")]
mod c_interface;
#[cfg(feature = "english")]
mod english;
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
