//! Threads, where there are any.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
pub(crate) use std::thread::{JoinHandle, sleep};

/// With this set, the desktop does without threads as a browser must.
pub(crate) const NO_THREADS: &str = "RECREO_NO_THREADS";

pub(crate) fn exist() -> bool {
    cfg!(not(target_family = "wasm")) && std::env::var_os(NO_THREADS).is_none()
}

/// Takes a lock, even one whose last holder panicked.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many threads can work at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().ok().filter(|_| exist()).map_or(1, usize::from)
}

pub(crate) fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    std::thread::Builder::new().name("recreo".into()).spawn(work)
}

/// Runs `work` once for each of `shares`, each on a thread of its own, the first on this one.
/// A share that can get no thread is left out.
pub(crate) fn in_parallel<T: Send>(shares: impl IntoIterator<Item = T>, work: impl Fn(T) + Sync) {
    let (mut shares, work) = (shares.into_iter(), &work);
    std::thread::scope(|scope| {
        let own = shares.next();
        for share in shares.filter(|_| exist()) {
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || work(share));
        }
        own.map(work);
    });
}
