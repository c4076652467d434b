//! Finding and reading the puzzles that a path stands for.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::contents::{Book, Chapter};
use super::manifest::{self, FILE_NAME, Manifest};
use crate::files::is_device_name;
use crate::input::{Fault, Log, Node, Root, Source};
use crate::kinds::KINDS;
use crate::puzzle::{self, Claims, Puzzle, Reading};

const DEEPEST_FOLDER: usize = 16;
/// Names of folders and files that are often found beside puzzles, but never hold one.
const NOT_PUZZLES: &[&str] =
    &["output", "target", "theme", "node_modules", "Cargo.toml", "rustfmt.toml"];

/// The book at `path`: a folder, a `book.toml` or one puzzle. It is `None` only if there are
/// errors.
pub fn load(path: &Path, wider_root: Option<&Path>) -> (Option<Book>, Vec<Fault>) {
    let mut collector = Collector::new(wider_root, Reading::Whole);
    let book = collector.book(path, false);
    let unasked = book.iter().flat_map(Book::puzzles).filter(|puzzle| {
        puzzle.kind.claims != Claims::Implied
            && puzzle.wording.question.is_none()
            && puzzle.claims.iter().all(|claim| claim.ask.is_none())
    });
    collector.faults.extend(unasked.map(|puzzle| {
        let message = "this puzzle has no `question`, so the reader is not told what to do";
        Fault::in_file(&puzzle.path, message, "add one, below the `title`").into_warning()
    }));
    // A puzzle that could not be read would shift the numbers of those after it.
    if !collector.faults.iter().any(Fault::is_error) {
        collector.faults.extend(book.iter().flat_map(Book::repeated_numbers));
    }
    let faults = collector.finish(book.iter().flat_map(Book::puzzles));
    (book.filter(|_| !faults.iter().any(Fault::is_error)), faults)
}

/// Every puzzle that loads from these files, folders and books, once each. A folder's puzzles are
/// all taken, even those that its book leaves out.
pub fn puzzles_in(
    paths: &[PathBuf],
    wider_root: Option<&Path>,
    reading: Reading,
) -> (Vec<Puzzle>, Vec<Fault>) {
    let mut collector = Collector::new(wider_root, reading);
    let mut puzzles = Vec::new();
    let mut pending: Vec<PathBuf> = paths.iter().rev().cloned().collect();
    while let Some(path) = pending.pop() {
        let book = collector.book(&path, true);
        puzzles.extend(
            book.into_iter().flat_map(|book| book.chapters).flat_map(|chapter| chapter.puzzles),
        );
        pending.extend(collector.inner_books.drain(..).rev());
    }
    let faults = collector.finish(&puzzles);
    (puzzles, faults)
}

struct Collector<'a> {
    wider_root: Option<&'a Path>,
    reading: Reading,
    faults: Vec<Fault>,
    read: HashSet<PathBuf>,
    /// Files that are in a book's folder and in none of its chapters.
    unlisted: Vec<PathBuf>,
    /// Folders below a book's that have a `book.toml` of their own.
    inner_books: Vec<PathBuf>,
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A book's file may have any name, if it has chapters. A puzzle with a stray `chapter` is still a
/// puzzle, so that its claims are not passed over in silence.
fn is_manifest(path: &Path) -> bool {
    let has_chapters = || {
        // A link is not read before it has been checked against the root.
        path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
        let source = Source::read(path).ok().filter(|source| source.text.contains("chapter"))?;
        let document = Node::parse(&source, &Log::default())?;
        let mut of_puzzles = puzzle::headings(KINDS)
            .map(|(heading, _)| heading.name)
            .chain(puzzle::MARKS_OF_A_PUZZLE);
        document
            .get("chapter")
            .filter(|_| of_puzzles.all(|key| document.get(key).is_none()))
            .map(drop)
    };
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE_NAME))
        || has_chapters().is_some()
}

