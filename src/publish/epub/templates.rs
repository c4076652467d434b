//! The e-book's templates, and the variables and functions that they are given.

use std::sync::{Arc, Mutex};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, Value};

use super::diagrams::{Diagrams, Size, Wanted};
use super::metadata::Metadata;
use super::{documents, outline, pictures};
use crate::book::Model;
use crate::input::Fault;
use crate::publish::markup::{Dialect, add_prose};
use crate::publish::pdf::for_ebook;
use crate::publish::say::add_say;
use crate::publish::templating::{load_from, refusal, strict_environment};
use crate::publish::{Theme, html, locked};
use crate::text::direction::unmarked;
use crate::text::markdown::curled;

static PROSE: Dialect = Dialect {
    heading: ["<h3>", "</h3>"],
    address: pictures::address_of,
    footnote: [
        r#"epub:type="noteref" role="doc-noteref""#,
        r#"epub:type="footnote" role="doc-footnote""#,
    ],
};

pub struct Templates<'a> {
    theme: &'a Theme,
    environment: Environment<'static>,
    diagrams: Arc<Mutex<Diagrams>>,
}

/// The templates that may lay out a puzzle. The general one serves a layout that has none of its own.
fn template_for(puzzle: &Value, name: &str) -> Result<Vec<String>, Error> {
    let own = puzzle.get_attr("layout")?.as_str().map(|layout| format!("epub/{layout}/{name}"));
    Ok(own.into_iter().chain([format!("epub/{name}")]).collect())
}

impl<'a> Templates<'a> {
    pub fn new(theme: &'a Theme, model: &Model, metadata: &Metadata) -> Self {
        let mut environment = environment(theme, &model.language);
        add_words(&mut environment, model);
        environment.add_global("book", Serde(model));
        environment.add_global("matter", for_ebook::matter(model, metadata.this_year));
        environment.add_global("metadata", Serde(metadata));
        environment.add_global("outline", Serde(outline::of(model)));
        environment.add_function("begin_file", documents::begin_file);
        environment.add_function("may_cut", documents::may_cut);
        environment.add_function("template_for", template_for);

        let (figures, diagrams) = (model.figures.clone(), Arc::<Mutex<Diagrams>>::default());
        let shared = diagrams.clone();
        environment.add_function("draw", move |diagram: &Value, Serde(size): Serde<Size>| {
            let figure = usize::try_from(diagram.get_attr("figure")?)?;
            let scene = figures.get(figure).ok_or_else(|| refusal("`draw` takes a diagram"))?;
            Ok::<_, Error>(Value::from(Serde(locked(&shared).add(figure, &scene.cropped(), size))))
        });
        Self { theme, environment, diagrams }
    }

    pub fn render(&self, name: &str, values: Value) -> Result<String, Fault> {
        let text = (self.environment.get_template(&format!("epub/{name}")))
            .and_then(|template| template.render(values))
            .map_err(|error| self.theme.fault(&error))?;
        // XML has no way at all to write these two.
        Ok(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
    }

    /// The pictures that the templates have asked for so far.
    pub fn diagrams(&self) -> Vec<Wanted> {
        locked(&self.diagrams).wanted.clone()
    }
}

fn environment(theme: &Theme, language: &str) -> Environment<'static> {
    let mut environment = strict_environment(&mut SyntaxConfig::builder());
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    let language = language.to_owned();
    environment.set_formatter(move |out, _, value| {
        if value.is_undefined() {
            return Err(ErrorKind::UndefinedError.into());
        }
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        let text = if value.is_safe() { text } else { html::escaped(&curled(&text, &language)) };
        Ok(out.write_str(&text)?)
    });
    load_from(&mut environment, theme);
    environment
}

fn add_words(environment: &mut Environment, model: &Model) {
    add_say(environment, &model.words);
    add_prose(environment, &PROSE, &model.words);
    let (words, language, direction) =
        (model.words.clone(), model.language.clone(), model.direction);
    environment.add_filter("number", move |number: u64| words.number(number));
    environment.add_filter("sentence", move |text: &str| {
        html::unbroken(&direction.isolated(&curled(text, &language)))
    });
    environment.add_filter("verbatim", |text: &str| Value::from_safe_string(html::escaped(text)));
    environment.add_filter("unmarked", |text: &str| unmarked(text));
}
