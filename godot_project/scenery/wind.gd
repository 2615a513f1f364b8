extends Node
## Drives the clock of the scenery's shaders. Unlike their own TIME, it stops while the game is
## paused or motion is reduced.

static var _time := 0.0


func _process(delta: float) -> void:
	if not Pace.reduced_motion:
		_time += delta
		RenderingServer.global_shader_parameter_set(&"wind_time", _time)
