//! The simulator, for scripts.
//!
//! Any thread may call it. So every method takes `&mut self`, for which gdext makes threads take
//! turns; it can panic where that meets `&self`.

use std::sync::Arc;

use beast_bots::simulation::{Monitor, Simulation, SimulationError, Summary};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use crate::refusal::{self, Refusals, Refused};
use crate::resources::{self, BattleBot, BattleRules, Lineup};
use crate::worker::Worker;

/// Plays many matches between built-in bots, off the main thread, as `beast-sim run` does.
///
/// Add it to the tree, call [method start], and await [signal finished]. Freeing it stops its
/// threads.
///
/// ```gdscript
/// extends BattleSimulation
///
/// func _ready() -> void:
///     bots = [BattleBot.NORMAL, BattleBot.EASY]
///     matches = 1000
///     start()
///     var summary: Dictionary = await finished
///     print(summary.wins_by_bot)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct BattleSimulation {
    /// The rules of every match. If empty, [method BattleRules.standard].
    #[export]
    rules: Option<Gd<BattleRules>>,
    /// Two to four bots, each [constant BattleBot.EASY], [constant BattleBot.NORMAL] or
    /// [constant BattleBot.HARD]. Every match shuffles them. A [BattleBot] that has no script
    /// stands for its difficulty.
    #[export]
    #[var(set, hint = TYPE_STRING, hint_string = "2/2:Easy,Normal,Hard")]
    #[init(val = Lineup([BattleBot::NORMAL as i32; 2].into()))]
    bots: Lineup,
    /// How many matches to play.
    #[export(range = (1.0, 1_000_000.0, or_greater))]
    #[init(val = 10_000)]
    matches: i64,
    /// The same seed, rules and bots give the same results, whatever the number of threads.
    #[export]
    #[init(val = 1)]
    simulation_seed: i64,
    /// How many threads play. 0 uses every core but one, which is left to the game.
    #[export(range = (0.0, 64.0, or_greater))]
    threads: i64,

    run: Option<Run>,
    progress: f64,
    refusals: Refusals,
    base: Base<Node>,
}

struct Run {
    worker: Worker<Result<Summary, SimulationError>>,
    monitor: Arc<Monitor>,
    matches: u64,
}

#[godot_api]
impl INode for BattleSimulation {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::INTERNAL_PROCESS {
            // Deferred, so that a handler which frees this node finds it unbound.
            self.to_gd().call_deferred("_report", &[]);
        }
    }
}

#[godot_api]
impl BattleSimulation {
    /// More matches have been played: [param fraction] is from 0 to 1. At most once a frame.
    #[signal]
    fn progressed(fraction: f64);
    /// The simulation has ended or was cancelled. [param summary] has the keys of
    /// `beast-sim run --json`, such as `matches`, `mean_rounds`, `ties`, `wins_by_bot`,
    /// `wins_by_order` and `cancelled`.
    #[signal]
    fn finished(summary: VarDictionary);

    /// Sets [member bots]. An entry that is no difficulty gives an error, and [method start] is
    /// then refused.
    #[func]
    fn set_bots(&mut self, bots: Variant) {
        self.bots = Lineup::read(&bots);
    }

    /// Starts playing. Returns an empty name, or a code such as `&"too_few_seats"` or
    /// `&"already_running"`, which [method get_refusal_message] explains.
    #[func(gd_self)]
    fn start(mut this: Gd<Self>) -> StringName {
        let outcome = this.bind_mut().launch();
        refusal::warn("start", &outcome);
        this.bind_mut().refusals.note(&outcome)
    }

    /// Stops early. [signal finished] still follows, with the matches that were completed.
    #[func]
    fn cancel(&mut self) {
        if let Some(run) = &self.run {
            run.monitor.cancel();
        }
    }

    /// True from [method start] until [signal finished].
    #[func]
    fn is_running(&mut self) -> bool {
        self.run.is_some()
    }

    /// The fraction that [signal progressed] last gave.
    #[func]
    fn get_progress(&mut self) -> f64 {
        self.progress
    }

    /// Why the last [method start] was refused; empty if it was not.
    #[func]
    fn get_refusal_message(&mut self) -> GString {
        self.refusals.message()
    }

    /// Internal: passes on what the threads have done since the last frame.
    #[func(gd_self)]
    fn _report(mut this: Gd<Self>) {
        // Asked first, so that the last progress is never skipped.
        let is_done = this
            .bind_mut()
            .run
            .as_ref()
            .is_some_and(|run| run.worker.is_done());
        let progress = this.bind_mut().new_progress();
        if let Some(fraction) = progress {
            this.signals().progressed().emit(fraction);
        }
        if !this.is_instance_valid() {
            return;
        }
        let Some(run) = this.bind_mut().run.take_if(|_| is_done) else {
            return;
        };
        this.set_process_internal(false);
        let summary = match run.worker.finish() {
            Some(Ok(summary)) => {
                if let Some(dropped) = &summary.dropped_trigger {
                    godot_warn!("{dropped}");
                }
                summary_dictionary(&summary)
            }
            failure => {
                godot_error!("The simulation failed: {failure:?}");
                VarDictionary::new()
            }
        };
        this.signals().finished().emit(&summary);
    }
}

impl BattleSimulation {
    fn launch(&mut self) -> Result<(), Refused> {
        if self.run.is_some() {
            return Err(Refused::AlreadyRunning);
        }
        // Only the main thread may ask a node in the tree for its parent, or switch its processing.
        if !self.base().is_inside_tree() && self.base().get_parent().is_none() {
            return Err(Refused::NotInTree);
        }
        let simulation = self.read()?;
        let monitor = Arc::new(Monitor::default());
        let (watched, stopped, matches) = (monitor.clone(), monitor.clone(), simulation.matches);
        let worker = Worker::start(move || simulation.run(&watched), move || stopped.cancel());
        self.run = Some(Run {
            worker,
            monitor,
            matches,
        });
        self.progress = 0.0;
        self.to_gd()
            .call_deferred("set_process_internal", vslice![true]);
        Ok(())
    }

    fn read(&self) -> Result<Simulation, Refused> {
        let bot = |(index, &number): (usize, &i32)| {
            resources::difficulty(number.into(), || format!("bots[{index}]"))
        };
        let count = |field, value: i64| {
            u64::try_from(value).map_err(|_| Refused::NegativeCount { field, value })
        };
        let spare_cores = std::thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
        let bots = self.bots.0.as_slice().iter().enumerate();
        let (rules, powers) = BattleRules::read_or_standard(self.rules.as_ref())?;
        let simulation = Simulation {
            rules,
            powers,
            bots: bots.map(bot).collect::<Result<_, _>>()?,
            sides: Vec::new(),
            matches: count("matches", self.matches)?,
            seed: self.simulation_seed.cast_unsigned(),
            threads: match count("threads", self.threads)? {
                0 => spare_cores.max(1),
                threads => threads as usize,
            },
        };
        simulation.check()?;
        Ok(simulation)
    }

    fn new_progress(&mut self) -> Option<f64> {
        let fraction = self.run.as_ref()?.fraction();
        (std::mem::replace(&mut self.progress, fraction) != fraction).then_some(fraction)
    }
}

impl Run {
    fn fraction(&self) -> f64 {
        self.monitor.done() as f64 / self.matches as f64
    }
}

/// Goes by the JSON form, so that scripts and the command line get the same keys.
fn summary_dictionary(summary: &Summary) -> VarDictionary {
    crate::json::to_variant(&serde_json::json!(summary), |text| text.to_variant()).to()
}
