//! The manual says what the program does, and the commands that start a book work.

#[path = "../support/mod.rs"]
mod support;

mod coverage;
mod examples;
mod links;
mod page;
mod starting;
mod transcript;
