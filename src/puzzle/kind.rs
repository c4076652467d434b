//! All that the rest of the program knows of a kind of puzzle.

use std::any::Any;
use std::sync::Arc;

use super::tools::NoTools;
use super::{Decision, Generator, Header, Importer, Tools, Verdict, Verified, Wording};
use crate::budget::Budget;
use crate::input::{Fault, Key, Picture, Root, Table};
use crate::presentation::{PlayData, Presentation, Presenter};
use crate::text::Word;

/// How a kind is registered.
pub struct Kind {
    /// The tables that mark a file as this kind's. The one kind that has none takes the files
    /// that have words and no rules.
    pub headings: fn() -> Vec<Heading>,
    /// Its keys that stand above the first table, under any of its headings.
    pub plain_keys: &'static [Key],
    pub claims: Claims,
    /// The files that `new` can write.
    pub starters: fn() -> Vec<Starter>,
    /// Every fixed word that it says.
    pub words: fn() -> Vec<Word>,
    /// Reads the rules from the top of a file whose keys have been checked.
    pub read: fn(Table, &Root) -> Option<Box<dyn Content>>,
    pub importer: Option<Importer>,
    pub generator: Option<Generator>,
}

pub struct Heading {
    /// As in `[board]`.
    pub name: &'static str,
    /// The top-level keys that hold the rules, this heading among them.
    pub rule_keys: Vec<Key>,
    /// Those of `rule_keys` whose tables a file that `extends` another changes key by key. It
    /// replaces the others whole.
    pub merged_keys: Vec<&'static str>,
    /// The keys of a claim, beyond those that all kinds share.
    pub claim_keys: Vec<Key>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claims {
    /// A file with no claim gets a warning, since nothing in it is proved.
    Expected,
    /// A file with no claim is read as if it had an empty one. Its rules need no `question` either.
    Implied,
    /// There is nothing to prove, so a claim is an error.
    Refused,
}

/// A commented puzzle file to start from.
#[derive(Clone)]
pub struct Starter {
    pub name: &'static str,
    pub text: String,
}

/// The rules and claims of one file. Claims are counted from zero, in the order they were added.
pub trait Content: Any + Send + Sync {
    /// Reads what one claim states, and returns that in a line for reports.
    fn add_claim(&mut self, table: Table, header: &Header) -> Option<String>;

    /// Warns of what shows only once every claim has been added.
    fn review(&self, _top: Table) {}

    /// Whether the placeholder `{id.name}` may cite this claim. If not, the error is the fix.
    fn check_placeholder(&self, claim: usize, name: &str) -> Result<(), String>;

    /// Every key under which a proof for this file may be stored.
    fn proof_keys(&self) -> Vec<String>;

    fn checker<'a>(&'a self, budget: &Arc<Budget>, rigour: Rigour) -> Box<dyn Checker + 'a>;

    /// `claims` has every claim, in order. None of them is refuted.
    fn present(
        &self,
        wording: &Wording,
        claims: &[Verified],
        presenter: &mut Presenter,
    ) -> Result<Presented, Fault>;

    /// The author's pictures that its diagrams show.
    fn pictures(&self) -> Vec<Arc<Picture>> {
        Vec::new()
    }

    /// Whether the author's picture may be shown in place of the puzzle's diagram.
    fn can_be_pictured(&self) -> bool {
        true
    }

    fn tools(&self) -> &dyn Tools {
        &NoTools
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Rigour {
    #[default]
    Usual,
    /// Where an engine can give a proof of its answer, an independent checker must accept it.
    Certified,
}

/// Decides the claims of one file, and may keep what it learns from one for the next.
pub trait Checker {
    /// All solving goes through `store`. An error is a fault in the claim that only solving shows.
    fn check(&mut self, claim: usize, store: &mut dyn Store) -> Result<Verdict, Fault>;
}

/// One piece of solving whose verdict can be stored. Most claims need only one.
#[derive(Clone, Copy)]
pub struct Proof<'a> {
    /// A hash of all that the verdict depends on, the kind's revision included, and of nothing
    /// else. Users keep these in their proof records, so a released key must never change.
    pub key: &'a str,
    /// What it proves, if that is not the claim itself, such as "published moves".
    pub part: Option<&'a str>,
}

/// The cache and the proof record, as one claim sees them.
pub trait Store {
    /// The stored verdict, or else that of `solve`, which is not run for a claim that is not due.
    fn verdict(
        &mut self,
        proof: Proof,
        solve: &mut dyn FnMut() -> Result<Decision, Fault>,
    ) -> Result<Verdict, Fault>;

    /// As `verdict`, for a kind whose `key` depends on the rigour. A certified proof in the record
    /// serves a plain run too.
    fn verdict_at(
        &mut self,
        rigour: Rigour,
        key: &dyn Fn(Rigour) -> String,
        solve: &mut dyn FnMut() -> Result<Decision, Fault>,
    ) -> Result<Verdict, Fault>;
}

/// Works out what a web page needs for play. That is slow, so it is done only for such an edition.
pub type PlayJob = Box<dyn Fn(&Arc<Budget>) -> PlayData + Send + Sync>;

pub struct Presented {
    pub presentation: Presentation,
    pub play: Option<PlayJob>,
}
