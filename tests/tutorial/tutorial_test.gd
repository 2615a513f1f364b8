extends "../game/battle_case.gd"

var coach


func before_each():
	super()
	Pace.speed = Pace.INSTANT
	game.follow(BattlePlan.tutorial())
	coach = game.battle.get_node("%Coach")


func test_the_mouse_plays_it_to_a_victory_and_no_file_changes():
	var kept = [SavedMatches.current(), SavedMatches.replay_names()]
	await _finish(_click_everything)
	check_eq([SavedMatches.current(), SavedMatches.replay_names()], kept)
	game.click_on(game.battle.results.exit_button)
	await await_start_menu()


func test_the_keyboard_plays_it_to_a_victory():
	await _finish(_press_on.bind("keyboard"))


func test_the_gamepad_plays_it_to_a_victory():
	await _finish(_press_on.bind("gamepad"))


func test_what_the_coach_says_is_what_happens():
	var rolls = record(game.manager.dice_rolled)
	var moves = record(game.manager.player_moved)
	var cards = record(game.manager.card_played)
	var verdicts = record(game.manager.round_resolved)
	var skips = record(game.manager.turn_skipped)
	var healths = record(game.manager.health_changed)
	var turns = record(game.manager.turn_started)
	await _finish(_click_everything)
	var words = Wording.new()
	check_eq(rolls[0], [0, 4])
	check_eq(turns.map(func(call): return call[0]), [0, 1, 1, 0, 0, 1, 1, 0])
	var own = moves.filter(func(call): return call[0] == 0)
	var rocks = own.map(func(call): return words.element(BattleRules.rock_element(call[1])))
	check_eq(rocks, ["Earth", "Fire", "Earth", "Wild"])
	var played = cards.map(func(call): return words.card(call[1]))
	check_eq(played.slice(0, 6), ["Earth 3", "Water 1", "Fire 8", "Fire 9", "Water 1", "Fire 7"])
	var reasons = verdicts.map(func(call): return call[0].map(func(clash): return clash.reason))
	check_eq(reasons, [[&"element"], [&"value"], [], [&"element"]])
	check_eq([skips, healths], [[[0]], [[0, 1], [1, 1], [1, 0]]])
	check(game.battle.rules.sit_out_swaps and game.battle.rules.health == 2)


func test_a_change_of_language_at_every_remark_loses_none():
	var remarks = []
	while not game.is_over():
		await game.until(func(): return game.is_over() or _awaits_player())
		if game.is_over():
			break
		var english = coach.words.text
		remarks.append(english)
		for locale in ["es", "en"]:
			TranslationServer.set_locale(locale)
			await frames(5)
			check(_awaits_player(), english)
			check_eq(coach.words.text == english, locale == "en", english)
			check(coach.get_global_rect().end.y < 560.0, "clear of the hand: " + coach.words.text)
		_click_everything()
		await frames(1)
	check_eq(remarks.size(), 17)


func test_a_double_click_skips_no_remark():
	await game.play_until(func(): return "Ouch" in coach.words.text, _click_everything)
	for is_double in [false, true]:
		await frames(3)
		game.click(coach.button.get_global_rect().get_center(), is_double)
	await frames(3)
	check(coach.visible and "lead passes" in coach.words.text)


func _awaits_player():
	return coach.visible and (coach.button.visible or game.step() != &"")


func _finish(answer):
	await game.play_until(game.is_over, answer)
	await frames(3)
	check_eq([game.battle.results.title.text, game.battle.view().round], ["Victory!", 4])
	check(game.battle.results.exit_button.has_focus(true))


## Tries what the step does not want before what it does.
func _click_everything():
	var step = game.step()
	var points = range(game.hud.hand.card_count()).map(game.hud.hand.slot_screen_position)
	var rocks = range(BattleRules.ROCK_COUNT).map(game.world.rock_screen_position)
	var arrow = game.hud.beacon.global_position
	points += rocks + [game.world.die_screen_position()]
	points.sort_custom(func(a, b): return a.distance_to(arrow) > b.distance_to(arrow))
	if step != &"":
		points.map(game.click)
	elif coach.button.is_visible_in_tree():
		game.click_on(coach.button)


func _press_on(device):
	if _awaits_player():
		game.press_action(&"ui_right", device)
		check(get_viewport().gui_get_focus_owner().has_focus(true), "the focus shows")
		game.press_action(&"ui_accept", device)
		# A wrong choice sends the focus back to the right one.
		if game.step() != &"" and game.hud.beacon.visible:
			game.press_action(&"ui_accept", device)
