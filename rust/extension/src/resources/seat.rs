use beast_rules::{Entrant, Refusal, Seat};
use godot::prelude::*;

use super::BattleBot;
use crate::refusal::Refused;

/// One player of a battle: a human, or a bot.
///
/// Put two to four of these into [member BattleManager.seats]. The manager reads them when a match
/// starts, and never changes them.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct BattleSeat {
    /// The name to show. If empty, the manager picks one.
    #[export]
    player_name: GString,
    /// The kind of beast, such as `&"condor"`. If empty, the manager picks one that is free.
    #[export]
    species: StringName,
    /// Which of the beast's looks to show. The manager only carries it, in saves too.
    #[export(range = (0.0, 9.0, or_greater))]
    skin: i32,
    /// The team that it joins, from 0 to 3, or -1 to play alone. Allies do not hurt each other, and
    /// win together.
    #[export(enum = (Alone = -1, A = 0, B = 1, C = 2, D = 3))]
    #[init(val = -1)]
    side: i64,
    /// The bot that plays this seat. Leave it empty for a human.
    #[export]
    bot: Option<Gd<BattleBot>>,
}

impl BattleSeat {
    pub fn from_entrant(entrant: &Entrant, bot: Option<Gd<BattleBot>>) -> Gd<Self> {
        Gd::from_object(Self {
            player_name: (&entrant.name).into(),
            species: (&entrant.species).into(),
            skin: entrant.skin,
            side: entrant.side.map_or(-1, i64::from),
            bot: bot.or_else(|| entrant.bot.map(BattleBot::with_difficulty)),
        })
    }

    /// Its bot, if a script chooses for that bot.
    pub fn scripted_bot(&self) -> Option<Gd<BattleBot>> {
        self.bot.clone().filter(|bot| bot.get_script().is_some())
    }

    /// This seat for the rules. `index` is its place in `seats`, for messages.
    pub fn read(&self, index: usize) -> Result<Entrant, Refused> {
        let difficulty = |bot: &Gd<BattleBot>| {
            super::difficulty(bot.bind().difficulty.0, || format!("seats[{index}].bot"))
        };
        let side = (self.side != -1)
            .then(|| u8::try_from(self.side))
            .transpose();
        let side = side.map_err(|_| Refusal::NoSuchSide {
            seat: Seat::ALL[index],
            number: self.side,
        })?;
        Ok(Entrant {
            name: self.player_name.to_string(),
            species: self.species.to_string(),
            skin: self.skin,
            bot: self.bot.as_ref().map(difficulty).transpose()?,
            scripted: self.scripted_bot().is_some(),
            side,
        })
    }
}
