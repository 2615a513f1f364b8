//! The progress bar.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use beast_bots::simulation::Monitor;
use indicatif::{ProgressBar, ProgressStyle};

const REDRAW: Duration = Duration::from_millis(100);
const LAYOUT: &str = "{wide_bar:.cyan} {human_pos} of {human_len} matches, {eta} left";

/// Does `work` while a bar follows its monitor. It is drawn only if standard error is a terminal.
pub fn with_bar<T>(matches: u64, work: impl FnOnce(&Monitor) -> T) -> T {
    let style = ProgressStyle::with_template(LAYOUT).expect("the layout is valid");
    let bar = &ProgressBar::new(matches).with_style(style);
    let monitor = &Monitor::default();
    thread::scope(|scope| {
        // Dropped when the work ends, which wakes the drawing thread at once.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(monitor.done());
            }
            bar.finish_and_clear();
        });
        work(monitor)
    })
}
