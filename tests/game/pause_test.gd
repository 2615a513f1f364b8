extends "battle_case.gd"


func test_each_device_pauses_opens_the_settings_and_resumes():
	for device in game.DEVICES:
		await reach(&"rock")
		var menu = game.battle.pause_menu
		var focused = get_viewport().gui_get_focus_owner()
		game.use(game.hud.toolbar.pause_button, device)
		await frames(2)
		check(get_tree().paused and menu.resume_button.has_focus(true), device)
		check(not game.hud.hand.is_visible_in_tree(), "the hand is kept from other eyes")
		game.use(menu.settings_button, device)
		await frames(2)
		check(menu.settings.visible, device)
		if device == "mouse":
			game.click_on(menu.settings.get_node("%Back"))
		else:
			game.press_action(&"ui_cancel", device)
		await frames(2)
		check(get_tree().paused and menu.settings_button.has_focus(true), device)
		game.use(menu.resume_button, device)
		check(not get_tree().paused and focused.has_focus(), device)
		check_eq(game.step(), &"rock")
		close()


func test_the_shortcut_that_pauses_also_resumes():
	await reach(&"roll")
	for device in ["keyboard", "gamepad"]:
		for paused in [true, false]:
			game.press_action(&"battle_pause", device)
			await frames(1)
			check_eq(get_tree().paused, paused, device)


func test_exit_leads_to_the_menu_and_keeps_the_match():
	await reach(&"card")
	var save = game.manager.save_battle()
	game.press_pad(JOY_BUTTON_START)
	await frames(2)
	game.use(game.battle.pause_menu.exit_button, "gamepad")
	await await_start_menu()
	check(not get_tree().paused)
	check_eq(SavedMatches.current(), save)


func test_the_language_changes_in_mid_match():
	await reach(&"card")
	await game.play_until(func(): return game.battle.view().round == 2 and game.step() == &"rock")
	var save = game.manager.save_battle()
	game.press_key(KEY_ESCAPE)
	TranslationServer.set_locale("es")
	await frames(2)
	game.press_key(KEY_ESCAPE)
	await frames(5)
	check_eq([game.step(), game.manager.save_battle()], [&"rock", save])
	check("Tu turno" in texts(game.hud.prompt) and "Ronda 2" in texts(game.hud))
	var story = whole_log()
	check("Ronda 1" in story and "golpea" in story and "plays" not in story, story)


func test_reduced_motion_stills_the_arrow_and_the_beasts_in_mid_match():
	await reach(&"roll")
	Settings.reduced_motion = true
	await frames(5)
	game.battle.steps.suggest(-1)
	var parts = game.world.find_children("*", "Node3D", true, false)
	var arrow = game.hud.beacon.get_node("Arrow")
	var pose = func(): return [arrow.position, parts.map(func(part): return part.transform)]
	var before = pose.call()
	await frames(20)
	check(pose.call() == before)


func test_each_device_steps_the_speed_up_to_instant_and_round_again():
	await reach(&"roll")
	for device in game.DEVICES:
		for speed in [2.0, 4.0, Pace.INSTANT, 1.0]:
			game.use(game.hud.toolbar.speed_button, device)
			check_eq(Pace.speed, speed, device)
			check_eq(game.hud.toolbar.speed_button.text == "Instantly", speed == Pace.INSTANT)
	check_eq(game.step(), &"roll")


func test_a_new_speed_applies_to_the_verdict_under_way():
	await reach(&"card")
	game.answer_by_mouse()
	await game.manager.round_resolved
	Settings.speed = Pace.INSTANT
	await until(func(): return game.battle.view().round == 2, "the verdict is cut short", 15)


func test_shortcuts_are_shown_for_the_device_in_hand():
	await reach(&"roll")
	game.press_pad(JOY_BUTTON_DPAD_UP)
	check_eq(texts(game.hud.toolbar), ["Y", "X", "Start"])
	game.press_key(KEY_UP)
	check_eq(texts(game.hud.toolbar), ["H", "F", "Esc"])
