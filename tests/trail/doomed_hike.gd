extends SceneTree
## The real game, on the folder given as its argument, winning its way up the Trail until it is
## killed. It prints a line for every change of the journey.

var _hiker


func _initialize():
	# By path, since the autoloads that they name are not there yet when this script is compiled.
	load("res://storage/stored_file.gd").folder = OS.get_cmdline_user_args()[0]
	await process_frame
	_hiker = load(get_script().resource_path.path_join("../hiker.gd")).new()
	root.add_child(_hiker)
	root.get_node("Settings").speed = 1000.0
	await _hiker.launch()
	_hiker.journey.changed.connect(func(): print("changed"))
	while not _hiker.journey.is_finished():
		await _advance()
	print("finished")


func _advance():
	var trail = _hiker.trail
	if trail == null:
		await _hiker.fight(_win)
		await _hiker.go_back()
	elif trail.shop.visible:
		trail.shop.close()
	elif trail.dialogue.visible:
		await _hiker.listen()
	else:
		await _hiker.take_on(_hiker.journey.passed)


## Heals first, since a defeat would blur the count of coins.
func _win():
	if _hiker.step() == &"roll":
		_hiker.manager.apply_effect(0, {kind = "heal", amount = 99})
	_hiker.answer_by_force()
