//! Work shared among threads, with results that do not depend on how many there are.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use super::{Limit, watch};

/// Runs the tasks numbered from 0 up to `tasks`, and returns their results in order. Each thread
/// has its own `scratch`. If the system refuses to start a thread, the others do its share, whereas
/// a thread pool would fail. The budget that watches the caller watches every task too.
pub fn in_parallel<S, R: Send>(
    jobs: usize,
    tasks: usize,
    scratch: impl Fn() -> Result<S, Limit> + Sync,
    task: impl Fn(&mut S, usize) -> Result<R, Limit> + Sync,
) -> Result<Vec<R>, Limit> {
    let (next, failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let watching = watch::current();
    let results: Vec<_> = (0..tasks).map(|_| Mutex::new(None)).collect();
    on_threads(jobs.min(tasks), &|| {
        let mut scratch = scratch()?;
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= tasks || failed.load(Ordering::Relaxed) {
                return Ok(());
            }
            let result = match &watching {
                Some(budget) => budget.watch(|| task(&mut scratch, index)),
                None => task(&mut scratch, index),
            };
            let result = result.inspect_err(|_| failed.store(true, Ordering::Relaxed))?;
            *results[index].lock().expect("only this task has its place") = Some(result);
        }
    })?;
    let done =
        |place: Mutex<Option<R>>| place.into_inner().ok().flatten().expect("every task was done");
    Ok(results.into_iter().map(done).collect())
}

/// Does `work` on this thread, and on others up to `threads` in all. It is not generic, so that the
/// code for threads is compiled once.
fn on_threads(threads: usize, work: &(dyn Fn() -> Result<(), Limit> + Sync)) -> Result<(), Limit> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        let theirs = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        theirs.chain([own]).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_are_in_order_on_any_number_of_threads() {
        for (jobs, tasks) in [(1, 100), (4, 100), (4, 1), (4, 0)] {
            let squares = in_parallel(jobs, tasks, || Ok(()), |(), index| Ok(index * index));
            assert_eq!(squares.ok(), Some((0..tasks).map(|it| it * it).collect()));
        }
    }

    #[test]
    fn a_limit_in_one_task_fails_them_all() {
        let budget = crate::budget::Budget::of_steps(1 << 20, 10);
        let task = |(): &mut (), index| budget.spend_steps(if index == 57 { 11 } else { 0 });
        assert!(in_parallel(4, 57, || Ok(()), task).is_ok());
        assert!(in_parallel(4, 100, || Ok(()), task).is_err());
    }
}
