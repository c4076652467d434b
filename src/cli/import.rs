//! `puzzlebook import`.

use std::path::PathBuf;

use clap::Args;

use super::exit::{Exit, wrong};
use super::out_file::OutFile;
use super::{progress, terminal};
use crate::budget::{Budget, allowance};
use crate::input::{Fault, Log, Source, read_bytes};
use crate::kinds::KINDS;
use crate::puzzle::Importer;

#[derive(Args)]
pub struct Arguments {
    /// Another program's file; its format is told from what it holds
    file: PathBuf,
    #[command(flatten)]
    out: OutFile,
}

pub fn run(arguments: &Arguments) -> Exit {
    import(arguments).err().unwrap_or(Exit::Success)
}

fn import(Arguments { file, out }: &Arguments) -> Result<(), Exit> {
    let bytes = read_bytes(file).map_err(refuse)?;
    if out.is_same_as(file) {
        return Err(wrong(&out.path, "this is the file to be imported", "choose another name"));
    }
    out.check_is_free()?;
    let (memory, jobs) = allowance(None, None);
    let log = Log::default();
    let set = match importers().find(|importer| (importer.recognises_binary)(&bytes)) {
        Some(importer) => (importer.read_binary)(file, &bytes, &log),
        None => {
            let source = Source::decode_imported(file, &bytes, &log).map_err(refuse)?;
            let importer = importer_for(&source).map_err(refuse)?;
            (importer.read)(&source, &Budget::new(memory, jobs, progress::of_solver()), &log)
        }
    };
    terminal::faults(&log.finish());
    let set = set.ok_or(Exit::Wrong)?;
    let text = set.file_text("Made by `puzzlebook import`.");
    out.write(&text.map_err(|message| wrong(file, message, "split it, and import each part"))?)?;
    let written = out.path.display();
    terminal::say(format!("wrote {written}: {} puzzle(s)", set.claims.len()));
    terminal::say(format!("next: nothing is proved yet, so run `puzzlebook verify {written}`"));
    Ok(())
}

fn importers() -> impl Iterator<Item = &'static Importer> {
    KINDS.iter().filter_map(|kind| kind.importer.as_ref())
}

fn importer_for(source: &Source) -> Result<&'static Importer, Fault> {
    importers().find(|importer| (importer.recognises)(source)).ok_or_else(|| {
        let formats: Vec<&str> = importers().map(|importer| importer.formats).collect();
        let fix = format!("give a file of {}", formats.join("; or of "));
        Fault::in_file(&source.path, "there is no puzzle here that can be imported", fix)
    })
}

fn refuse(fault: Fault) -> Exit {
    terminal::faults(&[fault]);
    Exit::Wrong
}
