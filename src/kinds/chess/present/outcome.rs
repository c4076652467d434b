//! One claim with its verdict, and what a book may say of it.

use super::sentences::Writer;
use super::word;
use crate::input::Fault;
use crate::kinds::chess::check::Findings;
use crate::kinds::chess::claim::{Claim, Figures};
use crate::presentation::{Line, Presenter, TreeRow};
use crate::puzzle::{Placeholder, Verified};
use crate::text::word as common;

pub struct Outcome<'a> {
    pub claim: &'a Claim,
    pub verified: Verified<'a>,
    /// Only a proved claim has them.
    pub findings: Option<Findings>,
    writer: Writer<'a>,
}

impl<'a> Outcome<'a> {
    pub fn new(
        claim: &'a Claim,
        verified: Verified<'a>,
        writer: Writer<'a>,
    ) -> Result<Self, Fault> {
        let findings = verified.findings.map(|it| it.read(&claim.header.place)).transpose()?;
        Ok(Self { claim, verified, findings, writer })
    }

    /// What the reader must be told besides the stipulation.
    pub fn notes(&self) -> Vec<String> {
        let (facts, words) = (&self.claim.facts, self.writer.words);
        let several = facts.stated.solutions.filter(|&count| count > 1 && self.findings.is_some());
        let mut notes = self.writer.notes(&self.claim.problem.position);
        notes.extend(several.map(|count| words.say(words.counted(word::chess_find_all, count))));
        notes.extend(facts.denies_any_solution().then(|| words.say(word::chess_can_it)));
        notes
    }

    pub fn statements(&self) -> Vec<String> {
        let Claim { problem, facts, .. } = self.claim;
        match &self.findings {
            Some(findings) => self.writer.statements(problem, findings, facts.duals.is_some()),
            None => vec![self.writer.words.say(word::chess_not_searched)],
        }
    }

    /// Whether the solution's rows say all that its statements do.
    pub fn is_plain(&self) -> bool {
        let Claim { problem, facts, .. } = self.claim;
        let is_sound = |Findings { truth, solution, .. }: &Findings| {
            truth.solutions == 1
                && truth.fewest == Some(problem.stipulation.moves)
                && !solution.lines.is_empty()
        };
        self.findings.as_ref().is_some_and(is_sound)
            && facts.duals != Some(true)
            && !problem.position.assumes_castling
    }

    pub fn rows(&self, most: usize) -> Vec<TreeRow> {
        self.findings
            .iter()
            .flat_map(|it| self.writer.rows(&self.claim.problem, it, most))
            .collect()
    }

    pub fn line(&self, presenter: &mut Presenter) -> Result<Option<Line>, Fault> {
        let Some(Findings { solution, .. }) = &self.findings else { return Ok(None) };
        let moves = solution.printed_line();
        if moves.is_empty() {
            return Ok(None);
        }
        self.writer
            .line(&self.claim.problem.position.board, moves, presenter)
            .map(Some)
            .ok_or_else(|| self.claim.header.proof_does_not_fit("position"))
    }

    /// Each of the figures in words, or `None` where it is not given.
    fn in_words(&self, figures: &Figures) -> [Option<String>; 3] {
        let words = self.writer.words;
        [
            figures.keys.as_ref().map(|keys| self.writer.moves(keys, common::and)),
            figures.moves.map(|it| words.say(words.counted(word::chess_moves, it.into()))),
            figures.solutions.map(|it| words.say(words.counted(common::solution_count, it))),
        ]
    }

    pub fn corrections(&self) -> Vec<String> {
        let word = if self.findings.is_some() { common::printed } else { common::printed_unproved };
        let facts = &self.claim.facts;
        let pairs = self.in_words(&facts.published).into_iter().zip(self.in_words(&facts.stated));
        let phrases = pairs.filter_map(|(printed, truth)| {
            Some(word.with("printed", printed?).with("truth", truth?))
        });
        phrases.map(|phrase| self.writer.words.say(phrase)).collect()
    }

    pub fn cite(&self, placeholder: &Placeholder) -> String {
        let words = self.writer.words;
        let keys = || {
            self.writer
                .moves(self.claim.facts.stated.keys.as_deref().unwrap_or_default(), common::and)
        };
        let number = self.claim.cited_number(&placeholder.name.to_lowercase());
        let figure = words.direction.inserted(&number.map_or_else(keys, |it| words.number(it)));
        match self.findings {
            Some(_) => figure,
            None => words.say(common::unproved_figure.with("figure", figure)),
        }
    }
}
