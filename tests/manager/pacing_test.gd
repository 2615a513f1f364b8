extends "rig.gd"
## Holds, waits and the pause.

signal done

var manager: BattleManager
var signals: Array


func before_each():
	manager = manager_of([EASY, EASY])
	signals = log_of(manager)


## Starts the match, and checks that it stands still until [param let_go] is called.
func _check_held_until(let_go: Callable):
	manager.start_battle()
	await frames(5)
	manager.run_until_blocked()
	check_eq(signals, [])
	let_go.call()
	await until(func(): return not signals.is_empty(), "the match goes on", 5)


func test_holds_are_counted():
	manager.hold()
	manager.hold()
	manager.release()
	await _check_held_until(manager.release)


func test_a_ticket_closes_its_own_hold_and_no_other():
	var first := manager.hold()
	var second := manager.hold()
	manager.release(first)
	manager.release(first)
	await _check_held_until(manager.release.bind(second))


func test_a_ticket_from_the_last_match_cannot_end_a_hold_of_this_one():
	play(manager)
	var late := manager.hold()
	manager.start_battle()
	signals.clear()
	var own := manager.hold()
	manager.release(late)
	manager.run_until_blocked()
	check_eq(signals, [])
	manager.release(own)
	manager.run_until_blocked()
	check(is_over(manager))


func test_releases_with_and_without_a_ticket_mix_in_any_order():
	for ticketed in 2:
		for is_ticket_first in [true, false]:
			manager.start_battle()
			var tickets := [manager.hold(), manager.hold()]
			var releases := [manager.release.bind(tickets[ticketed]), manager.release]
			if not is_ticket_first:
				releases.reverse()
			for index in 2:
				releases[index].call()
				manager.run_until_blocked()
				check_eq(is_over(manager), index == 1)


func test_a_hold_in_a_handler_stops_the_very_next_signal():
	manager.round_resolved.connect(func(_clashes): manager.hold())
	play(manager)
	await frames(3)
	check_eq(signals.back()[0], &"round_resolved")


func test_wait_for_ends_with_the_signal():
	manager.wait_for(done)
	await _check_held_until(done.emit)
	check_eq(done.get_connections(), [])


func test_wait_for_ends_when_the_object_is_freed():
	var node := Node.new()
	manager.wait_for(node.renamed)
	await _check_held_until(func(): node.free())


func test_wait_for_ends_when_the_tween_is_killed():
	var tween := create_tween()
	tween.tween_interval(100)
	manager.wait_for(tween.finished)
	await _check_held_until(tween.kill)


func test_wait_for_ends_when_the_tween_loses_its_node():
	var node := Node.new()
	add_child(node)
	var tween := node.create_tween()
	tween.tween_interval(100)
	manager.wait_for(tween.finished)
	await _check_held_until(node.queue_free)


func test_wait_for_times_out_in_unpaused_time_with_a_warning():
	manager.wait_for(done, 0.5)
	manager.start_battle()
	get_tree().paused = true
	await frames(60)
	get_tree().paused = false
	await frames(20)
	check_eq(signals, [])
	expect_error('gave up on "done"')
	await frames(20)
	check(not signals.is_empty())


func test_a_bad_wait_or_release_warns_and_holds_nothing():
	expect_error("empty signal")
	manager.wait_for(Signal())
	expect_error('no signal "nonesuch"')
	manager.wait_for(Signal(self, "nonesuch"))
	expect_error("no hold() open")
	manager.release()
	expect_error("given 7, which no hold() returned")
	manager.release(7)
	play(manager)
	check(is_over(manager))


func test_a_restart_and_a_load_drop_holds_and_forgive_their_release():
	play(manager)
	var save := manager.save_battle()
	for replace in [manager.start_battle, manager.load_battle.bind(save)]:
		manager.hold()
		manager.wait_for(done)
		replace.call()
		var states := states_of(manager)
		manager.run_until_blocked()
		check_eq(states.back(), "BattleEnd")
		manager.release()


func test_nothing_happens_while_paused():
	get_tree().paused = true
	manager.start_battle()
	await frames(10)
	check_eq(signals, [])
	get_tree().paused = false
	await until(is_over.bind(manager))
