//! One `[[claim]]` about a chess problem.

use cozy_chess::Board;
use serde::Serialize;

use super::keys::FIGURES;
use super::letters::Letters;
use super::notation::{self, Reading};
use super::position::{Change, Position};
use super::stipulation::{Play, Stipulation};
use crate::engines::chess::after;
use crate::input::{Field, Table, or_list};
use crate::puzzle::Header;

#[derive(Clone)]
pub struct Problem {
    pub position: Position,
    pub stipulation: Stipulation,
}

pub struct Claim {
    pub header: Header,
    pub problem: Problem,
    /// Whether it has a `from`.
    pub has_own_position: bool,
    /// How its position differs from the start.
    pub twin: Vec<Change>,
    pub source: Option<String>,
    pub facts: Facts,
}

/// Its fields go into proof keys by name.
#[derive(Default, Serialize)]
pub struct Facts {
    pub stated: Figures,
    pub published: Figures,
    pub duals: Option<bool>,
    /// In English. It stops at the first move that is not legal.
    pub play: Option<Vec<String>>,
}

#[derive(Default, PartialEq, Serialize)]
pub struct Figures {
    /// Sorted, and in English.
    pub keys: Option<Vec<String>>,
    pub moves: Option<u8>,
    pub solutions: Option<u64>,
}

impl Figures {
    fn read(table: Table, problem: &Problem, letters: &Letters, most_moves: u8) -> Option<Self> {
        let keys = table.optional("keys", |field| keys(field, &problem.position.board, letters));
        let moves = table.optional("moves", |field| field.number(1..=most_moves.into()));
        let solutions = table.optional("solutions", |field| field.number(0..=u64::MAX));
        Some(Self { keys: keys?, moves: moves?.map(|it| it as u8), solutions: solutions? })
    }

    /// Each figure that is given, with its key, as it would be typed.
    pub fn texts(&self, letters: &Letters) -> Vec<(&'static str, String)> {
        let keys = self.keys.as_ref().map(|keys| match keys.is_empty() {
            true => "[]".into(),
            false => letters.translated(&keys.join(" ")),
        });
        let figures = [
            ("keys", keys),
            ("moves", self.moves.map(|it| it.to_string())),
            ("solutions", self.solutions.map(|it| it.to_string())),
        ];
        figures.into_iter().filter_map(|(key, text)| Some((key, text?))).collect()
    }
}

impl Facts {
    pub fn read(table: Table, problem: &Problem, letters: &Letters) -> Option<Self> {
        let stated = Figures::read(table, problem, letters, problem.stipulation.moves);
        let published = table.or("published", Figures::default(), |field| {
            let printed = field.table(FIGURES)?;
            for key in FIGURES.iter().filter(|key| !table.has(key.name)) {
                printed.refuse(&[key.name], "the claim must state the true figure too");
            }
            Figures::read(printed, problem, letters, u8::MAX)
        });
        if problem.stipulation.play == Play::Helpmate {
            table.refuse(&["duals"], "in a helpmate, each dual is counted among the `solutions`");
            table.refuse(&["play"], "the book prints each solution of a helpmate");
        }
        let play = table.optional("play", |field| line(field, &problem.position.board, letters));
        let duals = table.optional("duals", Field::flag);
        Some(Self { stated: stated?, published: published?, duals: duals?, play: play? })
    }

    /// A claim that gives no figure claims one solution, and nothing shorter.
    pub fn claims_soundness(&self) -> bool {
        self.stated == Figures::default()
    }

    pub fn denies_any_solution(&self) -> bool {
        self.stated.keys.as_ref().is_some_and(Vec::is_empty) || self.stated.solutions == Some(0)
    }
}

impl Claim {
    /// Each of its facts with its key, for a report.
    pub fn fact_texts(&self, letters: &Letters) -> Vec<(&'static str, String)> {
        let Facts { stated, duals, play, .. } = &self.facts;
        let sound = ("stipulation", "one solution, and none shorter".into());
        let figures =
            stated.texts(letters).into_iter().chain(duals.map(|it| ("duals", it.to_string())));
        let figures =
            figures.chain(play.iter().map(|it| ("play", letters.translated(&it.join(" ")))));
        let figures = figures.map(|(key, text)| (key, format!("{key} = {text}")));
        self.facts.claims_soundness().then_some(sound).into_iter().chain(figures).collect()
    }

    pub fn statement(&self, letters: &Letters) -> String {
        let facts: Vec<String> = self.fact_texts(letters).into_iter().map(|it| it.1).collect();
        let assumed =
            if self.problem.position.assumes_castling { " (castling assumed)" } else { "" };
        format!("{}{assumed}: {}", self.problem.stipulation, facts.join(", "))
    }

    /// The figure that `{id.name}` cites, if the claim states it. The keys are not among these.
    pub fn cited_number(&self, name: &str) -> Option<u64> {
        let (stated, is_sound) = (&self.facts.stated, self.facts.claims_soundness());
        match name {
            "moves" => {
                stated.moves.or(is_sound.then_some(self.problem.stipulation.moves)).map(u64::from)
            }
            "solutions" => stated.solutions.or(is_sound.then_some(1)),
            _ => None,
        }
    }
}

/// A move that the rules forbid is kept, for it makes the claim false and not the file wrong.
fn typed_move(field: Field, word: &str, board: &Board, letters: &Letters) -> Option<String> {
    match notation::read(board, word, letters) {
        Reading::Legal(played) => Some(notation::written(board, played)),
        Reading::Illegal(text) => Some(text),
        Reading::Ambiguous(moves) => {
            let moves = letters.each_translated(&notation::each_written(board, &moves));
            let message = format!("`{word}` could be more than one move");
            field.fail_at(word, message, format!("write {}", or_list(&moves)))
        }
        Reading::NoMove => {
            let examples = letters.translated("Ra6, exd5, e8=Q, O-O");
            let fix = format!(
                "write it like {examples}, with the letters {}; `letters` in [chess] chooses others",
                letters.all().join(" ")
            );
            field.fail_at(word, format!("`{word}` is not a move"), fix)
        }
    }
}

fn move_words(field: Field<'_>) -> Option<impl Iterator<Item = &str>> {
    Some(field.words()?.into_iter().filter(|word| !notation::bare(word).is_empty()))
}

fn line(field: Field, board: &Board, letters: &Letters) -> Option<Vec<String>> {
    let (mut board, mut line) = (board.clone(), Vec::new());
    for word in move_words(field)? {
        let text = typed_move(field, word, &board, letters)?;
        let played = notation::find_written(&board, &text);
        line.push(text);
        let Some(played) = played else { break };
        board = after(&board, played);
    }
    if line.is_empty() { field.fail("this has no moves", "remove it") } else { Some(line) }
}

fn keys(field: Field, board: &Board, letters: &Letters) -> Option<Vec<String>> {
    let keys = move_words(field)?.map(|word| typed_move(field, word, board, letters));
    let mut keys: Vec<String> = keys.collect::<Option<_>>()?;
    keys.sort();
    field.distinct(&letters.each_translated(&keys))?;
    Some(keys)
}
