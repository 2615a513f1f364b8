use beast_rules::Difficulty;
use godot::prelude::*;

use crate::refusal::Refused;

/// A player that the computer controls.
///
/// Put it into a BattleSeat's `bot`. To write your own, extend this class and define
/// `_choose_rock`, `_choose_card` or both. Bots see only their own seat's view.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct BattleBot {
    /// How well it plays: `EASY`, `NORMAL` or `HARD`. For a scripted bot, this is who makes the
    /// choices that the script leaves open.
    #[export(enum = (Easy = 0, Normal = 1, Hard = 2))]
    #[init(val = Self::NORMAL)]
    pub(super) difficulty: i64,
    base: Base<Resource>,
}

// The virtual methods are declared for the editor's help and completion. They are called by
// name, because the generated call panics if the script awaits.
#[allow(dead_code, unused_variables)]
#[godot_api]
impl BattleBot {
    /// Chooses at random.
    #[constant]
    const EASY: i64 = Difficulty::Easy as i64;
    /// Follows a fast heuristic.
    #[constant]
    pub const NORMAL: i64 = Difficulty::Normal as i64;
    /// Searches, on a thread of its own.
    #[constant]
    const HARD: i64 = Difficulty::Hard as i64;

    /// Return one of `rocks` to move there, or -1 to let the built-in bot choose. Any other answer,
    /// or an `await`, is reported and counts as -1. `view` is as from BattleManager's `get_view`.
    #[func(virtual)]
    fn choose_rock(&self, view: VarDictionary, rocks: PackedInt32Array) -> i64 {
        -1
    }

    /// Return one of `slots` to play that card of `view.hand`, or -1 to let the built-in bot
    /// choose. Any other answer, or an `await`, is reported and counts as -1.
    #[func(virtual)]
    fn choose_card(&self, view: VarDictionary, slots: PackedInt32Array) -> i64 {
        -1
    }
}

impl BattleBot {
    pub fn with_difficulty(difficulty: Difficulty) -> Gd<Self> {
        let difficulty = difficulty as i64;
        Gd::from_init_fn(|base| Self { difficulty, base })
    }
}

/// The difficulty with that number. `place` says where the number came from, for a refusal.
pub fn difficulty(number: i64, place: impl FnOnce() -> String) -> Result<Difficulty, Refused> {
    match number {
        BattleBot::EASY => Ok(Difficulty::Easy),
        BattleBot::NORMAL => Ok(Difficulty::Normal),
        BattleBot::HARD => Ok(Difficulty::Hard),
        _ => Err(Refused::UnknownDifficulty {
            place: place(),
            number,
        }),
    }
}
