//! Crosswords and fill-ins from an author's list. Both are a criss-cross of its answers.

pub mod crossword;
pub mod fill_in;
mod layout;
mod list;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::budget::Limit;
use crate::engines::constraints::Value;
use crate::engines::random::{Random, mixed, mixed_text};
use crate::input::{Fault, Log, and_list};
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::generate::setter::{Attempt, Brief, Draft, Maker, Setter, Sizes};
use crate::kinds::grid::generate::settings::{PICK, WORDS};
use crate::kinds::grid::genre::Genre;
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::lattice::{Lattice, Square};
use crate::kinds::grid::picture;
use layout::{PlacedWords, Task};
use list::{Answer, List, Theme};

const MOST_ANSWERS: usize = 150;
const ROUNDS: usize = 150;
const LONGEST_SIDE: usize = 50;
/// How many answers a puzzle has when it is aimed at each grade.
const ANSWERS_BY_GRADE: [RangeInclusive<usize>; 5] = [7..=10, 11..=15, 16..=21, 22..=28, 29..=36];

const fn maker(genre: &'static Genre, prepare: fn(&Brief) -> Option<Box<dyn Setter>>) -> Maker {
    let sizes = Sizes::oblong(LONGEST_SIDE, 3..=LONGEST_SIDE);
    Maker { genre, sizes, settings: &[WORDS, PICK], prepare, fingerprint }
}

/// The answers of one puzzle, in their places.
struct Crossed<'a> {
    letters: Cells<Option<char>>,
    lattice: Lattice,
    /// One for each of the lattice's entries.
    answers: Vec<&'a Answer>,
}

struct CrissCross {
    list: List,
    room: Size,
    /// Whether each puzzle has some of a theme's answers, and not all.
    is_sampled: bool,
    pick: Option<usize>,
    dress: fn(&Crossed) -> Draft,
}

impl CrissCross {
    /// `check` gives the fault of an answer that the genre cannot use.
    fn prepare(
        &Brief { size, count, order }: &Brief,
        check: fn(&Answer) -> Option<Fault>,
        dress: fn(&Crossed) -> Draft,
    ) -> Option<Box<dyn Setter>> {
        let (settings, log) = (order.settings, order.settings.field().log());
        let pick = settings.optional("pick", |it| it.number(2..=MOST_ANSWERS as u64));
        if count.is_none() {
            let why =
                "without `count`, a puzzle has every answer of its list, and these set its grade";
            settings.refuse(&["pick", "grade"], why);
        }
        let Some(file) = settings.get("words") else {
            return settings
                .field()
                .fail("`words` is missing", "name the file that lists your answers");
        };
        let list = List::read(&order.file(file)?, log)?;
        if list.themes.is_empty() {
            return file.fail("this list has no answers", "write one on each line");
        }
        let pick = pick?.map(|count| count as usize);
        let setter = Self { list, room: size, is_sampled: count.is_some(), pick, dress };
        for theme in &setter.list.themes {
            theme.answers.iter().filter_map(check).for_each(|fault| log.push(fault));
            setter.check(theme, log);
        }
        (!log.has_errors()).then(|| Box::new(setter) as Box<dyn Setter>)
    }

    /// Logs what plainly stops a theme from making a puzzle.
    fn check(&self, theme: &Theme, log: &Log) {
        let (count, least) = (theme.answers.len(), self.pick.unwrap_or(2));
        let refuse = |answer: &Answer, message: String, fix: &str| {
            log.push(Fault::at(&answer.place, message, fix))
        };
        if count < least {
            let message =
                format!("{} has {count} answer(s), and a puzzle needs {least}", name_of(theme));
            return refuse(&theme.answers[0], message, "add more");
        } else if count > MOST_ANSWERS && !self.is_sampled {
            let message = format!(
                "{} has {count} answers, and the limit for one puzzle is {MOST_ANSWERS}",
                name_of(theme)
            );
            return refuse(
                &theme.answers[0],
                message,
                "part it into themes, or give a count of puzzles",
            );
        }
        let longest = self.room.rows.max(self.room.columns);
        for answer in theme.answers.iter().take_while(|_| !log.is_full()) {
            let (text, letters) = (&answer.spelling.text, &answer.spelling.letters);
            let crosses = |other: &Answer| {
                other.spelling != answer.spelling
                    && other.spelling.letters.iter().any(|it| letters.contains(it))
            };
            if letters.len() > longest {
                let message = format!(
                    "{text} has {} letters, and the grid has room for {longest}",
                    letters.len()
                );
                refuse(answer, message, "use a shorter answer, or a larger size");
            } else if !theme.answers.iter().any(crosses) {
                let message =
                    format!("{text} shares no letter with another answer, so it cannot cross one");
                refuse(answer, message, "add an answer that has one of its letters, or remove it");
            }
        }
    }

