extends "audio_case.gd"
## Records each track across the point where it loops.

const LEAD_SECONDS := 0.25


func test_tracks_loop_without_a_gap_or_a_click() -> void:
	for track in MusicManager.TRACKS:
		MusicManager.play_music(track)
		await frames(20)
		await hush()
		check(player(track).stream.get_length() >= 45.0, track)
		check_eq(await _faults_at_loop(player(track)), [], track)


func test_the_check_hears_a_gap() -> void:
	for track in MusicManager.TRACKS:
		var sound := _opening(track)
		sound.resize(sound.size() + Recorder.frames_in(0.01))
		check("gap" in await _faults_at_loop(_looping_player(sound)), track)


func test_the_check_hears_a_click() -> void:
	for track in MusicManager.TRACKS:
		check_eq(await _faults_at_loop(_looping_player(_opening(track))), ["click"], track)


func _faults_at_loop(looping: AudioStreamPlayer) -> Array:
	looping.play(looping.stream.get_length() - LEAD_SECONDS)
	var sound := Meter.from_onset(await master.record(LEAD_SECONDS + 0.5))
	looping.stop()
	await hush()
	var seam := Recorder.frames_in(LEAD_SECONDS)
	check(sound.size() > seam + Recorder.frames_in(0.1), "the recording passes the seam")
	var faults := []
	if Meter.has_gap(sound):
		faults.append("gap")
	if Meter.has_click(sound, seam):
		faults.append("click")
	return faults


## A piece of a track, cut with no care for how its ends meet.
func _opening(track: StringName) -> PackedVector2Array:
	var playback: AudioStreamPlayback = (
		load("res://audio/music/%s.ogg" % track).instantiate_playback()
	)
	playback.start()
	return playback.mix_audio(1.0, Recorder.frames_in(0.98))


func _looping_player(sound: PackedVector2Array) -> AudioStreamPlayer:
	var bytes := StreamPeerBuffer.new()
	for frame in sound:
		bytes.put_16(roundi(frame.x * 32767.0))
		bytes.put_16(roundi(frame.y * 32767.0))
	var stream := AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.stereo = true
	stream.data = bytes.data_array
	stream.loop_mode = AudioStreamWAV.LOOP_FORWARD
	stream.loop_end = sound.size() - 1
	var looping := AudioStreamPlayer.new()
	looping.stream = stream
	add_child(looping)
	return looping
