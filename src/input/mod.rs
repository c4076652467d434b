//! Reading authors' files. This module decodes the text, parses TOML so that each value keeps its
//! place in the file, and reads values in a way that collects every fault and does not stop at the
//! first.

mod change;
mod decode;
mod excerpt;
mod fault;
mod field;
mod keys;
mod names;
mod node;
mod numbers;
mod picture;
mod root;
mod schema;
mod sheet;
mod source;
mod table;

#[cfg(feature = "pdf")]
pub use decode::read_asset;
pub use decode::{LARGEST_FILE, Refusal, read_bytes};
pub use fault::{Fault, Log};
pub use field::Field;
pub use keys::{Key, Shape, key};
pub use names::{and_list, find_name, nearest, or_list, suggest};
pub use node::Node;
pub use numbers::{one_or_several, unclear_numbers, without_thousands};
pub use picture::{Picture, PictureFormat, xml_escaped};
pub use root::Root;
pub use schema::{merged_schema, schema, table_or_list};
pub use sheet::{Sheet, SheetCell};
pub use source::{Place, Source};
pub use table::Table;

/// The newest version of the file format, which this release reads and writes.
pub const FORMAT: u64 = 1;

/// Refuses a file from a later release before its unknown keys can bury the real cause.
pub fn check_format(top: Field) -> Option<()> {
    let Some(field) = top.child("format") else { return Some(()) };
    let format = field.number(1..=u64::MAX)?;
    if format > FORMAT {
        return field.fail(
            format!("this file is in format {format}, and this release reads format {FORMAT}"),
            "upgrade puzzlebook",
        );
    }
    Some(())
}
