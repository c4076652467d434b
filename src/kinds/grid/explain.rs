//! `solve --explain`, for a grid.

use std::sync::Arc;

use super::instance::Instance;
use super::reasoning::{self, Text, technique_name};
use crate::budget::{Budget, Limit};
use crate::text::Words;

/// The lines to print: the grade and a first hint, the steps, and the grid that they lead to.
pub fn lines(instance: &Instance, budget: &Arc<Budget>) -> Result<Vec<String>, Limit> {
    let (model, grid, words) = (instance.model(), &*instance.grid, Words::default());
    let explanation = reasoning::explain(&model, grid, budget)?;
    let say = |sentences: &[Text]| Text::paragraph(sentences, &words);
    let name = |technique| words.say(technique_name(technique));
    let mut lines = Vec::new();
    lines.extend(reasoning::grade(&model, grid, budget)?.map(|grade| {
        let hardest = name(grade.hardest);
        format!("Grade {} of 5 (score {:.2}). Hardest step: {hardest}.", grade.level, grade.score)
    }));
    lines.extend(explanation.hint.iter().map(|hint| format!("Hint: {}", say(&hint.sentences))));
    lines.push(format!("\n{}\n", say(&explanation.legend)));
    for (number, step) in (1..).zip(&explanation.steps) {
        lines.push(format!("{number}. {}: {}", name(step.technique), say(&step.sentences)));
    }
    lines.push(format!("\n{}", say(&[explanation.conclusion.sentence()])));
    let written = explanation.written_after(explanation.steps.len());
    let filling: Option<Vec<_>> = written.into_iter().collect();
    lines.extend(filling.map(|filling| format!("\n{}", grid.write_answer(&filling).trim_end())));
    Ok(lines)
}
