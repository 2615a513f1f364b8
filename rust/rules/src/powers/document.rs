//! Reading definitions, once, into something that matches share.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::Serialize;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::effect::Hooks;
use super::field::{Field, Ids, List};
use super::flaw::{Checked, Flaw};
use super::state::{FIRST_STATUS, Sources};
use super::validation::{distinct_abilities, validate};
use super::{Definitions, Family, worst_case};
use crate::{MAX_FILE_BYTES, Refusal, json};

/// Definitions that have been checked. Clones share them, and it derefs to [`Definitions`].
#[derive(Clone)]
pub struct Powers(Arc<Document>);

#[derive(Clone)]
struct Document {
    definitions: Definitions,
    ids: Ids,
    /// By family, a bit for each of its statuses.
    families: [u32; Family::ALL.len()],
    /// By hook, the sources that may have it.
    carriers: [Sources; Hooks::BITS as usize],
    /// As it was given, with sorted keys and whole numbers. Saves hold this, so that fields added
    /// to a kind later do not change their checksums.
    source: Value,
}

impl Powers {
    /// The most bytes of definitions, written without white space.
    pub const MAX_BYTES: usize = 150_000;
    /// The most entries in any list.
    pub const MAX_LIST: usize = 32;
    /// The most characters in an id.
    pub const MAX_ID: usize = 64;
    /// The most characters in any other text.
    pub const MAX_TEXT: usize = 1000;

    /// The content of the `powers` preset, which is played with [`Rules::STANDARD`](crate::Rules::STANDARD).
    pub fn preset() -> &'static Self {
        static PRESET: LazyLock<Powers> = LazyLock::new(|| {
            Powers::from_json(include_str!("../../powers.json")).expect("the preset is tested")
        });
        &PRESET
    }

    /// Reads and checks definitions. A refusal names the first flaw and its place.
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_FILE_BYTES {
            let problem = format!("the file is over the limit of {MAX_FILE_BYTES} bytes");
            return Err(Refusal::BadPowers(problem));
        }
        Self::from_value(json::parse(text).map_err(Refusal::BadPowers)?)
    }

    /// As [`Powers::from_json`], for JSON that is parsed already.
    pub fn from_value(source: Value) -> Result<Self, Refusal> {
        let powers = Self::from_save(source)?;
        let checked = distinct_abilities(&powers).and_then(|()| worst_case::check(&powers));
        checked.map_err(|flaw| flaw.refusal(powers.source()))?;
        Ok(powers)
    }

    /// The definitions that a save holds. A saved match must go on as it began, so they may be
    /// past the limits on one action, or have abilities that share an id.
    pub fn from_save(mut source: Value) -> Result<Self, Refusal> {
        let (definitions, ids) = read(&mut source).map_err(|flaw| flaw.refusal(&source))?;
        let mut families = [0; Family::ALL.len()];
        for (index, status) in definitions.statuses.iter().enumerate() {
            families[status.family as usize] |= 1 << index;
        }
        let carriers = std::array::from_fn(|bit| carriers(&definitions, 1 << bit));
        Ok(Self(Arc::new(Document {
            carriers,
            definitions,
            ids,
            families,
            source,
        })))
    }

    /// An equal copy that shares nothing, so that threads which clone matches do not slow each other.
    pub fn unshared(&self) -> Self {
        Self(Arc::new(Document::clone(&self.0)))
    }

    /// The JSON that it was read from, with sorted keys and whole numbers.
    pub fn source(&self) -> &Value {
        &self.0.source
    }

    /// [`Powers::source`] as a file, one field a line.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", self.source())
    }

    /// The place in `list` of the entry with that id.
    pub fn find(&self, list: List, id: &str) -> Option<u8> {
        let place = self.ids()[list as usize]
            .iter()
            .position(|known| known == id);
        place.map(|place| place as u8)
    }

    /// An event, a denial or a description as JSON, with ids in the place of numbers for items,
    /// statuses, weathers, terrains and forms.
    pub fn describe(&self, what: &impl Serialize) -> Value {
        let mut value = serde_json::to_value(what).unwrap_or_default();
        self.name_numbers(&mut value);
        value
    }

    fn name_numbers(&self, value: &mut Value) {
        for (key, field) in value.as_object_mut().into_iter().flatten() {
            let list = List::NOUNS.iter().position(|noun| noun == key);
            let id = list.and_then(|list| self.ids()[list].get(field.as_u64()? as usize));
            match id {
                Some(id) => *field = id.as_str().into(),
                None => self.name_numbers(field),
            }
        }
    }

    pub(super) fn ids(&self) -> &Ids {
        &self.0.ids
    }

    #[inline]
    pub(super) fn family(&self, family: Family) -> u32 {
        self.0.families[family as usize]
    }

    /// Every source but the statuses that lack `hook`.
    #[inline]
    pub(super) fn carriers(&self, hook: Hooks) -> Sources {
        self.0.carriers[hook.ilog2() as usize]
    }
}

