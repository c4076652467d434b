//! What is asked of a set of word searches, and whether the words allow it.

use std::ops::RangeInclusive;
use std::path::Path;

use super::difficulty::Difficulty;
use super::layout::ThemeArrangement;
use super::themes::{self, Theme};
use crate::engines::random::Random;
use crate::input::{Fault, Field, Key, Log, Shape, Sheet, Source, key};
use crate::kinds::grid::cells::Cells;
use crate::kinds::grid::generate::mask::{self, MASK};
use crate::kinds::grid::generate::setter::Brief;
use crate::kinds::grid::generate::settings::{PICK, WORDS};
use crate::kinds::grid::genres::word_search::blocked::RUDE_WORDS;
use crate::kinds::grid::genres::word_search::keys::{self, MOST_BLOCKED, MOST_WORDS};
use crate::kinds::grid::genres::word_search::lines::{self, Direction, Line};
use crate::kinds::grid::lattice::{Spelling, is_right_to_left};
use crate::puzzle::Order;

const BUILT_IN: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/init/word-search/themes.csv"));
/// The built-in themes are for the usual size. A smaller grid gets a word for so many letters.
const LETTERS_FOR_A_WORD: usize = 14;

pub const ALL: &[Key] = &[
    WORDS,
    key(
        "themes",
        Shape::Choice(ThemeArrangement::NAMES),
        "Where the table has its themes: rows, columns or none.",
    ),
    PICK,
    keys::DIRECTIONS,
    key("decoys", Shape::Number, "How many false starts of words each grid has."),
    keys::MESSAGE,
    keys::PLAIN_LETTERS,
    key("block", Shape::Text, "A file of more words that no grid may spell by accident."),
    MASK,
];

pub struct Settings {
    themes: Vec<Theme>,
    pub count: usize,
    pub is_inside: Cells<bool>,
    pub pick: Option<usize>,
    directions: Option<Vec<Direction>>,
    pub decoys: Option<usize>,
    pub message: Option<Spelling>,
    pub is_plain: bool,
    /// The author's own.
    pub blocked: Vec<Spelling>,
    /// Those, and the rude words.
    pub avoided: Vec<Vec<char>>,
    pub aims: RangeInclusive<u8>,
    /// Whether the author chose the aims.
    pub is_graded: bool,
    pub notes: Vec<String>,
}

fn sheet(order: &Order, field: Field) -> Option<Sheet> {
    Sheet::read(&order.file(field)?).map_err(|fault| field.log().push(fault)).ok()
}

fn blocked(order: &Order, field: Field, is_plain: bool) -> Option<Vec<Spelling>> {
    // In one row, nothing is taken for a heading.
    let Sheet { titles, rows } = sheet(order, field)?;
    let sheet = Sheet { titles: Vec::new(), rows: vec![[titles, rows.concat()].concat()] };
    let (lists, _) = themes::read(sheet, Some(ThemeArrangement::List), is_plain, field.log())?;
    let words: Vec<_> = lists.into_iter().flat_map(|it| it.words).map(|(word, _)| word).collect();
    field.at_most(MOST_BLOCKED, words.len(), "words").map(|()| words)
}

impl Theme {
    /// Turns directions for a script that runs from left to right into this theme's, or back.
    pub fn as_read(&self, directions: &[Direction]) -> Vec<Direction> {
        let is_mirrored = self.words.iter().all(|it| is_right_to_left(&it.0.letters));
        directions.iter().map(|&way| if is_mirrored { way.mirrored() } else { way }).collect()
    }
}

impl Settings {
    pub fn read(&Brief { size, count, order }: &Brief) -> Option<Self> {
        let (table, log) = (order.settings, order.settings.field().log());
        let number = |name, least| {
            table.optional(name, |it| Some(it.number(least..=MOST_WORDS as u64)? as usize))
        };
        let is_plain = table.or("plain_letters", false, Field::flag)?;
        let layout = table
            .optional("themes", |it| it.choice(ThemeArrangement::NAMES, ThemeArrangement::ALL))?;
        let (themes, notes) = match table.get("words") {
            Some(field) => themes::read(sheet(order, field)?, layout, is_plain, log)?,
            None => {
                table.refuse(&["themes"], "this is about the file that `words` names");
                let sheet = Sheet::parse(&Source::new(Path::new("themes.csv"), BUILT_IN)).ok()?;
                themes::read(sheet, Some(ThemeArrangement::Rows), is_plain, log)?
            }
        };
        let blocked = table.or("block", Vec::new(), |field| blocked(order, field, is_plain))?;
        let own = blocked.iter().map(|word| word.letters.clone());
        let mut settings = Self {
            count: count.unwrap_or(themes.len()),
            themes,
            is_inside: mask::read(order, size, 1.0)?,
            pick: number("pick", 1)?,
            directions: table.optional("directions", keys::read_directions)?,
            decoys: number("decoys", 0)?,
            message: table.optional("message", |field| keys::read_message(field, is_plain))?,
            is_plain,
            avoided: RUDE_WORDS.iter().cloned().chain(own).collect(),
            blocked,
            aims: 1..=5,
            is_graded: table.has("grade"),
            notes,
        };
        if !table.has("words") {
            settings.fit_built_in_themes(order)?;
        } else if settings.count < settings.themes.len() {
            let (count, all) = (settings.count, settings.themes.len());
            settings.notes.push(format!("only the first {count} of the {all} themes are used"));
            settings.themes.truncate(count);
        }
        let longest = settings.longest_line();
        settings.themes.iter().for_each(|theme| settings.refuse_misfits(theme, longest, log));
        settings.aims = settings.reachable(order)?;
        (!log.has_errors()).then_some(settings)
    }

