//! Puzzles that come from another program's file.

use std::path::Path;
use std::sync::Arc;

use super::NewSet;
use crate::budget::Budget;
use crate::input::{Fault, Log, Source};

/// How a kind reads the files of other programs.
pub struct Importer {
    /// The formats that it reads, for the error about a file that no kind can read.
    pub formats: &'static str,
    /// Whether the file is in one of those formats, even if it has faults.
    pub recognises: fn(&Source) -> bool,
    /// Gives nothing if any part of the file cannot be imported, and logs why.
    pub read: fn(&Arc<Source>, &Arc<Budget>, &Log) -> Option<NewSet>,
    /// The same two, for formats that are not text. They are tried first.
    pub recognises_binary: fn(&[u8]) -> bool,
    pub read_binary: fn(&Path, &[u8], &Log) -> Option<NewSet>,
}

impl Importer {
    /// A reader asks this before it solves anything, since solving too many could take days.
    pub fn require_room(count: usize, source: &Source, log: &Log) -> Option<()> {
        let fault =
            |message| Fault::in_file(&source.path, message, "split it, and import each part");
        NewSet::check_size(count, 0).map_err(|message| log.push(fault(message))).ok()
    }
}
