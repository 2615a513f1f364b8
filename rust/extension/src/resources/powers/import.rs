//! From checked definitions to new resources.

use std::collections::HashMap;

use beast_rules::powers::Powers;
use godot::prelude::*;
use serde_json::{Value, json};

use super::part::Part;

pub struct Importer {
    powers: Powers,
    /// By list and id, the parts that links lead to; `None` while one is being made.
    made: HashMap<(&'static str, String), Option<Gd<Resource>>>,
    depth: usize,
}

/// How many links in a row are followed. Further ones get stand-ins, so that the stack is safe.
const MAX_LINKS: usize = 8;

impl Importer {
    pub fn new(powers: &Powers) -> Self {
        Self {
            powers: powers.clone(),
            made: HashMap::new(),
            depth: 0,
        }
    }

    pub fn part<T: Part>(&mut self, source: &Value) -> Gd<T> {
        let mut part = T::new_gd();
        part.bind_mut().import(source, self);
        part
    }

    /// The one part with that id, or a stand-in for it where a link would close a cycle.
    pub fn linked<T: Part>(&mut self, id: &str) -> Option<Gd<T>> {
        let (powers, list) = (self.powers.clone(), T::LIST?);
        let mut entries = powers.source()[list].as_array()?.iter();
        let source = entries.find(|entry| entry["id"] == id)?;
        let key = (list, id.to_owned());
        match self.made.get(&key) {
            Some(Some(part)) => return part.clone().try_cast().ok(),
            None if self.depth < MAX_LINKS => {}
            _ => return Some(self.part(&json!({"id": id}))),
        }
        self.made.insert(key.clone(), None);
        self.depth += 1;
        let part = self.part::<T>(source);
        self.depth -= 1;
        self.made.insert(key, Some(part.clone().upcast()));
        Some(part)
    }
}
