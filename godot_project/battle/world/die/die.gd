class_name Die extends Node3D
## The die on its islet. A roll is an animation that unwinds onto the given face.

## Each bounce's seconds and height.
const BOUNCES: Array[Vector2] = [Vector2(0.27, 1.7), Vector2(0.13, 0.4), Vector2(0.07, 0.1)]
const ROLL_SECONDS := 0.47
const TURNS := 2.25

var enabled := false:
	set(value):
		enabled = value
		_invitation.visible = value
		_beckon.play(&"beckon" if value and not Pace.reduced_motion else &"RESET")
		_beckon.advance(0.0)

var _roll: Tween

@onready var _cube: MeshInstance3D = %Cube
@onready var _invitation: Node3D = %Invitation
@onready var _beckon: AnimationPlayer = %Beckon


func show_face(value: int) -> void:
	if _roll:
		_roll.kill()
	if _is_face(value):
		_cube.transform = Transform3D(DieFaces.showing(value))


func roll(value: int) -> Tween:
	if _roll and _roll.is_running():
		_roll.custom_step(Pace.INSTANT)
	var rest := DieFaces.showing(value) if _is_face(value) else _cube.basis
	rest = rest.rotated(Vector3.UP, randf_range(-0.16, 0.16))
	var axis := Vector3(1.0, randf_range(-0.6, 0.6), randf_range(-0.8, 0.8)).normalized()
	MusicManager.play_sound("die_throw")
	_roll = Pace.tween(self).set_parallel()
	_roll.tween_method(_tumble.bind(axis, rest), 1.0, 0.0, ROLL_SECONDS)
	var start := 0.0
	for bounce in BOUNCES:
		_roll.tween_method(_fly.bind(bounce.y), 0.0, 1.0, bounce.x).set_delay(start)
		start += bounce.x
		if bounce != BOUNCES[-1]:
			_roll.tween_callback(MusicManager.play_sound.bind("die_bounce")).set_delay(start)
	return _roll


func face_up() -> int:
	return DieFaces.on_top(_cube.global_basis)


## The middle of the die at rest.
func center() -> Vector3:
	return (%Rest as Node3D).global_position


func _is_face(value: int) -> bool:
	var exists := value >= 1 and value <= DieFaces.NORMALS.size()
	if not exists:
		push_error("The die has no face %d." % value)
	return exists


func _tumble(left: float, axis: Vector3, rest: Basis) -> void:
	_cube.basis = rest.rotated(axis, -TAU * TURNS * left * left)


func _fly(progress: float, height: float) -> void:
	_cube.position.y = 4.0 * height * progress * (1.0 - progress)
