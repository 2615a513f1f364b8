extends "battle_case.gd"


func test_each_device_gets_a_hint_and_can_follow_it():
	for device in game.DEVICES:
		await reach(&"rock")
		var moves = record(game.manager.player_moved)
		var hint = await _ask(device)
		var point = game.world.rock_screen_position(hint.choice)
		check(game.hud.beacon.global_position.distance_to(point) < 20.0, "the arrow is on the rock")
		var advice = game.hud.advice.get_child(0).get_global_rect()
		check(not (game.hud.tip.visible and game.hud.tip.get_global_rect().intersects(advice)))
		_follow(point, device)
		await until(func(): return not moves.is_empty())
		check_eq(moves[0][1], hint.choice, device)
		check(not game.hud.beacon.visible and not game.hud.advice.visible)
		close()


func test_a_hint_names_the_card_and_points_at_it():
	for device in game.DEVICES:
		await reach(&"card")
		var played = record(game.manager.card_played)
		var hint = await _ask(device)
		check(Wording.new().card(shown_hand()[hint.choice]) in texts(game.hud.advice)[0])
		check_eq(game.hud.beacon.global_position, game.hud.hand.card_top(hint.choice))
		_follow(game.hud.hand.slot_screen_position(hint.choice), device)
		await until(func(): return not played.is_empty())
		check_eq(played[0][2], hint.choice, device)
		close()


func test_there_is_no_hint_in_a_bots_turn_or_for_a_step_already_taken():
	await reach(&"roll")
	game.press_key(KEY_H)
	game.answer_by_mouse()
	check(game.hud.toolbar.hint_button.disabled)
	await game.play_to_step(&"rock")
	await frames(30)
	check(not game.hud.advice.visible and not game.hud.beacon.visible)


func _ask(device):
	game.use(game.hud.toolbar.hint_button, device)
	var hint = await game.manager.hint_ready
	await frames(30)
	check("%d%%" % roundi(hint.win_chance * 100) in texts(game.hud.advice)[0])
	return hint


func _follow(point, device):
	if device == "mouse":
		game.click(point)
	else:
		game.press_action(&"ui_accept", device)