fn carriers(definitions: &Definitions, hook: Hooks) -> Sources {
    let statuses = (FIRST_STATUS..).zip(&definitions.statuses);
    statuses.fold(Sources::MAX, |sources, (place, status)| {
        sources & !(Sources::from(status.effects.hooks & hook == 0) << place)
    })
}

fn read(source: &mut Value) -> Result<(Definitions, Ids), Flaw> {
    let mut definitions: Definitions = typed(source)?;
    let (size, most) = (source.to_string().len(), Powers::MAX_BYTES);
    let problem = format_args!("they take {size} bytes, and the limit is {most}");
    Flaw::unless(size <= most, problem)?;
    let ids = definitions.ids();
    definitions.link(&ids)?;
    validate(&definitions)?;
    Ok((definitions, ids))
}

/// Tidies `source` and reads it as a `T`.
pub(super) fn typed<T: serde::de::DeserializeOwned>(source: &mut Value) -> Result<T, Flaw> {
    Flaw::unless(source.is_object(), "it must be a JSON object")?;
    tidy(source, 0)?;
    serde_path_to_error::deserialize(&*source).map_err(|error| {
        let path = error.path().iter().rev();
        path.fold(Flaw::new(error.inner()), |flaw, segment| match segment {
            Segment::Seq { index } => flaw.within(index),
            key => flaw.within(key),
        })
    })
}

/// Undoes what GDScript's JSON does to numbers and keys, and finds empty slots.
fn tidy(value: &mut Value, depth: usize) -> Checked {
    const MAX_NESTING: usize = 16;
    Flaw::unless(
        depth <= MAX_NESTING,
        format_args!("it is nested more than {MAX_NESTING} deep"),
    )?;
    match value {
        Value::Null => return Err(Flaw::new("the slot is empty")),
        Value::Number(number) => {
            if let Some(whole) = number.as_f64().filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
        Value::Array(entries) => {
            for (index, entry) in entries.iter_mut().enumerate() {
                tidy(entry, depth + 1).map_err(|flaw| flaw.within(index))?;
            }
        }
        Value::Object(fields) => {
            fields.sort_keys();
            for (key, field) in fields {
                tidy(field, depth + 1).map_err(|flaw| flaw.within(key))?;
            }
        }
        Value::Bool(_) | Value::String(_) => {}
    }
    Ok(())
}

impl std::ops::Deref for Powers {
    type Target = Definitions;

    #[inline]
    fn deref(&self) -> &Definitions {
        &self.0.definitions
    }
}

impl PartialEq for Powers {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.source() == other.source()
    }
}

impl Eq for Powers {}

/// Equal definitions have equal ids, and hashing the rest would only take time.
impl std::hash::Hash for Powers {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.ids().hash(hasher);
    }
}

impl fmt::Debug for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Powers").field(self.ids()).finish()
    }
}
