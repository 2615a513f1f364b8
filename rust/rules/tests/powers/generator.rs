//! Seeded random definitions, set-ups and actions.

use beast_rules::powers::{Aim, CheckKind, EffectKind, Kind, Powers, StateKind, Usable};
use beast_rules::{Action, Bounded, Chance, Encounter, Entrant, Member, Record, Rock, Rules, Seat};
use serde_json::{Value, json};

const MOMENTS: [&str; 9] = [
    "start", "end", "turn", "roll", "move", "play", "hit", "strike", "round",
];

/// Every list uses these ids.
pub const IDS: [&str; 4] = ["a", "b", "c", "d"];

pub struct Generator(pub Chance);

impl Generator {
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.below(options.len())]
    }

    /// The seeds that set up encounters.
    pub const ENCOUNTERS: std::ops::Range<u64> = 1000..1300;

    /// Every fourth seed plays the preset.
    pub fn set_up(seed: u64) -> (Record, Self) {
        let mut this = Self(Chance::new(seed));
        let powers = if seed.is_multiple_of(4) {
            Powers::preset().clone()
        } else {
            this.powers()
        };
        let rules = Rules {
            health: Bounded::new("health", this.pick(&[2, 5, 12])).unwrap(),
            round_limit: Bounded::new("round_limit", this.pick(&[4, 12])).unwrap(),
            ..this.pick(&Rules::PRESETS).1
        };
        let entrant = |seat: usize| Entrant {
            species: powers.species[this.0.below(powers.species.len())]
                .id
                .clone(),
            side: (seed.is_multiple_of(3)).then_some(seat as u8 % 2),
            ..Entrant::default()
        };
        let mut entrants: Vec<_> = (0..2 + seed as usize / 12 % 3).map(entrant).collect();
        let encounter = Self::ENCOUNTERS
            .contains(&seed)
            .then(|| this.encounter(&powers, &mut entrants));
        let record = Record::with_encounter(rules, Some(&powers), entrants, encounter, seed);
        (record.unwrap(), this)
    }

    fn encounter(&mut self, powers: &Powers, entrants: &mut [Entrant]) -> Encounter {
        for entrant in entrants {
            let count = self.0.below(Member::MAX_COUNT + 1);
            entrant.roster = (0..count)
                .map(|place| self.member(powers, place + 1 == count))
                .collect();
            let items = powers.items.iter().map(|item| &item.id);
            let ids = items.chain(powers.charms.iter().map(|charm| &charm.id));
            let bag = ids.map(|id| (id.clone(), self.number(0, 2))).collect();
            entrant.items = self.pick(&[true, true, false]).then_some(bag);
        }
        Encounter {
            weather: self.pick(&["", &powers.weathers[0].id]).into(),
            is_wild: self.pick(&[true, true, false]),
            reward: 5,
        }
    }

    fn member(&mut self, powers: &Powers, must_stand: bool) -> Member {
        let max_health: Bounded<1, 99> = self.number(1, 5);
        Member {
            species: powers.species[self.0.below(powers.species.len())]
                .id
                .clone(),
            skin: 0,
            max_health,
            health: self.number(must_stand.into(), max_health.get().into()),
            speed: self.number(1, 99),
        }
    }

    fn number<const MIN: u16>(&mut self, min: usize, max: usize) -> Bounded<MIN, 99> {
        Bounded::new("number", (min + self.0.below(max - min + 1)) as i64).unwrap()
    }

    /// Mostly a legal action, and sometimes any use or direct effect at all.
    pub fn action(&mut self, record: &Record) -> Action {
        let scene = record.game().board().powers().unwrap();
        let (seat, rock) = (
            self.pick(&Seat::ALL),
            Rock::new(self.0.below(Rock::COUNT) as i64).unwrap(),
        );
        let uses = Vec::from_iter(scene.uses());
        if scene.has_rosters() && self.0.below(8) == 0 {
            let any = self.0.below(4) as u8;
            let wild = [
                Action::Switch(any),
                Action::Flee,
                Action::Befriend(any, seat),
            ];
            return self.pick(&Vec::from_iter(scene.tactics().chain(wild)));
        }
        let effect = scene
            .definitions()
            .effect(self.part(EffectKind::KINDS), Some(rock));
        match (self.0.below(16), effect) {
            (0, Ok(effect)) => Action::Effect(seat, effect),
            (1, _) => {
                let item = Usable::Item(self.0.below(20) as u8);
                Action::Use(
                    self.pick(&[Usable::Ability, item]),
                    self.pick(&[Aim::None, Aim::Seat(seat), Aim::Rock(rock)]),
                )
            }
            (2..10, _) if !uses.is_empty() => self.pick(&uses),
            _ => self.pick(&record.game().legal_actions()),
        }
    }

    /// Rolls each entry again until the definitions take it.
    fn powers(&mut self) -> Powers {
        let blank = Value::from_iter(IDS.map(|id| json!({"id": id})));
        let lists = [
            "chains", "statuses", "weathers", "terrains", "forms", "items", "species",
        ];
        let mut source = Value::from_iter(lists.map(|list| (list, blank.clone())));
        source["kit"] = Value::from_iter(IDS.map(|id| json!({"item": id, "count": 2})));
        source["charms"] = json!([{"id": "charm"}, {"id": "great", "strength": 250}]);
        let mut context = source.clone();
        for list in lists {
            for (index, id) in IDS.into_iter().enumerate() {
                loop {
                    context[list][index] = self.entry(list);
                    context[list][index]["id"] = id.into();
                    if list == "species" {
                        context[list][index]["ability"]["id"] = id.into();
                    }
                    if Powers::from_value(context.clone()).is_ok() {
                        break;
                    }
                }
                source[list][index] = context[list][index].clone();
                if list != "chains" {
                    context[list] = blank.clone();
                }
            }
        }
        Powers::from_value(source).unwrap()
    }

    fn entry(&mut self, list: &str) -> Value {
        match list {
            "chains" => {
                json!({"checks": self.checks(), "request": {"kind": self.pick(&["instant", "target", "rock"])}})
            }
            "statuses" => {
                json!({"family": self.pick(&["major", "volatile", "side", "global"]), "effects": self.effects()})
            }
            "items" => json!({"chain": self.pick(&IDS), "effects": self.effects()}),
            "species" => json!({"ability": {
                "charges": {"max": 1 + self.0.below(2), "recharge_rounds": self.0.below(3)},
                "timer": {"length": 1 + self.0.below(3), "unit": self.pick(&["turns", "rounds"])},
                "states": IDS.map(|id| self.state(id)),
            }}),
            _ => json!({"effects": self.effects()}),
        }
    }

    fn state(&mut self, id: &str) -> Value {
        let mut state = self.part(StateKind::KINDS);
        state["id"] = id.into();
        state["next"] = self.pick(&IDS).into();
        state["effects"] = self.effects();
        state["leave_when"] = self.checks();
        state["spends_charge"] = (self.0.below(5) == 0).into();
        state["pauses_recharge"] = (self.0.below(5) == 0).into();
        state
    }

    fn effects(&mut self) -> Value {
        (0..1 + self.0.below(3)).map(|_| self.effect()).collect()
    }

    pub fn effect(&mut self) -> Value {
        let mut effect = self.part(EffectKind::KINDS);
        let to = self.pick(&["owner", "target", "rivals", "allies", "side", "everyone"]);
        let on = self.pick(&MOMENTS);
        effect["to"] = self.pick(&["owner", to]).into();
        effect["on"] = self.pick(&["start", on]).into();
        effect["range"] = self.pick(&[2, 9]).into();
        effect["when"] = self.checks();
        effect
    }

    fn checks(&mut self) -> Value {
        let checks = (0..self.pick(&[0, 0, 0, 1, 2])).map(|_| {
            let mut check = self.part(CheckKind::KINDS);
            check["of"] = self.pick(&["owner", "target"]).into();
            check
        });
        checks.collect()
    }

    /// Any of `kinds`, so that a new kind is tested as soon as it is declared.
    fn part(&mut self, kinds: &[Kind]) -> Value {
        let kind = self.pick(kinds);
        let mut part = json!({"kind": kind.name});
        for &field in kind.fields {
            let is_signed = matches!(
                kind.name,
                "damage_dealt" | "damage_taken" | "card_value" | "focus"
            );
            part[field] = match field {
                "chain" | "status" | "weather" | "terrain" | "form" | "timeout" => {
                    self.pick(&IDS).into()
                }
                "negate" | "shared_timer" => self.pick(&[false, true]).into(),
                "unit" => self.pick(&["turns", "rounds"]).into(),
                "event" => self.pick(&MOMENTS[2..]).into(),
                "element" => self.pick(&["wild", "air", "fire"]).into(),
                "relation" => self.pick(&["rival", "friend", "other", "anyone"]).into(),
                "destination" => self.pick(&["chosen", "owner", "random"]).into(),
                "percent" => self.pick(&[0, 100, 100, 250]).into(),
                "max" => self.pick(&[3, 6]).into(),
                "amount" if is_signed => self.pick(&[-3, -1, 1, 3]).into(),
                "length" if kind.name == "duration" => self.0.below(3).into(),
                _ => (1 + self.0.below(3)).into(),
            };
        }
        part
    }
}
