use beast_rules::Difficulty;
use godot::prelude::*;

use crate::editor::named_enum;
use crate::refusal::Refused;

/// A player that the computer controls.
///
/// Put it into [member BattleSeat.bot]. To write your own, extend this class and define
/// [method _choose_rock], [method _choose_card] or [method _choose_use]. Bots see only their own
/// seat's view.
///
/// ```gdscript
/// extends BattleBot
///
/// func _choose_rock(_view: Dictionary, rocks: PackedInt32Array) -> int:
///     for rock in rocks:
///         if BattleRules.rock_element(rock) == BattleRules.FIRE:
///             return rock
///     return -1
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct BattleBot {
    /// How well it plays: [constant EASY], [constant NORMAL] or [constant HARD]. For a scripted
    /// bot, this is who makes the choices that the script leaves open.
    #[export]
    #[var(get)]
    #[init(val = DifficultyNumber(Self::NORMAL))]
    pub(super) difficulty: DifficultyNumber,
    base: Base<Resource>,
}

named_enum! {
    /// A difficulty as scripts give it.
    pub struct DifficultyNumber is BattleBot.Difficulty {
        /// Chooses at random.
        EASY = Difficulty::Easy,
        /// Follows a fast heuristic.
        NORMAL = Difficulty::Normal,
        /// Searches, on a thread of its own.
        HARD = Difficulty::Hard,
    }
}

// The virtual methods are declared for the editor's help and completion. They are called by
// name, because the generated call panics if the script awaits.
#[allow(dead_code, unused_variables)]
#[godot_api]
impl BattleBot {
    /// The answer of [method _choose_use] that uses nothing more, and rolls.
    #[constant]
    pub const NO_USE: i32 = -2;

    /// Returns [member difficulty].
    #[func]
    fn get_difficulty(&self) -> DifficultyNumber {
        self.difficulty
    }

    /// Return one of [param rocks] to move there, or -1 to let the built-in bot choose. Any other
    /// answer, or an `await`, is reported and counts as -1. [param view] is as from
    /// [method BattleManager.get_view].
    #[func(virtual)]
    fn choose_rock(&self, view: VarDictionary, rocks: PackedInt32Array) -> i64 {
        -1
    }

    /// Called before the roll, for as long as something can be used. Each of [param uses] is
    /// `{seat, usable, id, item, request, target}`. Return the index of one, [constant NO_USE], or
    /// -1 to let the built-in bot choose. Any other answer, or an `await`, is reported and counts
    /// as -1.
    #[func(virtual)]
    fn choose_use(&self, view: VarDictionary, uses: Array<VarDictionary>) -> i64 {
        -1
    }

    /// Return one of [param slots] to play that card of `view.hand`, or -1 to let the built-in bot
    /// choose. Any other answer, or an `await`, is reported and counts as -1.
    #[func(virtual)]
    fn choose_card(&self, view: VarDictionary, slots: PackedInt32Array) -> i64 {
        -1
    }
}

impl BattleBot {
    pub fn with_difficulty(difficulty: Difficulty) -> Gd<Self> {
        let difficulty = DifficultyNumber(difficulty as i64);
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
