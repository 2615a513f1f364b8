extends "battle_case.gd"


func test_clicks_on_die_rock_and_card_play_a_match_to_its_results():
	game.open("hbbb", 5, {health = 3})
	var played = record(game.manager.card_played)
	var ended = record(game.manager.battle_ended)
	game.manager.input_requested.connect(func(_seat, _step): check_hud_matches_view())
	await game.play_until(game.is_over)
	check(played.any(func(call): return call[0] == 0), "the human played a card")
	var listed = texts(game.battle.results.get_node("%Rows")).filter(
		func(text): return text in game.NAMES
	)
	check_eq(listed, ended[0][0].map(func(entry): return game.NAMES[entry.seat]))
	var won = ended[0][0].any(func(entry): return entry.seat == 0 and entry.rank == 1)
	check_eq(game.battle.results.title.text == "Defeat", not won)


func test_keyboard_alone_plays_a_match_and_a_rematch():
	await _play_with(game.press_key.bind(KEY_RIGHT), game.press_key.bind(KEY_ENTER))


func test_gamepad_alone_plays_a_match_and_a_rematch():
	await _play_with(game.press_pad.bind(JOY_BUTTON_DPAD_RIGHT), game.press_pad.bind(JOY_BUTTON_A))


func test_the_smallest_and_largest_hands_play_by_mouse():
	Pace.speed = Pace.INSTANT
	for hand_size in [1, 12]:
		game.open("hb", 4, {hand_size = hand_size, health = 2})
		await game.play_until(game.is_over)
		check(not game.battle.view().ranking.is_empty())
		game.battle.free()


func test_rematch_takes_one_press():
	await _finish_a_match()
	var starts = record(game.manager.battle_started)
	game.click_on(game.battle.results.rematch_button)
	await game.play_to_step(&"roll")
	check_eq(starts.size(), 1)
	check(game.hud.visible and not game.is_over())
	check_eq(game.battle.view().round, 1)
	check_hud_matches_view()


func test_exit_leads_to_the_start_menu():
	await _finish_a_match()
	game.click_on(game.battle.results.exit_button)
	await await_start_menu()


func _finish_a_match():
	Pace.speed = Pace.INSTANT
	game.open("hb", 1, {health = 1})
	await game.play_until(game.is_over)
	await frames(3)


func _play_with(next, accept):
	Pace.speed = Pace.INSTANT
	game.open("hbb", 3, {health = 2})
	var answer = func():
		if game.step() != &"":
			next.call()
			check(get_viewport().gui_get_focus_owner().has_focus(true), "the focus shows")
			accept.call()
	await game.play_until(game.is_over, answer)
	var starts = record(game.manager.battle_started)
	accept.call()
	await frames(5)
	check_eq(starts.size(), 1)
