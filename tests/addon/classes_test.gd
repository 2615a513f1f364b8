extends "../harness/test_case.gd"
## What the editor's completion and inspector go by.


func property(type, property_name):
	var properties = ClassDB.class_get_property_list(type, true)
	return properties.filter(func(found): return found.name == property_name)[0]


func test_enums_work_by_name_by_constant_and_by_number():
	var level: BattleBot.Difficulty = BattleBot.Difficulty.HARD
	var element: BattleRules.Element = BattleRules.rock_element(4)
	check_eq([level, element], [BattleBot.HARD, BattleRules.FIRE])
	check_eq(BattleState.Stage.LOOP, BattleState.LOOP)
	check(BattleRules.beats(4, 1))
	var bot = BattleBot.new()
	bot.difficulty = 0
	check_eq(bot.difficulty, BattleBot.EASY)


func test_enum_properties_name_their_enum_and_its_values():
	var difficulty = property("BattleBot", "difficulty")
	check_eq(difficulty.class_name, "BattleBot.Difficulty")
	check_eq(difficulty.hint_string, "Easy:0,Normal:1,Hard:2")
	check_eq(property("BattleState", "runs_after").class_name, "BattleState.Stage")


func test_signals_and_arrays_are_typed():
	check("BattleSeat" in property("BattleManager", "seats").hint_string)
	for type in ["BattleManager", "BattleSimulation"]:
		for info in ClassDB.class_get_signal_list(type, true):
			for argument in info.args:
				var is_bare_array = argument.type == TYPE_ARRAY and not argument.hint_string
				check(argument.type != TYPE_NIL and not is_bare_array, info.name)


func test_nothing_listens_to_a_manager_without_a_debugger():
	var manager = BattleManager.new()
	add_child(manager)
	await frames(2)
	check_eq(manager.get_child_count(true), 5)
	check(not manager.has_connections("state_changed"))
