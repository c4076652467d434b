//! What the solutions say in passing, where a claim of its own would clutter the page.

use crate::shelf::twins;

#[test]
fn the_pebble_pattern_repeats_every_eight() {
    twins(
        "pebble-game",
        &["from = '99'
           method.rule = '''if held is odd then heap mod 8 is one of (0, 1)
                            otherwise heap mod 8 is one of (4, «5|6»)'''"],
    );
}

/// Rows of equal worth balance. The yardsticks are rows of 1, 2 and 3, and of 5 for the worth 4.
#[test]
fn the_rows_of_kayles_have_the_worths_that_are_given() {
    let worths = [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6];
    let claim = |(index, worth): (usize, &u32)| {
        let balance = match worth {
            4 => "5".into(),
            6 => "5 2".into(),
            small => small.to_string(),
        };
        format!("from = '{} {balance}'\nwinner = '«Second|First»'", index + 1)
    };
    let claims: Vec<String> = worths.iter().enumerate().map(claim).collect();
    twins("kayles", &claims.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn the_strangers_fours_beat_an_opening_three() {
    twins(
        "thirty-one",
        &["from = '28'\nused = '3'\nto_move = 'Second'\nwinning_moves = '«3 4|3»'"],
    );
}

#[test]
fn no_position_of_small_dodgem_is_drawn() {
    twins("dodgem", &["over = 'reachable'\ndrawn = «0|1»"]);
}

#[test]
fn driving_off_too_soon_loses_at_dodgem() {
    twins(
        "dodgem",
        &["from = { white = 'b1', black = 'a2 b2' }\nto_move = 'Black'\nwinner = '«Black|White»'"],
    );
}

#[test]
fn the_sidestep_loses_on_four_by_four() {
    twins(
        "dodgem-4x4",
        &["from = { white = 'a1 c1 d1', black = 'a2 a3 a4' }
           to_move = 'Black'
           winner = '«Black|draw»'"],
    );
}

#[test]
fn doubled_geese_do_not_always_let_the_fox_through() {
    twins(
        "fox-and-geese-chessboard",
        &["from = { goose = 'b5 d5 f5 h5', fox = 'e8' }
           over = 'reachable'
           where = 'same_column(goose, goose)'
           law = 'wins(Fox)'
           holds = «false|true»"],
    );
}

#[test]
fn the_four_frogs_make_four_hops_each() {
    twins("four-frogs", &["change.rules.count = 'moves'\nmoves = «16|15»"]);
}

#[test]
fn the_jugs_can_go_round_either_way() {
    twins(
        "three-jugs",
        &[
            "best_play = 'A-B B-C C-A B-C A-B B-C «C-A|C-B»'",
            "play = 'A-C C-B A-C C-B B-A C-B A-C «C-B|C-A»'",
        ],
    );
}

#[test]
fn four_geese_win_only_in_the_far_arm_and_the_side_arms() {
    let facts = [
        "where = 'row(fox) > 5'\nmover_wins = «5|4»",
        "where = 'column(fox) is one of (1, 2, 6, 7)'\nmover_wins = «6|5»",
        "mover_wins = «11|12»",
    ];
    let range = "change.rules.captures = 'compulsory'\nover.pieces = { F = 1, G = 4 }";
    let claims = facts.map(|fact| format!("{range}\n{fact}"));
    twins("fox-and-geese", &claims.each_ref().map(String::as_str));
}
