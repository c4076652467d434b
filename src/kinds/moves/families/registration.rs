//! What the rest of the kind needs to know about a family before it has read any rules.

use super::family::Family;
use crate::input::{Key, Root, Table};
use crate::kinds::moves::players::Players;
use crate::text::Word;

pub struct Registration {
    /// The table whose presence marks a file as this family's.
    pub name: &'static str,
    /// The tables that a file which `extends` another changes key by key. Others are replaced
    /// whole.
    pub merged_keys: &'static [&'static str],
    /// The top-level keys that hold its rules, `start` among them.
    pub rule_keys: &'static [Key],
    /// The keys with which a claim sets up a position, `from` among them.
    pub position_keys: &'static [Key],
    pub words: &'static [Word],
    /// The fixed word that tells a reader how its moves are written.
    pub notation: Word,
    /// A commented puzzle file to start from.
    pub example: &'static str,
    pub read: fn(Table, &Players, &Root) -> Option<Box<dyn Family>>,
}
