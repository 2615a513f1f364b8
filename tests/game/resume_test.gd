extends "battle_case.gd"


func test_every_action_is_saved_and_the_end_is_filed():
	Pace.speed = Pace.INSTANT
	game.open("hbb", 11, {health = 2})
	var counts = {}
	var watch = func(..._all):
		var save = game.manager.save_battle()
		if game.battle.view().ranking.is_empty():
			check_eq(SavedMatches.current(), save)
		counts[JSON.parse_string(save).actions.size()] = true
	for event in Autosave.EVENTS:
		game.manager.connect(event, watch)
	await game.play_until(game.is_over)
	check_eq(counts.keys(), range(counts.size()), "no action goes unsaved")
	check_eq(SavedMatches.current(), "")
	var fingerprint = SavedMatch.fingerprint(game.manager.save_battle())
	check_eq(SavedMatches.replay_names().filter(func(file): return fingerprint in file).size(), 1)


func test_every_step_resumes_with_its_log_and_music():
	Pace.speed = Pace.INSTANT
	game.open("hbb", 3, {health = 2})
	var moments = []
	game.manager.input_requested.connect(
		func(_seat, step): moments.append([step, game.manager.save_battle(), whole_log()])
	)
	await game.play_until(game.is_over)
	check("hits" in moments[-1][2])
	for moment in moments:
		close()
		MusicManager.stop_all()
		game.follow(BattlePlan.resume(moment[1]))
		await frames(4)
		check_eq([game.step(), game.manager.save_battle(), whole_log()], moment)
		check_eq(MusicManager.current_music, &"battle")
		check_hud_matches_view()


func test_a_rematch_of_a_resumed_match_keeps_its_players_and_rules():
	await reach(&"rock", "bhb", 3, {health = 1, hand_size = 4})
	var first = JSON.parse_string(game.manager.save_battle())
	close()
	Pace.speed = Pace.INSTANT
	game.follow(BattlePlan.resume(JSON.stringify(first)))
	await game.play_until(game.is_over)
	await frames(3)
	game.click_on(game.battle.results.rematch_button)
	await game.manager.battle_started
	var second = JSON.parse_string(game.manager.save_battle())
	check_eq([second.seats, second.rules], [first.seats, first.rules])
	check(second.seed != first.seed)


func test_a_new_match_has_the_rules_and_seats_of_its_plan():
	var seats: Array[BattleSeat] = [BattleSeat.new(), BattleSeat.new(), BattleSeat.new()]
	seats[2].player_name = "Thistle"
	game.follow(BattlePlan.new_match(BattleRules.classic(), seats))
	await game.manager.battle_started
	check(not game.battle.rules.lead_rotates and "Thistle" in texts(game.hud.players))


func test_a_refused_save_is_explained_and_leads_back_to_the_menu():
	await reach(&"card")
	var save = game.manager.save_battle()
	var reasons = {
		"damaged": save.left(80),
		"changed": save.replace(game.NAMES[0], "Nettle"),
		"newer version": JSON.stringify(JSON.parse_string(save).merged({"version": 99}, true)),
		"too large": " ".repeat(1_000_001),
	}
	for reason in reasons:
		for plan in [BattlePlan.resume(reasons[reason]), BattlePlan.replay(reasons[reason])]:
			close()
			game.follow(plan)
			await frames(5)
			check(reason in "".join(texts(game.battle.refused_save)), reason)
			check_eq(SavedMatches.current(), save, "no other match took its place")
	game.press_pad(JOY_BUTTON_A)
	await await_start_menu()
