//! A verified puzzle with moves, as plain data for the book. Every diagram comes from a claim's own
//! game, and every sentence from the book's fixed words.

mod answers;
mod citations;
mod diagrams;
mod exact;
mod lines;
mod play;
mod problems;
mod result;
mod signs;
mod spelt;
mod statements;
mod steps;
mod strips;
mod words;

pub use words::word::ALL as WORDS;

use super::puzzle::MovePuzzle;
use crate::engines::game::Game;
use crate::input::Fault;
use crate::presentation::{Diagram, Posed, Presentation, Presenter, Slugs};
use crate::puzzle::{Presented, Verified, Wording};
use crate::text::markdown;
use crate::text::word as common;
use answers::Answers;
use citations::Citations;
use play::{Playable, Playables};
use result::ClaimResult;
use steps::{FEW_STEPS, within_steps};

/// Of more goals than this, one is drawn as an example.
const MOST_GOALS: usize = 4;

pub fn present(
    puzzle: &MovePuzzle,
    wording: &Wording,
    verified: &[Verified],
    presenter: &mut Presenter,
) -> Result<Presented, Fault> {
    let results = puzzle.claims.iter().zip(verified);
    let results = results.map(|(claim, verified)| ClaimResult::new(puzzle, claim, verified));
    let results = results.collect::<Result<Vec<_>, _>>()?;
    let (graded, plain): (Vec<_>, Vec<_>) =
        results.iter().partition(|result| result.claim.header.grade.is_some());
    let citations = Citations(&results);
    let mut presentation = Presentation {
        family: puzzle.family.name,
        players: puzzle.players.names.clone(),
        aim: if graded.is_empty() { None } else { puzzle.aim(presenter.words) },
        ..Presentation::default()
    };
    let mut playables = Playables::default();

    // Rules that come with no start are introduced by the first claim's position. A start that the
    // author gave is always drawn, even if no move can be made from it.
    let has_start = puzzle.gives_start || results.is_empty() || !is_over_at_the_start(puzzle);
    let is_asked = |index: usize| plain[index].words.ask.is_some() || (!has_start && index == 0);
    if has_start {
        let playable = playable_start(puzzle, &plain);
        let diagram =
            diagrams::turn(presenter, &*puzzle.game, &puzzle.players.names, &playable.position);
        // A set of problems is not played from its rules' own start.
        if !plain.is_empty() || graded.is_empty() {
            playables.add(&diagram, playable);
        }
        presentation.start = Some(Posed { diagram, text: Vec::new() });
    }
    for result in (0..plain.len()).filter(|&index| is_asked(index)).map(|index| plain[index]) {
        let diagram = result.diagram(presenter);
        playables.add(&diagram, Playable::of(result));
        let text = citations.prose(&result.words.ask, presenter)?;
        presentation.asked.push(Posed { diagram, text });
    }

    let mut answers = Answers::default();
    for (index, result) in plain.iter().enumerate() {
        // With no words of its own, an answer would not say which question it is to.
        let text = match result.words.text {
            Some(_) => citations.prose(&result.words.text, presenter)?,
            None => markdown::emphasised(citations.prose(&result.words.ask, presenter)?),
        };
        presentation.results.push(answers.next(result, text, is_asked(index), presenter)?);
    }

    let mut slugs = Slugs::default();
    for result in graded {
        let text = citations.prose(&result.words.text, presenter)?;
        let ask = markdown::plain(&citations.prose(&result.words.ask, presenter)?);
        let problem = problems::problem(result, &ask, text, &mut slugs, presenter);
        let changed = problems::changed_rules(result.claim, problem.number, presenter.words);
        presentation.exact.extend(changed);
        playables.add(&problem.diagram, Playable::of(result));
        presentation.problems.push(problem);
    }

    presentation.question = citations.prose(&wording.question, presenter)?;
    presentation.hint = citations.prose(&wording.hint, presenter)?;
    presentation.solution = citations.prose(&wording.solution, presenter)?;
    (presentation.goals, presentation.legend) = goals_and_legend(puzzle, presenter);
    explain_notation(puzzle, presenter);
    signs::illustrate(&results, presenter);
    if results.iter().any(ClaimResult::is_proved) {
        presenter.explain_proofs(words::word::proof_how, words::word::proof_how_moves);
    }
    Ok(Presented { presentation, play: Some(playables.into_job(presenter.words)) })
}

/// False if that cannot be found out quickly, because it does no harm to draw the start.
fn is_over_at_the_start(puzzle: &MovePuzzle) -> bool {
    let game: &dyn Game = &*puzzle.game;
    within_steps(FEW_STEPS, || game.result(&puzzle.game.start())).flatten().is_some()
}

/// The start, with its value if a claim has proved that.
fn playable_start(puzzle: &MovePuzzle, plain: &[&ClaimResult]) -> Playable {
    let proved = plain.iter().find(|it| it.is_about_the_start && it.findings.value.is_some());
    proved.map_or_else(|| Playable::unsolved_start(&puzzle.game), |result| Playable::of(result))
}

fn goals_and_legend(
    puzzle: &MovePuzzle,
    presenter: &mut Presenter,
) -> (Vec<Diagram>, Vec<Diagram>) {
    let words = presenter.words;
    let goals = puzzle.game.goal_scenes(words);
    let (shown, caption) = match puzzle.show_goal {
        Some(false) => (0, String::new()),
        None if goals.len() > MOST_GOALS => {
            (1, words.say(words::word::one_goal_of.with("count", goals.len())))
        }
        _ => (goals.len(), words.say(common::goal)),
    };
    let goals = goals.into_iter().take(shown);
    let goals = goals.map(|it| presenter.diagram(it.scene, caption.clone(), it.caption)).collect();
    let legend = puzzle.game.legend().into_iter();
    let legend = legend.map(|it| presenter.diagram(it.scene, it.caption.clone(), it.caption));
    (goals, legend.collect())
}

/// The book explains only those ways of writing a move that its rules can give.
fn explain_notation(puzzle: &MovePuzzle, presenter: &mut Presenter) {
    let games = puzzle.claims.iter().map(|claim| &claim.game).chain([&puzzle.game]);
    let words = presenter.words;
    let further = games.flat_map(|game| game.further_notation(words));
    presenter.explain_notation(puzzle.family.notation, further);
}
