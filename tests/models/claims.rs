//! Each fact, with the evidence against it when it is false.

use crate::claiming;
use crate::support::Sandbox;

const PAIR: &str =
    "[model]\nunknowns = { x = '1..100', y = '1..100' }\nvalues = { gap = 'abs(x - y)' }
rules = ['x + y = 30', 'x * y >= 221']\nsymmetries = { swap = { x = 'y', y = 'x' } }";

#[test]
fn each_true_fact_is_proved_within_its_bounds() {
    for claim in [
        "solutions = 5",
        "example = { x = 13, y = 17 }",
        "example = [{ x = 13 }, { gap = 0 }]",
        "where = 'x < 14'\nanswer = { y = 17 }",
        "where = 'x < 13'\nsolutions = 0",
        "least = { of = 'x / y', is = '13/17' }\nanswer = { x = 13, y = 17 }",
        "greatest = { of = 'gap', is = 4 }\nsolutions = 2",
        "greatest = { of = 'gap', is = 4 }\nup_to = 'swap'\nanswer = { x = 17 }",
        "solutions = 3\nup_to = 'swap'",
        "solutions = 3\ndiffering_in = 'gap'",
        // The image of a solution need not be one.
        "where = 'x != 14'\nsolutions = 3\nup_to = 'swap'",
        "solutions = 5\npublished = { solutions = 3, answer = { x = 13 }, example = { x = 12 } }",
    ] {
        claiming(PAIR, claim).exits(0).says("(for x and y from 1 to 100)");
    }
}

#[test]
fn each_false_fact_is_refuted_with_evidence() {
    for (claim, evidence) in [
        ("solutions = 4", "at least 5 solutions"),
        ("solutions = 6", "{ x = 15, y = 15 }"),
        ("solutions = 0", "there is a solution"),
        ("example = { x = 12, y = 18 }", "the rule `x * y >= 221` is broken"),
        ("example = { x = 0, y = 30 }", "0 is not among the values of `x`"),
        ("example = { gap = 6 }", "no solution has those values"),
        ("where = 'x < 15'\nanswer = { y = 17 }", "{ x = 14, y = 16 }"),
        ("where = 'x < 13'\nanswer = { y = 18 }", "no solution at all"),
        ("least = { of = 'x', is = 14 }", "the least value is 13"),
        ("least = { of = 'x', is = 12 }", "{ x = 13, y = 17 }"),
        ("where = 'x > 50'\ngreatest = { of = 'x', is = 51 }", "there is no solution"),
        ("greatest = { of = 'gap', is = 4 }\nexample = { x = 15 }", "in which gap is 4"),
        ("greatest = { of = 'gap', is = 4 }\nanswer = { x = 17 }", "another solution has x = 13"),
        ("up_to = 'swap'\nanswer = { x = 17, y = 13 }", "there is another solution"),
        ("solutions = 5\nup_to = 'swap'", "exactly 3 solutions"),
        ("solutions = 5\npublished = { example = { x = 14 } }", "the source is right too"),
    ] {
        claiming(PAIR, claim).exits(1).says(evidence);
    }
}

#[test]
fn what_only_solving_shows_to_be_wrong_is_an_error() {
    claiming(PAIR, "least = { of = '1 / gap', is = '1/4' }").exits(2).says("has no value");
    claiming(PAIR, "solutions = 3\nup_to = 'swap'\nexample = [{ x = 13 }, { x = 17 }]")
        .exits(2)
        .says("count as one");
    let folding = PAIR.replace("x = 'y', y = 'x'", "x = 'min(x, y)'");
    claiming(&folding, "solutions = 3\nup_to = 'swap'").exits(2).says("does not lead back");
    let endless = PAIR.replace("x = 'y', y = 'x'", "x = 'x + 1'");
    claiming(&endless, "solutions = 3\nup_to = 'swap'")
        .exits(2)
        .says("limit of 1000000 arrangements");
    let loose = "[model]\nunknowns = { 'x, y' = 'fractions 0..9' }\nrules = 'x + y = 3'";
    claiming(loose, "solutions = 4").exits(2).says("could not be solved for the fraction");
}

#[test]
fn what_is_built_before_the_search_counts_as_memory() {
    let wide = "title = 'T'\n[model]\nunknowns = { x = 'list of 50000 from 1..50000' }
rules = 'all different(x)'\n[[claim]]\nsolutions = 1";
    Sandbox::new()
        .write("wide.toml", wide)
        .run(&["verify", "--memory", "4MiB", "wide.toml"])
        .exits(3)
        .says("more memory than 4 MiB");
}

#[test]
fn a_limit_is_undecided() {
    let huge = "[model]\nunknowns = { x = '2..3' }\nrules = 'x ^ 200 mod 7 = 1'";
    claiming(huge, "solutions = 0").exits(3).says("with smaller numbers");
    let slow =
        "title = 'T'\n[model]\nunknowns = { 'x, y, z' = '1..10^9' }\nrules = 'x^3 + y^3 = z^3'
[[claim]]\nsolutions = 0";
    Sandbox::new().write("slow.toml", slow).run(&["verify", "--time", "1", "slow.toml"]).exits(3);
}

