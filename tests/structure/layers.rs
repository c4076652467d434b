//! Which top-level modules, and which libraries, each top-level module may use.

use crate::assert_none;
use crate::tree::{Reference, SRC, Target, Tree};

/// Each module, and the others that it may use. A longer path allows only that part of a module.
/// A module may use only those above it, so the table itself can have no circle.
const MAY_USE: &[(&str, &str)] = &[
    ("files", ""),
    ("digest", ""),
    ("budget", ""),
    ("input", "files digest"),
    ("diagram", "input"),
    ("boards", "input diagram"),
    ("text", "input"),
    ("expression", "budget input"),
    ("engines", "budget expression::exact text::unbroken"),
    ("presentation", "digest diagram text"),
    ("puzzle", "files digest budget input diagram text presentation"),
    (
        "kinds",
        "files digest budget input diagram boards text expression engines presentation puzzle",
    ),
    ("verify", "files digest budget input text puzzle"),
    ("book", "files digest budget input diagram text presentation puzzle kinds::KINDS verify"),
    ("publish", "files digest budget input diagram text presentation book"),
    ("cli", "files digest budget input text presentation puzzle kinds::KINDS verify book publish"),
];

/// Libraries that only one module may name. `typst` also stands for `typst_pdf` and the like.
const ONLY_USER: &[(&str, &str)] =
    &[("typst", "publish"), ("minijinja", "publish"), ("clap", "cli")];

fn allowed_to(module: &str) -> Option<impl Iterator<Item = &'static str>> {
    MAY_USE.iter().find(|row| row.0 == module).map(|row| row.1.split_whitespace())
}

fn complaints(tree: &Tree) -> Vec<String> {
    let unlisted = tree.top_level_modules().filter(|module| allowed_to(module).is_none());
    let unlisted = unlisted.map(|module| format!("add `{module}` to MAY_USE in {}", file!()));
    unlisted.chain(tree.references().iter().filter_map(complaint)).collect()
}

fn complaint(reference: &Reference) -> Option<String> {
    let (user, location) = (reference.from.first()?, reference.location());
    if let Target::Outside(name) = &reference.target {
        let (_, only) = ONLY_USER.iter().find(|row| name.split('_').next() == Some(row.0))?;
        let is_a_path = reference.mention.path.len() > 1;
        return (is_a_path && user != only)
            .then(|| format!("{location}: only `{only}` may use `{name}`"));
    }
    // The path must be allowed after any re-exports, and so must the module that it is taken from.
    let path = reference.full_path()?;
    let used = path.first()?;
    let taken_from = match &reference.mention.path[..] {
        [root, module, ..] if root == "crate" => module,
        _ => used,
    };
    let allowed: Vec<Vec<&str>> = allowed_to(user)?.map(|it| it.split("::").collect()).collect();
    let may_enter = |module: &str| module == user || allowed.iter().any(|it| it[0] == module);
    let covers = |part: &Vec<&str>| match &reference.target {
        // Naming the module on the way to an allowed part of it is harmless.
        Target::Module(_) => part.iter().zip(&path).all(|(a, b)| a == b),
        _ => path.get(..part.len()).is_some_and(|start| start == part),
    };
    if !may_enter(taken_from) {
        let written = reference.mention.path.join("::");
        let written = written.trim_start_matches("crate::").trim_start_matches("super::");
        return Some(format!("{location}: `{user}` may not use `{written}`"));
    }
    (used != user && !allowed.iter().any(covers))
        .then(|| format!("{location}: `{user}` may not use `{}`", path.join("::")))
}

#[test]
fn each_module_uses_only_what_the_table_allows() {
    assert_none(&complaints(&SRC));
}

#[test]
fn the_table_lists_real_modules_and_each_uses_only_earlier_ones() {
    for (index, (module, allowed)) in MAY_USE.iter().enumerate() {
        assert!(SRC.is_module(&[module.to_string()]), "there is no module `{module}`");
        for used in allowed.split_whitespace().filter_map(|path| path.split("::").next()) {
            assert!(MAY_USE[..index].iter().any(|row| row.0 == used), "`{module}` uses `{used}`");
        }
    }
}

/// The complaints about a small crate in which `module` holds `code`.
fn complaints_if(module: &str, code: &str) -> Vec<String> {
    let file = format!("{module}.rs");
    complaints(&Tree::of(&[
        (&file, code),
        ("lib.rs", "mod book; mod cli; mod engines; mod kinds; mod publish; mod text; mod verify;"),
        ("book.rs", ""),
        ("cli.rs", ""),
        ("engines.rs", "pub struct Solver;"),
        ("kinds.rs", "pub static KINDS: u8 = 0; pub fn other() {}"),
        ("publish.rs", ""),
        ("text.rs", "mod unbroken { pub const JOINS: u8 = 0; } pub use unbroken::JOINS;"),
        ("verify.rs", ""),
    ]))
}

#[test]
fn a_module_that_the_table_does_not_allow_is_refused() {
    assert_none(&complaints_if("kinds", "use crate::engines::Solver;"));
    assert_eq!(
        complaints_if("publish", "\nuse crate::engines::Solver;"),
        ["src/publish.rs:2: `publish` may not use `engines::Solver`"]
    );
    assert_eq!(complaints_if("book", "fn f() { super::engines::Solver::new(); }").len(), 1);
    assert_eq!(complaints_if("book", "pub use crate::engines::Solver;").len(), 1);
    assert_eq!(complaints_if("verify", "use crate::kinds::KINDS;").len(), 1);
}

#[test]
fn allowing_part_of_a_module_does_not_allow_the_rest() {
    assert_none(&complaints_if("cli", "use crate::kinds; fn f() { kinds::KINDS; }"));
    assert_eq!(complaints_if("cli", "use crate::kinds; fn f() { kinds::other(); }").len(), 1);
    assert_none(&complaints_if("engines", "use crate::text::JOINS;"));
    assert_eq!(complaints_if("engines", "use crate::text::Words;").len(), 1);
}

#[test]
fn a_library_is_refused_outside_its_module() {
    assert_none(&complaints_if("publish", "use typst_pdf::pdf; use minijinja::Value;"));
    assert_none(&complaints_if("cli", "#[derive(clap::Parser)] struct Options { typst: bool }"));
    assert_eq!(
        complaints_if("book", "use typst_pdf::pdf;"),
        ["src/book.rs:1: only `publish` may use `typst_pdf`"]
    );
    assert_eq!(complaints_if("cli", "fn f(_: minijinja::Value) {}").len(), 1);
    assert_eq!(complaints_if("publish", "#[derive(clap::Parser)] struct Options;").len(), 1);
}

#[test]
fn a_new_module_must_be_added_to_the_table() {
    let found = complaints(&Tree::of(&[("lib.rs", "mod text {} mod novel {}")]));
    assert!(matches!(&found[..], [only] if only.starts_with("add `novel`")), "{found:?}");
}
