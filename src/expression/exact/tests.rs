//! What each word of the language means, on known numbers and on an unknown.

use super::scope::MOST_STEPS;
use super::{Evaluator, Number, Scope, Unit, Value, parse};
use crate::expression::Misreading;

/// Whether a rule is true when the unknown `n`, which is from -200 to 2,000, is 120.
fn holds(text: &str) -> Result<bool, Misreading> {
    let mut scope = Scope::default();
    let unknown = scope.terms.unknown(0, true, Some(((-200).into(), 2000.into())));
    scope.name("n", Value::Number(unknown));
    let units = ["£sd", "$", "time", "clock"].map(Unit::named);
    let rule = scope.truth(&parse(text, &units)?)?;
    Ok(Evaluator::new(&scope.terms, &[rule]).assign(&[120.into()]).all_hold(&[rule]).unwrap())
}

#[test]
fn each_number_has_its_value_and_no_other() {
    #[rustfmt::skip]
    let cases = [
        ("n / 16", "7.5"), ("n div 16", "7"), ("-n div 16", "-8"), ("-n mod 16", "8"),
        ("n / 16 mod 2", "1 1/2"), ("2 ^ 3 ^ 2", "512"), ("-2 ^ 2", "-4"), ("n ^ -1", "1/120"),
        ("n xor 7", "127"), ("1 + 2 * 3 - 4 - 1", "2"), ("n²", "14,400"), ("abs(3 - n)", "117"),
        ("floor(-n / 7)", "-18"), ("ceiling(n / 7)", "18"), ("numerator(n / 16)", "15"),
        ("denominator(n / 16)", "2"), ("sqrt((n + 1) / 4)", "5½"), ("factorial(n / 24)", "120"),
        ("choose(n, 2)", "7140"), ("digital_root(n + 69)", "9"), ("divisor_count(n)", "16"),
        ("divisor_sum(n)", "360"), ("sum(divisors(n))", "360"), ("gcd(n, 84)", "12"),
        ("lcm(n, 84)", "840"), ("product(1..5)", "120"), ("min(n, [4, 9])", "4"),
        ("max(x in digits(n) where x < 2)", "1"), ("count(digits(n))", "3"), ("reverse(n)", "21"),
        ("count(d = 0 for d in digits(n, 5))", "3"), ("number(reverse(digits(n + 3)))", "321"),
        ("count(distinct(digits(n + 1)))", "2"), ("count(subsets(1..5, 2))", "10"),
        ("count(s in subsets(1..4) where sum(s) = n / 24)", "2"), ("[5, 6, 7][n / 60]", "6"),
        ("sum(columns([[1, 2], [3, 4]])[2])", "6"), ("diagonals([[1, 2], [3, 4]])[2, 1]", "2"),
        ("sum(1..n / 40)", "6"), ("if n > 5 then 1 otherwise 2", "1"), ("£1 2s. 6½d.", "270.5"),
        ("$1.25", "5/4"), ("2 h 30 sec", "120.5"), ("11:45", "705"),
        ("1/2 h", "30"), ("1 1/2 h", "90"), ("1/2s.", "6"), ("2 h 1/2 min", "120.5"),
        ("n / 2 h", "1"), ("1 / (2 h)", "1/120"), ("£1 / 6d.", "40"),
        ("2³²", "4,294,967,296"), ("2¹⁰ + 3²", "1033"),
        ("count(r in [[n > 1, n > 2], [n > 3, n < 4]] where count(r) = 2)", "1"),
        ("count([[n > 1, n > 2], [n > 3, n < 4]])", "3"), ("count(p in [n > 1, n < 2])", "1"),
        ("count(subsets([n > 1, n > 2, n > 3], 2))", "3"),
    ];
    for (number, value) in cases {
        assert!(holds(&format!("({number}) = {value}")).unwrap(), "{number}");
        assert!(!holds(&format!("({number}) = 1 + {value}")).unwrap(), "{number}");
    }
}

