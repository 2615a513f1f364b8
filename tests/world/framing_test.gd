extends "world_case.gd"

const WINDOWS = [
	Vector2i(1024, 600),
	Vector2i(1024, 768),
	Vector2i(1280, 720),
	Vector2i(2560, 1080),
	Vector2i(3840, 2160),
]


## The part of the screen that the vertices of every visible mesh under [param node] cover.
func covered(node):
	var camera = get_viewport().get_camera_3d()
	var bounds = null
	for part in node.find_children("*", "MeshInstance3D", true, false):
		if part.mesh and part.is_visible_in_tree():
			var vertices = part.mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
			for index in range(0, vertices.size(), 7):
				var point = camera.unproject_position(part.global_transform * vertices[index])
				bounds = Rect2(point, Vector2.ZERO) if bounds == null else bounds.expand(point)
	return bounds


func test_the_ring_and_its_beasts_fill_the_stage_in_every_window():
	for window in WINDOWS:
		get_tree().root.size = window
		await frames(1)
		var canvas = get_viewport().get_visible_rect()
		for stage in [
			canvas.grow_individual(-230, -70, -230, -180), canvas.grow_individual(-400, 0, -20, -99)
		]:
			world.set_stage_rect(stage)
			var ring = covered(world.get_node("%Rocks"))
			for rocks in [[9, 4, 14, 0], [4, 9, 13, 14], [14, 13, 9, 4], [4, 4, 4, 4], [13, 13]]:
				seat(rocks)
				ring = ring.merge(covered(world.get_node("%Pieces")))
			var fill = ring.size / stage.size
			check(stage.encloses(ring), "%s outside %s in %s" % [ring, stage, window])
			check(maxf(fill.x, fill.y) > 0.9, "fills only %s in %s" % [fill, window])


func test_the_camera_follows_a_resized_window_without_a_new_stage():
	get_tree().root.size = Vector2i(1024, 768)
	await frames(1)
	check(STAGE.encloses(covered(world.get_node("%Rocks"))))


func test_an_empty_stage_means_the_whole_window():
	world.set_stage_rect(Rect2())
	var ring = covered(world.get_node("%Rocks"))
	check(Rect2(0, 0, 1280, 720).encloses(ring) and ring.size.x > STAGE.size.x)
