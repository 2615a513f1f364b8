extends RefCounted
## The rocks, the die and the markers of the battle, and the podium's block.

const Sculpt := preload("../sculpt.gd")

# The alpha of these paints tells stone.gdshader what a face is.
const PAINTED := Color(1, 1, 1, 0.5)
const FOAM := Color(0.8, 0.94, 0.93, 0.0)
const DIE_HALF := 0.7
const DIE_BEVEL := 0.13
## By value, less one: the cells of a three by three grid that hold a pip.
const PIPS: Array[Array] = [
	[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]
]


static func stone() -> ArrayMesh:
	var rock := Sculpt.new()
	var radius := RingLayout.ROCK_RADIUS
	var water := 0.03 - RingLayout.ROCK_TOP
	rock.roughness = 0.045
	var flank: Array[Vector2] = [
		Vector2(radius - 0.04, water - 0.2),
		Vector2(radius + 0.06, water + 0.14),
		Vector2(radius, -0.08),
		Vector2(0, -0.06),
	]
	rock.lathe(flank, Transform3D.IDENTITY, Palette.STONE, 9)
	rock.roughness = 0.0
	rock.mottle = 0.012
	var cap: Array[Vector2] = [
		Vector2(radius, -0.15), Vector2(radius, -0.06), Vector2(radius - 0.07, 0), Vector2.ZERO
	]
	rock.lathe(cap, Transform3D.IDENTITY, PAINTED, 9)
	rock.lathe([Vector2(radius + 0.14, water), Vector2(0, water)], Transform3D.IDENTITY, FOAM, 13)
	return rock.mesh()


static func islet() -> ArrayMesh:
	var land := Sculpt.new()
	land.roughness = 0.07
	var mound: Array[Vector2] = [
		Vector2(1.95, -0.15), Vector2(1.8, 0.12), Vector2(1.55, 0.26), Vector2(0, 0.36)
	]
	var turfed := func(point: Vector3) -> Color:
		return Palette.MOSS.lightened(0.12) if point.y > 0.1 else Palette.STRAW
	land.lathe(mound, Sculpt.at(Vector3.ZERO, Vector3.ZERO, Vector3(1.1, 1, 0.9)), turfed, 14)
	land.roughness = 0.025
	var slab: Array[Vector2] = [
		Vector2(1.3, -0.9), Vector2(1.3, -0.08), Vector2(1.2, 0), Vector2(0, 0)
	]
	land.lathe(slab, Sculpt.at(Vector3(0, 0.72, 0), Vector3(24, 0, 0)), Color("68777a"), 10)
	for pebble: Vector3 in [
		Vector3(-1.6, 0.3, 0.3), Vector3(1.7, 0.2, 0.55), Vector3(1.5, 0.3, -0.4)
	]:
		land.blob(pebble, Vector3(1.1, 0.8, 1) * pebble.y, Palette.STONE, 6)
	for blade in 28:
		var root := Vector3(-1.45, 0.25, -0.5) if blade < 14 else Vector3(1.55, 0.22, 0.1)
		var tip := Vector3(0, 0.65 - blade % 14 * 0.025, 0.08 + blade % 14 * 0.025)
		tip = root + tip.rotated(Vector3.UP, blade * 2.4)
		land.leaf(root, tip, 0.035, Palette.MOSS, Color("f0d488", 0.3))
	return land.mesh()


static func die() -> ArrayMesh:
	var cube := Sculpt.new()
	cube.mottle = 0.0
	var flat := DIE_HALF - DIE_BEVEL
	for face in DieFaces.NORMALS.size():
		cube.frame = Transform3D(DieFaces.showing(face + 1).inverse())
		# Six rounded caps that meet halfway round each edge.
		var rings: Array[PackedVector3Array] = []
		for slope: float in [1.0, 0.45, 0.0]:
			var ring := PackedVector3Array()
			for corner in 4:
				var turn := Basis(Vector3.UP, corner * PI / 2)
				for out: Vector3 in [
					Vector3(0, 1, slope), Vector3(slope, 1, slope), Vector3(slope, 1, 0)
				]:
					ring.append(turn * (Vector3.ONE * flat + out.normalized() * DIE_BEVEL))
			rings.append(ring)
		rings.append(PackedVector3Array(Array(rings[0]).map(_middle_of_face)))
		cube.loft(rings, Palette.PARCHMENT)
		for cell: int in PIPS[face]:
			var center := Vector3((cell % 3 - 1) * 0.34, DIE_HALF, (floori(cell / 3.0) - 1) * 0.34)
			var radius := 0.24 if face == 0 else 0.138
			var color := Palette.BERRY if face == 0 else Palette.NIGHT
			cube.lathe([Vector2(radius, 0.004), Vector2(0, 0.008)], Sculpt.at(center), color, 14)
	return cube.mesh()


static func arrow() -> ArrayMesh:
	var marker := Sculpt.new()
	marker.outline = 0.018
	var profile: Array[Vector2] = [Vector2.ZERO, Vector2(0.15, 0.19), Vector2(0, 0.22)]
	var faceted := func(point: Vector3) -> Color:
		return Color.WHITE if point.x < 0.0 else Color(0.82, 0.82, 0.82)
	marker.lathe(profile, Sculpt.at(Vector3.ZERO, Vector3.ZERO, Vector3(1, 1, 0.5)), faceted, 4)
	return marker.mesh()


## A flat ring of outer radius 1.
static func ring() -> ArrayMesh:
	var marker := Sculpt.new()
	marker.mottle = 0.0
	var band: Array[Vector2] = [Vector2(1, 0), Vector2(0.92, 0.05), Vector2(0.84, 0)]
	marker.lathe(band, Transform3D.IDENTITY, Color.WHITE, 28)
	return marker.mesh()


## Its top is at the origin, and it reaches down further than any block is high.
static func podium_block() -> ArrayMesh:
	var block := Sculpt.new()
	block.roughness = 0.02
	var column: Array[Vector2] = []
	for course in 6:
		column.append(Vector2(0.6 + course % 2 * 0.025, course * 0.18 - 1.0))
	block.lathe(column, Sculpt.at(Vector3.ZERO, Vector3(0, 22.5, 0)), Palette.STONE, 8)
	block.roughness = 0.0
	var cap: Array[Vector2] = [
		Vector2(0, -0.13),
		Vector2(0.67, -0.13),
		Vector2(0.68, -0.04),
		Vector2(0.63, 0),
		Vector2.ZERO
	]
	block.lathe(cap, Sculpt.at(Vector3.ZERO, Vector3(0, 22.5, 0)), PAINTED, 8)
	return block.mesh()


static func _middle_of_face(_corner: Vector3) -> Vector3:
	return Vector3.UP * DIE_HALF
