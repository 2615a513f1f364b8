extends RefCounted
## What has been built along the Trail, in one mesh and in place, and the mist that closes it.

const Hillside := preload("hillside.gd")
const Sculpt := preload("../sculpt.gd")
const WOOD := Color("7a5636")
const WEAVE: Array[Color] = [
	Palette.BERRY, Palette.PARCHMENT, Palette.LAGOON, Palette.SUN, Palette.BERRY, Palette.PARCHMENT
]

var _hillside := Hillside.new()
var _sculpt := Sculpt.new()


static func mist() -> ArrayMesh:
	var bank := Sculpt.new()
	bank.mottle = 0.008
	for puff in 26:
		var across := lerpf(-3.6, 2.4, fmod(puff * 0.618, 1.0))
		var size := bank.random.randf_range(0.45, 0.85) * (1.1 - absf(across + 0.6) * 0.12)
		var center := Vector3(bank.random.randf_range(-0.7, 1.3), 0.3, across)
		center.y += bank.random.randf() * (1.4 - absf(across + 0.6) * 0.42)
		var lit := func(point: Vector3) -> Color:
			var sunward := (point - center).normalized().dot(Vector3(-0.55, 0.8, 0.1))
			return Color("aab8d8").lerp(Color("fffaf0"), smoothstep(-0.6, 0.85, sunward))
		bank.blob(center, Vector3(1.2, 0.85, 1.05) * size, lit, 9)
	return bank.mesh()


static func flames() -> ArrayMesh:
	var fire := Sculpt.new()
	for tongue in 7:
		var root := Vector3(0, 0.08, 0.04 * tongue).rotated(Vector3.UP, tongue * 2.4)
		var tip := root * 0.8 + Vector3.UP * (0.95 - tongue * 0.08)
		fire.leaf(root, tip, 0.17, Palette.SUN.lightened(0.3), Color("ff6a2a"))
	return fire.mesh()


func build() -> ArrayMesh:
	_tent(Vector2(-3.9, -3.3))
	_hearth(Vector2(-0.3, -2.0))
	_stall(Vector2(37.6, -3.5))
	for terrace in TrailRoute.TERRACES - 1:
		var x := terrace * TrailRoute.TERRACE_LENGTH
		_cairn(TrailRoute.beside(x + 9.4, -1.9))
		for stair in 4:
			_stair(x + 4.8 + stair * 1.0)
	_bunting(Vector2(-6.8, -2.6), Vector2(3.6, -3.4))
	_bunting(TrailRoute.beside(81.5, -3.3), TrailRoute.beside(88.5, -3.3))
	for element in range(1, 6):
		var bearing := Vector2.from_angle(-PI / 2.0 + (element - 3) * 0.52)
		_standing_stone(Vector2(100.5, -5.9) + bearing * Vector2(7.7, 5.7), element)
	return _sculpt.mesh()


func _stand_at(point: Vector2, degrees := 0.0) -> void:
	_sculpt.frame = Sculpt.at(_on_ground(point), Vector3(0, degrees, 0))


func _on_ground(point: Vector2) -> Vector3:
	return Vector3(point.x, _hillside.height(point), point.y)


## Seen from both sides.
func _cloth(a: Vector3, b: Vector3, c: Vector3, d: Vector3, color: Color) -> void:
	_sculpt.quad(a, b, c, d, color)
	_sculpt.quad(d, c, b, a, color)


func _pole(from: Vector3, to: Vector3, radius := 0.06) -> void:
	_sculpt.tube([from, to], [radius, radius], WOOD, 5)


func _tent(point: Vector2) -> void:
	_stand_at(point, 32.0)
	var ridge := Vector3(0, 2.1, 1.3)
	var depth := Vector3(0, 0, -2.6)
	for side: float in [-1.0, 1.0]:
		var peg := Vector3(side * 1.55, 0, 1.3)
		for stripe in WEAVE.size():
			var high := ridge.lerp(peg, stripe / 6.0)
			var low := ridge.lerp(peg, (stripe + 1) / 6.0)
			_cloth(high, low, low + depth, high + depth, WEAVE[stripe])
		var flap := Vector3(side * 0.7, 0, 1.32)
		_cloth(ridge, peg, flap, ridge.lerp(flap, 0.5), Palette.PARCHMENT)
		_pole(peg + Vector3(0, 0, 0.05), peg.lerp(ridge, 1.18) + Vector3(0, 0, 0.05))
	_sculpt.triangle(Vector3(-1.4, 0, 1.1), Vector3(1.4, 0, 1.1), Vector3(0, 2, 1.1), Palette.SLATE)


