extends "rig.gd"
## BattleSimulation.

var simulation := BattleSimulation.new()


func before_each():
	add_child(simulation)


func test_it_reports_progress_and_a_summary_that_threads_do_not_change():
	simulation.rules = BattleRules.classic()
	simulation.bots = [EASY, EASY, EASY, EASY]
	simulation.matches = 50_000
	var progress := []
	simulation.progressed.connect(progress.append)
	var summaries := []
	for threads in [1, 3]:
		simulation.threads = threads
		check_eq([simulation.start(), simulation.is_running()], [&"", true])
		var summary: Dictionary = await simulation.finished
		check_eq([summary.matches, summary.cancelled, summary.threads], [50_000, false, threads])
		check(absf(summary.mean_rounds - 7.44) < 0.05)
		check_eq([progress.back(), simulation.is_running()], [1.0, false])
		summaries.append([summary.wins_by_bot, summary.wins_by_order, summary.ties])
	check_eq(summaries[0], summaries[1])
	await frames()


func test_cancel_gives_what_was_played():
	simulation.matches = 1_000_000_000
	simulation.start()
	expect_error("already_running")
	check_eq(simulation.start(), &"already_running")
	await simulation.progressed
	simulation.cancel()
	var summary: Dictionary = await simulation.finished
	check(summary.cancelled and summary.matches > 0 and summary.matches < simulation.matches)
	await frames()


func test_its_threads_end_with_it():
	simulation.bots = [BattleBot.HARD, BattleBot.HARD]
	simulation.matches = 1_000_000_000
	check_eq(simulation.start(), &"")
	await frames(2)
	simulation.free()
	check_eq(get_child_count(), 0)


func test_it_does_not_start_outside_the_tree_where_it_could_not_report():
	remove_child(simulation)
	expect_error("add it as a child")
	check_eq(simulation.start(), &"not_in_tree")
	simulation.free()


func test_bad_settings_are_refused():
	for setting in [
		["bots", [EASY], "too_few_seats", "has 1"],
		["bots", [EASY, 9], "unknown_difficulty", "bots[1]"],
		["matches", 0, "invalid_match_count", "matches"],
		["matches", -5, "negative_count", "-5"],
		["threads", 9999, "invalid_thread_count", "9999"],
	]:
		var kept = simulation.get(setting[0])
		simulation.set(setting[0], setting[1])
		expect_error(setting[3])
		check_eq([simulation.start(), simulation.is_running()], [StringName(setting[2]), false])
		simulation.set(setting[0], kept)


func test_bots_may_be_numbers_packed_arrays_or_resources():
	var hard := BattleBot.new()
	hard.difficulty = BattleBot.HARD
	var typed: Array[BattleBot] = [hard, BattleBot.new()]
	for bots in [[2, 1], [2.0, 1.0], PackedInt32Array([2, 1]), PackedByteArray([2, 1]), typed]:
		for setter in [simulation.set_bots, func(given): simulation.bots = given]:
			simulation.bots = []
			setter.call(bots)
			check_eq(simulation.bots, PackedInt32Array([2, 1]), str(bots))
	simulation.bots = [hard, EASY]
	simulation.matches = 1
	simulation.start()
	check_eq((await simulation.finished).bots, ["hard", "easy"])
	await frames()


func test_what_is_no_difficulty_never_plays_as_easy():
	var scripted: BattleBot = Page.compile("extends BattleBot").new()
	allow_errors("unknown_difficulty")
	for entry in ["hard", null, false, 0.5, 1 << 32, BattleSeat.new(), [2], scripted]:
		expect_error("bots[1] has a script" if entry is BattleBot else "bots[1] is %s" % [entry])
		simulation.bots = [EASY, entry]
		check_eq(simulation.start(), &"unknown_difficulty", str(entry))
	expect_error("bots takes an array")
	simulation.set("bots", BattleBot.HARD)
	expect_error("too_few_seats")
	check_eq(simulation.start(), &"too_few_seats")


func test_a_trigger_that_is_dropped_in_every_match_is_warned_of_once():
	var add := func(index): return {kind = "add_status", status = "link_%d" % mini(index, 6)}
	var link := func(index): return {id = "link_%d" % index, effects = [add.call(index + 1)]}
	var rain := {id = "rain", effects = [add.call(0).merged({on = "turn"})]}
	var powers := {species = [{id = "bear"}], statuses = range(7).map(link), weathers = [rain]}
	powers.starting_weather = "rain"
	simulation.rules = BattleRules.new()
	check_eq(simulation.rules.load_json(JSON.stringify({powers = powers})), &"")
	simulation.matches = 3
	expect_error("link_")
	simulation.start()
	await simulation.finished
	await frames()
