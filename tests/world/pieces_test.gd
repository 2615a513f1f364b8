extends "world_case.gd"

## The radius of a beast's trunk and feet, at scale 1.
const GIRTH := 0.35


func check_standing(rocks):
	for number in rocks.size():
		var offset = piece(number).position - RingLayout.rock_top(rocks[number])
		check(is_zero_approx(offset.y) and offset.length() < RingLayout.ROCK_RADIUS, str(rocks))
		check_eq(pose(piece(number).beast), [])
		check(world.get_node("%Rocks").get_child(rocks[number]).get_node("%Badge").visible)
		for other in number:
			var gap = piece(number).position.distance_to(piece(other).position)
			check(gap >= GIRTH * (piece(number).scale.x + piece(other).scale.x), str(rocks))


func test_moves_end_on_the_rock_at_every_pace():
	var random = RandomNumberGenerator.new()
	random.seed = 2
	var rocks = [0, 4, 9, 13]
	for move in 90:
		Pace.speed = [1.0, 4.0, Pace.INSTANT][move % 3]
		var steps = random.randi_range(1, 6) * [-1, 1][random.randi() % 2]
		rocks[move % 4] = posmod(rocks[move % 4] + steps, 18)
		check(await seconds(world.move_piece(move % 4, rocks[move % 4], steps)) <= 0.55)
		await frames(1)
		check_standing(rocks)


func test_four_gather_on_one_rock_and_part_again():
	var rocks = [0, 1, 2, 17]
	seat(rocks)
	for goal in [3, 6]:
		for number in 4:
			await world.move_piece(number, goal, posmod(goal - rocks[number], 18)).finished
			rocks[number] = goal
			check_standing(rocks)
	check(not world.get_node("%Rocks").get_child(3).get_node("%Badge").visible)


func test_a_move_backwards_goes_backwards():
	var tween = world.move_piece(0, 14, -4)
	while tween.is_running():
		check(piece(0).position.x >= 0.0)
		await frames(1)


func test_one_move_may_follow_or_interrupt_another():
	await world.move_piece(0, 2, 2).finished
	var finished = []
	world.move_piece(0, 4, 2).finished.connect(finished.append.bind(true))
	await frames(4)
	await world.move_piece(0, 7, 3).finished
	check_eq(finished, [true])
	check_standing([7, 4, 9, 13])


func test_overlapping_clashes_end_at_rest_and_leave_nothing_behind():
	var effects = world.get_node("%Effects")
	for speed in [1.0, Pace.INSTANT]:
		Pace.speed = speed
		var last
		for element in range(1, 6):
			last = world.clash(element % 4, (element + 1) % 4, element)
		check_eq(effects.get_child_count(), 10)
		check(await seconds(last) <= 0.85)
		check(await seconds(world.sit_out(1)) <= 0.3)
		await frames(2)
		check_standing([0, 4, 9, 13])
		check_eq(effects.get_child_count(), 5)


func test_a_beast_that_is_knocked_out_leaves_its_room_to_the_others():
	seat([5])
	var alone = piece(0).transform
	for speed in [1.0, Pace.INSTANT]:
		Pace.speed = speed
		seat([5, 5, 5])
		world.knock_out(1)
		await world.knock_out(2).finished
		await frames(2)
		check(not piece(1).visible and not piece(2).visible)
		check(piece(0).transform.is_equal_approx(alone))


func test_setup_stops_everything():
	world.set_die_enabled(true)
	world.highlight_rocks(PackedInt32Array([1, 2]))
	world.focus_rock(1)
	world.celebrate(1)
	var tweens = [
		world.move_piece(0, 5, 5), world.clash(1, 2, 4), world.knock_out(3), world.roll_die(2)
	]
	await frames(28)
	seat([1, 2, 3, 8], [2])
	check(not tweens.any(func(tween): return tween.is_running()))
	await frames(70)
	check_eq(range(4).map(func(number): return piece(number).visible), [true, true, false, true])
	check_standing([1, 2])
	check_eq(pose(piece(3).beast), [])
	check(not world.is_die_enabled() and not world.get_node("%Focus").visible)
	check(not world.get_node("%Rocks").get_child(1).highlighted)
	check_eq(world.get_node("%Effects").get_child_count(), 5)


func test_bad_numbers_are_named_and_change_nothing():
	for problem in ["No seat 4", "No rock 18", "No rock -1", "Element 0"]:
		expect_error(problem)
	await world.move_piece(4, 1, 1).finished
	await world.move_piece(0, 18, 1).finished
	await world.clash(0, 1, 0).finished
	seat([3, -1])
	check_standing([0, 4, 9, 13])


func test_each_rock_wears_the_element_that_the_rules_give_it():
	for number in BattleRules.ROCK_COUNT:
		var element = BattleRules.rock_element(number)
		for part in ["%Stone", "%Badge"]:
			var paint = world.get_node("%Rocks").get_child(number).get_node(part).material_override
			check_eq(paint.get_shader_parameter("tint"), Palette.ELEMENTS[element])
			check_eq(paint.get_shader_parameter("shape"), ElementLook.SHAPES[element])
