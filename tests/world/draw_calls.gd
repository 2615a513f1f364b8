extends SceneTree
## Prints the world's draw calls, shadows included, and fails above the budget. It needs a display.

const BUDGET = 130


func _initialize():
	await process_frame
	var world = load("res://battle/world/battle_world.tscn").instantiate()
	root.add_child(world)
	world.set_stage_rect(Rect2(230, 70, 820, 470))
	var players: Array[Dictionary] = []
	for seat in 4:
		players.append({species = Beast.SPECIES[seat], skin = 1, rock = seat * 4, is_out = false})
	world.setup(players)
	print("at rest: ", await count())
	world.set_die_enabled(true)
	world.highlight_rocks(PackedInt32Array([3, 15]))
	world.focus_rock(3)
	world.set_active_seat(0)
	for winner in 4:
		for loser in winner:
			world.clash(winner, loser, 1 + (winner + loser) % 5)
	var busiest = await count()
	print("with every marker and six clashes: ", busiest)
	quit(int(busiest == 0 or busiest > BUDGET))


func count():
	await process_frame
	await RenderingServer.frame_post_draw
	return int(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
