class_name Beacon
extends Control
## An arrow that stays on the die, a rock or a card, wherever that moves.

const HEIGHT := 56.0
const BOB := 9.0

var _target: Callable
var _time := 0.0

@onready var _arrow: Control = $Arrow
@onready var _rest := _arrow.position.y


func _process(delta: float) -> void:
	if visible:
		_time += delta
		global_position = _target.call()
		_arrow.position.y = _rest - (0.0 if Pace.reduced_motion else absf(sin(_time * 3.5)) * BOB)


## [param target] returns the point of the screen for the arrow's tip.
func follow(target: Callable) -> void:
	_target = target
	show()
	_process(0.0)
