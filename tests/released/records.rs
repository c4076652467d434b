//! A proof that the release recorded keeps its key, unless a fix has made its claim false.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, project};
use crate::{copy_of, files_in, frozen};

/// The claims of a report. With one byte to solve in, a proof can only come from the record.
fn claims_without_solving(sandbox: &Sandbox) -> Vec<Value> {
    let run = sandbox.run(&["verify", ".", "--memory", "1B", "--format", "json"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["summary"]["errors"], 0, "{:#}", report["problems"]);
    report["claims"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_long_claims_come_from_the_record(sandbox: &Sandbox, count: usize) {
    let mut claims = claims_without_solving(sandbox);
    claims.retain(|claim| claim["long"] == true);
    let lost: Vec<String> = claims
        .iter()
        .filter(|claim| claim["from_record"] != true || claim["verdict"] != "proved")
        .map(|claim| format!("{}:{} {}", claim["file"], claim["line"], claim["statement"]))
        .collect();
    assert!(lost.is_empty(), "these have lost their records:\n{}", lost.join("\n"));
    assert_eq!(claims.len(), count);
}

#[test]
fn the_five_released_long_proofs_are_believed() {
    assert_long_claims_come_from_the_record(&copy_of("classics"), 5);
}

#[test]
fn the_released_record_still_serves_the_book_of_today() {
    let sandbox = Sandbox::new();
    for (name, text) in files_in(&project().join("puzzles")) {
        sandbox.write(&name, text);
    }
    sandbox.write("proofs.lock", fs::read(frozen("classics/proofs.lock")).unwrap());
    let claims = claims_without_solving(&sandbox);
    assert_eq!(claims.iter().filter(|claim| claim["from_record"] == true).count(), 5);
}

#[test]
fn every_claim_of_the_released_book_keeps_its_key() {
    let sandbox = Sandbox::new();
    for (name, text) in files_in(&frozen("classics")) {
        let text = text.replace("long = true\n", "");
        sandbox.write(&name, text.replace("[[claim]]\n", "[[claim]]\nlong = true\n"));
    }
    sandbox.write("proofs.lock", fs::read(frozen("classics-all-long.lock")).unwrap());
    assert_long_claims_come_from_the_record(&sandbox, 72);
}

#[test]
fn every_rule_fact_and_word_keeps_its_key() {
    assert_long_claims_come_from_the_record(&copy_of("keys"), 168);
}

/// A claim that keeps its key must keep its verdict too. One that does not needs a `ProofCorrection`.
#[test]
fn what_the_release_recorded_is_still_true() {
    copy_of("keys").run(&["verify", ".", "--long", "--fresh"]).exits(0).says("168 proved\n");
}

#[test]
fn the_record_holds_every_kind_of_finding() {
    let record = fs::read_to_string(frozen("keys/proofs.lock")).unwrap();
    let names = "value win loss draw line played slips index before after better best_try reply \
                 cases counter_example method_failure no_move loses draws repeats method_moves";
    for name in names.split(' ') {
        assert!(record.contains(&format!("\"{name}\"")), "no finding is called `{name}`");
    }
}

/// Each folder of `corrected` has false claims, and the record in which the release proved them.
#[test]
fn the_record_of_a_claim_that_a_fix_made_false_is_not_believed() {
    let sandbox = copy_of("corrected");
    let claims = claims_without_solving(&sandbox);
    let records = files_in(&frozen("corrected"));
    let recorded: usize = records.iter().map(|(_, text)| text.matches("[[proof]]").count()).sum();
    assert!(recorded > 0 && claims.len() == recorded);
    for claim in claims {
        assert_eq!(claim["verdict"], "skipped", "{claim:#}");
    }
    sandbox.run(&["verify", ".", "--long"]).exits(1).says(&format!("0 proved, {recorded} refuted"));
}

#[test]
fn a_fix_leaves_the_records_of_claims_that_it_cannot_affect() {
    let sandbox = copy_of("uncorrected");
    assert_long_claims_come_from_the_record(&sandbox, 6);
    sandbox.run(&["verify", ".", "--long", "--fresh"]).exits(0).says("6 proved\n");
}

/// The release could store a solution as the wrong first move of a problem that counts runs.
#[test]
fn a_problem_whose_try_may_be_false_is_proved_again() {
    let sandbox = copy_of("retried");
    let claims = claims_without_solving(&sandbox);
    assert_eq!([&claims[0]["verdict"], &claims[1]["verdict"]], ["proved", "skipped"]);
    sandbox.run(&["verify", ".", "--long"]).exits(0);
    assert_long_claims_come_from_the_record(&sandbox, 2);
}
