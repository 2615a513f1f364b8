extends "rig.gd"
## Calls from other threads are answered or refused, and bots share a few threads.

var is_meddling := true


func test_a_manager_that_a_thread_keeps_to_itself_plays_as_on_the_main_one():
	var expected := _play_privately(_outside_the_tree())
	check_eq(await _on_thread(func(): return _play_privately(_outside_the_tree())), expected)
	check_eq(await _on_thread(_play_privately.bind(_outside_the_tree())), expected, "handed over")


func test_in_the_tree_another_thread_is_refused_and_told_why():
	allow_errors("was refused (wrong_thread)")
	var manager := started([HUMAN, HUMAN])
	var before := manager.save_battle()
	var calls := func():
		var answers := [manager.roll_dice(), manager.save_battle(), manager.current_state]
		return answers + [manager.hold(), manager.get_refusal_message()]
	var answers: Array = await _on_thread(calls)
	check("only the main thread" in answers.pop_back())
	check_eq(answers, [&"wrong_thread", "", null, 0])
	check_eq([manager.save_battle(), manager.get_refusal_message()], [before, ""])
	check_eq(manager.roll_dice(), &"")


func test_outside_the_tree_a_second_thread_is_refused_while_the_first_is_inside():
	expect_error("another thread is using this manager")
	var manager := _outside_the_tree()
	var codes := []
	var intrude := func():
		var thread := Thread.new()
		thread.start(manager.start_battle)
		codes.append(thread.wait_to_finish())
	manager.battle_started.connect(intrude)
	check(_play_privately(manager).contains('"ended":true'))
	check_eq(codes, [&"wrong_thread"])


func test_a_thread_that_calls_every_method_cannot_disturb_the_match():
	allow_errors("was refused (wrong_thread)")
	var manager := manager_of([EASY, EASY, EASY], 4)
	var expected := started([EASY, EASY, EASY], 4).save_battle()
	var thread := Thread.new()
	thread.start(_meddle.bind(manager))
	for _match in 5:
		manager.start_battle()
		await manager.battle_ended
		check_eq(manager.save_battle(), expected)
		await frames()
	is_meddling = false
	check(thread.wait_to_finish() > 0)


func test_many_thinking_bots_share_a_few_threads_and_all_get_their_turn():
	var moved := {}
	for index in 30:
		var manager := manager_of([BattleBot.HARD, BattleBot.HARD], index + 1)
		var note := func(_seat, _rock, _steps):
			moved[index] = true
			manager.hold()
		manager.player_moved.connect(note)
		manager.start_battle()
	var most := 0
	while moved.size() < 30:
		await frames()
		most = maxi(most, _threads_named("beast-bots"))
	check_eq(moved.size(), 30)
	if OS.get_name() == "Linux":
		check(most in range(1, 9), "%d threads" % most)


func _outside_the_tree() -> BattleManager:
	var manager := BattleManager.new()
	manager.match_seed = 3
	manager.rules = BattleRules.powers()
	for difficulty in [BattleBot.NORMAL, EASY]:
		manager.seats.append(BattleSeat.new())
		manager.seats.back().bot = BattleBot.new()
		manager.seats.back().bot.difficulty = difficulty
	return manager


func _play_privately(manager: BattleManager) -> String:
	manager.start_battle()
	manager.run_until_blocked()
	var save := manager.save_battle()
	manager.free()
	return save


func _on_thread(job: Callable):
	var thread := Thread.new()
	thread.start(job)
	while thread.is_alive():
		await frames()
	return thread.wait_to_finish()


## Calls each method but the setters, again and again, and counts the calls.
func _meddle(manager: BattleManager) -> int:
	var methods := ClassDB.class_get_method_list("BattleManager", true)
	methods = methods.filter(func(method): return not method.name.begins_with("set_"))
	var count := 0
	while is_meddling or count == 0:
		for method in methods:
			var blank := func(argument): return type_convert(null, argument.type)
			manager.callv(method.name, method.args.map(blank))
			count += 1
		OS.delay_msec(10)
	return count


func _threads_named(thread_name: String) -> int:
	var count := 0
	if OS.get_name() == "Linux":
		for task in DirAccess.get_directories_at("/proc/self/task"):
			var file := FileAccess.open("/proc/self/task/%s/comm" % task, FileAccess.READ)
			count += int(file != null and file.get_line() == thread_name)
	return count