/// A warning about a TOML file whose name would mean something else on another system.
fn unportable_name(path: &Path, name: &str) -> Option<Fault> {
    let (message, fix) = if name != FILE_NAME && name.eq_ignore_ascii_case(FILE_NAME) {
        ("Linux does not find a book's file with capitals in its name", "rename it `book.toml`")
    } else if name.to_lowercase().ends_with(".toml") && is_device_name(name) {
        let message = "Windows keeps this name for a device, so neither the file nor its web page \
                       can be copied there";
        (message, "rename the file, which also changes the address of its page")
    } else {
        return None;
    };
    Some(Fault::in_file(path, message, fix).into_warning())
}

impl<'a> Collector<'a> {
    fn new(wider_root: Option<&'a Path>, reading: Reading) -> Self {
        let wrong_root = wider_root
            .filter(|root| !root.is_dir())
            .map(|root| Fault::in_file(root, "--root is not a folder", "check the name"));
        Self {
            wider_root,
            reading,
            faults: wrong_root.into_iter().collect(),
            read: HashSet::new(),
            unlisted: Vec::new(),
            inner_books: Vec::new(),
        }
    }

    fn root(&self, folders: &[&Path]) -> Root {
        Root::new(&[folders, self.wider_root.as_slice()].concat())
    }

    /// `whole_folder` is for verifying: then what could be read is returned, whatever else is
    /// wrong.
    fn book(&mut self, path: &Path, whole_folder: bool) -> Option<Book> {
        if let Err(error) = path.metadata() {
            let meant = path.with_added_extension("toml");
            let fix = match meant.is_file() {
                true => format!("did you mean `{}`?", meant.display()),
                false => "check the name".into(),
            };
            self.faults.push(Fault::in_file(path, format!("cannot be read: {error}"), fix));
            return None;
        }
        let folder =
            if path.is_dir() { path } else { path.parent().unwrap_or(Path::new("")) }.to_owned();
        if !path.is_dir() && !is_manifest(path) {
            let root = self.root(&[&folder, Path::new(".")]);
            let puzzles = self.puzzles(&[path.to_owned()], &root);
            let manifest = Manifest::titled(puzzles.first()?.wording.title.clone());
            return Some(Book {
                folder,
                root,
                manifest,
                chapters: vec![Chapter::untitled(puzzles)],
            });
        }
        let root = self.root(&[&folder]);
        let manifest_path = if path.is_dir() { path.join(FILE_NAME) } else { path.to_owned() };
        let name = real(&Path::new(".").join(&folder))
            .file_name()
            .map(|name| name.to_string_lossy().into_owned());
        let untitled = || Manifest::titled(name.clone().unwrap_or_else(|| "Puzzles".into()));
        let log = Log::new(manifest::KEYS);
        let (manifest, listings) =
            match manifest_path.symlink_metadata().map(|_| root.admit(&manifest_path)) {
                Err(_) => (Some(untitled()), Vec::new()),
                Ok(Ok(())) => manifest::read(&manifest_path, &root, &log),
                Ok(Err(fault)) => {
                    log.push(fault);
                    (None, Vec::new())
                }
            };
        let is_sound = !log.has_errors();
        self.faults.extend(log.finish());

        let mut others = Vec::new();
        self.find_files(&folder, 0, &mut others);
        let listed: HashSet<PathBuf> =
            listings.iter().flat_map(|listing| &listing.files).map(|file| real(file)).collect();
        others.retain(|file| !listed.contains(&real(file)));
        let mut chapters: Vec<Chapter> = Vec::new();
        for listing in listings {
            chapters.push(Chapter {
                puzzles: self.puzzles(&listing.files, &root),
                title: Some(listing.title),
                text: listing.text,
                part: listing.part,
            });
        }
        if chapters.is_empty()
            && others.is_empty()
            && is_sound
            && (self.inner_books.is_empty() || !whole_folder)
        {
            self.faults.push(Fault::in_file(
                path,
                "there is no puzzle file here",
                "add one with `puzzlebook new`, or name another folder",
            ));
        }
        if !chapters.is_empty() && is_sound {
            self.unlisted.extend(others.iter().cloned());
        }
        if (chapters.is_empty() && is_sound) || (whole_folder && path.is_dir()) {
            chapters.push(Chapter::untitled(self.puzzles(&others, &root)));
        }
        if !path.is_dir() {
            self.inner_books.clear();
        }
        Some(Book { folder, root, manifest: manifest.unwrap_or_else(untitled), chapters })
    }

