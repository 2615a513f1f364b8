extends "menu_case.gd"

const Driver = preload("../game/battle_driver.gd")


func test_mouse_alone_gets_from_the_start_menu_to_the_results():
	await _play_through("mouse")


func test_keyboard_alone_gets_from_the_start_menu_to_the_results():
	await _play_through("keyboard")


func test_gamepad_alone_gets_from_the_start_menu_to_the_results():
	await _play_through("gamepad")


func test_the_stick_gets_from_the_start_menu_to_the_results():
	await _play_through("stick")


func test_directions_reach_every_button_of_a_page_and_none_behind_it():
	hands.device = "gamepad"
	SavedMatches.store_current(files.unfinished_match())
	for number in 6:
		files.put("replays/%d.json" % number, files.finished_match())
	await launch()
	_check_reaches_only(menu.get_node("%Home"))
	for button in PAGES:
		var page = await enter(button)
		_check_reaches_only(page)
		await hands.tap("cancel")
		check(not page.visible and hands.focused() == menu.get_node(button), button)
	var setup = await enter("%Play")
	for pair in [["%Name", "%NameDialog"], ["%Start", "%Abandon"]]:
		await hands.press(setup.get_node(pair[0]))
		_check_reaches_only(setup.get_node(pair[1]))
		await hands.tap("cancel")
		check(setup.visible and hands.focused() == setup.get_node(pair[0]), pair[1])


func test_every_page_fits_the_screen_in_both_languages():
	files.put("replays/1.json", files.finished_match(["W".repeat(1000), "Moss"]))
	for language in ["en", "es"]:
		Settings.language = language
		for button in PAGES:
			var frame = (await open(button)).get_node("Center/Frame")
			check(Rect2(0, 0, 1280, 720).encloses(frame.get_global_rect()), language + button)


func _check_reaches_only(page):
	var offered = page.find_children("*", "Control", true, false).filter(
		func(control):
			return control.is_visible_in_tree() and control.focus_mode == Control.FOCUS_ALL
	)
	var reached = hands.routes().keys()
	check_eq(offered.filter(func(control): return control not in reached), [], "out of reach")
	check_eq(reached.filter(func(control): return control not in offered), [], "behind the page")
	for control in offered.filter(func(each): return each is not Stepper):
		_check_sideways_stays_in_row(control, offered)


func _check_sideways_stays_in_row(control, offered):
	var level = control.get_global_rect().get_center().y
	var row = offered.filter(
		func(other): return absf(other.get_global_rect().get_center().y - level) < 5
	)
	row.sort_custom(func(a, b): return a.global_position.x < b.global_position.x)
	var place = row.find(control)
	if place > 0:
		check_eq(control.find_valid_focus_neighbor(SIDE_LEFT), row[place - 1], str(control))
	if place + 1 < row.size():
		check_eq(control.find_valid_focus_neighbor(SIDE_RIGHT), row[place + 1], str(control))


func _play_through(device):
	hands.device = device
	var settings = await open("%Settings")
	await hands.step(settings.get_node("%Speed"), 4)
	await hands.press(settings.get_node("%Back"))
	check_eq(Pace.speed, Pace.INSTANT)
	await _set_up(await enter("%Play"))
	var game = Driver.new()
	add_child(game)
	game.adopt(await next_scene())
	var seats = game.manager.get_seats_in_play()
	check_eq(seats.map(func(seat): return seat.player_name), ["Ñu 🐸", "Condor"])
	check_eq([seats[0].species, seats[0].skin, seats[0].bot], [&"frog", 2, null])
	check_eq(seats[1].bot.difficulty, BattleBot.EASY)
	check_eq(game.manager.get_rules_in_play().to_json(), BattleRules.classic().to_json())
	while not game.is_over():
		if device == "mouse":
			game.answer_by_mouse()
		elif game.step():
			await hands.tap("accept")
		await frames(1)
	check("Ñu 🐸" in texts(game.battle.results))
	check_eq([SavedMatches.current(), SavedMatches.replay_names().size()], ["", 1])
	check_eq(Notices.shown(), [])


func _set_up(page):
	await hands.press(page.get_node("%Name"))
	await _enter_name(page.get_node("%NameDialog"))
	await hands.step(page.get_node("%Species"), -1)
	await hands.step(page.get_node("%Skin"), 2)
	await hands.press(page.get_node("%Tabs/Seat1"))
	await hands.step(page.get_node("%PlayedBy"), -1)
	await hands.step(page.get_node("%SeatCount"), -2)
	await hands.step(page.get_node("%Preset"), 1)
	await hands.press(page.get_node("%Start"))


func _enter_name(dialog):
	if hands.device == "keyboard":
		await hands.type("Ñu 🐸")
		await hands.tap("accept")
		return
	var buttons = dialog.find_children("*", "Button", true, false)
	for label in ["Ñ", "x", "Erase", "u", "Space", "🐸", "Done"]:
		await hands.press(buttons.filter(func(button): return button.text == label)[0])
