extends "battle_case.gd"

const Rosters = preload("roster_driver.gd")

var rosters = Rosters.new(game)


func piece(seat):
	return game.world.powers.pieces[seat]


func logged():
	return game.hud.round_log.get_text()


func details():
	return game.hud.rosters.buttons.values().map(func(button): return button.detail.text)


func play_on():
	Pace.speed = Pace.INSTANT
	await frames(2)
	await game.until(func(): return game.step() == &"roll" or game.is_over())


func check_rosters_match_view():
	var states = game.battle.view().players
	for seat in states.size():
		var state = states[seat]
		var panel = game.hud.players.panels[seat]
		var waiting = Array(state.roster).duplicate()
		var active = waiting.pop_at(state.active_beast)
		var tabs = panel.reserves.filter(func(tab): return tab.visible)
		check_eq(tabs.map(func(tab): return tab.beast), waiting)
		check_eq(panel.health_bar.health, active.health)
		check_eq(panel.health_bar._full_health, active.max_health)
		check_eq(panel.get_node("Portrait/Face").texture, Beast.portrait(active.species, 0))
		check_eq(piece(seat).visible, state.health > 0)
		if state.health > 0:
			check_eq(piece(seat).beast.species, active.species)
			check(piece(seat).beast.scale.is_equal_approx(Vector3.ONE))
			check(piece(seat).beast.position.is_zero_approx())
	check(not game.world.rosters.charm.visible and not game.hud.rosters.meter.visible)


func test_an_ordinary_match_shows_none_of_it():
	await reach(&"roll")
	check_eq(texts(game.hud.rosters), [])
	for panel in game.hud.players.panels:
		check(not panel.reserves.any(func(tab): return tab.visible))


func test_the_odds_are_on_show_before_trying():
	await rosters.open(rosters.meeting())
	check_rosters_match_view()
	check_eq(details(), ["In reserve: 1", "50% chance", "39% to 58%"])
	await rosters.press(&"befriend")
	check_eq(texts(rosters.option(1)), ["Great Charm ×1", "Offer it to Fern", "58%"])
	await rosters.press(&"switch")
	check_eq(
		range(3).map(func(index): return rosters.option(index).detail.text),
		["In the ring", "Dive · Speed 5", "Has fallen"]
	)
	game.manager.apply_effect(1, {kind = "heal", amount = 2})
	await play_on()
	check_eq(details()[2], "15% to 22%")


func test_what_is_unavailable_says_why():
	await rosters.open(rosters.meeting(1, [[&"bear", 5, 5]], {}))
	check_eq(details(), ["No beast in reserve", "50% chance", "No charms"])
	close()
	var plan = rosters.meeting()
	plan.encounter.is_wild = false
	await rosters.open(plan)
	check_eq(details().slice(1), ["Wild beasts only", "Wild beasts only"])
	var save = game.manager.save_battle()
	await rosters.press(&"flee")
	await rosters.press(&"befriend")
	check(not game.hud.rosters.menu.visible)
	check_eq(game.manager.save_battle(), save)


func test_every_device_switches():
	for device in Driver.DEVICES:
		await rosters.open(rosters.meeting())
		await rosters.choose(&"switch", 1, device)
		await play_on()
		check_eq(piece(0).beast.species, &"condor", device)
		check_eq(game.battle.players[0].species, &"condor")
		check("Bramble sends in Condor" in logged())
		check_rosters_match_view()
		close()


func test_every_device_flees():
	for device in Driver.DEVICES:
		await rosters.open(rosters.meeting_that(&"flee", &"fled"))
		await rosters.press(&"flee", device)
		await play_on()
		check_eq(game.manager.get_outcome().get("result"), &"fled", device)
		check_eq(game.hud.players.panels[0].get_node("%Status").text, "Fled")
		check("Bramble gets away" in logged())
		check_rosters_match_view()
		close()


func test_every_device_befriends():
	for device in Driver.DEVICES:
		await rosters.open(rosters.meeting_that(&"befriend", &"befriended"))
		await rosters.choose(&"befriend", 1, device)
		await play_on()
		check_eq(game.manager.get_outcome().get("items_used"), {&"great_charm": 1}, device)
		check_eq(game.hud.players.panels[0].reserves[1].beast.get("species"), &"chameleon")
		check("Fern joins Bramble!" in logged())
		check_rosters_match_view()
		close()


