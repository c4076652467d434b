//! Reads chess problems from other programs' files, for `puzzlebook import`.
//!
//! Each is solved. One that is not sound, or whose key is wrong, is reported by its line. It is
//! written with a claim that `verify` will refute, so that it is neither lost nor printed by mistake.

mod epd;
mod lichess;
mod pgn;
mod record;

use std::sync::Arc;
use std::time::Duration;

use cozy_chess::{Board, Color};

use super::analysis::Analyst;
use super::check::unsoundness;
use super::claim::Problem;
use super::grade::grade;
use super::keys::HEADING;
use super::letters::Letters;
use super::notation::{self, Reading};
use super::position::{Flaw, Position, Setup};
use super::puzzle::LONGEST_SOURCE;
use super::stipulation::{Play, Stipulation};
use crate::budget::{Budget, Limit};
use crate::engines::chess::{Aim, Search};
use crate::input::{Fault, Log, Refusal, Source};
use crate::puzzle::{Importer, NewSet};
use record::Record;

const FORMATS: &str = "chess problems (FEN lines, EPD, PGN or the Lichess puzzle CSV)";
/// For each problem.
const SOLVING_TIME: Duration = Duration::from_secs(10);
/// The longest mate that is looked for, where the file gives no stipulation.
const LONGEST_SOUGHT: u8 = 4;

pub const IMPORTER: Importer = Importer {
    formats: FORMATS,
    recognises: |source| reader_for(source).is_some(),
    read,
    recognises_binary: |_| false,
    read_binary: |_, _, _| None,
};

type Reader = fn(&Arc<Source>, &Log) -> Vec<Record>;

fn reader_for(source: &Source) -> Option<Reader> {
    let text = &source.text;
    if text.lines().any(|line| line.trim() == format!("[{HEADING}]")) {
        None
    } else if pgn::recognises(text) {
        Some(pgn::read)
    } else if lichess::recognises(text) {
        Some(lichess::read)
    } else {
        epd::recognises(text).then_some(epd::read)
    }
}

fn read(source: &Arc<Source>, budget: &Arc<Budget>, log: &Log) -> Option<NewSet> {
    let records = reader_for(source)?(source, log);
    Importer::require_room(records.len(), source, log)?;
    let positions: Vec<_> = records.iter().filter_map(|record| position(record, log)).collect();
    if records.is_empty() && !log.has_errors() {
        let fix = format!("give a file of {FORMATS}");
        log.push(Fault::in_file(
            &source.path,
            "there is no problem here that can be imported",
            fix,
        ));
    }
    if log.has_errors() {
        return None;
    }
    let claims = records.iter().zip(positions).map(|(record, it)| claim(record, it, budget, log));
    let rules = format!("[{HEADING}]\n");
    Some(NewSet { title: "Chess Problems".into(), source: None, rules, claims: claims.collect() })
}

fn position(record: &Record, log: &Log) -> Option<Position> {
    let is_helpmate = record.stipulation.is_some_and(|it| it.play == Play::Helpmate);
    let position = Setup::from_fen(&record.fen).and_then(|setup| {
        setup.position(if is_helpmate { Color::Black } else { setup.mover.unwrap_or(Color::White) })
    });
    position.map_err(|Flaw(message, fix)| log.push(Fault::at(&record.place, message, fix))).ok()
}

fn claim(record: &Record, position: Position, budget: &Arc<Budget>, log: &Log) -> String {
    // A FEN that is silent on castling stays so, and the book says what was assumed.
    let fields = if position.assumes_castling { 2 } else { 4 };
    let from = position.fen().split(' ').take(fields).collect::<Vec<_>>().join(" ");
    let stipulation = record.stipulation.unwrap_or(Stipulation::mate_in(LONGEST_SOUGHT));
    let mut problem = Problem { position, stipulation };
    budget.allow(Some(SOLVING_TIME));
    let Judged { key, grade, doubt } =
        budget.watch(|| judge(record, &mut problem, budget)).unwrap_or_else(|limit| {
            let doubt = (
                format!("this problem was not checked, for {limit}"),
                "run `verify` with more --time",
            );
            Judged::doubting(doubt)
        });
    let facts =
        facts(record, &problem, key) + &grade.map_or(String::new(), |it| format!("grade = {it}\n"));
    let mut comments = record.comments.clone();
    if let Some((message, fix)) = doubt {
        comments.push(format!("Line {}: {message}.", record.place.line()));
        log.push(Fault::at(&record.place, message, fix).into_warning());
    }
    let source = record.source.as_ref().map(|source| source.replace(char::is_control, " "));
    let source = source.filter(|source| !source.trim().is_empty());
    let (source, too_long): (Vec<_>, Vec<_>) =
        source.into_iter().partition(|it| it.chars().count() <= LONGEST_SOURCE);
    let comment = |text: &String| format!("# {}\n", text.replace(char::is_control, " "));
    let mut text: String = comments.iter().chain(&too_long).map(comment).collect();
    text.extend(
        source.into_iter().map(|source| format!("source = {}\n", toml::Value::from(source))),
    );
    format!("{text}from = \"{from}\"\nstipulation = \"{}\"\n{facts}", problem.stipulation)
}

