//! The fixed names that cross into Godot, made once: building a `StringName` costs more than
//! most of the calls that take one.

use beast_rules::Step;
use beast_rules::referee::Reason;
use godot::prelude::*;

macro_rules! names {
    (names: $($name:ident)*; words: $($word:ident)*;) => {
        /// Signals and methods as `StringName`s; dictionary keys and values as `Variant`s of them.
        pub struct Names {
            $(pub $name: StringName,)*
            $(pub $word: Variant,)*
            pub nothing: Variant,
        }

        impl Default for Names {
            fn default() -> Self {
                Self {
                    $($name: stringify!($name).into(),)*
                    $($word: StringName::from(stringify!($word)).to_variant(),)*
                    nothing: StringName::default().to_variant(),
                }
            }
        }
    };
}

names! {
    names: state_changed battle_started battle_restored round_started turn_started input_requested
        dice_rolled player_moved card_played turn_skipped round_resolved health_changed
        player_eliminated battle_ended ui_setup_requested world_setup_requested battle_exited
        hint_ready replay_finished enter exit update _choose_rock _choose_card _choose_use _work
        power_event party_event encounter_started encounter_ended;
    words: seat round turn_order leader active_seat step roll hand ranking players health rock
        has_acted card element value a b winner reason rank draw choice win_chance side arena
        value_a value_b;
}

impl Names {
    /// What scripts call a step: empty unless a human would have to take it.
    pub fn of_step(&self, step: Step) -> &Variant {
        match step {
            Step::Roll => &self.roll,
            Step::Rock => &self.rock,
            Step::Card => &self.card,
            _ => &self.nothing,
        }
    }

    pub fn of_reason(&self, reason: Reason) -> &Variant {
        match reason {
            Reason::Element => &self.element,
            Reason::Value => &self.value,
            Reason::Draw => &self.draw,
        }
    }
}
