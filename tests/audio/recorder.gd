extends Node
## Records what leaves a bus, after the bus's own effects, while this node is in the tree.

var _bus: int
var _capture := AudioEffectCapture.new()


func _init(bus := &"Master") -> void:
	_bus = AudioServer.get_bus_index(bus)
	_capture.buffer_length = 10.0


func _enter_tree() -> void:
	AudioServer.add_bus_effect(_bus, _capture)


func _exit_tree() -> void:
	for index in range(AudioServer.get_bus_effect_count(_bus) - 1, -1, -1):
		if AudioServer.get_bus_effect(_bus, index) == _capture:
			AudioServer.remove_bus_effect(_bus, index)


## The next stretch of sound, with no frame missing since the last one. The mixer runs in real
## time and the game as fast as it can, so each game frame waits for its share of sound.
func record(seconds: float) -> PackedVector2Array:
	var share := frames_in(1.0 / 60.0)
	var sound := PackedVector2Array()
	while sound.size() < frames_in(seconds) and _wait_for(share):
		sound.append_array(_capture.get_buffer(share))
		await get_tree().process_frame
	return sound


## Everything mixed since the last recording.
func take() -> PackedVector2Array:
	return _capture.get_buffer(_capture.get_frames_available())


static func frames_in(seconds: float) -> int:
	return roundi(seconds * AudioServer.get_mix_rate())


func _wait_for(frames: int) -> bool:
	for _attempt in 1000:
		if _capture.can_get_buffer(frames):
			return true
		OS.delay_msec(5)
	push_error("The mixer is not running.")
	return false
