//! A puzzle of words alone, such as a riddle. It has no rules, and so nothing to prove.

use std::sync::Arc;

use crate::budget::Budget;
use crate::input::{Fault, Field, Table};
use crate::presentation::{Presentation, Presenter};
use crate::puzzle::{
    Checker, Claims, Content, Header, Kind, Presented, Prose, Rigour, Starter, Store, Verdict,
    Verified, Wording,
};

pub const KIND: Kind = Kind {
    headings: Vec::new,
    plain_keys: &[],
    claims: Claims::Refused,
    starters: || vec![Starter { name: "riddle", text: include_str!("example.toml").into() }],
    words: Vec::new,
    read: |top, _| {
        Some(Box::new(WordsAlone { accepted: top.or("accept", Vec::new(), read_accepted)? }))
    },
    importer: None,
    generator: None,
};

/// The name of its templates' folder, and its `family` there.
const NAME: &str = "words";

const MOST_ACCEPTED: usize = 100;
const LONGEST_ACCEPTED: usize = 200;

struct WordsAlone {
    accepted: Vec<String>,
}

fn read_accepted(field: Field) -> Option<Vec<String>> {
    if field.items().is_empty() {
        return field.fail("there is no answer here", "list one, or leave out `accept`");
    }
    field.each_item(MOST_ACCEPTED, |item| item.line(LONGEST_ACCEPTED))
}

impl Content for WordsAlone {
    fn add_claim(&mut self, table: Table, _: &Header) -> Option<String> {
        table.field().fail("there are no rules by which to prove this", "remove the claim")
    }

    fn check_placeholder(&self, _: usize, _: &str) -> Result<(), String> {
        Err("write the answer out".into())
    }

    fn proof_keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn checker<'a>(&'a self, _: &Arc<Budget>, _: Rigour) -> Box<dyn Checker + 'a> {
        Box::new(NothingToCheck)
    }

    fn present(
        &self,
        wording: &Wording,
        _: &[Verified],
        presenter: &mut Presenter,
    ) -> Result<Presented, Fault> {
        // With no claims to cite, a placeholder was refused when the file was read.
        let prose = |prose: &Option<Prose>| {
            presenter.prose(&prose.as_ref().map(Prose::without_placeholders).unwrap_or_default())
        };
        let presentation = Presentation {
            layout: Some(NAME),
            family: NAME,
            question: prose(&wording.question),
            hint: prose(&wording.hint),
            solution: prose(&wording.solution),
            accepted: self.accepted.clone(),
            ..Presentation::default()
        };
        Ok(Presented { presentation, play: None })
    }
}

struct NothingToCheck;

impl Checker for NothingToCheck {
    fn check(&mut self, _: usize, _: &mut dyn Store) -> Result<Verdict, Fault> {
        Ok(Verdict::Skipped)
    }
}
