extends "../game/battle_case.gd"

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)
	super()


func test_a_long_save_waits_its_turn_but_is_never_left_behind():
	var rules = BattleRules.standard()
	rules.health = 99
	Pace.speed = Pace.INSTANT
	game.start(rules, game.seats_of("bb"), 1)
	await game.manager.round_resolved
	for count in 6000:
		game.manager.adjust_health(0, 1)
	var save = game.manager.save_battle()
	check(save.length() > 2 * Autosave.SHORT_LENGTH)
	await frames(1)
	close()
	game.follow(BattlePlan.resume(save))
	var is_behind = func(): return SavedMatches.current() != game.manager.save_battle()
	await frames(3)
	await until(is_behind, "it waits", 60)
	var ticket = game.manager.hold()
	await until(func(): return not is_behind.call(), "it catches up by itself", 60)
	game.manager.release(ticket)
	await until(is_behind, "", 60)
	get_tree().paused = true
	check(not is_behind.call(), "a pause stores it")
	get_tree().paused = false
	await until(is_behind, "", 60)
	save = game.manager.save_battle()
	close()
	check(files.text("match.json") == save, "so does quitting")


func test_a_match_that_is_left_during_its_last_verdict_is_filed():
	Pace.speed = Pace.INSTANT
	game.open("bb", 1, {health = 1})
	await game.manager.battle_started
	while game.battle.view().ranking.is_empty():
		await game.manager.round_resolved
	game.manager.hold()
	await frames(1)
	close()
	check_eq([SavedMatches.current(), SavedMatches.replay_names().size()], ["", 1])
