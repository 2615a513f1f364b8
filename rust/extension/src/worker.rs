//! A job on a thread of its own, which ends with its owner.

use std::thread::{self, JoinHandle};

/// Dropping it tells the job to stop and waits for it, so no thread outlives the library.
pub struct Worker<T> {
    thread: Option<JoinHandle<T>>,
    stop: Option<Box<dyn FnOnce()>>,
}

impl<T: Send + 'static> Worker<T> {
    /// Starts `job`, which must return soon after `stop` is called.
    pub fn start(job: impl FnOnce() -> T + Send + 'static, stop: impl FnOnce() + 'static) -> Self {
        Self {
            thread: Some(thread::spawn(job)),
            stop: Some(Box::new(stop)),
        }
    }

    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the result; `None` if the job panicked.
    pub fn finish(mut self) -> Option<T> {
        self.thread.take()?.join().ok()
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        if let (Some(thread), Some(stop)) = (self.thread.take(), self.stop.take()) {
            stop();
            drop(thread.join());
        }
    }
}
