extends "anatomy.gd"
## The chameleon: a tall casque, turret eyes, stripes and a coiled tail.


func _set_joints() -> void:
	model.neck = Vector3(0, 0.5, 0)
	model.shoulder = Vector3(0.15, 0.41, 0.03)
	model.tail_root = Vector3(0, 0.14, -0.12)
	model.crown = Sculpt.at(Vector3(0, 0.875, 0.03), Vector3(-14, 0, -8), Vector3.ONE * 0.9)


func _sculpt() -> void:
	var trunk := mass(body, Vector3(0, 0.3, 0), Vector3(0.195, 0.255, 0.19), _striped)
	patch(body, trunk, Rect2(0, 0.27, 0.105, 0.18), BELLY)
	scarf(Vector3(0, 0.475, 0.01), Vector2(0.16, 0.16), 0.13)
	for spike in 4:
		var out := Vector3(0, 0, -1).rotated(Vector3.RIGHT, spike * 0.36 - 0.3)
		var root := Vector3(0, 0.3, 0) + out * Vector3(0, 0.23, 0.17)
		body.tube([root, root + out * 0.085], [0.04, 0.005], ACCENT, 4)
	body.mirrored = true
	var leg: Array[Vector3] = [
		Vector3(0.1, 0.17, 0), Vector3(0.19, 0.13, 0.07), Vector3(0.16, 0.03, 0.05)
	]
	body.tube(leg, [0.07, 0.04], COAT)
	digits(body, Vector3(0.16, 0.027, 0.05), Vector3(0.03, 0, 0.1), Vector3.UP, COAT)
	var hand := Vector3(0.24, 0.3, 0.14)
	arm.tube([model.shoulder, Vector3(0.25, 0.33, 0.04), hand], [0.045, 0.034], COAT)
	digits(arm, hand, Vector3(0, -0.02, 0.055), Vector3.UP, BELLY)
	_sculpt_tail()
	_sculpt_head()


func _sculpt_tail() -> void:
	var hub := Vector3(0.35, 0.36, -0.13)
	var path: Array[Vector3] = [model.tail_root, Vector3(0.16, 0.12, -0.17)]
	for step in 24:
		var coil := Vector2.from_angle(step * 0.46 - 1.7) * lerpf(0.2, 0.022, pow(step / 23.0, 0.8))
		path.append(hub + Vector3(coil.x * 0.9, coil.y * 1.05, step * 0.003))
	var banded := func(point: Vector3) -> Color:
		var turn := atan2(point.y - hub.y, point.x - hub.x) + 1.7
		return MARKING if posmod(floori(turn / 0.46), 3) == 1 else COAT
	tail.tube(path, [0.068, 0.046, 0.032, 0.02], banded)


func _sculpt_head() -> void:
	var skull := mass(head, Vector3(0, 0.68, 0.06), Vector3(0.215, 0.19, 0.27), COAT)
	patch(head, skull, Rect2(0, 0.55, 0.13, 0.06), BELLY)
	smile(skull, 0.61, 0.165, 0.045)
	var casque: Array[Vector2] = [
		Vector2(0.17, 0), Vector2(0.15, 0.12), Vector2(0.09, 0.23), Vector2(0, 0.31)
	]
	var lean := Sculpt.at(Vector3(0, 0.75, 0.02), Vector3(-18, 0, 0), Vector3(0.85, 1, 1.1))
	head.lathe(casque, lean, MARKING, 8)
	for spike in 4:
		var root := Vector3(0, 0.81, 0.245).lerp(Vector3(0, 1.0, 0.0), spike / 3.0)
		head.tube([root, root + Vector3(0, 0.06, 0.04)], [0.032, 0.005], ACCENT, 4)
	head.mirrored = true
	patch(head, skull, Rect2(0.03, 0.69, 0.009, 0.012), Sculpt.INK)
	var turret: Array[Vector2] = [
		Vector2(0, -0.09), Vector2(0.1, -0.04), Vector2(0.115, 0.02), Vector2(0.09, 0.08)
	]
	var socket := Sculpt.at(Vector3(0.18, 0.75, 0.15), Vector3(84, 32, 0))
	head.lathe(turret, socket, COAT, 12)
	head.lathe([turret[-1], Vector2(0.066, 0.105), Vector2(0, 0.106)], socket, ACCENT, 12)
	eyes(socket * Vector3(0, 0.105, 0), 0.058, Vector3(-6, 32, 0), 0.66)


func _striped(point: Vector3) -> Color:
	var row := floori(acos(clampf((0.3 - point.y) / 0.255, -1, 1)) / PI * 8)
	return MARKING if row % 2 == 1 else COAT
