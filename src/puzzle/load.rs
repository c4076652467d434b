//! From a path to a puzzle, or to everything that is wrong with it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::keys::{self, claim_keys, top_keys};
use super::limits::{LONGEST_SOURCE, LONGEST_TITLE, MOST_CLAIMS};
use super::prose::{Citable, Id};
use super::{Claim, Claims, Content, Header, Heading, Kind, Prose, Wording, document, picture};
use crate::input::{Fault, Field, Key, Log, Node, Place, Root, Table, or_list};
use crate::presentation::Number;
use crate::text::markdown::{self, NamedPictures};

pub struct Puzzle {
    pub path: PathBuf,
    /// The files that it `extends`, nearest first.
    pub bases: Vec<PathBuf>,
    pub kind: &'static Kind,
    /// Its own number, and where that is written.
    pub number: Option<(Number, Place)>,
    pub wording: Wording,
    pub claims: Vec<Claim>,
    pub content: Box<dyn Content>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Whole,
    /// Skips the question and solution, which may cite a claim that has not been written yet.
    WithoutWords,
}

/// The puzzle is `None` exactly when one of the faults is an error.
pub fn load(
    path: &Path,
    root: &Root,
    kinds: &'static [Kind],
    reading: Reading,
) -> (Option<Puzzle>, Vec<Fault>) {
    let log = Log::new(&keys::plain_keys(kinds));
    let puzzle = document::read(path, root, kinds, &log).and_then(|(document, bases)| {
        read(Field::new(&document, &log), (path, bases), root, kinds, reading)
    });
    if puzzle.is_none() && !log.has_errors() {
        let fix = "compare it with the reference";
        log.push(Fault::in_file(path, "this could not be read as a puzzle", fix));
    }
    (puzzle.filter(|_| !log.has_errors()), log.finish())
}

/// Each step goes on after a fault if it can, so that the author sees them all in one run.
fn read(
    document: Field,
    (path, bases): (&Path, Vec<PathBuf>),
    root: &Root,
    kinds: &'static [Kind],
    reading: Reading,
) -> Option<Puzzle> {
    let recognised = recognise(document, kinds);
    let top = document.table(&match &recognised {
        Some((kind, Some(heading))) => top_keys(kind.plain_keys, &heading.rule_keys),
        _ => keys::every_top_key(kinds),
    })?;
    let title = top.require("title", "\"My Puzzle\"").and_then(|title| title.line(LONGEST_TITLE));
    let source = top.optional("source", |source| source.line(LONGEST_SOURCE));
    let number = top.optional("number", own_number);
    let (kind, heading) = recognised?;

    if let Some(accept) = top.get("accept").filter(|_| heading.is_some()) {
        let fix = "remove it: a puzzle with rules is checked against what is proved";
        accept.error_in_key("only a puzzle of words alone lists the answers to accept", fix);
    }
    let mut content = (kind.read)(top, root);
    let implied = heading.as_ref().and_then(|heading| implied_claim(top, kind, heading));
    let tables = match (&heading, &implied) {
        (_, Some(claim)) => vec![Field::new(claim, document.log()).table(&[])?],
        (Some(heading), None) => claim_tables(top, &claim_keys(heading))?,
        (None, None) => Vec::new(),
    };
    let (mut claims, ids) = read_claims(&tables, &mut content);
    if let Some(content) = content.as_ref().filter(|_| claims.iter().all(Option::is_some)) {
        content.review(top);
    }
    let check = |claim, name: &str| {
        content.as_ref().map_or(Ok(()), |content| content.check_placeholder(claim, name))
    };
    let citable = Citable::new(ids, &check);
    let mut pictures = NamedPictures::new();
    let mut prose = |table: Table, key: &str| {
        let field = table.get(key).filter(|_| reading == Reading::Whole)?;
        let prose = Prose::read(field, &citable)?;
        markdown::check(field, root, &mut pictures);
        Some(prose)
    };
    let [question, hint, solution] = ["question", "hint", "solution"].map(|key| prose(top, key));
    for (&table, claim) in tables.iter().zip(&mut claims) {
        let (text, ask) = (prose(table, "text"), prose(table, "ask"));
        if let Some(claim) = claim {
            (claim.text, claim.ask) = (text, ask);
        }
    }
    let picture = top.get("picture").filter(|_| reading == Reading::Whole).and_then(|field| {
        if content.as_ref().is_some_and(|content| !content.can_be_pictured()) {
            let fix = "put it in the `question`, as in ![What it shows](frogs.png)";
            return field.fail("no picture can replace this puzzle's diagram", fix);
        }
        picture::read(field, root, &mut pictures)
    });
    let drawn = content.iter().flat_map(|content| content.pictures());
    pictures.extend(drawn.map(|picture| (picture.name.clone(), picture)));
    Some(Puzzle {
        path: path.to_owned(),
        bases,
        kind,
        number: number?,
        wording: Wording {
            title: title?,
            source: source?,
            question,
            hint,
            solution,
            picture,
            pictures,
        },
        claims: claims.into_iter().collect::<Option<_>>()?,
        content: content?,
    })
}

