extends "anatomy.gd"
## The spectacled bear: round and dark, with pale rings about the eyes and a pale bib.


func _set_joints() -> void:
	model.neck = Vector3(0, 0.5, 0)
	model.shoulder = Vector3(0.21, 0.42, 0.02)
	model.tail_root = Vector3(0, 0.16, -0.2)
	model.crown = Sculpt.at(Vector3(0, 0.915, 0.01), Vector3(-6, 0, -6), Vector3.ONE * 0.95)


func _sculpt() -> void:
	var trunk := mass(body, Vector3(0, 0.29, 0), Vector3(0.27, 0.27, 0.235), COAT)
	patch(body, trunk, Rect2(0, 0.27, 0.155, 0.16), BELLY)
	scarf(Vector3(0, 0.47, 0.01), Vector2(0.215, 0.195), 0.13)
	body.mirrored = true
	body.blob(Vector3(0.15, 0.11, 0.02), Vector3(0.11, 0.11, 0.12), COAT)
	body.blob(Vector3(0.16, 0.05, 0.1), Vector3(0.095, 0.055, 0.12), COAT * SHADED)
	body.outline = 0.0
	for toe: float in [0.115, 0.16, 0.205]:
		body.blob(Vector3(toe, 0.045, 0.208), Vector3(0.015, 0.018, 0.024), MARKING, 5)
	arm.tube([model.shoulder, Vector3(0.3, 0.34, 0.05), Vector3(0.32, 0.24, 0.1)], [0.075], COAT, 8)
	arm.outline = 0.0
	arm.blob(Vector3(0.315, 0.25, 0.162), Vector3(0.04, 0.042, 0.02), ACCENT, 6)
	tail.blob(Vector3(0, 0.16, -0.24), Vector3.ONE * 0.065, COAT, 6)
	_sculpt_head()


func _sculpt_head() -> void:
	var skull := mass(head, Vector3(0, 0.71, 0.02), Vector3(0.31, 0.255, 0.255), COAT)
	head.outline = 0.0
	var muzzle := mass(head, Vector3(0, 0.615, 0.215), Vector3(0.125, 0.09, 0.105), BELLY)
	smile(muzzle, 0.582, 0.06, 0.018)
	head.blob(Vector3(0, 0.652, 0.305), Vector3(0.047, 0.03, 0.03), Color("2b2024"), 8)
	head.mirrored = true
	patch(head, skull, Rect2(0.122, 0.745, 0.125, 0.122), MARKING)
	patch(head, skull, Rect2(0.126, 0.74, 0.08, 0.082), COAT * SHADED, 2)
	patch(head, skull, Rect2(0.07, 0.6, 0.09, 0.085), MARKING)
	var ear := mass(head, Vector3(0.225, 0.91, 0), Vector3(0.09, 0.09, 0.05), COAT)
	patch(head, ear, Rect2(0.23, 0.915, 0.052, 0.052), ACCENT)
	eyes(on_front(skull, Vector2(0.125, 0.74), 0.006), 0.06, Vector3(-6, 20, 0), 0.8)
