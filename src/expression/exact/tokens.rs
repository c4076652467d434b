//! Splitting a model's expression into tokens. A quantity such as `£1 2s. 6d.` is one token.

use super::units::{CURRENCY_SIGNS, plain_number};
use super::{Number, Unit};
use crate::expression::Misreading;
use crate::expression::tokens::in_keyboard_symbols;

const LONG_SYMBOLS: [&str; 6] = ["<=", ">=", "!=", "==", "..", "**"];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone)]
pub struct Token {
    pub text: String,
    pub number: Option<Number>,
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

pub fn is_in_a_name(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit()
}

/// A quantity can be read only if it is in one of the `units`.
pub fn tokens(text: &str, units: &[Unit]) -> Result<Vec<Token>, Misreading> {
    let typed = with_plain_powers(&in_keyboard_symbols(text));
    let (mut tokens, mut rest) = (Vec::new(), typed.trim_start());
    while let Some(first) = rest.chars().next() {
        let read = units.iter().find_map(|unit| unit.read(rest)).or_else(|| plain_number(rest));
        if !units.contains(&Unit::OldMoney)
            && let Some((_, after)) = Unit::OldMoney.read(rest)
            && let Some(sum) = rest.strip_suffix(after).filter(|sum| sum.ends_with('.'))
        {
            let why =
                format!("`{sum}` is money only if an unknown or a value has the unit \"£sd\"");
            let fix = format!(
                "give one that unit, as in `values = {{ paid = \"{sum}\" }}` with `units = {{ paid = \"£sd\" }}`"
            );
            return Err(Misreading::new(sum, why, fix));
        }
        let length = match read {
            Some((_, after)) => rest.len() - after.len(),
            None if is_in_a_name(first) => rest.find(|c| !is_in_a_name(c)).unwrap_or(rest.len()),
            None if LONG_SYMBOLS.iter().any(|symbol| rest.starts_with(symbol)) => 2,
            None => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if read.is_none() && first.is_ascii_digit() {
            let fix = "use a number of at most 38 digits";
            return Err(Misreading::new(token, "this number is too large", fix));
        }
        if read.is_none() && CURRENCY_SIGNS.contains(&first) {
            let old =
                if first == '£' { ", or \"£sd\" for pounds, shillings and pence" } else { "" };
            let fix =
                format!("put a number after it, and in `units` give something \"{first}\"{old}");
            return Err(Misreading::new(token, format!("`{first}` cannot be read here"), fix));
        }
        if read.is_some() && first.is_ascii_digit() && token.contains(char::is_alphabetic) {
            check_is_clear(&tokens, token)?;
        }
        tokens.push(Token { text: token.into(), number: read.map(|(number, _)| number) });
        rest = after.trim_start();
    }
    Ok(tokens)
}

/// A run of raised digits is one exponent. Its brackets keep it apart from any digits that follow.
fn with_plain_powers(text: &str) -> String {
    let digit = |raised: &char| SUPERSCRIPTS.iter().position(|it| it == raised);
    let (mut plain, all) = (String::new(), text.chars().collect::<Vec<_>>());
    for run in all.chunk_by(|a, b| digit(a).is_some() == digit(b).is_some()) {
        let exponent: String = run.iter().filter_map(digit).map(|it| it.to_string()).collect();
        match exponent.is_empty() {
            true => plain.extend(run),
            false => plain.extend(["^(", exponent.as_str(), ")"]),
        }
    }
    plain
}

/// Refuses a quantity such as `2 h` where a `/` could be either a division or part of a fraction.
fn check_is_clear(before: &[Token], quantity: &str) -> Result<(), Misreading> {
    let is_plain = |text: &str| plain_number(text).is_some_and(|(_, rest)| rest.is_empty());
    let is_a_fraction = quantity.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('/');
    let fix = match before {
        [.., sign] if is_a_fraction && ["/", "^", "**"].contains(&sign.text.as_str()) => {
            format!(
                "write `({quantity})` for a fraction of the unit, or bracket what you divide by"
            )
        }
        [.., top, sign] if sign.text == "/" && is_plain(&top.text) => format!(
            "write `{} / ({quantity})` to divide by it, or write one quantity, like `1 1/2 h` or `2s. 6d.`",
            top.text
        ),
        _ => return Ok(()),
    };
    Err(Misreading::new(quantity, "this could be a fraction of the unit, or a division", fix))
}