    pub fn theme(&self, subject: usize) -> &Theme {
        &self.themes[subject % self.themes.len()]
    }

    pub fn letters(&self) -> usize {
        self.is_inside.items.iter().filter(|&&is_inside| is_inside).count()
    }

    fn words_in(&self, theme: &Theme) -> usize {
        self.pick.unwrap_or(theme.words.len())
    }

    pub fn difficulties(&self, theme: &Theme) -> Vec<Difficulty> {
        let directions = self.directions.as_ref().map(|stated| theme.as_read(stated));
        Difficulty::choices(directions, self.decoys, self.words_in(theme))
    }

    fn longest_line(&self) -> usize {
        let directions = self.directions.clone().unwrap_or(Direction::all().collect());
        let fits = |length: &usize| {
            let mut lines = Line::all(self.is_inside.size, &directions, *length);
            lines.any(|line| line.cells().all(|cell| self.is_inside[cell]))
        };
        (1..).take_while(fits).count()
    }

    /// The author has named no words, so those that do not suit the grid can be left out.
    fn fit_built_in_themes(&mut self, order: &Order) -> Option<()> {
        let (longest, room) = (self.longest_line(), (self.letters() / LETTERS_FOR_A_WORD).max(2));
        let usual = self.themes.iter().map(|theme| theme.words.len()).min()?;
        self.pick = self.pick.or((room < usual).then_some(room));
        let wanted = self.pick.unwrap_or(usual);
        self.themes.iter_mut().for_each(|it| it.words.retain(|it| it.0.letters.len() <= longest));
        self.themes.retain(|theme| theme.words.len() >= wanted);
        Random::new(order.seed, 0).shuffle(&mut self.themes);
        if self.themes.is_empty() {
            let message = format!("no built-in theme has {wanted} words that fit this grid");
            return order.settings.field().fail(message, "name a file of your own with `words`");
        }
        Some(())
    }

    fn refuse_misfits(&self, theme: &Theme, longest: usize, log: &Log) {
        let (count, start) = (theme.words.len(), &theme.words[0].1);
        let too_many = match self.pick {
            Some(pick) if pick > count => Some((
                format!("only {count} words are listed with this one, and {pick} are to be picked"),
                "add more words, or pick fewer",
            )),
            None if count > MOST_WORDS => Some((
                format!("{count} words is past the limit of {MOST_WORDS} for one grid"),
                "set `pick` to the number that each grid is to have",
            )),
            _ => None,
        };
        if let Some((message, fix)) = too_many {
            return log.push(Fault::at(start, message, fix));
        }
        for (word, place) in &theme.words {
            let (text, length) = (&word.text, word.letters.len());
            if length > longest {
                let message = format!(
                    "{text} has {length} letters, and the grid's longest line has {longest}"
                );
                log.push(Fault::at(place, message, "use a larger size, or remove the word"));
            }
            let mut others = theme.words.iter().map(|it| &it.0).filter(|&other| other != word);
            let is_host = |other: &&Spelling| lines::is_inside(&word.letters, &other.letters);
            if let Some(host) = self.pick.is_none().then(|| others.find(is_host)).flatten() {
                let way = if host.joined().contains(&word.joined()) { "" } else { ", backwards" };
                let message =
                    format!("{text} is inside {}{way}, so it could be found twice", host.text);
                log.push(Fault::at(place, message, "remove one of the two"));
            }
        }
    }

    /// The grades that the author asks for, or all that the other settings allow.
    fn reachable(&self, order: &Order) -> Option<RangeInclusive<u8>> {
        let (theme, letters) = (&self.themes[0], self.letters());
        let choices = self.difficulties(theme).into_iter();
        let grades: Vec<u8> = choices.map(|it| it.grade(letters, self.words_in(theme))).collect();
        let (least, most) = (*grades.iter().min()?, *grades.iter().max()?);
        let Some(asked) = order.grades()? else { return Some(least..=most) };
        match asked.clone().find(|grade| !grades.contains(grade)) {
            None => Some(asked),
            Some(grade) => order.settings.get("grade")?.fail(
                format!("this size, with these directions and decoys, cannot make grade {grade}"),
                "leave out `grade`, or leave out `directions` and `decoys`",
            ),
        }
    }
}
