extends SceneTree
## Plays a four-player match by clicks in the real battle scene, and prints one line of JSON.
##
##     cargo xtask godot --release -- --fixed-fps 60 -s tests/benchmarks/battle_scene.gd
##
## Frames are timed headless, so a frame's time is all its scripts, the module, and the layout and
## text shaping that they cause. The frames that load the scene, behind the fade, are left out.
## The match runs in several fresh processes, and each stretch of it counts with the run in which
## its worst frame was least: that keeps first-use costs and drops the machine's other work.
## A seek in the replay viewer is timed likewise, with the frame after it, in short and long matches
## of both presets.
## Draw calls need a display, such as xvfb-run's, and are null without one.

const LOADING_FRAMES = 3
const RUNS = 5
## A stretch starts with each of these signals, and after this many frames.
const STRETCH_SIGNALS = ["dice_rolled", "player_moved", "card_played", "round_resolved"]
const STRETCH_FRAMES = 30
## Draw calls are counted in one frame out of this many.
const SAMPLING = 40
## Each replay is opened at this many evenly spaced positions.
const SEEKS = 12

var _path = get_script().resource_path


func _initialize():
	RenderingServer.render_loop_enabled = false
	await process_frame
	root.size = Vector2i(1024, 600)
	var arguments = OS.get_cmdline_user_args()
	print(JSON.stringify(await call(arguments[0] if arguments else "_figures")))
	root.get_node("MusicManager").stop_all()
	OS.delay_msec(200)
	await process_frame
	quit()


func _figures():
	var frames = _worst_times(_worst_frames)
	var figures = {
		worst_frame_ms = frames.least,
		worst_frame_of_any_run_ms = frames.noisiest,
		worst_seek_ms = _worst_times(_seeks).least,
		launch_to_menu_seconds = range(RUNS).map(_launch_seconds.unbind(1)).min(),
		max_draw_calls = null,
		max_hud_draw_calls = null,
	}
	if DisplayServer.get_name() != "headless":
		figures.merge(await _draw_calls(), true)
	return figures


## Runs [param method], which returns times by name, in fresh processes. Gives the worst of them,
## with each at its least, and the worst of any run.
func _worst_times(method):
	var least = {}
	var noisiest = 0.0
	for _run in RUNS:
		var output = _run_game(["--fixed-fps", "60", "-s", _path, "--", method.get_method()])
		var times = JSON.parse_string(output.strip_edges().split("\n")[-1])
		for key in times:
			least[key] = minf(least.get(key, INF), times[key])
			noisiest = maxf(noisiest, times[key])
	return {least = least.values().max(), noisiest = noisiest}


func _driver():
	var game = load(_path.get_base_dir().path_join("../game/battle_driver.gd")).new()
	root.add_child(game)
	return game


func _open():
	var game = _driver()
	game.open("hbbb")
	return game


## Calls [param after_frame] with each frame's milliseconds, to a second into the results.
func _play(game, after_frame):
	await game.frames(LOADING_FRAMES)
	var frames_left = 60
	while frames_left > 0:
		var start = Time.get_ticks_usec()
		game.answer_by_mouse()
		await process_frame
		after_frame.call((Time.get_ticks_usec() - start) / 1e3)
		frames_left -= int(game.is_over())
	game.queue_free()


## By stretch.
func _worst_frames():
	var game = _open()
	var starts = [0]
	for event in STRETCH_SIGNALS:
		game.manager.connect(event, func(..._all): starts.append(Engine.get_process_frames()))
	var worst = {}
	var note = func(milliseconds):
		var part = floori(float(Engine.get_process_frames() - starts[-1]) / STRETCH_FRAMES)
		var stretch = "%d.%d" % [starts.size(), part]
		worst[stretch] = maxf(worst.get(stretch, 0.0), milliseconds)
	await _play(game, note)
	return worst


## By match and position.
func _seeks():
	var game = _driver()
	var times = {}
	for preset in [BattleRules.standard, BattleRules.powers]:
		for health in [5, 99]:
			var save = _finished_match(preset.call(), health, game.seats_of("bbbb"))
			game.follow(load("res://battle/battle_plan.gd").replay(save))
			await game.frames(LOADING_FRAMES)
			game.manager.pause_replay()
			for stop in range(SEEKS, 0, -1):
				var start = Time.get_ticks_usec()
				game.manager.seek_replay(game.manager.get_replay_length() * stop / SEEKS)
				await game.frames(2)
				times[str(times.size())] = (Time.get_ticks_usec() - start) / 1e3
			game.battle.free()
	return times


func _finished_match(rules, health, seats):
	rules.health = health
	rules.round_limit = 1000
	for seat in seats:
		seat.bot.difficulty = BattleBot.NORMAL
	var manager = BattleManager.new()
	manager.autostart = false
	manager.rules = rules
	manager.seats = seats
	manager.match_seed = 7
	root.add_child(manager)
	manager.start_battle()
	manager.run_until_blocked()
	var save = manager.save_battle()
	manager.free()
	return save


func _draw_calls():
	var most = {max_draw_calls = 0, max_hud_draw_calls = 0}
	var count = func(_milliseconds):
		if Engine.get_process_frames() % SAMPLING != 0:
			return
		RenderingServer.force_draw(false)
		var all = RenderingServer.get_rendering_info(
			RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
		)
		var hud = root.get_render_info(
			Viewport.RENDER_INFO_TYPE_CANVAS, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME
		)
		most.max_draw_calls = maxi(most.max_draw_calls, all)
		most.max_hud_draw_calls = maxi(most.max_hud_draw_calls, hud)
	await _play(_open(), count)
	return most


## From starting the process until it has shown the menu for two frames and quit.
func _launch_seconds():
	var start = Time.get_ticks_msec()
	_run_game(["--quit-after", "2"])
	return (Time.get_ticks_msec() - start) / 1e3


func _run_game(arguments):
	var headless = ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	var output = []
	var code = OS.execute(OS.get_executable_path(), headless + arguments, output, false)
	if code != 0:
		push_error("The game exited with code %d." % code)
	return output[0]
