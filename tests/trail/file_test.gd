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


func test_a_battle_that_was_saved_at_its_end_pays_once():
	await hiker.launch_at(stop(&"pebble"))
	await hiker.take_on(stop(&"pebble"))
	var unpaid = stored()
	var reward = (await hiker.fight(hiker.answer_by_force)).reward
	unpaid.battle.save = hiker.manager.save_battle()
	check_eq(stored().coins, reward)
	files.put(JourneyFile.NAME, JSON.stringify(unpaid))
	await hiker.launch()
	await hiker.fight()
	# As after a change of language.
	hiker.battle.reload()
	await frames(5)
	check_eq(stored().coins, reward)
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
	var battle = {stop = "thistle", seed = 1, save = ""}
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
		{battle = 3},
		{battle = battle.merged({stop = "sage"}, true)},
		{battle = battle.merged({save = "{}"}, true)},
		{battle = battle.merged({save = files.unfinished_match()}, true)},
		{aftermath = {stop = "sage", talk = "won"}},
	]
	var texts = faults.map(func(fault): return JSON.stringify(good.merged(fault, true)))
	texts += ["[]", JSON.stringify(good).left(40)]
	for index in texts.size():
		_check_set_aside(texts[index], index + 1, "damaged")
	_check_set_aside(JSON.stringify(good.merged({version = 2}, true)), texts.size() + 1, "newer")
	await hiker.launch()
	check_eq([journey.passed, trail.mode], [0, Trail.Mode.EXPLORING])


func _check_set_aside(text, number, word):
	Notices.clear()
	files.put(JourneyFile.NAME, text)
	check_eq(JourneyFile.new().journey.passed, 0, text)
	check_eq(files.text("%s.kept-%d" % [JourneyFile.NAME, number]), text)
	check(word in str(Notices.shown()), text)
