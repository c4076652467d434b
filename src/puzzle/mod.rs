//! What all kinds of puzzle share: a file's words and claim headers, and the trait behind which
//! each kind does the rest.

mod claim;
mod document;
mod generate;
mod import;
mod keys;
mod kind;
mod limits;
mod load;
mod new_set;
mod picture;
mod prose;
mod recipe;
mod tools;
mod verdict;

pub use claim::{Claim, Header, Verified};
pub use generate::{Generated, Generator, ORDER_SETTINGS, Order};
pub use import::Importer;
pub use keys::{MARKS_OF_A_PUZZLE, NOT_INHERITED, SHARED_CLAIM_KEYS, headings, schema, top_keys};
pub use kind::{
    Checker, Claims, Content, Heading, Kind, PlayJob, Presented, Proof, Rigour, Starter, Store,
};
pub use limits::LONGEST_TITLE;
pub use load::{Puzzle, Reading, load};
pub use new_set::NewSet;
pub use prose::{Placeholder, Prose, Wording};
pub use recipe::{RECIPE_SETS, is_recipe};
pub use tools::{Composed, Console, Halt, Inquiry, Request, Tools};
pub use verdict::{Decision, Evidence, Findings, Refutation, Verdict};
