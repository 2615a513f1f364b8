extends "battle_case.gd"


func test_no_frame_shows_a_hand_that_its_owner_has_not_asked_for():
	Pace.speed = 8.0
	game.open("hbhh", 2, {health = 2})
	var asked = {seat = -1, times = 0}
	game.manager.turn_started.connect(func(_seat): asked.seat = -1)
	game.manager.round_resolved.connect(func(_clashes): asked.seat = -1)
	game.hud.handover.accepted.connect(
		func(): asked.merge({seat = game.battle.view().active_seat, times = asked.times + 1}, true)
	)
	var watch = func():
		if not shown_hand().is_empty() and game.battle.living_humans().size() > 1:
			check_eq(shown_hand(), Array(game.manager.get_view(asked.seat).hand))
		return game.is_over()
	await game.play_until(watch)
	check(asked.times > 3)


func test_each_device_takes_the_screen_and_nothing_is_played_before():
	for device in game.DEVICES:
		game.open("hh")
		await until(func(): return game.hud.handover.visible)
		await frames(2)
		var seat = game.battle.view().active_seat
		check(game.NAMES[seat] in texts(game.hud.handover))
		var before = game.manager.save_battle()
		game.click(game.world.die_screen_position())
		game.press_key(KEY_H)
		check_eq([game.manager.save_battle(), shown_hand()], [before, []])
		game.use(game.hud.handover.button, device)
		check_eq([game.step(), game.battle.viewer], [&"roll", seat], device)
		close()


func test_a_match_resumed_in_mid_turn_asks_for_the_screen_first():
	await reach(&"card", "hh")
	var save = game.manager.save_battle()
	close()
	game.follow(BattlePlan.resume(save))
	await frames(5)
	check_eq(shown_hand(), [])
	game.click_on(game.hud.handover.button)
	check_eq(game.step(), &"card")
	check_hud_matches_view()
