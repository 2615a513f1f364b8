//! Checks: the links of a chain, and the conditions of effects and states.

use super::field::{FormLink, Number, StatusLink, TerrainLink, WeatherLink};
use super::{Aim, Denial, Need, Scene, Usable};
use crate::{Element, Seat};

record! {
    /// What a use must pass, in order, and what it then asks of the player.
    #[serde(deny_unknown_fields)]
    Chain {
        /// What links to it hold.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// The first that fails gives the reason.
        checks: Vec<Check>,
        /// The last link.
        request: Request,
    }
}

record! {
    /// What a use asks of the player.
    #[derive(Copy, Default, serde::Serialize)]
    #[serde(deny_unknown_fields)]
    Request {
        /// What must be chosen.
        kind: Need,
        /// Whether to ask before going ahead.
        confirm: bool,
    }
}

choice! {
    /// Whom a check looks at.
    Subject {
        /// Whoever uses or holds the power.
        Owner,
        /// The chosen target or rock; in an effect, its recipient; in a blow, the other party.
        Target,
    }
}

choice! {
    /// Who may be a target.
    Relation {
        /// A beast of another side.
        Rival,
        /// The owner or an ally.
        Friend,
        /// Any beast but the owner.
        Other,
        /// Any beast.
        Anyone,
    }
}

record! {
    /// Something that holds or does not.
    Check {
        /// Whom it looks at.
        of: Subject,
    } + CheckKind
}

kinds! {
    /// What a check tests.
    CheckKind {
        /// Time has passed since the owner last used this.
        Cooldown = "cooldown" {
            /// With 2, a use in round 3 allows the next in round 5.
            rounds: Number<1, 99, 2>,
        }
        /// The owner has focus, which a chain's use then spends.
        FocusCost = "focus_cost" {
            /// How much.
            amount: Number<0, 99, 1>,
        }
        /// The target or rock is so many rocks from the owner, by the shorter way.
        Range = "range" {
            /// At least.
            min: Number<0, 9, 0>,
            /// At most.
            max: Number<0, 9, 9>,
        }
        /// The target is one that the owner may aim at.
        ValidTarget = "valid_target" {
            /// Who may be.
            relation: Relation,
        }
        /// The subject's rock has an element.
        RockKind = "rock_kind" {
            /// Which.
            element: Element,
            /// Whether it must not, instead.
            negate: bool,
        }
        /// The subject took no damage in this round or the last.
        NotHurt = "not_hurt" {}
        /// The subject is under a status.
        HasStatus = "has_status" {
            /// Which.
            status: StatusLink,
            /// Whether it must not be, instead.
            negate: bool,
        }
        /// The subject has lost health.
        Wounded = "wounded" {
            /// At least so much.
            amount: Number<1, 99, 1>,
        }
        /// The subject has played a card of an element this round.
        CardElement = "card_element" {
            /// Which; `wild` stands for any.
            element: Element,
            /// Whether it must not have, instead.
            negate: bool,
        }
        /// The die shows a number.
        Roll = "roll" {
            /// At least.
            min: Number<1, 6, 1>,
            /// At most.
            max: Number<1, 6, 6>,
        }
        /// The arena has a weather.
        InWeather = "in_weather" {
            /// Which, or none.
            weather: WeatherLink,
            /// Whether it must not, instead.
            negate: bool,
        }
        /// The arena has a terrain.
        OnTerrain = "on_terrain" {
            /// Which, or none.
            terrain: TerrainLink,
            /// Whether it must not, instead.
            negate: bool,
        }
        /// The subject has a form.
        InForm = "in_form" {
            /// Which, or none for its own.
            form: FormLink,
            /// Whether it must not, instead.
            negate: bool,
        }
    }
}

impl Check {
    /// Whether its outcome depends on the target or rock.
    #[inline]
    pub(super) fn is_aimed(&self) -> bool {
        use CheckKind::{Range, ValidTarget};
        self.of == Subject::Target || matches!(self.kind, Range { .. } | ValidTarget { .. })
    }

    /// Whether it must find out if the target is hidden.
    #[inline]
    pub(super) const fn seeks_target(&self) -> bool {
        matches!(self.kind, CheckKind::ValidTarget { .. })
    }

