extends "encounter_case.gd"
## Encounters from their start to each of their ends.

const ENDS := [&"battle_started", &"encounter_started", &"battle_ended", &"encounter_ended"]


func test_a_win_pays_and_changes_neither_argument():
	var player := trainer()
	var manager := manager_of([])
	var signals := log_of(manager, ENDS)
	check_eq(manager.start_encounter(wild(), player), &"")
	manager.run_until_blocked()
	check_eq(manager.get_outcome(), {})
	check_eq(manager.begin_use(&"potion"), &"")
	manager.apply_effect(1, {"kind": "damage", "amount": 9})
	manager.run_until_blocked()
	check_eq(signals.map(func(entry): return entry[0]), ENDS)
	var expected := {
		&"result": &"won",
		&"reward": 12,
		&"roster": [[&"bear", 7, 8, 5], [&"condor", 4, 5, 5]],
		&"items_used": {&"potion": 1},
		&"befriended": [],
	}
	check_eq(plain(signals[-1][1]), expected)
	check_eq(plain(manager.get_outcome()), expected)
	check_eq([player.roster[0].health, player.items.potion, player.side], [6, 2, -1])


func test_the_next_beast_steps_in_and_the_last_loses():
	var manager := meet(wild())
	var signals := log_of(manager, [&"party_event", &"health_changed", &"player_eliminated"])
	for _beast in 2:
		manager.apply_effect(0, {"kind": "damage", "amount": 9})
		manager.run_until_blocked()
	var switched := {&"kind": &"switched", &"seat": 0, &"from": 0, &"to": 1, &"forced": true}
	var expected := [
		[&"health_changed", 0, 0],
		[&"party_event", {&"kind": &"fell", &"seat": 0, &"beast": 0}],
		[&"party_event", switched],
		[&"health_changed", 0, 4],
		[&"health_changed", 0, 0],
		[&"player_eliminated", 0],
	]
	check_eq(signals, expected)
	check_eq([manager.get_outcome().result, manager.get_outcome().reward], [&"lost", 0])


func test_fleeing_grows_likelier_and_keeps_the_health():
	var encounter := wild()
	encounter.opponents[0].roster[0].speed = 95
	encounter.rules = BattleRules.standard()
	var manager := meet(encounter, seat_of([beast(&"bear", 4)]), 3)
	var shown := []
	var tried := log_of(manager, [&"party_event"])
	keep_trying(
		manager,
		func():
			shown.append(manager.get_tactics(0)[1].percent)
			return manager.flee()
	)
	check(shown.size() > 1)
	check_eq(shown, [5, 25, 45, 65, 85, 100].slice(0, shown.size()))
	check_eq(tried.pop_back()[1], {&"kind": &"left", &"seat": 0, &"exit": &"fled"})
	check_eq(tried.map(func(entry): return entry[1].percent), shown)
	var outcome := plain(manager.get_outcome())
	check_eq([outcome.result, outcome.reward, outcome.roster], [&"fled", 0, [[&"bear", 4, 5, 5]]])


func test_a_befriended_beast_joins():
	var manager := meet(wild(1))
	var events := log_of(manager, [&"party_event"])
	keep_trying(manager, manager.befriend)
	var kinds := events.map(func(entry): return entry[1].kind)
	check_eq(
		kinds.slice(-5),
		[&"charm_checked", &"charm_checked", &"charm_checked", &"befriended", &"left"]
	)
	var outcome := plain(manager.get_outcome())
	check_eq([outcome.result, outcome.reward], [&"befriended", 12])
	check_eq(outcome.items_used, {&"charm": kinds.count(&"charm_offered")})
	check_eq([outcome.befriended, outcome.roster[2]], [[&"chameleon", 1, 5, 5], outcome.befriended])


func test_every_save_of_a_team_encounter_leads_to_the_same_outcome():
	var encounter := wild(2)
	encounter.weather = &"rain"
	encounter.allies = [BattleSeat.new()]
	encounter.opponents.append(seat_of([beast(&"frog", 1), beast(&"bear", 3)], {&"potion": 1}))
	var player := trainer()
	player.bot = BattleBot.new()
	var twin := manager_of([], 4)
	var saves := []
	listen(
		twin,
		[&"turn_started", &"party_event"] + ENDS,
		func(_e, _a): saves.append(twin.save_battle())
	)
	twin.start_encounter(encounter, player)
	twin.run_until_blocked()
	check_eq(twin.get_view(-1).players.map(func(each): return each.side), [0, 0, 1, 1])
	check_eq(twin.get_view(-1).arena.weather.id, &"rain")
	var manager := manager_of([])
	for save in saves:
		resume(manager, save)
		check_eq(plain(manager.get_outcome()), plain(twin.get_outcome()))
	manager.load_replay(saves[-1])
	var ends := log_of(manager, ENDS)
	manager.run_until_blocked()
	check_eq(
		[is_over(manager), manager.get_outcome(), ends], [true, {}, []], "a replay pays nothing"
	)


func test_rosters_work_in_an_ordinary_match():
	var manager := manager_of([EASY, BattleBot.NORMAL])
	manager.seats[0].roster = [beast(&"yak", 1), beast(&"bear", BattleBeast.FULL, 2)]
	var signals := log_of(manager, [&"party_event", &"encounter_started", &"encounter_ended"])
	play(manager)
	check_eq(signals.map(func(entry): return entry[1].kind), [&"fell", &"switched"])
	check_eq([is_over(manager), manager.get_outcome()], [true, {}])
	check_eq(manager.get_seats_in_play()[0].roster[1].health, 2)
