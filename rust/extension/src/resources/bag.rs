//! What a seat carries, as a dictionary of counts by id.

use beast_rules::{Bag, Bounded};
use godot::prelude::*;

use crate::json;

/// Any dictionary: a `VarDictionary` property would refuse a typed one.
#[derive(Clone)]
pub struct Counts(AnyDictionary);

impl Counts {
    /// The bag, or the first entry that is no id with a count.
    pub fn read(&self) -> Result<Bag, String> {
        let read = |(id, count): (Variant, Variant)| {
            let text = id.try_to_relaxed::<GString>().ok();
            let whole = json::whole_number(&count);
            let bounded = whole.and_then(|whole| Bounded::new("count", whole).ok());
            let entry = text.map(String::from).zip(bounded);
            entry.ok_or_else(|| format!("{id}: {count}"))
        };
        self.0.iter_shared().map(read).collect()
    }
}

impl From<&Bag> for Counts {
    fn from(bag: &Bag) -> Self {
        let mut counts = VarDictionary::new();
        for (id, count) in bag {
            counts.set(&StringName::from(id), count.get());
        }
        Self(counts.upcast_any_dictionary())
    }
}

impl Default for Counts {
    fn default() -> Self {
        Self::from(&Bag::new())
    }
}

impl GodotConvert for Counts {
    type Via = AnyDictionary;

    fn godot_shape() -> godot::meta::shape::GodotShape {
        VarDictionary::godot_shape()
    }
}

impl ToGodot for Counts {
    type Pass = godot::meta::conv::ByValue;

    fn to_godot(&self) -> AnyDictionary {
        self.0.clone()
    }
}

impl FromGodot for Counts {
    fn try_from_godot(counts: AnyDictionary) -> Result<Self, ConvertError> {
        Ok(Self(counts))
    }
}

impl godot::register::property::SimpleVar for Counts {}
impl Export for Counts {}
