//! Who plays: from the manager's `seats` to the entrants of a match, and back.

use beast_rules::powers::Powers;
use beast_rules::{Chance, Difficulty, Entrant, Record, Rules, Seat};
use godot::prelude::*;

use super::{Battle, Session};
use crate::refusal::Refused;
use crate::resources::{BattleBot, BattleSeat};

/// The beasts given to seats that name none, and what a bot of each is called.
const BEASTS: [(&str, &str); Seat::MAX_COUNT] = [
    ("bear", "Bear"),
    ("condor", "Condor"),
    ("chameleon", "Chameleon"),
    ("frog", "Frog"),
];

/// A manager's `rules` and `seats`, checked.
pub struct Setup {
    rules: Rules,
    powers: Option<Powers>,
    entrants: Vec<Entrant>,
    scripts: Vec<Option<Gd<BattleBot>>>,
}

impl Setup {
    pub fn new(
        rules: Rules,
        powers: Option<Powers>,
        seats: &Array<Option<Gd<BattleSeat>>>,
    ) -> Result<Self, Refused> {
        if !seats.is_empty() {
            Seat::check_count(seats.len())?;
        }
        let (mut entrants, mut scripts) = (Vec::new(), Vec::new());
        for (index, seat) in seats.iter_shared().enumerate() {
            let seat = seat.ok_or(Refused::EmptySeat(index))?;
            entrants.push(seat.bind().read(index)?);
            scripts.push(seat.bind().scripted_bot());
        }
        Ok(Self {
            rules,
            powers,
            entrants,
            scripts,
        })
    }

    /// Refuses what only a deal finds, such as an unknown species.
    pub fn check(self) -> Result<(), Refused> {
        self.deal(1).map(drop)
    }

    /// Deals the hands and shuffles the order. With no seats, the seed also says how many bots
    /// face the one human.
    pub(super) fn deal(mut self, seed: u64) -> Result<Session, Refused> {
        if self.entrants.is_empty() {
            let bots = 1 + Chance::new(beast_bots::bot_seed(seed)).below(Seat::MAX_COUNT - 1);
            let bot = Entrant {
                bot: Some(Difficulty::default()),
                ..Entrant::default()
            };
            self.entrants.push(Entrant::default());
            self.entrants.resize(1 + bots, bot);
            self.scripts.resize(1 + bots, None);
        }
        let record = Record::with_powers(self.rules, self.powers.as_ref(), self.entrants, seed)?;
        Ok(Session::new(record, self.scripts))
    }
}

impl Battle {
    /// Fills in what the humans' seats leave blank; the first human's, from `PlayerStats`.
    pub fn setup_player(&self) {
        let mut profile = self.player_stats();
        if let (Some(profile), Ok(powers)) = (&mut profile, self.powers())
            && powers.species.iter().all(|it| it.id != profile.species)
        {
            profile.species.clear();
        }
        self.fill_in(false, |seat, entrant| {
            let profile = profile.take().unwrap_or_default();
            if entrant.species.is_empty() && !profile.species.is_empty() {
                (entrant.species, entrant.skin) = (profile.species, profile.skin);
            }
            if entrant.name.is_empty() {
                entrant.name = profile.name;
            }
            if entrant.name.is_empty() {
                entrant.name = format!("Player {}", seat.index() + 1);
            }
        });
    }

    /// Fills in what the bots' seats leave blank.
    pub fn setup_bots(&self) {
        self.fill_in(true, |_, _| {});
    }

    /// Has `fill` complete each bot or each human, then gives it a free beast and that beast's
    /// name if it still lacks them.
    fn fill_in(&self, bots: bool, mut fill: impl FnMut(Seat, &mut Entrant)) {
        let refusals = self.write(|session| {
            let record = &mut session.record;
            let fill_seat = |&seat: &Seat| {
                let mut entrant = record.entrants()[seat.index()].clone();
                if entrant.bot.is_some() != bots {
                    return None;
                }
                fill(seat, &mut entrant);
                complete(&mut entrant, seat, record);
                record.set_entrant(seat, entrant).err()
            };
            let seats = &Seat::ALL[..session.scripts.len()];
            seats.iter().filter_map(fill_seat).collect::<Vec<_>>()
        });
        for refusal in refusals.unwrap_or_default() {
            godot_error!("A seat was left blank: {refusal}");
        }
    }

    pub fn seats_in_play(&self) -> Array<Gd<BattleSeat>> {
        let seats = self.read(|session| {
            let entrants = session.record.entrants().iter().zip(&session.scripts);
            let seat = |(entrant, script): (_, &Option<_>)| {
                BattleSeat::from_entrant(entrant, script.clone())
            };
            entrants.map(seat).collect()
        });
        seats.unwrap_or_default()
    }

    /// The scripted bots of a loaded match. A save names no script, so each is taken from the
    /// same index of the manager's `seats`.
    pub(super) fn scripts_for(&self, record: &Record) -> Vec<Option<Gd<BattleBot>>> {
        let seats = self.manager().map(|manager| manager.bind().seats.clone());
        let script = |(index, entrant): (usize, &Entrant)| {
            if !entrant.scripted {
                return None;
            }
            let seat = seats.as_ref().and_then(|seats| seats.get(index)).flatten();
            let script = seat.and_then(|seat| seat.bind().scripted_bot());
            if script.is_none() {
                godot_warn!(
                    "Seat {index} was saved with a scripted bot, but seats[{index}] has none. \
                     The built-in bot plays in its place."
                );
            }
            script
        };
        record.entrants().iter().enumerate().map(script).collect()
    }
}

fn complete(entrant: &mut Entrant, seat: Seat, record: &Record) {
    let all = record.entrants();
    let defined = record
        .powers()
        .map(|powers| Vec::from_iter(powers.species.iter().map(|it| (&*it.id, &*it.name))));
    let beasts = defined.as_deref().unwrap_or(&BEASTS);
    if entrant.species.is_empty() {
        let is_free = |(species, _): &&(&str, _)| all.iter().all(|other| other.species != *species);
        let beast = beasts.iter().find(is_free).or(beasts.first());
        entrant.species = beast.map_or("", |(species, _)| species).into();
    }
    if entrant.name.is_empty() {
        let is_free = |name: &str| all.iter().all(|other| other.name != name);
        let mut beasts = beasts.iter().copied();
        entrant.name = match beasts.find(|(species, _)| entrant.species == *species) {
            Some((_, name)) if !name.is_empty() && is_free(name) => name.into(),
            _ => format!("Bot {}", seat.index() + 1),
        };
    }
}
