extends "audio_case.gd"
## What plays, and how loudly, as the game changes its mind.


func test_a_cross_fade_keeps_its_power() -> void:
	MusicManager.play_music("menu")
	await _check_settles_on("menu")
	MusicManager.play_music("battle")
	await frames(36)
	var leaving := player("menu").volume_linear
	var coming := player("battle").volume_linear
	check(leaving > 0.5 and coming > 0.5, "both are heard half way")
	check(absf(leaving * leaving + coming * coming - 1.0) < 0.05)
	await _check_settles_on("battle")


func test_a_cross_fade_ignores_pause_and_time_scale() -> void:
	get_tree().paused = true
	Engine.time_scale = 0.1
	MusicManager.play_music("menu")
	MusicManager.play_music("battle")
	await _check_settles_on("battle")


func test_asking_for_the_playing_track_does_not_restart_it() -> void:
	MusicManager.play_music("menu")
	var playback := player("menu").get_stream_playback()
	MusicManager.play_music("menu")
	check_eq(player("menu").get_stream_playback(), playback)
	MusicManager.play_music("battle")
	await frames(10)
	MusicManager.play_music("menu")
	check_eq(player("menu").get_stream_playback(), playback, "nor one that is fading out")
	await _check_settles_on("menu")


func test_rapid_switching_ends_on_the_last_request() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var requests := [
		MusicManager.play_music.bind("menu"),
		MusicManager.play_music.bind("battle"),
		MusicManager.play_stinger.bind("victory"),
		MusicManager.play_stinger.bind("defeat"),
		MusicManager.stop_music,
	]
	for track in MusicManager.TRACKS:
		for _request in 40:
			requests[random.randi() % requests.size()].call()
			await frames(random.randi() % 8)
		MusicManager.play_music(track)
		await _check_settles_on(track)


func test_a_stinger_replaces_the_music() -> void:
	MusicManager.play_music("battle")
	MusicManager.play_stinger("victory")
	await frames(20)
	check_eq(_playing(), [&"victory"])


func test_stop_music_fades_to_silence() -> void:
	MusicManager.play_music("menu")
	MusicManager.stop_music(0.5)
	await frames(15)
	check_eq(_playing(), [&"menu"])
	await frames(20)
	check_eq(_playing(), [])


func test_an_unknown_name_lists_the_known_ones_and_changes_nothing() -> void:
	expect_error('no track "victory". Its tracks are: menu, battle, trail.')
	expect_error('no stinger "". Its stingers are: victory, defeat.')
	expect_error('no sound "boing". Its sounds are: ui_hover, ui_click,')
	MusicManager.play_music("menu")
	MusicManager.play_music("victory")
	MusicManager.play_stinger("")
	MusicManager.play_sound("boing")
	await _check_settles_on("menu")


func test_quitting_mid_track_leaks_nothing() -> void:
	var script: String = get_script().resource_path.get_base_dir().path_join("quit_mid_track.gd")
	var project := ProjectSettings.globalize_path("res://")
	var output := []
	var arguments := ["--headless", "--quit-after", "600", "--path", project, "-s", script]
	check_eq(OS.execute(OS.get_executable_path(), arguments, output, true), 0)
	var printed: String = output[0]
	check("Quitting during battle" in printed, printed)
	check("ERROR" not in printed and "WARNING" not in printed, printed)


func test_the_manual_s_example_runs() -> void:
	var manual := FileAccess.get_file_as_string("res://../docs/sound.md")
	var example := GDScript.new()
	var body := manual.get_slice("```gdscript\n", 1).get_slice("```", 0)
	example.source_code = "func run() -> void:\n" + body.indent("\t")
	check_eq(example.reload(), OK)
	example.new().run()
	check_eq(MusicManager.current_music, &"victory")


func _check_settles_on(track: StringName) -> void:
	await frames(roundi(MusicManager.CROSS_FADE_SECONDS * 60.0) + 3)
	check_eq(MusicManager.current_music, track)
	check_eq(_playing(), [track])
	check(is_equal_approx(player(track).volume_linear, 1.0), "at full volume")


func _playing() -> Array:
	var playing := MusicManager.get_children().filter(func(child): return child.playing)
	return playing.map(func(child): return child.name)
