class_name HumanSteps
extends Presenter
## Offers a person each step of their turn, passes on what they press, and says why if it is
## refused. The mouse, the keyboard and a gamepad all arrive at [method roll], [method pick_rock]
## and [method pick_card].

## The step on offer changed; it is empty while none is.
signal step_changed

const REFUSAL_SECONDS := 2.0
## From the middle of the die, and of a rock, to the tip of an arrow above it.
const ABOVE_DIE := Vector2(0, -48)
const ABOVE_ROCK := Vector2(0, -14)
## [UseSteps] offers these.
const USE_STEPS: Array[StringName] = [&"target", &"target_rock", &"confirm"]
const NAVIGATION: Array[StringName] = [&"ui_left", &"ui_right", &"ui_up", &"ui_down", &"ui_accept"]

var step := &""

## The only rocks or slots to let through in this step, if any, and what to say to the others.
var _allowed := []
var _objection := ""
var _asked := -1
var _suggested := -1
var _has_chimed := false
var _last_click_acted := false


func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed:
		# The second half of a double click must not answer the next step.
		if click.double_click and _last_click_acted:
			get_viewport().set_input_as_handled()
		_last_click_acted = false
	elif NAVIGATION.any(event.is_action_pressed):
		_reveal_focus()


func rebuild(view: Dictionary) -> void:
	super(view)
	offer_again()


## Brings back the step on offer, if there is one, after other news has taken the prompt.
func offer_again() -> void:
	if step != &"":
		_offer(battle.view().active_seat, step)


func is_using() -> bool:
	return step in USE_STEPS


func roll() -> void:
	answer(manager.roll_dice, world.die_screen_position())


func pick_rock(rock: int) -> void:
	var point := world.rock_screen_position(rock)
	if not is_using() and _lets_through(&"rock", rock, point):
		answer(manager.move_to_rock.bind(rock), point)


func pick_card(slot: int) -> void:
	var point := hud.hand.tip_position(slot)
	if slot not in manager.playable_cards() or _lets_through(&"card", slot, point):
		answer(manager.play_card.bind(slot), point)


## Until this step ends, meets any rock or card but [param choices] with [param objection].
func restrict(choices: Array, objection: String) -> void:
	_allowed = choices
	_objection = objection


## Points an arrow and the focus at a rock or a slot, or at the die, until this step ends.
func suggest(choice: int) -> void:
	match step:
		&"roll":
			hud.beacon.follow(func() -> Vector2: return world.die_screen_position() + ABOVE_DIE)
		&"rock":
			point_at_rock(choice)
		&"card":
			hud.beacon.follow(hud.hand.card_top.bind(choice))
	_suggested = choice
	# So that the choice is previewed even if it already had a hidden focus.
	get_viewport().gui_release_focus()
	take_focus()


func point_at_rock(rock: int) -> void:
	hud.beacon.follow(func() -> Vector2: return world.rock_screen_position(rock) + ABOVE_ROCK)


## Gives the focus to the step on offer, as after a menu has closed.
func take_focus() -> void:
	var is_hidden := LastInput.is_mouse()
	match step:
		&"roll":
			hud.prompt.roll_button.grab_focus(is_hidden)
		&"rock":
			var first := hud.prompt.rock_buttons[0]
			(first if _suggested == -1 else hud.prompt.rock_button(_suggested)).grab_focus(
				is_hidden
			)
		&"card":
			hud.hand.grab_focus(is_hidden)
			hud.hand.focus_slot(_suggested)
			hud.hand.point_at_first()
		_ when is_using():
			hud.prompt.aim_bar.accept_button.grab_focus(is_hidden)


func _listen() -> void:
	manager.input_requested.connect(_on_input_requested)
	manager.ui_setup_requested.connect(_withdraw)
	manager.battle_restored.connect(_withdraw)
	# A script may answer in the person's place, so the match's word closes an offer too.
	manager.dice_rolled.connect(_withdraw.unbind(2))
	manager.player_moved.connect(_withdraw.unbind(3))
	manager.card_played.connect(_withdraw.unbind(3))
	manager.power_event.connect(_on_power_event)
	manager.party_event.connect(_on_party_event)
	manager.player_eliminated.connect(_on_player_eliminated)
	manager.turn_started.connect(_on_turn_started)
	world.die_clicked.connect(roll)
	world.rock_clicked.connect(pick_rock)
	hud.prompt.roll_pressed.connect(roll)
	hud.prompt.rock_pressed.connect(pick_rock)
	hud.hand.slot_pressed.connect(pick_card)
	hud.handover.accepted.connect(_on_handover_accepted)


func _on_turn_started(seat: int) -> void:
	_has_chimed = false
	if seat in battle.humans():
		hud.refusal.hide()


