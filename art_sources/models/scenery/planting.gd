extends RefCounted
## Scatters plants over the land, one MultiMesh a kind.

const Land := preload("land.gd")

## Nothing tall grows where it would hide the ring from the battle's camera, or fill the menu's.
const FOREGROUND := Rect2(-7.5, 3.0, 15.0, 14.0)

var _land := Land.new()
var _random := RandomNumberGenerator.new()
var _taken: Array[Vector2] = []


func _init() -> void:
	_random.seed = 11


## [param band] bounds Land.inland; [param room] is the distance kept from earlier plants.
func scatter(mesh: Mesh, count: int, band: Vector2, sizes: Vector2, room: float) -> MultiMesh:
	var buffer := PackedFloat32Array()
	var is_tall := mesh.get_aabb().end.y > 1.0
	while buffer.size() < count * 12:
		var point := Vector2(_random.randf_range(-26, 26), _random.randf_range(-8.2, 15))
		var inland := _land.inland(point)
		if inland < band.x or inland > lerpf(band.x, band.y, _random.randf()):
			continue
		if is_tall and (FOREGROUND.has_point(point) or (absf(point.x) < 5.5 and point.y < 0)):
			continue
		if _taken.any(func(other: Vector2) -> bool: return other.distance_to(point) < room):
			continue
		_taken.append(point)
		var turn := Vector3(_random.randf_range(-0.1, 0.1), _random.randf() * TAU, 0)
		turn.x *= float(inland > 1.0)
		var pose := Basis.from_euler(turn) * _random.randf_range(sizes.x, sizes.y)
		var origin := Vector3(point.x, maxf(_land.height(point), 0.0) - 0.02, point.y)
		for axis in 3:
			buffer.append_array([pose.x[axis], pose.y[axis], pose.z[axis], origin[axis]])
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = mesh
	multimesh.instance_count = count
	multimesh.buffer = buffer
	return multimesh
