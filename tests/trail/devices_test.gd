extends "trail_case.gd"


func test_the_mouse_alone():
	await _play_with("mouse")


func test_the_keyboard_alone():
	await _play_with("keyboard")


func test_the_d_pad_alone():
	await _play_with("gamepad")


func test_the_stick_alone():
	await _play_with("stick")


## Talks, walks, battles, shops, pauses and starts over.
func _play_with(device):
	var hands = hiker.hands
	hands.device = device
	await hiker.launch()
	await hiker.take_on(TrailStory.CAMP)
	check_eq(journey.count(&"potion"), 2)
	await hiker.take_on(stop(&"pebble"))
	await hiker.fight(hiker.answer_by_mouse if device == "mouse" else _accept)
	await hiker.go_back()
	check_eq(trail.mode, Trail.Mode.DIALOGUE)

	await hiker.launch_at(stop(&"clover"), 8)
	await hiker.take_on(stop(&"clover"))
	await hands.press(trail.shop.wares[&"charm"].button)
	await hands.press(trail.shop.get_node("%Back"))
	check_eq([journey.count(&"charm"), trail.mode], [1, Trail.Mode.EXPLORING])

	await hiker.visit(stop(&"thistle"))
	await _pause()
	await hands.press(trail.pause_menu.resume_button)
	await hiker.choose(1)
	check_eq(trail.mode, Trail.Mode.EXPLORING)

	await _pause()
	await hands.press(trail.pause_menu.get_node("Menu/Column/StartOver"))
	check_eq(journey.passed, stop(&"thistle"), "it asks first")
	await hands.press(trail.pause_menu.get_node("Question").get_node("%Confirm"))
	await until(func(): return not SceneManager.is_changing())
	check_eq([stored().passed, stored().roster.size(), get_tree().paused], [0.0, 1, false])
	check_eq(trail.hud.goal.text, TrailStory.STOPS[0].goal)


func _pause():
	hiker.use(trail.hud.pause_button, hiker.hands.device)
	await frames(2)
	check(get_tree().paused)


func _accept():
	if hiker.step():
		hiker.press_action(&"ui_accept", hiker.hands.device)
