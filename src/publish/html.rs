//! An author's text as HTML, in which it can only ever be text.

use minijinja::Value;

use crate::text::move_in_prose;

/// Keeps each move in a sentence on one line.
pub fn unbroken(text: &str) -> Value {
    let word = |word: &str| {
        if move_in_prose(word).is_some() {
            format!(r#"<span class="unbroken">{}</span>"#, escaped(word))
        } else {
            escaped(word)
        }
    };
    Value::from_safe_string(text.split(' ').map(word).collect::<Vec<_>>().join(" "))
}

/// Escapes text for use in an element or a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            '\'' => html += "&#39;",
            _ if character.is_control() && character != '\n' => html.push(' '),
            _ => html.push(character),
        }
    }
    html
}
