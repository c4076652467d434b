//! A graded claim, as a problem of a set.

use super::lines::LineToPrint;
use super::result::ClaimResult;
use super::spelt;
use super::strips::Strip;
use super::words::word;
use crate::engines::game::Value;
use crate::kinds::moves::check::FailedTry;
use crate::kinds::moves::claims::Claim;
use crate::presentation::{Exact, Presenter, Problem, Slugs};
use crate::text::markdown::Part;
use crate::text::{Phrase, Words, word as common};

pub fn problem(
    result: &ClaimResult,
    ask: &str,
    text: Vec<Part>,
    slugs: &mut Slugs,
    presenter: &mut Presenter,
) -> Problem {
    let (claim, words) = (result.claim, presenter.words);
    // The page's address is made from this, so it is in English whatever the book's language.
    let position = claim.game.describe(&claim.position, &Words::default());
    let solution = LineToPrint {
        heading: common::solution,
        moves: &result.best_line,
        slips: &[],
        strip: Strip::None,
    };
    Problem {
        number: presenter.next_problem_number(),
        slug: slugs.for_content(&format!("{position} {}", claim.game.mover(&claim.position))),
        status: result.status,
        diagram: result.diagram(presenter),
        stipulation: stipulation(result, ask, words),
        grade: claim.header.grade.unwrap_or(1),
        text,
        line: solution.present(result, presenter),
        failed_try: result
            .findings
            .best_try
            .as_ref()
            .map(|miss| words.say(why_it_fails(claim, miss, words))),
    }
}

/// `ask` is the author's own sentence. Without one, the reader is at least told that the rules above
/// the set are not this problem's.
fn stipulation(result: &ClaimResult, ask: &str, words: &Words) -> String {
    let claim = result.claim;
    let task = match result.players.get(claim.game.mover(&claim.position)) {
        Some(player) => word::problem_two.with("player", player),
        None => word::problem_alone.into(),
    };
    let task = words.say(task.with("count", claim.moves().unwrap_or(0)));
    match (ask.trim(), &claim.change) {
        ("", None) => task,
        ("", Some(_)) => format!("{task}. {}", words.say(word::rules_are_changed)),
        (ask, _) => format!("{task}. {ask}"),
    }
}

/// A problem's own rules, for the appendix.
pub fn changed_rules(claim: &Claim, number: usize, words: &Words) -> Option<Exact> {
    Some(Exact {
        heading: words.say(common::site_problem.with("number", number)),
        text: words.say(word::changed_rules.with("change", claim.change.as_ref()?)),
    })
}

fn why_it_fails(claim: &Claim, miss: &FailedTry, words: &Words) -> Phrase {
    let game = &*claim.game;
    let quoted =
        |from: &[u64], text| spelt::quoted(&spelt::of_text(game, from, text, words), words);
    let phrase = match (&miss.reply, miss.value) {
        (Some(reply), _) => {
            let after = spelt::played(game, &claim.position, &miss.played);
            word::try_is_met.with("reply", after.map_or(reply.clone(), |it| quoted(&it.to, reply)))
        }
        (_, Some(Value::Win(count))) => word::try_costs.with("count", count),
        (_, Some(_)) => word::try_is_hopeless.into(),
        (None, None) => word::try_is_slow.into(),
    };
    phrase.with("move", quoted(&claim.position, &miss.played))
}
