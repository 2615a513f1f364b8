extends "menu_case.gd"

const AWKWARD_NAMES = [
	"[b]Ñandú[/b]", "Play", "{name} %s \\n", "🦊🏔️👩‍🚀", "WWWWWWWWWWWWWWWWWWWWWWWW"
]


func test_the_last_choices_come_back_after_a_relaunch():
	var page = await open("%Play")
	await hands.step(page.get_node("%Species"), 1)
	await hands.step(page.get_node("%Skin"), -1)
	await hands.step(page.get_node("%SeatCount"), -1)
	await hands.step(page.get_node("%Preset"), 1)
	var before = texts(page)
	files.relaunch()
	page = await open("%Play")
	check_eq(texts(page), before)
	check("King" in before and "Classic" in before and "3" in before, str(before))
	var beast = page.get_node("%Preview").beast
	check_eq([beast.species, beast.skin], [&"condor", 3])
	check_eq([PlayerStats.species, PlayerStats.skin], [&"condor", 3])


func test_powers_show_the_beasts_ability_and_two_against_two_is_remembered():
	var page = await open("%Play")
	check(not page.get_node("%Ability").visible)
	await hands.step(page.get_node("%Preset"), -1)
	check("Roar" in page.get_node("%Ability").get_text())
	await hands.step(page.get_node("%Species"), 1)
	check("Dive" in page.get_node("%Ability").get_text())
	await hands.step(page.get_node("%SeatCount"), 1)
	files.relaunch()
	page = await open("%Play")
	check("2 against 2" in texts(page))
	check(PlayerStats.choices.rules().power_set != null)
	check_eq(PlayerStats.choices.battle_seats().map(func(seat): return seat.side), [0, 0, 1, 1])
	await hands.step(page.get_node("%SeatCount"), -1)
	check_eq(PlayerStats.choices.battle_seats().map(func(seat): return seat.side), [-1, -1, -1, -1])


func test_an_empty_tab_adds_one_player_and_dropping_a_seat_leaves_it():
	PlayerStats.choices.seat_count = 2
	var page = await open("%Play")
	await hands.press(page.get_node("%Tabs/Seat3"))
	check_eq([PlayerStats.choices.seat_count, page.get_node("%NameValue").text], [3, "Chameleon"])
	await hands.step(page.get_node("%SeatCount"), -1)
	check_eq(page.get_node("%NameValue").text, "Condor")


func test_names_show_and_come_back_as_typed():
	hands.device = "keyboard"
	Settings.language = "es"
	for typed in AWKWARD_NAMES:
		PlayerStats.choices.seats[0].player_name = ""
		var page = await open("%Play")
		await hands.press(page.get_node("%Name"))
		await hands.type(typed)
		await hands.tap("accept")
		check_eq(texts(page).count(typed), 2, typed)
		check(page.get_node("%NameValue").size.x < 400, "a long name takes no more room")
		files.relaunch()
		check_eq(PlayerStats.player_name, typed)


func test_a_name_stops_at_its_limit_and_escape_discards_it():
	hands.device = "keyboard"
	var page = await open("%Play")
	await hands.press(page.get_node("%Name"))
	await hands.type("o".repeat(30))
	await hands.tap(SIDE_BOTTOM)
	check(hands.focused() is Button, "down leaves the field")
	await hands.type("o")
	check_eq(hands.focused().text.length(), SeatChoice.MOST_NAME_CHARACTERS)
	await hands.tap("cancel")
	check(page.visible and not page.get_node("%NameDialog").visible)
	check_eq(PlayerStats.player_name, "Player 1")


func test_the_games_own_fonts_draw_accents_and_emoji():
	var theme = ThemeDB.get_project_theme()
	for font in [theme.default_font, theme.get_font("font", "NameLabel")]:
		for character in NameDialog.CHARACTERS + NameDialog.CHARACTERS.to_upper() + "🦊😀❤[]¿":
			check(font.has_char(ord(character)), character)


func test_default_names_are_in_the_players_language_and_tell_twins_apart():
	Settings.language = "es"
	PlayerStats.choices.seats[2].species = &"frog"
	var names = PlayerStats.choices.battle_seats().map(func(seat): return seat.player_name)
	check_eq(names, ["Jugador 1", "Cóndor", "Rana 3", "Rana 4"])
	await frames(2)
	check_eq(PlayerStats.player_name, "Jugador 1")


func test_a_new_match_over_an_unfinished_one_asks_first():
	SavedMatches.store_current(files.unfinished_match())
	var page = await open("%Play")
	var question = page.get_node("%Abandon")
	await hands.press(page.get_node("%Start"))
	await hands.press(question.get_node("%Back"))
	check(not SceneManager.is_changing())
	check_eq(SavedMatches.current(), files.unfinished_match())
	await hands.press(page.get_node("%Start"))
	await hands.press(question.get_node("%Confirm"))
	check(await next_scene() is Battle)
	check(SavedMatches.current() not in ["", files.unfinished_match()])