#[test]
fn each_statement_is_true_where_it_should_be() {
    #[rustfmt::skip]
    let cases = [
        ("n is even", "n / 16 is even"), ("n / 8 is odd", "n / 16 is odd"),
        ("n / 8 is whole", "n / 7 is whole"), ("n + 7 is prime", "n + 1 is prime"),
        ("n + 1 is a square", "1 / 4 is a square"), ("-5 - n is a cube", "n is a cube"),
        ("n is triangular", "n + 1 is triangular"), ("8 divides n", "n divides 8"),
        ("n is between 1 and 120", "n is between 121 and 200"), ("1 < 2 < n", "1 < n < 2"),
        ("n is one of (3, 120)", "n is not in 1..500"), ("n + 1 is a palindrome", "n is a palindrome"),
        ("[1, 2, n] is increasing", "[n, n, 1] is decreasing"), ("all equal(n, 120)", "all equal(n, n, 1)"),
        ("digits(n) is a rearrangement of 0..2", "digits(n) is a rearrangement of [0, 1, 2, 2]"),
        ("all different(digits(n))", "all different(digits(n, 4))"),
        ("for every d in digits(n): d < 3", "for every d in digits(n): d > 0"),
        ("there is i in 1..20, j in 1..20 where i < j: i * j = n", "there is no i in 1..9: 15 * i = n"),
        ("n < 5 implies n > 500", "n > 5 implies n > 500"), ("n < 5 exactly when n < 6", "n < 5 or n < 6"),
        ("not 1 / (n - 120) = 0", "1 / (n - 120) != 0"), ("digits(n, 3) = [1, 2, 0]", "digits(n, 2) = [2, 0]"),
        ("not [1, 2][n] > 0", "sqrt(n) > 0"),
        ("if n > 1 then [true][1] otherwise (true and false)", "(if n > 1 then [true][1] otherwise true) and false"),
        ("n = if n > 1 then n otherwise 0 and true", "if n > 1 then n otherwise 0 = 0"),
    ];
    for (right, wrong) in cases {
        assert!(holds(right).unwrap(), "{right}");
        assert!(!holds(wrong).unwrap(), "{wrong}");
    }
}

#[test]
fn a_rule_that_is_unclear_is_refused_with_a_fix() {
    for (rule, advice) in [
        ("2n = 4", "to multiply"),
        ("m = 4", "n"),
        ("n + 1", "compare it"),
        ("1 != n != 3", "all different"),
        ("n / 2 xor 1 = 0", "div"),
        ("n is one of (1,200)", "for several"),
        ("[1, 2][3] = n", "count from 1"),
        ("sum(1..10^9) = n", "shorter ranges"),
        ("if n > 1 then [true][1] otherwise true and false", "add brackets"),
        ("if n > 1 then [true][1] otherwise false = false", "add brackets"),
        ("n = 3/2 h", "`3 / (2 h)`"),
        ("n = 1 / 2 h", "`1 / (2 h)`"),
        ("n = 2/6d.", "`2s. 6d.`"),
        ("n/3/4 h = 1", "`(3/4 h)`"),
    ] {
        let fix = holds(rule).unwrap_err().fix;
        assert!(fix.contains(advice), "{rule}: {fix}");
    }
}

#[test]
fn each_limit_on_writing_out_is_named() {
    for (rule, limit) in [
        ("sum(1..250001) = n", "limit of 250000 items"),
        ("count([(1..1000) for i in 1..1000]) = n", "limit of 250000 items"),
        ("count(subsets(1..60)) = n", "subsets hold more than the limit of 250000 items"),
        ("count(subsets(1..500, 2)) = n", "subsets hold more than the limit of 250000 items"),
        ("count(subsets(1..61)) = n", "limit of 60 items"),
        ("sum([[[[[[[[[n]]]]]]]]]) = 1", "deeper than the limit of 8"),
        ("count(divisors(10^15)) = n", "limit of 10^14"),
        ("for every i in 1..200000: n != i", "limit of 400000 terms"),
        ("for every i in 1..20: divisor_count(10^14) > i", "limit of 5000000 steps"),
    ] {
        let why = holds(rule).unwrap_err().why;
        assert!(why.contains(limit), "{rule}: {why}");
    }
    assert!(holds("count(subsets(1..100, 2)) = 4950").unwrap());
}

#[test]
fn working_out_a_constant_counts_towards_the_limit_of_reading() {
    let is_read = |text: &str| {
        let mut scope = Scope::default();
        scope.spend(MOST_STEPS - 1000).unwrap();
        scope.value(&parse(text, &[]).unwrap()).is_ok()
    };
    for text in ["divisor_sum(N)", "divisor_count(N)", "divisors(N)", "N * N is prime"] {
        assert!(is_read(&text.replace('N', "101")), "{text}");
        assert!(!is_read(&text.replace('N', "10^13")), "{text}");
    }
}

#[test]
fn what_is_written_in_a_unit_reads_back_the_same() {
    let written = |unit, top, bottom| {
        Unit::write(Some(&Unit::named(unit)), Number::fraction(top, bottom).unwrap(), ",")
    };
    assert_eq!([written("£sd", 487, 2), written("clock", 7, 11)], ["£1 0s. 3½d.", "0:00 7/11"]);
    for unit in ["£sd", "$", "time", "clock", "mixed", "decimal"] {
        for (top, bottom) in
            [(0, 1), (1, 4), (7, 11), (189, 1), (-25, 2), (240_000, 1), (100_800, 143)]
        {
            let text = written(unit, top, bottom);
            assert!(holds(&format!("{text} = {top} / {bottom}")).unwrap(), "{text}");
        }
    }
}
