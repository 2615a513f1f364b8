extends "trail_case.gd"


func test_a_battle_resumes_where_it_was_left():
	await hiker.launch_at(stop(&"thistle"))
	await hiker.take_on(stop(&"thistle"))
	await hiker.play_until(
		func(): return hiker.battle.view().round == 2 and hiker.step() == &"rock"
	)
	var view = hiker.battle.view()
	hiker.manager.exit_battle()
	await hiker.arrival()
	await hiker.launch()
	await hiker.until(func(): return hiker.step() == &"rock")
	check_eq(hiker.battle.view(), view)
	check_eq(SavedMatches.current(), "")


func test_a_battle_that_was_saved_at_any_signal_of_its_ending_pays_once():
	await hiker.launch_at(stop(&"pebble"))
	await hiker.take_on(stop(&"pebble"))
	var unpaid = stored()
	var endings = {}
	var note = func(..._facts):
		if hiker.battle.view().ranking:
			endings[hiker.manager.save_battle()] = true
	for event in Autosave.EVENTS + [&"encounter_ended"]:
		hiker.manager.connect(event, note)
	var reward = (await hiker.fight(hiker.answer_by_force)).reward
	check_eq(stored().coins, reward)
	check(endings.size() > 1)
	for save in endings:
		unpaid.battle.save = save
		files.put(JourneyFile.NAME, JSON.stringify(unpaid))
		await hiker.launch()
		await hiker.fight()
		# As after a change of language.
		hiker.battle.reload()
		await frames(5)
		check_eq(stored().coins, reward)
		check_eq(hiker.outcome_panel().get_node("%Coins").number.text, "+%d" % reward)
	await hiker.launch()
	check_eq([journey.coins, journey.passed, trail.mode], [reward, 2, Trail.Mode.DIALOGUE])


func test_where_the_player_stops_is_kept():
	await hiker.launch_at(stop(&"drizzle"), 7)
	await click(Vector2(200, 430))
	await frames(120)
	var place = trail.world.walker.place
	check(place.x < TrailRoute.doorstep(stop(&"drizzle")).x - 4.0)
	var before = stored()
	await hiker.launch()
	check(trail.world.walker.place.is_equal_approx(place))
	journey.changed.emit()
	check_eq(stored(), before)


func test_a_file_that_cannot_be_used_is_kept_and_reported():
	await hiker.launch_at(stop(&"thistle"))
	var good = stored()
	var beast = good.roster[0]
	var faults = [
		{passed = 99},
		{coins = -1},
		{x = "far"},
		{items = {potion = 4}},
		{items = {sword = 1}},
		{roster = []},
		{roster = [beast, beast, beast, beast]},
		{roster = [beast.merged({health = 0}, true)]},
		{roster = [beast.merged({max_health = 100}, true)]},
		{roster = [beast.merged({species = "llama"}, true)]},
		{friends = ["thistle"]},
		{coins = -1, battle = 3},
		{aftermath = {stop = "sage", talk = "won"}},
	]
	var texts = faults.map(func(fault): return JSON.stringify(good.merged(fault, true)))
	texts += ["[]", JSON.stringify(good).left(40)]
	for index in texts.size():
		_check_set_aside(texts[index], index + 1, "damaged")
	_check_set_aside(JSON.stringify(good.merged({version = 99}, true)), texts.size() + 1, "newer")
	await hiker.launch()
	check_eq([journey.passed, trail.mode], [0, Trail.Mode.EXPLORING])


func test_a_fault_in_the_battle_costs_only_the_battle():
	await hiker.launch_at(stop(&"thistle"), 123)
	await hiker.take_on(stop(&"thistle"))
	await hiker.play_until(func(): return hiker.battle.view().round == 2)
	hiker.manager.exit_battle()
	await hiker.arrival()
	var good = stored()
	var text = files.text(JourneyFile.NAME)
	var save = JSON.parse_string(good.battle.save)
	var with_battle = func(change):
		return JSON.stringify(good.merged({battle = good.battle.merged(change, true)}, true))
	var with_save = func(change):
		return with_battle.call({save = JSON.stringify(save.merged(change, true))})
	var restarted = good.battle.merged({save = ""}, true)
	var faults = [
		[with_save.call({seed = save.seed + "1"}), "damaged", restarted],
		[with_save.call({version = 99}), "newer", restarted],
		[with_battle.call({save = 7}), "damaged", restarted],
		[with_battle.call({save = files.unfinished_match()}), "damaged", restarted],
		[with_battle.call({stop = "sage"}), "damaged", null],
		[with_battle.call({seed = 0}), "damaged", null],
		[text.left(text.length() / 2), "damaged", null],
		[text.replace("checksum", 'check"um'), "damaged", null],
	]
	for index in faults.size():
		files.put(JourneyFile.NAME, faults[index][0])
		Notices.clear()
		for launch in 2:
			check_eq(JourneyFile.new().journey.coins, 123)
		var told = Notices.shown()
		check(told.size() == 1 and faults[index][1] in told[0] and "is safe" in told[0], str(told))
		check_eq(files.text("%s.kept-%d" % [JourneyFile.NAME, index + 1]), faults[index][0])
		var expected = good.merged({battle = faults[index][2]}, true)
		check_eq(stored().merged({battle = null}), expected)
	files.put(JourneyFile.NAME, faults[0][0])
	await hiker.launch()
	await hiker.play_to_step(&"roll")
	check_eq([hiker.battle.view().round, journey.rival], [1, stop(&"thistle")])


func test_a_journey_with_a_damaged_battle_outlives_a_full_disk():
	await hiker.launch_at(stop(&"thistle"), 123)
	var text = JSON.stringify(stored().merged({battle = 3}))
	files.put(JourneyFile.NAME, text)
	files.block(JourneyFile.NAME)
	var file = JourneyFile.new()
	check_eq([file.journey.coins, files.text(JourneyFile.NAME)], [123, text])
	files.unblock(JourneyFile.NAME)
	file.journey.buy(&"charm")
	check_eq([stored().coins, files.text(JourneyFile.NAME + ".kept-1")], [115.0, text])


func _check_set_aside(text, number, word):
	Notices.clear()
	files.put(JourneyFile.NAME, text)
	check_eq(JourneyFile.new().journey.passed, 0, text)
	check_eq(files.text("%s.kept-%d" % [JourneyFile.NAME, number]), text)
	check(word in str(Notices.shown()), text)
