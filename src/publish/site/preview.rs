//! Serving the last good build. It is served from memory, so no address can reach a file on disk.

use std::io::Cursor;
use std::sync::Arc;
use std::time::SystemTime;

use serde_json::json;
use tiny_http::{Header, Method, Request, Response};

use super::draft::Draft;
use crate::input::Fault;
use crate::publish::html::escaped;

const SCRIPT_ADDRESS: &str = "/.preview.js";
const STYLE_ADDRESS: &str = "/.preview.css";
const STATE_ADDRESS: &str = "/.state";
const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const NO_SUCH_PAGE: &str = r#"There is no such page. <a href="/">Go to the contents.</a>"#;

type Answer = Response<Cursor<Vec<u8>>>;

/// A copy is cheap, and lets a slow page be made while the next build goes on.
#[derive(Clone)]
pub struct Preview {
    site: Option<Arc<Draft>>,
    /// Why the latest build failed.
    errors: Arc<[Fault]>,
    /// Changes with each build, and from one run of the server to the next.
    version: u128,
    /// A sentence about the build that is running, or nothing if none is.
    building: String,
}

impl Preview {
    pub fn new() -> Self {
        let version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        Self { site: None, errors: [].into(), version, building: "Building.".into() }
    }

    pub fn show_progress(&mut self, stage: &str, seconds: u64) {
        self.building = match stage {
            "" => "Building.".into(),
            _ => format!("Building for {seconds} s: {stage}."),
        };
    }

    pub fn show(&mut self, built: Result<Draft, Vec<Fault>>) {
        self.version += 1;
        self.building.clear();
        match built {
            Ok(site) => (self.site, self.errors) = (Some(site.into()), [].into()),
            Err(errors) => self.errors = errors.into(),
        }
    }

    pub fn answer(&self, request: &Request) -> Answer {
        match request.method() {
            _ if !is_for_this_computer(request) => answer(403, TEXT, "Open this as localhost."),
            Method::Get | Method::Head => self.find(request.url()),
            _ => answer(405, TEXT, "The preview can only be read."),
        }
    }

    fn find(&self, url: &str) -> Answer {
        let (address, query) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
        let own = |text: &str| answer(200, content_type(address), text);
        match (address, &self.site) {
            (SCRIPT_ADDRESS, _) => own(include_str!("preview.js")),
            (STYLE_ADDRESS, _) => own(include_str!("preview.css")),
            (STATE_ADDRESS, _) => {
                let version = self.version.to_string();
                let state = json!({ "version": version, "building": self.building });
                answer(200, "application/json", state.to_string())
            }
            (_, None) => self.watched(503, &page_saying("The book has not been built yet."), None),
            (_, Some(site)) => self.find_in(site, address, query).unwrap_or_else(|fault| {
                self.watched(500, &page_saying("This page could not be made."), Some(fault))
            }),
        }
    }

    fn find_in<'a>(
        &self,
        site: &'a Draft,
        address: &str,
        query: &str,
    ) -> Result<Answer, &'a Fault> {
        let index = if address.ends_with('/') { "index.html" } else { "" };
        let name = format!("{}{index}", address.trim_start_matches('/'));
        Ok(match site.file(&name)? {
            Some(page) if name.ends_with(".html") => {
                self.watched(200, &String::from_utf8_lossy(page), None)
            }
            Some(contents) => answer(200, content_type(&name), contents),
            // A page's links are relative to its folder, so it cannot be shown at this address.
            None if site.file(&format!("{name}/index.html"))?.is_some() => {
                with_header(answer(302, TEXT, ""), "Location", &format!("/{name}/{query}"))
            }
            None => self.watched(404, &page_saying(NO_SUCH_PAGE), None),
        })
    }

    /// The page with any errors above it, and a script that reloads it after the next build.
    fn watched(&self, status: u16, page: &str, own_fault: Option<&Fault>) -> Answer {
        let mut added = format!(
            r#"<link rel="stylesheet" href="{STYLE_ADDRESS}">
<p class="preview-building" role="status" lang="en" dir="ltr">{}</p>
<script src="{SCRIPT_ADDRESS}" data-version="{}"></script>"#,
            escaped(&self.building),
            self.version
        );
        let errors: Vec<String> =
            self.errors.iter().chain(own_fault).map(Fault::to_string).collect();
        if !errors.is_empty() {
            let kept = " Below is the last good build, and its proofs are out of date.";
            added += &format!(
                r#"<div class="preview-errors" role="alert" tabindex="0" lang="en" dir="ltr">
<b>The book could not be built.{}</b><pre>{}</pre></div>"#,
                if status == 200 { kept } else { "" },
                escaped(&errors.join("\n\n"))
            );
        }
        let body = page.find("<body").and_then(|start| Some(start + page[start..].find('>')? + 1));
        let (head, rest) = page.split_at(body.unwrap_or(page.len()));
        answer(status, HTML, [head, &added, rest].concat())
    }
}

fn answer(status: u16, kind: &str, body: impl Into<Vec<u8>>) -> Answer {
    let headers = [
        ("Content-Type", kind),
        ("Cache-Control", "no-store"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let bare = Response::from_data(body).with_status_code(status);
    headers.into_iter().fold(bare, |answer, (name, value)| with_header(answer, name, value))
}

fn with_header(answer: Answer, name: &str, value: &str) -> Answer {
    Header::from_bytes(name, value).into_iter().fold(answer, Response::with_header)
}

fn page_saying(html: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>Preview</title></head>
<body><p>{html}</p></body></html>"#
    )
}

/// Guards against DNS rebinding: another site can point its own host name at this computer, but
/// cannot make a browser send `localhost` or `127.0.0.1` as the host.
fn is_for_this_computer(request: &Request) -> bool {
    let mut hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
    hosts.all(|host| {
        let name = host.value.as_str().split(':').next().unwrap_or_default();
        name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
