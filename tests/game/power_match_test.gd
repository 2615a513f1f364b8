extends "powers_case.gd"


func test_each_device_alone_plays_a_match_with_powers():
	for device in game.DEVICES:
		await _play_to_the_results(device, [])
		close()


func test_each_device_alone_plays_two_against_two():
	for device in game.DEVICES:
		await _play_to_the_results(device, TWO_AGAINST_TWO)
		var side = TWO_AGAINST_TWO[game.battle.view().ranking[0].seat]
		check_eq(game.battle.results.title.text, "Victory!" if side == 0 else "Defeat")
		check(game.battle.results.get_node("%Detail").text.begins_with(TeamLook.NAMES[side]))
		close()


func test_a_person_who_is_out_skips_ahead_and_wins_with_their_ally():
	await powers.reach_use(&"bear", &"mist_stone", TWO_AGAINST_TWO)
	game.manager.apply_effect(0, {kind = "damage", amount = 99})
	await game.until(func(): return game.hud.toolbar.skip_button.visible)
	check(not game.hud.tray.visible and game.step() == &"")
	check(
		"Bramble is out" in texts(game.hud.prompt) and "The verdict" not in texts(game.hud.prompt)
	)
	var save = game.manager.save_battle()
	game.click_on(game.hud.toolbar.skip_button)
	await game.until(game.is_over)
	check(not game.battle.view().ranking.is_empty())
	game.manager.load_battle(save)
	await frames(2)
	for rival in [1, 3]:
		game.manager.apply_effect(rival, {kind = "damage", amount = 99})
	await game.until(game.is_over)
	check_eq(game.battle.results.title.text, "Victory!")


func test_a_use_is_saved_and_a_resumed_match_looks_the_same_and_can_be_played_again():
	await powers.reach_use(&"chameleon", &"", TWO_AGAINST_TWO)
	await use(&"")
	powers.pile_on()
	await frames(400)
	var save = game.manager.save_battle()
	check_eq(SavedMatches.current(), save)
	var story = whole_log()
	close()
	game.follow(BattlePlan.resume(save))
	await await_roll()
	check_powers_match_view()
	check_eq(whole_log(), story)
	check("Rain  3 rounds" in game.hud.arena.get_text())
	Pace.speed = Pace.INSTANT
	await game.play_until(game.is_over)
	await frames(3)
	game.click_on(game.battle.results.rematch_button)
	await game.until(func(): return game.battle.view().round == 1 and game.step() == &"roll")
	check_eq(own_state().side, 0)
	check(game.hud.tray.visible)
	check_powers_match_view()


func test_a_replay_shows_the_powers_of_any_moment():
	await _play_to_the_results("mouse", TWO_AGAINST_TWO)
	var save = game.manager.save_battle()
	close()
	game.follow(BattlePlan.replay(save))
	await game.manager.replay_finished
	game.manager.pause_replay()
	for position in range(game.manager.get_replay_length(), 0, -7):
		game.manager.seek_replay(position)
		await game.manager.battle_restored
		check_powers_match_view()


func test_a_forecast_knows_of_allies_shields_and_a_changed_value():
	Pace.speed = Pace.INSTANT
	powers.open(&"bear", game.FULL_ROUND_SEED, TWO_AGAINST_TWO)
	await game.play_to_step(&"card")
	game.manager.apply_effect(0, {kind = "change_form", form = "elder"})
	game.manager.apply_effect(0, {kind = "add_status", status = "shield"})
	await frames(20)
	var slots = Array(game.manager.playable_cards())
	slots.sort_custom(func(a, b): return shown_hand()[a].value < shown_hand()[b].value)
	var preview = game.manager.preview_card(slots[0])
	game.hover(game.hud.hand.slot_screen_position(slots[0]))
	var told = game.hud.tip.label.text
	check("Counts as %d" % preview.value in told, told)
	check("Fern is your ally: no clash" in told, told)
	check(preview.clashes.any(func(clash): return clash.damage != 1))
	for clash in preview.clashes.filter(func(each): return each.winner != -1 and each.damage != 1):
		check(("%d damage" % clash.damage if clash.damage else "Blocked") in told, told)
	Pace.speed = 1.0
	game.click(game.hud.hand.slot_screen_position(slots[0]))
	await game.until(func(): return game.hud.verdict.visible)
	check(str(preview.value) in texts(game.hud.verdict))


func test_people_who_share_the_screen_each_get_their_own_tray():
	Pace.speed = Pace.INSTANT
	powers.open(&"frog", 2, TWO_AGAINST_TWO, BattleRules.powers(), "hhbb")
	var owners = {}
	var answer = func():
		if game.hud.handover.visible:
			check(not game.hud.tray.visible)
			powers.carry_on("gamepad")
			return
		if game.step() == &"roll":
			owners[game.battle.viewer] = game.hud.tray.ability.get_node("%Name").text
		powers.answer("gamepad")
	await game.play_until(game.is_over, answer)
	check_eq([owners[0], owners[1]], ["Leap Back", "Roar"])


func test_reduced_motion_plays_powers_too():
	Pace.reduced_motion = true
	await _play_to_the_results("keyboard", [])


func test_a_standard_match_shows_nothing_of_powers():
	await reach(&"roll")
	check(not game.hud.tray.visible and not game.hud.arena.visible)
	check(not game.hud.players.panels[0].badges.visible)


func _play_to_the_results(device, sides):
	Pace.speed = Pace.INSTANT
	powers.open(Beast.SPECIES[game.DEVICES.find(device)], 5, sides)
	var events = record(game.manager.power_event)
	game.manager.input_requested.connect(func(_seat, _step): check_powers_match_view())
	await game.play_until(game.is_over, powers.answer.bind(device))
	check(of_kind(events, &"used").any(func(event): return event.seat == 0), device)
	for event in events.map(func(call): return call[0]):
		var told = game.battle.news.line(event, game.manager)
		check(event.kind == &"focus_changed" or "{" not in told.words, str(event))
