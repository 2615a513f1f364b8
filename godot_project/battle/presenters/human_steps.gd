class_name HumanSteps
extends Presenter
## Offers a person each step of their turn, passes on what they press, and says why if it is
## refused. The mouse, the keyboard and a gamepad all arrive at [method roll], [method pick_rock]
## and [method pick_card].

## The step on offer changed; it is empty while none is.
signal step_changed

const REFUSAL_SECONDS := 2.0
const NAVIGATION: Array[StringName] = [&"ui_left", &"ui_right", &"ui_up", &"ui_down", &"ui_accept"]

var step := &""

## Whether the mouse was used last, in which case the focus is not drawn.
var _is_pointing := true
var _last_click_acted := false


func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed:
		_is_pointing = true
		# The second half of a double click must not answer the next step.
		if click.double_click and _last_click_acted:
			get_viewport().set_input_as_handled()
		_last_click_acted = false
	elif NAVIGATION.any(event.is_action_pressed):
		_is_pointing = false
		_reveal_focus()


func rebuild(view: Dictionary) -> void:
	super(view)
	if step != &"":
		_offer(view.active_seat, step)


func roll() -> void:
	_answer(manager.roll_dice, world.die_screen_position())


func pick_rock(rock: int) -> void:
	_answer(manager.move_to_rock.bind(rock), world.rock_screen_position(rock))


func pick_card(slot: int) -> void:
	_answer(manager.play_card.bind(slot), hud.hand.tip_position(slot))


## Gives the focus to the step on offer, as after a menu has closed.
func take_focus() -> void:
	match step:
		&"roll":
			hud.prompt.roll_button.grab_focus(_is_pointing)
		&"rock":
			hud.prompt.rock_buttons[0].grab_focus(_is_pointing)
		&"card":
			hud.hand.grab_focus(_is_pointing)
			hud.hand.point_at_first()


func _listen() -> void:
	manager.input_requested.connect(_on_input_requested)
	manager.ui_setup_requested.connect(_withdraw)
	manager.battle_restored.connect(_withdraw)
	# A script may answer in the person's place, so the match's word closes an offer too.
	manager.dice_rolled.connect(_withdraw.unbind(2))
	manager.player_moved.connect(_withdraw.unbind(3))
	manager.card_played.connect(_withdraw.unbind(3))
	world.die_clicked.connect(roll)
	world.rock_clicked.connect(pick_rock)
	hud.prompt.roll_pressed.connect(roll)
	hud.prompt.rock_pressed.connect(pick_rock)
	hud.hand.slot_pressed.connect(pick_card)


func _on_input_requested(seat: int, requested: StringName) -> void:
	if requested == &"roll":
		MusicManager.play_sound(&"your_turn")
	_offer(seat, requested)


func _offer(seat: int, offered: StringName) -> void:
	battle.viewer = seat
	step = offered
	match step:
		&"roll":
			world.set_die_enabled(true)
			hud.prompt.ask(tr("Roll the die"))
			hud.prompt.offer_roll()
		&"rock":
			_offer_rocks()
		&"card":
			_offer_cards()
	step_changed.emit()
	take_focus()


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
	if step == &"":
		return
	step = &""
	world.set_die_enabled(false)
	world.highlight_rocks(PackedInt32Array())
	hud.prompt.withdraw()
	hud.hand.focus_mode = Control.FOCUS_NONE
	hud.refusal.hide()
	step_changed.emit()


func _answer(action: Callable, point: Vector2) -> void:
	if not hud.visible:
		return
	var code: StringName = action.call()
	if code == &"":
		_last_click_acted = true
		_withdraw()
		return
	var view := battle.view()
	if step == &"" and view.active_seat == battle.viewer:
		# Merely early: their own die or beast is still moving.
		return
	MusicManager.play_sound(&"refused")
	hud.tip.hide()
	hud.refusal.show_above(point, words.refusal(code, view), REFUSAL_SECONDS)


## The first key after the mouse only shows where the focus is, so that nothing is chosen blind.
func _reveal_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	var is_shown := focused != null and focused.has_focus(true)
	if step == &"" or (is_shown and (focused != hud.hand or hud.hand.pointed != -1)):
		return
	get_viewport().gui_release_focus()
	take_focus()
	if step != &"roll":
		get_viewport().set_input_as_handled()
