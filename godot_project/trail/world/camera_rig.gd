class_name CameraRig
extends Node3D
## Glides after a point. It never turns, so the skyline that it carries stays in place.

const EASE_RATE := 3.5

var subject := Vector3.ZERO
## 1 is the usual distance.
var distance := 1.0

@onready var _boom: Node3D = $Boom
@onready var _reach := _boom.position


func _process(delta: float) -> void:
	_approach(1.0 - exp(-EASE_RATE * delta))


func snap() -> void:
	_approach(1.0)


func _approach(share: float) -> void:
	position = position.lerp(subject, share)
	_boom.position = _boom.position.lerp(_reach * distance, share)
