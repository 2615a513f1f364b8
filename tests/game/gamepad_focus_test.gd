extends "../trail/trail_case.gd"
## Godot sends a gamepad's input even while another program has the focus.


func after_each():
	_focus(true)
	_tilt(0.0)


func test_it_does_not_work_the_menus():
	get_tree().change_scene_to_file(SceneManager.START_MENU)
	await frames(3)
	var play = get_viewport().gui_get_focus_owner()
	var page = get_tree().current_scene.get_node("%SetupPage")
	_focus(false)
	for button in [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A]:
		hiker.press_pad(button)
	check(play.has_focus() and not page.visible)
	_focus(true)
	hiker.press_pad(JOY_BUTTON_A)
	check(page.visible)


func test_the_windows_own_focus_lets_it_in_again():
	var press = InputEventJoypadButton.new()
	press.button_index = JOY_BUTTON_A
	_focus(false)
	check(not press.is_action(&"ui_accept"))
	GamepadGate.notification(NOTIFICATION_WM_WINDOW_FOCUS_IN)
	check(press.is_action(&"ui_accept"))


func test_it_plays_no_card_and_presses_no_shortcut():
	hiker.open("hbbb")
	await hiker.play_to_step(&"card")
	hiker.press_key(KEY_RIGHT)
	_focus(false)
	_focus(false)
	for button in JOY_BUTTON_SDL_MAX:
		hiker.press_pad(button)
	await frames(3)
	check_eq([hiker.step(), get_tree().paused, Settings.speed], [&"card", false, Pace.INSTANT])
	check_eq(LastInput.device, LastInput.Device.KEYBOARD, "the key caps stay as they were")
	_focus(true)
	hiker.press_pad(JOY_BUTTON_A)
	check_eq(hiker.step(), &"")
	hiker.battle.free()


func test_a_held_stick_stops_walking_until_the_focus_is_back():
	await hiker.launch_at(stop(&"clover"))
	_tilt(-1.0)
	check(await _is_walking())
	_focus(false)
	check(not await _is_walking(), "held as the focus went")
	_tilt(-0.9)
	check(not await _is_walking(), "moved without the focus")
	_tilt(0.0)
	_focus(true)
	check(not await _is_walking(), "let go without the focus")
	_tilt(-1.0)
	check(await _is_walking())


## As the system tells Godot.
func _focus(is_gained):
	get_tree().notification(
		NOTIFICATION_APPLICATION_FOCUS_IN if is_gained else NOTIFICATION_APPLICATION_FOCUS_OUT
	)


func _tilt(amount):
	var motion = InputEventJoypadMotion.new()
	motion.axis = JOY_AXIS_LEFT_X
	motion.axis_value = amount
	Input.parse_input_event(motion)
	Input.flush_buffered_events()


func _is_walking():
	var start = trail.world.walker.place
	await frames(4)
	return trail.world.walker.place != start