#[test]
fn a_certified_count_is_the_same() {
    let queens = "title = 'T'\n[model]\nunknowns = { q = 'list of 6 from 1..6' }\nrules = '''
for every step in -1..1: all different(q[i] + step * i for i in 1..6)'''\n[[claim]]\nsolutions = ";
    for (count, code) in [(4, 0), (3, 1), (5, 1)] {
        let sandbox = Sandbox::new();
        sandbox
            .write("q.toml", format!("{queens}{count}"))
            .run(&["verify", "--certify", "q.toml"])
            .exits(code);
    }
}

#[test]
fn a_wrong_example_is_refuted_though_the_best_value_is_out_of_reach() {
    let slow = "title = 'T'\n[model]\nunknowns = { 'x, y, z' = '1..10^9' }
rules = 'x = 1 or x^3 + y^3 = z^3'\n[[claim]]\ngreatest = { of = 'x', is = 1 }\nexample = ";
    let verify = |example| {
        let sandbox = Sandbox::new();
        sandbox
            .write("p.toml", format!("{slow}{example}"))
            .run(&["verify", "--time", "1", "p.toml"])
    };
    verify("{ x = 1, y = 2, z = 3 }").exits(3);
    verify("{ x = 2, y = 2, z = 3 }").exits(1).says("is broken");
    verify("{ x = 2 }").exits(1).says("no solution in which x is 1");
}

#[test]
fn reflection_is_in_every_mirror() {
    for (unknown, classes, by_one_mirror) in [
        ("grid of 2 by 2 from 1..4", 3, 12),
        ("grid of 2 by 3 from 1..6", 180, 360),
        ("list of 5 from 1..5", 12, 60),
    ] {
        let model =
            format!("[model]\nunknowns = {{ g = '{unknown}' }}\nrules = 'all different(g)'");
        claiming(&model, &format!("solutions = {classes}\nup_to = 'reflection'")).exits(0);
        claiming(&model, &format!("solutions = {by_one_mirror}\nup_to = 'reflection'")).exits(1);
    }
}

#[test]
fn picked_rows_are_counted_as_rows_even_under_a_name() {
    let lamps = "[model]\nunknowns = { lamp = 'grid of 2 by 3 from true or false' }
values = { 'full(n)' = '[r in rows(lamp) where count(r) = n]' }";
    claiming(lamps, "greatest = { of = 'count(full(3))', is = 2 }").exits(0);
    claiming(lamps, "greatest = { of = 'count(full(3))', is = 6 }").exits(1);
}

#[test]
fn partial_examples_are_given_different_solutions_if_they_have_them() {
    let model = "[model]\nunknowns = { 'x, y' = '1..3' }\nrules = 'x + y < 6'";
    claiming(model, "example = [{ x = 1 }, { y = 1 }]").exits(0);
    claiming(model, "example = [{ x = 1 }, { x = 1, y = 1 }]").exits(0);
    claiming(model, "where = 'x = y'\nexample = [{ x = 1 }, { y = 1 }]")
        .exits(2)
        .says("count as one");
}

#[test]
fn a_model_too_large_for_the_memory_is_undecided() {
    let verify = |length: u32| {
        let text = format!(
            "title = 'T'\n[model]\nunknowns = {{ x = 'list of {length} from 1..1000' }}
rules = ['x[1] > 1000', 'for every i in 1..{length}, j in 1..i: x[i] * x[j] mod (i + j) != 1']
[[claim]]\nsolutions = 0"
        );
        Sandbox::new().write("p.toml", text).run(&["verify", "--memory", "16", "p.toml"])
    };
    verify(3).exits(0);
    verify(200).exits(3);
}

#[test]
fn examples_count_as_one_unless_they_differ_in_what_is_named() {
    let claim = "solutions = 3\ndiffering_in = 'gap'\nexample = [{ x = 13 }, { x = 14 }]";
    claiming(PAIR, claim).exits(0);
    claiming(PAIR, &claim.replace("14", "17")).exits(2).says("count as one");
}

#[test]
fn hundreds_of_solutions_are_counted_exactly() {
    let model = "[model]\nunknowns = { 'x, y' = '1..30' }\nrules = 'x + y > 1'
symmetries = { swap = { x = 'y', y = 'x' } }";
    for (setting, right, wrong) in
        [("", 900, 256), ("up_to = 'swap'", 465, 900), ("where = ['x <= 16', 'y <= 16']", 256, 257)]
    {
        claiming(model, &format!("{setting}\nsolutions = {right}")).exits(0);
        claiming(model, &format!("{setting}\nsolutions = {wrong}")).exits(1);
    }
}

#[test]
fn solutions_too_many_to_list_are_counted_by_their_sums() {
    let shares = "[model]\nunknowns = { d = 'list of 8 from 0..250' }\nrules = 'sum(d) = 250'";
    // This is 257 choose 7.
    claiming(shares, "solutions = 13530418594176").exits(0);
    claiming(shares, "solutions = 13530418594175").exits(1);
}

#[test]
fn a_solution_found_before_the_search_stalls_is_counted_once() {
    let pigeons = "[model]\nunknowns = { k = '0..1', p = 'list of 9 from 1..8' }
rules = ['for every i in 1..9: k = 1 or p[i] = 1',
'for every i in 1..9, j in 1..9 where i < j: k = 0 or p[i] != p[j]']";
    claiming(pigeons, "solutions = 1").exits(0);
    claiming(pigeons, "solutions = 2").exits(1);
}

#[test]
fn an_example_outside_the_bounds_is_refuted_though_it_meets_the_rules() {
    let model = "[model]\nunknowns = { 'x, y' = '1..9' }\nrules = 'x + y = 10'";
    claiming(model, "example = { x = 1, y = 9 }").exits(0);
    claiming(model, "example = { x = 0, y = 10 }").exits(1).says("not among the values");
}

#[test]
fn a_better_value_refutes_though_the_best_is_out_of_reach() {
    let model = "[model]\nunknowns = { x = '1..3' }\nrules = 'x < 3 or x ^ 100 mod 7 = 1'";
    claiming(model, "greatest = { of = 'x', is = 2 }").exits(3);
    claiming(model, "greatest = { of = 'x', is = 1 }").exits(1).says("there is a better value");
}
