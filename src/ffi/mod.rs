//! The C interface, and the only module with `unsafe`. It uses only the crate's public names.
//!
//! cbindgen copies every `pub const`, and the doc comments of everything exported, into the
//! header. It follows the order of the modules below, which the blank lines keep rustfmt from
//! sorting. The header is the contract that the `SAFETY` comments rely on.

#![allow(non_camel_case_types)]

mod limits;

mod codes;

mod one_call;

mod words;

mod read;

mod build;

mod dict;

mod ladders;

mod conditions;

mod game;

mod analysis;

mod arguments;
mod failure;
mod guard;
mod handle;
mod options;
#[cfg(test)]
mod tests;
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;
