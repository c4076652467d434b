//! The web edition, as files and as `serve` shows it. `tests/browser` tries it in a browser.

mod aims;
mod false_pages;
mod grids;
mod inserts;
mod pages;
mod pictured_pieces;
mod scripts;
mod sections;
mod serve;
mod solutions;
#[path = "../support/mod.rs"]
mod support;
mod worked;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use support::Sandbox;

/// Every file below `folder`, by its relative path.
fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files_in(&entry.path()).into_iter();
            files.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into());
        }
    }
    files
}

/// A sandbox with a copy of the small book, in `book/`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files_in(&support::project().join("tests/site/book")) {
        sandbox.write(&format!("book/{name}"), text);
    }
    sandbox
}

fn edit(sandbox: &Sandbox, name: &str, old: &str, new: &str) {
    let text = sandbox.read(name);
    assert!(text.contains(old), "`{old}` is not in {name}");
    sandbox.write(name, text.replace(old, new));
}

/// Changes what the first proof of the record found, and makes its checksum fit.
fn alter_findings(sandbox: &Sandbox, old: &str, new: &str) {
    let mut record: toml::Table = sandbox.read("proofs.lock").parse().unwrap();
    let proof = &mut record["proof"][0];
    proof["findings"] = proof["findings"].as_str().unwrap().replace(old, new).into();
    let checked = ["file", "claim", "key", "findings"].map(|name| proof[name].as_str().unwrap());
    let [file, claim, key, findings] = checked;
    let sum = Sha256::digest(serde_json::json!([1, file, claim, key, findings]).to_string());
    proof["check"] = sum.iter().map(|byte| format!("{byte:02x}")).collect::<String>().into();
    sandbox.write("proofs.lock", record.to_string());
}
