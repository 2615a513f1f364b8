extends "../encounters/encounter_case.gd"
## Resources and simulations that several threads use at once.


## Repeats [param job] on three threads and on this one, and gives its different results.
func together(job: Callable, times: int) -> Array:
	var repeat := func(): return range(times).map(func(_time): return job.call())
	var threads := [Thread.new(), Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(repeat)
	var results: Array = repeat.call()
	for thread in threads:
		results += thread.wait_to_finish()
	var different := {}
	for result in results:
		different[result] = true
	return different.keys()


func _play_alone() -> String:
	var manager := BattleManager.new()
	manager.match_seed = 4
	var player := trainer()
	player.bot = BattleBot.new()
	manager.start_encounter(wild(), player)
	manager.run_until_blocked()
	var played := manager.save_battle() + BattleRules.powers().to_json()
	manager.free()
	return played


func test_threads_write_the_same_rules_as_json():
	var rules := BattleRules.classic()
	rules.power_set = BattlePowers.new()
	var write := func(): return rules.to_json() + rules.get_refusal_message()
	check_eq(together(write, 1500), [rules.to_json()])


func test_threads_put_one_part_into_sets_of_their_own():
	var shared: BattleSpecies = BattleRules.powers().power_set.species[0]
	var compose := func():
		var powers := BattlePowers.new()
		powers.species = [shared]
		return powers.to_json()
	check_eq(together(compose, 60), [compose.call()])


func test_threads_play_encounters_under_the_preset():
	check_eq(together(_play_alone, 3), [_play_alone()])


func test_another_thread_starts_watches_and_cancels_a_simulation():
	var simulation := BattleSimulation.new()
	simulation.matches = 1_000_000_000
	add_child(simulation)
	var summaries := []
	simulation.finished.connect(summaries.append)
	var watch := func():
		var code := simulation.start()
		while simulation.is_running():
			if simulation.get_progress() > 0:
				simulation.cancel()
		return code
	var thread := Thread.new()
	thread.start(watch)
	# Not a count of frames, which can run out before a busy machine has started the threads.
	while thread.is_alive():
		await frames(1)
	check_eq(thread.wait_to_finish(), &"")
	check_eq(summaries.map(func(summary): return summary.cancelled), [true])


func test_threads_ask_one_simulation_at_once():
	var simulation := BattleSimulation.new()
	add_child(simulation)
	var ask := func():
		simulation.bots = [EASY, EASY]
		simulation.cancel()
		return [simulation.is_running(), simulation.get_progress()]
	check_eq(together(ask, 5000), [[false, 0.0]])
