extends "../harness/test_case.gd"

const FOLDER = "res://addons/beast_battle/example/"


func offered(example):
	return example.find_children("*", "Button", true, false).filter(
		func(button):
			var takes_clicks = button.mouse_filter != Control.MOUSE_FILTER_IGNORE
			return takes_clicks and button.is_visible_in_tree() and not button.disabled
	)


func test_it_is_played_to_the_end_and_restarted_by_mouse():
	var example = load(FOLDER + "example.tscn").instantiate()
	var battle = example.get_node("%BattleManager")
	battle.match_seed = 3
	var played = []
	battle.card_played.connect(func(seat, _card, _slot): played.append(seat))
	var stage = Control.new()
	stage.size = get_viewport().get_visible_rect().size
	stage.add_child(example)
	add_child(stage)
	await battle.round_started
	await frames(1)
	for _click in 200:
		await until(func(): return not offered(example).is_empty(), "something to click")
		if example.get_node("%Again").visible:
			break
		await click(offered(example)[0].get_global_rect().get_center())
	check(0 in played, "the human played a card")
	var winner = battle.get_seats_in_play()[battle.get_view(0).ranking[0].seat]
	check(example.get_node("%Prompt").text in [winner.player_name + " won!", "A tie!"])

	await click(example.get_node("%Again").get_global_rect().get_center())
	await until(func(): return example.get_node("%Prompt").text == "Round 1", "a new match")


func test_it_has_under_100_lines_of_gdscript():
	var lines = 0
	for file in DirAccess.get_files_at(FOLDER):
		if file.ends_with(".gd"):
			lines += FileAccess.get_file_as_string(FOLDER + file).count("\n")
	check(lines > 0 and lines < 100, str(lines))
