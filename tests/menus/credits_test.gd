extends "menu_case.gd"


func test_the_sheets_hold_every_notice_whole():
	var page = await open("%Credits")
	var read = ""
	for sheet in page.get_node("%Sheet").options.size():
		var labels = -1
		while labels != texts(page).size():
			labels = texts(page).size()
			await frames(2)
		read += "\n".join(texts(page))
		var frame = page.get_node("Center/Frame").get_global_rect()
		check(Rect2(0, 0, 1280, 720).encloses(frame), "sheet %d fits" % sheet)
		await hands.step(page.get_node("%Sheet"), 1)
	var notices = ["BCC DevTeam", "Frank Wen", "SIL Open Font License", "godot-core v"]
	notices += [Engine.get_license_text()] + Engine.get_license_info().values()
	notices += Licences.FILES.values().map(FileAccess.get_file_as_string)
	for component in Engine.get_copyright_info():
		for part in component.parts:
			notices += [component.name, part.license] + Array(part.copyright)
	for notice in notices:
		check(notice and notice in read, notice.left(80))


func test_keys_and_gamepads_turn_and_scroll_the_sheets():
	for device in ["keyboard", "gamepad"]:
		hands.device = device
		var page = await open("%Credits")
		for sheet in [1, 2]:
			await hands.tap(SIDE_RIGHT)
			await hands.hold(SIDE_BOTTOM, 20)
			check_eq(page.get_node("%Sheet").index, sheet)
		check(page.get_node("%Scroll").scroll_vertical > 100)
		await hands.tap(SIDE_LEFT)
		check_eq([page.get_node("%Sheet").index, page.get_node("%Scroll").scroll_vertical], [1, 0])


func test_the_mouse_wheel_scrolls_a_sheet():
	var page = await open("%Credits")
	await hands.step(page.get_node("%Sheet"), 2)
	await frames(20)
	var wheel = InputEventMouseButton.new()
	wheel.position = page.get_node("%Scroll").get_global_rect().get_center()
	wheel.button_index = MOUSE_BUTTON_WHEEL_DOWN
	for is_pressed in [true, false]:
		wheel.pressed = is_pressed
		get_tree().root.push_input(wheel, true)
	check(page.get_node("%Scroll").scroll_vertical > 0)
