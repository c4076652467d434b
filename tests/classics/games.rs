//! The reference figures for two-player games.

use crate::shelf::twins;

#[test]
fn kayles_is_won_only_by_leaving_one_three_and_seven() {
    twins("kayles", &["winner = '«First|Second»'", "winning_moves = '«11-3+7|11-5+5»'"]);
}

#[test]
fn wythoff_has_eight_losing_pairs_up_to_twenty() {
    twins(
        "wythoff",
        &["over = { heaps = 2, sizes = '1..20' }
           mover_loses = ['1 2', '3 5', '4 7', '6 10', '8 13', '9 15', '11 18', '«12 20|12 19»']"],
    );
}

#[test]
fn thirty_one_is_won_only_with_one_two_or_five() {
    twins("thirty-one", &["winner = '«First|Second»'", "winning_moves = '1 2 «5|3»'"]);
}

#[test]
fn only_the_centre_holds_misere_noughts_and_crosses() {
    twins("misere-noughts-and-crosses", &["winner = '«draw|Cross»'", "best_moves = '«b2|a1»'"]);
}

#[test]
fn dodgem_is_won_on_three_by_three() {
    twins("dodgem", &["winner = '«White|Black»'", "plies = «19|17»", "positions = «1963|1962»"]);
}

#[test]
fn dodgem_is_drawn_on_four_by_four() {
    twins("dodgem-4x4", &["winner = '«draw|White»'", "positions = «393900|393899»"]);
}
