//! The manager's methods for encounters, rosters, fleeing and befriending.

use godot::prelude::*;

use super::BattleManager;
use crate::battle::Battle;
use crate::powers::parties;
use crate::refusal::Refused;
use crate::resources::{BattleEncounter, BattleSeat};

#[godot_api(secondary)]
impl BattleManager {
    /// Starts [param encounter] with [param player] in seat 0, in place of any match that is
    /// running. It uses [member match_seed], but not [member rules] or [member seats], and changes
    /// neither argument. Each seat carries only its own [member BattleSeat.items].
    #[func(gd_self)]
    fn start_encounter(
        this: Gd<Self>,
        encounter: Option<Gd<BattleEncounter>>,
        player: Option<Gd<BattleSeat>>,
    ) -> StringName {
        Self::answer(this, "start_encounter", |battle| {
            let encounter = encounter.ok_or_else(|| Refused::BadEncounter("it is null".into()))?;
            let player = player.ok_or_else(|| Refused::EmptySeat("player".into()))?;
            let setup = encounter.bind().read(player)?;
            battle.start_with(setup)
        })
    }

    /// How the encounter ended: `{result, roster, items_used, befriended, reward}`. It is empty
    /// until the match is over, in a replay and for any other match, and the same after a load.
    ///
    /// `result` is `&"won"`, `&"lost"`, `&"fled"` or `&"befriended"`. `roster` holds a new
    /// [BattleBeast] for each of the player's, with the health left, and `befriended` is one or
    /// null. `reward` is 0 unless the player won or befriended.
    #[func(gd_self)]
    fn get_outcome(this: Gd<Self>) -> VarDictionary {
        Self::peek(this, "get_outcome", |battle| {
            let outcome = battle.outcome();
            outcome.as_ref().map(parties::outcome).unwrap_or_default()
        })
    }

    /// What [param seat] could do in place of playing: a switch to each beast of its roster, then
    /// fleeing, then each charm that it carries at each rival. Empty without rosters. Asking tries
    /// nothing.
    ///
    /// Each is `{kind, seat, percent, reason}`. `kind` is `&"switch"` (with `beast`), `&"flee"` or
    /// `&"befriend"` (with `charm`, `count` and `target`). `percent` is the exact chance of
    /// success. `reason` is empty if it can be tried now, and otherwise `{code, message}`.
    #[func(gd_self)]
    fn get_tactics(this: Gd<Self>, seat: i64) -> Array<VarDictionary> {
        Self::query(this, "get_tactics", |battle| battle.tactics(seat))
    }

    /// Sends in the acting human's [param beast], a place in their roster, once
    /// [signal input_requested] has asked for `&"roll"`. That ends their turn.
    #[func(gd_self)]
    fn switch_beast(this: Gd<Self>, beast: i64) -> StringName {
        Self::answer(this, "switch_beast", |battle| battle.switch_beast(beast))
    }

    /// Has the acting human try to flee a wild encounter, once [signal input_requested] has asked
    /// for `&"roll"`. That ends their turn, and [signal party_event] tells how it went.
    #[func(gd_self)]
    fn flee(this: Gd<Self>) -> StringName {
        Self::answer(this, "flee", Battle::flee)
    }

    /// Spends the player's [param charm] on the wild beast in seat [param target], or with -1 on
    /// the first that is standing, once [signal input_requested] has asked for `&"roll"`. That ends
    /// their turn, and [signal party_event] tells each check. Success ends the encounter.
    #[func(gd_self)]
    fn befriend(
        this: Gd<Self>,
        #[opt(default = "charm")] charm: StringName,
        #[opt(default = -1)] target: i64,
    ) -> StringName {
        Self::answer(this, "befriend", |battle| {
            battle.befriend(&charm.to_string(), target)
        })
    }
}
