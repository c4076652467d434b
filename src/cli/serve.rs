//! `puzzlebook serve`.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use tiny_http::{Method, Request, Response, Server};

use super::exit::{Exit, wrong};
use super::limits::Checking;
use super::paths::usual_book;
use super::pipeline::{self, Stopped};
use super::{progress, terminal};
use crate::budget::Budget;
use crate::publish::locked;
use crate::publish::site::{Draft, Preview, Watcher};

const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

#[derive(Args)]
pub struct Arguments {
    /// A folder, a book.toml or one puzzle file [default: puzzles/, or else the current folder]
    book: Option<PathBuf>,
    /// The port on this computer; 0 takes any that is free
    #[arg(long, short, default_value_t = 3000)]
    port: u16,
    #[command(flatten)]
    checking: Checking,
}

pub fn run(arguments: &Arguments) -> Exit {
    let path = arguments.book.clone().unwrap_or_else(usual_book);
    if let Err(error) = path.metadata() {
        return wrong(&path, format!("cannot be read: {error}"), "check the name");
    }
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, arguments.port))
        .map_err(Into::into)
        .and_then(|listener| Server::from_listener(listener, None));
    let server = match server {
        Ok(server) => server,
        Err(error) => {
            let port = arguments.port;
            terminal::note(format!(
                "error: port {port} cannot be used: {error}\n  fix: choose another with --port"
            ));
            return Exit::Wrong;
        }
    };

    terminal::say(format!("serving http://{}/ until you press Ctrl-C", server.server_addr()));
    let preview = Arc::new(Mutex::new(Preview::new()));
    let shown = preview.clone();
    thread::spawn(move || answer_requests(&server, &shown));
    let watcher = Mutex::new(Watcher::new(&path));
    Builder { path: &path, checking: &arguments.checking, watcher, preview }.keep_up_to_date()
}

/// A page may be slow to make, so each request has a thread. If the system refuses one, the request
/// is dropped, which tells the browser of an error.
fn answer_requests(server: &Server, preview: &Mutex<Preview>) {
    for request in server.incoming_requests() {
        let preview = locked(preview).clone();
        let _ = pipeline::thread().spawn(move || {
            let response = preview.answer(&request);
            // It is not an error if the browser has closed the connection.
            let _ = respond_and_close(request, response);
        });
    }
}

/// tiny_http can leave a new connection waiting for a thread until an older one closes, which a
/// browser would never do unasked. It drops a `Connection` header too, so that is put in by hand.
fn respond_and_close(request: Request, response: Response<impl Read>) -> io::Result<()> {
    let mut bytes = Vec::new();
    let is_head = *request.method() == Method::Head;
    response.raw_print(
        &mut bytes,
        request.http_version().clone(),
        request.headers(),
        is_head,
        None,
    )?;
    let after_status = bytes.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    bytes.splice(after_status..after_status, *b"Connection: close\r\n");
    let mut writer = request.into_writer();
    writer.write_all(&bytes).and_then(|()| writer.flush())
}

struct Builder<'a> {
    path: &'a Path,
    checking: &'a Checking,
    watcher: Mutex<Watcher>,
    preview: Arc<Mutex<Preview>>,
}

impl Builder<'_> {
    fn keep_up_to_date(&self) -> ! {
        loop {
            let mut has_changed = self.build_and_show();
            while !has_changed {
                thread::sleep(BETWEEN_LOOKS);
                has_changed = !locked(&self.watcher).changes().is_empty();
            }
        }
    }

    /// Says whether any file changed meanwhile.
    fn build_and_show(&self) -> bool {
        let (budget, (running, ended)) = (self.checking.limits.budget(), mpsc::channel());
        let (built, has_changed) = thread::scope(|scope| {
            let watching = scope.spawn(|| self.watch_build(&budget, ended));
            let built = self.build(&budget);
            drop(running);
            (built, watching.join().unwrap_or(true))
        });
        progress::finish();
        if budget.is_cancelled() {
            terminal::say("a file has changed, so the build starts again");
        } else {
            if built.is_ok() {
                terminal::say("built the site");
            }
            locked(&self.preview).show(built.map_err(|stopped| stopped.faults));
        }
        has_changed
    }

    /// Until the build ends, tells open pages how it is going, and cancels it at any edit. Says
    /// whether any file changed.
    fn watch_build(&self, budget: &Budget, ended: mpsc::Receiver<()>) -> bool {
        let (started, mut has_changed) = (Instant::now(), false);
        loop {
            locked(&self.preview).show_progress(&progress::stage(), started.elapsed().as_secs());
            let has_ended = ended.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout);
            let changes = locked(&self.watcher).changes();
            has_changed |= !changes.is_empty();
            // With --long the build itself writes proof records, which must not stop it.
            if changes.iter().any(|file| file.extension().is_none_or(|it| it != "lock")) {
                budget.cancel();
            }
            if has_ended {
                return has_changed;
            }
        }
    }

    fn build(&self, budget: &Arc<Budget>) -> Result<Draft, Stopped> {
        let ((), model, play) =
            pipeline::model(self.path, self.checking, budget.clone(), |book| {
                let mut watcher = locked(&self.watcher);
                let files =
                    book.puzzles().flat_map(|puzzle| puzzle.bases.iter().chain([&puzzle.path]));
                files.chain(book.pictures().map(|it| &it.path)).for_each(|file| watcher.add(file));
                Ok(())
            })?;
        let drafted = Draft::new(model, play, self.checking.limits.budget());
        let (draft, warnings) = drafted.map_err(|fault| vec![fault])?;
        terminal::faults(&warnings);
        Ok(draft)
    }
}
