//! The node that scripts call: its properties, methods and signals, with their help.

mod calls;
mod encounters;
mod powers;
mod turnstile;

use std::rc::Rc;

use beast_rules::Rock;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use crate::battle::{Battle, Notice, Setup};
use crate::dictionaries;
use crate::editor::{probe, warnings};
use crate::refusal::{Refusals, Refused};
use crate::resources::{BattleRules, BattleSeat, slots};
use crate::states::Stage;
pub use calls::turn_away;
use turnstile::Pass;

/// Runs a match of Beast Card Clash, and reports it through signals.
///
/// Add it to any scene, and it starts a match of one human against bots. Answer
/// [signal input_requested] with [method roll_dice], [method move_to_rock] and [method play_card];
/// draw what the other signals and [method get_view] tell you; and use [method wait_for] to make
/// the match wait for your animations.
///
/// Calls that can be refused return a StringName: empty if accepted, otherwise a stable code such
/// as `&"not_your_turn"`. A refusal changes nothing, and [method get_refusal_message] explains it.
///
/// Signals are queued, and emitted one at a time later in the frame. A handler may call anything.
/// The manager works for at most 2 ms a frame, and not at all while paused. In the tree it answers
/// only the main thread; outside it, any one thread at a time.
///
/// ```gdscript
/// extends BattleManager
///
/// func _ready() -> void:
///     input_requested.connect(_play_first_choice)
///     print(await battle_ended)
///
/// func _play_first_choice(_seat: int, step: StringName) -> void:
///     match step:
///         &"roll": roll_dice()
///         &"rock": move_to_rock(valid_rocks()[0])
///         &"card": play_card(playable_cards()[0])
/// ```
#[derive(GodotClass)]
#[class(tool, base = Node)]
pub struct BattleManager {
    /// The rules of the next match. If empty, [method BattleRules.standard].
    #[export]
    rules: Option<Gd<BattleRules>>,
    /// Who plays the next match: two to four seats. If empty, one human and one to three bots. A
    /// seat's number is its index here, whatever the turn order.
    #[export]
    pub(crate) seats: Array<Option<Gd<BattleSeat>>>,
    /// The same seed, rules, seats and choices give the same match. 0 picks a fresh seed each time.
    #[export]
    pub(crate) match_seed: i64,
    /// Starts a match once every `_ready` has run, unless one was started or loaded by then.
    #[export_group(name = "Behaviour")]
    #[export]
    pub(crate) autostart: bool,
    /// Whether the states call the autoloads MusicManager, SceneManager and PlayerStats.
    #[export]
    pub(crate) use_autoloads: bool,
    /// Whether a refused call also prints a warning. Turn it off if you check the codes yourself.
    #[export]
    warn_on_refusal: bool,

    /// The [BattleStart] child, which the manager creates on entering the tree if it has none.
    #[var(get, no_set)]
    state_start: PhantomVar<Option<Gd<Node>>>,
    /// The [BattleLoop] child, which the manager creates on entering the tree if it has none.
    #[var(get, no_set)]
    state_loop: PhantomVar<Option<Gd<Node>>>,
    /// The [BattleTurn] child, which the manager creates on entering the tree if it has none.
    #[var(get, no_set)]
    state_turn: PhantomVar<Option<Gd<Node>>>,
    /// The [BattleReferee] child, which the manager creates on entering the tree if it has none.
    #[var(get, no_set)]
    state_referee: PhantomVar<Option<Gd<Node>>>,
    /// The [BattleEnd] child, which the manager creates on entering the tree if it has none.
    #[var(get, no_set)]
    state_end: PhantomVar<Option<Gd<Node>>>,
    /// The active state. Null before the first match, in a replay and after [method exit_battle].
    #[var(get, no_set)]
    current_state: PhantomVar<Option<Gd<Node>>>,

    battle: Rc<Battle>,
    refusals: Refusals,
    watch: warnings::Watch,
    base: Base<Node>,
}

