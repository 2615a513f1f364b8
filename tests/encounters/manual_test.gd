extends "encounter_case.gd"
## The examples of "Start a battle from your world", run as they are written.

const FILE := "user://world.cfg"

var examples := Page.blocks("docs/start-a-battle.md").map(Page.compile)


func after_each():
	DirAccess.remove_absolute(FILE)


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
	return [world.coins, world.bag, world.health, world.battle]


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