    fn best_layout(&self, theme: &Theme, wanted: usize, random: &mut Random) -> PlacedWords {
        let words: Vec<&[char]> = theme.answers.iter().map(|it| &it.spelling.letters[..]).collect();
        let mut chosen = random.shuffled(0..words.len());
        // With much choice, the same short words would be in every puzzle.
        chosen.truncate(2 * wanted);
        // A few words have few best layouts, so a set that repeats its words takes lesser ones too.
        let repeats_words = self.is_sampled && wanted == words.len();
        let rounds =
            if repeats_words { random.below(ROUNDS.min(wanted * wanted / 4)) } else { ROUNDS };
        Task { words, chosen, wanted, room: self.room, rounds }.best_layout(random)
    }
}

fn name_of(theme: &Theme) -> String {
    theme.title.as_ref().map_or("the list".into(), |title| format!("the theme \"{title}\""))
}

impl<'a> Crossed<'a> {
    fn new(theme: &'a Theme, layout: &PlacedWords) -> Self {
        let letters = layout.letters();
        let square = |cell| if letters[cell].is_some() { Square::Open } else { Square::Outside };
        let lattice = Lattice::new(Cells::from_fn(letters.size, square), BTreeSet::new());
        let answer = |cells: &[Cell]| {
            let written: Vec<char> = cells.iter().filter_map(|&cell| letters[cell]).collect();
            let mut placed = layout.words().map(|index| &theme.answers[index]);
            placed
                .find(|it| it.spelling.letters == written)
                .expect("words touch only where they cross")
        };
        let answers = lattice.entries.iter().map(|entry| answer(&entry.cells)).collect();
        Self { letters, lattice, answers }
    }
}

impl Setter for CrissCross {
    fn draft(&self, attempt: &mut Attempt) -> Result<Option<Draft>, Limit> {
        let (themes, random) = (&self.list.themes, &mut attempt.random);
        let theme =
            &themes[if self.is_sampled { random.below(themes.len()) } else { attempt.subject }];
        let aimed = random.within(ANSWERS_BY_GRADE[usize::from(attempt.grade) - 1].clone());
        let wanted = match self.is_sampled {
            true => self.pick.unwrap_or(aimed).min(theme.answers.len()),
            false => theme.answers.len(),
        };
        let layout = self.best_layout(theme, wanted, random);
        if layout.words().len() < wanted {
            return Ok(None);
        }
        let mut draft = (self.dress)(&Crossed::new(theme, &layout));
        if let Some(title) = &theme.title {
            draft.claim_keys = format!("title = {}\n", toml::Value::from(&**title));
        }
        Ok(Some(draft))
    }

    fn title(&self) -> Option<String> {
        self.list.title.clone()
    }

    fn patience(&self) -> usize {
        30
    }

    fn subjects(&self) -> Option<usize> {
        (!self.is_sampled).then_some(self.list.themes.len())
    }

    fn failure(&self, subject: usize) -> (String, String) {
        let theme = &self.list.themes[subject];
        let layout = self.best_layout(theme, theme.answers.len(), &mut Random::new(0, 0));
        let left = (0..theme.answers.len()).filter(|&index| !layout.has(index));
        let left: Vec<&str> = left.map(|index| &*theme.answers[index].spelling.text).collect();
        let name = name_of(theme);
        if left.is_empty() {
            let message = format!("no new puzzle was found with all the answers of {name}");
            return (message, "try another seed or a larger size, or change the answers".into());
        }
        let message = format!(
            "no grid was found with all the answers of {name}; one try left out {}",
            and_list(&left)
        );
        (message, "allow a larger size, add answers that these can cross, or remove them".into())
    }
}

/// Two puzzles are the same if the same words cross at the same letters.
fn fingerprint(instance: &Instance, solution: &[Value]) -> u64 {
    let size = instance.grid.size();
    let signs = picture::words_of(&instance.grid.write_answer(solution), size);
    let mut colours = Cells::from_fn(size, |_| 0u64);
    for run in size.runs(|cell| solution[size.index(cell)] != 0).iter().filter(|it| it.len() > 1) {
        let word = mixed_text(&run.iter().map(|&cell| &*signs[cell]).collect::<String>());
        for (&cell, place) in run.iter().zip(0..) {
            colours[cell] ^= mixed(word ^ place);
        }
    }
    colours.items.iter().filter(|&&it| it != 0).fold(0, |sum, &it| sum.wrapping_add(mixed(it)))
}

/// The grade and a fraction, from the most that each of the grades 1 to 4 allows.
fn score(measure: usize, most: [usize; 4]) -> f64 {
    let grade = 1 + most.iter().filter(|&&most| measure > most).count();
    grade as f64 + measure as f64 / (measure + 100) as f64
}
