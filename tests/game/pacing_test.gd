extends "battle_case.gd"

const FPS = 60.0


func test_a_bots_turn_takes_at_most_a_second_and_a_half():
	game.open("bbbb", 7)
	var marks = []
	game.manager.turn_started.connect(
		func(_seat): marks.append([Engine.get_process_frames(), true])
	)
	game.manager.round_resolved.connect(
		func(_clashes): marks.append([Engine.get_process_frames(), false])
	)
	var skipped = record(game.manager.turn_skipped)
	await game.until(game.is_over)
	check(not skipped.is_empty(), "sitting out is timed too")
	for index in marks.size() - 1:
		var seconds = (marks[index + 1][0] - marks[index][0]) / FPS
		if marks[index][1]:
			check(seconds > 0.5 and seconds <= 1.5, "a turn took %.2f s" % seconds)


func test_six_clashes_are_each_shown_within_five_seconds():
	await reach(&"card")
	game.answer_by_mouse()
	var clashes = await game.manager.round_resolved
	check_eq(clashes.size(), 6)
	var hurt = record(game.manager.health_changed)
	var seen = {}
	var watch = func():
		seen[texts(game.hud.prompt)[0]] = true
		return not hurt.is_empty()
	await until(watch, "the damage lands", int(5 * FPS))
	for number in range(1, 7):
		check("Clash %d of 6" % number in seen)


func test_pausing_stops_bots_and_animations():
	game.open("bbbb")
	await game.manager.card_played
	await frames(3)
	get_tree().paused = true
	var before = _snapshot()
	await frames(900)
	check_eq(_snapshot(), before)
	get_tree().paused = false
	await frames(60)
	check(_snapshot() != before)


func test_clicks_do_nothing_while_paused():
	await reach(&"card")
	get_tree().paused = true
	game.answer_by_mouse()
	check_eq(game.step(), &"card")


func test_a_load_in_the_middle_of_a_verdict_leaves_nothing_stale():
	await reach(&"card")
	var save = game.manager.save_battle()
	game.answer_by_mouse()
	await game.manager.round_resolved
	await frames(70)
	check(game.hud.verdict.visible)
	check_eq(game.manager.load_battle(save), &"")
	await frames(5)
	var story = game.hud.round_log.get_text()
	await frames(400)
	check_eq(game.hud.round_log.get_text(), story)
	check(not game.hud.verdict.visible)
	check_eq(game.step(), &"card")
	check_eq(marked_slots(), game.manager.playable_cards())
	check_hud_matches_view()


func test_every_save_of_a_match_can_be_shown_in_any_order():
	Pace.speed = Pace.INSTANT
	game.open("hbb", 3, {health = 2})
	var saves = []
	for event in ["dice_rolled", "player_moved", "card_played", "round_resolved", "battle_ended"]:
		game.manager.connect(event, func(..._all): saves.push_front(game.manager.save_battle()))
	await game.play_until(game.is_over)
	Pace.speed = 1.0
	game.manager.battle_restored.connect(check_hud_matches_view)
	game.manager.battle_restored.connect(
		func(): check_eq(game.is_over(), not game.battle.view().ranking.is_empty())
	)
	for save in saves.duplicate():
		check_eq(game.manager.load_battle(save), &"")
		await frames(6)
	Pace.speed = Pace.INSTANT
	await game.play_until(game.is_over)


func test_a_restart_in_the_middle_of_a_turn_plays_on():
	game.open("hbbb")
	await game.manager.player_moved
	await frames(5)
	game.manager.start_battle()
	await game.play_to_step(&"card")
	check_eq(game.battle.view().round, 1)
	check_hud_matches_view()


func _snapshot():
	var cards = game.hud.players.panels.map(func(panel): return panel.card_face.screen_center())
	return [game.manager.save_battle(), cards, range(4).map(game.world.piece_screen_position)]
