//! From resources to the JSON that the rules read. No script runs meanwhile.

use std::collections::HashMap;

use beast_rules::Refusal;
use beast_rules::powers::Powers;
use godot::prelude::*;
use serde_json::{Value, json};

use super::part::Part;

pub type Exported<T> = Result<T, Refusal>;

/// The most entries of arrays, counting a shared part each time that it is written.
const MAX_PARTS: usize = 10_000;
/// The most parts within parts, through links too.
const MAX_DEPTH: usize = 64;

#[derive(Default)]
pub struct Exporter {
    /// The parts being written, outermost first, with their ids.
    path: Vec<(InstanceId, String)>,
    /// The parts that links lead to, each with its list.
    linked: Vec<(&'static str, Value)>,
    ids: HashMap<InstanceId, Value>,
    parts: usize,
}

impl Exporter {
    pub fn part<T: Part>(&mut self, part: &Gd<T>) -> Exported<Value> {
        let (instance, part) = (part.instance_id(), part.bind());
        let is_cycle = self.path.iter().any(|(outer, _)| *outer == instance);
        self.path.push((instance, part.id()));
        if is_cycle {
            return Err(self.refusal(&format!(
                "its links lead back to it, which Godot cannot save: link to a new {} that has \
                 only the same id",
                T::class_id()
            )));
        }
        if self.path.len() > MAX_DEPTH {
            return Err(self.refusal(&format!("parts are nested more than {MAX_DEPTH} deep")));
        }
        let exported = part.export(self);
        self.path.pop();
        exported
    }

    /// The id of `part`, which is written once, for its list.
    pub fn link<T: Part>(&mut self, part: &Gd<T>) -> Exported<Value> {
        if let Some(id) = self.ids.get(&part.instance_id()) {
            return Ok(id.clone());
        }
        let (mut entry, list) = (self.part(part)?, T::LIST.unwrap_or_default());
        if list == "chains" && entry.get("id").is_none() {
            // Nobody but messages needs a chain's id, so it is named after its first user.
            let users = self.named_path();
            let user = users[users.len().saturating_sub(2)..].join(".");
            entry["id"] = format!("{user:.56}.{}", self.linked.len()).into();
        }
        let id = json!(entry["id"].as_str().unwrap_or_default());
        self.ids.insert(part.instance_id(), id.clone());
        self.linked.push((list, entry));
        Ok(id)
    }

    pub fn count(&mut self, parts: usize) -> Exported<()> {
        self.parts += parts;
        match self.parts {
            ..=MAX_PARTS => Ok(()),
            _ => Err(self.refusal(&format!("there are over {MAX_PARTS} parts in all"))),
        }
    }

    /// Adds to the lists of `set` whatever was linked and is not there, and checks the whole.
    pub fn finish(mut self, mut set: Value) -> Exported<Powers> {
        self.linked.sort_by_key(|(_, entry)| is_stand_in(entry));
        for (list, entry) in self.linked {
            let mut entries = set[list]
                .as_array_mut()
                .map(std::mem::take)
                .unwrap_or_default();
            let is_it = |other: &Value| {
                *other == entry || is_stand_in(&entry) && other["id"] == entry["id"]
            };
            if !entries.iter().any(is_it) {
                entries.push(entry);
            }
            set[list] = entries.into();
        }
        Powers::from_value(set)
    }

    fn named_path(&self) -> Vec<&str> {
        let ids = self.path.iter().map(|(_, id)| id.as_str());
        ids.filter(|id| !id.is_empty()).collect()
    }

    fn refusal(&self, problem: &str) -> Refusal {
        let ids = self.named_path().into_iter().take(8);
        let place = Vec::from_iter(ids.map(|id| format!("`{id:.64}`"))).join(" > ");
        let gap = if place.is_empty() { "" } else { ": " };
        Refusal::BadPowers(beast_rules::printable(&format!("{place}{gap}{problem}")))
    }
}

/// A part with nothing but an id stands for the part that has that id, if there is one.
fn is_stand_in(entry: &Value) -> bool {
    let mut keys = entry
        .as_object()
        .into_iter()
        .flat_map(|fields| fields.keys());
    keys.all(|key| key == "id" || key == "family")
}

/// What is wrong with `part`, in a set that holds only that in its `list`.
pub fn problem<T: Part>(part: &Gd<T>, list: &str) -> GString {
    let mut exporter = Exporter::default();
    let checked = exporter.part(part).and_then(|entry| {
        exporter.finish(match list {
            "abilities" => json!({"species": [{"id": "any", "ability": entry}]}),
            _ => json!({list: [entry]}),
        })
    });
    match checked {
        Err(Refusal::BadPowers(problem)) => problem.trim_start_matches("species `any` > ").into(),
        _ => GString::new(),
    }
}
