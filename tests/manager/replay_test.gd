extends "rig.gd"
## Watching a finished match.

var events: Array
var views := []
var save: String
var manager: BattleManager


func before_each():
	var source := manager_of([HUMAN, EASY, EASY], 4)
	events = log_of(source, EVENTS.slice(1, -1))
	source.round_started.connect(func(_round): views.append(source.get_view(0)))
	answer_always(source)
	play(source)
	save = source.save_battle()
	manager = manager_of([])
	check_eq(manager.load_replay(save), &"")


func test_it_repeats_the_events_with_states_bots_and_input_idle():
	var heard := log_of(
		manager, EVENTS + [&"state_changed", &"input_requested", &"replay_finished"]
	)
	await manager.battle_restored
	check_eq([manager.is_replaying(), manager.get_replay_position()], [true, 0])
	await manager.replay_finished
	await frames(3)
	check_eq(heard, events + [[&"replay_finished"]])
	check_eq(manager.get_replay_position(), manager.get_replay_length())
	check_eq([manager.save_battle(), manager.current_state], [save, null])


func test_pause_and_step():
	var heard := log_of(manager)
	manager.pause_replay()
	await frames(3)
	check_eq(heard, [])
	manager.step_replay()
	manager.step_replay()
	await frames(3)
	check_eq([heard, manager.is_replay_paused()], [events.slice(0, 2), true])
	manager.pause_replay(false)
	manager.run_until_blocked()
	check_eq(heard, events)
	check_refused(manager, manager.step_replay, "no_such_position", "goes from 0")


func test_seek_goes_both_ways():
	manager.pause_replay()
	var rounds := manager.get_replay_rounds()
	check_eq(rounds.size(), views.size())
	var jumps := log_of(manager, [&"battle_restored"])
	for index in [3, 0, rounds.size() - 1, 1]:
		check_eq(manager.seek_replay(rounds[index] + 1), &"")
		manager.run_until_blocked()
		check_eq(manager.get_view(0), views[index])
	check_eq(jumps.size(), 4)


func test_it_cannot_be_changed():
	manager.pause_replay()
	manager.run_until_blocked()
	for attempt in [
		manager.roll_dice,
		manager.request_hint,
		manager.adjust_health.bind(0, -1),
		manager.transition_to.bind("BattleLoop")
	]:
		check_refused(manager, attempt, "replaying", "replay")
	for position in [-1, manager.get_replay_length() + 1]:
		check_refused(
			manager, manager.seek_replay.bind(position), "no_such_position", str(position)
		)
	play(manager)
	check_refused(manager, manager.seek_replay.bind(0), "no_replay", "load_replay()")
