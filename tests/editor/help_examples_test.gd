extends "../harness/test_case.gd"
## The scripts on the F1 pages, taken from the doc comments.

const Page = preload("../manual/page.gd")


func example_in(file):
	var comments = RegEx.create_from_string("(?m)^ */// ?")
	var text = comments.sub(Page.text("rust/extension/src/" + file), "", true)
	return Page.compile(text.get_slice("```gdscript\n", 1).get_slice("```", 0)).new()


func test_the_manager_the_bot_and_the_state_play_a_match_together():
	var manager = example_in("manager.rs")
	var rival = BattleSeat.new()
	rival.bot = example_in("resources/bot.rs")
	manager.seats = [BattleSeat.new(), rival]
	var state = example_in("states/custom.rs")
	state.name = "Pause"
	manager.add_child(state)
	var entered = []
	manager.state_changed.connect(func(_from, to): entered.append(to))
	add_child(manager)
	check_eq((await manager.battle_ended).size(), 2)
	check_eq(entered.count(&"Pause"), entered.count(&"BattleReferee"))
	check_eq(rival.bot._choose_rock({}, PackedInt32Array([3, 10])), 10)


func test_the_simulation_plays_its_matches():
	var simulation = example_in("simulation.rs")
	add_child(simulation)
	check_eq((await simulation.finished).matches, 1000)
