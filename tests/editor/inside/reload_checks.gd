extends "editor_case.gd"


func test_a_reloaded_library_keeps_the_scene_the_warnings_and_the_panels():
	manager.rules = BattleRules.classic()
	manager.seats = [bot_seat(), bot_seat()]
	manager.seats[1].bot.difficulty = BattleBot.HARD
	add(manager, BattleState.new(), "Phase").runs_after = BattleState.TURN
	save()
	var before = FileAccess.get_file_as_string(scene.scene_file_path)
	EditorInterface.edit_resource(manager.rules)
	await frames(3)
	var panel = EditorInterface.get_inspector().find_child("SimulatePanel", true, false)
	panel.get_node("%Difficulty").select(BattleBot.HARD)
	panel.get_node("%Simulate").pressed.emit()

	var library = "res://addons/beast_battle/beast_battle.gdextension"
	check_eq(GDExtensionManager.reload_extension(library), GDExtensionManager.LOAD_STATUS_OK)
	GDExtensionManager.extensions_reloaded.emit()
	await frames(10)

	save()
	check_eq(FileAccess.get_file_as_string(scene.scene_file_path), before)
	check_eq(
		(
			editor
			. find_children("Battle*", "VBoxContainer", true, false)
			. filter(func(found): return found.has_node("%Diagram"))
			. size()
		),
		1
	)
	panel = EditorInterface.get_inspector().find_child("SimulatePanel", true, false)
	check_eq(panel.get_node("%Simulate").text, "Simulate")
	manager.seats.pop_back()
	await until_warned(manager, "at least 2 seats")
