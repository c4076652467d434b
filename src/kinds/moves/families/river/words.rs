//! The fixed words of this family.

use crate::text::fixed_words;

fixed_words! {
    river_near = "near bank";
    river_far = "far bank";
    river_boat = "the boat";
    river_nobody = "nobody";
    river_notation = "At a river, a move names everyone in the boat, and says whether they cross or return. \
        Diagrams show the near bank on the left, and those about to go in black or in a frame.";
    river_over = "{crew} cross" | "{crew} crosses";
    river_back = "{crew} return" | "{crew} returns";
    river_island = "island";
    river_islands = "Where there is an island, a move says where the boat goes.";
    river_to_near = "{crew} to the near bank";
    river_to_island = "{crew} to the island";
    river_to_far = "{crew} to the far bank";
    river_aim = "The goal is to bring everyone to the far bank.";
    river_sign = "A crossing";
}
