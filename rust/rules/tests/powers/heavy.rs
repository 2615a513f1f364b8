//! Documents that are as heavy as the limits allow: some by design, and any number by seed.

use beast_rules::powers::Powers;
use beast_rules::{Bounded, Chance, Entrant, Record, Rules};
use serde_json::{Value, json};

use crate::generator::{Generator, IDS};

/// Effects that a document repeats.
pub struct Recipe {
    pub name: String,
    /// Repeated so often.
    lasting: Vec<Value>,
    /// Repeated as often as the limits then allow.
    filler: Vec<Value>,
    /// Whether every step of a turn starts a brawl that fires all the triggers that it can.
    brawls: bool,
}

impl Recipe {
    pub fn designed() -> Vec<Self> {
        let when = |kind: &str, count| vec![json!({"kind": kind}); count];
        let on_hit = |kind: &str| json!({"kind": kind, "on": "hit", "to": "everyone"});
        let with = |mut effect: Value, key: &str, value: Value| {
            effect[key] = value;
            effect
        };
        let armour =
            json!({"kind": "damage_taken", "to": "everyone", "when": when("valid_target", 1)});
        let edge = json!({"kind": "damage_dealt"});
        let value = json!({"kind": "card_value", "when": when("range", 31)});
        let never = [json!({"kind": "wounded", "amount": 99})];
        let mist = json!({"kind": "untargetable", "to": "everyone", "when": never});
        let flicker =
            ["add_status", "remove_status"].map(|it| with(on_hit(it), "status", "a".into()));
        let storms = ["a", "b"].map(|it| with(on_hit("set_weather"), "weather", it.into()));
        let fussy = |kind| with(on_hit("focus"), "when", when(kind, 32).into());
        let redraw = with(on_hit("redraw"), "count", 12.into());
        let blows = vec![on_hit("damage"), on_hit("heal")];
        [
            ("blows", vec![], blows.clone(), true),
            ("armoured blows", vec![armour.clone(); 8], blows, true),
            ("armour", vec![], vec![armour.clone()], true),
            ("edges", vec![], vec![edge.clone()], true),
            ("mist", vec![], vec![mist.clone(), armour.clone()], true),
            ("ranges", vec![], vec![fussy("range")], true),
            ("targets", vec![], vec![fussy("valid_target")], true),
            ("redraws", vec![], vec![redraw], true),
            ("statuses", vec![], flicker.into(), true),
            ("storms", vec![], storms.into(), true),
            ("calm armour", vec![], vec![armour.clone()], false),
            ("calm edges", vec![], vec![edge, value.clone()], false),
            ("calm values", vec![], vec![value], false),
            ("calm mist", vec![armour], vec![mist], false),
        ]
        .map(|(name, lasting, filler, brawls)| Self {
            name: name.into(),
            lasting,
            filler,
            brawls,
        })
        .into()
    }

    pub fn seeded(seed: u64) -> Self {
        let mut generator = Generator(Chance::new(seed));
        let mut effects = |most| {
            let count = 1 + generator.0.below(most);
            let effects = (0..count).map(|_| {
                let mut effect = generator.effect();
                effect["on"] = generator.pick(&["hit", "hit", "strike", "move"]).into();
                let when = effect["when"].as_array().unwrap().iter().cycle();
                effect["when"] = when.take(generator.pick(&[0, 1, 32])).cloned().collect();
                effect
            });
            Vec::from_iter(effects)
        };
        Self {
            name: format!("seed {seed}"),
            lasting: effects(3),
            filler: effects(3),
            brawls: !seed.is_multiple_of(4),
        }
    }

    /// The accepted document with the most filler, if any is accepted.
    pub fn heaviest(&self) -> Option<Powers> {
        let powers = |count| Powers::from_value(self.document(count)).ok();
        let counts = Vec::from_iter(1..850);
        powers(counts.partition_point(|&count| powers(count).is_some()))
    }

    /// Every beast is under every effect from the start, and has many uses to weigh.
    pub fn document(&self, filler: usize) -> Value {
        let mut effects = vec![json!({"kind": "heal", "amount": 99, "on": "move"})];
        if self.brawls {
            let moments = ["turn", "roll", "move", "play", "hit"];
            effects.extend(moments.map(|on| json!({"kind": "damage", "to": "rivals", "on": on})));
            effects.push(json!({"kind": "heal", "amount": 99, "to": "everyone", "on": "hit"}));
        }
        effects.extend(
            self.lasting
                .iter()
                .chain(self.filler.iter().cycle().take(filler))
                .cloned(),
        );
        let blank = Vec::from_iter(IDS.map(|id| json!({"id": id})));
        let (mut statuses, mut start) = (blank.clone(), Vec::new());
        for (id, effects) in effects.chunks(Powers::MAX_LIST).enumerate() {
            statuses.push(json!({"id": id.to_string(), "effects": effects}));
            start.push(json!({"kind": "add_status", "status": id.to_string(), "rounds": 0}));
        }
        let ids = || (0..16).map(|id| id.to_string());
        let item =
            |id| json!({"id": id, "chain": "aim", "effects": [{"kind": "damage", "to": "target"}]});
        let checks = vec![json!({"kind": "valid_target"}); Powers::MAX_LIST];
        json!({
            "chains": [{"id": "aim", "checks": checks, "request": {"kind": "target"}}],
            "items": Value::from_iter(ids().map(item)),
            "kit": Value::from_iter(ids().map(|id| json!({"item": id, "count": 9}))),
            "species": [{"id": "x", "ability": {"id": "y", "states": [
                {"id": "dress", "kind": "wait_for_event", "event": "turn", "next": "go", "effects": start},
                {"id": "go", "kind": "wait_for_use", "chain": "aim", "next": "go"},
            ]}}],
            "statuses": statuses,
            "weathers": blank,
            "terrains": blank,
            "forms": blank,
        })
    }
}

/// Four of the first species, with the most health and the largest hands.
pub fn crowded(powers: &Powers, rounds: i64) -> Record {
    let rules = Rules {
        health: Bounded::new("health", 99).unwrap(),
        hand_size: Bounded::new("hand_size", 12).unwrap(),
        round_limit: Bounded::new("round_limit", rounds).unwrap(),
        ..Rules::STANDARD
    };
    let entrant = Entrant {
        species: powers.species[0].id.clone(),
        ..Entrant::default()
    };
    Record::with_powers(rules, Some(powers), vec![entrant; 4], 1).unwrap()
}
