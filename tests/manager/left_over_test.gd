extends "rig.gd"
## A state's script that is still awaiting cannot change a match that has replaced its own.

signal go

const HURT := "codes.append(manager.adjust_health(0, -1))\n\tcodes.append(finish())\n"
## Ways to wait for `go` twice, and then to hurt seat 0 and finish.
const SHAPES := [
	"func enter():\n\tawait go\n\tawait go\n\t" + HURT,
	"func enter():\n\tawait nap()\n\t" + HURT + "func nap():\n\tawait go\n\tawait go\n",
	"func enter():\n\tawait go\n\tawait hurt()\nfunc hurt():\n\tawait go\n\t" + HURT,
	(
		"var is_new\nfunc enter(): is_new = true\nfunc update():\n\tif not is_new: return\n"
		+ "\tis_new = false\n\tawait go\n\tawait go\n\t"
		+ HURT
	),
]

var manager: BattleManager


func before_each():
	manager = manager_of([HUMAN, HUMAN])


func test_however_it_awaits_only_the_new_matchs_script_acts():
	for shape in SHAPES:
		for is_load in [false, true]:
			for awaits_done in 2:
				var phase := _phase(shape)
				play(manager)
				await frames(2)
				if awaits_done:
					go.emit()
				if is_load:
					resume(manager, manager.save_battle())
				else:
					play(manager)
				await frames(2)
				go.emit()
				go.emit()
				check_eq(phase.codes, [&"not_current", &"not_current", &"", &""], shape)
				check_eq(_health(), 4)
				phase.free()


func test_every_call_that_changes_the_match_is_refused_with_its_cause():
	var source := """var save = ""
func enter():
	await go
	codes = [manager.start_battle(), manager.load_battle(save), manager.load_replay(save)]
	codes += [manager.roll_dice(), manager.transition_to(self), manager.get_refusal_message()]
	manager.exit_battle()
	manager.hold()
	manager.wait_for(go)
"""
	var phase := _phase(source)
	play(manager)
	phase.save = manager.save_battle()
	phase.runs_after = BattleState.NONE
	play(manager)
	var before := manager.save_battle()
	go.emit()
	check("Phase, whose match has since been restarted" in phase.codes.pop_back())
	check_eq([phase.codes.count(&"not_current"), manager.save_battle()], [5, before])
	play_to(manager, &"rock")
	check_eq(manager.valid_rocks().size(), 2, "and nothing holds it")


func test_its_release_with_no_ticket_leaves_the_new_matchs_hold_open():
	_phase("func enter():\n\tmanager.hold()\n\tawait go\n\tmanager.release()").runs_after = 0
	play(manager)
	manager.transition_to("Phase")
	manager.run_until_blocked()
	manager.start_battle()
	var heard := log_of(manager)
	manager.hold()
	go.emit()
	manager.run_until_blocked()
	check_eq(heard, [])


func test_the_exit_of_a_replaced_match_changes_nothing_but_may_hold():
	var source := "func exit():\n\tcodes.append(manager.adjust_health(0, -1))\n\tmanager.wait_for(go)"
	var phase := _phase(source)
	play(manager)
	resume(manager, manager.save_battle())
	check_eq([phase.codes, _health(), go.get_connections().size()], [[&"not_current"], 5, 1])


func test_a_script_that_restarts_the_match_itself_may_go_on_to_change_it():
	var source := """func enter():
	runs_after = NONE
	await go
	await restart()
	codes.append(manager.adjust_health(0, -1))
	await go
	codes += [manager.adjust_health(0, -1), finish()]
func restart():
	await go
	manager.start_battle()
"""
	var phase := _phase(source)
	play(manager)
	for _await in 3:
		go.emit()
	check_eq([phase.codes, _health()], [[&"", &"", &"not_current"], 3])


func test_a_hold_that_the_old_exit_opens_is_closed_by_its_own_release():
	var phase := _phase("func exit():\n\tmanager.hold()\n\tawait go\n\tmanager.release()")
	play(manager)
	manager.hold()
	phase.runs_after = BattleState.NONE
	play(manager)
	check_eq(manager.get_view(-1).round, 0)
	go.emit()
	manager.run_until_blocked()
	check_eq(manager.get_view(-1).round, 1)


func test_within_one_match_a_script_may_finish_a_later_visit():
	var phase := _phase("func enter():\n\tawait go\n\tawait go\n\tcodes.append(finish())")
	play(manager)
	go.emit()
	manager.transition_to(phase)
	manager.run_until_blocked()
	go.emit()
	go.emit()
	check_eq(phase.codes, [&"", &"not_current"])


func test_an_await_still_gets_the_signals_arguments():
	var source := """signal one(a)
signal two(a, b)
func enter():
	codes = [await go, await one, await two, await doubled()]
func doubled():
	return 2 * await one
"""
	var phase := _phase(source)
	play(manager)
	go.emit()
	phase.one.emit(1)
	phase.two.emit(2, 3)
	phase.one.emit(4)
	check_eq(phase.codes, [null, 1, [2, 3], 8])


func test_freeing_the_state_or_the_manager_ends_its_awaits_quietly():
	for frees_manager in [false, true]:
		var phase := _phase("func enter():\n\tawait go\n\tawait go\n\tpush_error('woke')")
		play(manager)
		go.emit()
		(manager if frees_manager else phase).free()
		go.emit()
		check_eq(go.get_connections(), [])


func _phase(methods: String) -> Node:
	var head := "extends BattleState\nvar go: Signal\nvar codes = []\n"
	var phase := add_state(manager, "Phase", head + methods)
	phase.go = go
	phase.runs_after = BattleState.START
	return phase


func _health() -> int:
	return manager.get_view(-1).players[0].health
