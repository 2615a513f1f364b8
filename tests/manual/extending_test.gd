extends "../manager/rig.gd"
## The examples of the pages on states, bots and simulations, run as they are written.


func _example(page: String, index: int) -> Object:
	return Page.compile(Page.blocks("docs/%s.md" % page)[index]).new()


func _with_example(players: Array, index: int, match_seed := 1) -> BattleManager:
	var manager := manager_of(players, match_seed)
	manager.add_child(_example("add-a-state", index))
	return manager


func test_the_first_state_waits_a_second_and_the_match_goes_on():
	var manager := _with_example([EASY, EASY], 0)
	var phase := manager.get_child(-1)
	phase.runs_after = BattleState.START
	play(manager)
	await frames(50)
	check_eq(manager.current_state, phase)
	await until(is_over.bind(manager), "it finishes", 100)


func test_the_healing_phase_heals_once_wherever_the_match_is_saved():
	var twin := _with_example([EASY, EASY, EASY], 1, 2)
	var saves := []
	var heal_rounds := {}
	listen(twin, EVENTS + [&"state_changed"], func(_e, _a): saves.append(twin.save_battle()))
	twin.health_changed.connect(_note_heal.bind(twin, heal_rounds))
	play(twin)
	check_eq(heal_rounds.keys(), range(3, twin.get_view(-1).round, 3))
	check(heal_rounds.size() >= 2)
	var manager := _with_example([], 1)
	for save in saves:
		resume(manager, save)
		check_eq(manager.save_battle(), twin.save_battle())


func _note_heal(_seat: int, _health: int, manager: BattleManager, rounds: Dictionary):
	if manager.current_state is BattleState:
		rounds[manager.get_view(-1).round] = true


func test_the_drum_roll_comes_before_the_verdict():
	var manager := _with_example([EASY, EASY], 2)
	var verdicts := log_of(manager, [&"round_resolved"])
	play(manager)
	await frames(20)
	check_eq([manager.current_state, verdicts], [manager.get_child(-1), []])
	await until(is_over.bind(manager))


func test_the_scripted_bot_beats_easy():
	var arena: Node = _example("write-a-bot", 2)
	add_child(arena)
	var bot: BattleBot = _example("write-a-bot", 0)
	bot.difficulty = EASY
	check(arena.win_rate(bot, 400) > 0.55)


func test_the_win_rate_counts_no_tie():
	var arena: Node = _example("write-a-bot", 2)
	add_child(arena)
	var manager := manager_of([EASY, EASY])
	manager.rules = BattleRules.new()
	manager.rules.round_limit = 1
	var leads := []
	for index in 100:
		manager.match_seed = index + 1
		play(manager)
		var players: Array = manager.get_view(-1).players
		leads.append(signi(players[0].health - players[1].health))
	check(leads.count(0) > 10 and leads.count(1) > 10)
	check_eq(arena.win_rate(manager.seats[0].bot, 100, manager.rules), leads.count(1) / 100.0)


func test_the_win_rate_pairs_every_species_with_every_other():
	var arena: Node = _example("write-a-bot", 2)
	add_child(arena)
	var pairs := {}
	var note := func(manager):
		pairs[manager.get_view(-1).players.map(func(it): return it.species)] = true
	arena.child_entered_tree.connect(
		func(manager): manager.battle_started.connect(note.bind(manager))
	)
	arena.win_rate(BattleBot.new(), 16, BattleRules.powers())
	check_eq(pairs.size(), 16)


func test_the_simulation():
	var example: Node = _example("simulator", 0)
	add_child(example)
	check(await example.normal_against_easy() > 0.8)
	await frames()
