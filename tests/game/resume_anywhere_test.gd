extends "powers_case.gd"
## The game saves inside handlers, so a load may be followed by the rest of an action's signals.

const Rosters = preload("roster_driver.gd")

var rosters = Rosters.new(game)


func test_a_standard_match():
	game.open("hbb", 3, {health = 2})
	await _check_every_kind_of_moment(game.answer_by_mouse)


func test_a_match_with_powers():
	var rules = BattleRules.powers()
	rules.health = 2
	powers.open(&"condor", 3, TWO_AGAINST_TWO, rules)
	await _check_every_kind_of_moment(powers.answer.bind("keyboard"))


func test_an_encounter_in_which_beasts_fall():
	var plan = rosters.meeting(3, [[&"bear", 1, 8], [&"condor", 1, 5]])
	plan.encounter.opponents[0] = rosters.seat("Fern", [[&"frog", 1, 3], [&"bear", 1, 7]])
	game.follow(plan)
	await _check_every_kind_of_moment(game.answer_by_mouse)


func test_an_encounter_that_ends_in_friendship():
	game.follow(rosters.meeting_that(&"befriend", &"befriended"))
	await _check_every_kind_of_moment(_try.bind(&"befriend"))


func test_an_encounter_that_ends_in_flight():
	game.follow(rosters.meeting_that(&"flee", &"fled"))
	await _check_every_kind_of_moment(_try.bind(&"flee"))


func test_what_a_load_has_drawn_is_told_but_not_acted_out_again():
	var plan = rosters.meeting(3, [[&"bear", 1, 8], [&"condor", 4, 5]])
	await rosters.open(plan)
	var saves = []
	game.manager.power_event.connect(func(_event): saves.append(game.manager.save_battle()))
	game.manager.apply_effect(0, {kind = "damage"})
	await frames(2)
	game.manager.load_battle(saves[0])
	var beast = game.world.powers.pieces[0].beast
	for _frame in 90:
		await frames(1)
		check_eq(game.hud.players.panels[0].health_bar.health, 4)
		check_eq([beast.species, beast.scale], [&"condor", Vector3.ONE])
	check_eq(whole_log().count("Bramble sends in Condor"), 1)


func _try(tactic):
	if game.step() == &"roll":
		game.manager.call(tactic)


## Plays the open match with [param answer], and keeps a save from between each two kinds of signal
## of one action, and from the end. Each must lead to the same screen at the person's next step.
func _check_every_kind_of_moment(answer):
	Pace.speed = Pace.INSTANT
	var heard = []
	var screens = []
	var note = func(event, facts):
		var kind = facts[0].get("kind", event) if event.ends_with("_event") else event
		heard.append({kind = kind, save = game.manager.save_battle(), screen = screens.size()})
	for event in PastMatch.EVENTS + [&"battle_started", &"battle_ended"]:
		game.manager.connect(event, func(...facts): note.call(event, facts))
	while not game.is_over():
		await _settle()
		screens.append(_screen())
		answer.call()
	var pairs = {}
	for index in heard.size():
		var next = heard[index + 1].kind if index + 1 < heard.size() else "the end"
		if "events_due" in heard[index].save or index >= heard.size() - 2:
			pairs.get_or_add("between %s and %s" % [heard[index].kind, next], heard[index])
	check(pairs.size() > 2)
	for pair in pairs:
		close()
		game.follow(BattlePlan.resume(pairs[pair].save))
		await _settle()
		var screen = _screen()
		for part in screen:
			check_eq(screen[part], screens[pairs[pair].screen][part], "%s %s" % [part, pair])


func _settle():
	await frames(2)
	await game.until(func(): return game.step() != &"" or game.is_over())
	await frames(2)


func _screen():
	var screen = {view = game.battle.view(), story = whole_log(), step = game.step()}
	screen.results = texts(game.battle.results)
	screen.pieces = game.world.powers.pieces.map(
		func(piece): return [piece.rock, piece.beast.species] if piece.visible else []
	)
	if not game.is_over():
		screen.words = texts(game.hud.players) + texts(game.hud.prompt) + texts(game.hud.tray)
		check_hud_matches_view()
		if game.battle.has_powers:
			check_powers_match_view()
	return screen
