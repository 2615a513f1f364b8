extends Node
## An autoload for the exported game, whose test starts it twice. `begin` plays a round and quits;
## `finish` continues that match to its results. Anything amiss is an error in the output.

var _visit: String = OS.get_cmdline_user_args()[0]
var _manager: BattleManager


func _ready():
	await _until(func(): return get_tree().current_scene != null)
	_require(OS.has_feature("template_release"), "this is a release build")
	_require(tr("Play") != "Play", "the menu is in Spanish")
	_require(not "" in Licences.texts().values(), "every licence is packed")
	await _require_music("menu")
	Settings.speed = Pace.INSTANT
	if _visit == "begin":
		await _begin()
	else:
		await _finish()
	print("Visited: " + _visit)
	get_tree().quit()


func _begin():
	_require(SavedMatches.current() == "", "there is nothing to continue")
	var seats: Array[BattleSeat] = [BattleSeat.new(), BattleSeat.new()]
	seats[1].bot = BattleBot.new()
	seats[1].bot.difficulty = BattleBot.HARD
	await _open(BattlePlan.new_match(BattleRules.powers(), seats))
	_require(
		not _manager.get_definition(&"ability", &"roar").is_empty(),
		"the powers' resources are found"
	)
	await _until(func(): return _manager.get_view(0).round == 2)
	_manager.hold()
	await _require_music("battle")


func _finish():
	await _open(BattlePlan.resume(SavedMatches.current()))
	_require(_manager.get_view(0).round >= 2, "the match goes on from its save")
	await _until(func(): return get_tree().current_scene.results.visible)
	_require(_manager.get_view(0).ranking.size() == 2, "both players are ranked")
	_require(SavedMatches.replay_names().size() == 1, "the replay is filed")
	_require(SavedMatches.current() == "", "Continue is cleared")


func _open(plan: BattlePlan):
	SceneManager.go_to_battle(plan)
	await _until(func(): return get_tree().current_scene is Battle)
	_manager = get_tree().current_scene.manager
	await _until(func(): return not _manager.get_seats_in_play().is_empty())


func _process(_delta):
	if not _manager or _manager.get_seats_in_play().is_empty():
		return
	_manager.warn_on_refusal = false
	if not _manager.valid_rocks().is_empty():
		_manager.move_to_rock(_manager.valid_rocks()[0])
	elif not _manager.playable_cards().is_empty():
		_manager.play_card(_manager.playable_cards()[0])
	else:
		_manager.roll_dice()


func _require_music(track: String):
	await _until(func(): return MusicManager.current_music == track)
	var players := MusicManager.find_children("*", "AudioStreamPlayer", true, false)
	var is_theme := func(player): return player.playing and player.stream.get_length() > 45
	_require(players.any(is_theme), "the %s music plays" % track)


func _until(condition: Callable):
	while not condition.call():
		await get_tree().process_frame


func _require(condition: bool, what: String):
	if not condition:
		push_error("Expected that " + what)