func _on_power_event(event: Dictionary) -> void:
	if event.kind == &"used":
		_withdraw()


func _on_party_event(event: Dictionary) -> void:
	# A beast that falls hands the turn under way to the next.
	if event.kind != &"fell" and not event.get("forced", false):
		_withdraw()


func _on_player_eliminated(seat: int) -> void:
	if seat == _asked:
		_withdraw()


func _on_input_requested(seat: int, requested: StringName) -> void:
	_asked = seat
	if requested != step:
		_withdraw()
	# A use, or giving one up, leads back to the roll.
	if requested == &"roll" and not _has_chimed:
		_has_chimed = true
		MusicManager.play_sound(&"your_turn")
	if seat != battle.viewer and battle.living_humans().size() > 1:
		hud.prompt.say(tr("Pass the screen"))
		hud.handover.ask_for(seat, battle.players[seat])
	else:
		_offer(seat, requested)


func _on_handover_accepted() -> void:
	hud.handover.hide()
	_last_click_acted = true
	var view := battle.view()
	_offer(view.active_seat, view.step)


func _offer(seat: int, offered: StringName) -> void:
	battle.viewer = seat
	step = offered
	hud.refusal.hide()
	match step:
		&"roll":
			world.set_die_enabled(true)
			hud.prompt.ask(tr("Use a power, or roll") if _can_use(seat) else tr("Roll the die"))
			hud.prompt.offer_roll()
		&"rock":
			_offer_rocks()
		&"card":
			_offer_cards()
	step_changed.emit()
	take_focus()


func _can_use(seat: int) -> bool:
	return manager.get_usables(seat).any(
		func(usable: Dictionary) -> bool: return usable.reason.is_empty()
	)


func _offer_rocks() -> void:
	world.highlight_rocks(manager.valid_rocks())
	hud.prompt.ask(tr("Hop {roll}: pick a rock").format({roll = battle.view().roll}))
	var rocks := Array(manager.valid_rocks())
	rocks.sort_custom(
		func(a: int, b: int) -> bool:
			return world.rock_screen_position(a).x < world.rock_screen_position(b).x
	)
	for rock: int in rocks:
		var count := manager.cards_for_rock(rock).size()
		hud.prompt.offer_rock(rock, words.rock_offer(BattleRules.rock_element(rock), count))


func _offer_cards() -> void:
	var element := BattleRules.rock_element(battle.view().players[battle.viewer].rock)
	var line := tr("Play one of your {element} cards").format({element = words.element(element)})
	hud.prompt.ask(tr("A wild rock: play any card") if element == BattleRules.NONE else line)
	hud.hand.focus_mode = Control.FOCUS_ALL


func _withdraw() -> void:
	hud.handover.hide()
	if step == &"":
		return
	step = &""
	_allowed = []
	_suggested = -1
	hud.beacon.hide()
	world.set_die_enabled(false)
	world.highlight_rocks(PackedInt32Array())
	hud.prompt.withdraw()
	hud.hand.focus_mode = Control.FOCUS_NONE
	hud.refusal.hide()
	step_changed.emit()


## Calls [param action] of the manager, and explains a refusal at [param point].
func answer(action: Callable, point: Vector2) -> void:
	if not hud.visible or manager.is_replaying():
		return
	if hud.handover.visible:
		_refuse(point, tr("Show your hand first."))
		return
	var code: StringName = action.call()
	if code == &"":
		_last_click_acted = true
		_withdraw()
		return
	if step == &"" and hud.players.active_seat == battle.viewer:
		# The screen still shows their turn: their own die, beast or card is moving.
		return
	var is_beside_the_point := is_using() and code != &"invalid_target"
	var reason := words.refusal(code, battle.view())
	_refuse(point, tr("Finish or cancel this use first.") if is_beside_the_point else reason)


func _lets_through(wanted: StringName, choice: int, point: Vector2) -> bool:
	var is_allowed := step != wanted or _allowed.is_empty() or choice in _allowed
	if not is_allowed:
		if _suggested != -1:
			take_focus()
		_refuse(point, _objection)
	return is_allowed


func _refuse(point: Vector2, reason: String) -> void:
	MusicManager.play_sound(&"refused")
	hud.tip.hide()
	hud.refusal.show_above(point, reason, REFUSAL_SECONDS)


## The first key after the mouse shows where the focus is. Among rocks and cards it does no more, so
## that none is chosen blind.
func _reveal_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	var is_shown := focused != null and focused.has_focus(true)
	if step == &"" or (is_shown and (focused != hud.hand or hud.hand.pointed != -1)):
		return
	get_viewport().gui_release_focus()
	take_focus()
	if step in [&"rock", &"card"]:
		get_viewport().set_input_as_handled()
