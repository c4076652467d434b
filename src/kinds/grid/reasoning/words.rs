//! The fixed words of explanations.

use crate::engines::steps::Technique::{self, *};
use crate::text::{Word, fixed_words};

fixed_words! {
    steps_legend = "In these steps, r2c5 is the cell in row 2, column 5, counting from the top left.";
    steps_legend_numbers = "Once a number is written in, it is ruled out wherever it may not be repeated, and the steps do not mention that again.";
    steps_comma = "{first}, {second}";
    steps_and = "{first} and {second}";
    steps_and_clause = "{first}, and {second}";
    steps_or = "{first} or {second}";
    steps_cell = "r{row}c{column}";
    steps_cell_range = "{first} to {last}";
    steps_joining = "from {first} to {last}";
    steps_above = "above {cell}";
    steps_below = "below {cell}";
    steps_left_of = "left of {cell}";
    steps_right_of = "right of {cell}";
    steps_way = "({values})";

    steps_is = "{places} are {value}" | "{places} is {value}";
    steps_is_not = "{places} cannot be {values}";
    steps_can_only_be = "{places} can only be {values}";
    steps_can_only_go = "{value} can only go in {places}";
    steps_shaded = "{places} are shaded" | "{places} is shaded";
    steps_unshaded = "{places} are unshaded" | "{places} is unshaded";
    steps_line = "there are lines {places}" | "there is a line {places}";
    steps_no_line = "there are no lines {places}" | "there is no line {places}";

    steps_rule = "{rule}.";
    steps_rule_and_likewise = "{rule} (and likewise in {count} more places)" | "{rule} (and likewise in one more place)";
    steps_more_rules = "{count} more rules bear on this, at {places}." | "One more rule bears on this, at {places}.";
    steps_known = "We know that {facts}.";
    steps_known_at = "Look at what is already known at {places}.";
    steps_so = "So {facts}.";
    steps_then = "Then {facts}.";
    steps_suppose = "Suppose that {facts}.";
    steps_but = "But {rule}, and that is now impossible.";
    steps_but_at = "But {rule}, and that is now impossible at {places}.";
    steps_but_unreached = "But {rule}, and no clue's island can now reach {places}.";
    steps_but_cut_off = "But {rule}, and one part is now cut off from the rest.";
    steps_but_no_place = "But {rule}, and no place is left there for {value}.";
    steps_but_no_value = "But now nothing is left that {places} could be.";
    steps_but_core = "Trying every case shows that the following rules cannot then all be kept. No short chain of steps was found to show this.";
    steps_so_wrong = "The supposition was wrong, so {facts}.";

    steps_one_gap = "Only {value} is missing.";
    steps_one_place = "There is only one place left there for {value}.";
    steps_one_place_seen = "The {value}s at {places} leave only one place there for another {value}."
        | "The {value} at {places} leaves only one place there for another {value}.";
    steps_no_repeat = "The cell {cell} cannot repeat {values}.";
    steps_no_repeat_there = "The cell {cell} cannot repeat any that is already there.";
    steps_where_each = "Look at where each of them is, or can still go.";
    steps_value_at = "the {value} at {places}";
    steps_ruled_out = "Earlier steps have ruled out {values} for {cell}.";
    steps_only_choice = "The cell {cell} has only one choice.";
    steps_every_way = "Compare all the ways in which that can still be done.";
    steps_ways = "With the candidates that are left, the only ways to fill {places}, in that order, are {ways}."
        | "With the candidates that are left, the only way to fill {places}, in that order, is {ways}.";
    steps_full_area = "It has that many already, so it cannot grow.";
    steps_area_at = "Look at the one that includes {places}.";
    steps_keep_apart = "A cell that lies between two islands would join them.";
    steps_only_exit = "It must grow, and has only one way out.";
    steps_needed_space = "It would not have enough room without {places}.";
    steps_overgrown = "Joining the areas beside {places} would make one that is too large.";
    steps_out_of_reach = "No island can grow as far as {places} without becoming too large or touching another.";
    steps_no_room = "There is not enough room at {places} for an area of every size.";
    steps_early_loop = "One more line {places} would close a loop and leave other lines out.";
    steps_cut_off = "Some places are cut off from the rest.";
    steps_only_way = "There is only one way left to join one part to the rest.";
    steps_dead_end = "The cell {places} has only one way left to join the rest.";
    steps_confined = "The only places left there for {value} are {places}.";
    steps_overlap = "What that still needs must come from {places}.";
    steps_overlap_uses_up = "Also, {rule}, and this uses up all that it allows.";
    steps_also = "Also, {rule}.";
    steps_leftover = "Add up all the numbers that these rules require, and compare that with the totals at {clues}: {places} must make up the difference, which is {total}.";
    steps_naked_set = "Between them, the {count} cells {places} can only be {values}, so they use up those {count}.";
    steps_hidden_set = "There, {values} can only go in {places}, which leaves those cells no room for anything else.";
    steps_fish_covers = "Those places also supply every {value} that the following {count} rules allow.";
    steps_bands_covers = "Those places all fall under the following rules too, and use up all that they allow.";
    steps_wing = "Whichever {pivot} is, one of {places} must be {value}. That rules out {value} for any cell that must differ from each of them.";

    steps_hint_where = "Where can {value} go there?";
    steps_hint_what = "What does that leave for {places}?";
    steps_hint_marks = "What does that tell you about {places}?";
    steps_hint_cell = "Look at {places}. What is left that it could be?";
    steps_hint_suppose = "Suppose that {facts}, and see which rule is broken.";
    steps_solved = "That completes the puzzle.";
    steps_unfinished = "The puzzle has one solution, but no further step was found that is short enough to explain.";
    steps_no_solution = "This puzzle has no solution, so there are no steps to give.";
    steps_several = "This puzzle has more than one solution, so reasoning cannot finish it.";

    technique_counting = "Counting";
    technique_hidden_single = "Hidden single";
    technique_naked_single = "Naked single";
    technique_total = "Total";
    technique_full_area = "Complete area";
    technique_keep_apart = "Keeping apart";
    technique_only_exit = "Only way out";
    technique_partner = "Matching up";
    technique_combinations = "Possible ways";
    technique_overgrown = "Too large";
    technique_early_loop = "Closing too early";
    technique_cut_off = "Cut off";
    technique_only_way = "Only way through";
    technique_needed_space = "Room to grow";
    technique_out_of_reach = "Out of reach";
    technique_no_room = "No room";
    technique_pointing = "Pointing";
    technique_claiming = "Claiming";
    technique_overlap = "Overlap";
    technique_leftover = "Innies and outies";
    technique_naked_pair = "Naked pair";
    technique_hidden_pair = "Hidden pair";
    technique_naked_triple = "Naked triple";
    technique_hidden_triple = "Hidden triple";
    technique_naked_quad = "Naked quad";
    technique_hidden_quad = "Hidden quad";
    technique_bands = "Counting across lines";
    technique_x_wing = "X-wing";
    technique_swordfish = "Swordfish";
    technique_jellyfish = "Jellyfish";
    technique_xy_wing = "XY-wing";
    technique_xyz_wing = "XYZ-wing";
    technique_glance = "Looking ahead";
    technique_short_chain = "Short chain";
    technique_chain = "Chain";
    technique_long_chain = "Long chain";
    technique_core = "Trying every case";
}

