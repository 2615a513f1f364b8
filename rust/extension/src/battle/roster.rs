//! Who plays: from the manager's `seats` to the entrants of a match, and back.

use beast_rules::powers::Powers;
use beast_rules::{Chance, Difficulty, Encounter, Entrant, Record, Rules, Seat};
use godot::prelude::*;
use serde_json::json;

use super::{Battle, Session};
use crate::refusal::Refused;
use crate::resources::{BattleBot, BattleRules, BattleSeat};

/// The beasts given to seats that name none, and what a bot of each is called.
const BEASTS: [(&str, &str); Seat::MAX_COUNT] = [
    ("bear", "Bear"),
    ("condor", "Condor"),
    ("chameleon", "Chameleon"),
    ("frog", "Frog"),
];

/// Which blanks of a seat to fill in.
#[derive(Clone, Copy, PartialEq)]
enum Blanks {
    Species,
    All,
}

/// A manager's `rules` and `seats`, or an encounter, checked.
pub struct Setup {
    rules: Rules,
    powers: Option<Powers>,
    entrants: Vec<Entrant>,
    scripts: Vec<Option<Gd<BattleBot>>>,
    encounter: Option<Encounter>,
}

impl Setup {
    pub fn new(
        rules: Option<&Gd<BattleRules>>,
        seats: &Array<Option<Gd<BattleSeat>>>,
    ) -> Result<Self, Refused> {
        let mut setup = Self::without_seats(rules)?;
        if !seats.is_empty() {
            Seat::check_count(seats.len())?;
        }
        for (index, seat) in seats.iter_shared().enumerate() {
            let seat = seat.ok_or_else(|| Refused::EmptySeat(format!("seats[{index}]")))?;
            setup.seat(seat.bind().read(index)?, seat.bind().scripted_bot());
        }
        Ok(setup)
    }

    pub fn without_seats(rules: Option<&Gd<BattleRules>>) -> Result<Self, Refused> {
        let (rules, powers) = BattleRules::read_or_standard(rules)?;
        Ok(Self {
            rules,
            powers,
            entrants: Vec::new(),
            scripts: Vec::new(),
            encounter: None,
        })
    }

    /// The set-up of `session`, if that is an encounter.
    pub(super) fn of_encounter(session: &Session) -> Option<Self> {
        let record = &session.record;
        Some(Self {
            encounter: Some(record.encounter()?.clone()),
            rules: *session.board().rules(),
            powers: record.powers().cloned(),
            entrants: record.entrants().to_vec(),
            scripts: session.scripts.clone(),
        })
    }

    pub fn seat(&mut self, entrant: Entrant, script: Option<Gd<BattleBot>>) {
        self.entrants.push(entrant);
        self.scripts.push(script);
    }

    pub fn into_encounter(self, encounter: Encounter) -> Self {
        let encounter = Some(encounter);
        Self { encounter, ..self }
    }

    /// Rosters need powers, so rules that have none get a set with nothing but the species.
    fn bare_powers(&self) -> Result<Powers, Refused> {
        let mut names = Vec::from(BEASTS);
        for entrant in &self.entrants {
            let members = entrant.roster.iter().map(|member| &member.species);
            for id in members.chain([&entrant.species]) {
                if !id.is_empty() && names.iter().all(|(known, _)| known != id) {
                    names.push((id, ""));
                }
            }
        }
        let species = Vec::from_iter(
            names
                .iter()
                .map(|(id, name)| json!({"id": id, "name": name})),
        );
        let source = json!({"species": species, "focus": {"max": 0, "start": 0}});
        Ok(Powers::from_value(source)?)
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
        if self.powers.is_none() && self.entrants.iter().any(Entrant::has_party) {
            self.powers = Some(self.bare_powers()?);
        }
        let powers = self.powers.as_ref();
        let record =
            Record::with_encounter(self.rules, powers, self.entrants, self.encounter, seed)?;
        Ok(Session::new(record, self.scripts))
    }
}

impl Battle {
    /// Fills in what the humans' seats leave blank; the first human's, from `PlayerStats`.
    pub fn setup_player(&self) {
        self.fill_in_humans(Blanks::All);
    }

    /// Fills in what the bots' seats leave blank.
    pub fn setup_bots(&self) {
        self.fill_in(true, Blanks::All, |_, _| {});
    }

    /// Gives every seat the species that Start would, ahead of time.
    pub(super) fn settle_species(&self) {
        self.fill_in_humans(Blanks::Species);
        self.fill_in(true, Blanks::Species, |_, _| {});
    }

    fn fill_in_humans(&self, blanks: Blanks) {
        let mut profile = self.player_stats();
        if let (Some(profile), Ok(powers)) = (&mut profile, self.powers())
            && powers.species.iter().all(|it| it.id != profile.species)
        {
            profile.species.clear();
        }
        self.fill_in(false, blanks, |seat, entrant| {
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

    /// Has `fill` complete each bot or each human, then gives it a free beast and that beast's
    /// name if it still lacks them.
    fn fill_in(&self, bots: bool, blanks: Blanks, mut fill: impl FnMut(Seat, &mut Entrant)) {
        let refusals = self.write(|session| {
            let record = &mut session.record;
            let fill_seat = |&seat: &Seat| {
                let mut entrant = record.entrants()[seat.index()].clone();
                if entrant.bot.is_some() != bots {
                    return None;
                }
                fill(seat, &mut entrant);
                complete(&mut entrant, seat, record);
                if blanks == Blanks::Species {
                    entrant
                        .name
                        .clone_from(&record.entrants()[seat.index()].name);
                }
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
        let seats = self
            .manager()
            .map(|mut manager| manager.bind_mut().seats.clone());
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
