use beast_rules::{Entrant, Member, Refusal, Seat};
use godot::prelude::*;

use super::{BattleBeast, BattleBot, Counts, slots};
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
    /// Up to three beasts, of which the first that has health starts, in place of [member species]
    /// and [member skin]. If empty, the seat has that one beast, at the health of the rules.
    #[export]
    roster: Array<Option<Gd<BattleBeast>>>,
    /// The items and charms that it carries, by id, such as `{&"potion": 2, &"charm": 1}`: up to
    /// 99 of each, and 300 in all. If empty, it carries nothing in an encounter, and otherwise the
    /// powers' kit.
    #[export]
    items: Counts,
}

#[godot_api]
impl IResource for BattleSeat {
    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let is_roster = property == "roster";
        if is_roster {
            slots::set(&mut self.roster, &property, &value);
        }
        is_roster
    }
}

impl BattleSeat {
    pub fn from_entrant(entrant: &Entrant, bot: Option<Gd<BattleBot>>) -> Gd<Self> {
        Gd::from_object(Self {
            player_name: (&entrant.name).into(),
            species: (&entrant.species).into(),
            skin: entrant.skin,
            side: entrant.side.map_or(-1, i64::from),
            bot: bot.or_else(|| entrant.bot.map(BattleBot::with_difficulty)),
            roster: entrant
                .roster
                .iter()
                .map(BattleBeast::from_member)
                .map(Some)
                .collect(),
            items: entrant.items.as_ref().map(Counts::from).unwrap_or_default(),
        })
    }

    /// Its bot, if a script chooses for that bot.
    pub fn scripted_bot(&self) -> Option<Gd<BattleBot>> {
        self.bot.clone().filter(|bot| bot.get_script().is_some())
    }

    /// This seat for the rules. `index` is its place in `seats`, for messages.
    pub fn read(&self, index: usize) -> Result<Entrant, Refused> {
        let side = (self.side != -1)
            .then(|| u8::try_from(self.side))
            .transpose();
        let side = side.map_err(|_| Refusal::NoSuchSide {
            seat: Seat::ALL[index],
            number: self.side,
        })?;
        let entrant = self.read_sideless(&format!("seats[{index}]"))?;
        Ok(Entrant { side, ..entrant })
    }

    /// All but its side. `place` says where it is, for messages.
    pub fn read_sideless(&self, place: &str) -> Result<Entrant, Refused> {
        let difficulty = |bot: &Gd<BattleBot>| {
            super::difficulty(bot.bind().difficulty.0, || format!("{place}.bot"))
        };
        let roster = self.read_roster(place)?;
        let items = self.items.read().map_err(|entry| Refused::BadItems {
            place: place.into(),
            entry,
        })?;
        let first = roster.iter().find(|member| member.health.get() > 0);
        Ok(Entrant {
            name: self.player_name.to_string(),
            species: first.map_or_else(|| self.species.to_string(), |it| it.species.clone()),
            skin: first.map_or(self.skin, |it| it.skin),
            bot: self.bot.as_ref().map(difficulty).transpose()?,
            scripted: self.scripted_bot().is_some(),
            side: None,
            items: Some(items).filter(|bag| !bag.is_empty()),
            roster,
        })
    }

    fn read_roster(&self, place: &str) -> Result<Vec<Member>, Refused> {
        let read = |(index, beast): (usize, Option<Gd<BattleBeast>>)| {
            let member = beast.ok_or_else(|| "the slot is empty".to_owned());
            let member = member.and_then(|beast| beast.bind().read());
            member.map_err(|problem| Refused::BadBeast {
                place: format!("{place}.roster[{index}]"),
                problem,
            })
        };
        self.roster.iter_shared().enumerate().map(read).collect()
    }
}
