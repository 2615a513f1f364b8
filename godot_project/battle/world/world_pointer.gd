class_name WorldPointer extends Node
## Turns the mouse into clicks and hovers on the die and the rocks. It measures on the screen, so
## it needs no physics and nothing that stands in front can block a target.

signal die_clicked
signal rock_clicked(rock: int)
signal rock_hovered(rock: int)

const DIE_REACH := 1.7
const BEAST_REACH := 0.55
## How far past its edge a rock still answers, in rock radii.
const ROCK_REACH := 1.6

@export var camera: Camera3D
@export var die: Die

var rocks: Array[Rock] = []
var pieces: Array[Piece] = []

var _hovered := -1
var _under_mouse := -1


func _input(event: InputEvent) -> void:
	# A Control may swallow this motion, which then counts as leaving the rock.
	if event is InputEventMouseMotion:
		_under_mouse = -1
		_report_hover.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse == null:
		return
	var rock := _rock_at(mouse.position)
	var button := event as InputEventMouseButton
	if button == null:
		_under_mouse = rock
		_report_hover()
	elif button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		if rock >= 0:
			get_viewport().set_input_as_handled()
			rock_clicked.emit(rock)
		elif _distance(mouse.position, die.center(), Vector3.UP) < DIE_REACH:
			get_viewport().set_input_as_handled()
			die_clicked.emit()


func _report_hover() -> void:
	if _under_mouse != _hovered:
		_hovered = _under_mouse
		rock_hovered.emit(_hovered)


func _rock_at(point: Vector2) -> int:
	var distances: Array[float] = []
	for rock in rocks:
		distances.append(_distance(point, rock.global_position, Vector3.BACK))
	var least: float = distances.min()
	if least > RingLayout.ROCK_RADIUS:
		for piece in pieces:
			var reach := BEAST_REACH * piece.scale.x
			if not piece.is_out and _distance(point, piece.center(), Vector3.UP) < reach:
				return piece.rock
	return distances.find(least) if least < RingLayout.ROCK_RADIUS * ROCK_REACH else -1


## World units from [param target] to the screen point, in the plane of X and [param axis].
func _distance(point: Vector2, target: Vector3, axis: Vector3) -> float:
	var middle := camera.unproject_position(target)
	var unit := Vector2(
		camera.unproject_position(target + Vector3.RIGHT).x - middle.x,
		camera.unproject_position(target + axis).y - middle.y
	)
	return ((point - middle) / unit).length()
