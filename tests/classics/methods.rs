//! The reference verdicts on methods and laws, those that fail included.

use crate::shelf::twins;

#[test]
fn the_pebble_law_holds_for_odd_heaps_and_even_heaps_are_drawn() {
    twins(
        "pebble-game",
        &[
            "over = { heaps = 1, sizes = '1..101' }
             where = 'heap is odd'
             law = 'mover_loses exactly when heap mod 8 is «5|3»'",
            "over = { heaps = 1, sizes = '1..101' }
             where = 'heap is «even|odd»'
             law = 'drawn'",
        ],
    );
}

#[test]
fn the_pebble_method_wins_but_gives_no_first_move() {
    let truths = twins(
        "pebble-game",
        &["«method.opening = '2'|»
           method.rule = '''if held is odd then heap is one of (0, 1, 8, 9)
                            otherwise heap is one of (4, 5, 12)'''"],
    );
    assert!(truths[0].contains("offers no move") && truths[0].contains("15"), "{truths:?}");
}

#[test]
fn the_rook_to_move_loses_exactly_on_a_shared_diagonal() {
    let facts = [
        "law = 'mover_loses exactly when «same_diagonal|same_row»(white, black)'",
        "cases = «4032|4096»",
        "mover_loses = «560|559»",
    ];
    let claims = facts.map(|fact| format!("over.pieces = {{ white = 1, black = 1 }}\n{fact}"));
    twins("two-rooks", &claims.each_ref().map(String::as_str));
}

#[test]
fn the_diagonal_must_be_taken_safely_and_as_near_as_can_be() {
    let truths = twins(
        "two-rooks-5x5",
        &[
            "method.player = 'Black'
             method.rule = ['captures', 'same_diagonal(white, black)']
             holds = «false|true»",
            "method.player = 'Black'
             method.rule = ['captures', 'same_diagonal(white, black) and safe(black)']
             holds = «false|true»",
            "method.player = 'Black'
             method.rule = ['captures', 'same_diagonal(white, black) and safe(black)']
             method.«least|most» = 'distance(white, black)'",
        ],
    );
    assert_eq!(truths[..2], ["it can lose", "it can go round for ever"]);
}

#[test]
fn thirteen_of_the_sixty_one_partings_of_thirty_lose() {
    let facts = [
        "cases = «61|60»",
        "mover_loses = «13|12»",
        "mover_loses = ['15 14 1', '15 13 2', '15 12 3', '15 11 4', '15 10 5', '15 9 6', '15 8 7',
            '14 13 3', '14 11 5', '14 9 7', '13 11 6', '13 10 7', '«12 11 7|12 10 8»']",
    ];
    let range = "over = { heaps = 3, sizes = '1..30' }
                 where = 'total is 30 and heap(1) > heap(2) and heap(2) > heap(3)'";
    let claims = facts.map(|fact| format!("{range}\n{fact}"));
    twins("match-mystery", &claims.each_ref().map(String::as_str));
}

#[test]
fn the_general_cannot_win_without_town_one() {
    twins(
        "war-puzzle-game",
        &[
            "change.forbid = [{ includes = { general = '1' } }]\nwinner = '«draw|General»'",
            "change.forbid = [{ includes = { general = '«1|P»' } }]\nwinner = 'draw'",
        ],
    );
}

#[test]
fn no_square_is_best_for_the_fox() {
    twins(
        "fox-and-geese-chessboard",
        &["every_first_move = { winner = 'Geese', moves = «22|21» }"],
    );
}

#[test]
fn the_win_changes_hands_four_times_in_the_illustrative_game() {
    let game = ["52", "13", "23", "15", "26", "13", "21", "2", "7", "3", "6", "4", "11"];
    let slips = [0, 1, 2, 5];
    let (players, mut places, mut winner) = (["A", "B"], ["55", "6"], 0);
    let mut claims = Vec::new();
    for (index, point) in game.into_iter().enumerate() {
        places[index % 2] = point;
        if slips.contains(&index) {
            assert_eq!(winner, index % 2, "only the winner has a win to throw away");
            winner = 1 - winner;
        }
        claims.push(format!(
            "from = {{ A = '{}', B = '{}' }}\nto_move = '{}'\nwinner = '«{}|{}»'",
            places[0],
            places[1],
            players[1 - index % 2],
            players[winner],
            players[1 - winner],
        ));
    }
    claims.push("winner = '«A|B»'".into());
    twins("puss-in-the-corner", &claims.iter().map(String::as_str).collect::<Vec<_>>());
}
