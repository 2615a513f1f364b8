extends Node
## Opens the real battle scene and plays it as a person would, through synthetic input. The tests,
## the screenshots and the benchmark share it.

const NAMES = ["Bramble", "Gale", "Fern", "Puddle"]
## With "hbbb": the human plays last, may choose to sit out, and otherwise makes six clashes.
const FULL_ROUND_SEED = 1140
const DEVICES = ["mouse", "keyboard", "gamepad"]
const PATIENCE_FRAMES = 36_000

var battle
var manager
var hud
var world


func _exit_tree():
	Pace.speed = 1.0
	Pace.reduced_motion = false


## [param kinds] has a letter for each seat: "h" for a human, "b" for a bot.
func open(kinds, match_seed = FULL_ROUND_SEED, rules = {}, names = NAMES):
	var chosen = BattleRules.standard()
	for rule in rules:
		chosen.set(rule, rules[rule])
	start(chosen, seats_of(kinds, names), match_seed)


func start(rules, seats, match_seed):
	adopt(load("res://battle/battle.tscn").instantiate())
	manager.match_seed = match_seed
	manager.rules = rules
	manager.seats = seats
	add_child(battle)


func seats_of(kinds, names = NAMES, species = Beast.SPECIES):
	var seats: Array[BattleSeat] = []
	for index in kinds.length():
		var seat = BattleSeat.new()
		seat.player_name = names[index]
		seat.species = species[index]
		if kinds[index] == "b":
			seat.bot = BattleBot.new()
			seat.bot.difficulty = BattleBot.EASY
		seats.append(seat)
	return seats


## Opens the screen as the menus do.
func follow(plan):
	adopt(load(plan.scene_path()).instantiate())
	battle.plan = plan
	add_child(battle)


func adopt(scene):
	battle = scene
	manager = battle.get_node("%BattleManager")
	hud = battle.get_node("%Hud")
	world = battle.get_node("%BattleWorld")


func frames(count):
	for _frame in count:
		await get_tree().process_frame


func until(condition):
	for _frame in PATIENCE_FRAMES:
		if condition.call():
			return
		await get_tree().process_frame
	push_error("The battle never got there; it is in %s." % manager.current_state)


func step():
	return battle.steps.step


func is_over():
	return battle.results.visible


## Answers every step with [param answer], by default clicks, until [param condition] holds.
func play_until(condition, answer = answer_by_mouse):
	await until(
		func():
			if condition.call():
				return true
			answer.call()
			return false
	)


func play_to_step(wanted):
	await play_until(func(): return step() == wanted)


## Clicks the die, the rock that allows most cards, or the first playable card.
func answer_by_mouse():
	if hud.handover.visible:
		click_on(hud.handover.button)
		return
	match step():
		&"roll":
			click(world.die_screen_position())
		&"rock":
			click(world.rock_screen_position(rocks_by_cards()[-1]))
		&"card":
			click(hud.hand.slot_screen_position(manager.playable_cards()[0]))


## The rocks on offer, from the one that allows fewest cards.
func rocks_by_cards():
	var rocks = Array(manager.valid_rocks())
	rocks.sort_custom(
		func(a, b): return manager.cards_for_rock(a).size() < manager.cards_for_rock(b).size()
	)
	return rocks


func unplayable_slots():
	return range(hud.hand.card_count()).filter(
		func(slot): return slot not in manager.playable_cards()
	)


func hover(point):
	var motion = InputEventMouseMotion.new()
	motion.position = point
	motion.global_position = point
	get_tree().root.push_input(motion, true)


func click(point, is_double = false, button_index = MOUSE_BUTTON_LEFT):
	hover(point)
	for pressed in [true, false]:
		var button = InputEventMouseButton.new()
		button.position = point
		button.global_position = point
		button.button_index = button_index
		button.button_mask = 1 << (button_index - 1) if pressed else 0
		button.pressed = pressed
		button.double_click = is_double and pressed
		get_tree().root.push_input(button, true)


func click_on(control):
	click(control.get_global_rect().get_center())


func press_key(keycode):
	var event = InputEventKey.new()
	event.keycode = keycode
	_tap(event)


func press_pad(button_index):
	var event = InputEventJoypadButton.new()
	event.button_index = button_index
	_tap(event)


## Presses the key or the gamepad's button of an input action.
func press_action(action, device):
	var kind = "InputEventKey" if device == "keyboard" else "InputEventJoypadButton"
	var events = InputMap.action_get_events(action).filter(func(each): return each.is_class(kind))
	_tap(events[0].duplicate())


## Presses [param button] with one of [constant DEVICES]: by a click, by its shortcut, or by
## moving the focus down to it.
func use(button, device):
	if device == "mouse":
		click_on(button)
	elif button is ShortcutButton:
		press_action(button.action, device)
	else:
		for _step in 12:
			if not button.has_focus(true):
				press_action(&"ui_down", device)
		press_action(&"ui_accept", device)


func _tap(event):
	for pressed in [true, false]:
		event.pressed = pressed
		# Not pushed to the viewport, since a slider asks Input about a gamepad's buttons.
		Input.parse_input_event(event.duplicate())
		Input.flush_buffered_events()
