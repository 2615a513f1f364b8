//! The threads on which HARD bots and hints think. Every manager shares them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

const MAX_THREADS: usize = 8;

/// Started by the first job.
static POOL: Mutex<Option<Pool>> = Mutex::new(None);

struct Pool {
    jobs: ThreadPool,
    threads: Vec<JoinHandle<()>>,
}

impl Pool {
    fn start() -> Option<Self> {
        // One core is left to the game.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut threads = Vec::new();
        let jobs = ThreadPoolBuilder::new()
            .num_threads((cores - 1).clamp(1, MAX_THREADS))
            // Without a handler, a panic in a job would abort the game.
            .panic_handler(drop)
            .spawn_handler(|worker| {
                let thread = thread::Builder::new().name("beast-bots".into());
                threads.push(thread.spawn(|| worker.run())?);
                Ok(())
            })
            .build();
        let jobs = jobs.ok()?;
        Some(Self { jobs, threads })
    }
}

/// Ends the threads, which must not outlive the library.
pub fn shut_down() {
    if let Some(Pool { jobs, threads }) = pool().take() {
        drop(jobs);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

fn pool() -> MutexGuard<'static, Option<Pool>> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Work that takes its turn on the pool. Dropping it calls the work off, and does not wait.
pub struct Job<T> {
    channel: mpsc::Receiver<T>,
    result: Option<T>,
    is_called_off: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// Queues `work`, which must return soon after its flag is set.
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, channel) = mpsc::channel();
        let is_called_off = Arc::new(AtomicBool::new(false));
        let flag = is_called_off.clone();
        let mut pool = pool();
        *pool = pool.take().or_else(Pool::start);
        if let Some(pool) = &*pool {
            pool.jobs.spawn(move || {
                if !flag.load(Ordering::Relaxed) {
                    drop(sender.send(work(&flag)));
                }
            });
        }
        Self {
            channel,
            result: None,
            is_called_off,
        }
    }

    pub fn is_done(&mut self) -> bool {
        let received = self
            .channel
            .try_recv()
            .map(|result| self.result = Some(result));
        self.result.is_some() || received == Err(mpsc::TryRecvError::Disconnected)
    }

    /// Waits for the result; `None` if the work panicked, or no thread could be had.
    pub fn finish(mut self) -> Option<T> {
        self.result.take().or_else(|| self.channel.recv().ok())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }
}
