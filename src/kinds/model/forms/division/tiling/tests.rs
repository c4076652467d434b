use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use super::stock::Stock;
use crate::budget::Charge;
use crate::engines::random::Random;
use crate::kinds::model::forms::division::polyomino::{Polyomino, Square, Turning};
use crate::kinds::model::forms::division::region::{PLAIN, Region};
use crate::kinds::model::forms::division::rule::{PieceRule, Wanted};

fn random_stock(random: &mut Random, is_chequered: bool) -> Stock {
    let turning = Turning([1, 4, 8][random.below(3)]);
    let shapes = (1..=4).flat_map(|area| Polyomino::all(area, turning));
    let coloured = |it: Polyomino| if is_chequered { it.chequered().to_vec() } else { vec![it] };
    let mut uses =
        random.shuffled(shapes.flat_map(coloured).map(|it| (it.standard(turning), 0..=2)));
    uses.truncate(8);
    uses[0].1 = 1..=1;
    Stock::new(uses.into_iter().collect(), &[], turning)
}

#[test]
fn laying_one_piece_first_and_turning_the_result_finds_every_tiling_once() {
    let mut tilings = 0;
    for seed in 0..200 {
        let random = &mut Random::new(seed, 0);
        let (rows, columns) = (random.within(1..=4) as i32, random.within(2..=4) as i32);
        let square =
            |it| (Square { row: it / columns, column: it % columns, is_dark: false }, PLAIN);
        let region =
            Region::new(&(0..rows * columns).map(square).collect::<Vec<_>>(), random.percent(40));
        let stock = random_stock(random, region.is_chequered);
        let wanted =
            Wanted { pieces: random.within(1..=4)..=random.within(4..=16), largest: 1..=16 };
        let mut listed = BTreeSet::new();
        let _ = stock.each(&region, &wanted, &mut |pieces| {
            assert_eq!(stock.check(&region, pieces), Ok(()), "seed {seed}");
            assert!(listed.insert(pieces.iter().copied().collect::<BTreeSet<_>>()), "seed {seed}");
            Continue(())
        });
        let plain = stock.cover(&region, &wanted.pieces, 16, &mut Charge::default()).count();
        assert_eq!(Some(listed.len() as u128), plain, "seed {seed}");
        tilings += listed.len();
    }
    assert!(tilings > 1000, "only {tilings} tilings were compared");
}