func test_every_device_backs_out_at_no_cost():
	await rosters.open(rosters.meeting())
	var save = game.manager.save_battle()
	for device in Driver.DEVICES:
		game.battle.steps.take_focus()
		await rosters.press(&"switch", device)
		check(game.hud.rosters.menu.visible, device)
		if device == "mouse":
			game.click(game.hud.hand.slot_screen_position(0))
		else:
			game.press_action(&"ui_cancel", device)
		check(not game.hud.rosters.menu.visible and not get_tree().paused, device)
	check_eq(game.manager.save_battle(), save)


func test_a_key_after_the_mouse_stays_in_the_menu():
	await rosters.open(rosters.meeting())
	await rosters.press(&"switch")
	game.press_key(KEY_ENTER)
	check(rosters.option(1).has_focus(true))
	check_eq(game.step(), &"roll")


func test_a_failed_flight_is_told_late_and_raises_the_odds():
	await rosters.open(rosters.meeting_that(&"flee", &""))
	await rosters.press(&"flee")
	check("fails to flee" not in logged())
	await game.until(func(): return "Bramble fails to flee" in logged())
	await play_on()
	check_eq(details()[1], "70% chance")
	check_rosters_match_view()


func test_checks_tick_one_by_one_and_give_nothing_away():
	await rosters.open(rosters.meeting_that(&"befriend", &"befriended"))
	await rosters.choose(&"befriend", 0)
	for passed in [1, 2, 3]:
		await game.until(func(): return game.hud.rosters.checks.lit == passed)
		check(game.world.rosters.charm.visible and piece(1).visible)
		check_eq(game.hud.players.panels[1].health_bar.health, 3)
		check(not game.hud.players.panels[0].reserves[1].visible and "joins" not in logged())
	await game.until(game.is_over)
	check_rosters_match_view()


func test_a_beast_breaks_free_and_the_charm_is_spent():
	await rosters.open(rosters.meeting_that(&"befriend", &""))
	await rosters.choose(&"befriend", 0)
	await play_on()
	check("Fern breaks free" in logged())
	check_rosters_match_view()
	await rosters.press(&"befriend")
	check_eq(rosters.option(0).title.text, "Charm ×2")


func test_the_next_steps_in_when_one_falls_and_takes_the_turn():
	await rosters.open(rosters.meeting())
	game.manager.apply_effect(0, {kind = "damage", amount = 6})
	await game.until(func(): return "Bramble sends in Condor" in logged())
	await frames(150)
	check("Bramble's Bear falls" in logged())
	check(game.hud.prompt.roll_button.visible)
	check_eq([game.step(), details()[0]], [&"roll", "No beast in reserve"])
	check_eq(game.hud.players.panels[0].badges.notes[0].id, &"dive")
	check_rosters_match_view()


func test_a_whole_encounter_stays_true_to_the_view():
	var plan = rosters.meeting(3, [[&"bear", 1, 8], [&"condor", 1, 5], [&"frog", 4, 4]])
	plan.encounter.opponents[0] = rosters.seat("Fern", [[&"frog", 1, 3], [&"bear", 2, 7]])
	await rosters.open(plan)
	Pace.speed = Pace.INSTANT
	while not game.is_over():
		check_rosters_match_view()
		game.answer_by_mouse()
		await game.play_until(func(): return game.step() == &"roll" or game.is_over())
	check("falls" in logged())
	check_rosters_match_view()


func test_the_autosave_holds_a_tactic_and_a_load_draws_it():
	for attempt in [&"switch", &"befriend"]:
		await rosters.open(rosters.meeting_that(&"befriend", &""))
		await rosters.choose(attempt, 1 if attempt == &"switch" else 0)
		await frames(15)
		var save = game.manager.save_battle()
		check_eq(game.battle.get_node("%Autosave")._stored, save)
		game.battle.reload()
		await play_on()
		check_rosters_match_view()
		var story = logged()
		close()
		await rosters.open(BattlePlan.resume(save))
		check(("sends in Condor" if attempt == &"switch" else "breaks free") in logged())
		check_eq(logged(), story)
		check_rosters_match_view()
		close()


