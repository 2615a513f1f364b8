extends "rig.gd"
## Many matches on one manager.

const TIME_LIMIT := 600


func test_ten_thousand_matches_leave_nothing_behind():
	var manager := manager_of([HUMAN, EASY, EASY, EASY], 0)
	answer_always(manager)
	var ends := [0]
	manager.round_resolved.connect(func(_clashes): pass)
	manager.battle_ended.connect(func(_ranking): ends[0] += 1)
	var before := {}
	for index in 10_000:
		if index == 500:
			before = _footprint()
		manager.start_battle()
		manager.run_until_blocked()
	var after := _footprint()
	check_eq(ends[0], 10_000)
	check_eq([after.objects, after.orphans], [before.objects, before.orphans])
	# One leaked byte a match in Godot, or about fifty in Rust, would show.
	check(after.godot_bytes - before.godot_bytes < 9500, "%s to %s" % [before, after])
	check(after.process_kb - before.process_kb < 500, "%s to %s" % [before, after])


func _footprint() -> Dictionary:
	return {
		objects = Performance.get_monitor(Performance.OBJECT_COUNT),
		orphans = Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
		godot_bytes = OS.get_static_memory_usage(),
		process_kb = _resident_kb(),
	}


## Godot does not count what Rust allocates, so this asks the system.
func _resident_kb() -> int:
	var output := []
	var pid := str(OS.get_process_id())
	if OS.get_name() == "Windows":
		OS.execute("powershell", ["(Get-Process -Id %s).WorkingSet64 -shr 10" % pid], output)
	else:
		OS.execute("ps", ["-o", "rss=", "-p", pid], output)
	var kb := int(output[0].strip_edges())
	check(kb > 0, "the system reports the memory in use")
	return kb
