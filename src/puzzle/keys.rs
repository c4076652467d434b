//! The keys that every puzzle file has, whatever its kind.

use std::collections::HashSet;

use serde_json::Value;

use super::{Heading, Kind, picture};
use crate::input::{self, Field, Key, Shape, key};

/// Keys that a file never inherits, and a claim cannot change.
pub const NOT_INHERITED: &[&str] = &[
    "format", "title", "number", "source", "question", "hint", "solution", "picture", "aim",
    "accept", "extends", "claim",
];

/// A file with one of these keys is a puzzle, and neither a book nor a recipe.
pub const MARKS_OF_A_PUZZLE: [&str; 3] = ["claim", "extends", "question"];

const TOP: &[Key] = &[
    key("format", Shape::Number, "The version of the file format; 1 if left out."),
    key("title", Shape::Text, "The puzzle's title."),
    key("number", Shape::Text, "Its own number in the book, such as 216 or \"12a\"."),
    key("source", Shape::Text, "Who set the puzzle, and where."),
    key("question", Shape::Text, "What the reader is asked, in Markdown."),
    key("hint", Shape::Text, "A hint, in Markdown."),
    key("solution", Shape::Text, "The idea behind the answer, in Markdown."),
    key(
        "accept",
        Shape::Many(&Shape::Text),
        "In a puzzle of words alone, the answers that a reader may type on its web page.",
    ),
    key(
        "picture",
        Shape::Either(&[Shape::Text, Shape::Table(picture::KEYS)]),
        "Your own picture, to show in place of the diagram.",
    ),
    key("extends", Shape::Text, "Another puzzle file, whose rules, look and start are inherited."),
];

const CLAIMS: Key = key("claim", Shape::Any, "Facts for the solver to check.");

pub const SHARED_CLAIM_KEYS: &[Key] = &[
    key("id", Shape::Text, "A name for reports and placeholders."),
    key("text", Shape::Text, "Words for the reader, in Markdown."),
    key("ask", Shape::Text, "Words that put this position to the reader, beside the question."),
    key("long", Shape::Flag, "Too slow for every run: checked only with --long."),
    key("grade", Shape::Number, "From 1 to 5: prints the claim as a problem of a set."),
];

/// Every heading, with its kind.
pub fn headings(kinds: &[Kind]) -> impl Iterator<Item = (Heading, &Kind)> {
    kinds.iter().flat_map(|kind| (kind.headings)().into_iter().map(move |it| (it, kind)))
}

/// The keys that belong above the first table of a file of any kind.
pub fn plain_keys(kinds: &[Kind]) -> Vec<Key> {
    TOP.iter().chain(kinds.iter().flat_map(|kind| kind.plain_keys)).copied().collect()
}

/// The top-level keys of a file, given those of its kind and its heading.
pub fn top_keys(plain_keys: &[Key], rule_keys: &[Key]) -> Vec<Key> {
    [TOP, plain_keys, rule_keys, &[CLAIMS]].concat()
}

pub fn claim_keys(heading: &Heading) -> Vec<Key> {
    [SHARED_CLAIM_KEYS, &heading.claim_keys].concat()
}

/// For a file whose heading is not known, so that a misspelt one is recognised.
pub fn every_top_key(kinds: &[Kind]) -> Vec<Key> {
    let mut seen = HashSet::new();
    let all = headings(kinds).flat_map(|(it, kind)| top_keys(kind.plain_keys, &it.rule_keys));
    all.filter(|key| seen.insert(key.name)).collect()
}

/// Whether the file has a key that only a puzzle with rules can have.
pub fn any_key_of_rules(top: Field, kinds: &[Kind]) -> bool {
    let is_of_rules = |name: &str| name == "extends" || !NOT_INHERITED.contains(&name);
    every_top_key(kinds).iter().any(|key| is_of_rules(key.name) && top.child(key.name).is_some())
}

/// The JSON Schema of a puzzle file, of whatever kind.
pub fn schema(kinds: &[Kind]) -> Value {
    let tables = |(heading, kind): (Heading, &Kind)| {
        let file = top_keys(kind.plain_keys, &heading.rule_keys);
        ((heading.name, file), (heading.name, claim_keys(&heading)))
    };
    let (files, claims): (Vec<_>, Vec<_>) = headings(kinds).map(tables).unzip();
    let mut schema = input::merged_schema(&files);
    let mut claim = input::table_or_list(input::merged_schema(&claims));
    claim["description"] = schema["properties"]["claim"]["description"].take();
    schema["properties"]["claim"] = claim;
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A puzzlebook puzzle".into();
    schema
}
