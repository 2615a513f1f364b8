class_name WalkGuide
extends Node
## Turns the player's input into steps. Keys and the stick steer; a click walks to that spot, or up
## to that inhabitant; and a held button follows the pointer.

## The walker has come to an inhabitant that was clicked, or that bars the way.
signal met(terrace: int)
signal halted

@export var walker: Walker
@export var camera: Camera3D
## Shown where a click leads.
@export var marker: Node3D

var inhabitants: Array[Inhabitant] = []
## The inhabitant that bars the way, or null.
var gatekeeper: Inhabitant
var is_active := false:
	set(value):
		is_active = value
		_drop_target()

var _target := Vector2.INF
var _wanted: Inhabitant
## Where the mouse is while its button is held.
var _pointer := Vector2.INF
var _was_walking := false


func _notification(what: int) -> void:
	# The button may be let go while nothing here listens.
	if what == NOTIFICATION_PAUSED:
		_pointer = Vector2.INF


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and not event.is_pressed():
		_pointer = Vector2.INF
	elif event is InputEventMouseMotion and _pointer.is_finite():
		_pointer = event.position


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if is_active and click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_wanted = _inhabitant_at(click.position)
		_pointer = Vector2.INF if _wanted else click.position
		_aim(TrailRoute.doorstep(_wanted.terrace) if _wanted else _ground_at(click.position))


func _process(delta: float) -> void:
	if not is_active:
		return
	var push := Input.get_vector(&"trail_left", &"trail_right", &"trail_up", &"trail_down")
	var is_walking := false
	if push != Vector2.ZERO:
		_drop_target()
		is_walking = walker.step_towards(_ahead(push), delta * push.length(), _limit())
	elif _target.is_finite():
		if _pointer.is_finite():
			_aim(_ground_at(_pointer))
		is_walking = walker.step_towards(_target, delta, _limit())
	var is_pressing_on := push.x > 0.0 or is_equal_approx(_target.x, _limit())
	if gatekeeper and is_pressing_on and is_equal_approx(walker.place.x, _limit()):
		met.emit(gatekeeper.terrace)
	elif not is_walking:
		if not _pointer.is_finite():
			_arrive()
		if _was_walking:
			halted.emit()
	_was_walking = is_walking


func _limit() -> float:
	return TrailRoute.limit(gatekeeper.terrace) if gatekeeper else TrailRoute.END


## Left and right follow the path's bends.
func _ahead(push: Vector2) -> Vector2:
	var aside := walker.place.y - TrailRoute.middle(walker.place.x)
	return TrailRoute.beside(walker.place.x + push.x, aside + push.y)


func _aim(point: Vector2) -> void:
	_target = walker.footing(point, _limit())
	marker.position = TrailRoute.on_ground(_target) + Vector3.UP * 0.12
	marker.show()


func _arrive() -> void:
	var wanted := _wanted
	_drop_target()
	if wanted:
		met.emit(wanted.terrace)


func _drop_target() -> void:
	_target = Vector2.INF
	_pointer = Vector2.INF
	_wanted = null
	marker.hide()


func _inhabitant_at(pixel: Vector2) -> Inhabitant:
	for each in inhabitants:
		if each.visible and each.place.x <= _limit():
			var feet := camera.unproject_position(each.position)
			var head := camera.unproject_position(each.crown())
			if pixel.distance_to(feet.lerp(head, 0.5)) < feet.distance_to(head) * 0.6:
				return each
	return null


## Where the ray through [param pixel] meets the path's height, or the upright behind the path.
func _ground_at(pixel: Vector2) -> Vector2:
	var point := camera.project_ray_origin(pixel)
	var stride := camera.project_ray_normal(pixel) * 0.1
	while point.y > TrailRoute.height(point.x) and point.z > -3.0:
		point += stride
	return Vector2(point.x, point.z)
