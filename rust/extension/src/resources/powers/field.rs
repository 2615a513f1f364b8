//! The sorts of field that parts have.

use beast_rules::powers::Powers;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use serde_json::Value;

use super::ability::BattleAbility;
use super::copy::Copier;
use super::export::{Exported, Exporter};
use super::import::Importer;
use super::kind::Kinds;
pub(super) use super::part::Part;

pub type Slot<T> = Option<Gd<T>>;
pub type Slots<T> = Array<Option<Gd<T>>>;

/// How a property of type `T` starts, is edited, is copied, and goes to and from JSON.
pub trait Field<T: Default + Clone> {
    /// `None` leaves it out, which means the same as empty or false.
    fn export(&self, value: &T, exporter: &mut Exporter) -> Exported<Option<Value>>;
    /// `source` has passed the rules' checks.
    fn import(&self, source: &Value, importer: &mut Importer) -> T;

    fn initial(&self) -> T {
        T::default()
    }

    /// For the copy of a part, which is `holder`.
    fn copy(&self, value: &T, _copier: &mut Copier, _holder: InstanceId) -> T {
        value.clone()
    }

    fn hint(&self, _holder: Option<InstanceId>) -> Option<PropertyHintInfo> {
        None
    }

    /// Takes over from the property's setter, if it says so.
    fn accept(&self, _value: &mut T, _given: &Variant, _holder: InstanceId) -> bool {
        false
    }

    fn id(&self, _value: &T) -> Option<String> {
        None
    }

    fn number<'a>(&self, _value: &'a mut T) -> Option<&'a mut i64> {
        None
    }
}

/// Gives a property its editor, or hides it from the inspector and from files if `kind` lacks it.
pub fn present(
    property: &mut PropertyInfo,
    own: Option<PropertyHintInfo>,
    kinds: &Kinds,
    kind: &str,
) {
    let name = property.property_name.to_string();
    let names = || Vec::from_iter(kinds.rules.iter().map(|kind| kind.name)).join(",");
    let by_kind = match kinds.number(kind, &name) {
        Some(number) => number.hint(None),
        None => hint(PropertyHint::ENUM, &names()).filter(|_| name == "kind"),
    };
    if let Some(hint) = own.or(by_kind) {
        property.hint_info = hint;
    }
    if !kinds.has(kind, &name) {
        property.usage = PropertyUsageFlags::NONE;
    }
}

fn hint(hint: PropertyHint, text: &str) -> Option<PropertyHintInfo> {
    let hint_string = text.into();
    Some(PropertyHintInfo { hint, hint_string })
}

/// One character over the limit is enough for the rules to refuse it.
fn export_text(text: &GString) -> Exported<Option<Value>> {
    let kept = text.chars().iter().take(Powers::MAX_TEXT + 1);
    Ok((!text.is_empty()).then(|| kept.collect::<String>().into()))
}

fn text(source: &Value) -> &str {
    source.as_str().unwrap_or_default()
}

/// The least, the most and the default.
#[derive(Clone, Copy)]
pub struct Number(pub i64, pub i64, pub i64);

/// A number whose range and default each kind gives.
pub const BY_KIND: Number = Number(0, 0, 0);

impl Field<i64> for Number {
    fn export(&self, value: &i64, _: &mut Exporter) -> Exported<Option<Value>> {
        Ok(Some((*value).into()))
    }

    fn import(&self, source: &Value, _: &mut Importer) -> i64 {
        source.as_i64().unwrap_or(self.2)
    }

    fn initial(&self) -> i64 {
        self.2
    }

    fn hint(&self, _: Option<InstanceId>) -> Option<PropertyHintInfo> {
        hint(PropertyHint::RANGE, &format!("{},{}", self.0, self.1)).filter(|_| self.0 < self.1)
    }

    fn number<'a>(&self, value: &'a mut i64) -> Option<&'a mut i64> {
        Some(value)
    }
}

pub struct Flag;

impl Field<bool> for Flag {
    fn export(&self, value: &bool, _: &mut Exporter) -> Exported<Option<Value>> {
        Ok(value.then_some(true.into()))
    }

    fn import(&self, source: &Value, _: &mut Importer) -> bool {
        *source == true
    }
}

pub enum Text {
    Line,
    Lines,
    Picture,
}

impl Field<GString> for Text {
    fn export(&self, value: &GString, _: &mut Exporter) -> Exported<Option<Value>> {
        export_text(value)
    }

    fn import(&self, source: &Value, _: &mut Importer) -> GString {
        text(source).into()
    }

    fn hint(&self, _: Option<InstanceId>) -> Option<PropertyHintInfo> {
        match self {
            Self::Line => None,
            Self::Lines => hint(PropertyHint::MULTILINE_TEXT, ""),
            Self::Picture => hint(PropertyHint::FILE, "*.svg,*.png,*.webp,*.jpg"),
        }
    }

