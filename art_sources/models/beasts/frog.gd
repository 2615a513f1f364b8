extends "anatomy.gd"
## The poison frog: squat and wide-mouthed, with eyes on top, big haunches and round toes.


func _set_joints() -> void:
	model.neck = Vector3(0, 0.42, 0)
	model.shoulder = Vector3(0.19, 0.33, 0.09)
	model.tail_root = Vector3(0, 0.13, -0.17)
	model.crown = Sculpt.at(Vector3(0, 0.85, -0.04), Vector3(-12, 0, 7), Vector3.ONE * 0.85)


func _sculpt() -> void:
	var trunk := mass(body, Vector3(0, 0.26, 0), Vector3(0.255, 0.235, 0.22), COAT)
	patch(body, trunk, Rect2(0, 0.22, 0.16, 0.15), BELLY)
	scarf(Vector3(0, 0.395, 0.01), Vector2(0.225, 0.2), 0.12)
	body.mirrored = true
	var haunch := mass(body, Vector3(0.28, 0.17, -0.03), Vector3(0.115, 0.155, 0.15), ACCENT)
	patch(body, haunch, Rect2(0.31, 0.23, 0.035, 0.04), MARKING)
	patch(body, haunch, Rect2(0.335, 0.13, 0.025, 0.03), MARKING)
	digits(body, Vector3(0.27, 0.027, 0.06), Vector3(0.06, 0, 0.14), Vector3.UP, ACCENT)
	for spot: Vector3 in [Vector3(0.07, 0.3, -0.2), Vector3(0.15, 0.22, -0.165)]:
		body.blob(spot, Vector3(0.035, 0.035, 0.02), MARKING, 6)
	var hand := Vector3(0.19, 0.15, 0.22)
	arm.tube([model.shoulder, Vector3(0.245, 0.24, 0.16), hand], [0.048, 0.034], COAT)
	digits(arm, hand, Vector3(-0.02, -0.065, 0.02), Vector3.BACK, ACCENT)
	tail.blob(model.tail_root, Vector3(0.1, 0.08, 0.08), COAT, 6)
	_sculpt_head()


func _sculpt_head() -> void:
	var skull := mass(head, Vector3(0, 0.6, 0.03), Vector3(0.35, 0.205, 0.265), COAT)
	patch(head, skull, Rect2(0, 0.485, 0.22, 0.07), BELLY)
	smile(skull, 0.545, 0.235, 0.06)
	head.mirrored = true
	patch(head, skull, Rect2(0.04, 0.655, 0.01, 0.013), Sculpt.INK)
	patch(head, skull, Rect2(0.27, 0.625, 0.042, 0.03), BLUSH)
	head.blob(Vector3(0.185, 0.785, 0.09), Vector3(0.128, 0.135, 0.12), COAT, 12)
	eyes(Vector3(0.195, 0.795, 0.185), 0.092, Vector3(-8, 10, 0), 0.72)
