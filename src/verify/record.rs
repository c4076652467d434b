//! The proof record: the `long` claims of one folder that have been proved, for authors to commit.
//!
//! It is trusted, not checked. Each entry's checksum catches damage, but anyone can forge one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::digest::digest;
use crate::files;
use crate::input::{Fault, Source};
use crate::puzzle::Findings;

pub const FILE_NAME: &str = "proofs.lock";
const FORMAT: u64 = 1;
const HEADING: &str =
    "# Long claims that `puzzlebook verify --long` has proved. Commit this file; do not edit it.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    #[serde(rename = "format")]
    format: u64,
    #[serde(default, rename = "proof")]
    proofs: Vec<Proof>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Proof {
    /// The file and the claim are for people to read, and show which entry a new proof replaces.
    #[serde(rename = "file")]
    file: String,
    #[serde(rename = "claim")]
    claim: String,
    #[serde(rename = "key")]
    key: String,
    /// As JSON.
    #[serde(rename = "findings")]
    findings: String,
    #[serde(rename = "check")]
    check: String,
}

impl Proof {
    fn checksum(&self) -> String {
        digest(
            &serde_json::json!([FORMAT, self.file, self.claim, self.key, self.findings])
                .to_string(),
        )
    }
}

pub struct Record {
    path: PathBuf,
    proofs: Vec<Proof>,
    /// A later release's record is neither used nor overwritten.
    is_later: bool,
}

impl Record {
    /// The record that goes with a puzzle file, and a warning if some of it could not be used.
    pub fn beside(puzzle: &Path) -> (Self, Option<Fault>) {
        let mut record =
            Self { path: puzzle.with_file_name(FILE_NAME), proofs: Vec::new(), is_later: false };
        let Ok(metadata) = record.path.symlink_metadata() else { return (record, None) };
        let source = Source::read(&record.path).ok().filter(|_| !metadata.is_symlink());
        let table: Option<toml::Table> = source.and_then(|source| source.text.parse().ok());
        record.is_later = table.as_ref().and_then(|table| table.get("format")?.as_integer())
            > Some(FORMAT as i64);
        let contents = table
            .and_then(|table| table.try_into::<Contents>().ok())
            .filter(|contents| contents.format == FORMAT);
        let is_whole = contents.as_ref().is_some_and(|contents| {
            contents.proofs.iter().all(|proof| proof.check == proof.checksum())
        });
        record.proofs = contents
            .into_iter()
            .flat_map(|contents| contents.proofs)
            .filter(|proof| proof.check == proof.checksum())
            .collect();
        let (message, fix) = match record.is_later {
            true => {
                ("this proof record is from a later release, and is not used", "upgrade puzzlebook")
            }
            false => (
                "this proof record is damaged, and what is damaged is not used",
                "restore it, or prove the claims again with `verify --long`",
            ),
        };
        let warning =
            (!is_whole).then(|| Fault::in_file(&record.path, message, fix).into_warning());
        (record, warning)
    }

    pub fn get(&self, key: &str) -> Option<Findings> {
        Some(Findings(self.proofs.iter().find(|proof| proof.key == key)?.findings.clone()))
    }

    /// Adds a proof, or removes it if `findings` is `None`. Entries of the same puzzle file whose
    /// keys are not among `current` are dropped. The file is read anew, under a lock, as another
    /// run may have added to it while this one was solving. A damaged file is first copied, and the
    /// warning that is returned says where.
    pub fn update(
        puzzle: &Path,
        claim: &str,
        key: &str,
        findings: Option<&Findings>,
        current: &[String],
    ) -> Result<Option<Fault>, Fault> {
        let failure = |error: io::Error| {
            let message = format!("the proof could not be recorded: {error}");
            let fix = "make the folder writable, and close any program that has the file open";
            Fault::in_file(&puzzle.with_file_name(FILE_NAME), message, fix).into_warning()
        };
        let _one_run_at_a_time =
            files::lock(&Path::new(".").join(puzzle.with_file_name(""))).map_err(failure)?;
        let (mut record, damage) = Self::beside(puzzle);
        if record.is_later || (findings.is_none() && record.get(key).is_none()) {
            return Ok(None);
        }
        // A link is replaced and never followed, so what it leads to needs no copy.
        let is_file = record.path.symlink_metadata().is_ok_and(|found| found.is_file());
        let copy = (damage.is_some() && is_file).then(|| keep_a_copy(&record.path));
        let copy = copy.transpose().map_err(failure)?;
        let file = puzzle.file_name().unwrap_or_default().to_string_lossy().into_owned();
        record.proofs.retain(|proof| {
            proof.key != key && (proof.file != file || current.contains(&proof.key))
        });
        if let Some(findings) = findings {
            let findings = findings.0.clone();
            let proof = Proof {
                file,
                claim: claim.into(),
                key: key.into(),
                findings,
                check: String::new(),
            };
            record.proofs.push(Proof { check: proof.checksum(), ..proof });
        }
        record.proofs.sort_by(|a, b| (&a.file, &a.claim).cmp(&(&b.file, &b.claim)));
        let contents = toml::to_string(&Contents { format: FORMAT, proofs: record.proofs })
            .map_err(|error| failure(io::Error::other(error)))?;
        files::replace(&record.path, format!("{HEADING}{contents}").as_bytes()).map_err(failure)?;
        Ok(copy.map(|name| {
            let message = format!(
                "this proof record was damaged and has been written anew; the old one is kept as \
                 `{name}`"
            );
            let fix = "copy back its sound [[proof]] entries, or prove those claims again with \
                       `verify --long`; then delete it";
            Fault::in_file(&record.path, message, fix).into_warning()
        }))
    }
}

/// Gives the name of the copy, which never replaces an earlier one.
fn keep_a_copy(record: &Path) -> io::Result<String> {
    let (mut name, mut number) = (format!("{FILE_NAME}.damaged"), 1);
    while record.with_file_name(&name).symlink_metadata().is_ok() {
        number += 1;
        name = format!("{FILE_NAME}.damaged-{number}");
    }
    fs::copy(record, record.with_file_name(&name))?;
    Ok(name)
}
