//! The yellow triangles of the scene tree. Each names a problem, and then its fix.

use beast_rules::{Refusal, Seat};
use godot::classes::ProjectSettings;
use godot::prelude::*;

use crate::battle::Setup;
use crate::manager::BattleManager;
use crate::refusal::Refused;
use crate::states::{ScriptedState, State};

const AUTOLOADS: [&str; 3] = ["MusicManager", "SceneManager", "PlayerStats"];

pub fn of_manager(manager: &BattleManager) -> PackedStringArray {
    let mut warnings = of_refusal(manager.setup().and_then(Setup::check).err());
    let is_missing = |name: &&str| {
        let setting = format!("autoload/{name}");
        manager.use_autoloads && !ProjectSettings::singleton().has_setting(&setting)
    };
    let missing: Vec<_> = AUTOLOADS.into_iter().filter(is_missing).collect();
    if !missing.is_empty() {
        warnings.push(&format!(
            "Use Autoloads is on, but the project has no {}.\n\
             Turn it off, or add them under Project Settings > Globals.",
            missing.join(" or ")
        ));
    }
    warnings
}

/// The warning for settings that would be refused at the start, if they would.
pub fn of_refusal(refused: Option<Refused>) -> PackedStringArray {
    let warning = |refused: Refused| {
        // The other refusals name their own fix.
        let fix = match &refused {
            Refused::ByRules(Refusal::TooFewSeats(_)) => {
                "\nAdd a BattleSeat to Seats, or empty it for one human against bots.".into()
            }
            Refused::ByRules(Refusal::TooManySeats(count)) => {
                format!("\nRemove {} from Seats.", count - Seat::MAX_COUNT)
            }
            Refused::ByRules(Refusal::OutOfRange { .. }) => {
                "\nChange it under Rules, or clear Rules to play the standard ones.".into()
            }
            Refused::ByRules(Refusal::BadPowers(_)) => {
                "\nChange it under Rules > Power Set.".into()
            }
            Refused::ByRules(Refusal::UnknownSpecies { .. }) => {
                "\nAdd it under Rules > Power Set > Species, or clear the seat's Species.".into()
            }
            _ => String::new(),
        };
        GString::from(&format!("This cannot start: {refused}.{fix}"))
    };
    refused.into_iter().map(warning).collect()
}

pub fn of_state(node: Gd<Node>) -> PackedStringArray {
    let mut warnings = PackedStringArray::new();
    let Some(state) = State::of(node.clone()) else {
        return warnings;
    };
    if let Some(manager) = state.rust.manager() {
        let last = states_of(&manager.upcast()).rfind(|it| it.rust.stage() == state.rust.stage());
        if let Some(last) =
            last.filter(|last| last.rust.stage().is_some() && last.id() != node.instance_id())
        {
            warnings.push(&format!(
                "This never runs: a manager uses only its last {}, which is \"{}\".\n\
                 Remove one of the two.",
                node.get_class(),
                last.name()
            ));
        }
    } else if node.get_owner().is_some() {
        // One with no owner is the root of a scene of its own, to be put under a manager later.
        warnings.push(
            "This state is outside a manager, so it never runs.\n\
             Make it a direct child of a BattleManager.",
        );
    }
    if let Ok(custom) = node.clone().try_cast::<ScriptedState>() {
        warnings.extend_array(&of_refusal(custom.bind().check_hooks().err()));
        let calls_finish = |connection: VarDictionary| {
            let callable = connection.get_or_nil("callable").try_to::<Callable>().ok();
            callable.and_then(|it| it.method_name()) == Some("finish".into())
        };
        let connections = node.get_incoming_connections();
        if node.get_script().is_none() && !connections.iter_shared().any(calls_finish) {
            warnings.push(
                "The match would wait in this state for ever.\n\
                 Attach a script that calls finish(), or connect a signal to finish().",
            );
        }
    }
    warnings
}

/// Keeps the warnings of a node, and of the states under it, up to date.
///
/// They depend on resources within resources, on siblings and on the project's settings, most of
/// which announce no change. So they are compared each frame, in the editor only.
#[derive(Default)]
pub struct Watch {
    shown: Vec<PackedStringArray>,
}

impl Watch {
    /// `own` are the warnings that `node` has now.
    pub fn refresh(&mut self, node: Gd<Node>, own: PackedStringArray) {
        let states = || states_of(&node).filter_map(|state| state.node());
        let now: Vec<_> = states().map(of_state).chain([own]).collect();
        if now != self.shown {
            self.shown = now;
            for mut changed in states().chain([node.clone()]) {
                changed.call_deferred("update_configuration_warnings", &[]);
            }
        }
    }
}

fn states_of(parent: &Gd<Node>) -> std::vec::IntoIter<State> {
    let children = parent.get_children();
    let states: Vec<_> = children.iter_shared().filter_map(State::of).collect();
    states.into_iter()
}
