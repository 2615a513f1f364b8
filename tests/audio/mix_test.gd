extends "audio_case.gd"
## Listens to the real mix.


func test_music_and_effects_reach_the_mix_by_their_own_buses() -> void:
	var music := recorder(&"Music")
	var effects := recorder(&"Effects")
	MusicManager.play_music("menu")
	await frames(20)
	var alone := await master.record(0.4)
	check(Meter.rms(alone) > 0.01, "music is heard")
	check(Meter.rms(music.take()) > 0.01, "on the Music bus")
	check(Meter.peak(effects.take()) < Meter.SILENCE, "and not on the Effects bus")
	MusicManager.play_sound("clash_earth")
	var together := await master.record(0.4)
	check(Meter.rms(music.take()) > 0.01, "the music goes on")
	check(Meter.peak(effects.take()) > 0.1, "the effect is on the Effects bus")
	check(Meter.peak(together) > 1.5 * Meter.peak(alone), "and stands out in the mix")


func test_everything_at_once_does_not_clip() -> void:
	var effects := recorder(&"Effects")
	MusicManager.play_music("battle")
	for _burst in 10:
		for sound in MusicManager.SOUNDS:
			MusicManager.play_sound(sound)
		await frames()
	var peak := Meter.peak(await master.record(0.8))
	check(Meter.peak(effects.take()) > 1.0, "without the limiter this would clip")
	check(peak > 0.5 and peak < 0.95, "the mix peaks at %f" % peak)


func test_every_sound_is_heard() -> void:
	for sound in MusicManager.SOUNDS:
		MusicManager.play_sound(sound)
		var heard := false
		for _slice in 20:
			heard = heard or Meter.peak(await master.record(0.03)) > 0.02
		check(heard, sound)
		await hush()


func test_every_effect_file_has_a_name_and_is_short() -> void:
	var files := ResourceLoader.list_directory("res://audio/effects")
	check_eq(files.size(), MusicManager.SOUNDS.size())
	for file in files:
		check(file.get_basename() in MusicManager.SOUNDS, file)
		check(load("res://audio/effects/" + file).get_length() < 2.0, file)


func test_a_sound_plays_once_a_frame() -> void:
	MusicManager.play_sound("hop")
	var once := Meter.peak(await master.record(0.3))
	await hush()
	for _repeat in 20:
		MusicManager.play_sound("hop")
	var repeated := Meter.peak(await master.record(0.3))
	check(absf(repeated / once - 1.0) < 0.2, "%f against %f" % [repeated, once])


func test_a_cross_fade_has_no_hole() -> void:
	MusicManager.play_music("menu")
	await master.record(0.4)
	MusicManager.play_music("battle")
	var sound := await master.record(MusicManager.CROSS_FADE_SECONDS + 0.1)
	check(not Meter.has_gap(sound))
	check(player("battle").playing and not player("menu").playing)


func test_sound_goes_on_while_paused() -> void:
	var effects := recorder(&"Effects")
	get_tree().paused = true
	MusicManager.play_music("menu")
	check(Meter.rms(await master.record(0.3)) > 0.01, "music")
	MusicManager.play_sound("ui_click")
	check(Meter.peak(await effects.record(0.7)) > 0.02, "effects")


func test_a_stinger_is_heard_and_gives_way_to_the_menu_theme() -> void:
	for stinger in MusicManager.STINGERS:
		MusicManager.play_stinger(stinger)
		check(Meter.rms(await master.record(0.3)) > 0.02, stinger)
		player(stinger).seek(player(stinger).stream.get_length() - 0.05)
		await master.record(0.4)
		check_eq(MusicManager.current_music, &"menu")
		check(player("menu").playing and not player(stinger).playing)
		await hush()
