//! What a placeholder in an author's prose stands for.

use super::result::ClaimResult;
use super::spelt;
use super::statements::{range, stated_value};
use crate::engines::game::Move;
use crate::input::Fault;
use crate::kinds::moves::claims::Claim;
use crate::kinds::moves::claims::{self, Cited, Fact};
use crate::presentation::Presenter;
use crate::puzzle::{Placeholder, Prose};
use crate::text::markdown::Part;
use crate::text::{Words, word as common};

/// All the claims of one file, in order.
pub struct Citations<'a>(pub &'a [ClaimResult<'a>]);

impl Citations<'_> {
    pub fn prose(&self, prose: &Option<Prose>, presenter: &Presenter) -> Result<Vec<Part>, Fault> {
        let filled = |prose: &Prose| prose.filled(|it| self.cite(it, presenter.words));
        Ok(presenter.prose(&prose.as_ref().map(filled).transpose()?.unwrap_or_default()))
    }

    /// A value from a claim that was not run says so. It is an error if a proved claim has none.
    fn cite(&self, placeholder: &Placeholder, words: &Words) -> Result<String, Fault> {
        let result = &self.0[placeholder.claim];
        let cited = claims::cited(result.claim, &placeholder.name).ok();
        let value = cited.and_then(|cited| look_up(result, cited, words));
        let value = value.map(|value| words.direction.inserted(&value));
        if !result.is_proved() && cited != Some(Cited::Published) {
            let value = value.unwrap_or_else(|| "…".into());
            return Ok(words.say(common::unproved_figure.with("figure", value)));
        }
        value.ok_or_else(|| {
            Fault::at(
                &result.claim.header.place,
                format!("this claim's line has no move for the placeholder `{}`", placeholder.written),
                "cite an earlier move (a run by one piece counts as one), or state the line as `best_play`",
            )
        })
    }
}

fn look_up(result: &ClaimResult, cited: Cited, words: &Words) -> Option<String> {
    let (claim, value) = (result.claim, result.findings.value);
    let number = |count: Option<u64>| count.map(|count| words.number(count));
    let any_of = |moves: &[String]| {
        let mut moves = first_moves(claim, moves, words);
        // "3 from the heap of 12 or 8 from each heap" needs a comma.
        if let [.., before, _] = &mut moves[..]
            && before.contains(' ')
        {
            before.push(',');
        }
        words.list(&moves, common::or)
    };
    let line = || {
        let moves = if claim.cites_its_play() { &result.played } else { &result.best_line };
        Some(cited_line(claim, moves, words)).filter(|line| !line.is_empty())
    };
    match cited {
        Cited::Winner => Some(stated_value(&Fact::Winner(claim.winner()?), result, words)),
        Cited::Loser => result.players.get(1 - claim.winner()??).cloned(),
        Cited::Moves => {
            let stated = claim.moves().or_else(|| claim.every_first_move()?.moves);
            number(stated.or_else(|| Some(value?.winners_moves()?.into())))
        }
        Cited::Plies => number(claim.plies().or_else(|| Some(value?.plies()?.into()))),
        Cited::KeyMove => key_move(result, words),
        Cited::Line => {
            let is_cut = !claim.cites_its_play() && result.best_line_is_cut();
            let mut moves = line()?;
            moves.extend(is_cut.then(|| "…".into()));
            Some(joined(&moves, words))
        }
        Cited::Move(index) => line()?.into_iter().nth(index),
        Cited::BestMoves => claim.best_moves().map(any_of),
        Cited::WinningMoves => claim.winning_moves().map(any_of),
        Cited::Solutions => number(claim.solutions()),
        Cited::Positions => number(claim.positions()),
        Cited::Published => Some(stated_value(&claim.published.first()?.fact, result, words)),
        Cited::Range => Some(range(claim.survey()?, words)),
        Cited::Tally(counted) => {
            let stated = claim.survey()?.tally(counted).map(|tally| tally.expected.count());
            number(stated.or(result.findings.cases))
        }
        Cited::CounterExample => counter_example(result, words),
    }
}

fn first_moves(claim: &Claim, texts: &[String], words: &Words) -> Vec<String> {
    spelt::of_first_moves(claim, texts, words).into_iter().map(|it| it.cited).collect()
}

fn cited_line(claim: &Claim, line: &[Move], words: &Words) -> Vec<String> {
    spelt::of_line(claim, line, words).into_iter().map(|it| it.cited).collect()
}

fn joined(moves: &[String], words: &Words) -> String {
    let has_commas = moves.iter().any(|text| text.contains(','));
    words.direction.line_of_play(moves, if has_commas { "; " } else { ", " })
}

/// A first move that is proved to be best, or to win.
fn key_move(result: &ClaimResult, words: &Words) -> Option<String> {
    let claim = result.claim;
    // A move that merely wins may take longer than the length that is printed beside it.
    let winning = claim.winning_moves().filter(|_| claim.moves().or(claim.plies()).is_none());
    if let Some(stated) = claim.best_moves().or(winning).filter(|it| !it.is_empty()) {
        return first_moves(claim, stated, words).into_iter().next();
    }
    // A lone player's `play` reaches the goal. It gives the key unless a shorter way is claimed.
    let play_is_good = !claim.game.has_opponent()
        && claim.cites_its_play()
        && claim.moves().is_none_or(|fewest| fewest == result.played.len() as u64);
    cited_line(claim, if play_is_good { &result.played } else { &result.best_line }, words)
        .into_iter()
        .next()
}

/// The position that breaks a law, or the line that beats a method.
fn counter_example(result: &ClaimResult, words: &Words) -> Option<String> {
    let claim = result.claim;
    if let Some(position) = &result.findings.counter_example {
        return Some(claim.game.describe(position, words));
    }
    let (_, line) = result.findings.method_failure.as_ref()?;
    // A method can fail before any move is made.
    Some(if line.is_empty() {
        claim.game.describe(&claim.position, words)
    } else {
        joined(&cited_line(claim, &result.failing_line, words), words)
    })
}
