//! What the templates of every edition have in common.

use minijinja::syntax::SyntaxConfigBuilder;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior};

use super::theme::Theme;

/// A tag on a line of its own leaves no blank line, and a name that is not defined is an error.
pub fn strict_environment(syntax: &mut SyntaxConfigBuilder) -> Environment<'static> {
    let mut environment = Environment::new();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    environment.set_syntax(syntax.build().expect("the delimiters differ"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment
}

/// Takes each template from the theme, just as it is written.
pub fn load_from(environment: &mut Environment, theme: &Theme) {
    let theme = theme.clone();
    environment.set_loader(move |name| {
        theme.text(name).map_err(|it| refusal(format!("{}: {}", it.file.display(), it.message)))
    });
}

pub fn refusal(message: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.to_string())
}
