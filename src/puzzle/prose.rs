//! An author's Markdown, with placeholders such as `{opening.moves}` that cite a claim.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::input::{Fault, Field, suggest};
use crate::text::markdown::{self, Figure, NamedPictures};

const LONGEST: usize = 100_000;
const LONGEST_PLACEHOLDER: usize = 200;

/// The words of a puzzle file, apart from those of its claims.
pub struct Wording {
    pub title: String,
    pub source: Option<String>,
    pub question: Option<Prose>,
    pub hint: Option<Prose>,
    pub solution: Option<Prose>,
    /// To be shown in place of the puzzle's diagram.
    pub picture: Option<Figure>,
    /// All those that the file names, its claims included.
    pub pictures: NamedPictures,
}

#[derive(Debug, Clone)]
pub struct Placeholder {
    /// An index into the puzzle's claims.
    pub claim: usize,
    /// What follows the dot, which only the puzzle's kind understands.
    pub name: String,
    /// All of it, as the author typed it.
    pub written: String,
    span: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Prose {
    text: String,
    placeholders: Vec<Placeholder>,
}

impl Prose {
    pub(super) fn read(field: Field, claims: &Citable) -> Option<Self> {
        let text = field.text()?;
        field.at_most(LONGEST, text.chars().count(), "characters")?;
        let formulas = markdown::formulas(text);
        // In a formula, braces are LaTeX's own, unless they plainly cite a claim.
        let is_meant = |(span, id, _): &(Range<usize>, &str, &str)| {
            !is_within(&formulas, span.start) || claims.has(id)
        };
        let read = |(span, id, name): (Range<usize>, &str, &str)| {
            let written = &text[span.clone()];
            if is_within(&formulas, span.start) {
                let fix = "end the formula with $ before the placeholder";
                return field.fail_at(written, "a placeholder cannot stand in a formula", fix);
            }
            let claim = claims.find(field, written, id, name)?;
            Some(Placeholder { claim, name: name.into(), written: written.into(), span })
        };
        let found: Vec<_> = placeholders(text, claims)
            .filter(is_meant)
            .take_while(|_| !field.log().is_full())
            .map(read)
            .collect();
        Some(Self { text: text.into(), placeholders: found.into_iter().collect::<Option<_>>()? })
    }

    /// The Markdown less each sentence that cites a claim, for a file that lacks the claims.
    pub fn without_placeholders(&self) -> String {
        let marked = self.with(self.placeholders.iter().map(|_| "\0".into()));
        sentences(&marked).into_iter().filter(|sentence| !sentence.contains('\0')).collect()
    }

    /// The Markdown, with each placeholder replaced by the plain text that `cite` gives for it.
    pub fn filled(
        &self,
        cite: impl Fn(&Placeholder) -> Result<String, Fault>,
    ) -> Result<String, Fault> {
        let values: Vec<String> = self.placeholders.iter().map(cite).collect::<Result<_, _>>()?;
        Ok(self.with(values.iter().map(|value| markdown::escaped(value))))
    }

    fn with(&self, values: impl Iterator<Item = String>) -> String {
        let (mut markdown, mut done) = (String::new(), 0);
        for (placeholder, value) in self.placeholders.iter().zip(values) {
            markdown += &self.text[done..placeholder.span.start];
            markdown += &value;
            done = placeholder.span.end;
        }
        markdown + &self.text[done..]
    }
}

/// A claim's `id`, and the claim's index unless it could not be read.
pub type Id = (String, Option<usize>);

/// Whether the claim of this index proves the thing of this name. If not, the error is the fix.
type Check<'a> = &'a dyn Fn(usize, &str) -> Result<(), String>;

/// The claims of one file that have an `id`.
pub struct Citable<'a> {
    ids: Vec<Id>,
    by_lower_case: HashMap<String, Vec<usize>>,
    check: Check<'a>,
}

impl<'a> Citable<'a> {
    pub fn new(ids: Vec<Id>, check: Check<'a>) -> Self {
        let mut by_lower_case: HashMap<_, Vec<_>> = HashMap::new();
        for (place, (id, _)) in ids.iter().enumerate() {
            by_lower_case.entry(id.to_lowercase()).or_default().push(place);
        }
        Self { ids, by_lower_case, check }
    }

    fn has(&self, id: &str) -> bool {
        self.by_lower_case.contains_key(&id.to_lowercase())
    }

    /// The claim that a placeholder cites. A claim that has its own error gets no second one here.
    fn find(&self, field: Field, written: &str, id: &str, name: &str) -> Option<usize> {
        let place = match self.by_lower_case.get(&id.to_lowercase()).map_or(&[][..], |all| all) {
            [only] => Some(only),
            several => several.iter().find(|&&place| self.ids[place].0 == id),
        };
        let Some(&place) = place else {
            let fix = match self.ids.is_empty() {
                true => format!("add `id = \"{id}\"` to the [[claim]] that it stands for"),
                false => suggest(&self.ids.iter().map(|(id, _)| id).collect::<Vec<_>>(), id),
            };
            let fix = format!("{fix} (to print it as typed, put it in `backquotes`)");
            let message = format!("the placeholder `{written}` names no claim");
            return field.fail_at(written, message, fix);
        };
        let claim = self.ids[place].1?;
        let Err(fix) = (self.check)(claim, name) else { return Some(claim) };
        let message =
            format!("the claim `{id}` proves no `{name}` for the placeholder `{written}`");
        field.fail_at(written, message, fix)
    }
}

/// The whole text, cut after each sentence. The stops in `1.5`, `No. 21` and `e.g. two` end none.
fn sentences(text: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(['.', '?', '!']) {
        let rest = text[at + 1..].trim_start_matches(|c: char| "\"'”’»)]*_".contains(c));
        let goes_on = rest.starts_with(|c: char| !c.is_whitespace())
            || rest.trim_start().starts_with(|c: char| c.is_numeric() || c.is_lowercase());
        if !goes_on {
            let end = text.len() - rest.len();
            sentences.push(&text[start..end]);
            start = end;
        }
    }
    sentences.push(&text[start..]);
    sentences
}

/// Each `{id.name}` that is not in code, after a backslash, or inside doubled braces. An id that is
/// not a word, such as `1a`, counts only if a claim has it.
fn placeholders<'t>(
    text: &'t str,
    claims: &Citable,
) -> impl Iterator<Item = (Range<usize>, &'t str, &'t str)> {
    let is_code =
        |(event, _): &(Event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code: Vec<Range<usize>> =
        Parser::new(text).into_offset_iter().filter(is_code).map(|(_, span)| span).collect();
    let is_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
    };
    text.match_indices('{').filter_map(move |(start, _)| {
        let length =
            text[start..].bytes().take(LONGEST_PLACEHOLDER).position(|byte| byte == b'}')?;
        let (id, name) = text[start + 1..start + length].rsplit_once('.')?;
        let is_typed = text[..start].ends_with(['{', '\\']) || is_within(&code, start);
        let is_id = is_word(id) || claims.has(id);
        (is_id && is_word(name) && !is_typed).then_some((start..start + length + 1, id, name))
    })
}

/// The `spans` are in order.
fn is_within(spans: &[Range<usize>], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
}