func test_reduced_motion_keeps_the_beasts_on_their_rocks():
	await rosters.open(rosters.meeting())
	Settings.reduced_motion = true
	await frames(5)
	await rosters.choose(&"switch", 1)
	for _frame in 70:
		await frames(1)
		check_eq(piece(0).beast.position, Vector3.ZERO)
	check_eq(piece(0).beast.species, &"condor")


func test_a_hint_points_at_a_switch():
	await rosters.open(rosters.meeting(1, [[&"bear", 1, 5], [&"frog", 5, 5]], {}))
	game.click_on(game.hud.toolbar.hint_button)
	await game.until(func(): return game.hud.beacon.visible)
	check(texts(game.hud.advice)[0].begins_with("Switch to Frog"))
	check(rosters.button(&"switch").has_focus())


func test_a_hint_names_a_charm_and_leads_to_it():
	for device in game.DEVICES:
		var plan = rosters.meeting_to_befriend()
		plan.encounter.opponents[0].player_name = "Fern of the Far Moor"
		await rosters.open(plan)
		var events = record(game.manager.party_event)
		game.use(game.hud.toolbar.hint_button, device)
		await game.until(func(): return game.hud.beacon.visible)
		await frames(2)
		check("Befriend Fern of the Far Moor with Great Charm" in texts(game.hud.advice)[0])
		check(not game.hud.advice.get_global_rect().intersects(game.hud.chart.get_global_rect()))
		check(rosters.button(&"befriend").get_global_rect().has_point(game.hud.beacon.position))
		check(rosters.button(&"befriend").has_focus(true), device)
		game.use(rosters.button(&"befriend"), device)
		await frames(3)
		check(rosters.option(1).has_focus(true), device)
		game.use(rosters.option(1), device)
		await frames(2)
		check_eq(events[0][0].charm, &"great_charm", device)
		close()


func test_the_last_potion_is_drunk_with_each_device():
	for device in game.DEVICES:
		await rosters.open(rosters.meeting(1, [[&"bear", 2, 8]], {&"potion": 1}))
		preload("powers_driver.gd").new(game).begin(&"potion", device)
		await play_on()
		check_eq(game.battle.view().players[0].health, 3, device)
		check_eq(game.hud.tray.items.get_child_count(), 0, device)
		close()


func test_a_beast_that_returns_brings_its_ability_back():
	await rosters.open(rosters.meeting())
	await rosters.choose(&"switch", 1)
	await play_on()
	check_eq(details()[0], "Just switched")
	await game.play_until(func(): return game.step() == &"roll" and details()[0] != "Just switched")
	Pace.speed = 1.0
	await rosters.choose(&"switch", 0)
	await game.until(func(): return piece(0).beast.species == &"bear")
	check_eq(game.hud.players.panels[0].badges.notes[0].id, &"roar")


func test_an_ally_carries_on_after_the_player_has_fled():
	var plan = rosters.meeting()
	plan.encounter.allies.append(rosters.seat("Puddle", [[&"frog", 5, 5]]))
	await rosters.open(plan)
	while game.step() == &"roll":
		await rosters.press(&"flee")
		await play_on()
	check_eq(game.battle.view().players[0].exit, &"fled")
	check_eq(game.battle.viewer, -1)
	check_rosters_match_view()


func test_rosters_work_without_powers_and_in_a_replay():
	var plan = rosters.meeting()
	plan.player.items = {}
	plan.encounter.rules = BattleRules.standard()
	await rosters.open(plan)
	await rosters.choose(&"switch", 1)
	await play_on()
	check("Bramble sends in Condor" in logged(), logged())
	check_rosters_match_view()
	var save = game.manager.save_battle()
	close()
	game.follow(BattlePlan.replay(save))
	await game.until(func(): return "Bramble sends in Condor" in logged())
	await frames(3)
	check_eq(piece(0).beast.species, &"condor")
	check(not game.hud.rosters.bar.visible)
	game.manager.pause_replay()
	game.manager.seek_replay(0)
	await frames(3)
	check_eq(piece(0).beast.species, &"bear")
	check_rosters_match_view()
