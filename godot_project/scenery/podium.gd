class_name Podium extends Node3D
## The beasts of a finished match, on blocks as high as their ranks. Made for a transparent
## SubViewport of any shape.

const STEP := preload("podium_step.tscn")
const SPACING := 1.5
## Places in the ranking from left to right, by the number of players, so that the winner is
## near the middle.
const ORDERS: Array[Array] = [[], [0], [0, 1], [1, 0, 2], [1, 0, 2, 3]]
## The height that must be seen, with a jumping winner in a hat.
const HEIGHT := 2.85

var _steps: Dictionary[int, PodiumStep] = {}

@onready var _camera: Camera3D = %Camera


func _ready() -> void:
	get_viewport().size_changed.connect(_reframe)


## Each entry is [code]{seat, species, skin, rank}[/code]; ranks start at 1 and may be shared.
func show_ranking(entries: Array[Dictionary]) -> void:
	if entries.size() >= ORDERS.size():
		push_error("The podium holds %d players, not %d." % [ORDERS.size() - 1, entries.size()])
		return
	for step: PodiumStep in _steps.values():
		step.free()
	_steps.clear()
	var ranked := entries.duplicate()
	ranked.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.rank < b.rank)
	for column in ranked.size():
		var entry: Dictionary = ranked[ORDERS[ranked.size()][column]]
		var step: PodiumStep = STEP.instantiate()
		step.position.x = (column - (ranked.size() - 1) / 2.0) * SPACING
		add_child(step)
		step.present(entry)
		_steps[entry.seat] = step
	_reframe()


## The foot of a seat's block, in the viewport's coordinates.
func screen_position(seat: int) -> Vector2:
	if seat not in _steps:
		push_error("Seat %d is not on the podium." % seat)
		return Vector2.ZERO
	return _camera.unproject_position(_steps[seat].to_global(Vector3(0, 0, 0.62)))


func _reframe() -> void:
	var width := _steps.size() * SPACING + 0.1
	_camera.size = maxf(HEIGHT, width / get_viewport().get_visible_rect().size.aspect())
	# Spare height goes above, so the blocks' feet stay near the bottom edge.
	_camera.v_offset = _camera.size / 2.0 - 0.22
