//! Functions of whole numbers: divisors, primes, roots and the like.

use crate::budget::step;

/// Why something has no value that can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// There is no such number, as for a division by zero. A comparison with it is false.
    NoValue,
    /// There is such a number, but it cannot be worked out. Nothing may be concluded.
    TooLarge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Function {
    Xor,
    Gcd,
    Factorial,
    Binomial,
    IsPrime,
    DivisorCount,
    DivisorSum,
}

/// Divisors are found by trial, up to the square root of this.
const LARGEST_FACTORISED: i128 = 100_000_000_000_000;
/// With these bases, the Miller-Rabin test is exact below `LARGEST_TESTED`.
const BASES: [u128; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
const LARGEST_TESTED: u128 = 3_000_000_000_000_000_000_000_000;

impl Function {
    /// The least first argument for which it has a value, if there is a least.
    pub fn least_argument(self) -> Option<i128> {
        match self {
            Self::Factorial | Self::Binomial => Some(0),
            Self::DivisorCount | Self::DivisorSum => Some(1),
            Self::Xor | Self::Gcd | Self::IsPrime => None,
        }
    }

    /// About how many steps of reading it takes to work this out for a constant.
    pub(super) fn cost(self, first: i128) -> usize {
        match self {
            Self::DivisorCount | Self::DivisorSum if (1..=LARGEST_FACTORISED).contains(&first) => {
                first.isqrt() as usize / 16
            }
            // Past 64 bits, each product is made by doubling.
            Self::IsPrime if first > 1 => match first.ilog2() as usize {
                bits @ ..64 => bits / 4,
                bits => bits * 16,
            },
            _ => 0,
        }
    }

    /// A function of one number ignores `second`.
    pub fn apply(self, first: i128, second: i128) -> Result<i128, Failure> {
        if self.least_argument().is_some_and(|least| first < least) {
            return Err(Failure::NoValue);
        }
        let value = match self {
            Self::Xor => Some(first ^ second),
            Self::Gcd => Some(gcd(first, second)),
            Self::Factorial => (1..=first).try_fold(1, i128::checked_mul),
            Self::Binomial => binomial(first, second),
            Self::IsPrime => is_prime(first).map(i128::from),
            Self::DivisorCount => divisors(first).map(|all| all.len() as i128),
            Self::DivisorSum => divisors(first).map(|all| all.iter().sum()),
        };
        value.filter(|&value| value != i128::MIN).ok_or(Failure::TooLarge)
    }
}

/// It is never negative. Neither number may be `i128::MIN`.
pub fn gcd(first: i128, second: i128) -> i128 {
    let (mut a, mut b) = (first.unsigned_abs(), second.unsigned_abs());
    while b != 0 {
        (a, b) = match (u64::try_from(a), u64::try_from(b)) {
            (Ok(small_a), Ok(small_b)) => (b, (small_a % small_b).into()),
            _ => (b, a % b),
        };
    }
    a as i128
}

/// Of two positive numbers, unless it is too large.
pub fn lcm(first: i128, second: i128) -> Option<i128> {
    (first / gcd(first, second)).checked_mul(second)
}

/// The greatest number whose power is at most `number`, which must not be negative.
pub fn floor_root(number: i128, degree: u32) -> i128 {
    if degree == 2 {
        return number.isqrt();
    }
    let fits = |root: i128| root.checked_pow(degree).is_some_and(|power| power <= number);
    let bits = (128 - number.leading_zeros()).div_ceil(degree);
    (0..bits).rev().fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root })
}

/// Those of a positive number, in ascending order.
pub fn divisors(number: i128) -> Option<Vec<i128>> {
    let number = (number <= LARGEST_FACTORISED).then_some(number as i64)?;
    step(number.isqrt() as usize / 8);
    let small: Vec<i64> = (1..=number.isqrt()).filter(|divisor| number % divisor == 0).collect();
    let large = small.iter().rev().filter(|&it| it * it != number).map(|it| number / it);
    Some(small.iter().copied().chain(large).map(i128::from).collect())
}

fn binomial(of: i128, chosen: i128) -> Option<i128> {
    if !(0..=of).contains(&chosen) {
        return Some(0);
    }
    (1..=chosen.min(of - chosen)).try_fold(1, |ways: i128, taken| {
        let common = gcd(ways, taken);
        (ways / common).checked_mul((of - taken + 1) / (taken / common))
    })
}

fn is_prime(number: i128) -> Option<bool> {
    let Ok(number @ 2..) = u128::try_from(number) else { return Some(false) };
    if let Some(&factor) = BASES.iter().find(|&&base| number % base == 0) {
        return Some(factor == number);
    }
    if number < 43 * 43 {
        return Some(true);
    }
    let twos = (number - 1).trailing_zeros();
    let is_witness = |&base: &u128| {
        let first = power_modulo(base, (number - 1) >> twos, number);
        let squares = std::iter::successors(Some(first), |&it| Some(times_modulo(it, it, number)));
        first != 1 && !squares.take(twos as usize).any(|it| it == number - 1)
    };
    match BASES.iter().any(is_witness) {
        true => Some(false),
        false => (number < LARGEST_TESTED).then_some(true),
    }
}

fn power_modulo(base: u128, exponent: u128, modulus: u128) -> u128 {
    (0..128 - exponent.leading_zeros()).rev().fold(1, |power, bit| {
        let squared = times_modulo(power, power, modulus);
        if exponent >> bit & 1 == 1 { times_modulo(squared, base, modulus) } else { squared }
    })
}

/// The factors must be less than the modulus, which must be less than 2 to the power of 127.
fn times_modulo(first: u128, second: u128, modulus: u128) -> u128 {
    let by_doubling = || {
        let next =
            |sum: u128, bit: u32| (sum * 2 % modulus + (second >> bit & 1) * first) % modulus;
        (0..127).rev().fold(0, next)
    };
    first.checked_mul(second).map_or_else(by_doubling, |product| product % modulus)
}