#[godot_api]
impl INode for BattleManager {
    fn init(base: Base<Node>) -> Self {
        Self {
            rules: None,
            seats: Array::new(),
            match_seed: 0,
            autostart: true,
            use_autoloads: false,
            warn_on_refusal: true,
            state_start: PhantomVar::default(),
            state_loop: PhantomVar::default(),
            state_turn: PhantomVar::default(),
            state_referee: PhantomVar::default(),
            state_end: PhantomVar::default(),
            current_state: PhantomVar::default(),
            battle: Rc::new(Battle::new(base.to_init_gd())),
            refusals: Refusals::default(),
            watch: warnings::Watch::default(),
            base,
        }
    }

    // Notifications, because a script's own `_ready` or `_process` would replace those here.
    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification::{CHILD_ORDER_CHANGED, ENTER_TREE, INTERNAL_PROCESS, READY};
        if !matches!(
            what,
            CHILD_ORDER_CHANGED | ENTER_TREE | READY | INTERNAL_PROCESS
        ) {
            return;
        }
        let _pass = match Pass::for_engine(self.base().instance_id()) {
            Ok(pass) => pass,
            Err(refused) => return godot_error!("A BattleManager missed {what:?}: {refused}."),
        };
        let battle = self.battle.clone();
        match what {
            CHILD_ORDER_CHANGED => battle.forget_children(),
            _ if godot::init::is_editor_hint() => self.on_editor_notification(what),
            ENTER_TREE => {
                // The guard lets the notifications that a new child causes back in.
                let mut base = self.base_mut();
                base.set_process_internal(true);
                battle.create_missing_states();
                probe::attach(&mut base);
                battle.wake();
            }
            READY => battle.on_ready(),
            _ => battle.on_frame(self.base().get_process_delta_time()),
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings::of_manager(self)
    }

    /// Takes an untyped array for `seats`, as Godot's own classes do for theirs.
    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let is_seats = property == "seats";
        if is_seats {
            slots::set(&mut self.seats, &property, &value);
        }
        is_seats
    }
}

