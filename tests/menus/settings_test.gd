extends "menu_case.gd"


func test_each_option_applies_at_once_and_survives_a_relaunch():
	var panel = await open("%Settings")
	var steps = {MusicVolume = -5, EffectsVolume = -12, Speed = 2, ReducedMotion = 1, Language = -1}
	for stepper in steps:
		await hands.step(panel.get_node("%" + stepper), steps[stepper])
	check("Ajustes" in texts(panel) and "50%" in texts(panel))
	for _launch in 2:
		check_eq([Pace.speed, Pace.reduced_motion, tr("Play")], [2.0, true, "Jugar"])
		check(is_equal_approx(_volume("Music"), 0.25))
		check_eq([_volume("Master"), _volume("Effects")], [1.0, 0.0])
		Pace.speed = 1.0
		TranslationServer.set_locale("en")
		files.relaunch()


func test_the_game_starts_in_the_systems_language_or_else_english():
	var play = {es_CO = "Jugar", es = "Jugar", en_GB = "Play", ja = "Play"}
	for locale in play:
		Settings.system_locale = locale
		files.relaunch()
		check_eq(tr("Play"), play[locale], locale)


func test_the_panel_works_on_its_own_while_paused():
	hands.device = "gamepad"
	var panel = load("res://menus/settings/settings_panel.tscn").instantiate()
	var heard = []
	panel.closed.connect(heard.append.bind("closed"))
	Settings.changed.connect(heard.append.bind("changed"), CONNECT_ONE_SHOT)
	get_tree().paused = true
	add_child(panel)
	await hands.step(panel.get_node("%FullScreen"), 1)
	await hands.tap("cancel")
	check_eq([Settings.full_screen, panel.visible, heard], [true, false, ["changed", "closed"]])


func test_numbers_out_of_range_are_brought_into_it():
	files.put("settings.json", '{"version": 1, "speed": -3, "master_volume": 900}')
	files.relaunch()
	check_eq([Pace.speed, _volume("Master")], [Settings.SPEEDS[0], 1.0])


func _volume(bus):
	return AudioServer.get_bus_volume_linear(AudioServer.get_bus_index(bus))
