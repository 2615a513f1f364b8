extends "rig.gd"
## What handlers are told, what they can read, and what they may do.


func test_a_handler_reads_the_step_being_announced():
	var manager := manager_of([HUMAN, EASY, EASY], 3)
	answer_always(manager)
	var health := [5, 5, 5]
	var rocks := {}
	listen(
		manager,
		EVENTS + [&"input_requested"],
		func(event, arguments): _check_view(manager.get_view(-1), event, arguments, health, rocks)
	)
	play(manager)
	check(is_over(manager))


func _check_view(view, event, arguments, health, rocks):
	var now = view.players.map(func(player): return player.health)
	if event == &"round_resolved":
		for clash in arguments[0].filter(func(each): return each.winner >= 0):
			var cards := [view.players[clash.a].card, view.players[clash.b].card]
			check_eq(BattleRules.compare(cards[0], cards[1]), 1 if clash.winner == clash.a else -1)
			check_eq(clash.reason == &"value", cards[0].element == cards[1].element)
			var loser = clash.a + clash.b - clash.winner
			health[loser] = maxi(health[loser] - 1, 0)
	check_eq(now, health, event)
	var player = view.players[arguments[0]] if arguments.size() > 1 else {}
	match event:
		&"round_started":
			check_eq([view.round, view.active_seat], [arguments[0], -1])
			check(view.players.all(func(each): return each.card.is_empty() and not each.has_acted))
		&"turn_started":
			check_eq([view.active_seat, view.step, view.roll], [arguments[0], &"roll", 0])
			rocks[arguments[0]] = view.players[arguments[0]].rock
		&"input_requested":
			check_eq(view.step, arguments[1], "although an earlier handler has answered")
		&"dice_rolled":
			check_eq([view.roll, player.rock], [arguments[1], rocks[arguments[0]]])
		&"player_moved":
			check_eq([player.rock, player.has_acted, player.card], [arguments[1], false, {}])
			check_eq(posmod(rocks[arguments[0]] + arguments[2], 18), arguments[1])
		&"card_played":
			check_eq([player.card, player.has_acted, view.active_seat], [arguments[1], true, -1])


func test_a_view_holds_one_hand_and_is_a_copy():
	var manager := started([HUMAN, HUMAN])
	var view := manager.get_view(1)
	check_eq(view.hand.size(), 9)
	check_eq(view.players[0].keys(), [&"health", &"rock", &"has_acted", &"card"])
	check_eq(manager.get_view(-1).hand, [])
	check(manager.get_view(0).hand != view.hand)
	view.hand[0].value = 99
	view.players.clear()
	check(manager.get_view(1).hand[0].value <= 10 and manager.get_view(1).players.size() == 2)


func test_a_step_is_accepted_once_and_only_after_it_is_asked_for():
	var manager := manager_of([HUMAN, HUMAN])
	var early := []
	manager.turn_started.connect(func(_seat): early.append(manager.roll_dice()))
	play(manager)
	check_eq(early, [&"not_your_turn"])
	check_eq([manager.roll_dice(), manager.roll_dice()], [&"", &"not_your_turn"])
	check_eq(manager.valid_rocks(), PackedInt32Array())
	manager.run_until_blocked()
	var rock := manager.valid_rocks()[1]
	var allowed := manager.cards_for_rock(rock)
	manager.move_to_rock(rock)
	manager.run_until_blocked()
	check_eq(manager.playable_cards(), allowed)


func test_a_handler_may_restart_or_load_at_any_signal():
	var twin := started([EASY, EASY, EASY])
	var opening := manager_of([EASY, EASY, EASY])
	opening.start_battle()
	var save := opening.save_battle()
	for event in EVENTS + [&"state_changed", &"ui_setup_requested"]:
		for replace in [func(m): m.start_battle(), func(m): m.load_battle(save)]:
			var manager := manager_of([EASY, EASY, EASY])
			manager.connect(event, func(..._arguments): replace.call(manager), CONNECT_ONE_SHOT)
			play(manager)
			manager.run_until_blocked()
			check_eq(manager.save_battle(), twin.save_battle(), event)


