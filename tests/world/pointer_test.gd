extends "world_case.gd"

var heard = []
var hovers = []


func before_each():
	super()
	world.die_clicked.connect(heard.append.bind("die"))
	world.rock_clicked.connect(heard.append)
	world.rock_hovered.connect(hovers.append)


func test_the_die_reports_each_click_once_enabled_or_not():
	await click(world.die_screen_position())
	world.set_die_enabled(true)
	await click(world.die_screen_position() + Vector2(50, 10))
	check_eq(heard, ["die", "die"])


func test_every_rock_reports_its_click_wherever_the_beasts_stand():
	var count = world.get_node("%Rocks").get_child_count()
	check_eq(count, 18)
	for rocks in [[0, 4, 9, 13], [3, 3, 3, 3], [2, 5, 14, 15]]:
		seat(rocks)
		heard.clear()
		for rock in count:
			await click(world.rock_screen_position(rock))
		check_eq(heard, range(count))


func test_clicks_land_in_a_scaled_window():
	get_tree().root.size = Vector2i(2560, 1080)
	await frames(1)
	var click = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = world.rock_screen_position(7) * 1.5
	get_tree().root.push_input(click)
	check_eq(heard, [7])


func test_a_click_on_a_beast_is_a_click_on_its_rock():
	await click(world.piece_screen_position(0))
	await click(world.piece_screen_position(2))
	check_eq(heard, [0, 9])


func test_the_scenery_takes_no_clicks():
	await click(Vector2(40, 40))
	await click(Vector2(640, 700))
	check_eq(heard, [])


func test_hover_is_reported_on_change_and_ends_under_a_control():
	var panel = Panel.new()
	panel.size = Vector2(100, 100)
	add_child(panel)
	for point in [2, 2, 3, Vector2(640, 700), 5, Vector2(50, 50)]:
		await click(world.rock_screen_position(point) if point is int else point)
	check_eq(hovers, [2, 3, -1, 5, -1])