#[godot_api]
impl BattleManager {
    /// The state called [param to] is about to be entered. [param from] is empty at first.
    #[signal]
    fn state_changed(from: StringName, to: StringName);
    /// A new match has been set up, and its first round is next.
    #[signal]
    fn battle_started();
    /// The match has jumped, by a load or a seek: draw everything afresh from [method get_view].
    #[signal]
    fn battle_restored();
    /// A round has begun, and the table is clear. The first round is 1.
    #[signal]
    fn round_started(round_number: i64);
    /// It is now the turn of [param seat].
    #[signal]
    fn turn_started(seat: i64);
    /// The human in [param seat] must act: [param step] is `&"roll"`, `&"rock"` or `&"card"`.
    /// Answer with [method roll_dice], [method move_to_rock] or [method play_card], at once or
    /// later. After [method begin_use] it may also be `&"target"`, `&"target_rock"` or
    /// `&"confirm"`.
    #[signal]
    fn input_requested(seat: i64, step: StringName);
    /// [param seat] rolled [param value], from 1 to 6.
    #[signal]
    fn dice_rolled(seat: i64, value: i64);
    /// [param seat] moved to [param rock]. [param steps] is negative if it went towards lower
    /// numbers.
    #[signal]
    fn player_moved(seat: i64, rock: i64, steps: i64);
    /// [param seat] played [param card], an `{element, value}`, and drew a new one into
    /// [param slot].
    #[signal]
    fn card_played(seat: i64, card: VarDictionary, slot: i64);
    /// [param seat] has no card for its rock, and sits this round out.
    #[signal]
    fn turn_skipped(seat: i64);
    /// The referee compared every pair of cards. Each clash is `{a, b, winner, reason}`: `winner`
    /// is -1 for a draw, and `reason` is `&"element"`, `&"value"` or `&"draw"`. Allies do not
    /// clash. With powers, `value_a` and `value_b` are the values that counted.
    #[signal]
    fn round_resolved(clashes: Array<VarDictionary>);
    /// The health of [param seat] is now [param health].
    #[signal]
    fn health_changed(seat: i64, health: i64);
    /// [param seat] is out of the match.
    #[signal]
    fn player_eliminated(seat: i64);
    /// The match is over. Each entry is `{seat, rank}`, best first; equals share a rank. Emitted
    /// once a match, so not again after loading a save that was made later.
    #[signal]
    fn battle_ended(ranking: Array<VarDictionary>);
    /// Build the panels and the hand now, and hide any results.
    #[signal]
    fn ui_setup_requested();
    /// Place the pieces now, and disable the die.
    #[signal]
    fn world_setup_requested();
    /// [method exit_battle] has stopped the match.
    #[signal]
    fn battle_exited();
    /// The answer to [method request_hint]: `{seat, step, choice, win_chance}`. `choice` is the
    /// rock or the slot that a HARD bot would pick, or -1 at the roll; `win_chance` is from 0 to 1.
    /// With powers, `use` is the use that it would make before rolling, or empty. With rosters,
    /// `tactic` is the one of [method get_tactics] that it would try in place of rolling, or empty.
    #[signal]
    fn hint_ready(hint: VarDictionary);
    /// A power did something. `event.kind` says what, such as `&"used"`, `&"damaged"` or
    /// `&"status_added"`, and the other keys depend on that.
    #[signal]
    fn power_event(event: VarDictionary);
    /// A beast fell, was switched, tried to flee or was offered a charm. `event.kind` says which:
    /// `&"fell"`, `&"switched"`, `&"flee_tried"`, `&"charm_offered"`, `&"charm_checked"`,
    /// `&"befriended"` or `&"left"`.
    #[signal]
    fn party_event(event: VarDictionary);
    /// Follows [signal battle_started] in a match from [method start_encounter].
    #[signal]
    fn encounter_started();
    /// An encounter is over, with [param outcome] as from [method get_outcome]. It follows
    /// [signal battle_ended], and like that is not emitted again after loading a later save.
    #[signal]
    fn encounter_ended(outcome: VarDictionary);
    /// The replay has reached its last position.
    #[signal]
    fn replay_finished();

    /// Starts a match from [member rules], [member seats] and [member match_seed], in place of any
    /// that is running. It is checked and dealt at once, but its first signal comes later.
    #[func(gd_self)]
    fn start_battle(this: Gd<Self>) -> StringName {
        Self::answer(this, "start_battle", Battle::start)
    }

    /// Stops the match and emits [signal battle_exited], even while paused. With
    /// [member use_autoloads] it then calls `SceneManager.go_to_start_menu()`. The match can still
    /// be read and saved.
    #[func(gd_self)]
    fn exit_battle(this: Gd<Self>) {
        Self::act(this, "exit_battle", Battle::exit);
    }

    /// Gives the humans a name and a species where their seats have none; with
    /// [member use_autoloads], the first human's come from PlayerStats. [BattleStart] calls it.
    #[func(gd_self)]
    fn setup_player(this: Gd<Self>) {
        Self::act(this, "setup_player", Battle::setup_player);
    }

    /// Gives the bots a name and a free species where their seats have none. [BattleStart] calls
    /// it.
    #[func(gd_self)]
    fn setup_bots(this: Gd<Self>) {
        Self::act(this, "setup_bots", Battle::setup_bots);
    }

    /// Queues [signal ui_setup_requested]. [BattleStart] calls it.
    #[func(gd_self)]
    fn setup_ui(this: Gd<Self>) {
        Self::act(this, "setup_ui", |battle| battle.announce(Notice::UiSetup));
    }

    /// Queues [signal world_setup_requested]. [BattleStart] calls it.
    #[func(gd_self)]
    fn setup_world(this: Gd<Self>) {
        Self::act(this, "setup_world", |battle| {
            battle.announce(Notice::WorldSetup)
        });
    }