/// The file's keys, in our notation. There are none if one of them could not be typed in a claim.
fn published_keys(record: &Record, board: &Board) -> Vec<String> {
    let read = |word: &str| notation::read(board, word, &Letters::default());
    let written = |word: &String| match read(word) {
        Reading::Legal(played) => Some(notation::written(board, played)),
        Reading::Illegal(text) => matches!(read(&text), Reading::Illegal(_)).then_some(text),
        Reading::Ambiguous(_) | Reading::NoMove => None,
    };
    let keys: Option<Vec<String>> = record.keys.iter().map(written).collect();
    let mut keys = keys.unwrap_or_default();
    keys.sort();
    keys.dedup();
    keys
}

/// They say that the problem is sound, and that its key is the file's own if the file gives one.
fn facts(record: &Record, problem: &Problem, found: Option<String>) -> String {
    let keys = match found {
        _ if !record.keys.is_empty() => published_keys(record, &problem.position.board),
        Some(key) => vec![key],
        None => return String::new(),
    };
    let Stipulation { play, moves } = problem.stipulation;
    let count = if play == Play::Helpmate || keys.len() > 1 { "solutions = 1\n" } else { "" };
    if keys.is_empty() {
        // No problem has both a length and no key, so this is always refuted.
        let given = record.keys.join(" ").replace(char::is_control, " ");
        return format!(
            "# The key `{given}` cannot be read. Write it in place of the brackets.\n\
             keys = []\nmoves = {moves}\n{count}"
        );
    }
    format!("keys = \"{}\"\nmoves = {moves}\n{count}", keys.join(" "))
}

struct Judged {
    /// Only a problem that was found to be sound has a key and a grade.
    key: Option<String>,
    grade: Option<u8>,
    doubt: Option<Refusal>,
}

impl Judged {
    fn doubting(doubt: Refusal) -> Self {
        Self { key: None, grade: None, doubt: Some(doubt) }
    }
}

/// Settles the stipulation too, if the file gives none.
fn judge(record: &Record, problem: &mut Problem, budget: &Arc<Budget>) -> Result<Judged, Limit> {
    let (board, letters) = (problem.position.board.clone(), Letters::default());
    if record.stipulation.is_none() {
        let fewest = Search::new(Aim::Mate, budget)?.fewest(&board, LONGEST_SOUGHT);
        problem.stipulation = Stipulation::mate_in(fewest.unwrap_or(LONGEST_SOUGHT));
    }
    let mut analyst = Analyst::new(problem, budget)?;
    let asked = problem.stipulation;
    if record.stipulation.is_none() && analyst.truth.fewest.is_none() {
        let message = format!("no mate in up to {LONGEST_SOUGHT} moves was found in this position");
        let fix = "if it is a longer mate, give its stipulation; otherwise remove its claim";
        return Ok(Judged::doubting((message, fix)));
    }
    if let Some(why) = unsoundness(problem, &analyst.truth, &letters) {
        let fix = "mend or remove its claim in the new file; `solve --claim` shows what is true";
        let doubt = (format!("this problem is not sound as {asked}, for {why}"), fix);
        return Ok(Judged::doubting(doubt));
    }
    let key = analyst.truth.keys[0].clone();
    let is_wrong = |word: &&String| match notation::read(&board, word, &letters) {
        Reading::Legal(played) => notation::written(&board, played) != key,
        _ => true,
    };
    let doubt = record.keys.iter().find(is_wrong).map(|wrong| {
        (
            format!("the file gives `{wrong}`, but the only key is {key}"),
            "check the position and the key; `verify` refutes the claim until one is mended",
        )
    });
    let grade = match record.grade {
        Some(given) => given,
        None => grade(problem, &analyst.solution()?),
    };
    Ok(Judged { key: Some(key), grade: Some(grade), doubt })
}
