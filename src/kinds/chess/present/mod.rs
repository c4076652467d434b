//! A verified file of chess problems, as plain data for the book.
//!
//! Each task and note is added to the question, so that every edition poses the problem in full.

mod outcome;
mod pictures;
mod play;
mod rows;
mod sentences;
mod words;

pub use pictures::picture;
pub use sentences::Writer;
pub use words::word;

use super::keys::HEADING;
use super::letters::Letters;
use super::position::squares_of;
use super::puzzle::ChessPuzzle;
use super::stipulation::Play;
use crate::engines::chess::Aim;
use crate::input::Fault;
use crate::presentation::{Answer, Diagram, Posed, Presentation, Presenter, Problem, Slugs, Tree};
use crate::puzzle::{Presented, Prose, Verified, Wording};
use crate::text::markdown::{self, Part};
use outcome::Outcome;
use play::Playable;

/// The most rows of variations in the solution of a puzzle, and of one problem of a set.
const MOST_ROWS: usize = 28;
const MOST_ROWS_IN_A_SET: usize = 10;

pub fn present(
    puzzle: &ChessPuzzle,
    wording: &Wording,
    verified: &[Verified],
    presenter: &mut Presenter,
) -> Result<Presented, Fault> {
    let letters = if puzzle.has_figurines { Letters::figurines() } else { puzzle.letters.clone() };
    let writer = Writer { words: presenter.words, letters: &letters };
    let outcomes =
        puzzle.claims.iter().zip(verified).map(|(claim, it)| Outcome::new(claim, *it, writer));
    let outcomes = outcomes.collect::<Result<Vec<_>, _>>()?;
    let mut file = File {
        writer,
        outcomes: &outcomes,
        presenter,
        shown: Presentation::default(),
        slugs: Slugs::default(),
        playables: Vec::new(),
    };
    (file.shown.layout, file.shown.family) = (Some(HEADING), HEADING);
    file.shown.question = file.prose(&wording.question)?;
    file.shown.hint = file.prose(&wording.hint)?;
    file.shown.solution = file.prose(&wording.solution)?;

    let (problems, others): (Vec<_>, Vec<_>) =
        outcomes.iter().partition(|it| it.claim.header.grade.is_some());
    let (further, own): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|it| it.claim.has_own_position);
    if let (Some((start, _)), Some(first)) = (&puzzle.start, own.first()) {
        let diagram = writer.posed(
            &start.squares,
            first.claim.problem.position.board.side_to_move(),
            file.presenter,
        );
        file.shown.start = Some(Posed { diagram, text: Vec::new() });
    }
    file.add_twins(&own)?;
    for outcome in further {
        let text = file.task(outcome, String::new())?;
        let diagram = file.diagram(outcome);
        file.playables.push(Playable::new(&diagram, outcome));
        file.shown.asked.push(Posed { diagram, text });
        file.add_answer(outcome, String::new())?;
    }
    file.add_set(&problems)?;

    let is_english = letters == Letters::default();
    if !is_english && !puzzle.has_figurines && file.presenter.mention(writer.legend()).is_first {
        let legend = file.paragraph(&writer.legend());
        file.shown.solution.extend(legend);
    }
    let File { shown, presenter, playables, .. } = file;
    presenter
        .explain_notation(word::chess_notation, is_english.then_some(word::chess_notation_english));
    if outcomes.iter().any(|it| it.findings.is_some()) {
        presenter.explain_proofs(word::chess_proof_how, word::chess_proof_how);
    }
    let play = Some(play::job(playables, presenter.words, letters.clone()));
    Ok(Presented { presentation: shown, play })
}

struct File<'a, 'p> {
    writer: Writer<'a>,
    outcomes: &'a [Outcome<'a>],
    presenter: &'a mut Presenter<'p>,
    shown: Presentation,
    slugs: Slugs,
    playables: Vec<Playable>,
}

impl File<'_, '_> {
    fn prose(&self, prose: &Option<Prose>) -> Result<Vec<Part>, Fault> {
        let Some(prose) = prose else { return Ok(Vec::new()) };
        Ok(self.presenter.prose(&prose.filled(|it| Ok(self.outcomes[it.claim].cite(it)))?))
    }

    fn paragraph(&self, text: &str) -> Vec<Part> {
        self.presenter.prose(&markdown::escaped(text))
    }

    fn credit(&self, outcome: &Outcome) -> Vec<Part> {
        let source = outcome.claim.source.iter();
        source.flat_map(|it| markdown::emphasised(self.paragraph(it))).collect()
    }

    fn diagram(&mut self, outcome: &Outcome) -> Diagram {
        let board = &outcome.claim.problem.position.board;
        self.writer.posed(&squares_of(board), board.side_to_move(), self.presenter)
    }

    /// The author's `ask` takes the place of the stipulation and the notes.
    fn task(&self, outcome: &Outcome, opening: String) -> Result<Vec<Part>, Fault> {
        let ask = self.prose(&outcome.verified.claim.ask)?;
        let mut sentences = vec![opening];
        if ask.is_empty() {
            sentences.push(self.writer.task(&outcome.claim.problem));
            sentences.extend(outcome.notes());
        }
        Ok([self.credit(outcome), self.paragraph(sentences.join(" ").trim()), ask].concat())
    }

