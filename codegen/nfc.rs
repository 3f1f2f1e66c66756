//! Writes, for `src/one_call/scan.rs`, what NFC can do to each scalar value below 65,536.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, is_nfc_quick};

pub fn write_table() -> Result<(), Box<dyn Error>> {
    // The numbers are the constants of scan.rs. A surrogate is no scalar value, and gets the worst.
    let effect = |code| {
        let Some(scalar) = char::from_u32(code) else { return 4 };
        let may_move = u8::from(canonical_combining_class(scalar) != 0);
        match is_nfc_quick([scalar].into_iter()) {
            IsNormalized::Yes => may_move,
            IsNormalized::Maybe => may_move | 2,
            IsNormalized::No => 4,
        }
    };
    let table = Vec::from_iter((0..=0xFFFF).map(effect));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("nfc.bin"), table)?)
}
