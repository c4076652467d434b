//! What a placeholder in an author's prose stands for.

use super::entry::Case;
use super::lines::{brief, replay};
use super::statements::{figure, first_moves, range};
use crate::book::Words;
use crate::families::Phrases;
use crate::puzzle::{Cited, Fact};

/// A figure from a claim that was not run says so.
pub fn cite(case: Case, cited: Cited, words: &Words, phrases: &Phrases) -> String {
    let figure = look_up(case, cited, words, phrases).unwrap_or_else(|| "…".into());
    if case.findings.is_some() || cited == Cited::Published {
        figure
    } else {
        words.say("unproved_figure", &[("figure", &figure)])
    }
}

fn look_up(case: Case, cited: Cited, words: &Words, phrases: &Phrases) -> Option<String> {
    let claim = case.claim;
    let stated = |key| claim.fact(key).map(|fact| figure(fact, case.players, words, false));
    let choices = |key| match claim.fact(key)? {
        Fact::BestMoves(moves) | Fact::WinningMoves(moves) => Some(first_moves(claim, moves)),
        _ => None,
    };
    let survey =
        if let Some(Fact::Survey(survey)) = claim.fact("over") { Some(survey) } else { None };
    let value = case.findings.and_then(|findings| findings.value);
    let line = || {
        let findings = case.findings?;
        let is_played = claim.fact("play").is_some() && claim.fact("best_play").is_none();
        Some(brief(
            claim,
            &replay(claim, if is_played { &findings.played } else { &findings.line }),
        ))
    };
    match cited {
        Cited::Winner => stated("winner"),
        Cited::Loser => match claim.fact("winner")? {
            Fact::Winner(Some(winner)) => case.players.get(1 - winner).cloned(),
            _ => None,
        },
        Cited::Moves => stated("moves").or_else(|| match claim.fact("every_first_move") {
            Some(Fact::EveryFirstMove(first)) if first.moves.is_some() => {
                first.moves.map(|moves| words.number(moves))
            }
            _ => Some(words.number(value?.winners_moves()?.into())),
        }),
        Cited::Plies => stated("plies").or_else(|| Some(words.number(value?.plies()?.into()))),
        Cited::Key => choices("best_moves")
            .or_else(|| choices("winning_moves"))
            .filter(|moves| !moves.is_empty())
            .or_else(line)?
            .into_iter()
            .next(),
        Cited::Line => Some(line()?.join(", ")),
        Cited::Move(index) => line()?.into_iter().nth(index),
        Cited::BestMoves => Some(words.list(&choices("best_moves")?, "or")),
        Cited::WinningMoves => Some(words.list(&choices("winning_moves")?, "or")),
        Cited::Solutions => stated("solutions"),
        Cited::Positions => stated("positions"),
        Cited::Published => Some(figure(claim.published.first()?, case.players, words, false)),
        Cited::Range => Some(range(survey?, words)),
        Cited::Tally(key) => survey?
            .tally(key)
            .map(|tally| tally.expected.count())
            .or(case.findings.and_then(|findings| findings.cases))
            .map(|count| words.number(count)),
        Cited::CounterExample => {
            match (&case.findings?.counter_example, &case.findings?.method_failure) {
                (Some(position), _) => Some(claim.game.describe(position, phrases)),
                (_, failure) => Some(failure.as_ref()?.1.join(", ")),
            }
        }
    }
}