    /// Queues a change to [param state]: a child state, or its name. A custom state may always be
    /// entered. So may Loop and Turn during a match, since they hand over to whoever is due.
    /// Referee and End are refused before their time. Start restarts: an encounter as it was set
    /// up, and any other match as [method start_battle] does.
    #[func(gd_self)]
    fn transition_to(this: Gd<Self>, state: Variant) -> StringName {
        Self::answer(this, "transition_to", |battle| battle.transition_to(&state))
    }

    /// Rolls for the acting human, once [signal input_requested] has asked for `&"roll"`.
    #[func(gd_self)]
    fn roll_dice(this: Gd<Self>) -> StringName {
        Self::answer(this, "roll_dice", Battle::roll_dice)
    }

    /// Moves the acting human to one of [method valid_rocks], once [signal input_requested] has
    /// asked for `&"rock"`. If the rock takes none of their cards, they sit out.
    #[func(gd_self)]
    fn move_to_rock(this: Gd<Self>, rock: i64) -> StringName {
        Self::answer(this, "move_to_rock", |battle| battle.move_to_rock(rock))
    }

    /// Plays one of [method playable_cards] for the acting human, once [signal input_requested] has
    /// asked for `&"card"`.
    #[func(gd_self)]
    fn play_card(this: Gd<Self>, slot: i64) -> StringName {
        Self::answer(this, "play_card", |battle| battle.play_card(slot))
    }

    /// The rocks that [method move_to_rock] accepts now: forwards, then backwards.
    #[func(gd_self)]
    fn valid_rocks(this: Gd<Self>) -> PackedInt32Array {
        Self::peek(this, "valid_rocks", |battle| {
            dictionaries::rocks(battle.valid_rocks())
        })
    }

    /// The hand slots that [method play_card] accepts now.
    #[func(gd_self)]
    fn playable_cards(this: Gd<Self>) -> PackedInt32Array {
        Self::peek(this, "playable_cards", |battle| {
            dictionaries::slots(battle.playable_cards())
        })
    }

    /// The hand slots that the acting human could play on [param rock]. Empty means sitting out.
    #[func(gd_self)]
    fn cards_for_rock(this: Gd<Self>, rock: i64) -> PackedInt32Array {
        Self::query(this, "cards_for_rock", |battle| {
            Ok(dictionaries::slots(battle.cards_for_rock(Rock::new(rock)?)))
        })
    }

    /// Has a HARD bot think for the acting human, on a thread. [signal hint_ready] follows, unless
    /// the human acts first.
    #[func(gd_self)]
    fn request_hint(this: Gd<Self>) -> StringName {
        Self::answer(this, "request_hint", Battle::request_hint)
    }

    /// Adds [param amount] to a living player's health, which stays between 1 and full. It is
    /// allowed between rounds, on either side of the referee, and is saved like any action.
    #[func(gd_self)]
    fn adjust_health(this: Gd<Self>, seat: i64, amount: i64) -> StringName {
        Self::answer(this, "adjust_health", |battle| {
            battle.adjust_health(seat, amount)
        })
    }

    /// What [param seat] may know; -1 is a spectator, with no hand. Empty if there is no such seat
    /// or no match. In a handler, it shows the step that is being announced.
    ///
    /// The keys are [param seat], `round` (0 before the first), `turn_order`, `leader`,
    /// `active_seat` (-1 between turns), `step`, `roll` (0 if none), `hand`, `ranking` (empty until
    /// the end) and `players`: by seat, `{health, rock, has_acted, card}`. A card is
    /// `{element, value}`, or empty for a player who has played none this round.
    ///
    /// With sides or powers each player has a `side`. Powers add `arena`, and to each player
    /// `species`, `ability`, `focus`, `max_focus`, `items`, `statuses`, `form`, `mark`,
    /// `untargetable` and `card_value`. Rosters add `roster`, `active_beast`, `skin`,
    /// `max_health`, `charms` and `exit`.
    #[func(gd_self)]
    fn get_view(this: Gd<Self>, seat: i64) -> VarDictionary {
        Self::query(this, "get_view", |battle| battle.view(seat))
    }

