extends RefCounted
## Opens encounters in the battle scene, and tries tactics as a person would.

const BAG = {&"potion": 2, &"charm": 3, &"great_charm": 1}


class Meeting:
	extends BattlePlan
	var encounter = BattleEncounter.new()
	var player
	var match_seed

	func carry_out(manager):
		manager.match_seed = match_seed
		return manager.start_encounter(encounter, player)


var game


func _init(driver):
	game = driver


## Each of [param beasts] is a species, a health and a full health.
func seat(title, beasts, items = {}):
	var made = BattleSeat.new()
	made.player_name = title
	made.items = items
	for facts in beasts:
		var beast = BattleBeast.new()
		beast.species = facts[0]
		beast.max_health = facts[2]
		beast.health = facts[1]
		made.roster.append(beast)
	return made


func meeting(
	match_seed = 1, own = [[&"bear", 6, 8], [&"condor", 4, 5], [&"frog", 0, 4]], bag = BAG
):
	var plan = Meeting.new()
	plan.match_seed = match_seed
	plan.player = seat("Bramble", own, bag)
	plan.encounter.opponents.append(seat("Fern", [[&"chameleon", 3, 5]]))
	plan.encounter.is_wild = true
	return plan


## A meeting where the first [param attempt], a method of the manager, ends in [param result].
func meeting_that(attempt, result):
	var own = [[&"bear", 6, 8], [&"condor", 4, 5]]
	for match_seed in range(1, 100):
		var plan = meeting(match_seed, own)
		var trial = BattleManager.new()
		trial.autostart = false
		game.add_child(trial)
		plan.carry_out(trial)
		trial.run_until_blocked()
		trial.call(attempt)
		trial.run_until_blocked()
		var ending = trial.get_outcome().get("result", &"")
		trial.free()
		if ending == result:
			return plan
	push_error("No seed makes %s end in '%s'." % [attempt, result])


## A meeting with a beast that one more clash would knock out.
func meeting_to_befriend():
	var plan = meeting(1, [[&"bear", 5, 5]])
	plan.encounter.opponents[0] = seat("Fern", [[&"chameleon", 1, 3]])
	return plan


## Plays quickly up to the person's first roll.
func open(plan):
	Pace.speed = Pace.INSTANT
	game.follow(plan)
	await game.until(func(): return game.step() == &"roll")
	await game.frames(3)
	Pace.speed = 1.0


func button(kind):
	return game.hud.rosters.buttons[kind]


func option(index):
	return game.hud.rosters.menu.options.get_child(index)


## From the roll button, unless by mouse.
func press(kind, device = "mouse"):
	if device == "mouse":
		game.click_on(button(kind))
	else:
		game.press_action(&"ui_down", device)
		var row = game.hud.rosters.buttons.values()
		for _step in row.size():
			var gap = row.find(button(kind)) - row.find(game.get_viewport().gui_get_focus_owner())
			if gap != 0:
				game.press_action(&"ui_right" if gap > 0 else &"ui_left", device)
		game.press_action(&"ui_accept", device)
	await game.frames(3)


func choose(kind, index, device = "mouse"):
	await press(kind, device)
	game.use(option(index), device)
