//! A file together with all that it `extends`.

use std::path::{Path, PathBuf};

use super::keys::WORDS;
use crate::families::FAMILIES;
use crate::input::{Field, Log, Node, Root, Shape, Source, check_format, nearest};

const MOST_BASES: usize = 16;

/// The file's keys laid over the rules that it inherits, and the files that those came from.
pub fn read(path: &Path, root: &Root, log: &Log) -> Option<(Node, Vec<PathBuf>)> {
    let mut chain = vec![parse(path, log)?];
    let mut paths = vec![path.to_owned()];
    while let Some(extends) = Field::new(&chain[chain.len() - 1], log).child("extends") {
        let base = root.resolve(extends)?;
        let is_base = |earlier: &PathBuf| earlier.canonicalize().ok() == base.canonicalize().ok();
        if let Some(start) = paths.iter().position(is_base) {
            let names: Vec<_> = paths[start..]
                .iter()
                .chain([&base])
                .map(|path| path.file_name().unwrap_or_default().to_string_lossy())
                .collect();
            return extends.fail(
                format!("these files extend each other in a cycle: {}", names.join(" → ")),
                "give one of them rules of its own",
            );
        }
        extends.at_most(MOST_BASES, paths.len(), "files in a chain")?;
        chain.push(parse(&base, log)?);
        paths.push(base);
    }
    let mut document = chain.pop()?;
    while let Some(over) = chain.pop() {
        document = document.without(WORDS);
        document.merge(&over, &|key| usize::from(merges_by_key(key)));
    }
    Some((document, paths.split_off(1)))
}

fn merges_by_key(key: &str) -> bool {
    key == "rules" || FAMILIES.iter().any(|family| family.name == key && family.merges_by_key)
}

fn parse(path: &Path, log: &Log) -> Option<Node> {
    let source = Source::read(path).map_err(|problem| log.push(problem)).ok()?;
    let node = Node::parse(&source, log)?;
    check_format(Field::new(&node, log))?;
    Some(node)
}

/// The document's rules with a claim's `change` laid over them, key by key.
pub fn changed(document: &Node, change: Field) -> Option<Node> {
    let entries = change.entries()?;
    if entries.is_empty() {
        return change.fail(
            "this changes nothing",
            "name a rule, as in `change.rules.captures = \"optional\"`",
        );
    }
    let is_fixed = |entry: &&Field| {
        WORDS.contains(&entry.key()) || ["players", "first", "start"].contains(&entry.key())
    };
    if let Some(fixed) = entries.iter().find(is_fixed) {
        return fixed.fail(
            "a claim can change only rules",
            "use `from` and `to_move` for the position, or remove this",
        );
    }
    let mut rules = document.without(WORDS);
    rules.merge(change.node(), &|key| match key {
        "pieces" => 2,
        _ => usize::from(!is_a_list(key)),
    });
    warn_of_misspelt_kinds(document, change);
    Some(rules)
}

/// A list such as `[[win]]` is replaced whole, even where its one item is written as a table.
fn is_a_list(name: &str) -> bool {
    let mut keys = FAMILIES.iter().flat_map(|family| family.rule_keys);
    keys.any(|key| key.name == name && matches!(key.shape, Shape::Many(_)))
}

/// A change may add a kind of piece, so a misspelt name would leave the real kind as it was.
fn warn_of_misspelt_kinds(document: &Node, change: Field) {
    let kinds = document.get("pieces").map_or(&[][..], Node::entries);
    let names: Vec<&str> = kinds.iter().map(|kind| &*kind.key).collect();
    let changed = change.child("pieces").and_then(Field::entries).unwrap_or_default();
    for kind in changed.into_iter().filter(|kind| !names.contains(&kind.key())) {
        if let Some(meant) = nearest(&names, kind.key()) {
            kind.warn("this adds a new kind of piece", format!("did you mean `{meant}`?"));
        }
    }
}
