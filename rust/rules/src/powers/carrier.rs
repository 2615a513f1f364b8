//! The parts of a document that carry effects, for messages that name one.

use std::fmt::Display;

use super::flaw::Flaw;
use super::state::State;
use super::{Cause, Definitions, Effects, Influence, Moment};

/// Numbers are places in the definitions' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Carrier {
    State { species: u8, state: u8 },
    Item(u8),
    Status(u8),
    Weather(u8),
    Terrain(u8),
    Form(u8),
}

impl Carrier {
    /// What carries the effects of `cause` now.
    pub fn of(cause: Cause, state: &State) -> Option<Self> {
        Some(match cause {
            Cause::Ability { owner } => Self::State {
                species: state.beast(owner).species?,
                state: state.beast(owner).state,
            },
            Cause::Item { item } => Self::Item(item),
            Cause::Status { status } => Self::Status(status),
            Cause::Weather { weather } => Self::Weather(weather),
            Cause::Terrain { terrain } => Self::Terrain(terrain),
            Cause::Form { form } => Self::Form(form),
            Cause::Clash | Cause::Direct => return None,
        })
    }

    /// The weathers, the terrains and the forms, of each of which a beast is under one at most.
    pub fn influences(all: &Definitions) -> [impl Iterator<Item = (Self, &Effects)>; 3] {
        fn of(
            carrier: fn(u8) -> Carrier,
            list: &[Influence],
        ) -> impl Iterator<Item = (Carrier, &Effects)> {
            (0..).map(carrier).zip(list.iter().map(|it| &it.effects))
        }
        [
            of(Self::Weather, &all.weathers),
            of(Self::Terrain, &all.terrains),
            of(Self::Form, &all.forms),
        ]
    }

    pub fn flaw(self, problem: impl Display) -> Flaw {
        let flaw = Flaw::new(problem);
        let (flaw, list, place) = match self {
            Self::State { species, state } => {
                let flaw = flaw.within(state).within("states").within("ability");
                (flaw, "species", species)
            }
            Self::Item(item) => (flaw, "items", item),
            Self::Status(status) => (flaw, "statuses", status),
            Self::Weather(weather) => (flaw, "weathers", weather),
            Self::Terrain(terrain) => (flaw, "terrains", terrain),
            Self::Form(form) => (flaw, "forms", form),
        };
        flaw.within(place).within(list)
    }
}

impl Moment {
    /// What a document calls it.
    pub(super) fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
