extends RefCounted
## The shores and the water. The land ends just behind the lagoon, like the lip of a high valley,
## so that a camera that looks down on the ring still sees mountains beyond it.

const Sculpt := preload("../sculpt.gd")

const LAGOON_RADII := Vector2(9.3, 7.3)
const LAGOON_CENTER := Vector2(0, 0.6)
const SIDES := 84

var _noise := FastNoiseLite.new()


func _init() -> void:
	_noise.seed = 4
	_noise.frequency = 0.13
	_noise.fractal_octaves = 2


## 0 in the middle of the lagoon and 1 at its shore.
func inland(point: Vector2) -> float:
	var offset := (point - LAGOON_CENTER) / LAGOON_RADII
	return offset.length() / _bays(offset.angle())


## How far a point lies beyond the lip.
func overhang(point: Vector2) -> float:
	return maxf(-point.y - 7.3, 0.0)


func height(point: Vector2) -> float:
	var away := inland(point) - 1.0
	var bank := clampf(away * 4.0, -0.6, 0.28)
	var hills := smoothstep(0.1, 0.9, away) * (0.7 + _noise.get_noise_2dv(point) * 1.5)
	return bank + hills - minf(pow(overhang(point), 2.0) * 0.5, 40.0)


func ground() -> ArrayMesh:
	var sculpt := Sculpt.new()
	var reaches: Array[float] = [0.94, 1.0, 1.035]
	while reaches[-1] < 9.0:
		reaches.append(reaches[-1] * (1.07 if reaches[-1] < 2.6 else 1.2))
	reaches.reverse()
	var rings: Array[PackedVector3Array] = []
	for reach in reaches:
		var ring := PackedVector3Array()
		for side in SIDES:
			var stray := sculpt.random.randf_range(-1, 1) * float(reach > 1.05)
			var point := _around(side + sculpt.random.randf() * stray * 0.5, reach + stray * 0.02)
			ring.append(Vector3(point.x, height(point), point.y))
		rings.append(ring)
	sculpt.loft(rings, _ground_color)
	return sculpt.mesh()


## Red holds the distance from the middle, for the shallows and foam of water.gdshader.
func water() -> ArrayMesh:
	var sculpt := Sculpt.new()
	for row in 13:
		for side in SIDES:
			for half: Array in [[0, 0, 1, 0, 1, 1], [0, 0, 1, 1, 0, 1]]:
				var corners: Array[Vector3] = []
				var colors: Array[Color] = []
				for corner in 3:
					var reach: float = 1.0 - (row + half[corner * 2 + 1]) / 13.0
					var point := _around(side + half[corner * 2], reach * 1.02)
					corners.append(Vector3(point.x, 0, point.y))
					colors.append(Color(reach, 0, 0))
				sculpt.blend(corners, colors)
	return sculpt.mesh()


func _bays(angle: float) -> float:
	return (
		1.0 + 0.03 * sin(angle * 5.0 + 1.0) + 0.018 * sin(angle * 9.0) + 0.04 * sin(angle * 2) ** 2
	)


func _around(side: float, reach: float) -> Vector2:
	var angle := -TAU * side / SIDES
	return LAGOON_CENTER + Vector2.from_angle(angle) * LAGOON_RADII * reach * _bays(angle)


func _ground_color(at: Vector3) -> Color:
	var point := Vector2(at.x, at.z)
	var away := inland(point) - 1.0
	if away < 0.035:
		return Palette.STRAW.lerp(Palette.STONE, 0.35).lightened(0.15)
	var dryness := smoothstep(-0.25, 0.6, _noise.get_noise_2dv(point * 1.6) + minf(away, 0.7) * 0.3)
	return Palette.MOSS.lerp(Palette.STRAW, dryness * 0.8)
