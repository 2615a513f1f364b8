extends "rig.gd"
## The state machine, against the diagram in the manual.

const TABLES := [
	[EASY, EASY, EASY],
	[HUMAN, EASY, EASY],
	[HUMAN, HUMAN, EASY, EASY],
	[HUMAN, HUMAN, HUMAN, HUMAN],
]


func test_matches_take_every_edge_of_the_diagram_and_no_other():
	var taken := {}
	for players in TABLES:
		var manager := manager_of(players)
		answer_always(manager)
		manager.state_changed.connect(func(from, to): taken["%s>%s" % [from, to]] = true)
		manager.battle_exited.connect(func(): taken["BattleEnd>"] = true)
		manager.round_resolved.connect(func(_clashes): manager.start_battle(), CONNECT_ONE_SHOT)
		for match_seed in range(1, 9):
			manager.match_seed = match_seed
			play(manager)
			check_eq(manager.current_state, manager.state_end)
		manager.exit_battle()
		manager.run_until_blocked()
		check_eq(manager.current_state, null)
	var drawn := []
	var diagram: String = Page.blocks("docs/architecture.md", "mermaid")[0].replace("[*]", "")
	for edge in RegEx.create_from_string("(\\w*) --> (\\w*)").search_all(diagram):
		drawn.append("%s>%s" % [edge.get_string(1), edge.get_string(2)])
	drawn.sort()
	taken.sort()
	check_eq(drawn.size(), 15)
	check_eq(taken.keys(), drawn)


func test_a_bare_manager_makes_its_states_and_starts_by_itself():
	var manager := BattleManager.new()
	add_child(manager)
	check_eq(
		manager.get_children().map(func(state): return state.get_class()),
		["BattleStart", "BattleLoop", "BattleTurn", "BattleReferee", "BattleEnd"]
	)
	check_eq(manager.state_referee.manager, manager)
	check_eq(manager.state_referee.controlled_node, manager)
	var opening := log_of(
		manager,
		[&"state_changed", &"ui_setup_requested", &"world_setup_requested", &"battle_started"]
	)
	check_eq(await manager.input_requested, [0, &"roll"])
	check_eq(
		opening.slice(0, 4),
		[
			[&"state_changed", &"", &"BattleStart"],
			[&"ui_setup_requested"],
			[&"world_setup_requested"],
			[&"battle_started"],
		]
	)
	check_eq(manager.seats.size(), 0, "the manager leaves its own properties alone")
	await frames()


func test_no_seats_means_one_human_and_one_to_three_bots():
	var manager := manager_of([])
	var sizes := {}
	for match_seed in range(1, 30):
		manager.match_seed = match_seed
		play(manager)
		var seats := manager.get_seats_in_play()
		sizes[seats.size()] = true
		check_eq(seats[0].bot, null)
		check(seats.slice(1).all(func(seat): return seat.bot.difficulty == BattleBot.NORMAL))
		for field in ["player_name", "species"]:
			var values := seats.map(func(seat): return String(seat.get(field)))
			check(values.all(func(value): return value and values.count(value) == 1), field)
	sizes.sort()
	check_eq(sizes.keys(), [2, 3, 4])


func test_autostart_leaves_a_loaded_match_alone():
	var save := started([HUMAN, HUMAN], 5).save_battle()
	var manager := BattleManager.new()
	check_eq(manager.load_battle(save), &"")
	add_child(manager)
	await frames(3)
	check_eq(manager.save_battle(), save)


func test_a_seed_fixes_the_match_and_zero_picks_a_fresh_one():
	var manager := started([EASY, EASY], 0)
	var first_seed := manager.get_seed()
	check_eq(started([EASY, EASY], first_seed).save_battle(), manager.save_battle())
	play(manager)
	check(first_seed != 0 and manager.get_seed() != first_seed)
	check_eq(manager.match_seed, 0)


