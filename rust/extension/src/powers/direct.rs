//! The effect that a script hands to `apply_effect`.

use beast_rules::Refusal;
use godot::prelude::*;
use serde_json::Value;

use crate::json;
use crate::resources::BattleEffect;

/// Its kind and that kind's fields, as the rules read them.
pub fn read(effect: &Variant) -> Result<Value, Refusal> {
    if let Ok(resource) = effect.try_to() {
        return BattleEffect::direct(&resource);
    }
    let Ok(fields) = effect.try_to::<AnyDictionary>() else {
        let problem = r#"an effect is a BattleEffect, or a dictionary such as {"kind": "heal"}"#;
        return Err(Refusal::BadPowers(problem.into()));
    };
    let field = |(key, value): (Variant, Variant)| {
        let Some(Value::String(key)) = json::from_scalar(&key) else {
            return Err(Refusal::BadPowers("an effect's keys are names".into()));
        };
        let problem = || Refusal::BadPowers(format!("`{key:.64}` must be a number or a name"));
        let value = json::from_scalar(&value).ok_or_else(problem)?;
        Ok((key, value))
    };
    fields.iter_shared().map(field).collect()
}
