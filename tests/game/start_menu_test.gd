extends "battle_case.gd"


func after_each():
	await until(func(): return not SceneManager.is_changing())
	PlayerStats.player_name = "Player"
	PlayerStats.species = &"bear"


func test_play_opens_a_battle_with_the_players_beast():
	PlayerStats.player_name = "Inés"
	PlayerStats.species = &"frog"
	get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await frames(3)
	game.click_on(get_tree().current_scene.get_node("%Play"))
	await until(func(): return get_tree().current_scene is Battle, "the battle opens", 120)
	game.adopt(get_tree().current_scene)
	await game.play_to_step(&"roll")
	check("Inés" in texts(game.hud.players))
	check_eq(game.battle.players[game.battle.viewer].species, &"frog")


func test_a_second_request_during_the_fade_is_ignored():
	var changes = record(get_tree().scene_changed)
	SceneManager.go_to_start_menu()
	SceneManager.go_to_battle()
	await frames(60)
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