    pub(super) fn test(
        &self,
        scene: Scene,
        owner: Seat,
        usable: Usable,
        aim: Aim,
    ) -> Result<(), Denial> {
        let (board, state) = (scene.board, scene.state);
        let subject = match self.of {
            Subject::Owner => Aim::Seat(owner),
            Subject::Target => aim,
        };
        let seat = subject.seat().ok_or(Denial::InvalidTarget);
        let (holds, denial) = match self.kind {
            CheckKind::Cooldown { rounds } => {
                let used = state.beast(owner).used_in[usable.index()];
                let rounds = (used + u16::from(rounds.count())).saturating_sub(board.round) as u8;
                (used == 0 || rounds == 0, Denial::Cooldown { rounds })
            }
            CheckKind::FocusCost { amount } => {
                let (needed, focus) = (amount.count(), state.beast(owner).focus);
                (focus >= needed, Denial::NotEnoughFocus { needed, focus })
            }
            CheckKind::Range { min, max } => {
                let (min, max) = (min.count(), max.count());
                let rock = aim.rock(board).ok_or(Denial::InvalidTarget)?;
                let distance = board.player(owner).rock.distance(rock);
                (
                    (min..=max).contains(&distance),
                    Denial::OutOfRange { min, max },
                )
            }
            CheckKind::ValidTarget { relation } => {
                let target = aim.seat().ok_or(Denial::InvalidTarget)?;
                let is_related = match relation {
                    Relation::Rival => !board.are_allies(owner, target),
                    Relation::Friend => board.are_allies(owner, target),
                    Relation::Other => owner != target,
                    Relation::Anyone => true,
                };
                (
                    is_related && scene.can_reach(owner, target),
                    Denial::InvalidTarget,
                )
            }
            CheckKind::RockKind { element, negate } => {
                let rock = subject.rock(board).ok_or(Denial::InvalidTarget)?;
                (
                    (rock.element() == element) != negate,
                    Denial::WrongRock { element, negate },
                )
            }
            CheckKind::NotHurt {} => {
                let hurt = state.beast(seat?).hurt_in;
                (hurt == 0 || hurt + 1 < board.round, Denial::RecentlyHurt)
            }
            CheckKind::HasStatus { ref status, negate } => {
                let status = status.index();
                let denial = match negate {
                    true => Denial::HasStatus { status },
                    false => Denial::LacksStatus { status },
                };
                (scene.has_status(seat?, status) != negate, denial)
            }
            CheckKind::Wounded { amount } => {
                let amount = amount.count();
                let lost = scene.max_health(seat?) - board.player(seat?).health;
                (lost >= amount, Denial::NotWounded { amount })
            }
            CheckKind::CardElement { element, negate } => {
                let card = board.player(seat?).card;
                let fits =
                    card.is_some_and(|card| element == Element::Wild || card.element() == element);
                (fits != negate, Denial::WrongCard { element, negate })
            }
            CheckKind::Roll { min, max } => {
                let (min, max) = (min.count(), max.count());
                (
                    (min..=max).contains(&board.roll),
                    Denial::WrongRoll { min, max },
                )
            }
            CheckKind::InWeather {
                ref weather,
                negate,
            } => {
                let weather = weather.index();
                (
                    (state.weather.index == weather) != negate,
                    Denial::WrongWeather { weather, negate },
                )
            }
            CheckKind::OnTerrain {
                ref terrain,
                negate,
            } => {
                let terrain = terrain.index();
                (
                    (state.terrain.index == terrain) != negate,
                    Denial::WrongTerrain { terrain, negate },
                )
            }
            CheckKind::InForm { ref form, negate } => {
                let form = form.index();
                (
                    (state.beast(seat?).form.index == form) != negate,
                    Denial::WrongForm { form, negate },
                )
            }
        };
        holds.then_some(()).ok_or(denial)
    }
}

impl Scene<'_> {
    #[inline]
    pub(super) fn all_hold(self, conditions: &[Check], owner: Seat, aim: Aim) -> bool {
        let holds = |check: &Check| check.test(self, owner, Usable::Ability, aim).is_ok();
        conditions.iter().all(holds)
    }
}
