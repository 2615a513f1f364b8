extends RefCounted
## The Trail's ground, and what grows on it. Like the lagoon's land, it ends at a lip behind.

const Land := preload("../scenery/land.gd")
const Sculpt := preload("../sculpt.gd")
## Each is the lagoon's water at (x, z), scaled. trail_world.tscn lays the water in them.
const POOLS: Array[Vector3] = [
	Vector3(24.4, -4.6, 0.27), Vector3(72.5, -3.6, 0.24), Vector3(100.5, -6.2, 0.68)
]
## Each is (x, z, radius), and is kept bare for a landmark.
const CLEARINGS: Array[Vector3] = [
	Vector3(-3.6, -3.2, 2.6), Vector3(-0.3, -2.0, 1.4), Vector3(37.6, -3.4, 2.6)
]
const SPAN := Vector2(-26, 124)
## How far each row of the ground lies from the middle of the path.
const ROWS: Array[float] = [
	-16,
	-14,
	-12.6,
	-11.4,
	-10.2,
	-9.2,
	-8.2,
	-7.3,
	-6.4,
	-5.6,
	-4.8,
	-4,
	-3.2,
	-2.5,
	-1.8,
	-1.2,
	-0.4,
	0.4,
	1.2,
	1.9,
	2.8,
	3.8,
	4.8,
	6,
	7.2,
	8.6,
	10,
	13
]
const DIRT := Color("cdae7c")

var _noise := FastNoiseLite.new()
var _lagoon := Land.new()
var _random := RandomNumberGenerator.new()
var _taken := PackedVector2Array()


func _init() -> void:
	_noise.seed = 8
	_noise.frequency = 0.11
	_noise.fractal_octaves = 2
	_random.seed = 3


func height(point: Vector2) -> float:
	var level := TrailRoute.height(point.x)
	var aside := _aside(point)
	var wildness := smoothstep(2.4, 6.5, absf(aside)) * smoothstep(0.0, 2.0, _clearance(point))
	level += wildness * (_noise.get_noise_2dv(point) * 1.7 + (0.35 if aside < 0.0 else -0.5))
	level -= minf(pow(_overhang(point), 2.0) * 0.4, 14.0)
	for pool in POOLS:
		var inland := _inland(point, pool)
		var bed := TrailRoute.height(pool.x) + clampf((inland - 1.0) * 2.0 - 0.14, -0.7, 0.0)
		level = lerpf(bed, level, smoothstep(0.3, 2.2, (inland - 1.0) * pool.z * 8.0))
	return level


func ground() -> ArrayMesh:
	var sculpt := Sculpt.new()
	var columns: Array[PackedVector3Array] = []
	for step in range(SPAN.x, SPAN.y):
		var column := PackedVector3Array()
		for aside in ROWS:
			var x := step + _random.randf_range(-0.28, 0.28)
			var point := TrailRoute.beside(x, aside + _random.randf_range(-0.2, 0.2))
			column.append(Vector3(point.x, height(point), point.y))
		columns.append(column)
	for step in columns.size() - 1:
		var west := columns[step]
		var east := columns[step + 1]
		for row in ROWS.size() - 1:
			var is_path := ROWS[row] >= -1.2 and ROWS[row] < 1.2
			var paint := _path_color if is_path else _grass_color
			sculpt.quad(west[row], west[row + 1], east[row + 1], east[row], paint)
	return sculpt.mesh()


## [param room] is the distance kept from earlier plants.
func scatter(mesh: Mesh, count: int, sizes: Vector2, room: float) -> MultiMesh:
	var bed := MultiMesh.new()
	var poses := PackedFloat32Array()
	while poses.size() < count * 12:
		var point := Vector2(_random.randf_range(SPAN.x, SPAN.y), _random.randf_range(-13, 8))
		var size := _random.randf_range(sizes.x, sizes.y)
		if _has_room(point, mesh.get_aabb().end.y * size, room):
			_taken.append(point)
			var turn := Basis(Vector3.UP, _random.randf() * TAU) * size
			var root := Vector3(point.x, height(point) - 0.05, point.y)
			for row in 3:
				poses.append_array([turn.x[row], turn.y[row], turn.z[row], root[row]])
	bed.transform_format = MultiMesh.TRANSFORM_3D
	bed.instance_count = count
	bed.buffer = poses
	bed.mesh = mesh
	return bed


func _has_room(point: Vector2, tallness: float, room: float) -> bool:
	var aside := _aside(point)
	# Nothing may hide the path from the camera, or crowd those who stand behind it.
	var front := 1.45 + maxf(tallness - 0.6, 0.0) * 3.3
	if aside > (-3.3 if tallness > 0.8 else -1.5) and aside < front:
		return false
	if _overhang(point) > 0.8 or _clearance(point) < 0.0 or _shore(point) < 1.1:
		return false
	for terrace in TrailRoute.TERRACES:
		if TrailRoute.station(terrace).distance_to(point) < 0.9 + tallness * 0.8:
			return false
	for other in _taken:
		if other.distance_to(point) < room:
			return false
	return true


func _aside(point: Vector2) -> float:
	return point.y - TrailRoute.middle(point.x)


func _overhang(point: Vector2) -> float:
	return maxf(-point.y - 7.4 - 4.2 * smoothstep(86.0, 95.0, point.x), 0.0)


func _clearance(point: Vector2) -> float:
	var least := INF
	for clearing in CLEARINGS:
		least = minf(least, point.distance_to(Vector2(clearing.x, clearing.y)) - clearing.z)
	return least


## 0 in the middle of [param pool] and 1 at its shore.
func _inland(point: Vector2, pool: Vector3) -> float:
	return _lagoon.inland((point - Vector2(pool.x, pool.y)) / pool.z)


func _shore(point: Vector2) -> float:
	return POOLS.map(func(pool: Vector3) -> float: return _inland(point, pool)).min()


func _path_color(at: Vector3) -> Color:
	var fading := maxf(TrailRoute.START - at.x, at.x - TrailRoute.END)
	var dirt := DIRT.lerp(Palette.STONE.lightened(0.25), at.x / 190.0)
	return dirt.lerp(_grass_color(at), smoothstep(0.0, 4.0, fading))


## Green at the camp, and more straw with every terrace.
func _grass_color(at: Vector3) -> Color:
	var point := Vector2(at.x, at.z)
	if _shore(point) < 1.08:
		return Palette.STRAW.lerp(Palette.STONE, 0.35)
	var dryness := smoothstep(-0.3, 0.6, _noise.get_noise_2dv(point * 1.7) + at.x / 420.0)
	var grass := Palette.MOSS.lerp(Palette.STRAW, dryness * 0.7)
	return grass.lerp(DIRT, smoothstep(0.0, -1.2, _clearance(point)) * 0.7)
