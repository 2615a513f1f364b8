extends "world_case.gd"


## Counts the pips that face the sky. Each is a fan of dark triangles about one point.
func pips_on_top():
	var cube = world.get_node("%Die").get_node("%Cube")
	var arrays = cube.mesh.surface_get_arrays(0)
	var uses = {}
	for index in arrays[Mesh.ARRAY_INDEX]:
		var is_dark = arrays[Mesh.ARRAY_COLOR][index].g < 0.5
		if is_dark and (cube.global_basis * arrays[Mesh.ARRAY_NORMAL][index]).y > 0.8:
			var point = Vector3i((arrays[Mesh.ARRAY_VERTEX][index] * 1000).round())
			uses[point] = uses.get(point, 0) + 1
	return uses.values().filter(func(count): return count > 2).size()


func test_a_hundred_rolls_settle_on_the_rolled_face():
	var random = RandomNumberGenerator.new()
	random.seed = 5
	for roll in 100:
		var value = random.randi_range(1, 6)
		Pace.speed = [1.0, 3.0, Pace.INSTANT][roll % 3]
		world.set_die_enabled(roll % 2 == 0)
		var tween = world.roll_die(value)
		world.set_die_enabled(false)
		check(await seconds(tween) <= 0.5)
		check_eq(world.die_face_up(), value)
		check_eq(pips_on_top(), value)
		check(world.get_node("%Die").get_node("%Cube").position.is_zero_approx())


func test_the_die_tumbles_on_the_way():
	var seen = {}
	var tween = world.roll_die(3)
	while tween.is_running():
		seen[world.die_face_up()] = true
		await frames(1)
	check(seen.size() >= 3)


func test_a_face_can_be_shown_at_once_even_in_mid_roll():
	for value in range(1, 7):
		world.roll_die(7 - value)
		await frames(5)
		world.show_die_face(value)
		await frames(40)
		check_eq(pips_on_top(), value)


func test_a_second_roll_lets_the_first_finish():
	var finished = []
	world.roll_die(2).finished.connect(finished.append.bind(2))
	await frames(3)
	await world.roll_die(6).finished
	check_eq(finished, [2])
	check_eq(pips_on_top(), 6)


func test_a_face_that_does_not_exist_is_reported():
	world.show_die_face(4)
	expect_error("no face 7")
	await world.roll_die(7).finished
	check_eq(pips_on_top(), 4)
