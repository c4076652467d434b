//! Prose may cite only what a claim proves.

use crate::judge::{NINE, puzzle};
use crate::support::{Run, verify};

fn citing(prose: &str) -> Run {
    let claims = [
        "id = 'main', winner = 'First', moves = 3, winning_moves = 1",
        "id = 'law', over = { heaps = 1, sizes = '1..8' }, law = 'mover_wins', holds = false, mover_loses = 2",
    ];
    verify(&puzzle(&format!("solution = '''{prose}'''\n{NINE}"), &claims))
}

#[test]
fn what_is_proved_can_be_cited() {
    citing("{main.winner} {main.loser} {main.moves} {main.plies} {main.key} {main.line}").exits(0);
    citing("{main.move1} {Main.Move5} {main.winning_moves}").exits(0);
    citing("{law.range} {law.cases} {law.mover_loses} {law.counter_example}").exits(0);
}

#[test]
fn what_is_not_proved_cannot() {
    citing("{mian.moves}").exits(2).says("names no claim").says("did you mean `main`?");
    citing("{main.mvoes}").exits(2).says("did you mean `moves`?");
    for name in ["main.positions", "main.move6", "main.move0", "main.published", "law.mover_wins"] {
        citing(&format!("{{{name}}}")).exits(2).says("proves no");
    }
}

#[test]
fn an_id_that_starts_with_a_digit_can_be_cited() {
    let cite = |prose: &str| {
        verify(&puzzle(&format!("solution = '{prose}'\n{NINE}"), &["id = '1a', winner = 'First'"]))
    };
    cite("{1a.winner} {2b.winner}").exits(0);
    cite("{1a.winer}").exits(2).says("proves no");
}

#[test]
fn braces_that_are_no_placeholder_are_left_alone() {
    citing(r"{1, 2} {0.5} `{no.such}` \{no.such} {{no.such}} {a. b} {").exits(0);
}
