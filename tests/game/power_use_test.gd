extends "powers_case.gd"


func test_the_bear_roars_at_the_rival_whose_panel_is_clicked():
	await powers.reach_use(&"bear", &"")
	var charges = own_state().ability.charges
	game.click_on(game.hud.tray.ability.button)
	await frames(3)
	var target = game.manager.get_pending_use().targets[-1]
	var events = record(game.manager.power_event)
	game.click_on(game.hud.players.panels[target])
	await frames(3)
	check_eq(game.step(), &"confirm")
	game.click_on(game.hud.prompt.aim_bar.accept_button)
	await await_roll()
	check_eq(of_kind(events, &"used")[0].target, target)
	check_eq(game.hud.tray.ability.get_node("%Charges").lit, charges - 1)
	check("Bramble uses Roar on " + game.NAMES[target] in game.hud.round_log.get_text())
	check_powers_match_view()


func test_the_condor_takes_off_and_lands_with_its_hop():
	await powers.reach_use(&"condor", &"")
	await use(&"", "gamepad")
	check_eq(aura(0, &"lift"), 1.0)
	game.answer_by_mouse()
	await game.play_until(func(): return aura(0, &"lift") == 0.0)
	check_eq(own_state().ability.state, &"hidden")


func test_the_chameleon_fades_and_its_button_becomes_a_countdown():
	await powers.reach_use(&"chameleon", &"")
	var widget = game.hud.tray.ability
	check(not widget.countdown.visible)
	await use(&"", "keyboard")
	check_eq(aura(0, &"fade"), 1.0)
	check(widget.button.disabled and widget.countdown.visible)
	check_eq(int(widget.countdown.value), own_state().ability.countdown.left)


func test_the_frog_marks_its_rock_and_leaps_back():
	await powers.reach_use(&"frog", &"")
	var home = own_state().rock
	await use(&"")
	check_eq(own_state().mark, home)
	check_powers_match_view()
	await game.play_until(func(): return powers.can_use(&""))
	await use(&"")
	check_eq(game.world.powers.pieces[0].rock, home)
	check_powers_match_view()


func test_every_item_is_used_with_every_device():
	await powers.reach_use(&"bear", &"mist_stone")
	var items = own_state().items.map(func(item): return item.id)
	check(items.size() >= 8)
	for item in items:
		close()
		await powers.reach_use(&"bear", item)
		Pace.speed = Pace.INSTANT
		var save = game.manager.save_battle()
		for device in game.DEVICES:
			game.manager.load_battle(save)
			await await_roll()
			var events = await use(item, device)
			var used = of_kind(events, &"used")[0]
			check_eq([used.seat, used.id], [0, item], device)
			if not game.is_over():
				check_powers_match_view()


func test_cancelling_costs_nothing_and_does_not_pause():
	await powers.reach_use(&"bear", &"mist_stone")
	var save = game.manager.save_battle()
	for device in game.DEVICES:
		powers.begin(&"mist_stone", device)
		await frames(3)
		check_eq(game.step(), &"target_rock")
		if device == "mouse":
			game.click_on(game.hud.prompt.aim_bar.cancel_button)
		else:
			game.press_action(&"ui_cancel", device)
		await frames(3)
		check_eq(game.step(), &"roll", device)
		check(not get_tree().paused)
	check_eq(game.manager.save_battle(), save)


func test_a_wrong_rock_and_the_die_are_refused_while_aiming():
	await powers.reach_use(&"bear", &"mist_stone")
	powers.begin(&"mist_stone", "mouse")
	await frames(3)
	var targets = game.manager.get_pending_use().targets
	var barred = range(BattleRules.ROCK_COUNT).filter(func(rock): return rock not in targets)
	game.click(game.world.rock_screen_position(barred[0]))
	check_eq(game.hud.refusal.label.text, "Pick one of the glowing targets.")
	game.click(game.world.die_screen_position())
	check_eq(game.hud.refusal.label.text, "Finish or cancel this use first.")
	check_eq(game.step(), &"target_rock")


func test_a_scripts_effects_leave_the_offer_standing():
	await powers.reach_use(&"bear", &"mist_stone")
	powers.pile_on()
	game.manager.apply_effect(3, {kind = "damage", amount = 99})
	await frames(500)
	check(game.hud.prompt.roll_button.visible)
	check(not game.world.powers.pieces[3].visible)
	check_powers_match_view()