fn own_number(field: Field) -> Option<(Number, Place)> {
    let text = field.text()?.trim();
    match Number::parse(text) {
        Ok(number) => Some((number, field.place().clone())),
        Err(fix) => field.fail(format!("`{text}` cannot be a puzzle's number"), fix),
    }
}

/// The file's kind, and the heading that shows it. A puzzle of words alone has no heading.
fn recognise(top: Field, kinds: &'static [Kind]) -> Option<(&'static Kind, Option<Heading>)> {
    let headings = || keys::headings(kinds);
    let mut present = headings().filter(|(heading, _)| top.child(heading.name).is_some());
    match (present.next(), present.next()) {
        (Some((heading, kind)), None) => return Some((kind, Some(heading))),
        (Some((first, _)), Some((second, _))) => {
            let message = format!("the puzzle already has [{}]", first.name);
            return top.child(second.name)?.fail(message, "keep one of the two");
        }
        (None, _) => {}
    }
    let tables: Vec<String> =
        headings().map(|(heading, _)| format!("[{}]", heading.name)).collect();
    let add_rules = format!("add {}, or `extends`", or_list(&tables));
    if keys::any_key_of_rules(top, kinds) {
        return top.fail("the file has no rules", add_rules);
    }
    if ["question", "hint", "solution"].iter().all(|key| top.child(key).is_none()) {
        let fix = format!("{add_rules}; or for a puzzle of words alone, add a `question`");
        return top.fail("the file has no rules", fix);
    }
    if let Some(claims) = top.child("claim") {
        let fix = format!("remove the claim, or give the puzzle rules: {add_rules}");
        claims.error("a puzzle of words alone has no rules by which to prove a claim", fix);
    }
    Some((kinds.iter().find(|kind| kind.claims == Claims::Refused)?, None))
}

/// An empty claim that stands where the heading does.
fn implied_claim(top: Table, kind: &Kind, heading: &Heading) -> Option<Node> {
    let has_claims = top.get("claim").is_some_and(|list| !list.items().is_empty());
    (kind.claims == Claims::Implied && !has_claims)
        .then(|| Some(top.get(heading.name)?.node().only(&[])))?
}

fn claim_tables<'a>(top: Table<'a>, keys: &[Key]) -> Option<Vec<Table<'a>>> {
    let Some(list) = top.get("claim") else { return Some(Vec::new()) };
    let items = list.items();
    list.at_most(MOST_CLAIMS, items.len(), "claims")?;
    Some(items.into_iter().filter_map(|item| item.table(keys)).collect())
}

/// Each claim, or `None` where it is wrong; and the ids by which placeholders may cite them.
fn read_claims(
    tables: &[Table],
    content: &mut Option<Box<dyn Content>>,
) -> (Vec<Option<Claim>>, Vec<Id>) {
    let (mut claims, mut ids) = (Vec::new(), Vec::new());
    let (mut ids_taken, mut added) = (HashSet::new(), 0);
    for (&table, number) in tables.iter().zip(1..) {
        let header = Header::read(table, number, &mut ids_taken);
        let readable = content.as_mut().filter(|_| !table.field().log().is_full());
        let statement = readable.and_then(|content| content.add_claim(table, &header));
        ids.extend(header.id.clone().map(|id| (id, statement.is_some().then_some(added))));
        added += usize::from(statement.is_some());
        claims.push(statement.map(|statement| Claim::new(table, header, statement)));
    }
    (claims, ids)
}
