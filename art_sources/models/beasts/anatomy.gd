extends RefCounted
## What every beast is made of. A species sets the joints and sculpts the parts, all in the space
## of the standing beast. Only the arm on the +X side is sculpted.

const Sculpt := preload("../sculpt.gd")

# The alpha of these paints tells beast.gdshader which of the skin's colours to use.
const COAT := Color(1, 1, 1, 0.9)
const BELLY := Color(1, 1, 1, 0.8)
const MARKING := Color(1, 1, 1, 0.7)
const ACCENT := Color(1, 1, 1, 0.6)
const SCARF := Color(1, 1, 1, 0.5)
const SHADED := Color(0.8, 0.8, 0.8)
const WHITE := Color("fffdf5")
const BLUSH := Color("f5908a")
const OUTLINE := 0.013

var model := BeastModel.new()
var body := Sculpt.new()
var head := Sculpt.new()
var arm := Sculpt.new()
var tail := Sculpt.new()

var _eyes := Sculpt.new()
var _dazed_eyes := Sculpt.new()


func build() -> BeastModel:
	for part: Sculpt in [body, head, arm, tail]:
		part.outline = OUTLINE
	_set_joints()
	head.frame.origin = -model.neck
	arm.frame.origin = -model.shoulder
	tail.frame.origin = -model.tail_root
	_sculpt()
	model.body = body.mesh()
	model.head = head.mesh()
	model.arm = arm.mesh()
	model.tail = tail.mesh()
	model.eyes = _eyes.mesh()
	model.dazed_eyes = _dazed_eyes.mesh()
	return model


func _set_joints() -> void:
	pass


func _sculpt() -> void:
	pass


## A pair of eyes. [param degrees] turns the one on the +X side, which starts facing +Z.
func eyes(center: Vector3, radius: float, degrees: Vector3, pupil := 0.72) -> void:
	model.eye_level = center.y
	for part: Sculpt in [_eyes, _dazed_eyes]:
		part.mirrored = true
		part.mottle = 0.0
		part.frame = Sculpt.at(Vector3(center.x, 0, center.z), degrees, Vector3.ONE * radius)
		part.blob(Vector3.ZERO, Vector3(1, 1.08, 0.42), WHITE, 12)
	_eyes.blob(Vector3(-0.1, 0, 0.24), Vector3(pupil, pupil * 1.12, 0.3), Sculpt.INK, 12)
	_eyes.blob(Vector3(0.1, pupil * 0.45, 0.5), Vector3(0.24, 0.24, 0.08), WHITE, 6)
	for slant: float in [-0.6, 0.6]:
		var stroke: Array[Vector3] = [
			Vector3(-0.6, -slant, 0.28), Vector3(0, 0, 0.44), Vector3(0.6, slant, 0.28)
		]
		_dazed_eyes.tube(stroke, [0.17], Sculpt.INK, 4)


## A kerchief in the seat's colour, on a neck of the given radii.
func scarf(center: Vector3, radii: Vector2, drop := 0.15) -> void:
	var band: Array[Vector2] = [
		Vector2(0.8, -0.045), Vector2(1.08, -0.03), Vector2(1.1, 0.02), Vector2(0.8, 0.05)
	]
	body.lathe(band, Sculpt.at(center, Vector3(8, 0, 0), Vector3(radii.x, 1, radii.y)), SCARF, 12)
	var point: Array[Vector2] = [Vector2(0, -drop), Vector2(0.14, 0), Vector2(0, 0.02)]
	var front := center + Vector3(0, -0.035, radii.y * 0.98)
	body.lathe(point, Sculpt.at(front, Vector3(-22, 0, 0), Vector3(1, 1, 0.3)), SCARF, 4)


## An oval marking on the front of the blob that fills [param host]. [param oval] holds the
## middle and the radii; higher layers lie over lower ones.
func patch(part: Sculpt, host: AABB, oval: Rect2, paint: Color, layer := 1) -> void:
	var rings: Array[PackedVector3Array] = []
	for reach: float in [1.0, 0.7, 0.35, 0.0]:
		var ring := PackedVector3Array()
		for side in 14:
			var point := oval.position + Vector2.from_angle(TAU * side / 14) * oval.size * reach
			ring.append(on_front(host, point, 0.004 * layer))
		rings.append(ring)
	part.loft(rings, paint)


## A mouth on the front of [param host], whose corners are [param curl] above its middle.
func smile(host: AABB, height: float, half_width: float, curl: float) -> void:
	var path: Array[Vector3] = []
	for step in range(-5, 6):
		var across := step / 5.0
		path.append(on_front(host, Vector2(across * half_width, height + curl * across * across)))
	head.outline = 0.0
	head.tube(path, [0.008, 0.012, 0.008], Sculpt.INK, 4)
	head.outline = OUTLINE


## Three round fingers or toes, fanned about [param reach] in the plane across [param axis].
func digits(part: Sculpt, root: Vector3, reach: Vector3, axis: Vector3, paint: Color) -> void:
	for spread: float in [-0.65, 0.0, 0.65]:
		part.tube([root, root + reach.rotated(axis, spread)], [0.02, 0.027], paint)


## Adds a blob, and returns its middle and radii for [method patch] and [method smile].
func mass(part: Sculpt, center: Vector3, radii: Vector3, paint: Variant) -> AABB:
	part.blob(center, radii, paint, 14)
	return AABB(center, radii)


func on_front(host: AABB, point: Vector2, lift := 0.0) -> Vector3:
	var radii := host.size + Vector3.ONE * lift
	var off := (point - Vector2(host.position.x, host.position.y)) / Vector2(radii.x, radii.y)
	off = off.limit_length(0.995)
	return host.position + Vector3(off.x, off.y, sqrt(1.0 - off.length_squared())) * radii
