//! A match that a test can arrange, and read as the JSON that interfaces get.

use beast_rules::powers::{Aim, BeastInfo, List, Powers, Scene, Usable};
use beast_rules::{
    Action, Board, Entrant, Event, Health, Record, Refusal, Rock, Rules, Seat, Step,
};
use serde_json::{Value, json};

pub const A: Seat = Seat::ALL[0];
pub const B: Seat = Seat::ALL[1];
pub const C: Seat = Seat::ALL[2];
pub const D: Seat = Seat::ALL[3];

/// Enough that no clash ends a test early.
pub const FULL: u8 = 90;

pub struct Stage(pub Record);

pub fn rock(number: i64) -> Rock {
    Rock::new(number).unwrap()
}

/// The preset, with focus to spare.
pub fn preset() -> Value {
    let mut source = Powers::preset().source().clone();
    source["focus"] = json!({"max": 9, "start": 9, "refill": 9});
    source
}

/// Definitions whose species `x` has `ability`.
pub fn with_ability(mut ability: Value) -> Value {
    ability["id"] = "trick".into();
    json!({"species": [{"id": "x", "ability": ability}]})
}

impl Stage {
    pub fn new(source: Value, species: &[&str]) -> Self {
        Self::with_sides(source, species, &[None; 4])
    }

    /// The turn order is by seat, and the lead stays with the first.
    pub fn with_sides(source: Value, species: &[&str], sides: &[Option<u8>]) -> Self {
        let powers = Powers::from_value(source).unwrap();
        let health = Health::new("health", FULL.into()).unwrap();
        let rules = Rules {
            health,
            ..Rules::CLASSIC
        };
        let entrant = |(&species, &side): (&&str, _)| Entrant {
            species: species.into(),
            side,
            ..Entrant::default()
        };
        let entrants = Vec::from_iter(species.iter().zip(sides).map(entrant));
        let records =
            (0..).map(|seed| Record::with_powers(rules, Some(&powers), entrants.clone(), seed));
        let mut records = records.map(Result::unwrap);
        let mut stage = Self(
            records
                .find(|record| record.game().board().turn_order().is_sorted())
                .unwrap(),
        );
        stage.next_turn_of(A);
        stage
    }

    pub fn board(&self) -> &Board {
        self.0.game().board()
    }

    pub fn scene(&self) -> Scene<'_> {
        self.board().powers().unwrap()
    }

    pub fn beast(&self, seat: Seat) -> BeastInfo<'_> {
        self.scene().beast(seat)
    }

    pub fn state(&self, seat: Seat) -> &str {
        self.scene().ability(seat).unwrap().state
    }

    pub fn health(&self, seat: Seat) -> u8 {
        self.board().player(seat).health
    }

    pub fn step(&mut self) {
        self.0.apply(self.0.game().legal_actions()[0]).unwrap();
    }

    /// Takes at least one step.
    pub fn play_to(&mut self, step: Step) {
        self.step();
        while self.board().step() != step {
            self.step();
        }
    }

    pub fn next_turn_of(&mut self, seat: Seat) {
        self.play_to(Step::Roll);
        while self.board().active_seat() != Some(seat) {
            self.play_to(Step::Roll);
        }
    }

    pub fn item(&self, id: &str) -> Usable {
        Usable::Item(self.scene().definitions().find(List::Item, id).unwrap())
    }

    pub fn use_ability(&mut self, aim: Aim) {
        self.0.apply(Action::Use(Usable::Ability, aim)).unwrap();
    }

    pub fn use_item(&mut self, id: &str, aim: Aim) {
        self.0.apply(Action::Use(self.item(id), aim)).unwrap();
    }

    /// Why `seat` cannot use `usable`; null if it can.
    pub fn why_not(&self, seat: Seat, usable: Usable) -> Value {
        let scene = self.scene();
        scene
            .definitions()
            .describe(&scene.offer(seat, usable).err())
    }

    pub fn try_effect(
        &mut self,
        seat: Seat,
        effect: Value,
        rock: Option<Rock>,
    ) -> Result<(), Refusal> {
        let effect = self.scene().definitions().effect(effect, rock)?;
        self.0.apply(Action::Effect(seat, effect)).map(drop)
    }

    pub fn effect(&mut self, seat: Seat, effect: Value) {
        self.try_effect(seat, effect, None).unwrap();
    }

    pub fn hurt(&mut self, seat: Seat, amount: u8) {
        self.effect(seat, json!({"kind": "damage", "amount": amount}));
    }

    pub fn give(&mut self, seat: Seat, status: &str) {
        self.effect(
            seat,
            json!({"kind": "add_status", "status": status, "rounds": 0}),
        );
    }

    pub fn place(&mut self, seat: Seat, number: i64) {
        self.try_effect(seat, json!({"kind": "teleport"}), Some(rock(number)))
            .unwrap();
    }

    /// Every power event so far that has the fields of `pattern`.
    pub fn events(&self, pattern: Value) -> Vec<Value> {
        let events = self.0.history().iter().filter_map(|event| match event {
            Event::Power(event) => Some(self.scene().definitions().describe(event)),
            _ => None,
        });
        let fields = pattern.as_object().unwrap();
        events
            .filter(|event| fields.iter().all(|(key, value)| event[key] == *value))
            .collect()
    }
}
