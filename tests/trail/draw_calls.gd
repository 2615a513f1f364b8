extends SceneTree
## Prints the Trail's draw calls at each stop and at the ending, with shadows and the HUD, and fails
## above the budget. It needs a display.

const BUDGET = 300


func _initialize():
	await process_frame
	var here = get_script().resource_path.get_base_dir()
	var hiker = load(here.path_join("hiker.gd")).new()
	root.add_child(load(here.path_join("../storage/sandbox.gd")).new())
	root.add_child(hiker)
	root.get_node("Settings").speed = 1000.0
	var counts = []
	for stop in 10:
		await hiker.launch_at(stop)
		counts.append(await _count())
	hiker.trail.world.celebrate()
	hiker.trail.world.get_node("%Rig").snap()
	counts.append(await _count())
	print(counts)
	quit(int(counts.min() == 0 or counts.max() > BUDGET))


func _count():
	await process_frame
	await RenderingServer.frame_post_draw
	return int(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
