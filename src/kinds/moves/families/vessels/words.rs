//! The fixed words of this family.

use crate::text::fixed_words;

fixed_words! {
    vessels_notation = "With vessels, the move “A into B” pours from A until A is empty or B is full. \
    Diagrams give each vessel's name and size below it, and what it holds above.";
    vessels_pour = "{from} into {to}";
    vessels_serve = "all of {from} to {to}";
    vessels_fill = "fill {to}";
    vessels_empty = "empty {from}";
    vessels_aim = "The goal is to have {amounts}.";
    vessels_amount_in = "{amount} in {vessel}";
    vessels_amount_in_any = "{amount} in any one vessel";
    vessels_sign = "A pouring";
}
