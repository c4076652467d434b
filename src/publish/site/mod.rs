//! The web edition: static pages, and scripts of data that they load as a reader needs them.

mod entry;
mod front;
mod pages;
mod pictures;
mod pieces;
mod play;
mod preview;
mod watcher;

use std::sync::Arc;

use super::{Files, Theme};
use crate::book::{Book, Model};
use crate::input::Problem;
use crate::solver::{Budget, in_parallel};
use entry::EntryPages;
use pages::Pages;
pub use preview::Preview;
pub use watcher::Watcher;

const ASSETS: &str = "site/assets";

/// The site's files. They depend on the book alone, for all work is bounded by counts.
pub fn render(
    book: &Book,
    model: &Model,
    links_to_pdf: bool,
    budget: &Arc<Budget>,
) -> Result<Files, Vec<Problem>> {
    let theme = Theme::of(book);
    let pages = Pages::new(&theme, model, links_to_pdf);
    let mut files = assets(&theme, model).map_err(|problem| vec![problem])?;
    files.extend(front::render(&pages).map_err(|problem| vec![problem])?);

    let entries = EntryPages::of_book(&pages);
    let share = || Ok(budget.share(budget.jobs()));
    let rendered = in_parallel(budget.jobs(), entries.len(), share, |budget, index| {
        Ok(entries[index].render(budget))
    });
    for entry in rendered.expect("no task gives up at a limit") {
        files.extend(entry.map_err(|problem| vec![problem])?);
    }
    Ok(files)
}

/// The style sheets and scripts, and the words that the scripts say.
fn assets(theme: &Theme, model: &Model) -> Result<Files, Problem> {
    let mut files = Files::new();
    for file in Theme::built_in().get_dir(ASSETS).into_iter().flat_map(|folder| folder.files()) {
        let name = file.path().file_name().unwrap_or_default().to_string_lossy();
        let text = theme.text(&format!("{ASSETS}/{name}"))?.unwrap_or_default();
        files.insert(format!("assets/{name}").into(), text.into());
    }
    let mut words = serde_json::json!(model.words);
    if let Some(words) = words.as_object_mut() {
        words.retain(|name, _| name.starts_with("script_") || name == "to_play" || name == "end");
    }
    files.insert("assets/words.js".into(), format!("const WORDS = {words};\n").into());
    Ok(files)
}
