//! Effects: what each kind holds, and what it does.

use super::engine::{Engine, Origin};
use super::field::{FormLink, Number, Packed, StatusLink, TerrainLink, WeatherLink};
use super::influence::Place;
use super::{Check, PowerEvent};
use crate::{EventSink, Rock, Seat};

choice! {
    /// When an instant effect happens, or what a state waits for.
    Moment {
        /// What carries the effect begins, or the item is used.
        Start,
        /// What carries the effect ends.
        End,
        /// The owner's turn begins.
        Turn,
        /// The owner has rolled.
        Roll,
        /// The owner has moved by the die.
        Move,
        /// The owner has played a card.
        Play,
        /// The owner took damage. The target is whoever dealt it.
        Hit,
        /// The owner dealt damage. The target is whoever took it.
        Strike,
        /// The round ends.
        Round,
    }
}

choice! {
    /// Whom an effect applies to.
    Recipients {
        /// Whoever uses or holds it.
        Owner,
        /// The chosen target, or the other party of a hit or a strike.
        Target,
        /// Every beast of another side.
        Rivals,
        /// The owner's side, without the owner.
        Allies,
        /// The owner's side.
        Side,
        /// Every beast.
        Everyone,
    }
}

choice! {
    /// Where a teleport leads.
    Destination {
        /// The chosen rock, or the rock of the target.
        Chosen,
        /// The owner's rock.
        Owner,
        /// Any rock.
        Random,
    }
}

record! {
    /// Something that happens to beasts, or holds for them.
    Effect {
        /// Whom it applies to.
        to: Recipients,
        /// How many rocks from the owner they may be.
        range: Number<0, 9, 9>,
        /// When it happens. A lasting effect holds throughout.
        on: Moment,
        /// Conditions, which must all hold.
        when: Vec<Check>,
    } + EffectKind
}

packed_kinds! {
    /// What an effect does.
    EffectKind {
        /// Deals damage, through the pipeline.
        Damage = "damage" {
            /// How much.
            amount: Number<1, 99, 1>,
        }
        /// Gives health back, up to full.
        Heal = "heal" {
            /// How much.
            amount: Number<1, 99, 1>,
        }
        /// Lasting: changes the damage that the recipient deals.
        DamageDealt = "damage_dealt" {
            /// Scales it first, rounding down.
            percent: Number<0, 250, 100>,
            /// Is then added.
            amount: Number<-99, 99, 0>,
        }
        /// Lasting: changes the damage that the recipient takes.
        DamageTaken = "damage_taken" {
            /// Scales it first, rounding down.
            percent: Number<0, 250, 100>,
            /// Is then added.
            amount: Number<-99, 99, 0>,
        }
        /// Lasting: changes the value of the recipient's played card, within 1 to 10.
        CardValue = "card_value" {
            /// Is added.
            amount: Number<-9, 9, 1>,
        }
        /// Lasting: rivals cannot aim at the recipient, and their instant effects pass it by.
        Untargetable = "untargetable" {}
        /// Puts the recipient on another rock.
        Teleport = "teleport" {
            /// Which.
            destination: Destination,
        }
        /// Marks the recipient's rock as its own.
        Mark = "mark" {}
        /// Takes the recipient back to its mark, which is then gone.
        ReturnToMark = "return_to_mark" {}
        /// Removes the recipient's mark.
        ClearMark = "clear_mark" {}
        /// Rolls again, if the recipient has rolled and not yet moved.
        Reroll = "reroll" {}
        /// Swaps the recipient's lowest cards for new ones.
        Redraw = "redraw" {
            /// How many.
            count: Number<1, 12, 1>,
        }
        /// Gives or takes focus.
        Focus = "focus" {
            /// Is added.
            amount: Number<-99, 99, 1>,
        }
        /// Puts a status on the recipient, its side or the arena, or renews it.
        AddStatus = "add_status" {
            /// Which.
            status: StatusLink,
            /// How long; 0 for until removed.
            rounds: Number<0, 99, 1>,
        }
        /// Takes a status away.
        RemoveStatus = "remove_status" {
            /// Which.
            status: StatusLink,
        }
        /// Replaces the weather.
        SetWeather = "set_weather" {
            /// With which, or none.
            weather: WeatherLink,
            /// How long; 0 for until replaced.
            rounds: Number<0, 99, 0>,
        }
        /// Replaces the terrain.
        SetTerrain = "set_terrain" {
            /// With which, or none.
            terrain: TerrainLink,
            /// How long; 0 for until replaced.
            rounds: Number<0, 99, 0>,
        }
        /// Replaces the recipient's form.
        ChangeForm = "change_form" {
            /// With which, or none for its own.
            form: FormLink,
            /// How long; 0 for until replaced.
            rounds: Number<0, 99, 0>,
        }
    }
}

