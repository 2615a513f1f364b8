//! Why a call from a script was not carried out.

use beast_bots::simulation::SimulationError;
use beast_rules::{Refusal, Seat, Step};

/// The rules' refusals, and those that only make sense among nodes.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    ByRules(#[from] Refusal),
    #[error(transparent)]
    BySimulator(#[from] SimulationError),
    #[error("{field} cannot be negative, but is {value}")]
    NegativeCount { field: &'static str, value: i64 },
    #[error("a simulation is running already: await `finished`, after cancel() if need be")]
    AlreadyRunning,
    #[error("a simulation reports from the scene tree: add it as a child before start()")]
    NotInTree,
    #[error("no match is under way: call start_battle() or load_battle() first")]
    NoMatch,
    #[error("cannot {0} now: no human has been asked to act; wait for input_requested")]
    NotAsked(Step),
    #[error("cannot {0} now: it is the turn of seat {1}, a bot")]
    BotsTurn(Step, Seat),
    #[error("no human has been asked to act, so there is nobody to give a hint to")]
    NobodyToAdvise,
    #[error("no use is pending: call begin_use() first")]
    NoPendingUse,
    #[error("cannot go on with the turn while a use is pending: finish it, or call cancel_use()")]
    UseIsPending,
    #[error("the use has no target yet: call choose_target() first")]
    NoTargetYet,
    #[error("the use cannot be aimed at {target}: its targets are {valid:?}")]
    InvalidTarget { target: i64, valid: Vec<i32> },
    #[error("this match defines no {kind:.64} `{id:.64}`")]
    NoSuchDefinition { kind: String, id: String },
    #[error("{0} is empty: put a BattleSeat there, or remove the entry")]
    EmptySeat(String),
    #[error("the encounter cannot be played: {0}")]
    BadEncounter(String),
    #[error("{place} cannot be played: {problem}")]
    BadBeast { place: String, problem: String },
    #[error("{place}.items must map ids to counts from 0 to 99, but has {entry:.100}")]
    BadItems { place: String, entry: String },
    #[error("{place} has difficulty {number}: use BattleBot.EASY, NORMAL or HARD")]
    UnknownDifficulty { place: String, number: i64 },
    #[error(
        "{state} has {field} = {number}: use BattleState.NONE, START, LOOP, TURN, REFEREE or END"
    )]
    UnknownHook {
        state: String,
        field: &'static str,
        number: i64,
    },
    #[error("the state is null or has been freed")]
    NullState,
    #[error("{0} is not one of this manager's states: add a BattleState as its child")]
    ForeignState(String),
    #[error("no state is called \"{name}\": this manager has {known}")]
    UnknownState { name: String, known: String },
    #[error("{0} cannot be entered before its time; finish() goes to whichever state is due")]
    TooEarly(&'static str),
    #[error("{0} cannot finish, as it is not the current state or is being left already")]
    NotCurrent(String),
    #[error("the call comes from {0}, whose match has since been restarted or loaded")]
    LeftOver(String),
    #[error("a manager in the tree answers only the main thread: use call_deferred()")]
    NotMainThread,
    #[error("another thread is using this manager: give each thread its own")]
    BusyOnThread,
    #[error("{0} has no manager: add it as a child of a BattleManager")]
    NoManager(String),
    #[error("a replay cannot be changed: call start_battle() or load_battle() to play")]
    Replaying,
    #[error("no replay is open: call load_replay() first")]
    NoReplay,
    #[error("the replay has no position {position}: it goes from 0 to {length}")]
    NoSuchPosition { position: i64, length: usize },
    #[error("battles do not run in the editor")]
    InEditor,
}

impl Refused {
    /// The stable code that scripts get back.
    pub fn code(&self) -> &'static str {
        match self {
            Self::ByRules(refusal) => refusal.code(),
            Self::BySimulator(error) => error.code(),
            Self::NegativeCount { .. } => "negative_count",
            Self::AlreadyRunning => "already_running",
            Self::NotInTree => "not_in_tree",
            Self::NoMatch => "no_match",
            Self::NotAsked(_) | Self::BotsTurn(..) | Self::NobodyToAdvise => "not_your_turn",
            Self::NoPendingUse | Self::UseIsPending | Self::NoTargetYet => "wrong_step",
            Self::InvalidTarget { .. } => "invalid_target",
            Self::NoSuchDefinition { .. } => "no_such_definition",
            Self::EmptySeat(_) => "empty_seat",
            Self::BadEncounter(_) => "invalid_encounter",
            Self::BadBeast { .. } => "invalid_roster",
            Self::BadItems { .. } => "invalid_items",
            Self::UnknownDifficulty { .. } => "unknown_difficulty",
            Self::UnknownHook { .. } => "unknown_hook",
            Self::NullState => "null_state",
            Self::ForeignState(_) => "foreign_state",
            Self::UnknownState { .. } => "unknown_state",
            Self::TooEarly(_) => "too_early",
            Self::NotCurrent(_) | Self::LeftOver(_) => "not_current",
            Self::NotMainThread | Self::BusyOnThread => "wrong_thread",
            Self::NoManager(_) => "no_manager",
            Self::Replaying => "replaying",
            Self::NoReplay => "no_replay",
            Self::NoSuchPosition { .. } => "no_such_position",
            Self::InEditor => "in_editor",
        }
    }
}

/// Turns outcomes into the codes that scripts get, and remembers the last message.
#[derive(Default)]
pub struct Refusals {
    message: String,
}

impl Refusals {
    /// The code for `outcome`: empty if it was accepted.
    pub fn note(&mut self, outcome: &Result<(), Refused>) -> godot::builtin::StringName {
        self.message.clear();
        let Err(refused) = outcome else {
            return Default::default();
        };
        self.message = refused.to_string();
        refused.code().into()
    }

    /// Why the last call was refused; empty if it was not.
    pub fn message(&self) -> godot::builtin::GString {
        (&self.message).into()
    }
}

/// Shows a refusal in the debugger, where a script that ignores the code will still see it.
pub fn warn(call: &str, outcome: &Result<(), Refused>) {
    if let Err(refused) = outcome {
        godot::global::godot_warn!("{call}() was refused ({}): {refused}", refused.code());
    }
}
