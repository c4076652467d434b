//! What an expression of a model expands to: a number, a statement, or a list of those.

use std::sync::Arc;

use super::{Id, Terms};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Value {
    Number(Id),
    Truth(Id),
    List(Arc<List>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct List {
    pub items: Vec<Item>,
    /// Whether every item is there whatever the unknowns are.
    pub is_fixed: bool,
    /// Whether its items are lists that were each picked as a whole, as subsets are.
    pub(super) is_of_groups: bool,
    /// How many numbers and statements it holds, at any depth.
    pub(super) size: usize,
    pub(super) depth: usize,
}

/// An item may be in its list for only some values of the unknowns, as a number's third digit is.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Item {
    pub is_present: Id,
    pub value: Value,
}

impl Value {
    pub fn list(values: impl IntoIterator<Item = Self>) -> Self {
        Self::of_items(values.into_iter().map(|value| Item { is_present: Terms::TRUE, value }))
    }

    pub(super) fn of_items(items: impl IntoIterator<Item = Item>) -> Self {
        Self::gathered(items, false)
    }

    /// A list of things that were picked out. If they are lists, each is counted as a whole.
    pub(super) fn of_picked(items: impl IntoIterator<Item = Item>) -> Self {
        Self::gathered(items, true)
    }

    fn gathered(items: impl IntoIterator<Item = Item>, are_picked: bool) -> Self {
        let items: Vec<Item> =
            items.into_iter().filter(|it| it.is_present != Terms::FALSE).collect();
        Self::List(Arc::new(List {
            is_fixed: items.iter().all(|item| item.is_present == Terms::TRUE),
            is_of_groups: are_picked && items.iter().all(|item| item.value.depth() > 0),
            size: items.iter().fold(1, |size, item| item.value.size().saturating_add(size)),
            depth: 1 + items.iter().map(|item| item.value.depth()).max().unwrap_or(0),
            items,
        }))
    }

    pub(super) fn size(&self) -> usize {
        if let Self::List(list) = self { list.size } else { 1 }
    }

    pub(super) fn depth(&self) -> usize {
        if let Self::List(list) = self { list.depth } else { 0 }
    }

    /// Its numbers and statements in order, unless the length of a list in it can vary.
    pub fn flattened(&self) -> Option<Vec<Id>> {
        match self {
            Self::Number(id) | Self::Truth(id) => Some(vec![*id]),
            Self::List(list) if list.is_fixed => {
                let parts = list.items.iter().map(|item| item.value.flattened());
                parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat())
            }
            Self::List(_) => None,
        }
    }

    /// The length of a list, then that of its first item, and so on.
    pub fn shape(&self) -> Vec<usize> {
        let Self::List(list) = self else { return Vec::new() };
        let inner = list.items.first().map(|item| item.value.shape()).unwrap_or_default();
        [vec![list.items.len()], inner].concat()
    }

    pub(super) fn described(&self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::Truth(_) => "something true or false",
            Self::List(_) => "a list",
        }
    }
}
