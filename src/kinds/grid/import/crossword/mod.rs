//! Crosswords, from `.ipuz` and `.puz`.

pub mod ipuz;
pub mod puz;

use std::collections::BTreeSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::input::{Fault, Log};
use crate::kinds::grid::cells::{Cell, Cells};
use crate::kinds::grid::genres::crossword::{GENRE, clues_key, has_words};
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::keys::HEADING;
use crate::kinds::grid::lattice::{self, Lattice, Name, Spelling, Square, Way};
use crate::kinds::grid::picture;
use crate::puzzle::NewSet;

/// Why a file cannot be imported, and the fix.
pub struct Refusal(String, &'static str);

impl Refusal {
    fn undrawable(what: impl std::fmt::Display) -> Self {
        let fix = "change that in the program that made the file, and save it again";
        Self(format!("this crossword has {what}, which cannot be drawn"), fix)
    }

    fn damaged(how: impl std::fmt::Display) -> Self {
        Self(format!("this file is damaged: {how}"), "save it again from the program that made it")
    }

    fn unsolved(why: impl std::fmt::Display) -> Self {
        Self(why.to_string(), "ask its setter for a file with the whole solution, unlocked")
    }
}

#[derive(Default)]
pub struct Published {
    title: String,
    credits: Vec<String>,
    /// Paragraphs to print with the puzzle, and with its solution.
    notes: Vec<String>,
    explanations: Vec<String>,
    circles: Vec<Cell>,
    shaded: Vec<Cell>,
    given: Vec<Cell>,
    bars: BTreeSet<[Cell; 2]>,
    clues: Vec<PublishedClue>,
    /// What the book will show in another way, or not at all.
    changes: BTreeSet<&'static str>,
}

struct PublishedClue {
    /// There is at least one.
    names: Vec<Name>,
    text: String,
    answer: Option<String>,
}

/// The filled grid, with the signs of the key `letters`, and all the rest.
type Read = Result<(Cells<char>, Published), Refusal>;

/// The one capital that a cell's solution must be.
fn letter(cell: Cell, solution: &str) -> Result<char, Refusal> {
    lattice::letter_of(solution).ok_or_else(|| match solution.chars().count() {
        0 => Refusal::unsolved(format!("the solution has no letter for {cell}")),
        1 => Refusal::undrawable(format!("the sign `{solution}` in {cell}")),
        _ => Refusal::undrawable(format!("a rebus ({solution} in {cell})")),
    })
}

fn lattice_of(letters: &Cells<char>, bars: &BTreeSet<[Cell; 2]>) -> Lattice {
    let square = |cell| match letters[cell] {
        '#' => Square::Block,
        '.' => Square::Outside,
        _ => Square::Open,
    };
    Lattice::new(Cells::from_fn(letters.size, square), bars.clone())
}

pub fn new_set(read: Read, path: &Path, log: &Log) -> Option<NewSet> {
    let refuse = |Refusal(message, fix)| log.push(Fault::in_file(path, message, fix));
    let (letters, mut published) = read.map_err(refuse).ok()?;
    if published.clues.extract_if(.., |clue| clue.is_blank()).count() > 0 {
        published
            .changes
            .insert("its blank clues are left out, and `verify` will name their entries");
    }
    let keys = published.grid_keys(&letters);
    let trial = Log::default();
    Instance::parse(&GENRE, &keys, &trial);
    for Fault { message, fix, .. } in trial.finish().into_iter().filter(Fault::is_error) {
        log.push(Fault::in_file(
            path,
            format!("this crossword cannot be imported: {message}"),
            fix,
        ));
    }
    for &change in &published.changes {
        log.push(Fault::in_file(path, change, "see that the puzzle still works").into_warning());
    }
    published.credits.retain(|credit| !credit.trim().is_empty());
    let Published { title, credits, notes, explanations, .. } = published;
    let prose = prose_key("question", &notes) + &prose_key("solution", &explanations);
    (!log.has_errors()).then(|| NewSet {
        title: if title.trim().is_empty() { GENRE.title.english } else { title.trim() }.into(),
        source: (!credits.is_empty()).then(|| credits.join("; ")),
        rules: format!("{prose}[{HEADING}]\ngenre = \"{}\"\n{keys}", GENRE.name),
        claims: vec![String::new()],
    })
}

/// Plain paragraphs, in which nothing is taken for Markdown.
fn prose_key(key: &str, paragraphs: &[String]) -> String {
    let escaped = |paragraph: &str| {
        let escape = |sign: char| sign.is_ascii_punctuation() && !",'\"?;/%".contains(sign);
        let mut text = String::new();
        for sign in one_line(paragraph).chars() {
            // A full stop or a bracket means something only after the number of a list.
            let is_harmless = ".():".contains(sign) && !text.chars().all(|it| it.is_ascii_digit());
            text.extend((escape(sign) && !is_harmless).then_some('\\').into_iter().chain([sign]));
        }
        text
    };
    let lines = paragraphs.iter().flat_map(|it| it.lines()).map(escaped);
    let text = lines.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n");
    if text.is_empty() { text } else { format!("{key} = {}\n\n", toml::Value::from(text)) }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Published {
    fn grid_keys(&self, letters: &Cells<char>) -> String {
        let lattice = lattice_of(letters, &self.bars);
        let mut keys = picture::key("letters", letters);
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
        let bars = self.bars.iter().map(|[first, second]| format!("{first}-{second}")).collect();
        for (key, items) in
            [("circles", names(&self.circles)), ("shaded", names(&self.shaded)), ("bars", bars)]
        {
            keys.extend((!items.is_empty()).then(|| format!("{key} = \"{}\"\n", items.join(" "))));
        }
        keys.extend(
            self.given.iter().map(|&cell| format!("given.{cell} = \"{}\"\n", letters[cell])),
        );
        for way in Way::BOTH {
            let clues = self.clues.iter().filter(|clue| clue.names[0].way == way);
            keys += &clues_key(way, clues.map(|clue| clue.line(letters, &lattice)));
        }
        keys
    }
}

impl PublishedClue {
    fn is_blank(&self) -> bool {
        !has_words(&one_line(&self.text))
    }

    /// It ends with the answer, so that a `=` in the clue is not taken to give one.
    fn line(&self, letters: &Cells<char>, lattice: &Lattice) -> String {
        let later =
            self.names[1..].iter().map(|it| format!("/{}{}", it.number, &it.way.key()[..1]));
        let cells =
            self.names.iter().filter_map(|&name| lattice.entry(name)).flat_map(|it| &it.cells);
        let written: String = cells.map(|&cell| letters[cell]).collect();
        // A grid often lacks the accents of its answers.
        let answer = self.answer.as_ref().map_or(written.clone(), |answer| {
            let plain: String = answer.nfd().filter(|&sign| !is_combining_mark(sign)).collect();
            if Spelling::new(&plain).is_ok_and(|it| it.joined() == written) {
                plain
            } else {
                answer.clone()
            }
        });
        let stated = if answer.is_empty() { answer } else { format!(" = {answer}") };
        one_line(&format!(
            "{}{}. {}{stated}",
            self.names[0].number,
            later.collect::<String>(),
            self.text
        ))
    }
}
