extends "editor_case.gd"

var panel


func before_each():
	await super()
	manager.rules = BattleRules.classic()
	EditorInterface.edit_resource(manager.rules)
	await frames(3)
	panel = EditorInterface.get_inspector().find_child("SimulatePanel", true, false)


func press():
	panel.get_node("%Simulate").pressed.emit()


func test_simulate_shows_who_wins_and_for_how_long_until_the_rules_change():
	press()
	check(not panel.get_node("%Results").visible, "the button returns before the results are in")
	await until(func(): return panel.get_node("%Results").visible, "results", PATIENCE)
	var rates = panel.get_node("%Rates").get_children().filter(func(cell): return cell.visible)
	check_eq(rates[3].text, "2nd to play wins")
	check(rates[5].text.to_float() > 80, "classic rules favour the last player")
	check_eq(rates[6].text, "Ties")
	check("rounds on average" in panel.get_node("%Length").text)

	manager.rules.health = 2
	await frames(2)
	check(not panel.get_node("%Results").visible)
	check("Simulate again" in panel.get_node("%Note").text)


func test_a_long_run_can_be_stopped_or_left():
	panel.get_node("%Difficulty").select(BattleBot.HARD)
	press()
	await frames(5)
	check_eq(panel.get_node("%Simulate").text, "Stop")
	press()
	await until(func(): return panel.get_node("%Simulate").text == "Simulate", "stop", PATIENCE)
	press()
	EditorInterface.edit_node(scene)
	await frames(3)
	check(not is_instance_valid(panel))


func test_impossible_rules_are_explained():
	manager.rules.health = 0
	# The panel's words are what counts; the same warning in the log would fail the whole run.
	Engine.print_error_messages = false
	press()
	Engine.print_error_messages = true
	check("rules.health must be from 1" in panel.get_node("%Note").text)
