//! Turning a book's model into a PDF, a web site or an e-book, by way of templates.

mod edition;
#[cfg(feature = "pdf")]
pub mod epub;
mod html;
mod lock;
mod markup;
mod output;
#[cfg(feature = "pdf")]
pub mod pdf;
mod released;
mod replace;
mod say;
pub mod site;
mod templating;
mod theme;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use edition::{Edition, Made};
pub use lock::locked;
pub use output::Output;
pub use theme::Theme;

/// Contents by relative path.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Every document names its maker, so that a later build can tell it from an author's own file.
const CREATOR: &str = concat!("puzzlebook ", env!("CARGO_PKG_VERSION"));
