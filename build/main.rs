//! Prepares what the features need.

#[cfg(feature = "capi")]
mod c_interface;
#[cfg(feature = "english")]
mod english;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "capi")]
    c_interface::prepare()?;
    #[cfg(feature = "english")]
    english::pack()?;
    Ok(())
}
