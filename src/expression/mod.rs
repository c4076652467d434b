//! A small language of arithmetic and logic: `total mod 4 = 0 and not won`.
//!
//! It has numbers, operators, `true` and `false`. Every other word, such as `total` and `won`,
//! comes from its user: a `Lexicon` says which words there are, and a `Valuation` gives their values.

mod data;
mod evaluate;
pub mod exact;
mod lexicon;
mod misreading;
mod operators;
mod parse;
mod parts;
mod proof_key;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;

pub use evaluate::{Undefined, Valuation};
pub use lexicon::{Lexicon, Modifier, WordError};
pub use misreading::Misreading;
pub use parts::Part;
pub use tree::{Expression, ValueKind};
