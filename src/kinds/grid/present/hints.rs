//! The first hints of a file's grids, as prose that follows the author's own hint.

use super::words::word;
use crate::kinds::grid::cells::{Cell, Size};
use crate::kinds::grid::reasoning::{self, Explanation, Text};
use crate::text::Words;
use crate::text::markdown::{Kind, Part};

#[derive(Default)]
pub struct Hints {
    parts: Vec<Part>,
    names_a_cell: bool,
}

pub fn paragraph(text: &str) -> Part {
    Part::holding(Kind::Paragraph, vec![Part::new(Kind::Text, text)])
}

impl Hints {
    /// A problem's hint is listed under its number, and another grid's under its caption, if it has
    /// one. Returns the hint as it is to be shown by itself.
    pub fn add(
        &mut self,
        (explanation, size): (&Explanation, Size),
        (number, caption): (Option<usize>, &str),
        words: &Words,
    ) -> Option<String> {
        let hint = Text::paragraph(&explanation.hint.as_ref()?.sentences, words);
        let item = Part::holding(Kind::Item, vec![Part::new(Kind::Text, &hint)]);
        let goes_on_to = |list: &Part| list.start.map(|start| start as usize + list.children.len());
        match (number, self.parts.last_mut()) {
            (Some(_), Some(list)) if goes_on_to(list) == number => list.children.push(item),
            (Some(number), _) => self
                .parts
                .push(Part { start: Some(number as u64), ..Part::holding(Kind::List, vec![item]) }),
            (None, _) => {
                let name = Part::holding(
                    Kind::Strong,
                    vec![Part::new(Kind::Text, &format!("{caption}. "))],
                );
                let name = (!caption.is_empty()).then_some(name).into_iter();
                self.parts
                    .push(Part::holding(Kind::Paragraph, name.chain(item.children).collect()));
            }
        }
        let is_named =
            |cell: Cell| hint.contains(&words.say(cell.named_in(reasoning::word::steps_cell)));
        if !size.cells().any(is_named) {
            return Some(hint);
        }
        self.names_a_cell = true;
        Some(format!("{hint} {}", words.say(word::grid_hint_legend)))
    }

    pub fn into_prose(self, words: &Words) -> impl Iterator<Item = Part> {
        let legend = || paragraph(&words.say(word::grid_hint_legend));
        self.names_a_cell.then(legend).into_iter().chain(self.parts)
    }
}
