extends "../menus/menu_case.gd"


func test_play_opens_a_battle_with_the_players_beast():
	PlayerStats.choices.seats[0].player_name = "Frailejón"
	PlayerStats.choices.seats[0].species = &"frog"
	await hands.press((await open("%Play")).get_node("%Start"))
	var battle = await next_scene()
	check("Frailejón" in texts(battle.hud.players))
	check_eq(battle.players[battle.viewer].species, &"frog")


func test_continue_is_offered_only_with_an_unfinished_match_and_resumes_it():
	await launch()
	check(not menu.get_node("%Continue").visible)
	SavedMatches.store_current(files.unfinished_match())
	files.relaunch()
	await launch()
	check_eq(hands.focused(), menu.get_node("%Continue"))
	await hands.press(menu.get_node("%Continue"))
	var saved_seed = JSON.parse_string(files.unfinished_match()).seed
	check_eq(str((await next_scene()).manager.get_seed()), saved_seed)


func test_how_to_play_leads_to_the_guided_match_and_keeps_continue():
	SavedMatches.store_current(files.unfinished_match())
	await hands.press((await open("%HowToPlay")).get_node("%Guided"))
	check_eq((await next_scene()).plan.kind, BattlePlan.Kind.TUTORIAL)
	check_eq(SavedMatches.current(), files.unfinished_match())


func test_a_second_request_during_the_fade_is_ignored():
	var changes = []
	var note = changes.append.bind(true)
	get_tree().scene_changed.connect(note)
	SceneManager.go_to_start_menu()
	SceneManager.go_to_battle()
	await frames(60)
	get_tree().scene_changed.disconnect(note)
	check_eq(changes.size(), 1)
	check(get_tree().current_scene is StartMenu)


func test_leaving_a_paused_game_unpauses_it():
	get_tree().paused = true
	SceneManager.go_to_start_menu()
	await frames(60)
	check(get_tree().current_scene is StartMenu and not get_tree().paused)


func test_a_missing_scene_is_reported_and_changes_nothing():
	expect_error("no scene at res://nowhere.tscn")
	SceneManager.go_to("res://nowhere.tscn")
	check(not SceneManager.is_changing())
