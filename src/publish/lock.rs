//! Sharing a value with a template's functions, or with the threads of a preview.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one thread does not stop the others from using the value.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
