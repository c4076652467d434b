//! The fixed words of this family.

use crate::text::fixed_words;

fixed_words! {
    board_empty = "an empty board";
    board_in_hand = "in hand";
    board_next = "next to move";
    board_range = "every placement of {pieces}";
    board_notation = "On a board, a move names the point that a piece leaves and each point where it stops: \
        c5-c6, or 3-7-1. Where every piece has its own label and only one point is empty, the label \
        alone stands for its move. Diagrams show a move as an arrow.";
    board_capturing = "A move that captures is written with a cross, as in c3×c5, or says what it takes. \
        Diagrams cross out what is captured.";
    board_blocks = "A block that covers several squares is named by one of them: the leftmost square of \
        its top row. Its move names where that square starts and where it stops, so b4-d4 \
        slides a block two squares to the right.";
    board_dropping = "The move “O on b2” puts a new piece, O, on b2.";
    board_leaving = "The move “c3 off” takes the piece on c3 off the board.";
    board_pairs = "The move “2 and 3 to 9 and 10” carries two pieces together: the one on 2 to 9, and the \
        one on 3 to 10.";
    board_twins = "Where two moves make the same stops, each says what it takes: “a1-c1 taking b1”, or \
        “a1-c1 taking none”.";
    board_drop = "{piece} on {point}";
    board_leave = "{path} off";
    board_pair = "{from} to {to}";
    board_taking = "{move} taking {points}";
    board_labelled = "{kind} {label}";
    board_sign_move = "A move";
    board_sign_label = "A move named by its piece";
    board_sign_capture = "A capture";
    board_sign_drop = "A new piece";
    board_sign_leave = "Leaving the board";
    board_sign_pair = "Two pieces together";
    board_sign_block = "A block slides";
    board_pegs = "On pegs, the move A-C lifts the top piece from A and puts it on C.";
    board_falling = "A piece that is dropped falls down its column, and its move names the square where it lands.";
    board_swapping = "A swap names the two pieces that change places, or their points if some pieces are \
        alike. Its arrow has two heads.";
    board_pushing = "A push is written as the step of the piece that pushes.";
    board_targets = "Shaded squares show where the pushed pieces must end.";
    board_flipping = "The move “turn b2” turns over the piece on b2, and any that go with it. Diagrams put \
        a ring round b2, and a small ring on each of the others.";
    board_removing = "The move “take b2” removes the piece on b2, and any that go with it. Diagrams put a \
        ring round b2, and cross out all that goes.";
    board_passing = "A pass leaves the pieces where they are.";
    board_swap = "swap {pieces}";
    board_flip = "turn {point}";
    board_remove = "take {point}";
    board_pass = "pass";
    board_sign_peg = "From peg to peg";
    board_sign_swap = "A swap";
    board_sign_push = "A push";
    board_sign_flip = "Turning over";
    board_sign_remove = "Taking away";
    board_aim_alone = "The goal is to {deed}.";
    board_aim_of = "It is a win for {player} to {deed}.";
    board_aim_of_either = "It is a win to {deed}.";
    board_aim_stuck_loses = "A player who cannot move loses.";
    board_aim_stuck_wins = "A player who cannot move wins.";
    board_aim_stuck_draws = "If a player cannot move, it is a draw.";
    board_deed_reach = "bring a piece to {points}";
    board_deed_row = "get {count} pieces in a row";
    board_deed_take_all = "take all the opponent’s pieces";
    board_deed_reduce = "leave the opponent at most {count} pieces" | "leave the opponent at most one piece";
    board_deed_none_left = "have no piece left on the board";
    board_deed_left = "have just {count} pieces left on the board" | "have just one piece left on the board";
    board_deed_finish = "finish with just {count} pieces, on {points}" | "finish with just one piece, on {points}";
}
