extends SceneTree
## The real game, on the folder given as its argument, playing match after match until it is killed.
## It prints one line of JSON for what it resumed, and one for each action after that.

var _game
var _printed = {}


func _initialize():
	# By path, since the autoloads that it names are not there yet when this script is compiled.
	load("res://storage/stored_file.gd").folder = OS.get_cmdline_user_args()[0]
	await process_frame
	_game = load(get_script().resource_path.path_join("../../game/battle_driver.gd")).new()
	root.add_child(_game)
	root.get_node("Settings").speed = 1000.0
	scene_changed.connect(_on_scene_changed)
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))


func _process(_delta):
	if _game and _game.battle and not root.get_node("SceneManager").is_changing():
		if _game.is_over():
			_game.click_on(_game.battle.results.rematch_button)
		else:
			_game.answer_by_mouse()


func _on_scene_changed():
	if current_scene.has_node("%Continue"):
		_use_menu(current_scene)
		return
	_game.adopt(current_scene)
	for event in load("res://battle/presenters/autosave.gd").EVENTS:
		_game.manager.connect(event, _print_progress)


func _use_menu(menu):
	var can_continue = menu.get_node("%Continue").visible
	var saved = root.get_node("SavedMatches")
	var found = {
		can_continue = can_continue,
		notices = root.get_node("Notices").shown(),
		replays = saved.replay_names().size(),
	}
	print(JSON.stringify(found))
	if can_continue:
		menu.get_node("%Continue").pressed.emit()
	else:
		menu.get_node("%Play").pressed.emit()
		menu.get_node("%SetupPage").get_node("%Start").pressed.emit()


func _print_progress(..._facts):
	var save = JSON.parse_string(_game.manager.save_battle())
	var is_over = not _game.manager.get_view(-1).ranking.is_empty()
	var progress = {seed = save.seed, actions = save.actions.size(), is_over = is_over}
	if progress != _printed:
		_printed = progress
		# Waiting makes this a disk that keeps up: it lacks at most the action printed last.
		if is_over:
			root.get_node("Disk").settle()
		print(JSON.stringify(progress))
		root.get_node("Disk").settle()
