//! The bots of a simulation, as their difficulties.

use godot::prelude::*;
use godot::register::property::Var;

use super::BattleBot;

/// A packed array to scripts and files. Its setter takes any value, since Godot would turn each
/// entry that is no number into 0, which is EASY.
pub struct Lineup(pub PackedInt32Array);

impl Lineup {
    /// Stands for an entry that is no difficulty, so that the simulation is refused.
    const UNKNOWN: i32 = -1;

    /// The lineup in `given`. What is wrong with it is reported.
    pub fn read(given: &Variant) -> Self {
        let Ok(entries) = given.try_to_relaxed::<AnyArray>() else {
            godot_error!("bots takes an array of difficulties, not {given}.");
            return Self(PackedInt32Array::new());
        };
        let read = |(index, entry): (usize, Variant)| {
            difficulty(&entry).unwrap_or_else(|problem| {
                godot_error!("bots[{index}] {problem}.");
                Self::UNKNOWN
            })
        };
        Self(entries.iter_shared().enumerate().map(read).collect())
    }
}

fn difficulty(entry: &Variant) -> Result<i32, String> {
    let number = match entry.try_to::<Gd<BattleBot>>() {
        Ok(bot) if bot.get_script().is_some() => {
            return Err("has a script, but a simulation plays only the built-in bots".into());
        }
        Ok(bot) => Some(bot.bind().difficulty.0),
        Err(_) => crate::json::whole_number(entry),
    };
    let number = number.and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("is {entry}: use BattleBot.EASY, NORMAL or HARD"))
}

impl GodotConvert for Lineup {
    type Via = PackedInt32Array;

    fn godot_shape() -> godot::meta::shape::GodotShape {
        PackedInt32Array::godot_shape()
    }
}

impl Var for Lineup {
    type PubType = Variant;

    fn var_get(field: &Self) -> PackedInt32Array {
        field.0.clone()
    }

    fn var_set(field: &mut Self, numbers: PackedInt32Array) {
        field.0 = numbers;
    }

    fn var_pub_get(field: &Self) -> Variant {
        field.0.to_variant()
    }

    fn var_pub_set(field: &mut Self, given: Variant) {
        *field = Self::read(&given);
    }
}

impl Export for Lineup {}
