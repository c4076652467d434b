//! A formula on one line, in signs that belong to no language: its description, and its text for
//! search.

use super::terms::{Class, Term};

pub fn written(terms: &[Term]) -> String {
    joined(terms).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn joined(terms: &[Term]) -> String {
    let terms = flattened(terms);
    let (mut line, mut is_open) = (String::new(), false);
    for (at, &term) in terms.iter().enumerate() {
        let is_bracketed = needs_brackets(&terms[..at], term, &terms[at + 1..]);
        let goes_on = is_sign(term, &["!"])
            || !matches!(term, Term::Sign(_, Class::Closing | Class::Punctuation));
        // Otherwise two and a half would read as `21/2`, and `x^2y` could mean two things.
        if at > 0 && (matches!(term, Term::Fraction { .. }) || (goes_on && is_open)) {
            line.push(' ');
        }
        line += &if is_bracketed { operand(term) } else { one(term) };
        is_open = !is_bracketed
            && matches!(term, Term::Fraction { .. } | Term::Scripts { .. } | Term::Root { .. });
    }
    line
}

/// Braces, styles and colours leave no mark on the line, so they do not keep terms apart.
fn flattened(terms: &[Term]) -> Vec<&Term> {
    let mut flat = Vec::new();
    for term in terms {
        match term {
            Term::Group(inner)
            | Term::Styled(_, inner)
            | Term::Coloured(_, inner)
            | Term::Boxed(inner) => flat.extend(flattened(inner)),
            _ => flat.push(term),
        }
    }
    flat
}

fn is_sign(term: &Term, signs: &[&str]) -> bool {
    matches!(term, Term::Sign(sign, _) if signs.contains(&sign.as_str()))
}

fn is_function(term: &Term) -> bool {
    match term {
        Term::Scripts { base, .. } => is_function(base),
        _ => matches!(term, Term::Function(_)),
    }
}

/// Whether a neighbour would take only a part of the term, as in `6 / 2/3` and `28^(1/3)`.
fn needs_brackets(before: &[&Term], term: &Term, after: &[&Term]) -> bool {
    let is_printed = |term: &&Term| !matches!(term, Term::Space(_));
    let mut before = before.iter().rev().copied().filter(is_printed);
    let has_factorial =
        after.iter().copied().find(is_printed).is_some_and(|it| is_sign(it, &["!"]));
    match term {
        Term::Fraction { .. } | Term::Root { .. } if has_factorial => true,
        Term::Fraction { .. } => before
            .find(|it| !is_sign(it, &["-", "−", "+", "±", "∓"]))
            .is_some_and(|it| is_sign(it, &["/", "∕", "÷", ":", "∶"]) || is_function(it)),
        Term::Root { index: Some(_), .. } => before.next().is_some_and(|it| match it {
            Term::Sign(_, class) | Term::Sized(_, class, _) => {
                matches!(class, Class::Ordinary | Class::Closing)
            }
            _ => true,
        }),
        _ => false,
    }
}

/// In brackets, unless it is a single number or sign.
fn operand(term: &Term) -> String {
    let text = written(std::slice::from_ref(term));
    let is_single = text.chars().count() <= 1 || text.chars().all(|c| c.is_ascii_digit());
    if is_single { text } else { format!("({text})") }
}

fn one(term: &Term) -> String {
    match term {
        Term::Sign(sign, Class::Binary | Class::Relation) => format!(" {sign} "),
        Term::Sign(sign, Class::Punctuation) => format!("{sign} "),
        Term::Sign(text, _) | Term::Number(text) | Term::Words(text) => text.clone(),
        Term::Function(name) => format!(" {name} "),
        Term::Sized(sign, ..) => sign.to_string(),
        Term::Space(_) => " ".into(),
        Term::Group(terms)
        | Term::Styled(_, terms)
        | Term::Coloured(_, terms)
        | Term::Boxed(terms) => joined(terms),
        Term::Fenced(left, terms, right) => {
            left.iter().copied().chain(written(terms).chars()).chain(*right).collect()
        }
        Term::Fraction { above, below, has_line } => {
            format!("{}{}{}", operand(above), if *has_line { "/" } else { "; " }, operand(below))
        }
        Term::Root { of, index: None } => format!("√{}", operand(of)),
        Term::Root { of, index: Some(index) } => format!("{}^(1/{})", operand(of), operand(index)),
        Term::Scripts { base, below, above, .. } => {
            let script = |sign: &str, term: &Option<Box<Term>>| {
                term.as_ref().map_or_else(String::new, |term| format!("{sign}{}", operand(term)))
            };
            let base = match **base {
                Term::Group(_)
                | Term::Styled(..)
                | Term::Coloured(..)
                | Term::Boxed(_)
                | Term::Fraction { .. }
                | Term::Root { .. }
                | Term::Scripts { .. } => operand(base),
                _ => one(base),
            };
            format!("{}{}{}", base.trim_end(), script("_", below), script("^", above))
        }
        Term::Struck(term) => format!("{}\u{338}", operand(term)),
        Term::Rows(rows) => {
            let gap = if rows.is_aligned { " " } else { ", " };
            let row = |cells: &Vec<Term>| cells.iter().map(one).collect::<Vec<_>>().join(gap);
            rows.cells.iter().map(row).collect::<Vec<_>>().join("; ")
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::text::markdown::formula::Formula;

    #[test]
    fn brackets_are_added_only_where_the_meaning_would_change() {
        for (latex, line) in [
            (r"2\sqrt[3]{8}", "2(8^(1/3))"),
            (r"2+\sqrt[3]{8}", "2 + 8^(1/3)"),
            (r"\frac{2}{3}^2", "(2/3)^2"),
            (r"\sqrt[3]{8}^2", "(8^(1/3))^2"),
            (r"(a+b)^2", "(a + b)^2"),
            (r"6/\frac{2}{3}", "6 / (2/3)"),
            (r"6\div{\frac{2}{3}}", "6 ÷ (2/3)"),
            (r"6+\frac{2}{3}", "6 + 2/3"),
            (r"\frac{4}{2}!", "(4/2)!"),
            (r"\sin\frac{x}{2}", "sin (x/2)"),
            (r"2\frac{1}{2}", "2 1/2"),
        ] {
            assert_eq!(Formula::read(latex, false).unwrap().on_one_line(), line, "{latex}");
        }
    }
}