    /// The claims about the start. If they pose several problems, those are lettered.
    fn add_twins(&mut self, own: &[&Outcome]) -> Result<(), Fault> {
        let identity =
            |it: &Outcome| (it.claim.problem.position.fen(), it.claim.problem.stipulation);
        let mut posed = Vec::new();
        for outcome in own {
            let is_new = !posed.contains(&identity(outcome));
            posed.extend(is_new.then(|| identity(outcome)));
            let index = posed.iter().position(|it| *it == identity(outcome)).unwrap_or_default();
            let has_twins = own.iter().any(|other| identity(other) != identity(outcome));
            let letter = ('a'..='z').nth(index).map_or((index + 1).to_string(), String::from);
            let label = if has_twins { format!("({letter})") } else { String::new() };
            let mut opening = vec![label.clone()];
            opening.extend(outcome.claim.twin.iter().map(|&change| self.writer.change(change)));
            if has_twins && outcome.claim.twin.is_empty() {
                opening.push(self.writer.words.say(word::chess_twin_diagram));
            }
            let task = match is_new {
                true => self.task(outcome, opening.join(" "))?,
                false => self.prose(&outcome.verified.claim.ask)?,
            };
            self.shown.question.extend(task);
            if is_new {
                self.offer_twin(outcome, index, &label);
            }
            self.add_answer(outcome, label)?;
        }
        Ok(())
    }

    /// The first twin is played on the start's diagram, if that shows it.
    fn offer_twin(&mut self, outcome: &Outcome, index: usize, label: &str) {
        if let (Some(start), 0, []) = (&self.shown.start, index, &outcome.claim.twin[..]) {
            return self.playables.push(Playable::new(&start.diagram, outcome));
        }
        let diagram = Diagram { caption: self.caption(outcome, label), ..self.diagram(outcome) };
        self.playables.push(Playable::new(&diagram, outcome));
        self.shown.twins.push(diagram);
    }

    fn caption(&self, outcome: &Outcome, label: &str) -> String {
        format!("{label} {}", self.writer.caption(&outcome.claim.problem)).trim().into()
    }

    fn add_answer(&mut self, outcome: &Outcome, label: String) -> Result<(), Fault> {
        let line = outcome.line(self.presenter)?;
        let has_one_key = outcome.findings.as_ref().is_some_and(|it| it.truth.solutions == 1);
        let mut diagram = match line.as_ref().filter(|_| has_one_key) {
            Some(line) => line.steps[0].diagram.clone(),
            None => self.diagram(outcome),
        };
        diagram.caption = self.caption(outcome, &label);
        let tree = Tree { rows: outcome.rows(MOST_ROWS), ..Tree::default() };
        self.shown.trees.insert(diagram.figure, tree);
        self.shown.results.push(Answer {
            id: outcome.claim.header.id.clone(),
            status: outcome.verified.status,
            text: self.prose(&outcome.verified.claim.text)?,
            statements: outcome.statements(),
            exact: Vec::new(),
            formula: None,
            corrections: outcome.corrections(),
            diagram: Some(diagram),
            lines: line.into_iter().collect(),
        });
        Ok(())
    }

    fn add_set(&mut self, problems: &[&Outcome]) -> Result<(), Fault> {
        let has = |play| problems.iter().any(|it| it.claim.problem.stipulation.play == play);
        let rules = [
            (!problems.is_empty(), word::chess_set),
            (has(Play::Forced(Aim::Selfmate)), word::chess_set_selfmate),
            (has(Play::Helpmate), word::chess_set_helpmate),
        ];
        let words = self.writer.words;
        let rules: Vec<String> = rules.iter().filter(|it| it.0).map(|it| words.say(it.1)).collect();
        let rules = self.paragraph(&rules.join(" "));
        self.shown.question.extend(rules);
        self.shown.aim = (!problems.is_empty()).then(|| words.say(word::chess_set_aim));
        problems.iter().try_for_each(|outcome| self.add_problem(outcome))
    }

    fn add_problem(&mut self, outcome: &Outcome) -> Result<(), Fault> {
        let (problem, number) = (&outcome.claim.problem, self.presenter.next_problem_number());
        let ask = markdown::plain(&self.prose(&outcome.verified.claim.ask)?);
        let notes = if ask.is_empty() { outcome.notes() } else { vec![ask.trim().into()] };
        if !notes.is_empty() {
            let note = word::chess_note_on.with("number", number).with("note", notes.join(" "));
            let note = self.paragraph(&self.writer.words.say(note));
            self.shown.question.extend(note);
        }
        let diagram = self.diagram(outcome);
        self.playables.push(Playable::new(&diagram, outcome));
        let statements = if outcome.is_plain() { Vec::new() } else { outcome.statements() };
        let tree = Tree {
            notes,
            source: outcome.claim.source.clone(),
            statements: [statements, outcome.corrections()].concat(),
            rows: outcome.rows(MOST_ROWS_IN_A_SET),
        };
        self.shown.trees.insert(diagram.figure, tree);
        let doubt = if outcome.claim.facts.denies_any_solution() { "?" } else { "" };
        self.shown.problems.push(Problem {
            number,
            slug: self.slugs.for_content(&format!(
                "{} {}",
                problem.position.fen(),
                problem.stipulation
            )),
            status: outcome.verified.status,
            diagram,
            stipulation: self.writer.caption(problem) + doubt,
            grade: outcome.claim.header.grade.unwrap_or(1),
            text: self.prose(&outcome.verified.claim.text)?,
            line: outcome.line(self.presenter)?,
            failed_try: None,
        });
        Ok(())
    }
}
