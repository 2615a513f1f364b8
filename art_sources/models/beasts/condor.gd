extends "anatomy.gd"
## The Andean condor: a bald, combed head over a white ruff, and wings that end in fingers.

const IVORY := Color("f7e3b0")
const SHANK := Color("c9a58f")


func _set_joints() -> void:
	model.neck = Vector3(0, 0.56, 0.02)
	model.shoulder = Vector3(0.18, 0.45, 0.0)
	model.tail_root = Vector3(0, 0.2, -0.14)
	model.crown = Sculpt.at(Vector3(0, 0.925, 0), Vector3(-12, 0, 6), Vector3.ONE * 0.8)


func _sculpt() -> void:
	mass(body, Vector3(0, 0.33, 0), Vector3(0.225, 0.25, 0.21), COAT)
	scarf(Vector3(0, 0.45, 0.01), Vector2(0.2, 0.19))
	for tuft in 11:
		var out := Vector3(0, 0, 0.155).rotated(Vector3.UP, TAU * tuft / 11)
		var center := Vector3(0, 0.56 - out.z * 0.2, 0.01) + out
		body.blob(center, Vector3(0.085, 0.068, 0.085), BELLY, 7)
	body.mirrored = true
	body.blob(Vector3(0.1, 0.14, 0.02), Vector3(0.075, 0.08, 0.08), COAT, 8)
	body.tube([Vector3(0.1, 0.1, 0.03), Vector3(0.11, 0.02, 0.04)], [0.026], SHANK)
	digits(body, Vector3(0.11, 0.025, 0.04), Vector3(0.02, 0, 0.11), Vector3.UP, SHANK)
	for feather in range(-2, 3):
		var center := Vector3(feather * 0.055, 0.15, -0.27)
		tail.blob(center, Vector3(0.045, 0.018, 0.15), COAT, 6, Vector3(-20, -feather * 14, 0))
	_sculpt_wing()
	_sculpt_head()


func _sculpt_wing() -> void:
	# Half folded, to leave room for neighbours on a rock.
	var wrist := Vector3(0.3, 0.52, -0.01)
	for feather in 6:
		var root := model.shoulder.lerp(wrist, minf(1.0, 0.35 + feather * 0.2))
		var angle := feather * 9.5
		var along := Vector3.DOWN.rotated(Vector3.BACK, deg_to_rad(angle))
		var turn := Vector3(0, 0, angle)
		var length := 0.18 - absf(feather - 2.5) * 0.016
		var depth := Vector3(0, 0, -0.004 * feather)
		arm.blob(root + along * length + depth, Vector3(0.04, length, 0.02), COAT, 6, turn)
		arm.blob(root + along * 0.1, Vector3(0.038, 0.085, 0.04), BELLY, 6, turn)
	arm.tube([model.shoulder, wrist, wrist + Vector3(0.075, -0.045, 0)], [0.06, 0.058, 0.03], COAT)


func _sculpt_head() -> void:
	head.tube([Vector3(0, 0.55, 0.02), Vector3(0, 0.7, 0.03)], [0.095], MARKING * SHADED, 8)
	var skull := mass(head, Vector3(0, 0.79, 0.04), Vector3(0.205, 0.18, 0.19), MARKING)
	var beak: Array[Vector3] = [
		Vector3(0, 0.755, 0.18),
		Vector3(0, 0.76, 0.29),
		Vector3(0, 0.725, 0.36),
		Vector3(0, 0.64, 0.37),
	]
	head.tube(beak, [0.068, 0.062, 0.046, 0.008], IVORY, 8)
	head.tube([Vector3(0, 0.7, 0.17), Vector3(0, 0.69, 0.29)], [0.045, 0.02], IVORY * SHADED)
	for lobe: Vector3 in [Vector3(0, 0.89, 0.2), Vector3(0, 0.965, 0.13), Vector3(0, 0.99, 0.04)]:
		head.blob(lobe, Vector3(0.032, 0.062, 0.062), ACCENT, 8)
	head.mirrored = true
	head.blob(Vector3(0.05, 0.645, 0.16), Vector3(0.03, 0.045, 0.03), ACCENT, 6)
	head.outline = 0.0
	var brow: Array[Vector3] = [
		on_front(skull, Vector2(0.06, 0.888), 0.016), on_front(skull, Vector2(0.14, 0.893), 0.016)
	]
	head.tube(brow, [0.016, 0.011], Sculpt.INK, 4)
	eyes(on_front(skull, Vector2(0.105, 0.815)), 0.06, Vector3(-6, 28, 0), 0.72)
