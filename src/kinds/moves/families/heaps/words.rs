//! The fixed words of this family.

use crate::text::fixed_words;

fixed_words! {
    heaps = "heaps";
    heaps_none = "none";
    heaps_held = "held by";
    heaps_supply = "takes left";
    heaps_range = "{count} heaps of {low} to {high}" | "one heap of {low} to {high}";
    heaps_notation = "With heaps, diagrams cross out what is taken. A list such as (5, 3) gives the \
        size of each heap.";
    heaps_splitting = "The move 11-3+7 leaves a heap of 11 as two, of 3 and 7.";
    heaps_across = "The move 5+8-3+6 takes from two heaps at once.";
    heaps_take = "take {count}";
    heaps_heap_of = "the heap of {count}";
    heaps_row_of = "the row of {count}";
    heaps_from = "{count} from {heaps}";
    heaps_all_of = "all of {heaps}";
    heaps_from_each = "{count} each from {heaps}";
    heaps_from_all = "{count} from each heap";
    heaps_leaving = "{count} from {heaps} to leave {first} and {second}";
    heaps_aim_last = "Whoever makes the last move wins.";
    heaps_aim_not_last = "Whoever makes the last move loses.";
    heaps_aim_odd = "Whoever ends with an odd total wins, unless both do.";
    heaps_sign_take = "Taking from a heap";
    heaps_sign_split = "Splitting";
    heaps_sign_across = "Taking from several heaps";
}