func test_arrows_go_round_the_targets():
	await powers.reach_use(&"bear", &"mist_stone")
	powers.begin(&"mist_stone", "gamepad")
	await frames(3)
	var targets = game.manager.get_pending_use().targets
	game.press_pad(JOY_BUTTON_DPAD_LEFT)
	game.press_pad(JOY_BUTTON_A)
	await frames(3)
	check_eq(game.manager.get_pending_use().target, targets[-1])


func test_a_disabled_item_gives_its_reason_to_the_mouse_and_to_the_focus():
	await powers.reach_use(&"bear", &"mist_stone")
	game.manager.apply_effect(0, {kind = "heal", amount = 99})
	await game.frames(200)
	var button = game.hud.tray.button_for(&"potion")
	check(button.disabled)
	game.hover(button.get_global_rect().get_center())
	check("Needs at least 1 lost health" in game.hud.power_tip.get_text())
	game.hover(Vector2(640, 300))
	check(not game.hud.power_tip.visible)
	TranslationServer.set_locale("es")
	await frames(10)
	powers.begin(&"potion", "keyboard")
	check(game.hud.power_tip.visible)
	check("Debes haber perdido 1 de vida" in game.hud.power_tip.get_text())
	TranslationServer.set_locale("en")


func test_the_focus_reaches_a_rivals_panel_and_comes_back():
	await powers.reach_use(&"bear", &"mist_stone")
	game.press_pad(JOY_BUTTON_RIGHT_SHOULDER)
	for _step in 3:
		game.press_pad(JOY_BUTTON_DPAD_UP)
	check(get_viewport().gui_get_focus_owner() is PlayerPanel)
	check(game.hud.power_tip.visible and "Items" in game.hud.power_tip.get_text())
	game.press_pad(JOY_BUTTON_B)
	check(game.hud.prompt.roll_button.has_focus())


func test_a_hint_advises_a_use_and_points_at_its_button():
	Pace.speed = Pace.INSTANT
	powers.open(&"bear", 3)
	var hints = record(game.manager.hint_ready)
	while not game.is_over() and not (hints and hints[-1][0].use):
		await game.play_until(func(): return game.step() == &"roll" or game.is_over())
		var asked = hints.size()
		game.press_key(KEY_H)
		await game.until(func(): return hints.size() > asked or game.is_over())
		if not hints[-1][0].use:
			game.answer_by_mouse()
	var advised = hints[-1][0].use
	check(game.hud.tray.button_for(advised.item).has_focus())
	var title = game.manager.get_definition(advised.usable, advised.id).name
	check(texts(game.hud.advice)[0].begins_with("Use " + title))


func test_an_ability_the_game_has_never_seen_is_shown_and_played():
	var source = JSON.parse_string(BattleRules.powers().to_json())
	source.powers.statuses.append({id = "dizzy"})
	source.powers.weathers.append({id = "hail", name = "Hail"})
	var effects = [
		{kind = "add_status", status = "dizzy", rounds = 2},
		{kind = "set_weather", weather = "hail"},
		{kind = "redraw", count = 3},
	]
	var states = [
		{id = "ready", kind = "wait_for_use", next = "spun"},
		{id = "spun", kind = "duration", length = 2, next = "ready", effects = effects},
	]
	source.powers.species[0].ability = {id = "spin", name = "[b]Spin", states = states}
	var rules = BattleRules.new()
	check_eq(rules.load_json(JSON.stringify(source).replace(".0", "")), &"")
	powers.open(source.powers.species[0].id, 1, [], rules, "hb")
	await await_roll()
	await use(&"")
	check_eq(game.hud.tray.ability.get_node("%Icon").texture, PowerLook.ICON)
	check_eq(aura(0, &"motes"), 1.0)
	check_eq(game.world.powers.arena.fader.goals.motes, 1.0)
	for line in ["Bramble uses [b]Spin", "Bramble is under dizzy (2 rounds)", "Hail begins"]:
		check(line in game.hud.round_log.get_text(), line)
	check_hud_matches_view()
