extends "rig.gd"
## States written in GDScript.

const PASS := "extends BattleState\nfunc enter():\n\tfinish()"


func test_phases_run_at_every_hook_in_child_order():
	var manager := manager_of([HUMAN, EASY])
	manager.rules = BattleRules.standard()
	manager.rules.round_limit = 1
	answer_always(manager)
	for stage in ["START", "LOOP", "TURN", "REFEREE", "END"]:
		var number := ClassDB.class_get_integer_constant("BattleState", stage)
		add_state(manager, "before " + stage, PASS).runs_before = number
		add_state(manager, "after " + stage, PASS).runs_after = number
	add_state(manager, "also", PASS).runs_before = BattleState.REFEREE
	var states := states_of(manager)
	play(manager)
	var turns := [
		["before TURN", "BattleTurn", "after TURN"], ["before LOOP", "BattleLoop", "after LOOP"]
	]
	var order = manager.get_view(-1).turn_order
	var expected: Array = ["before START", "BattleStart", "after START"]
	expected += turns[order[0]] + turns[order[1]]
	expected += ["before REFEREE", "also", "BattleReferee", "after REFEREE"]
	expected += ["before END", "BattleEnd", "after END", "BattleEnd"]
	check_eq(states, expected)


func test_asking_for_the_loop_carries_on_like_finish_even_in_the_last_round():
	var manager := manager_of([HUMAN, EASY])
	answer_always(manager)
	var source := "extends BattleState\nfunc enter():\n\tmanager.transition_to(manager.state_loop)"
	add_state(manager, "First", source).runs_after = BattleState.REFEREE
	add_state(manager, "Second", source).runs_after = BattleState.REFEREE
	add_state(manager, "Last", source).runs_after = BattleState.END
	var states := states_of(manager)
	play(manager)
	var rounds = manager.get_view(-1).round
	check_eq([states.count("First"), states.count("Second")], [rounds, rounds])
	check_eq(states.back(), "BattleEnd")


func test_a_custom_state_can_interrupt_a_turn():
	var manager := started([HUMAN, EASY])
	play_to(manager, &"rock")
	var menu := add_state(manager, "Menu", "extends BattleState")
	check_eq(manager.transition_to("Menu"), &"")
	manager.run_until_blocked()
	check_eq([manager.current_state, manager.valid_rocks().size()], [menu, 0])
	check_eq([menu.finish(), menu.finish()], [&"", &"not_current"])
	manager.run_until_blocked()
	check_eq([manager.current_state, manager.valid_rocks().size()], [manager.state_turn, 2])


func test_a_state_asked_for_before_autostart_follows_start():
	var manager := manager_of([EASY, EASY])
	manager.autostart = true
	var heard := log_of(manager, [&"ui_setup_requested", &"battle_started"])
	var states := states_of(manager)
	check_eq(manager.transition_to(add_state(manager, "Intro", PASS)), &"")
	manager.run_until_blocked()
	check_eq(states.slice(0, 3), ["BattleStart", "Intro", "BattleLoop"])
	check_eq(heard, [[&"ui_setup_requested"], [&"battle_started"]])


func test_the_referee_does_its_job_before_a_state_that_is_asked_for():
	var manager := manager_of([EASY, EASY])
	add_state(manager, "Aside", PASS)
	var states := states_of(manager)
	manager.state_changed.connect(
		func(_from, to):
			if to == &"BattleReferee":
				manager.transition_to("Aside")
	)
	play(manager)
	var rounds = manager.get_view(-1).round
	check_eq([states.count("BattleReferee"), states.count("Aside")], [rounds, rounds])
	check(is_over(manager))


func test_finish_is_refused_after_a_restart():
	var manager := manager_of([HUMAN, EASY])
	answer_always(manager)
	var phase := add_state(manager, "Wait", "extends BattleState")
	phase.runs_after = BattleState.REFEREE
	play(manager)
	check_eq(manager.current_state, phase)
	manager.start_battle()
	check_eq(phase.finish(), &"not_current")


func test_a_human_may_open_a_menu_any_number_of_times():
	var manager := started([HUMAN, HUMAN])
	var menu := add_state(manager, "Menu", PASS)
	for _visit in 300:
		manager.transition_to(menu)
		manager.run_until_blocked()
	check_eq(manager.roll_dice(), &"")


func test_with_no_match_a_state_finishes_into_no_state():
	var manager := manager_of([])
	var states := states_of(manager)
	manager.transition_to(add_state(manager, "Lobby", PASS))
	manager.run_until_blocked()
	check_eq([states, manager.current_state], [["Lobby"], null])


func test_enter_update_and_exit_are_called_with_or_without_delta():
	var manager := manager_of([])
	for update in ["update():\n\tcalls.append(0.0)", "update(delta):\n\tcalls.append(delta)"]:
		var source := "extends BattleState\nvar calls = []\nfunc enter(): calls.append('enter')\n"
		var state := add_state(
			manager, "Own", source + "func exit(): calls.append('exit')\nfunc " + update
		)
		manager.transition_to(state)
		await until(func(): return state.calls.size() == 4)
		manager.start_battle()
		manager.run_until_blocked()
		check_eq([state.calls[0], state.calls[4], state.calls.size()], ["enter", "exit", 5])
		check(is_equal_approx(state.calls[3], 1.0 / 60 if "delta" in update else 0.0))


func test_a_script_on_a_built_in_state_runs_after_it():
	var manager := BattleManager.new()
	var source := """extends BattleStart
var names = []
func enter():
	names = manager.get_seats_in_play().map(func(seat): return seat.player_name)
"""
	var start := add_state(manager, "Intro", source)
	add_child(manager)
	manager.run_until_blocked()
	check_eq([manager.state_start, manager.get_child_count()], [start, 5])
	check_eq(start.names[0], "Player 1")


func test_the_match_goes_on_when_a_state_is_freed():
	var manager := manager_of([EASY, EASY])
	var once := "extends BattleState\nfunc enter():\n\tqueue_free()"
	add_state(manager, "Once", once).runs_after = BattleState.START
	add_state(manager, "Next", PASS).runs_after = BattleState.START
	manager.dice_rolled.connect(func(_seat, _value): manager.state_loop.free(), CONNECT_ONE_SHOT)
	var states := states_of(manager)
	manager.start_battle()
	await until(is_over.bind(manager))
	check_eq(states.slice(0, 3), ["BattleStart", "Once", "Next"])
	check_eq(manager.save_battle().count("roll"), started([EASY, EASY]).save_battle().count("roll"))


func test_adjust_health_stays_between_one_and_full():
	var manager := manager_of([EASY, EASY])
	add_state(manager, "Wait", "extends BattleState").runs_after = BattleState.START
	play(manager)
	var changes := log_of(manager, [&"health_changed"])
	for amount in [-(1 << 62), -1, 2, 1 << 62]:
		check_eq(manager.adjust_health(1, amount), &"")
	var seen := []
	manager.health_changed.connect(
		func(_s, _h): seen.append(manager.get_view(-1).players[1].health)
	)
	manager.run_until_blocked()
	check_eq(changes.map(func(entry): return entry[2]), [1, 3, 5])
	check_eq(seen, [1, 3, 5])