pub fn technique_name(technique: Technique) -> Word {
    match technique {
        Routine | Counting => word::technique_counting,
        HiddenSingle => word::technique_hidden_single,
        Total => word::technique_total,
        FullArea => word::technique_full_area,
        KeepApart => word::technique_keep_apart,
        DeadEnd | OnlyExit => word::technique_only_exit,
        NakedSingle => word::technique_naked_single,
        Partner => word::technique_partner,
        Combinations | Arrangements => word::technique_combinations,
        Overgrown => word::technique_overgrown,
        EarlyLoop => word::technique_early_loop,
        CutOff => word::technique_cut_off,
        OnlyWay => word::technique_only_way,
        NeededSpace => word::technique_needed_space,
        OutOfReach => word::technique_out_of_reach,
        NoRoom => word::technique_no_room,
        Pointing => word::technique_pointing,
        Claiming => word::technique_claiming,
        Overlap => word::technique_overlap,
        Leftover => word::technique_leftover,
        NakedPair => word::technique_naked_pair,
        HiddenPair => word::technique_hidden_pair,
        Glance => word::technique_glance,
        NakedTriple => word::technique_naked_triple,
        HiddenTriple => word::technique_hidden_triple,
        Bands => word::technique_bands,
        XWing => word::technique_x_wing,
        Swordfish => word::technique_swordfish,
        XyWing => word::technique_xy_wing,
        XyzWing => word::technique_xyz_wing,
        NakedQuad => word::technique_naked_quad,
        HiddenQuad => word::technique_hidden_quad,
        Jellyfish => word::technique_jellyfish,
        ShortChain => word::technique_short_chain,
        Chain => word::technique_chain,
        LongChain => word::technique_long_chain,
        Core => word::technique_core,
    }
}
