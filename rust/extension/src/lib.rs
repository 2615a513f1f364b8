//! The Godot classes of Beast Card Clash. They hold no rule.
//!
//! [`manager`] is the node that scripts call. It hands everything to a [`battle::Battle`], which
//! runs the [`states`] over a match from the rules crate. [`resources`] describe what to play.
//!
//! Any script may call back into these classes, or free them. So nothing here keeps a `bind` or a
//! `RefCell` borrow while a script runs or a signal is emitted.

// `#[gdextension]` needs one `unsafe impl`, and drops attributes placed on it.
#![allow(unsafe_code)]

mod addon;
mod battle;
mod dictionaries;
mod editor;
mod json;
mod manager;
mod names;
mod pool;
mod powers;
mod refusal;
mod resources;
mod simulation;
mod states;
mod worker;

use godot::prelude::*;

struct BeastBattle;

#[gdextension]
unsafe impl ExtensionLibrary for BeastBattle {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            resources::DifficultyNumber::register();
            resources::ElementNumber::register();
            states::StageNumber::register();
        } else if stage == InitStage::MainLoop {
            resources::preset::keep();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        resources::preset::release();
        if stage == InitStage::Scene {
            pool::shut_down();
        }
    }
}