/// A set of the moments and lasting kinds that something cares about, so that the rest cost nothing.
pub(super) type Hooks = u16;

/// Goes with a lasting effect whose conditions ask whether its target is hidden.
pub(super) const SEEKING: Hooks = 1 << 10;
/// Goes with a lasting effect that depends on more than who is under it.
pub(super) const CONDITIONAL: Hooks = 1 << 11;
pub(super) const DEALT: Hooks = 1 << 12;
pub(super) const TAKEN: Hooks = 1 << 13;
pub(super) const CARD_VALUE: Hooks = 1 << 14;
pub(super) const UNTARGETABLE: Hooks = 1 << 15;
pub(super) const LASTING: Hooks = DEALT | TAKEN | CARD_VALUE | UNTARGETABLE;

impl Moment {
    #[inline]
    pub(super) const fn hook(self) -> Hooks {
        1 << self as u8
    }
}

impl EffectKind {
    /// Whether it holds for as long as what carries it, rather than happening at a moment.
    pub const fn is_lasting(&self) -> bool {
        self.lasting_hook().is_some()
    }

    #[inline]
    const fn lasting_hook(&self) -> Option<Hooks> {
        match self {
            Self::DamageDealt { .. } => Some(DEALT),
            Self::DamageTaken { .. } => Some(TAKEN),
            Self::CardValue { .. } => Some(CARD_VALUE),
            Self::Untargetable {} => Some(UNTARGETABLE),
            _ => None,
        }
    }

    pub(super) fn happen(&self, engine: &mut Engine<impl EventSink>, origin: Origin, seat: Seat) {
        let rock = engine.game.board.player(seat).rock;
        match self {
            Self::Damage { amount } => engine.attack(origin, seat, amount.count()),
            Self::Heal { amount } => engine.heal(origin.cause, seat, amount.count()),
            Self::Teleport { destination } => {
                let board = &engine.game.board;
                let to = match destination {
                    Destination::Chosen => origin.aim.rock(board),
                    Destination::Owner => Some(board.player(origin.owner).rock),
                    Destination::Random => Rock::all().nth(engine.game.chance.below(Rock::COUNT)),
                };
                engine.teleport(seat, to.unwrap_or(rock));
            }
            Self::Mark {} => engine.set_mark(seat, Some(rock)),
            Self::ReturnToMark {} => {
                engine.teleport(seat, engine.state.beast(seat).mark.unwrap_or(rock));
                engine.set_mark(seat, None);
            }
            Self::ClearMark {} => engine.set_mark(seat, None),
            Self::Reroll {} => {
                let game = &mut *engine.game;
                if game.board.reachable_rocks().is_some() && game.board.order.current() == seat {
                    let value = game.chance.roll();
                    game.board.roll = value;
                    engine.report(PowerEvent::Rerolled { seat, value });
                }
            }
            Self::Redraw { count } => {
                let game = &mut *engine.game;
                let count = game.hands[seat.index()].redraw(count.count(), || game.chance.card());
                engine.is_shaken = true;
                engine.report(PowerEvent::Redrawn { seat, count });
            }
            Self::Focus { amount } => engine.add_focus(seat, amount.get()),
            Self::AddStatus { status, rounds } => {
                engine.add_status(seat, status.index(), rounds.count())
            }
            Self::RemoveStatus { status } => engine.remove_status(seat, status.index()),
            Self::SetWeather { weather, rounds } => {
                engine.replace(Place::Weather, weather.index(), rounds.count())
            }
            Self::SetTerrain { terrain, rounds } => {
                engine.replace(Place::Terrain, terrain.index(), rounds.count())
            }
            Self::ChangeForm { form, rounds } => {
                engine.replace(Place::Form(seat), form.index(), rounds.count())
            }
            Self::DamageDealt { .. }
            | Self::DamageTaken { .. }
            | Self::CardValue { .. }
            | Self::Untargetable {} => {}
        }
    }
}

impl Effect {
    #[inline]
    pub(super) fn hook(&self) -> Hooks {
        self.kind.lasting_hook().unwrap_or(self.on.hook())
    }
}
