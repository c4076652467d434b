//! A claim's `change`, which alters the rules for that claim alone.

use std::sync::Arc;

use super::context::FileContext;
use crate::input::{Field, Key, Node, Shape, find_name, nearest};
use crate::kinds::moves::families::Family;
use crate::puzzle::{NOT_INHERITED, top_keys};

/// The file's game, with each setting in a claim's `change` replacing the one in its rules.
pub fn changed_game(change: Field, file: &FileContext) -> Option<Arc<dyn Family>> {
    let entries = change.entries()?;
    if entries.is_empty() {
        return change.fail(
            "this changes nothing",
            "name a rule, as in `change.rules.captures = \"optional\"`",
        );
    }
    let is_fixed = |entry: &&Field| {
        NOT_INHERITED.contains(&entry.key())
            || file.plain_keys.iter().any(|it| it.name == entry.key())
    };
    if let Some(fixed) = entries.iter().find(is_fixed) {
        return fixed.fail(
            "a claim can change only rules",
            "use `from` and `to_move` for the position, or remove this",
        );
    }
    let (mut rules, rule_keys) = (file.written_rules.clone(), file.family.rule_keys);
    rules.change(change, rule_keys)?;
    warn_of_misspelt_names(file.written_rules, change, rule_keys);
    let top = Field::new(&rules, change.log()).table(&top_keys(file.plain_keys, rule_keys))?;
    (file.family.read)(top, file.players, file.root).map(Arc::from)
}

/// A change may add to a table of names, such as the kinds of piece. A misspelt name would then
/// leave the one that was meant as it was.
fn warn_of_misspelt_names(old: &Node, change: Field, keys: &[Key]) {
    for key in keys {
        let (Some(old), Some(change)) = (old.get(key.name), change.child(key.name)) else {
            continue;
        };
        match key.shape {
            Shape::Table(keys) => warn_of_misspelt_names(old, change, keys),
            Shape::Named(_) if change.is_table() => {
                let names: Vec<&str> = old.entries().iter().map(|entry| &*entry.key).collect();
                let entries = change.entries().into_iter().flatten();
                for added in entries.filter(|entry| find_name(&names, entry.key()).is_none()) {
                    if let Some(meant) = nearest(&names, added.key()) {
                        let what = if key.name == "pieces" { "kind of piece" } else { "name" };
                        added.warn(
                            format!("this adds a new {what}"),
                            format!("did you mean `{meant}`?"),
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

/// Each key that `table` sets, as in `rules.count = "moves"`. A picture keeps its lines.
pub fn settings(table: &Node, path: &str) -> Vec<String> {
    let of_entry = |entry: &Node| {
        let (path, value) = (format!("{path}{}", entry.key), entry.exact_text());
        match serde_json::from_str::<String>(&value) {
            _ if !entry.entries().is_empty() => settings(entry, &format!("{path}.")),
            Ok(text) if text.contains('\n') => vec![format!("{path} =\n{}", text.trim_end())],
            _ => vec![format!("{path} = {value}")],
        }
    };
    table.entries().iter().flat_map(of_entry).collect()
}
