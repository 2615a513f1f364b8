extends "shots.gd"

const LONG_NAME = "[b]Ñandú 🐸 de la Niebla"


func shoot_start_menu():
	_open()
	await snap("menu_start", 40, MAIN)


func shoot_continue():
	SavedMatches.store_current(get_tree().sandbox.unfinished_match())
	var menu = _open()
	await snap("menu_continue")
	_press(menu, "%Play")
	_press(menu.get_node("%SetupPage"), "%Start")
	await snap("menu_abandon", 5)


func shoot_setup():
	var page = _open_page("%Play", "%SetupPage")
	await snap("menu_setup", 10, MAIN)
	PlayerStats.choices.seat_count = 3
	PlayerStats.choices.preset = "classic"
	var fields = {name = LONG_NAME, species = "condor", skin = 3, played_by = "human"}
	PlayerStats.choices.seats[1].take_fields(fields)
	_press(page, "%Tabs/Seat1")
	page.get_node("%Skin").grab_focus()
	await snap("menu_setup_long_name")
	_press(page, "%Name")
	await snap("menu_name", 5)


func shoot_help():
	_open_page("%HowToPlay", "%HelpPage")
	await snap("menu_help", 5, MAIN)


func shoot_replays():
	var files = get_tree().sandbox
	var page = _open_page("%Replays", "%ReplaysPage")
	await snap("menu_replays_empty", 5)
	page.close()
	var names = ["Fern", LONG_NAME, "Río 🌙", "Thistle"]
	for day in range(1, 8):
		var save = files.finished_match(names.slice(0, 2 + (day + 1) % 3), day)
		files.put("replays/2026-03-1%dT18-2%d-00_0.json" % [day, day], save if day != 4 else "{")
	_press(page.owner, "%Replays")
	await snap("menu_replays", 5, MAIN)
	_press(page.get_node("%Rows/Row0"), "%Delete")
	await snap("menu_replay_deletion", 5)


func shoot_settings():
	_open_page("%Settings", "%SettingsPanel")
	await snap("menu_settings", 5)


func shoot_credits():
	var page = _open_page("%Credits", "%CreditsPage")
	await snap("menu_credits", 5)
	page.get_node("%Sheet").step(8)
	await snap("menu_credits_licence", 5)


func shoot_notice():
	get_tree().sandbox.put("match.json", "{")
	SavedMatches.reload()
	_open()
	await snap("menu_notice", 5)


func _open():
	var menu = load("res://menus/start_menu.tscn").instantiate()
	add_child(menu)
	return menu


func _open_page(button, page):
	var menu = _open()
	_press(menu, button)
	return menu.get_node(page)


func _press(scene, button):
	scene.get_node(button).pressed.emit()
