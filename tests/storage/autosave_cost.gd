extends SceneTree
## Prints the milliseconds that autosave takes of its worst frame, in a match of four with powers
## and in the Trail's last battle, both at instant speed. Each is played several times, and the
## least of the worst frames counts, which drops the machine's other work.

const RUNS = 5

var _tests = get_script().resource_path.get_base_dir().get_base_dir()
## Microseconds, by frame.
var _spent = {}


func _initialize():
	await process_frame
	root.size = Vector2i(1280, 720)
	var figures = {match_ms = INF, trail_ms = INF}
	for _run in RUNS:
		figures.match_ms = minf(figures.match_ms, await _worst_frame(_play_match))
		figures.trail_ms = minf(figures.trail_ms, await _worst_frame(_play_trail))
	print(JSON.stringify(figures))
	root.get_node("MusicManager").stop_all()
	OS.delay_msec(200)
	await process_frame
	quit()


func _worst_frame(play):
	var files = load(_tests.path_join("storage/sandbox.gd")).new()
	var hiker = load(_tests.path_join("trail/hiker.gd")).new()
	root.add_child(files)
	root.add_child(hiker)
	root.get_node("Settings").speed = 1000.0
	seed(8)
	_spent.clear()
	await play.call(hiker)
	await process_frame
	hiker.free()
	await process_frame
	files.free()
	return _spent.values().max() / 1e3


func _play_match(hiker):
	hiker.start(BattleRules.powers(), hiker.seats_of("hbbb"), 14)
	_time_autosave(hiker)
	await hiker.play_until(hiker.is_over, hiker.answer_well)


func _play_trail(hiker):
	await hiker.launch_at(8)
	await hiker.take_on(8)
	_time_autosave(hiker)
	await hiker.fight()


func _time_autosave(hiker):
	var autosave = hiker.battle.get_node("%Autosave")
	for link in autosave.get_incoming_connections():
		if link.signal.get_object() == hiker.manager:
			link.signal.disconnect(link.callable)
			link.signal.connect(func(...facts): _time(link.callable, facts))


func _time(handler, facts):
	var start = Time.get_ticks_usec()
	handler.callv(facts)
	var frame = Engine.get_process_frames()
	_spent[frame] = _spent.get(frame, 0) + Time.get_ticks_usec() - start
