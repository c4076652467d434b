use std::sync::Arc;

use super::engines::reasoner;
use super::explanation::{Conclusion, Explanation};
use super::grade::{Grade, hardest_technique};
use super::statements::Speaker;
use super::*;
use crate::budget::Budget;
use crate::engines::constraints::Value;
use crate::engines::steps::Technique;
use crate::engines::steps::soundness::first_fault;
use crate::kinds::grid::genre::Grid;
use crate::kinds::grid::genres::{self, GENRES};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::testing;
use crate::text::Words;

fn budget() -> Arc<Budget> {
    Budget::new(1 << 30, 1, None)
}

fn grid(genre: &str, keys: &str) -> Box<dyn Grid> {
    testing::grid(GENRES.iter().find(|it| it.name == genre).unwrap(), keys)
}

fn sudoku(digits: &str) -> Box<dyn Grid> {
    let side = digits.len().isqrt();
    let rows: Vec<_> = (0..side).map(|row| &digits[row * side..][..side]).collect();
    grid("sudoku", &format!("clues = '''\n{}'''", rows.join("\n")))
}

fn explained(grid: &dyn Grid) -> Explanation {
    explain(&Model::of(grid), grid, &budget()).unwrap()
}

fn graded(grid: &dyn Grid) -> Option<Grade> {
    grade(&Model::of(grid), grid, &budget()).unwrap()
}

fn assert_is_ready_to_print(text: &Text) {
    match text {
        Text::Sign(sign) => assert!(!sign.is_empty()),
        Text::Sentence(text) => assert_is_ready_to_print(text),
        Text::List(_, items) => {
            assert!(!items.is_empty(), "a list is empty");
            items.iter().for_each(assert_is_ready_to_print);
        }
        Text::Phrase(phrase, blanks) => {
            assert!(genres::words().any(|word| *word == phrase.word), "{phrase:?} is not listed");
            blanks.iter().for_each(|blank| assert_is_ready_to_print(&blank.1));
        }
    }
}

/// Confirms each step against the SAT solver, and the whole against all the grid's `solutions`.
/// Each genre's seeded test calls this with its random grids.
pub fn assert_is_soundly_explained(grid: &dyn Grid, solutions: &[&Vec<Value>], label: &str) {
    let (model, explanation) = (Model::of(grid), explained(grid));
    let only = if let [only] = solutions { Some(&only[..]) } else { None };
    let walkthrough = reasoner(&model, &budget()).unwrap().walk_through(only).unwrap();
    assert_eq!(first_fault(&model.system, &walkthrough), None, "{label}");
    let expected = [Conclusion::NoSolution, Conclusion::Solved, Conclusion::SeveralSolutions];
    assert_eq!(explanation.conclusion, expected[solutions.len().min(2)], "{label}");
    assert_eq!(graded(grid).is_some(), only.is_some(), "{label}");
    let written = explanation.written_after(explanation.steps.len());
    for solution in solutions {
        let agrees = |(written, value): (&Option<Value>, &Value)| {
            written.map_or(only.is_none(), |it| it == *value)
        };
        assert!(written.iter().zip(*solution).all(agrees), "{label}");
    }
    let hint = explanation.hint.iter().map(|hint| &hint.sentences);
    for sentences in explanation.steps.iter().map(|step| &step.sentences).chain(hint) {
        let said = Text::paragraph(sentences, &Words::default());
        assert!(said.ends_with(['.', '?']) && !said.contains(['{', '}']), "{label}: {said}");
        sentences.iter().for_each(assert_is_ready_to_print);
    }
    let size = grid.size();
    for WorkedStep { look_at, .. } in &explanation.steps {
        assert!(!look_at.is_empty(), "{label}");
        assert!(look_at.iter().all(|it| it.row < size.rows && it.column < size.columns), "{label}");
    }
}

#[test]
fn the_example_of_every_genre_is_solved_by_sound_steps() {
    for genre in GENRES {
        let grid = testing::grid(genre, genre.example);
        if !grid.is_solved_by_steps() {
            continue;
        }
        let solutions = testing::solutions(&*grid);
        assert_is_soundly_explained(&*grid, &Vec::from_iter(&solutions), genre.name);
        assert!(explained(&*grid).hint.is_some(), "{}", genre.name);
    }
}

