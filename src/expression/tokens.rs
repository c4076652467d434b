//! Cutting an expression into words and signs.

const SIGNS: &str = "()[],+-*/%=<>!";

pub fn is_sign(token: &str) -> bool {
    token.starts_with(|c| SIGNS.contains(c))
}

/// Typeset signs are given in their typed form.
pub fn tokens(text: &str) -> Vec<String> {
    let mut typed = text.replace(['–', '−'], "-");
    for (sign, plain) in [('≤', "<="), ('≥', ">="), ('≠', "!="), ('×', "*"), ('÷', "/")] {
        typed = typed.replace(sign, plain);
    }
    let mut tokens = Vec::new();
    let mut rest = typed.trim_start();
    while !rest.is_empty() {
        let length = if ["<=", ">=", "!=", "=="].iter().any(|sign| rest.starts_with(sign)) {
            2
        } else if is_sign(rest) {
            1
        } else {
            rest.find(|c: char| c.is_whitespace() || SIGNS.contains(c)).unwrap_or(rest.len())
        };
        tokens.push(rest[..length].to_owned());
        rest = rest[length..].trim_start();
    }
    tokens
}