func _hearth(point: Vector2) -> void:
	_stand_at(point)
	for stone in 9:
		var out := Vector3.BACK.rotated(Vector3.UP, TAU * stone / 9)
		_sculpt.blob(out * 0.58, Vector3(0.2, 0.17, 0.18), Palette.STONE, 5)
		if stone % 2 == 0:
			_pole(out * 0.42, Vector3.UP * 0.28, 0.07)


func _stall(point: Vector2) -> void:
	_stand_at(point, -10.0)
	for x: float in [-1.6, 1.6]:
		_pole(Vector3(x, -0.3, 0.8), Vector3(x, 2.3, 0.8))
		_pole(Vector3(x, -0.3, -0.9), Vector3(x, 2.8, -0.9))
	var width := Vector3(0.45, 0, 0)
	for stripe in 8:
		var eave := Vector3(-1.8, 2.25, 1.0) + width * stripe
		var top := eave + Vector3(0, 0.6, -2.0)
		var color := Palette.PARCHMENT if stripe % 2 else Palette.LAGOON
		_cloth(top, eave, eave + width, top + width, color)
		var tassel := eave + width / 2.0 + Vector3.DOWN * 0.3
		_sculpt.triangle(eave, tassel, eave + width, Color(color, 0.7))
	var counter: Array[Vector2] = [Vector2(1, -0.3), Vector2(1, 0.8), Vector2(0, 0.8)]
	var place := Sculpt.at(Vector3.ZERO, Vector3(0, 45, 0)).scaled(Vector3(2.1, 1, 0.7))
	_sculpt.lathe(counter, place, WOOD.lightened(0.2), 4)
	var flask: Array[Vector2] = [
		Vector2(0.1, 0),
		Vector2(0.19, 0.16),
		Vector2(0.06, 0.34),
		Vector2(0.08, 0.46),
		Vector2(0, 0.47)
	]
	for ware in 6:
		_sculpt.lathe(
			flask, Sculpt.at(Vector3(ware * 0.48 - 1.2, 0.8, 0.2)), Palette.ELEMENTS[ware], 7
		)


func _cairn(point: Vector2) -> void:
	_stand_at(point, point.x * 40.0)
	for stone in 4:
		var radii := Vector3(0.42, 0.2, 0.36) * (1.0 - stone * 0.19)
		var color := Palette.STONE.lightened(stone * 0.08)
		_sculpt.blob(Vector3(0.03 * (stone % 2), 0.1 + stone * 0.23, 0), radii, color, 6)


func _stair(x: float) -> void:
	for slab in 3:
		_stand_at(TrailRoute.beside(x + _sculpt.random.randf() * 0.15, (slab - 1) * 0.76), x * 70.0)
		_sculpt.blob(Vector3.ZERO, Vector3(0.42, 0.1, 0.4), Palette.STONE.lightened(0.22), 6)


func _bunting(from: Vector2, to: Vector2) -> void:
	_sculpt.frame = Transform3D.IDENTITY
	var ends: Array[Vector3] = []
	for foot: Vector3 in [_on_ground(from), _on_ground(to)]:
		_pole(foot + Vector3.DOWN * 0.3, foot + Vector3.UP * 3.2)
		ends.append(foot + Vector3.UP * 3.1)
	var count := roundi(from.distance_to(to) * 2.0)
	var cord: Array[Vector3] = []
	for knot in count + 1:
		var along := float(knot) / count
		cord.append(ends[0].lerp(ends[1], along) + Vector3.DOWN * sin(along * PI) * 0.5)
	_sculpt.tube(cord, [0.015, 0.015], WOOD, 3)
	for flag in count:
		var color := Palette.ELEMENTS[flag % 6]
		var tip := cord[flag].lerp(cord[flag + 1], 0.5) + Vector3(0, -0.45, 0.12)
		_sculpt.blend([cord[flag], tip, cord[flag + 1]], [color, Color(color, 0.0), color])


func _standing_stone(point: Vector2, element: int) -> void:
	_stand_at(point, element * 50.0)
	var banded := func(at: Vector3) -> Color:
		return Palette.ELEMENTS[element] if at.y > 1.4 and at.y < 1.9 else Palette.STONE
	var profile: Array[Vector2] = [
		Vector2(0.62, -0.8),
		Vector2(0.55, 1.4),
		Vector2(0.5, 1.9),
		Vector2(0.4, 2.4),
		Vector2(0, 2.7)
	]
	_sculpt.lathe(profile, Transform3D.IDENTITY, banded, 5)
