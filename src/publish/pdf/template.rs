//! Rendering the templates that turn a book's model into Typst source.

use std::sync::{Arc, Mutex};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, Value};
use serde::Deserialize;

use super::origins::{self, Rendered};
use super::pictures::{DiagramPurpose, Illustrator};
use super::{grids, literal};
use crate::book::Model;
use crate::diagram::Mark;
use crate::input::Fault;
use crate::presentation::{Figures, List};
use crate::publish::say::add_say;
use crate::publish::templating::{refusal, strict_environment};
use crate::publish::{Theme, locked};
use crate::text::markdown::{self, Part};

pub const FOLDER: &str = "pdf/";
const OF_ONE_PUZZLE: [&str; 2] = ["puzzle.typ.j2", "solution.typ.j2"];

/// The rendered template, and the drawings that it asked for, as JSON.
pub fn render(
    theme: &Theme,
    name: &str,
    model: &Model,
    context: Value,
    pictures: Illustrator,
) -> Result<(Rendered, String), Fault> {
    let pictures = Arc::new(Mutex::new(pictures));
    let mut environment = environment(theme, &model.language);
    add_words(&mut environment, model);
    add_grids(&mut environment, model.figures.clone(), pictures.clone());
    add_pictures(&mut environment, model.figures.clone(), &pictures);
    let text = environment
        .get_template(&format!("{FOLDER}{name}"))
        .and_then(|template| template.render(context))
        .map_err(|error| theme.fault(&error))?;
    Ok((Rendered::new(&text), locked(&pictures).json()))
}

fn environment(theme: &Theme, language: &str) -> Environment<'static> {
    let mut syntax = SyntaxConfig::builder();
    syntax.comment_delimiters(origins::COMMENT.0, origins::COMMENT.1);
    let mut environment = strict_environment(&mut syntax);
    environment.set_auto_escape_callback(|_| AutoEscape::Custom("typst".into()));
    let language = language.to_owned();
    environment.set_formatter(move |out, _, value| {
        if value.is_undefined() {
            return Err(ErrorKind::UndefinedError.into());
        }
        Ok(out.write_str(&literal::value(value, &language))?)
    });
    let theme = theme.clone();
    environment.set_loader(move |name| {
        let text = theme.text(name).map_err(|fault| refusal(fault.message))?;
        let text = text.filter(|_| name.starts_with(FOLDER));
        Ok(text.map(|text| by_layout(name, origins::marked(name, &text))))
    });
    environment
}

/// Lets a puzzle that names a `layout` be set by the template of the same name in that folder. This
/// is done here, and not in `book.typ.j2`, because a theme's copy of that may know of no layouts.
fn by_layout(name: &str, template: String) -> String {
    let Some(file) = name.strip_prefix(FOLDER).filter(|file| OF_ONE_PUZZLE.contains(file)) else {
        return template;
    };
    // It adds no line before the template, so that errors still name the right one.
    format!(
        "{{% if puzzle is defined and puzzle.layout %}}\
         {{% include '{FOLDER}' ~ puzzle.layout ~ '/{file}' %}}\
         {{% else %}}{template}{{% endif %}}"
    )
}

fn add_words(environment: &mut Environment, model: &Model) {
    add_say(environment, &model.words);
    let language = model.language.clone();
    let words = model.words.clone();
    environment.add_filter("number", move |number: u64| words.number(number));
    environment.add_filter("prose", |Serde(parts): Serde<Vec<Part>>| {
        Value::from_safe_string(literal::prose(&parts))
    });
    let direction = model.direction;
    environment.add_filter("sentence", move |text: &str| {
        let parts = markdown::sentence(&markdown::curled(text, &language));
        Value::from_safe_string(literal::prose(&direction.isolated_prose(parts)))
    });
    environment.add_filter("verbatim", |text: &str| Value::from_safe_string(literal::string(text)));
}

fn add_pictures(
    environment: &mut Environment,
    figures: Arc<Figures>,
    all: &Arc<Mutex<Illustrator>>,
) {
    let pictures = all.clone();
    let gallery = move |diagrams: Value,
                        Serde(purpose): Serde<DiagramPurpose>,
                        lines: Option<Value>| {
        // What is not to be broken: each of `lines`, or else each word of a caption.
        let captions = diagrams.try_iter()?.filter_map(|it| it.get_attr("caption").ok());
        let words = |text: Value| text.to_string().split(' ').map(String::from).collect::<Vec<_>>();
        let unbroken: Vec<String> = match lines {
            Some(lines) => lines.try_iter()?.map(|line| line.to_string()).collect(),
            None => captions.flat_map(words).collect(),
        };
        let caption = unbroken.iter().map(|it| Mark::width_in_ems(it)).fold(0.0, f64::max) * 0.85;
        let scene = |diagram: Value| {
            let figure = diagram.get_attr("figure")?.as_usize().and_then(|at| figures.get(at));
            let figure = figure.ok_or_else(|| refusal("`gallery` takes a list of diagrams"))?;
            Ok((figure.cropped(), diagram.get_attr("description")?.to_string()))
        };
        let scenes: Vec<_> = diagrams.try_iter()?.map(scene).collect::<Result<_, Error>>()?;
        Ok::<_, Error>(Value::from(Serde(locked(&pictures).gallery(&scenes, purpose, caption))))
    };
    environment.add_filter("gallery", gallery);
    let pictures = all.clone();
    environment.add_filter("dots", move |grade: u8, alt: &str| {
        Value::from(Serde(locked(&pictures).grade(grade, alt)))
    });
}

/// `diagrams | grids(use, notes, per_page)`, where `notes` has the words below each, if any.
fn add_grids(
    environment: &mut Environment,
    figures: Arc<Figures>,
    pictures: Arc<Mutex<Illustrator>>,
) {
    let rows = move |diagrams: Vec<Value>,
                     Serde(purpose): Serde<grids::GridPurpose>,
                     notes: Option<Vec<String>>,
                     per_page: Option<usize>| {
        let mut notes = notes.into_iter().flatten().map(|note| note.chars().count());
        let grid = |diagram: &Value| {
            let scene = diagram.get_attr("figure")?.as_usize().and_then(|at| figures.get(at));
            let lists = Option::<Vec<List>>::deserialize(diagram.get_attr("lists")?)?;
            Ok(grids::Grid {
                lists: lists.filter(|_| purpose != grids::GridPurpose::Example).unwrap_or_default(),
                scene: scene.ok_or_else(|| refusal("`grids` takes a list of diagrams"))?,
                description: diagram.get_attr("description")?.to_string(),
                note: notes.next().unwrap_or(0),
            })
        };
        let all: Vec<_> = diagrams.iter().map(grid).collect::<Result<_, Error>>()?;
        let rows = grids::rows(&mut locked(&pictures), &all, purpose, per_page);
        Ok::<_, Error>(Value::from(Serde(rows)))
    };
    environment.add_filter("grids", rows);
    environment.add_filter("plain", |Serde(parts): Serde<Vec<Part>>| markdown::plain(&parts));
}
