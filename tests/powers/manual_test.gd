extends "powers_case.gd"
## Follows docs/build-an-ability.md row by row, and plays what that builds.

const FOLDER := "res://addons/beast_battle/powers/"

var page := Page.text("docs/build-an-ability.md")


## Sets each row of the tables in [param text], through properties that the inspector shows.
func fill_in(root: Resource, text: String) -> void:
	var rows := RegEx.create_from_string("(?m)^\\| ([A-Z].*) \\| (new )?`(.*)` \\|$")
	for row in rows.search_all(text):
		var steps := Array(row.get_string(1).split(" > "))
		var last: String = steps.pop_back()
		var part := root
		for step in steps:
			var held = part.get(_property(step))
			part = held[step.get_slice("[", 1).to_int()] if held is Array else held
		var property := _property(last)
		var info: Dictionary = part.get_property_list().filter(func(it): return it.name == property)[0]
		check(info.usage & PROPERTY_USAGE_EDITOR, row.get_string())
		var value = _value(row.get_string(3), not row.get_string(2).is_empty(), info)
		if info.type == TYPE_ARRAY:
			check_eq(last.get_slice("[", 1).to_int(), part.get(property).size())
			value = part.get(property) + [value]
		part.set(property, value)


func _property(step: String) -> String:
	return step.get_slice("[", 0).to_snake_case()


func _value(text: String, is_new: bool, info: Dictionary) -> Variant:
	if is_new:
		return ClassDB.instantiate(text)
	if info.type == TYPE_OBJECT:
		return load((FOLDER if "/" in text else "user://") + text)
	if info.hint in [PROPERTY_HINT_ENUM, PROPERTY_HINT_ENUM_SUGGESTION] or info.name == "next":
		check(text in info.hint_string.split(","), "%s is offered for %s" % [text, info.name])
	return str_to_var(text) if info.type in [TYPE_INT, TYPE_BOOL] else text


func manager_with_the_wasp(players: Array) -> BattleManager:
	var sting := BattleAbility.new()
	check(sting.get_problem() != "")
	fill_in(sting, page.get_slice("## 5.", 0))
	check_eq(sting.get_problem(), "")
	ResourceSaver.save(sting, "user://sting.tres")
	var manager := manager_of(players)
	manager.rules = BattleRules.new()
	manager.rules.power_set = load(FOLDER + "powers.tres").duplicate()
	fill_in(manager.rules.power_set, page.get_slice("## 5.", 1))
	for seat in manager.seats:
		seat.species = &"wasp"
	return manager


func test_the_sting_does_what_the_page_says():
	var manager := manager_with_the_wasp([HUMAN, HUMAN])
	play(manager)
	var wasp := active(manager)
	check_eq(usable(manager, &"sting").reason.code, &"out_of_range")
	manager.apply_effect(1 - wasp, {"kind": "teleport"}, 4)
	check_eq([manager.begin_use(), manager.choose_target(1 - wasp)], [&"", &""])
	check_eq(manager.confirm_use(), &"")
	check_eq(player_of(manager, 1 - wasp).health, 4)
	check_eq(player_of(manager, 1 - wasp).statuses, [{"id": &"burn", "rounds": 1}])
	check_eq(player_of(manager, wasp).ability.countdown.left, 2)
	check_eq(manager.get_definition(&"ability", &"sting").name, "Sting")
	var states := {}
	manager.round_started.connect(func(now): states[now] = player_of(manager, wasp).ability.state)
	answer_always(manager)
	manager.run_until_blocked()
	check_eq([states[2], states[3]], [&"resting", &"ready"])


func test_bots_use_it():
	var manager := manager_with_the_wasp([BattleBot.NORMAL, BattleBot.NORMAL, BattleBot.NORMAL])
	var events := log_of(manager, [&"power_event"])
	play(manager)
	check(events.any(func(entry): return entry[1].get("id") == &"sting"))
