extends "../trail/hiker.gd"
## The Trail, from the camp to the ending.


func shoot_camp():
	await launch()
	await snap("trail_01_camp", 20, MAIN)
	await visit(0)
	await listen()
	await snap("trail_02_talk", 90, MAIN)
	press_key(KEY_ESCAPE)
	await snap("trail_03_pause", 3)
	await hands.press(trail.pause_menu.get_node("Menu/Column/StartOver"))
	await snap("trail_04_start_over", 3)


func shoot_path():
	hands.device = "keyboard"
	await launch_at(TrailStory.find(&"clover"), 25)
	await steer(1, func(): return trail.world.within_reach() != null)
	await snap("trail_05_stall", 60)
	await take_on(journey.passed)
	await snap("trail_06_shop")
	await launch_at(TrailStory.find(&"drizzle"), 40)
	await visit(journey.passed)
	await listen()
	await snap("trail_07_rain", 90)


func shoot_battles():
	await launch_at(TrailStory.find(&"puddle"), 15)
	await take_on(journey.passed)
	await until(func(): return step() == &"roll")
	await snap("trail_08_wild")
	await fight(answer_by_force.bind(true))
	await snap("trail_09_defeat")


func shoot_pairs():
	await launch_at(TrailStory.find(&"bramble"))
	await take_on(journey.passed)
	await until(func(): return step() == &"roll")
	await snap("trail_09_pairs")


func shoot_summit():
	await launch_at(TrailStory.find(&"old_mist"), 60)
	await snap("trail_10_summit", 20, MAIN)
	await take_on(journey.passed)
	await play_until(
		func(): return step() == &"roll" and battle.view().players[1].form, answer_well
	)
	await snap("trail_10_elder", 40)
	await fight(answer_by_force)
	await snap("trail_11_victory")
	await go_back()
	await snap("trail_12_guardian", 90)
	await choose(0)
	await snap("trail_13_ending", 100, MAIN)
