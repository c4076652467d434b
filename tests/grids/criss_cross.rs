//! `generate crossword` and `generate fill-in`, checked by code that the program does not share.

use std::collections::{BTreeMap, BTreeSet};

use toml::Table;

use crate::support::{Run, Sandbox, project};

type Point = (usize, usize);

fn generate(list: impl AsRef<[u8]>, options: &str) -> (Run, Sandbox) {
    let sandbox = Sandbox::new();
    let command = format!("generate {options} --words list.csv --out set.toml");
    (sandbox.write("list.csv", list).run(&command.split(' ').collect::<Vec<_>>()), sandbox)
}

/// The claims of a set, which must verify.
fn generated(list: impl AsRef<[u8]>, options: &str) -> Vec<Table> {
    let (run, sandbox) = generate(list, options);
    run.exits(0);
    sandbox.run(&["verify", "set.toml"]).exits(0);
    let set: Table = sandbox.read("set.toml").parse().unwrap();
    set["claim"].as_array().unwrap().iter().map(|it| it.as_table().unwrap().clone()).collect()
}

fn cells(claim: &Table, key: &str, gap: char) -> BTreeMap<Point, char> {
    let rows = claim[key].as_str().unwrap().lines().enumerate();
    let all = rows.flat_map(|(y, row)| {
        row.chars().step_by(2).zip(0..).map(move |(it, x)| ((y + 1, x + 1), it))
    });
    all.filter(|it| it.1 != gap).collect()
}

/// Each line of two cells or more, with its key and its number.
fn entries(cells: &BTreeMap<Point, char>) -> Vec<(&'static str, usize, Vec<Point>)> {
    let (mut all, mut number) = (Vec::new(), 1);
    for &(y, x) in cells.keys() {
        let before = all.len();
        for (key, down, right) in [("across", 0, 1), ("down", 1, 0)] {
            let line = (0..).map(|it| (y + it * down, x + it * right));
            let line: Vec<Point> = line.take_while(|it| cells.contains_key(it)).collect();
            if line.len() > 1 && !cells.contains_key(&(y - down, x - right)) {
                all.push((key, number, line));
            }
        }
        number += usize::from(all.len() > before);
    }
    all
}

fn is_connected(cells: &BTreeMap<Point, char>) -> bool {
    let (mut left, mut front) = (cells.clone(), vec![*cells.keys().next().unwrap()]);
    while let Some((y, x)) = front.pop() {
        if left.remove(&(y, x)).is_some() {
            front.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
        }
    }
    left.is_empty()
}

/// Tries every word in every place.
fn fillings(cells: &BTreeMap<Point, char>, places: &[Vec<Point>], words: &[&str]) -> usize {
    let known = |place: &Vec<Point>| place.iter().filter(|it| cells[it] != '.').count();
    let Some(next) = (0..places.len()).max_by_key(|&it| known(&places[it])) else {
        return usize::from(words.is_empty());
    };
    let mut others = places.to_vec();
    let place = others.remove(next);
    let with = |&word: &&str| {
        let mut cells = cells.clone();
        let mut write =
            |(&at, letter)| [Some('.'), Some(letter)].contains(&cells.insert(at, letter));
        let fits =
            word.chars().count() == place.len() && place.iter().zip(word.chars()).all(&mut write);
        let rest: Vec<&str> = words.iter().copied().filter(|&it| it != word).collect();
        if fits { fillings(&cells, &others, &rest) } else { 0 }
    };
    words.iter().map(with).sum()
}

/// Words of few letters, which can touch and be mistaken for one another in many ways.
fn random_words(seed: u64) -> BTreeSet<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let letters: Vec<char> = ["ABCD", "ÄÉÑOX", "ЖЯДИК"][seed as usize % 3].chars().collect();
    let count = random.usize(6..14);
    let mut word = |_| (0..random.usize(3..7)).map(|_| *random.choice(&letters).unwrap()).collect();
    (0..count).map(&mut word).collect()
}

fn random_themes() -> String {
    let rows =
        |seed| random_words(seed).into_iter().map(move |it| format!("{seed},{it},Is {it}\n"));
    "Theme,Answer,Clue\n".to_owned() + &(0..12).flat_map(rows).collect::<String>()
}

#[test]
fn a_crossword_has_every_answer_under_its_own_number_and_no_other_word() {
    let claims = generated(random_themes(), "crossword");
    assert_eq!(claims.len(), 12);
    for (claim, seed) in claims.iter().zip(0..) {
        let cells = cells(claim, "letters", '.');
        let mut found = Vec::new();
        for (key, number, line) in entries(&cells) {
            let word: String = line.iter().map(|it| cells[it]).collect();
            let clue = format!("{number}. Is {word} ({}) = {word}", line.len());
            assert!(claim[key].as_str().unwrap().lines().any(|it| it == clue), "{clue}\n{claim}");
            found.push(word);
        }
        found.sort();
        assert_eq!(found, Vec::from_iter(random_words(seed)), "{claim}");
        assert!(is_connected(&cells), "{claim}");
        assert_eq!(claim["title"].as_str().unwrap(), seed.to_string());
    }
}

