//! The states of a battle.
//!
//! gdext cannot derive one Rust class from another, so the hierarchy is one of traits:
//! [`BaseState`], then [`BattleState`]. Five classes implement them to play the match, and a sixth
//! for scripts to extend. The traits are implemented on `Gd<State>`, not on the state itself, so
//! that no borrow is held while a state calls out to a script.

mod bot_loop;
mod coroutine;
mod custom;
mod end;
mod referee;
mod script;
mod start;
mod turn;
mod turn_taking;

use std::rc::Rc;

use godot::prelude::*;

pub use coroutine::{Coroutine, Relay};
pub use custom::{ScriptedState, StageNumber};
pub use end::leave_battle;

use crate::battle::Battle;
use crate::manager::BattleManager;

/// The five built-in states. Each one's number is its constant on the `BattleState` class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start = 1,
    Loop,
    Turn,
    Referee,
    End,
}

impl Stage {
    pub const ALL: [Self; 5] = [
        Self::Start,
        Self::Loop,
        Self::Turn,
        Self::Referee,
        Self::End,
    ];

    /// A new node for this stage, named after its class.
    pub fn create(self) -> Gd<Node> {
        let mut node: Gd<Node> = match self {
            Self::Start => start::BattleStart::new_alloc().upcast(),
            Self::Loop => bot_loop::BattleLoop::new_alloc().upcast(),
            Self::Turn => turn::BattleTurn::new_alloc().upcast(),
            Self::Referee => referee::BattleReferee::new_alloc().upcast(),
            Self::End => end::BattleEnd::new_alloc().upcast(),
        };
        let class = StringName::from(&node.get_class());
        node.set_name(&class);
        node
    }
}

/// What came of one `update`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    /// It did something, and has more to do once that has been announced.
    Continues,
    /// It can do nothing until a human, a script or a thread has.
    Waits,
    /// Its job is done: it asks for whichever state is due.
    Finished,
}

/// A state of a state machine.
pub trait BaseState {
    /// The state's own node.
    fn node(&self) -> &Node;

    /// The node that it drives: its parent.
    fn controlled_node(&self) -> Option<Gd<Node>> {
        self.node().get_parent()
    }

    fn enter(&self, _battle: &Battle) {}

    fn exit(&self, _battle: &Battle) {}

    /// Does the next piece of its job. It is called only once all else has been announced.
    fn update(&self, battle: &Battle) -> Work;
}

/// A state of a battle.
pub trait BattleState: BaseState {
    /// Which built-in state it is; `None` for a custom one.
    fn stage(&self) -> Option<Stage>;

    /// [`BaseState::controlled_node`], if that is a manager.
    fn manager(&self) -> Option<Gd<BattleManager>> {
        self.controlled_node()?.try_cast().ok()
    }
}

/// A state node of any of the six classes. A script may free the node at any time.
#[derive(Clone)]
pub struct State {
    /// Shared, because cloning a `Gd` panics once its object has been freed.
    node: Rc<Gd<Node>>,
    pub rust: Rc<dyn BattleState>,
}

impl State {
    /// `node` as a state, if it is one.
    pub fn of(node: Gd<Node>) -> Option<Self> {
        fn cast<T>(node: &Gd<Node>) -> Option<Rc<dyn BattleState>>
        where
            T: Inherits<Node>,
            Gd<T>: BattleState,
        {
            Some(Rc::new(node.clone().try_cast::<T>().ok()?))
        }
        let casts = [
            cast::<start::BattleStart>,
            cast::<bot_loop::BattleLoop>,
            cast::<turn::BattleTurn>,
            cast::<referee::BattleReferee>,
            cast::<end::BattleEnd>,
            cast::<ScriptedState>,
        ];
        let rust = casts.into_iter().find_map(|cast| cast(&node))?;
        let node = Rc::new(node);
        Some(Self { node, rust })
    }

    /// The node, unless it has been freed.
    pub fn node(&self) -> Option<Gd<Node>> {
        self.node.is_instance_valid().then(|| Gd::clone(&self.node))
    }

    pub fn name(&self) -> StringName {
        let name = self.node.is_instance_valid().then(|| self.node.get_name());
        name.unwrap_or_default()
    }

    pub fn id(&self) -> InstanceId {
        self.node.instance_id_unchecked()
    }
}

/// Declares a state class, with the two properties that every state has.
macro_rules! state_class {
    (
        $(#[doc = $doc:tt])*
        pub struct $class:ident $(as $godot_name:ident)?: $stage:expr, { $($fields:tt)* }
        $($api:tt)*
    ) => {
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node $(, rename = $godot_name)?)]
        pub struct $class {
            /// The [BattleManager] that this state is a child of, or null.
            #[var(get, no_set)]
            manager: PhantomVar<Option<Gd<crate::manager::BattleManager>>>,
            /// The node that this state drives: its parent.
            #[var(get, no_set)]
            controlled_node: PhantomVar<Option<Gd<Node>>>,
            base: Base<Node>,
            $($fields)*
        }

        #[godot_api]
        impl $class {
            /// Returns [member manager].
            #[func]
            fn get_manager(&self) -> Option<Gd<crate::manager::BattleManager>> {
                super::BattleState::manager(&self.to_gd())
            }

            /// Returns [member controlled_node].
            #[func]
            fn get_controlled_node(&self) -> Option<Gd<Node>> {
                super::BaseState::controlled_node(&self.to_gd())
            }

            $($api)*
        }

        #[godot_api]
        impl INode for $class {
            fn get_configuration_warnings(&self) -> PackedStringArray {
                crate::editor::warnings::of_state(self.to_gd().upcast())
            }
        }

        impl super::BattleState for Gd<$class> {
            fn stage(&self) -> Option<super::Stage> {
                $stage
            }
        }
    };
}
use state_class;
