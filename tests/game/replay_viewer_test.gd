extends "battle_case.gd"

var save
var story
var bar


func before_each():
	super()
	Pace.speed = Pace.INSTANT
	game.open("hbb", 3, {health = 3})
	await game.play_until(game.is_over)
	save = game.manager.save_battle()
	story = game.hud.round_log.get_text()
	close()
	await reach(&"card")
	close()
	game.follow(BattlePlan.replay(save))
	bar = game.battle.get_node("%ReplayBar")
	await frames(3)


func test_it_plays_to_its_end_and_again_without_touching_the_autosave():
	var kept = [SavedMatches.current(), SavedMatches.replay_names()]
	check(kept[0] != "")
	Pace.speed = Pace.INSTANT
	await game.manager.replay_finished
	await frames(3)
	check_eq(game.hud.round_log.get_text(), story)
	check("win" in "".join(texts(game.hud.prompt)) and not game.is_over())
	check_eq([SavedMatches.current(), SavedMatches.replay_names()], kept)
	check_eq(bar.play_button.text, "Watch again")
	game.click_on(bar.play_button)
	check_eq(await game.manager.round_started, 1)


func test_each_device_pauses_steps_and_jumps_by_rounds():
	for device in game.DEVICES:
		game.use(bar.play_button, device)
		await frames(120)
		var start = game.manager.get_replay_position()
		await frames(120)
		check_eq(game.manager.get_replay_position(), start, device)
		game.use(bar.step_button, device)
		await frames(120)
		check_eq(bar.timeline.value, start + 1, device)
		for jump in [[bar.next_button, 2], [bar.next_button, 3], [bar.previous_button, 2]]:
			game.use(jump[0], device)
			await frames(2)
			check("Round %d" % jump[1] in texts(game.hud), device)
			check_hud_matches_view()
		game.use(bar.previous_button, device)
		game.use(bar.play_button, device)
		check(not game.manager.is_replay_paused())
		await frames(2)


func test_each_device_seeks_on_the_timeline():
	game.click_on(bar.timeline)
	await frames(2)
	var middle = game.manager.get_replay_position()
	check(absf(middle - game.manager.get_replay_length() / 2.0) <= 1.0)
	for device in ["keyboard", "gamepad"]:
		bar.play_button.grab_focus()
		for _press in 4:
			game.press_action(&"ui_right", device)
		check(bar.timeline.has_focus(true))
		middle += 1
		check_eq(game.manager.get_replay_position(), middle, device)
		game.press_action(&"ui_up", device)
		check(bar.play_button.has_focus(true))


func test_every_position_shows_the_match_and_its_log_so_far():
	for position in range(game.manager.get_replay_length(), -1, -1):
		bar.timeline.value = position
		await frames(2)
		check_hud_matches_view()
		check(story.begins_with(whole_log()))
		check(bar.is_visible_in_tree())


func test_clicks_on_the_match_do_nothing_and_the_menu_leads_out():
	game.click(game.world.die_screen_position())
	check(not game.hud.refusal.visible)
	game.press_key(KEY_ESCAPE)
	await frames(2)
	game.use(game.battle.pause_menu.exit_button, "keyboard")
	await await_start_menu()
