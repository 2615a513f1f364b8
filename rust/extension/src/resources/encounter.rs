use beast_rules::{Encounter, Entrant, Seat};
use godot::prelude::*;

use super::{BattleRules, BattleSeat, preset, slots};
use crate::battle::Setup;
use crate::refusal::Refused;

/// A battle that your world starts: against whom, under which rules, and for what.
///
/// Pass it to [method BattleManager.start_encounter], and take the result from
/// [signal BattleManager.encounter_ended]. The player is seat 0, then come the allies and then the
/// opponents: four seats at most.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct BattleEncounter {
    /// The other side. A seat with no bot is played by a NORMAL one.
    #[export]
    opponents: Array<Option<Gd<BattleSeat>>>,
    /// Who fights beside the player. A seat with no bot is played by a NORMAL one.
    #[export]
    allies: Array<Option<Gd<BattleSeat>>>,
    /// If empty, [method BattleRules.powers].
    #[export]
    rules: Option<Gd<BattleRules>>,
    /// The id of the weather that it starts in, such as `&"rain"`, which lasts until replaced.
    #[export]
    weather: StringName,
    /// Whether the player's side may flee, and the player befriend an opponent.
    #[export]
    is_wild: bool,
    /// What the outcome pays for winning or befriending.
    #[export(range = (0.0, 1000.0, or_greater))]
    reward: i64,
}

#[godot_api]
impl IResource for BattleEncounter {
    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        match property.to_string().as_str() {
            "opponents" => slots::set(&mut self.opponents, &property, &value),
            "allies" => slots::set(&mut self.allies, &property, &value),
            _ => return false,
        }
        true
    }
}

impl BattleEncounter {
    /// What `player` would meet, checked.
    pub fn read(&self, player: Gd<BattleSeat>) -> Result<Setup, Refused> {
        let bad = |problem: String| Refused::BadEncounter(problem);
        if self.opponents.is_empty() {
            return Err(bad("it has no opponents".into()));
        }
        Seat::check_count(1 + self.allies.len() + self.opponents.len())?;
        let reward = u32::try_from(self.reward).map_err(|_| {
            let (reward, most) = (self.reward, u32::MAX);
            bad(format!("reward must be from 0 to {most}, but is {reward}"))
        })?;
        let mut seats = vec![(player, "player".to_owned(), 0)];
        for (list, name, side) in [
            (&self.allies, "allies", 0),
            (&self.opponents, "opponents", 1),
        ] {
            for (index, seat) in list.iter_shared().enumerate() {
                let place = format!("{name}[{index}]");
                let seat = seat.ok_or_else(|| Refused::EmptySeat(place.clone()))?;
                seats.push((seat, place, side));
            }
        }
        let usual = || preset::get().map(BattleRules::standard_with);
        let mut setup = Setup::without_seats(self.rules.clone().or_else(usual).as_ref())?;
        for (index, (seat, place, side)) in seats.into_iter().enumerate() {
            let (seat, is_player) = (seat.bind(), index == Encounter::PLAYER.index());
            let entrant = seat.read_sideless(&place)?;
            let entrant = Entrant {
                side: Some(side),
                bot: entrant.bot.or((!is_player).then(Default::default)),
                items: entrant.items.or(Some(Default::default())),
                ..entrant
            };

            setup.seat(entrant, seat.scripted_bot());
        }
        Ok(setup.into_encounter(Encounter {
            weather: self.weather.to_string(),
            is_wild: self.is_wild,
            reward,
        }))
    }
}
