extends RefCounted
## What grows and lies on the páramo. Alpha below 1 marks what the wind moves.

const Sculpt := preload("../sculpt.gd")

const DEAD_LEAF := Color("7a5636")
const SILVER := Color("dbe8c4", 0.7)
const SAGE := Color("6f9a62")


static func frailejon(height: float) -> ArrayMesh:
	var plant := Sculpt.new()
	var top := Vector3(0, height, 0)
	plant.tube([Vector3(0, -0.3, 0), top], [0.19, 0.25], DEAD_LEAF.darkened(0.4))
	for dead in roundi(height * 24):
		var out := Vector3.BACK.rotated(Vector3.UP, dead * 2.4)
		var root := Vector3(0, height - dead / 30.0, 0) + out * 0.13
		var tip := root + out * (0.2 - dead * 0.003) + Vector3.DOWN * 0.4
		var faded := DEAD_LEAF.lerp(Palette.STRAW, plant.random.randf() * 0.6 / (1.0 + dead * 0.08))
		plant.leaf(root, tip, 0.085, DEAD_LEAF.darkened(0.3), faded)
	for leaf in 38:
		var rise := Vector3.BACK.rotated(Vector3.LEFT, lerpf(-0.08, 1.4, leaf / 37.0))
		var tip := top + rise.rotated(Vector3.UP, leaf * 2.4) * lerpf(0.68, 0.52, leaf / 37.0)
		plant.leaf(top, tip, 0.075, SAGE, SILVER)
	for stalk in 4:
		var bloom := top + Vector3(0, 0.6 + stalk * 0.04, 0.38).rotated(Vector3.UP, stalk * 1.7)
		plant.leaf(top, bloom, 0.022, SAGE, Color(SAGE, 0.5))
		_daisy(plant, bloom, (bloom - top).slide(Vector3.UP).normalized() + Vector3.UP * 0.8)
	return plant.mesh()


static func tussock() -> ArrayMesh:
	var plant := Sculpt.new()
	for blade in 13:
		var lean := Vector3(0, 0.62 - blade * 0.022, 0.08 + blade * 0.03)
		var tip := lean.rotated(Vector3.UP, blade * 2.4)
		plant.leaf(Vector3.DOWN * 0.05, tip, 0.035, Palette.MOSS, Color("f0d488", 0.2))
	return plant.mesh()


static func lupin() -> ArrayMesh:
	var plant := Sculpt.new()
	for leaf in 7:
		var tip := Vector3(0, 0.14, 0.3).rotated(Vector3.UP, leaf * 0.9)
		plant.leaf(Vector3.ZERO, tip, 0.07, Palette.MOSS.darkened(0.3), Palette.MOSS)
	for spike in 3:
		var root := Vector3(0, 0.1, 0.08).rotated(Vector3.UP, spike * 2.1)
		var tip := root * Vector3(2.6, 4.6 + spike, 2.6)
		plant.leaf(root, tip, 0.06, Color("5a4aa0"), Color("d0a6f0", 0.4))
	return plant.mesh()


static func boulder() -> ArrayMesh:
	var rock := Sculpt.new()
	rock.roughness = 0.1
	var mossy := func(point: Vector3) -> Color:
		return Palette.MOSS.lightened(0.1) if point.y + point.x * 0.3 > 0.47 else Palette.STONE
	rock.blob(Vector3(0, 0.1, 0), Vector3(0.6, 0.48, 0.5), mossy, 7)
	rock.blob(Vector3(0.6, 0, 0.25), Vector3(0.3, 0.24, 0.28), Palette.STONE, 5)
	return rock.mesh()


static func lily_pad() -> ArrayMesh:
	var plant := Sculpt.new()
	for pad: Vector3 in [Vector3(0, 0.26, 0), Vector3(0.42, 0.17, 0.2), Vector3(-0.2, 0.13, 0.4)]:
		var middle := Vector3(pad.x, 0.06, pad.z)
		for slice in 7:
			var from := Vector3(0, 0, pad.y).rotated(Vector3.UP, TAU * slice / 8 + pad.x * 9)
			var to := from.rotated(Vector3.UP, TAU / 8)
			plant.triangle(middle, middle + from, middle + to, Color("6fae62"))
	return plant.mesh()


static func _daisy(plant: Sculpt, center: Vector3, facing: Vector3) -> void:
	var turn := Basis(Quaternion(Vector3.UP, facing.normalized()))
	for petal in 7:
		var tip := center + turn * Vector3(0, 0.03, 0.15).rotated(Vector3.UP, TAU * petal / 7)
		plant.leaf(center, tip, 0.055, Color("ffb820", 0.5), Color("ffe04a", 0.5))