    fn accept(&self, value: &mut GString, given: &Variant, _: InstanceId) -> bool {
        let (Self::Picture, Ok(path)) = (self, given.try_to()) else {
            return false;
        };
        *value = crate::addon::follow_icon(&path);
        true
    }
}

pub enum Name {
    /// The part's own id.
    Id,
    /// The id of another state of the same ability. States form loops, which resources cannot.
    State,
    /// One of the words in a JSON array, and at first its first.
    Word(fn() -> Value),
}

pub use Name::Id;

/// A [`Name::Word`] from a list of the rules' choices.
macro_rules! word {
    ($choices:expr) => {
        Name::Word(|| serde_json::json!($choices))
    };
}
pub(super) use word;

impl Field<StringName> for Name {
    fn export(&self, value: &StringName, _: &mut Exporter) -> Exported<Option<Value>> {
        export_text(&value.into())
    }

    fn import(&self, source: &Value, _: &mut Importer) -> StringName {
        text(source).into()
    }

    fn initial(&self) -> StringName {
        match self {
            Self::Word(words) => text(&words()[0]).into(),
            _ => StringName::default(),
        }
    }

    fn hint(&self, holder: Option<InstanceId>) -> Option<PropertyHintInfo> {
        match self {
            Self::Id => None,
            Self::State => {
                let ability = Gd::<BattleAbility>::try_from_instance_id(holder?).ok()?;
                let states = ability.bind().states.clone();
                let ids = states
                    .iter_shared()
                    .flatten()
                    .map(|state| state.bind().id());
                hint(
                    PropertyHint::ENUM_SUGGESTION,
                    &Vec::from_iter(ids).join(","),
                )
            }
            Self::Word(words) => {
                let words = words();
                let words = Vec::from_iter(words.as_array()?.iter().map(text));
                hint(PropertyHint::ENUM, &words.join(","))
            }
        }
    }

    fn id(&self, value: &StringName) -> Option<String> {
        matches!(self, Self::Id).then(|| value.to_string())
    }
}

/// A part that is written in place.
pub struct Own;

impl<T: Part> Field<Slot<T>> for Own {
    fn export(&self, value: &Slot<T>, exporter: &mut Exporter) -> Exported<Option<Value>> {
        value.as_ref().map(|part| exporter.part(part)).transpose()
    }

    fn import(&self, source: &Value, importer: &mut Importer) -> Slot<T> {
        Some(importer.part(source))
    }

    fn copy(&self, value: &Slot<T>, copier: &mut Copier, _: InstanceId) -> Slot<T> {
        value.as_ref().map(|part| copier.part(part))
    }
}

/// A part that joins one of the set's lists, and is written as its id.
pub struct Link;

impl<T: Part> Field<Slot<T>> for Link {
    fn export(&self, value: &Slot<T>, exporter: &mut Exporter) -> Exported<Option<Value>> {
        value.as_ref().map(|part| exporter.link(part)).transpose()
    }

    fn import(&self, source: &Value, importer: &mut Importer) -> Slot<T> {
        importer.linked(text(source))
    }

    fn copy(&self, value: &Slot<T>, copier: &mut Copier, holder: InstanceId) -> Slot<T> {
        Own.copy(value, copier, holder)
    }
}

/// An array of parts that are written in place.
pub struct Many;

impl<T: Part> Field<Slots<T>> for Many {
    fn export(&self, value: &Slots<T>, exporter: &mut Exporter) -> Exported<Option<Value>> {
        exporter.count(value.len())?;
        let export = |slot: Slot<T>| slot.map_or(Ok(Value::Null), |part| exporter.part(&part));
        let parts = value
            .iter_shared()
            .map(export)
            .collect::<Exported<Value>>()?;
        Ok((!value.is_empty()).then_some(parts))
    }

    fn import(&self, source: &Value, importer: &mut Importer) -> Slots<T> {
        let import = |entry: &Value| match T::LIST {
            Some(_) => importer.linked(text(&entry["id"])),
            None => Some(importer.part(entry)),
        };
        source
            .as_array()
            .into_iter()
            .flatten()
            .map(import)
            .collect()
    }

    fn copy(&self, value: &Slots<T>, copier: &mut Copier, holder: InstanceId) -> Slots<T> {
        let copy = |slot: Slot<T>| Own.copy(&slot, copier, holder);
        let parts = value.iter_shared().map(copy).collect();
        hold(&parts, holder);
        parts
    }

    /// Takes an untyped array too, as Godot's own classes do.
    fn accept(&self, value: &mut Slots<T>, given: &Variant, holder: InstanceId) -> bool {
        match crate::resources::slots::convert(given) {
            Some(parts) => *value = parts,
            None => godot_error!(
                "That takes only an array of {}, so it was not set.",
                T::class_id()
            ),
        }
        hold(value, holder);
        true
    }
}

fn hold<T: Part>(parts: &Slots<T>, holder: InstanceId) {
    for part in parts.iter_shared().flatten() {
        part.bind().set_holder(holder);
    }
}
