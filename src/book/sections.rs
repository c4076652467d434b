//! The sections that a book has: those that its author asked for, if there is anything in them.

use super::model::{Model, Section};
use super::outline::{Planned, SectionKind};
use crate::presentation::Presentation;
use crate::text::markdown::Part;

impl Model {
    /// `prose` has the parsed text of each of the `planned` sections. Hints and notation that are
    /// left out are taken from the model, so that no template can point to them.
    pub(super) fn arranged(mut self, planned: &[Planned], prose: Vec<Vec<Part>>) -> Self {
        let is_planned = |kind| planned.iter().any(|section| section.kind == kind);
        if !is_planned(SectionKind::Notation) {
            self.notation.clear();
        }
        if !is_planned(SectionKind::Hints) {
            let entries = self.chapters.iter_mut().flat_map(|chapter| &mut chapter.puzzles);
            for entry in entries {
                entry.presentation.hint.clear();
                if let Some(grids) = &mut entry.presentation.grids {
                    grids.shared_hint.clear();
                    grids.details.values_mut().for_each(|details| details.hint = None);
                }
            }
        }
        let sections = planned.iter().zip(prose).map(|(planned, text)| Section {
            kind: planned.kind,
            name: planned.name.clone(),
            title: self.title_of(planned),
            text,
        });
        self.sections = sections.filter(|section| self.has_content(section)).collect();
        let preface = self.sections.iter().find(|section| section.kind == SectionKind::Preface);
        self.preface = preface.map(|section| section.text.clone()).unwrap_or_default();
        self
    }

    /// One of the sections that the program writes, whether or not the book has it.
    #[cfg(feature = "pdf")]
    pub fn section(&self, kind: SectionKind) -> Section {
        let planned = super::outline::usual().into_iter().find(|planned| planned.kind == kind);
        let planned =
            planned.expect("only the author's own pages are not among the usual sections");
        Section { kind, title: self.title_of(&planned), name: planned.name, text: Vec::new() }
    }

    fn title_of(&self, planned: &Planned) -> String {
        let word = match planned.kind {
            SectionKind::Page => {
                return self.direction.isolated(planned.title.as_deref().unwrap_or_default());
            }
            SectionKind::Chapters => "pdf_puzzles",
            SectionKind::Statements => "statements_title",
            SectionKind::Proofs => "proof_note",
            SectionKind::Sources => "pdf_sources",
            SectionKind::Index => "pdf_index",
            _ => &planned.name,
        };
        self.words.say_by_name(word, &[])
    }

    fn has_content(&self, section: &Section) -> bool {
        let any = |has: fn(&Presentation) -> bool| self.entries().any(|it| has(&it.presentation));
        match section.kind {
            SectionKind::Dedication | SectionKind::Preface => !section.text.is_empty(),
            SectionKind::Notation => !self.notation.is_empty(),
            SectionKind::Hints => any(|puzzle| !puzzle.hint.is_empty()),
            SectionKind::Statements => any(Presentation::has_exact_statements),
            SectionKind::Proofs => self.entries().any(|entry| entry.has_rules),
            SectionKind::Errata => any(Presentation::has_corrections),
            SectionKind::Sources => self.entries().any(|entry| entry.source.is_some()),
            SectionKind::Contents
            | SectionKind::Chapters
            | SectionKind::Solutions
            | SectionKind::Index
            | SectionKind::Page => true,
        }
    }
}