    fn puzzles(&mut self, files: &[PathBuf], root: &Root) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for file in files {
            if let Err(fault) = root.admit(file) {
                self.faults.push(fault);
            } else if self.read.insert(real(file)) {
                let (puzzle, faults) = puzzle::load(file, root, KINDS, self.reading);
                puzzles.extend(puzzle);
                self.faults.extend(faults);
            }
        }
        puzzles
    }

    /// In order of name. Links to folders are not followed.
    fn find_files(&mut self, folder: &Path, depth: usize, files: &mut Vec<PathBuf>) {
        let entries = fs::read_dir(Path::new(".").join(folder))
            .and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = match entries {
            Ok(entries) if depth <= DEEPEST_FOLDER => entries,
            Ok(_) => {
                return self.faults.push(Fault::in_file(
                    folder,
                    format!("this is more than {DEEPEST_FOLDER} folders deep"),
                    "move it up",
                ));
            }
            Err(error) => {
                return self.faults.push(Fault::in_file(
                    folder,
                    format!("cannot be read: {error}"),
                    "check its permissions",
                ));
            }
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) =
                (entry.file_name().to_string_lossy().into_owned(), folder.join(entry.file_name()));
            if name.starts_with('.') || NOT_PUZZLES.contains(&name.as_str()) {
                continue;
            }
            self.faults.extend(unportable_name(&path, &name));
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if path.join(FILE_NAME).exists() {
                    self.inner_books.push(path)
                } else {
                    self.find_files(&path, depth + 1, files)
                }
            } else if path.is_dir() {
                let message = "this is a link to a folder, which is not searched for puzzles";
                let fix = "move the folder itself here, or remove the link";
                self.faults.push(Fault::in_file(&path, message, fix).into_warning());
            } else if name.to_lowercase().ends_with(".toml")
                && !is_manifest(&path)
                && !puzzle::is_recipe(&path)
            {
                files.push(path);
            }
        }
    }

    /// Adds the warnings that do not apply to a file whose only job is to be extended by others.
    fn finish<'p>(mut self, puzzles: impl IntoIterator<Item = &'p Puzzle> + Clone) -> Vec<Fault> {
        let bases: HashSet<PathBuf> = puzzles
            .clone()
            .into_iter()
            .flat_map(|puzzle| &puzzle.bases)
            .map(|base| real(base))
            .collect();
        let warning = |file: &Path, message, fix| {
            (!bases.contains(&real(file)))
                .then(|| Fault::in_file(file, message, fix).into_warning())
        };
        let unclaimed = puzzles
            .into_iter()
            .filter(|puzzle| puzzle.claims.is_empty() && puzzle.kind.claims == Claims::Expected);
        self.faults.extend(unclaimed.filter_map(|puzzle| {
            warning(
                &puzzle.path,
                "this puzzle has no claim, so nothing in it is proved",
                "add a [[claim]]; `puzzlebook solve` prints one",
            )
        }));
        self.faults.extend(self.unlisted.iter().filter_map(|file| {
            warning(
                file,
                "no chapter lists this file, so it is not in the book",
                "add it to a chapter's `puzzles`",
            )
        }));
        let mut seen = HashSet::new();
        self.faults.retain(|fault| seen.insert(fault.to_string()));
        self.faults
    }
}
