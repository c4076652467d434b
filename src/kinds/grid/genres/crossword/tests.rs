//! Each flaw beside a grid that lacks it.

use super::{GENRE, Lengths};
use crate::diagram::{Primitive, Role};
use crate::kinds::grid::testing;
use crate::text::Words;

const SOUND: &str = "letters = '''
SEALION
U#R###E
NOTEPAD
'''
across = '''
1. A seal with ears (3,4) = sea lion
Paper for jottings (7) = NOTEPAD
'''
down = '''
1 The nearest star (3)
2) Painting, for one
3. Short for Edward (3) = NED
'''
";

fn truth(keys: &str) -> Option<String> {
    testing::grid(&GENRE, keys).flaw().map(|flaw| flaw.truth)
}

fn printed(keys: &str) -> Vec<String> {
    let lists = testing::grid(&GENRE, keys).lists(&Words::default());
    lists
        .iter()
        .flat_map(|list| &list.items)
        .map(|it| format!("{} {}", it.label, it.text.replace('\u{a0}', " ")))
        .collect()
}

#[test]
fn clues_are_numbered_from_the_grid_and_printed_without_their_answers() {
    assert_eq!(truth(SOUND), None);
    let expected = [
        "1 A seal with ears (3,4)",
        "4 Paper for jottings (7)",
        "1 The nearest star (3)",
        "2 Painting, for one",
        "3 Short for Edward (3)",
    ];
    assert_eq!(printed(SOUND), expected);
}

#[test]
fn each_flaw_of_the_clues_is_named() {
    for (right, wrong, expected) in [
        ("2) Painting, for one", "", "2 down (ART) has no clue"),
        ("2) Paint", "Skill = ART\n2) Paint", "2 down (ART) has 2 clues"),
        ("2) Paint", "4) Paint", "the grid has no 4 down"),
        ("1 The nearest", "2 The nearest", "1 down (SUN) has no clue"),
        (
            "= NED",
            "= TED",
            "3 down is NED, but the clue \"Short for Edward (3)\" has the answer TED",
        ),
        ("= NOTEPAD", "= NOTEBOOK", "no entry across is NOTEBOOK"),
        ("star (3)", "star (4)", "1 down is SUN (3), but has the clue \"The nearest star (4)\""),
        ("star (3)", "star (2,2).", "1 down is SUN (3)"),
        ("(3,4)", "(4,3)", "1 across is SEA LION (3,4)"),
        ("(3,4)", "(7)", "1 across is SEA LION (3,4)"),
        ("(3,4)", "(8, two words)", "1 across is SEA LION (3,4)"),
        ("(3,4)", "(8, 2 wds.)", "1 across is SEA LION (3,4)"),
    ] {
        let truth = truth(&SOUND.replace(right, wrong));
        assert!(truth.as_ref().is_some_and(|it| it.starts_with(expected)), "{wrong}: {truth:?}");
    }
}

#[test]
fn a_repeated_answer_and_a_grid_in_parts_are_flaws() {
    let clues = "across = '1 One'\ndown = '1 Two'";
    assert_eq!(truth(&format!("letters = ['OX', 'N#']\n{clues}")), None);
    let repeated = truth(&format!("letters = ['OX', 'X#']\n{clues}"));
    assert_eq!(repeated.unwrap(), "1 across and 1 down are both OX");
    let apart = truth(&format!("letters = ['OX#', 'N#A']\n{clues}"));
    assert_eq!(apart.unwrap(), "it is in 2 parts, and the smallest starts at r2c3");
    let barred = truth(&format!("letters = ['OXY', 'N##']\nbars = 'r1c3-r1c2'\n{clues}"));
    assert_eq!(barred.unwrap(), "it is in 2 parts, and the smallest starts at r1c3");
}

#[test]
fn each_symmetry_holds_only_of_the_grids_that_have_it() {
    let names = ["half-turn", "quarter-turn", "left-right", "top-bottom", "diagonal"];
    for (letters, bars, expected) in [
        ("['ABC', 'D#E', 'FGH']", "", &names[..]),
        ("['#AB', 'CDE', 'FG#']", "", &["half-turn", "diagonal"]),
        ("['#AB', 'CDE', '#FG']", "", &["top-bottom"]),
        ("['ABC', 'D#E']", "", &["left-right"]),
        ("['A#BC', 'DEF#', '#GHI', 'JK#L']", "", &["half-turn", "quarter-turn"]),
        ("['ABC', 'DEF', 'GHI']", "r1c1-r1c2 r3c2-r3c3", &["half-turn"]),
    ] {
        let holds = |name: &&str| {
            let keys = format!("letters = {letters}\nbars = '{bars}'\nsymmetry = '{name}'");
            let flaw = testing::grid(&GENRE, &keys).flaw().unwrap();
            let others = flaw.evidence.unwrap().lines.join("\n");
            flaw.key != "symmetry" && !others.contains("not alike")
        };
        assert_eq!(names.into_iter().filter(holds).collect::<Vec<_>>(), expected, "{letters}");
    }
}

#[test]
fn a_linked_answer_has_one_clue_for_all_its_entries() {
    let keys = "letters = ['SEA', 'U##', 'N##']\nacross = '1/1d Two joys of a holiday (3,3)'\n";
    assert_eq!(truth(keys), None);
    assert_eq!(printed(keys), ["1 With 1 Down: Two joys of a holiday (3,3)", "1 See 1 Across"]);
    assert!(truth(&keys.replace("3,3", "3")).unwrap().contains("1 across with 1 down is SEASUN"));
}

#[test]
fn only_lengths_are_read_as_lengths() {
    for (text, total) in [
        ("A (3-4)", 7),
        ("A (1'5, 2)", 8),
        ("A (7, 2 words)", 7),
        ("A (7, 2 wds.)", 7),
        ("A (7, 2 wds)", 7),
        ("A (b) (3)", 3),
    ] {
        assert_eq!(Lengths::of(text).map(|it| it.total()), Some(total), "{text}");
    }
    for text in ["A film (1984)", "A (abbr.)", "A ()", "A (2 wds.)", "(3) is a number"] {
        assert_eq!(Lengths::of(text), None, "{text}");
    }
}

#[test]
fn a_clue_that_cannot_be_placed_or_printed_is_an_error() {
    for (line, message) in [("A pet", "which entry"), ("1. (3)", "no words"), ("1", "no words")] {
        let refusal = testing::refusal(&GENRE, &format!("letters = 'CAT'\nacross = '{line}'"));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn an_answer_that_cannot_be_read_is_not_taken_for_part_of_the_clue() {
    let keys = |line: &str| format!("letters = 'CAT'\nacross = '{line}'");
    for line in ["1. Pet (9)=DOG", "1. Pet (3) =CAT", "1. Pet (7) = CA*T", "1. 2 + (3) = ?"] {
        let refusal = testing::refusal(&GENRE, &keys(line));
        assert!(refusal.contains("`=` after its lengths"), "{refusal}");
    }
    for line in ["1. Pet (3) = CAT", "1. 2 + (3) = ? = CAT", "1. f(x)=pet (3)"] {
        assert_eq!(truth(&keys(line)), None, "{line}");
    }
}

#[test]
fn a_word_in_hebrew_starts_on_the_right() {
    for (letters, is_on_the_right) in [("CAT", false), ("כלב", true)] {
        let scene = testing::grid(&GENRE, &format!("letters = '{letters}'")).scene(&[None; 3]);
        let Primitive::Text(number) = &scene.backdrop.last().unwrap().primitive else { panic!() };
        assert_eq!(number.centre.x > 2.0, is_on_the_right);
    }
}

#[test]
fn a_gap_that_would_look_like_a_cell_is_drawn_as_a_block() {
    for (letters, blocks) in [("['CAT', 'O.E', 'WEE']", 1), ("['CAT', 'O..', 'WEE']", 0)] {
        let scene = testing::grid(&GENRE, &format!("letters = {letters}")).scene(&[None; 9]);
        assert_eq!(scene.backdrop.iter().filter(|mark| mark.role == Role::Black).count(), blocks);
    }
}
