extends Node
## Plays the game's music, stingers and sound effects by name, even while the tree is paused.

const MUSIC_BUS := &"Music"
const EFFECTS_BUS := &"Effects"

const TRACKS: Array[StringName] = [&"menu", &"battle", &"trail"]
const STINGERS: Array[StringName] = [&"victory", &"defeat"]
## Each sound, and how far its pitch may stray as a ratio. Tuned sounds barely stray, so that they
## stay in key with the music.
const SOUNDS: Dictionary[StringName, float] = {
	&"ui_hover": 1.03,
	&"ui_click": 1.01,
	&"ui_back": 1.01,
	&"refused": 1.01,
	&"round_start": 1.004,
	&"your_turn": 1.004,
	&"die_throw": 1.06,
	&"die_bounce": 1.1,
	&"hop": 1.08,
	&"card_hover": 1.08,
	&"card_play": 1.06,
	&"card_draw": 1.06,
	&"sit_out": 1.004,
	&"clash_air": 1.04,
	&"clash_earth": 1.04,
	&"clash_energy": 1.04,
	&"clash_fire": 1.04,
	&"clash_water": 1.04,
	&"clash_draw": 1.02,
	&"hurt": 1.06,
	&"heal": 1.004,
	&"knock_out": 1.004,
}

const TRACK_AFTER_STINGER := &"menu"
const CROSS_FADE_SECONDS := 1.2
const CUT_SECONDS := 0.25
const VOICES_PER_SOUND := 3
## Longer than the mixer's block of 512 frames.
const MIX_BLOCK_MSEC := 15
const EXIT_WAIT_MSEC := 500

## The track or stinger that is playing or fading in; empty when there is none. Read only.
var current_music := &""

var _music_streams: Dictionary[StringName, AudioStream] = {}
var _players: Dictionary[StringName, AudioStreamPlayer] = {}
var _fades: Dictionary[StringName, Tween] = {}
var _last_played_frame: Dictionary[StringName, int] = {}


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _ready() -> void:
	# A theme takes a few milliseconds to load, which is better spent here than in a battle's frame.
	for id: StringName in TRACKS + STINGERS:
		_music_streams[id] = load("res://audio/music/%s.ogg" % id)


func _exit_tree() -> void:
	if not _players.is_empty():
		stop_all()
		_wait_for_mixer()


## Cross-fades to a looping track. Asking for the one that is playing changes nothing.
func play_music(track: StringName) -> void:
	if not _is_known(track, TRACKS, "track") or track == current_music:
		return
	# Out of silence there is nothing to blend with, so the first bar comes in quickly.
	var seconds := CUT_SECONDS if current_music.is_empty() else CROSS_FADE_SECONDS
	stop_music()
	current_music = track
	var player := _music_player(track)
	if not player.playing:
		player.volume_linear = 0.0
		player.play()
	var fade := _new_fade(track).set_ease(Tween.EASE_OUT)
	fade.tween_property(player, "volume_linear", 1.0, seconds)


## Replaces the music with a stinger. The menu theme follows, unless other music is asked for first.
func play_stinger(stinger: StringName) -> void:
	if not _is_known(stinger, STINGERS, "stinger") or stinger == current_music:
		return
	stop_music(CUT_SECONDS)
	current_music = stinger
	var player := _music_player(stinger)
	_cancel_fade(stinger)
	player.volume_linear = 1.0
	player.play()


## Plays an effect over whatever else is sounding. Repeats within one frame play once.
func play_sound(sound: StringName) -> void:
	if not _is_known(sound, SOUNDS.keys(), "sound"):
		return
	var frame := Engine.get_process_frames()
	if _last_played_frame.get(sound, -1) == frame:
		return
	_last_played_frame[sound] = frame
	_sound_player(sound).play()


## Fades the current track or stinger out.
func stop_music(seconds: float = CROSS_FADE_SECONDS) -> void:
	if current_music.is_empty():
		return
	var player := _players[current_music]
	var fade := _new_fade(current_music).set_ease(Tween.EASE_IN)
	fade.tween_property(player, "volume_linear", 0.0, seconds)
	fade.tween_callback(player.stop)
	current_music = &""


## Silences music and effects at once.
func stop_all() -> void:
	current_music = &""
	for id in _players:
		_cancel_fade(id)
		_players[id].stop()


func _is_known(id: StringName, known: Array, kind: String) -> bool:
	if id in known:
		return true
	push_error('MusicManager has no %s "%s". Its %ss are: %s.' % [kind, id, kind, ", ".join(known)])
	return false


func _music_player(id: StringName) -> AudioStreamPlayer:
	if id not in _players:
		var player := _add_player(id, _music_streams[id], MUSIC_BUS)
		player.finished.connect(_on_music_finished.bind(id))
	return _players[id]


func _sound_player(sound: StringName) -> AudioStreamPlayer:
	if sound not in _players:
		var varied := AudioStreamRandomizer.new()
		varied.add_stream(0, load("res://audio/effects/%s.wav" % sound))
		varied.random_pitch = SOUNDS[sound]
		_add_player(sound, varied, EFFECTS_BUS).max_polyphony = VOICES_PER_SOUND
	return _players[sound]


func _add_player(id: StringName, stream: AudioStream, bus: StringName) -> AudioStreamPlayer:
	var player := AudioStreamPlayer.new()
	player.name = id
	player.stream = stream
	player.bus = bus
	add_child(player)
	_players[id] = player
	return player


## Sine curves, eased out going up and in going down, keep a cross-fade's power constant.
func _new_fade(id: StringName) -> Tween:
	_cancel_fade(id)
	_fades[id] = create_tween().set_ignore_time_scale().set_trans(Tween.TRANS_SINE)
	return _fades[id]


func _cancel_fade(id: StringName) -> void:
	if id in _fades:
		_fades[id].kill()


## Only the mixer's thread lets go of a stopped playback. If the engine shuts down before the next
## mix, the playback and its stream are reported as leaks.
func _wait_for_mixer() -> void:
	OS.delay_msec(MIX_BLOCK_MSEC)
	var start := Time.get_ticks_msec()
	var waited := 0
	while AudioServer.get_time_since_last_mix() * 1000.0 >= waited and waited < EXIT_WAIT_MSEC:
		OS.delay_msec(1)
		waited = Time.get_ticks_msec() - start
	# The mix holds this lock until it is done.
	AudioServer.lock()
	AudioServer.unlock()


func _on_music_finished(id: StringName) -> void:
	if id == current_music:
		play_music(TRACK_AFTER_STINGER)
