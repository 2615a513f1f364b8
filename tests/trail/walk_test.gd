extends "trail_case.gd"

const TIME_LIMIT = 600
const MOST_BATTLES = 60


func test_the_whole_trail_from_the_menu_to_the_ending():
	SceneManager.go_to_start_menu()
	await hiker.arrival()
	await hiker.hands.press(get_tree().current_scene.get_node("%Trail"))
	await until(func(): return trail != null and not SceneManager.is_changing())
	check_eq(MusicManager.current_music, &"trail")
	var results = []
	while not journey.is_finished() and results.size() < MOST_BATTLES:
		# A frog that was beaten waits for another try.
		var is_frog_due = journey.passed > stop(&"puddle") and journey.friends.is_empty()
		var next = stop(&"puddle") if is_frog_due else journey.passed
		check_eq(trail.hud.goal.text, TrailStory.STOPS[journey.passed].goal)
		await hiker.take_on(next)
		if journey.rival != -1:
			results.append(await _play_and_return(next))
		elif trail.shop.visible:
			await hiker.hands.press(trail.shop.wares[&"potion"].button)
			await hiker.hands.press(trail.shop.get_node("%Back"))
	for result in [&"won", &"fled", &"befriended"]:
		check(result in results, "%s in %s" % [result, results])
	check(trail.ending.visible, "the ending, after %s" % [results])
	await hiker.hands.press(trail.ending.stay_button)
	await until(func(): return not SceneManager.is_changing())
	check_eq(trail.mode, Trail.Mode.EXPLORING)
	check_eq(trail.hud.goal.text, TrailHud.FINISHED)
	check_eq(files.files().filter(func(file): return "match" in file), [])
	check_eq(SavedMatches.replay_names().size(), 0)
	check_eq(Notices.shown(), [])


func test_a_defeat_costs_coins_and_ends_at_the_camp_healed():
	for purse in [[25, 15], [4, 0]]:
		await hiker.launch_at(stop(&"thistle"), purse[0])
		await hiker.take_on(stop(&"thistle"))
		var outcome = await hiker.fight(hiker.answer_by_force.bind(true))
		check_eq(outcome.result, &"lost")
		await hiker.go_back()
		check_eq(journey.coins, purse[1])
		check_eq(journey.passed, stop(&"thistle"))
		check_eq(trail.world.within_reach().terrace, TrailStory.CAMP)
		check_eq(
			journey.roster.map(func(beast): return beast.health), [6, 5], "healed, and tougher"
		)
		await hiker.choose(0)
		await until(func(): return not SceneManager.is_changing())
		check_eq(trail.world.within_reach().terrace, stop(&"thistle"), "flown back")


func test_defeats_toughen_a_beast_only_so_far():
	var unlucky = Journey.new()
	for defeat in 6:
		unlucky.begin_battle(stop(&"pebble"))
		unlucky.end_battle({result = &"lost", roster = unlucky.roster, items_used = {}})
	check_eq(unlucky.roster[0].max_health, TrailStory.TOUGHEST)


func test_the_trader_sells_only_what_can_be_paid_for_and_carried():
	await hiker.launch_at(stop(&"clover"), 35)
	await hiker.take_on(stop(&"clover"))
	for item in [&"potion", &"potion", &"great_charm", &"charm"]:
		await hiker.hands.press(trail.shop.wares[item].button)
	check_eq(stored().items, {"potion": 3.0, "great_charm": 1.0})
	check_eq(stored().coins, 5)


func test_the_mist_cannot_be_passed_and_starts_the_talk():
	hiker.hands.device = "keyboard"
	await hiker.launch_at(stop(&"pebble"))
	await hiker.steer(1, func(): return trail.mode == Trail.Mode.DIALOGUE)
	check(trail.world.walker.place.x <= TrailRoute.limit(stop(&"pebble")) + 0.01)
	await frames(60)
	var place = trail.world.walker.place
	var start = Engine.get_process_frames()
	await hiker.steer(-1, func(): return Engine.get_process_frames() > start + 20)
	check_eq(trail.world.walker.place, place, "nobody walks while talking")
	await hiker.choose(2)
	check_eq(trail.mode, Trail.Mode.EXPLORING)
	await hiker.steer(-1, func(): return trail.world.walker.place.x < place.x - 3.0)


func test_nobody_walks_into_another_beast_and_everyone_can_be_reached():
	await hiker.launch_at(TrailStory.STOPS.size())
	var world = trail.world
	var party = [world.walker] + world.followers
	var everyone = party + world.inhabitants.filter(func(each): return each.visible)
	# Along the verge on which they stand, both ways, and then turning back on the followers.
	var legs = [[-1, -1, TrailRoute.START], [1, -1, TrailRoute.END], [-1, 0, 90.0], [1, 1, 98.0]]
	var closest = INF
	for leg in legs + [[-1, 1, 90.0]]:
		var held = [&"trail_left" if leg[0] < 0 else &"trail_right"]
		held += [[&"trail_up"], [], [&"trail_down"]][leg[1] + 1]
		for action in held:
			Input.action_press(action)
		for frame in 3000:
			if (leg[2] - world.walker.place.x) * leg[0] < 0.01:
				break
			await frames(1)
			for one in party:
				for other in everyone.slice(everyone.find(one) + 1):
					var sizes = one.beast.scale.x + other.beast.scale.x
					closest = minf(closest, one.place.distance_to(other.place) / sizes)
		for action in held:
			Input.action_release(action)
		check(absf(leg[2] - world.walker.place.x) < 0.3, "stuck at %s" % world.walker.place)
	check(closest > 0.39, "two beasts came within %f of their sizes" % closest)
	for terrace in world.inhabitants.size():
		var doorstep = TrailRoute.doorstep(terrace)
		check(world.walker.footing(doorstep).is_equal_approx(doorstep), str(terrace))


## Returns the result, once its talk is over.
func _play_and_return(rival):
	var place = journey.place
	var coins = journey.coins
	var answers = {
		stop(&"puddle"): hiker.answer_by_befriending,
		stop(&"drizzle"): hiker.answer_by_befriending,
		stop(&"thistle"): hiker.answer_by_switching,
		stop(&"landslide"): hiker.answer_by_fleeing,
	}
	var outcome = await hiker.fight(answers.get(rival, hiker.answer_well))
	await hiker.go_back()
	check_eq(trail.mode, Trail.Mode.DIALOGUE)
	check_eq(trail.hud.coins.number.text, str(journey.coins))
	check_eq(trail.hud.roster.get_child_count(), outcome.roster.size())
	if outcome.result != &"lost":
		check(trail.world.walker.place.distance_to(place) < 0.05, "back where they stood")
		check_eq(journey.coins, coins + outcome.reward)
	await hiker.listen()
	if trail.dialogue.visible:
		await hiker.choose(0)
	await until(func(): return not SceneManager.is_changing())
	return outcome.result
