//! Packs the editions of the English list for `src/dict/english.rs`, with each word stored once.

use std::collections::HashMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// The words that each edition adds, and its common words.
const EDITIONS: [[&str; 2]; 2] =
    [["words/english.txt", "words/common.txt"], ["words/added-2.txt", "words/common-2.txt"]];

pub fn pack() -> Result<(), Box<dyn Error>> {
    let (mut words, mut starts, mut editions) = (String::new(), HashMap::new(), String::new());
    for [added, common] in EDITIONS {
        println!("cargo::rerun-if-changed={added}\ncargo::rerun-if-changed={common}");
        for word in fs::read_to_string(added)?.lines() {
            starts.insert(word.to_owned(), words.len());
            writeln!(words, "{word}")?;
        }
        let common = Vec::from_iter(fs::read_to_string(common)?.lines().map(|word| starts[word]));
        writeln!(editions, "Edition {{ bytes: {}, common: &{common:?} }},", words.len())?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("words.txt"), words)?;
    Ok(fs::write(Path::new(&out).join("editions.rs"), format!("&[{editions}]"))?)
}
