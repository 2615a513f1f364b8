extends "../harness/test_case.gd"


func add(path):
	var node = load(path).instantiate()
	add_child(node)
	return node


func test_every_skin_has_its_own_name_coat_and_portrait():
	var beast = add("res://beasts/beast.tscn")
	for species in Beast.SPECIES:
		var seen = {}
		check(Beast.skin_count(species) >= 3)
		for skin in Beast.skin_count(species):
			beast.dress(species, skin)
			var portrait = Beast.portrait(species, skin).get_image()
			check_eq(portrait.get_pixel(0, 0).a, 0.0)
			check_eq(portrait.get_pixelv(portrait.get_size() / 2).a, 1.0)
			seen[Beast.skin_name(species, skin)] = true
			seen[beast.get_node("%Body").material_override.get_shader_parameter("coat")] = true
			seen[portrait.get_data()] = true
		check_eq(seen.size(), Beast.skin_count(species) * 3)


func test_unknown_species_and_skins_fall_back():
	var beast = add("res://beasts/beast.tscn")
	beast.dress(&"llama", 1)
	check_eq([beast.species, beast.skin], [&"bear", 1])
	for skin in [-1, 99]:
		beast.dress(&"frog", skin)
		check_eq([beast.species, beast.skin], [&"frog", 0])
	check_eq(Beast.portrait(&"", 99), Beast.portrait(&"bear", 0))


func test_a_fallen_beast_stays_down_until_it_idles():
	var beast = add("res://beasts/beast.tscn")
	var head = beast.get_node("%Head")
	var standing = head.global_position.y
	beast.celebrate()
	await frames(10)
	beast.fall()
	await frames(120)
	check(head.global_position.y < standing * 0.7)
	beast.idle()
	check(absf(head.global_position.y - standing) < 0.03)


func test_reduced_motion_keeps_a_beast_still():
	Pace.reduced_motion = true
	var beast = add("res://beasts/beast.tscn")
	beast.celebrate()
	await frames(2)
	var before = beast.get_node("%Head").global_transform
	await frames(20)
	check_eq(beast.get_node("%Head").global_transform, before)
	Pace.reduced_motion = false


func test_the_podium_ranks_by_height_and_only_winners_jump():
	var podium = add("res://scenery/podium.tscn")
	for ranks in [[2, 1], [1, 3, 1], [4, 2, 1, 2]]:
		var entries: Array[Dictionary] = []
		for seat in ranks.size():
			entries.append(
				{seat = seat, species = Beast.SPECIES[seat], skin = 0, rank = ranks[seat]}
			)
		podium.show_ranking(entries)
		await frames(15)
		var steps = podium.get_children().filter(func(child): return child is PodiumStep)
		check_eq(steps.size(), ranks.size())
		for step in steps:
			var seat = Beast.SPECIES.find(step.beast.species)
			var foot = podium.screen_position(seat)
			check(Rect2(0, 360, 1280, 360).has_point(foot))
			check_eq(signf(roundf(foot.x - 640)), signf(step.position.x))
			check_eq(step.beast.get_node("%Hop").position.y > 0.0, ranks[seat] == 1)
			for other in steps:
				var other_rank = ranks[Beast.SPECIES.find(other.beast.species)]
				check_eq(step.beast.position.y > other.beast.position.y, ranks[seat] < other_rank)


func test_the_menu_shows_all_four_beasts_in_its_right_half():
	var backdrop = add("res://scenery/menu_backdrop.tscn")
	var beasts = backdrop.get_children().filter(func(child): return child is Beast)
	check(Beast.SPECIES.all(func(kind): return beasts.any(func(one): return one.species == kind)))
	for window in [Vector2i(1024, 768), Vector2i(2560, 1080), Vector2i(1280, 720)]:
		get_tree().root.size = window
		await frames(1)
		var canvas = get_viewport().get_visible_rect()
		var right = canvas.grow_individual(-canvas.size.x / 2, 0, -80, 0)
		for beast in beasts:
			check(
				right.has_point(get_viewport().get_camera_3d().unproject_position(beast.position))
			)
