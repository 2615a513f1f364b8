//! The manager's state nodes.

use godot::prelude::*;

use super::Battle;
use crate::refusal::Refused;
use crate::states::{ScriptedState, Stage, State};

/// The states among the manager's children, in child order, as last seen.
#[derive(Default)]
pub struct Children {
    states: Vec<State>,
    custom: Vec<(State, Gd<ScriptedState>)>,
    missing: Vec<Stage>,
    is_known: bool,
}

impl Battle {
    /// Call when a child is added, moved or removed.
    pub fn forget_children(&self) {
        self.children.borrow_mut().is_known = false;
    }

    fn with_children<T>(&self, look: impl FnOnce(&Children) -> T) -> T {
        if !self.node.is_instance_valid() {
            return look(&Children::default());
        }
        if !self.children.borrow().is_known {
            let nodes = self.node.get_children_ex().include_internal(true).done();
            let states: Vec<_> = nodes.iter_shared().filter_map(State::of).collect();
            let custom = |state: &State| Some((state.clone(), state.node()?.try_cast().ok()?));
            let is_missing = |&stage: &Stage| states.iter().all(|s| s.rust.stage() != Some(stage));
            self.children.replace(Children {
                missing: Stage::ALL.into_iter().filter(is_missing).collect(),
                custom: states.iter().filter_map(custom).collect(),
                states,
                is_known: true,
            });
        }
        look(&self.children.borrow())
    }

    /// The node for `stage`. The last wins, so that one added later replaces the default.
    pub fn state_for(&self, stage: Stage) -> Option<State> {
        self.with_children(|children| {
            let mut states = children.states.iter();
            states
                .rfind(|state| state.rust.stage() == Some(stage))
                .cloned()
        })
    }

    /// Creates whichever of the five states the manager lacks.
    pub fn create_missing_states(&self) {
        let missing = self.with_children(|children| children.missing.clone());
        for stage in missing {
            if self.node.is_instance_valid() {
                self.node.clone().add_child(&stage.create());
            }
        }
    }

    pub(super) fn has_state(&self, id: InstanceId) -> bool {
        self.with_children(|children| children.states.iter().any(|state| state.id() == id))
    }

    pub(super) fn child_state(&self, id: InstanceId) -> Option<State> {
        self.with_children(|children| children.states.iter().find(|s| s.id() == id).cloned())
    }

    /// The custom states that run after one stage, then those that run before another.
    pub(super) fn hooked_states(&self, after: Option<Stage>, before: Option<Stage>) -> Vec<State> {
        self.with_children(|children| {
            let (mut first, mut second) = (Vec::new(), Vec::new());
            for (state, custom) in &children.custom {
                let custom = custom.bind();
                if after.is_some_and(|stage| custom.runs_after(stage)) {
                    first.push(state.clone());
                } else if before.is_some_and(|stage| custom.runs_before(stage)) {
                    second.push(state.clone());
                }
            }
            first.append(&mut second);
            first
        })
    }

    pub(super) fn check_hooks(&self) -> Result<(), Refused> {
        self.with_children(|children| {
            let mut custom = children.custom.iter();
            custom.try_for_each(|(_, custom)| custom.bind().check_hooks())
        })
    }

    /// The state that a script means by a node or a name.
    pub(super) fn find_state(&self, wanted: &Variant) -> Result<State, Refused> {
        match wanted.get_type() {
            VariantType::STRING | VariantType::STRING_NAME | VariantType::NODE_PATH => {
                self.state_named(wanted.to_string())
            }
            VariantType::NIL | VariantType::OBJECT => {
                let object = wanted
                    .try_to::<Gd<Object>>()
                    .map_err(|_| Refused::NullState)?;
                let state = self.child_state(object.instance_id());
                state.ok_or_else(|| Refused::ForeignState(object.to_string()))
            }
            other => Err(Refused::ForeignState(format!("a value of type {other:?}"))),
        }
    }

    fn state_named(&self, name: String) -> Result<State, Refused> {
        self.with_children(|children| {
            let name_of = |state: &State| state.name().to_string();
            let states = children.states.iter();
            let by_name = states.clone().find(|state| name_of(state) == name);
            let mut built_in = states.clone().filter(|state| state.rust.stage().is_some());
            let by_class = || {
                built_in.rfind(|state| {
                    state
                        .node()
                        .is_some_and(|node| node.get_class() == name.as_str())
                })
            };
            by_name.or_else(by_class).cloned().ok_or_else(|| {
                let known = states.map(name_of).collect::<Vec<_>>().join(", ");
                Refused::UnknownState { name, known }
            })
        })
    }
}
