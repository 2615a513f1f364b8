extends "editor_case.gd"

const FLAT_OUT = """extends BattleManager
func _ready():
	for index in 300:
		match_seed = index + 1
		start_battle()
		run_until_blocked()
"""

var tab


func before_each():
	await super()
	ProjectSettings.set_setting("editor/run/main_run_args", "--headless")
	EditorInterface.get_editor_settings().set_setting("run/auto_save/save_before_running", false)
	tab = editor.find_children("Battle", "VBoxContainer", true, false)[0]
	tab.get_parent().current_tab = tab.get_index()
	manager.seats = [bot_seat(), bot_seat()]
	await frames(3)


func give_script(node, source):
	var script = GDScript.new()
	script.source_code = source
	script.reload()
	node.set_script(script)


func play_until(state):
	save()
	EditorInterface.play_current_scene()
	var debugger = tab.get_parent()
	while not debugger is EditorDock:
		debugger = debugger.get_parent()
	debugger.make_visible()
	await until(func(): return tab.get_node("%Diagram").active == state, state, PATIENCE)
	await frames(2)


func lines():
	return tab.get_node("%Events").get_root().get_children().map(
		func(row): return "%s %s" % [row.get_text(0), row.get_text(1)]
	)


func test_the_tab_follows_a_match_into_a_custom_state():
	manager.match_seed = -9_007_199_254_740_993
	var state = add(manager, BattleState.new(), "Drumroll")
	state.runs_before = BattleState.REFEREE
	await play_until("Drumroll")
	check_eq(tab.get_node("%Seed").text, "-9007199254740993")
	check_eq(lines().front(), "state_changed BattleLoop → Drumroll")
	check_eq(lines().back(), "state_changed → BattleStart")
	check_eq(lines().filter(func(line): return line.begins_with("dice_rolled seat")).size(), 2)
	check(not tab.get_node("%Copy").disabled)
	# There is no clipboard without a display, so this is what the button would put there.
	check_eq(JSON.parse_string(tab._shown.latest.save).seats.size(), 2)


func test_matches_that_run_flat_out_are_thinned_and_end_up_right():
	manager.autostart = false
	give_script(manager, FLAT_OUT)
	await play_until("BattleEnd")
	await until(func(): return lines().front().begins_with("battle_ended"), "the end", PATIENCE)
	await until(func(): return tab.get_node("%Seed").text == "300", "the last match", PATIENCE)
	check(lines().any(func(line): return "too fast to show" in line))
	check(lines().size() <= 1000)
