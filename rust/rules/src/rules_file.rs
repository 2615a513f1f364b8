//! Rules as a JSON file that people write by hand.

use std::fmt;

use serde::de::{self, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::powers::Powers;
use crate::{MAX_FILE_BYTES, Refusal, Rules, json};

const VERSION: u32 = 1;

impl Rules {
    /// Reads a rules file. What it leaves out is as in [`Rules::STANDARD`].
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Refusal::BadRulesFile(format!(
                "it is over the limit of {MAX_FILE_BYTES} bytes"
            )));
        }
        json::parse(text).map_err(Refusal::BadRulesFile)
    }

    /// Reads a rules file that may hold definitions too, under `"powers"`.
    pub fn from_json_with_powers(text: &str) -> Result<(Self, Option<Powers>), Refusal> {
        let mut file = untyped(text);
        let Some(powers) = file.as_object_mut().and_then(|file| file.remove("powers")) else {
            return Ok((Self::from_json(text)?, None));
        };
        let rules = serde_path_to_error::deserialize(file).map_err(|error| {
            let problem = format!("in `{}`, {}", error.path(), error.inner());
            Refusal::BadRulesFile(json::shortened(json::printable(&problem)))
        })?;
        Ok((rules, Some(Powers::from_value(powers)?)))
    }

    /// As [`Rules::from_json_with_powers`], but a file that lists species holds powers alone,
    /// which go with the standard rules.
    pub fn from_json_or_powers(text: &str) -> Result<(Self, Option<Powers>), Refusal> {
        if untyped(text).get("species").is_some() {
            return Ok((Self::STANDARD, Some(Powers::from_json(text)?)));
        }
        Self::from_json_with_powers(text)
    }

    /// Writes a rules file, one field a line.
    pub fn to_json(&self) -> String {
        self.to_json_with_powers(None)
    }

    /// Writes a rules file that holds any definitions too, under `"powers"`.
    pub fn to_json_with_powers(&self, powers: Option<&Powers>) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            version: u32,
            #[serde(flatten)]
            rules: &'a Rules,
            #[serde(skip_serializing_if = "Option::is_none")]
            powers: Option<Value>,
        }
        let file = File {
            version: VERSION,
            rules: self,
            powers: powers.map(|powers| serde_json::json!(powers.source())),
        };
        serde_json::to_string_pretty(&file).expect("rules are plain data") + "\n"
    }
}

/// Null for a file that cannot be read, which [`Rules::from_json`] then explains.
fn untyped(text: &str) -> Value {
    let file = (text.len() <= MAX_FILE_BYTES).then(|| json::parse(text).ok());
    file.flatten().unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    Version,
    Health,
    HandSize,
    RoundLimit,
    LeadRotates,
    SitOutSwaps,
}

/// The one version that this build reads.
struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::checked_number(deserializer, |version| {
            let refusal = || format!("this build reads version {VERSION}, not {version}");
            (version == i64::from(VERSION))
                .then_some(Self)
                .ok_or_else(refusal)
        })
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RulesVisitor)
    }
}

struct RulesVisitor;

impl<'de> Visitor<'de> for RulesVisitor {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"rules, such as {"health": 5}"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Rules, A::Error> {
        let mut rules = Rules::STANDARD;
        let mut seen = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            // "Hand Size", as the inspector spells it, is `hand_size` too.
            let name = key.trim().to_lowercase().replace([' ', '-'], "_");
            let field = Field::deserialize(name.as_str().into_deserializer())?;
            if seen.contains(&field) {
                return Err(de::Error::custom(format_args!("`{name}` is given twice")));
            }
            seen.push(field);
            match field {
                Field::Version => Version = map.next_value()?,
                Field::Health => rules.health = map.next_value()?,
                Field::HandSize => rules.hand_size = map.next_value()?,
                Field::RoundLimit => rules.round_limit = map.next_value()?,
                Field::LeadRotates => rules.lead_rotates = map.next_value()?,
                Field::SitOutSwaps => rules.sit_out_swaps = map.next_value()?,
            }
        }
        Ok(rules)
    }
}