func test_a_handler_may_queue_free_the_manager_at_any_signal():
	for event in EVENTS + [&"state_changed", &"input_requested"]:
		var manager := manager_of([HUMAN, EASY, EASY], 2)
		answer_always(manager)
		var signals := log_of(manager, EVENTS + [&"state_changed", &"input_requested"])
		manager.connect(event, func(..._arguments): manager.queue_free())
		play(manager)
		check_eq(signals.back()[0], event, "nothing follows")
	await frames(2)
	check_eq(get_child_count(), 0)


## Godot refuses to free an object that is in mid-call, but not to free its parent.
func _holder_of(manager: BattleManager) -> Node:
	var holder := Node.new()
	add_child(holder)
	manager.reparent(holder)
	return holder


func test_freeing_the_manager_in_a_handler_does_not_crash():
	var manager := manager_of([EASY, EASY])
	var holder := _holder_of(manager)
	manager.dice_rolled.connect(func(_seat, _value): holder.free())
	expect_error("was freed or unreferenced while a signal is being emitted")
	manager.start_battle()
	await until(func(): return get_child_count() == 0)


func test_a_state_may_free_the_manager():
	for method in ["enter", "update", "exit"]:
		var manager := manager_of([EASY, EASY])
		_holder_of(manager)
		var source := "extends BattleState\nfunc %s():\n\tmanager.get_parent().free()\n" % method
		if method == "exit":
			source += "func enter():\n\tfinish()"
		add_state(manager, "Doom", source).runs_after = BattleState.REFEREE
		manager.start_battle()
		await until(func(): return get_child_count() == 0)


func test_signals_never_nest():
	var manager := manager_of([EASY, EASY])
	var depth := [0, 0]
	listen(
		manager,
		EVENTS,
		func(_event, _arguments):
			depth[0] += 1
			depth[1] = maxi(depth[0], depth[1])
			manager.run_until_blocked()
			depth[0] -= 1
	)
	play(manager)
	check_eq(depth, [0, 1])
	check(is_over(manager))


func test_run_until_blocked_in_a_handler_plays_once_that_returns():
	var manager := manager_of([EASY, EASY, EASY, EASY])
	manager.rules = BattleRules.standard()
	manager.rules.health = 99
	manager.start_battle()
	await manager.battle_started
	manager.run_until_blocked()
	check(not is_over(manager))
	await frames()
	check(is_over(manager))


func test_frames_and_run_until_blocked_give_the_same_signals():
	var players := [EASY, BattleBot.NORMAL, BattleBot.HARD]
	var slow := manager_of(players, 4)
	var fast := manager_of(players, 4)
	slow.start_battle()
	var logs := [log_of(slow), log_of(fast)]
	play(fast)
	await slow.battle_ended
	check_eq(logs[0], logs[1])
	await frames()


func test_a_script_on_the_manager_does_not_stop_it():
	var source := "extends BattleManager\nfunc _ready(): pass\nfunc _process(_delta): pass"
	var manager: BattleManager = Page.compile(source).new()
	add_child(manager)
	await until(func(): return manager.current_state == manager.state_turn)


func test_a_scene_with_a_manager_loads_on_a_thread():
	var original := manager_of([EASY, EASY])
	original.autostart = true
	original.rules = BattleRules.classic()
	var scene := PackedScene.new()
	scene.pack(original)
	ResourceSaver.save(scene, "user://threaded.tscn")
	var thread := Thread.new()
	thread.start(func(): return load("user://threaded.tscn").instantiate())
	var manager: BattleManager = thread.wait_to_finish()
	add_child(manager)
	manager.run_until_blocked()
	check(is_over(manager))
	check_eq(manager.get_rules_in_play().lead_rotates, false)


func test_a_trigger_that_is_too_deep_is_reported_once_with_its_place():
	var adds := func(index): return {kind = "add_status", status = "s%d" % index}
	var link := func(index): return {id = "s%d" % index, effects = [adds.call(index + 1)]}
	var statuses := range(4).map(link) + [{id = "s4", effects = [{kind = "damage"}]}]
	var manager := manager_of([HUMAN, HUMAN])
	manager.rules = BattleRules.new()
	var powers := {statuses = statuses, species = [{id = "a"}]}
	check_eq(manager.rules.load_json(JSON.stringify({powers = powers})), &"")
	play(manager)
	expect_error("statuses `s4`: its `start` trigger was dropped")
	for seat in 2:
		check_eq(manager.apply_effect(seat, adds.call(0)), &"")
		check_eq(manager.get_view(-1).players[seat].health, 5)
