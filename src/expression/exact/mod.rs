//! The language as models use it: with exact fractions, lists, and names that the author chooses.
//!
//! A text is parsed into `Syntax`. A `Scope` then expands that, unrolling each list, loop and named
//! value, into `Terms` that speak only of single unknowns. An `Evaluator` works those out.

mod aggregates;
mod arithmetic;
mod evaluate;
mod functions;
mod known;
mod lists;
mod number;
mod operators;
mod parse;
mod predicates;
mod scope;
mod syntax;
mod term;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod units;
mod value;

pub use arithmetic::{Failure, Function, divisors, floor_root, gcd, lcm};
pub use evaluate::Evaluator;
pub use number::Number;
pub use parse::{is_a_name, parse, parse_list};
pub use scope::Scope;
pub use syntax::Syntax;
pub use term::{Id, Sign, Term};
pub use terms::Terms;
pub use units::Unit;
pub use value::Value;
