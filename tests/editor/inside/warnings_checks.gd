extends "editor_case.gd"


func test_seats_are_warned_of_until_they_are_fixed():
	await until_clear(manager)
	manager.seats = [BattleSeat.new()]
	await until_warned(manager, "at least 2 seats, and this has 1. Add a BattleSeat")
	manager.seats.append(null)
	await until_warned(manager, "seats[1] is empty: put a BattleSeat there")
	manager.seats[1] = bot_seat()
	await until_clear(manager)
	manager.seats[1].bot.set("difficulty", 7)
	await until_warned(manager, "seats[1].bot has difficulty 7: use BattleBot.EASY")
	manager.seats = range(6).map(func(_index): return bot_seat())
	await until_warned(manager, "Remove 2 from Seats")


func test_impossible_rules_are_warned_of_as_they_are_edited():
	manager.rules = BattleRules.new()
	manager.rules.hand_size = 0
	await until_warned(manager, "rules.hand_size must be from 1")
	check("Change it under Rules" in warning_of(manager))
	manager.rules.hand_size = 4
	await until_clear(manager)


func test_missing_autoloads_are_named():
	manager.use_autoloads = true
	await until_warned(manager, "no MusicManager or SceneManager or PlayerStats. Turn it off")


func test_every_state_outside_a_manager_is_warned_of():
	for type in classes():
		if ClassDB.class_has_method(type, "get_controlled_node"):
			var state = add(scene, ClassDB.instantiate(type), type)
			await until_warned(state, "Make it a direct child of a BattleManager")
	var referee = scene.get_node("BattleReferee")
	referee.reparent(manager)
	await until_clear(referee)


func test_a_state_that_is_replaced_by_a_later_one_is_warned_of():
	var first = add(manager, BattleLoop.new(), "First")
	await until_clear(first)
	var second = add(manager, BattleLoop.new(), "Second")
	await until_warned(first, 'only its last BattleLoop, which is "Second"')
	await until_clear(second)


func test_a_custom_state_needs_a_way_out_and_a_real_place():
	var state = add(manager, BattleState.new(), "Pause")
	await until_warned(state, "Attach a script that calls finish()")
	add(scene, Timer.new(), "Timer").timeout.connect(state.finish, CONNECT_PERSIST)
	await until_clear(state)
	state.set("runs_after", 9)
	await until_warned(state, "runs_after = 9: use BattleState.NONE")
