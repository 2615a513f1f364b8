//! Many matches between bots, on every core.

mod monitor;
mod species;
mod summary;
mod tally;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use beast_rules::powers::Powers;
use beast_rules::{Chance, Difficulty, Match, Refusal, Rules, Seat};

use crate::arena;
pub use monitor::Monitor;
pub use species::BySpecies;
use species::Deal;
pub use summary::{Interval, Intervals, Summary};
use tally::Tally;

/// What to play.
///
/// ```
/// use beast_bots::Difficulty;
/// use beast_bots::simulation::{Monitor, Simulation};
/// use beast_rules::Rules;
///
/// let duels = Simulation {
///     rules: Rules::STANDARD,
///     powers: None,
///     bots: vec![Difficulty::Easy; 2],
///     sides: Vec::new(),
///     matches: 1000,
///     seed: 1,
///     threads: 0,
/// };
/// assert_eq!(duels.run(&Monitor::default())?.matches, 1000);
/// # Ok::<(), beast_bots::simulation::SimulationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    /// The rules of every match.
    pub rules: Rules,
    /// The powers of every match. Species are dealt at random, with no repeats while they last.
    pub powers: Option<Powers>,
    /// One bot a seat. The turn order is shuffled for each match.
    pub bots: Vec<Difficulty>,
    /// The side that each seat joins, from 0 to 3; empty for no teams.
    pub sides: Vec<Option<u8>>,
    /// How many matches to play.
    pub matches: u64,
    /// With the rules and bots, this fixes every result.
    pub seed: u64,
    /// How many threads play; 0 for one a core. It changes no result.
    pub threads: usize,
}

/// Why a simulation did not start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SimulationError {
    #[error(transparent)]
    Seats(#[from] Refusal),
    #[error("matches must be from 1 to {max}, but is {0}", max = Simulation::MAX_MATCHES)]
    Matches(u64),
    #[error(
        "threads must be from 1 to {max}, or 0 for one a core, but is {0}",
        max = Simulation::MAX_THREADS
    )]
    Threads(usize),
    #[error("the system would not start the threads: {0}")]
    ThreadsUnavailable(String),
}

impl SimulationError {
    /// A stable name for the kind of error, such as `too_few_seats`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Seats(refusal) => refusal.code(),
            Self::Matches(_) => "invalid_match_count",
            Self::Threads(_) => "invalid_thread_count",
            Self::ThreadsUnavailable(_) => "threads_unavailable",
        }
    }
}

impl Simulation {
    /// The most matches in one simulation.
    pub const MAX_MATCHES: u64 = 1_000_000_000_000;
    /// The most threads that can be asked for.
    pub const MAX_THREADS: usize = 1024;

    /// Refuses what [`Simulation::run`] would refuse, without playing.
    pub fn check(&self) -> Result<(), SimulationError> {
        self.set_up(0)?;
        if !(1..=Self::MAX_MATCHES).contains(&self.matches) {
            return Err(SimulationError::Matches(self.matches));
        }
        if self.threads > Self::MAX_THREADS {
            return Err(SimulationError::Threads(self.threads));
        }
        Ok(())
    }

    /// Plays until every match is done or `monitor` is cancelled. No thread outlives the call.
    pub fn run(&self, monitor: &Monitor) -> Result<Summary, SimulationError> {
        self.check()?;
        let start = Instant::now();
        let next = AtomicU64::new(0);
        let tallies = on_threads(self.threads, || self.play_share(&next, monitor))?;
        let threads = tallies.len();
        let tally = tallies.iter().fold(self.tally(), Tally::merged);
        Ok(Summary::new(self, &tally, threads, start.elapsed()))
    }

    /// The seed of match number `index`, from 0. Nearby seeds and indices give unrelated matches.
    #[inline]
    pub fn match_seed(&self, index: u64) -> u64 {
        Chance::new(Chance::new(self.seed).bits() ^ index).bits()
    }

    #[inline(always)]
    fn set_up(&self, seed: u64) -> Result<Match, Refusal> {
        let game = Match::new(self.rules, self.bots.len(), seed);
        if self.sides.is_empty() {
            return game;
        }
        game?.with_sides(&self.sides)
    }

    fn tally(&self) -> Tally {
        let species = self
            .powers
            .as_ref()
            .map_or(0, |powers| powers.species.len());
        Tally::new(&self.rules, species)
    }

    /// Takes batches of matches from `next` until none are left.
    fn play_share(&self, next: &AtomicU64, monitor: &Monitor) -> Tally {
        let searches = self.bots.contains(&Difficulty::Hard);
        let batch = if searches { 1 } else { 1024 };
        let mut tally = self.tally();
        let powers = self.powers.as_ref().map(Powers::unshared);
        while !monitor.is_cancelled() {
            let first = next.fetch_add(batch, Ordering::Relaxed);
            if first >= self.matches {
                break;
            }
            let before = tally.matches;
            for index in first..self.matches.min(first + batch) {
                if monitor.is_cancelled() {
                    break;
                }
                let seed = self.match_seed(index);
                let mut game = self.set_up(seed).expect("the seats were checked");
                let mut deal = Deal::new();
                if let Some(powers) = &powers {
                    deal = species::deal(powers.species.len(), self.bots.len(), seed);
                    game = empowered(game, powers, &deal);
                }
                if arena::play_out(&mut game, &self.bots, seed, || monitor.is_cancelled()).is_some()
                {
                    tally.add(index, game.board(), &deal);
                }
            }
            monitor.advance(tally.matches - before);
        }
        tally
    }
}

fn empowered(game: Match, powers: &Powers, deal: &Deal) -> Match {
    let mut ids = [""; Seat::MAX_COUNT];
    for (id, &place) in ids.iter_mut().zip(deal) {
        *id = &powers.species[usize::from(place)].id;
    }
    let seats = game.board().seats().len();
    game.with_powers(powers, &ids[..seats])
        .expect("the species are its own")
}

/// Runs `work` once on each thread of a pool of its own.
///
/// The threads are joined, not just told to stop: Godot may unload this library straight after.
fn on_threads<T: Send>(
    threads: usize,
    work: impl Fn() -> T + Sync,
) -> Result<Vec<T>, SimulationError> {
    let threads = NonZeroUsize::new(threads).or_else(|| thread::available_parallelism().ok());
    let mut handles = Vec::new();
    let results = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(1, NonZeroUsize::get))
        .spawn_handler(|worker| {
            let builder = thread::Builder::new().name("beast-sim".into());
            handles.push(builder.spawn(|| worker.run())?);
            Ok(())
        })
        .build()
        .map(|pool| pool.broadcast(|_| work()));
    for handle in handles {
        handle.join().expect("the pool passes panics to its caller");
    }
    results.map_err(|error| SimulationError::ThreadsUnavailable(error.to_string()))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::Arc;

    use super::*;

    #[test]
    fn every_thread_has_ended_on_return() {
        // A thread drops its locals last of all.
        thread_local!(static HELD: Cell<Option<Arc<()>>> = const { Cell::new(None) });
        let token = Arc::new(());
        let results = on_threads(8, || HELD.set(Some(token.clone()))).unwrap();
        assert_eq!((results.len(), Arc::strong_count(&token)), (8, 1));
    }
}