func test_bots_play_on_after_the_human_is_out_and_the_ranking_is_real():
	var early_exits := 0
	for match_seed in range(1, 30):
		var manager := manager_of([HUMAN, EASY, EASY, EASY], match_seed)
		answer_always(manager)
		var fell_in := {}
		manager.player_eliminated.connect(func(seat): fell_in[seat] = manager.get_view(-1).round)
		var ends := log_of(manager, [&"battle_ended"])
		play(manager)
		var view := manager.get_view(-1)
		early_exits += int(fell_in.get(0, view.round) < view.round)
		var merits := range(4).map(func(s): return view.players[s].health * 100 + fell_in.get(s, 0))
		for standing in ends[0][1]:
			var better := merits.filter(func(merit): return merit > merits[standing.seat])
			check_eq(standing.rank, better.size() + 1)
		check(fell_in.size() >= 3)
		check_eq(ends, [[&"battle_ended", view.ranking]])
	check(early_exits > 5)


func test_loop_and_turn_hand_over_to_whoever_is_due():
	var manager := started([HUMAN, EASY])
	var save := manager.save_battle()
	var states := states_of(manager)
	var requests := log_of(manager, [&"input_requested"])
	check_eq(manager.transition_to(manager.state_loop), &"")
	check_eq(states, [], "a transition is queued")
	manager.run_until_blocked()
	check_eq(states, ["BattleLoop", "BattleTurn"])
	check_eq(requests, [[&"input_requested", 0, &"roll"]])
	check_eq(manager.save_battle(), save, "no bot played for the human")


func test_asking_for_start_restarts():
	var manager := started([EASY, EASY])
	var starts := log_of(manager, [&"battle_started"])
	check_eq(manager.transition_to("BattleStart"), &"")
	manager.run_until_blocked()
	check_eq(starts.size(), 1)


func test_a_cycle_that_never_advances_stops_with_an_error():
	var manager := started([HUMAN, EASY])
	var save := manager.save_battle()
	var bounce := func(_from, _to): manager.transition_to(&"BattleLoop")
	manager.state_changed.connect(bounce)
	expect_error("without the match advancing")
	manager.transition_to(&"BattleLoop")
	manager.run_until_blocked()
	await frames(3)
	check_eq(manager.save_battle(), save)
	manager.state_changed.disconnect(bounce)
	check_eq(manager.transition_to(manager.state_turn), &"")
	manager.run_until_blocked()
	check_eq(manager.roll_dice(), &"", "the match can be taken up again")


func test_run_until_blocked_returns_although_handlers_restart_for_ever():
	var manager := manager_of([EASY, EASY])
	var ends := log_of(manager, [&"battle_ended"])
	manager.battle_ended.connect(func(_ranking): manager.start_battle())
	play(manager)
	check_eq(ends.size(), 1)
	manager.battle_started.connect(manager.start_battle)
	expect_error("restarted or loaded over and over")
	manager.run_until_blocked()


func test_exit_works_while_paused_and_held_and_happens_once():
	var manager := started([HUMAN, EASY])
	var save := manager.save_battle()
	var exits := log_of(manager, [&"battle_exited"])
	get_tree().paused = true
	manager.hold()
	manager.exit_battle()
	manager.exit_battle()
	await frames(2)
	check_eq(exits.size(), 1)
	check_eq(manager.roll_dice(), &"no_match")
	check_eq(manager.save_battle(), save)


func test_the_first_human_comes_from_player_stats_only_with_autoloads_on():
	var stats := get_node("/root/PlayerStats")
	var manager := started([EASY, HUMAN, HUMAN])
	check_eq(manager.get_seats_in_play()[1].player_name, "Player 2")
	var kept = stats.player_name
	stats.player_name = "[b]Ñusta[/b]"
	manager.use_autoloads = true
	play(manager)
	var seats := manager.get_seats_in_play()
	check_eq([seats[1].player_name, seats[2].player_name], ["[b]Ñusta[/b]", "Player 3"])
	check_eq(seats[1].species, stats.species)
	check_eq(get_node("/root/MusicManager").current_music, "battle")
	stats.player_name = kept