#[test]
fn a_step_says_what_is_written_in_the_terms_of_the_genre() {
    let terms = [
        ("akari", "has a lamp"),
        ("star-battle", "has a star"),
        ("tents", "has a tent"),
        ("nonogram", "are shaded"),
        ("slitherlink", "there is a line"),
        ("bridges", "double bridge"),
        ("binary", " is 0."),
    ];
    for (name, term) in terms {
        let example = GENRES.iter().find(|it| it.name == name).unwrap().example;
        let mut sentences =
            explained(&*grid(name, example)).steps.into_iter().flat_map(|it| it.sentences);
        assert!(sentences.any(|sentence| sentence.say(&Words::default()).contains(term)), "{name}");
    }
}

#[test]
fn only_a_run_of_numbers_is_given_by_its_ends() {
    let rows = "......\n".repeat(6);
    for (symbols, said) in [("", "1 to 5"), ("symbols = 'PLANET'", "P, L, A, N or E")] {
        let grid = grid("sudoku", &format!("{symbols}\nclues = '''\n{rows}'''"));
        let model = Model::of(&*grid);
        let values = Speaker::new(&model, &*grid).values(1..=5);
        assert_eq!(Text::any(values).say(&Words::default()), said);
    }
}

#[test]
fn a_wing_is_explained_without_rows_and_columns_which_suguru_lacks() {
    let said = word::steps_wing.english;
    assert!(said.contains("must differ from each of them") && !said.contains("row"), "{said}");
}

#[test]
fn a_hint_says_where_to_look_and_the_step_says_what_to_write() {
    let explanation = explained(&*sudoku("123434122143432."));
    let said = |sentences: &[Text]| Text::paragraph(sentences, &Words::default());
    let rule = "The box that starts at row 3, column 3 must hold each number once.";
    assert_eq!(
        said(&explanation.hint.as_ref().unwrap().sentences),
        format!("{rule} Where can 1 go there?")
    );
    let [step] = &explanation.steps[..] else { panic!("{explanation:?}") };
    assert_eq!(said(&step.sentences), format!("{rule} Only 1 is missing. So r4c4 is 1."));
    assert_eq!([0, 1].map(|steps| explanation.written_after(steps)[15]), [None, Some(1)]);
}

#[test]
fn a_grid_without_a_single_solution_has_no_grade_and_says_why() {
    for (digits, conclusion) in [
        ("1234341221434.2.", Conclusion::Solved),
        ("12343412........", Conclusion::SeveralSolutions),
        ("123434122143.1..", Conclusion::NoSolution),
    ] {
        let grid = sudoku(digits);
        assert_eq!(explained(&*grid).conclusion, conclusion);
        assert_eq!(graded(&*grid).is_some(), conclusion == Conclusion::Solved);
    }
}

#[test]
fn a_sudoku_is_graded_by_the_techniques_that_it_needs() {
    const FULL: &str =
        "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
    let full = sudoku(FULL);
    let (model, mut levels) = (Model::of(&*full), std::collections::BTreeSet::new());
    let reasoner = reasoner(&model, &budget()).unwrap();
    for seed in 0..40 {
        // The givens are the first rules.
        let (mut order, mut digits) = (Vec::from_iter(0..81), FULL.as_bytes().to_vec());
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let (level, tried) = (seed as u8 % 5 + 1, if seed % 5 == 0 { 45 } else { 81 });
        for &cell in &order[..tried] {
            let in_force = |rule| rule != cell && digits.get(rule) != Some(&b'.');
            if reasoner.can_solve(hardest_technique(level), &in_force).unwrap() {
                digits[cell] = b'.';
            }
        }
        let grade = graded(&*sudoku(str::from_utf8(&digits).unwrap())).unwrap();
        assert_eq!(grade.level <= 2, grade.hardest <= Technique::NakedSingle, "{grade:?}");
        assert_eq!(grade.level >= 4, grade.hardest > Technique::HiddenPair, "{grade:?}");
        assert!(grade.level <= level.max(2) && grade.score as u8 == grade.level, "{grade:?}");
        levels.insert(grade.level);
    }
    assert_eq!(levels.len(), 5);
}
