extends SceneTree
## Renders the portrait of every skin. It needs a display.

const SIZE := 256
const OVERSAMPLING := 3


func _initialize() -> void:
	Pace.reduced_motion = true
	var studio := SubViewport.new()
	studio.size = Vector2i.ONE * SIZE * OVERSAMPLING
	studio.transparent_bg = true
	studio.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var camera := Camera3D.new()
	camera.set_orthogonal(0.9, 0.1, 10.0)
	camera.position.z = 3.0
	var beast: Beast = preload("res://beasts/beast.tscn").instantiate()
	beast.rotation = Vector3(0.06, 0.26, 0)
	for node: Node in [camera, beast, preload("res://scenery/daylight.tscn").instantiate()]:
		studio.add_child(node)
	root.add_child(studio)
	await process_frame
	var failures := 0
	for species in Beast.SPECIES:
		for skin in Beast.skin_count(species):
			beast.dress(species, skin)
			_frame_head(camera, beast)
			await process_frame
			await RenderingServer.frame_post_draw
			var picture := studio.get_texture().get_image()
			picture.resize(SIZE, SIZE, Image.INTERPOLATE_LANCZOS)
			failures += int(picture.save_png(Beast.PORTRAIT_PATH % [species, skin]) != OK)
	quit(failures)


func _frame_head(camera: Camera3D, beast: Beast) -> void:
	var head := AABB(beast.get_node("%Neck").global_position + Vector3.DOWN * 0.17, Vector3.ZERO)
	for part: MeshInstance3D in [beast.get_node("%Head"), beast.get_node("%Hat")]:
		if part.mesh:
			for corner in part.mesh.get_faces():
				head = head.expand(part.to_global(corner))
	camera.size = maxf(head.size.x, head.size.y) + 0.07
	camera.position.x = head.get_center().x
	camera.position.y = head.position.y + camera.size / 2.0
