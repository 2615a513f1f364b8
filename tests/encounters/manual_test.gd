extends "encounter_case.gd"
## The examples of "Start a battle from your world", run as they are written.

const FILE := "user://world.json"

var examples := Page.blocks("docs/start-a-battle.md").map(Page.compile)


func after_each():
	for ending in ["", ".damaged"]:
		DirAccess.remove_absolute(FILE + ending)


## A world as the game would find it on starting, whose player offers a charm at every turn.
func _launch() -> Node:
	var world: Node = examples[1].new()
	add_child(world)
	world.manager.match_seed = 2
	world.manager.warn_on_refusal = false
	world.manager.input_requested.connect(
		func(_seat, step): return world.manager.befriend() and answer(world.manager, step)
	)
	return world


func _state(world: Node) -> Array:
	return JSON.parse_string(JSON.stringify([world.coins, world.bag, world.beasts, world.battle]))


## Plays [param encounter] in a world that is launched for it, and gives the outcome.
func _visit(encounter: BattleEncounter) -> Dictionary:
	var world := _launch()
	world.bag.charm = 99
	world.meet(encounter)
	check_eq(world.manager.get_refusal_message(), "")
	world.manager.run_until_blocked()
	var outcome: Dictionary = world.manager.get_outcome()
	world.free()
	return outcome


func _beasts_in_file() -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string(FILE)).beasts


func test_every_friend_is_kept_as_it_was_met_and_can_fight():
	var friends := []
	for frog in [beast(&"frog", 1, 8, 7), beast(&"frog", 2, 9, 3), beast(&"frog", 1, 20)]:
		frog.skin = friends.size()
		var encounter := wild()
		encounter.opponents[0].roster = [frog]
		var outcome := _visit(encounter)
		check_eq(outcome.result, &"befriended")
		friends.append(["frog", frog.skin, frog.max_health, outcome.befriended.health, frog.speed])
	var kept := _beasts_in_file().slice(2).map(
		func(it): return [it.species, it.skin, it.max_health, it.health, it.speed]
	)
	check_eq(kept, JSON.parse_string(JSON.stringify(friends)))


func test_wounds_stay_with_the_beast_that_took_them():
	var world := _launch()
	world.beasts[1].species = "bear"
	world.meet(wild())
	world.manager.apply_effect(0, {"kind": "damage", "amount": 2})
	world.manager.apply_effect(1, {"kind": "damage", "amount": 99})
	world.manager.run_until_blocked()
	check_eq(_beasts_in_file().map(func(it): return int(it.health)), [3, 5])


func test_beasts_that_all_fell_can_fight_again_whoever_won():
	for allies in [[], [seat_of([beast(&"bear", 99, 99)])]]:
		var encounter := BattleEncounter.new()
		encounter.opponents = [seat_of([beast(&"bear", 50, 50)])]
		encounter.allies = allies
		var outcome := _visit(encounter)
		check_eq(outcome.result, &"won" if allies else &"lost")
		check_eq(Array(outcome.roster).map(func(it): return it.health), [0, 0])
		check_eq(_beasts_in_file().map(func(it): return int(it.health)), [-1, -1])


func test_a_kill_in_the_middle_of_a_rename_loses_nothing():
	_visit(wild())
	var beasts := _beasts_in_file()
	DirAccess.rename_absolute(FILE, FILE + ".new")
	check_eq(_launch().beasts, beasts)


func test_a_damaged_file_is_set_aside():
	FileAccess.open(FILE, FileAccess.WRITE).store_string('{"coins": 7')
	expect_error("Parse JSON failed")
	check_eq(_launch().coins, 0)
	check_eq(FileAccess.get_file_as_string(FILE + ".damaged"), '{"coins": 7')


func test_the_reward_is_paid_once_wherever_the_game_is_killed():
	var twin := _launch()
	var files := []
	var keep := func(_event, _arguments): files.append(FileAccess.get_file_as_string(FILE))
	listen(twin.manager, [&"battle_started", &"turn_started", &"encounter_ended"], keep)
	# A game that also saves as the battle ends, and is killed before it takes in the outcome.
	twin.manager.party_event.connect(func(_event): keep.call(twin._autosave(), []))
	twin.manager.battle_ended.connect(func(_ranking): keep.call(twin._autosave(), []))
	twin.meet(examples[0].wild_frog())
	twin.manager.run_until_blocked()
	check_eq([twin.coins, twin.battle], [10, ""])
	check(twin.bag.charm < 3 and files.size() > 6)
	for text in files:
		FileAccess.open(FILE, FileAccess.WRITE).store_string(text)
		for _launches in 2:
			var world := _launch()
			world.manager.run_until_blocked()
			check_eq(_state(world), _state(twin))
			world.free()


func test_another_node_follows_the_start_and_the_end():
	var follower: Node = examples[2].new()
	var manager := manager_of([])
	follower.manager = manager
	add_child(follower)
	manager.start_encounter(wild(), trainer())
	manager.run_until_blocked()
	check(not follower.can_process())
	var save := manager.save_battle()
	keep_trying(manager, manager.flee)
	check(follower.can_process())
	resume(manager, save)
	check(not follower.can_process())
