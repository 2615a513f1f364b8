extends "rig.gd"
## Whatever a handler does at the end of an encounter, its outcome is given exactly once.

var manager: BattleManager
var heard: Array


func before_each():
	manager = manager_of([EASY, EASY, EASY], 5)
	heard = []
	var signals := [&"battle_started", &"battle_restored", &"battle_ended", &"battle_exited"]
	listen(manager, signals, func(each, _arguments): heard.append(each))
	manager.encounter_ended.connect(func(outcome): heard.append(outcome.result))


func test_leaving_restarting_or_loading_in_battle_ended_keeps_the_outcome():
	var other := started([HUMAN, HUMAN]).save_battle()
	var cases := {
		manager.exit_battle: &"battle_exited",
		manager.start_battle: &"battle_started",
		manager.load_battle.bind(other): &"battle_restored",
		manager.load_replay.bind(other): &"battle_restored",
	}
	for act in cases:
		heard.clear()
		manager.battle_ended.connect(act.unbind(1), CONNECT_ONE_SHOT)
		_start()
		await until(func(): return heard.size() >= 4)
		check_eq(heard.slice(1, 4), [&"battle_ended", &"won", cases[act]])


func test_it_waits_for_a_hold_and_an_exit_then_lets_it_out():
	manager.battle_ended.connect(func(_ranking): manager.hold())
	_start()
	manager.run_until_blocked()
	check_eq(heard.back(), &"battle_ended")
	manager.exit_battle()
	manager.run_until_blocked()
	check_eq(heard.slice(1), [&"battle_ended", &"won", &"battle_exited"])


func test_freeing_or_removing_the_manager_in_battle_ended_keeps_it_despite_a_hold():
	manager.battle_ended.connect(func(_ranking): manager.hold())
	for act in [remove_child.bind(manager), manager.queue_free]:
		heard.clear()
		manager.battle_ended.connect(act.unbind(1), CONNECT_ONE_SHOT)
		_start()
		await until(func(): return &"battle_ended" in heard)
		check_eq(heard.back(), &"won")
		if is_instance_valid(manager) and not manager.is_inside_tree():
			add_child(manager)


func test_a_save_from_battle_ended_still_owes_it_and_a_later_one_does_not():
	var saves := []
	var reload := func(_ranking):
		saves.append(manager.save_battle())
		manager.load_battle(saves[0])
	manager.battle_ended.connect(reload)
	_start()
	await until(func(): return &"won" in heard)
	await frames(2)
	check_eq(heard.slice(1), [&"battle_ended", &"battle_restored", &"won"])
	heard.clear()
	resume(manager, manager.save_battle())
	check_eq(heard, [&"battle_restored"])


func test_going_back_to_an_earlier_save_in_battle_ended_pays_only_for_the_second_end():
	_start()
	var retry := manager.load_battle.bind(manager.save_battle())
	manager.battle_ended.connect(retry.unbind(1), CONNECT_ONE_SHOT)
	await until(func(): return heard.count(&"battle_ended") == 2)
	await frames(2)
	check_eq([heard.count(&"won"), heard.back()], [1, &"won"])


func test_a_win_that_the_load_takes_back_is_no_outcome():
	add_state(manager, "Trap", "extends BattleState").runs_after = BattleState.START
	_start()
	manager.run_until_blocked()
	manager.apply_effect(1, {kind = "damage"})
	check_eq(manager.get_outcome().result, &"won")
	manager.load_battle(manager.save_battle())
	check_eq(manager.get_outcome(), {})


func test_asking_for_start_plays_the_same_encounter_again():
	_start()
	manager.run_until_blocked()
	var first := manager.save_battle()
	for is_loaded in [false, true]:
		if is_loaded:
			resume(manager, first)
		heard.clear()
		check_eq(manager.transition_to(manager.state_start), &"")
		manager.run_until_blocked()
		check_eq([manager.save_battle(), heard.back()], [first, &"won"])


## Starts an encounter that the player's bot wins.
func _start():
	var opponent := BattleSeat.new()
	opponent.roster = [BattleBeast.new()]
	opponent.roster[0].species = &"frog"
	opponent.roster[0].max_health = 1
	var encounter := BattleEncounter.new()
	encounter.opponents = [opponent]
	encounter.reward = 10
	var player := BattleSeat.new()
	player.bot = BattleBot.new()
	check_eq(manager.start_encounter(encounter, player), &"", manager.get_refusal_message())
