class_name Piece extends Node3D
## A player's beast on the ring: where it stands, how it gets about, and its seat's marker.

const LONGEST_HOP := 0.2
const TRAVEL_SECONDS := 0.44
const LANDING_SECONDS := 0.08
const BOUND_SECONDS := 0.6
const STEP_ASIDE_SECONDS := 0.18

var rock := 0
var is_out := false
var active := false:
	set(value):
		active = value
		_arrow.visible = value

var _travel: Tween

@onready var beast: Beast = %Beast
@onready var aura: Aura = %Aura
@onready var _ring: MeshInstance3D = %Ring
@onready var _arrow: MeshInstance3D = %Arrow


func reset(seat: int, species: StringName, skin: int) -> void:
	if _travel:
		_travel.kill()
	beast.dress(species, skin)
	beast.scarf_color = Palette.SEATS[seat]
	beast.idle()
	beast.rotation.y = 0.0
	active = false
	for marker: MeshInstance3D in [_ring, _arrow]:
		var material := marker.material_override as ShaderMaterial
		material.set_shader_parameter(&"tint", Palette.SEATS[seat])


func center() -> Vector3:
	return to_global(Vector3(0, 0.5, -0.1))


func stand(spot: Vector3, size: float) -> void:
	position = spot
	scale = Vector3.ONE * size
	beast.rotation.y = _resting_turn(spot)


## Makes room for a newcomer, or takes the room that one left.
func step_aside(spot: Vector3, size: float) -> void:
	_start_travel().tween_method(_leap.bind(position, spot, 0.15), 0.0, 1.0, STEP_ASIDE_SECONDS)
	_travel.parallel().tween_property(self, ^"scale", Vector3.ONE * size, STEP_ASIDE_SECONDS)


## Lands on each of [param stops] in turn, and has [param size] at the last.
func hop_along(stops: PackedVector3Array, size: float) -> Tween:
	_start_travel()
	var seconds := minf(LONGEST_HOP, TRAVEL_SECONDS / stops.size())
	var from := position
	for stop in stops:
		_travel.tween_callback(MusicManager.play_sound.bind("hop"))
		_travel.tween_method(_leap.bind(from, stop, 0.3 + seconds * 3.5), 0.0, 1.0, seconds)
		var turn := clampf((stop - from).x, -0.9, 0.9)
		_travel.parallel().tween_property(beast, ^"rotation:y", turn, seconds)
		from = stop
	_travel.parallel().tween_property(self, ^"scale", Vector3.ONE * size, seconds)
	_travel.tween_method(beast.pose_landing, 0.0, 1.0, LANDING_SECONDS)
	_travel.parallel().tween_property(beast, ^"rotation:y", _resting_turn(from), LANDING_SECONDS)
	return _travel


## One great bound to [param spot], where it has [param size].
func bound(spot: Vector3, size: float) -> Tween:
	_start_travel().tween_callback(MusicManager.play_sound.bind("hop"))
	_travel.tween_method(_leap.bind(position, spot, 3.0), 0.0, 1.0, BOUND_SECONDS)
	_travel.parallel().tween_property(self, ^"scale", Vector3.ONE * size, BOUND_SECONDS)
	_travel.tween_callback(stand.bind(spot, size))
	_travel.tween_method(beast.pose_landing, 0.0, 1.0, LANDING_SECONDS)
	return _travel


## Shrinks away, and grows to [param size] at [param spot], calling [param on_arrival] in between.
func blink(spot: Vector3, size: float, on_arrival: Callable) -> Tween:
	_start_travel().tween_property(self, ^"scale", Vector3.ONE * 0.05, BOUND_SECONDS / 2.0)
	_travel.tween_callback(stand.bind(spot, 0.05))
	_travel.tween_callback(on_arrival)
	_travel.tween_property(self, ^"scale", Vector3.ONE * size, BOUND_SECONDS / 2.0)
	return _travel


## Topples, and drops into the lagoon at [param depths].
func sink(depths: Vector3) -> Tween:
	_start_travel().tween_callback(MusicManager.play_sound.bind("knock_out"))
	_travel.tween_method(beast.pose_fall, 0.0, 1.0, 0.36)
	_travel.tween_interval(0.12)
	_travel.tween_method(_leap.bind(position, depths, 1.4), 0.0, 1.0, 0.26)
	_travel.parallel().tween_property(self, ^"scale", scale * 0.5, 0.26)
	_travel.tween_callback(hide)
	_travel.tween_property(self, ^"position", position, 0.0)
	return _travel


## Hurries any earlier journey to its end, so that whoever waits for it still hears it finish.
func finish_travel() -> void:
	if _travel and _travel.is_running():
		_travel.custom_step(Pace.INSTANT)


func _start_travel() -> Tween:
	finish_travel()
	_travel = Pace.tween(self)
	return _travel


func _leap(progress: float, from: Vector3, to: Vector3, height: float) -> void:
	position = from.lerp(to, progress) + Vector3.UP * 4.0 * height * progress * (1.0 - progress)
	if not is_out:
		beast.pose_leap(progress)


## Towards the die, but never so far that the face is lost.
func _resting_turn(spot: Vector3) -> float:
	return -0.55 * spot.x / RingLayout.RADII.x