    /// The seed of the running match; 0 if there is none.
    #[func(gd_self)]
    fn get_seed(this: Gd<Self>) -> i64 {
        Self::peek(this, "get_seed", |battle| {
            let seed = battle.read(|session| session.record.seed());
            seed.unwrap_or(0).cast_signed()
        })
    }

    /// Copies of the running match's seats, which differ from [member seats] if that is empty or
    /// the match was loaded. Blank names and species are filled in by the time of
    /// [signal ui_setup_requested].
    #[func(gd_self)]
    fn get_seats_in_play(this: Gd<Self>) -> Array<Gd<BattleSeat>> {
        Self::peek(this, "get_seats_in_play", Battle::seats_in_play)
    }

    /// A copy of the running match's rules; null if there is no match.
    #[func(gd_self)]
    fn get_rules_in_play(this: Gd<Self>) -> Option<Gd<BattleRules>> {
        Self::peek(this, "get_rules_in_play", |battle| {
            let rules = battle.read(|session| *session.board().rules())?;
            Some(BattleRules::from_rules(
                rules,
                battle.powers().ok().as_ref(),
            ))
        })
    }

    /// Why the last call that can be refused was refused, in English; empty if it was accepted.
    #[func(gd_self)]
    fn get_refusal_message(mut this: Gd<Self>) -> GString {
        match Pass::for_call(&this) {
            Ok(_pass) => this.bind_mut().refusals.message(),
            Err(refused) => (&refused.to_string()).into(),
        }
    }

    /// Stops the match, signals included, until [method release] is given the ticket that this
    /// returns. A restart or a load drops every hold.
    #[func(gd_self)]
    fn hold(this: Gd<Self>) -> i64 {
        Self::peek(this, "hold", Battle::hold)
    }

    /// Closes the hold that has [param ticket], and does nothing if that is closed or was dropped.
    /// With no ticket it closes any one hold, whoever opened it.
    #[func(gd_self)]
    fn release(this: Gd<Self>, #[opt(default = 0)] ticket: i64) {
        Self::peek(this, "release", |battle| battle.release(ticket));
    }

    /// Holds the match until [param done] is emitted, its object is freed or its tween is killed.
    /// After [param timeout] seconds of unpaused time it gives up, with a warning.
    #[func(gd_self)]
    fn wait_for(this: Gd<Self>, done: Signal, #[opt(default = 10.0)] timeout: f64) {
        Self::peek(this, "wait_for", |battle| battle.wait_for(done, timeout));
    }

    /// Plays at once, with no frame budget, until a human, a hold, a custom state or the end: for
    /// tests and benchmarks. In a handler, it plays once that has returned.
    #[func(gd_self)]
    fn run_until_blocked(this: Gd<Self>) {
        Self::act(this, "run_until_blocked", Battle::run_until_blocked);
    }

    /// The match as JSON, at any moment; empty if there is none.
    #[func(gd_self)]
    fn save_battle(this: Gd<Self>) -> GString {
        Self::query(this, "save_battle", |battle| Ok((&battle.save()?).into()))
    }

    /// Replaces the match with a saved one. It is checked at once; later [signal battle_restored]
    /// is emitted, then the signals that were still queued at the save, and then the state that is
    /// due is entered. Only an unfinished phase is repeated. A scripted bot is taken from the same index of [member seats].
    #[func(gd_self)]
    fn load_battle(this: Gd<Self>, json: GString) -> StringName {
        Self::answer(this, "load_battle", |battle| battle.load(&json))
    }

    /// Replaces the match with a replay of a saved one, from its start. After
    /// [signal battle_restored] it emits the match's events again, paced by holds, and then
    /// [signal replay_finished]. No state, bot or human acts, and [signal battle_ended] is not
    /// emitted.
    #[func(gd_self)]
    fn load_replay(this: Gd<Self>, json: GString) -> StringName {
        Self::answer(this, "load_replay", |battle| battle.load_replay(&json))
    }

    /// Whether the match is a replay.
    #[func(gd_self)]
    fn is_replaying(this: Gd<Self>) -> bool {
        Self::peek(this, "is_replaying", Battle::is_replaying)
    }

