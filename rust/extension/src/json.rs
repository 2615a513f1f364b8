//! JSON as GDScript's values. Godot's own parser would turn whole numbers into floats.

use godot::prelude::*;
use serde_json::Value;

/// `text` makes the value of each string.
pub fn to_variant(value: &Value, text: fn(&str) -> Variant) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::String(string) => text(string),
        Value::Number(number) => match number.as_i64().or(number.as_u64().map(u64::cast_signed)) {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::Array(items) => {
            let items = items.iter().map(|item| to_variant(item, text));
            items.collect::<VarArray>().to_variant()
        }
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            for (key, value) in fields {
                dictionary.set(&text(key), &to_variant(value, text));
            }
            dictionary.to_variant()
        }
    }
}

/// A whole number, which may be a float, as it is once it has been through GDScript's JSON.
pub fn whole_number(value: &Variant) -> Option<i64> {
    let number = from_scalar(value)?.as_f64()?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// A number, a flag or a text as JSON; `None` for anything else.
pub fn from_scalar(value: &Variant) -> Option<Value> {
    match value.get_type() {
        VariantType::BOOL => Some(value.to::<bool>().into()),
        VariantType::INT => Some(value.to::<i64>().into()),
        VariantType::FLOAT => serde_json::Number::from_f64(value.to()).map(Value::Number),
        VariantType::STRING | VariantType::STRING_NAME => Some(value.to_string().into()),
        _ => None,
    }
}
