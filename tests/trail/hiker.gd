extends "../screenshots/shots.gd"
## Plays the Trail through its real scenes, with one device. The tests and the screenshots share it.

const Hands = preload("../menus/hands.gd")

var hands = Hands.new()
var file
var journey:
	get:
		return file.journey
## The Trail's screen, or null while another is open.
var trail:
	get:
		return get_tree().current_scene as Trail


func _ready():
	add_child(hands)
	get_tree().scene_changed.connect(_on_scene_changed)


func _exit_tree():
	super()
	get_tree().paused = false
	if get_tree().current_scene:
		get_tree().current_scene.queue_free()


## Opens the Trail on the player's file, as a new launch would.
func launch():
	Trail.open()
	await arrival()


## Opens it before that stop, with the friends that a player would have by then.
func launch_at(stop, coins = 0):
	file = JourneyFile.new()
	file.start_over()
	journey.passed = stop
	journey.coins = coins
	journey.items[&"potion"] = 2
	for id in [&"puddle", &"drizzle"]:
		if TrailStory.find(id) < stop:
			journey.friends.append(id)
			journey.roster.append(friend(id))
	journey.move_to(TrailRoute.doorstep(journey.frontier()) + Vector2(-2.4, 0.6))
	await launch()


func friend(id):
	return TrailStory.STOPS[TrailStory.find(id)].encounter.opponents[0].roster[0].duplicate()


func arrival():
	await get_tree().scene_changed
	await until(func(): return not SceneManager.is_changing())


## Walks up the path to that stop, and starts talking.
func visit(stop):
	var inhabitant = trail.world.inhabitants[stop]
	if hands.device == "mouse":
		await _click_up_to(inhabitant)
	else:
		await steer(1, func(): return trail.world.within_reach() == inhabitant)
		await frames(2)
		await hands.tap("accept")
	await until(func(): return trail.mode == Trail.Mode.DIALOGUE)


## Holds left (-1) or right (1) until [param condition] holds.
func steer(side, condition):
	_push(side, true)
	await until(condition)
	_push(side, false)


## Reads on until there is a choice, or the talk is over.
func listen():
	while trail.dialogue.visible and not trail.dialogue.choices.visible:
		await hands.press(trail.dialogue.next_button)


func choose(index):
	await listen()
	await hands.press(trail.dialogue.choices.get_child(index))


## Visits that stop, and gives the first answer each time, until a battle opens or the talk is over.
func take_on(stop):
	await visit(stop)
	while journey.rival == -1 and trail.dialogue.visible:
		await listen()
		if trail.dialogue.visible:
			await choose(0)
	if journey.rival != -1:
		await until(func(): return trail == null and not SceneManager.is_changing())


func outcome_panel():
	return battle.get_node("%Outcome")


## Plays the battle out with [param answer], and returns its outcome.
func fight(answer = answer_well):
	await play_until(func(): return outcome_panel().visible, answer)
	return manager.get_outcome()


func go_back():
	await hands.press(outcome_panel().button)
	await until(func(): return trail != null and not SceneManager.is_changing())


## Uses what it can, and clicks the rock and the card that the forecast likes best.
func answer_well():
	match step():
		&"roll":
			for usable in manager.get_usables(0):
				if not usable.reason:
					manager.begin_use(usable.item)
					if usable.targets and usable.request != &"instant":
						manager.choose_target(usable.targets[0])
					manager.confirm_use()
					return
			answer_by_mouse()
		&"rock":
			var rocks = Array(manager.valid_rocks())
			rocks.sort_custom(func(a, b): return _rock_worth(a) > _rock_worth(b))
			click(world.rock_screen_position(rocks[0]))
		&"card":
			var slots = Array(manager.playable_cards())
			slots.sort_custom(func(a, b): return _card_worth(a, -1) > _card_worth(b, -1))
			click(hud.hand.slot_screen_position(slots[0]))


func answer_by_fleeing():
	if step() == &"roll":
		click_on(hud.rosters.buttons[&"flee"])


## Offers a charm once its odds are fair.
func answer_by_befriending():
	for tactic in manager.get_tactics(0) if step() == &"roll" else []:
		if tactic.kind == &"befriend" and not tactic.reason and tactic.percent >= 40:
			_click_tactic(&"befriend", 0)
			return
	answer_well()


## Sends the second beast in, and plays on.
func answer_by_switching():
	if step() == &"roll" and battle.view().round == 1:
		_click_tactic(&"switch", 1)
	else:
		answer_well()


## Knocks out the beast in the ring of the player (seat 0), or else of the first rival standing.
func answer_by_force(is_own = false):
	var players = manager.get_view(-1).players
	var rival = players.find_custom(func(each): return each.side == 1 and each.health > 0)
	var victim = 0 if is_own else rival
	# A camouflaged beast cannot be hurt until the next round.
	if step() == &"roll" and not players[victim].untargetable:
		manager.apply_effect(victim, {kind = "damage", amount = 99})
	else:
		answer_by_mouse()


func _click_tactic(kind, option):
	var menu = hud.rosters.menu
	click_on(menu.options.get_child(option) if menu.visible else hud.rosters.buttons[kind])


func _rock_worth(rock):
	var worths = Array(manager.cards_for_rock(rock)).map(_card_worth.bind(rock))
	return worths.max() if worths else 0.0


func _card_worth(slot, rock):
	var forecast = manager.preview_card(slot, rock)
	return forecast.dealt - forecast.taken + forecast.value / 100.0


func _click_up_to(inhabitant):
	var screen = get_viewport().get_visible_rect().size
	var camera = trail.world.camera
	while not camera.is_position_in_frustum(inhabitant.position + Vector3.RIGHT):
		click(screen * Vector2(0.9, 0.6))
		await frames(30)
	click(camera.unproject_position(inhabitant.position + Vector3.UP * 0.6))


func _push(side, is_pressed):
	var event
	match hands.device:
		"keyboard":
			event = InputEventKey.new()
			event.keycode = KEY_RIGHT if side > 0 else KEY_LEFT
			event.pressed = is_pressed
		"gamepad":
			event = InputEventJoypadButton.new()
			event.button_index = JOY_BUTTON_DPAD_RIGHT if side > 0 else JOY_BUTTON_DPAD_LEFT
			event.pressed = is_pressed
		"stick":
			event = InputEventJoypadMotion.new()
			event.axis_value = side if is_pressed else 0
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _on_scene_changed():
	var scene = get_tree().current_scene
	if scene is Battle:
		adopt(scene)
		file = scene.plan.file
	elif scene is Trail:
		file = scene.file
