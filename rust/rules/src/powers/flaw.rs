//! What is wrong with definitions, and where.

use std::fmt::{Display, Write};

use serde_json::Value;

use crate::{Refusal, json};

pub(super) type Checked = Result<(), Flaw>;

pub(super) struct Flaw {
    /// Keys and indexes, innermost first.
    path: Vec<String>,
    problem: String,
}

impl Flaw {
    pub fn new(problem: impl Display) -> Self {
        Self {
            path: Vec::new(),
            problem: problem.to_string(),
        }
    }

    pub fn unless(is_sound: bool, problem: impl Display) -> Checked {
        is_sound.then_some(()).ok_or_else(|| Self::new(problem))
    }

    pub fn within(mut self, key: impl Display) -> Self {
        self.path.push(key.to_string());
        self
    }

    pub fn refusal(self, document: &Value) -> Refusal {
        Refusal::BadPowers(self.message(document))
    }

    /// Names the place by the ids along the way in `document`.
    pub fn message(self, document: &Value) -> String {
        let (mut value, mut place) = (document, String::new());
        for key in self.path.iter().rev() {
            let index = key.parse::<usize>().ok().filter(|_| value.is_array());
            value = index.map_or(&value[key], |index| &value[index]);
            let id = value["id"].as_str().filter(|id| !id.is_empty());
            let gap = if place.is_empty() { "" } else { " > " };
            match (index, id) {
                (Some(_), Some(id)) => write!(place, " `{id}`"),
                (Some(index), None) => write!(place, "[{index}]"),
                (None, Some(id)) => write!(place, "{gap}{key} `{id}`"),
                (None, None) => write!(place, "{gap}{key}"),
            }
            .expect("a string takes any text");
        }
        let gap = if place.is_empty() { "" } else { ": " };
        let message = format!("{place}{gap}{}", self.problem);
        json::shortened(json::printable(&message))
    }
}

/// Checks every entry of the list called `key`.
pub(super) fn each<T>(key: &str, list: &[T], mut check: impl FnMut(&T) -> Checked) -> Checked {
    let mut entries = list.iter().enumerate();
    entries.try_for_each(|(index, entry)| check(entry).map_err(|f| f.within(index).within(key)))
}