#[test]
fn a_fill_in_has_every_word_and_one_way_to_fit_them() {
    let mut needing_a_start = 0;
    for (claim, seed) in generated(random_themes(), "fill-in").iter().zip(0..) {
        let cells = cells(claim, "clues", '~');
        let places: Vec<_> = entries(&cells).into_iter().map(|it| it.2).collect();
        let words: Vec<&str> =
            claim["words"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
        assert_eq!(words, Vec::from_iter(random_words(seed)));
        assert_eq!(fillings(&cells, &places, &words), 1, "{claim}");
        needing_a_start += usize::from(cells.values().any(|&it| it != '.'));
    }
    assert!((1..12).contains(&needing_a_start), "{needing_a_start}");
}

#[test]
fn a_counted_set_spans_the_grades_and_keeps_to_its_size() {
    let animals = std::fs::read(project().join("templates/init/variety/animals.txt")).unwrap();
    let claims = generated(&animals, "fill-in --count 3 --grade 1..3 --size 17x13");
    let grades: Vec<_> = claims.iter().flat_map(|it| it["grade"].as_integer()).collect();
    assert_eq!(grades, [1, 2, 3]);
    for claim in &claims {
        assert!(cells(claim, "clues", '~').keys().all(|&(y, x)| y <= 13 && x <= 17), "{claim}");
    }
}

const PLAIN: &str =
    "owl,\"Wise, they say\"\nsea lion,A seal\nswallow,It nests in barns\nwasp,It stings\n";

#[test]
fn a_class_can_have_different_grids_of_the_same_answers() {
    let claims = generated(PLAIN, "crossword --count 3 --pick 4");
    assert_eq!(BTreeSet::from_iter(claims.iter().map(|it| it["letters"].as_str())).len(), 3);
    assert!(claims.iter().all(|it| it.to_string().contains("A seal (3,4) = SEA LION")));
    generate(PLAIN, "crossword --count 500 --pick 4").0.exits(3).says("repeats");
}

#[test]
fn a_list_gives_the_same_puzzle_however_it_is_saved() {
    let expected = generated(PLAIN, "crossword");
    for list in [
        "\u{feff}Animals;\r\n;\r\nOwl;Wise, they say\r\nSEA LION;A seal\r\n\r\nswallow;It nests in barns\r\nWasp;It stings",
        "Clue\tWord\nIt stings\twasp\nWise, they say\towl\nA seal\tsea lion\nIt nests in barns\tswallow\n",
        "Wise, they say;owl\nA seal (3,4);sea lion\nIt nests in barns;swallow\nIt stings;wasp\n",
        "1;owl;Wise, they say\n2;sea lion;A seal\n3;swallow;It nests in barns\n4;wasp;It stings\n",
        "Animals\n\nowl: Wise, they say\nsea lion - A seal\nswallow = It nests in barns\nwasp: It stings\n",
    ] {
        assert_eq!(generated(list, "crossword"), expected, "{list}");
    }
    assert_eq!(
        generated("Animals:\nOwl\nwasp\n\nsea lion\nswallow", "fill-in"),
        generated(PLAIN, "fill-in")
    );
}

#[test]
fn an_answer_that_cannot_be_used_is_an_error_and_is_never_dropped() {
    for (row, options, message) in [
        ("kudu,An antelope", "", "list.csv:5"),
        ("kudu,An antelope", "", "KUDU shares no letter"),
        ("pug,A dog\npyx,A box", "", "one try left out P"),
        ("OWL,Again", "", "is on line 1 too"),
        ("eel", "", "EEL has no clue"),
        (",A fish", "", "this clue has no answer"),
        ("eel,A fish (4)", "", "EEL is (3)"),
        ("eel,Long, thin fish", "", "more than an answer and a clue"),
        ("c++,A language", "", "cannot go in a cell"),
        ("", " --size 6", "has 7 letters, and the grid has room for 6"),
        ("", " --grade 3", "without --count"),
        ("", " --count 1 --pick 5", "a puzzle needs 5"),
    ] {
        let (run, sandbox) = generate(format!("{PLAIN}{row}"), &format!("crossword{options}"));
        run.exits(2).says(message);
        assert!(!sandbox.path("set.toml").exists());
    }
}

#[test]
fn an_answer_may_be_as_long_as_the_grid() {
    generated("swallow\nowl\n", "fill-in --size 7");
    generate("swallow\nowl\n", "fill-in --size 6").0.exits(2).says("has room for 6");
}

#[test]
fn one_puzzle_may_have_150_answers_and_no_more() {
    let words = ('a'..='z').flat_map(|one| ('a'..='z').map(move |two| format!("sea{one}{two}\n")));
    // The grid is too small, so a list that is not too long is refused for that, with no search.
    for (count, message) in [(150, "has room for 4"), (151, "the limit for one puzzle is 150")] {
        let list: String = words.clone().take(count).collect();
        generate(list, "fill-in --size 4").0.exits(2).says(message);
    }
}

#[test]
fn a_list_that_could_be_read_in_two_ways_gets_a_warning() {
    for (list, warning) in [
        (&*format!("eel\n{PLAIN}"), "taken as a title"),
        ("Birds\n\nheron\nswallow\nstork", "taken as an answer"),
        ("owl,hibou\nswan,cygne", "taken as the clues"),
        ("Word,Clue,Page\nowl,hibou,1\nswan,cygne,2", "this column is left out"),
    ] {
        generate(list, "fill-in").0.exits(0).says(warning);
    }
    assert_eq!(generate(format!("Animals:\n{PLAIN}"), "fill-in").0.exits(0).stderr, "");
}