    /// Pauses the replay after the action that is being shown, or lets it run on.
    #[func(gd_self)]
    fn pause_replay(this: Gd<Self>, #[opt(default = true)] paused: bool) -> StringName {
        Self::answer(this, "pause_replay", |battle| battle.pause_replay(paused))
    }

    /// Whether the replay is paused.
    #[func(gd_self)]
    fn is_replay_paused(this: Gd<Self>) -> bool {
        Self::peek(this, "is_replay_paused", Battle::is_replay_paused)
    }

    /// Pauses the replay, and shows one more action.
    #[func(gd_self)]
    fn step_replay(this: Gd<Self>) -> StringName {
        Self::answer(this, "step_replay", Battle::request_replay_step)
    }

    /// Jumps to [param position], from 0 to [method get_replay_length], and emits
    /// [signal battle_restored].
    #[func(gd_self)]
    fn seek_replay(this: Gd<Self>, position: i64) -> StringName {
        Self::answer(this, "seek_replay", |battle| battle.seek_replay(position))
    }

    /// How many of the replay's actions have been taken.
    #[func(gd_self)]
    fn get_replay_position(this: Gd<Self>) -> i64 {
        Self::peek(this, "get_replay_position", |battle| {
            battle.replay_position() as i64
        })
    }

    /// How many actions the replay has.
    #[func(gd_self)]
    fn get_replay_length(this: Gd<Self>) -> i64 {
        Self::peek(this, "get_replay_length", |battle| {
            battle.replay_length() as i64
        })
    }

    /// For each round of the replay, the position just before it begins.
    #[func(gd_self)]
    fn get_replay_rounds(this: Gd<Self>) -> PackedInt32Array {
        Self::peek(this, "get_replay_rounds", Battle::replay_rounds)
    }

    /// Returns [member state_start].
    #[func]
    fn get_state_start(&self) -> Option<Gd<Node>> {
        self.state(Stage::Start)
    }

    /// Returns [member state_loop].
    #[func]
    fn get_state_loop(&self) -> Option<Gd<Node>> {
        self.state(Stage::Loop)
    }

    /// Returns [member state_turn].
    #[func]
    fn get_state_turn(&self) -> Option<Gd<Node>> {
        self.state(Stage::Turn)
    }

    /// Returns [member state_referee].
    #[func]
    fn get_state_referee(&self) -> Option<Gd<Node>> {
        self.state(Stage::Referee)
    }

    /// Returns [member state_end].
    #[func]
    fn get_state_end(&self) -> Option<Gd<Node>> {
        self.state(Stage::End)
    }

    /// Returns [member current_state].
    #[func]
    fn get_current_state(&self) -> Option<Gd<Node>> {
        self.state_by(Battle::current_state)
    }

    /// Internal: the manager defers a call to this when it has work to do.
    #[func(gd_self)]
    fn _work(this: Gd<Self>) {
        Self::peek(this, "_work", Battle::work_this_frame);
    }
}

impl BattleManager {
    /// What the next match would be played with.
    pub fn setup(&self) -> Result<Setup, Refused> {
        Setup::new(self.rules.as_ref(), &self.seats)
    }

    fn on_editor_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::ENTER_TREE {
            self.base_mut().set_process_internal(true);
        } else if what == NodeNotification::INTERNAL_PROCESS {
            let (node, own) = (self.to_gd().upcast(), warnings::of_manager(self));
            self.watch.refresh(node, own);
        }
    }

    fn state(&self, stage: Stage) -> Option<Gd<Node>> {
        self.state_by(|battle| battle.state_for(stage)?.node())
    }

    fn state_by(&self, find: impl FnOnce(&Battle) -> Option<Gd<Node>>) -> Option<Gd<Node>> {
        let pass = Pass::for_call(&self.base());
        let _pass = pass
            .map_err(|refused| turn_away("get_state", refused))
            .ok()?;
        find(&self.battle)
    }
}
