extends "../powers/powers_case.gd"
## The files in designer/ were saved with version 0.1.0, and are never made again. They must open
## with the values, and play the matches, that expected.json noted then.

## The files name each other by this folder.
const FOLDER := "user://designer/"

var kept := Page.locate("tests/released/designer")
var expected: Dictionary


func before_each():
	DirAccess.make_dir_absolute(FOLDER)
	for file in DirAccess.get_files_at(kept):
		DirAccess.copy_absolute(kept.path_join(file), FOLDER + file)
	expected = JSON.parse_string(text_of("expected.json"))


func text_of(file: String) -> String:
	return FileAccess.get_file_as_string(FOLDER + file)


## [param value] as plain data, where a resource that has a file of its own is that file's path.
func values_of(value: Variant) -> Variant:
	if value is Resource and not value.is_built_in():
		return value.resource_path
	if value is Array or value is PackedInt32Array:
		return Array(value).map(values_of)
	if value is Dictionary:
		var entries := {}
		for key in value:
			entries[key] = values_of(value[key])
		return entries
	return properties_of(value) if value is Object else value


func properties_of(object: Object) -> Dictionary:
	var values := {"class": object.get_class()}
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and not _is_godots(property.name):
			values[property.name] = values_of(object.get(property.name))
	return values


func _is_godots(property: String) -> bool:
	return ClassDB.class_get_property_getter("Node", property) != &""


## The signals of the match that [param start] begins, between humans with fixed answers.
func signals_of(manager: BattleManager, start: Callable) -> Array:
	var signals := log_of(manager, all_events + [&"party_event", &"encounter_ended"])
	use_everything(manager)
	check_eq(start.call(), &"", manager.get_refusal_message())
	manager.run_until_blocked()
	check(is_over(manager))
	return signals


func open_arena() -> Node:
	var arena: Node = load(FOLDER + "arena.tscn").instantiate()
	add_child(arena)
	return arena


## Dictionaries may have gained keys since. Nothing else may differ.
func difference(now: Variant, then: Variant, place: String) -> String:
	var keys := []
	if then is Dictionary and now is Dictionary:
		keys = then.keys()
	elif then is Array and now is Array and then.size() == now.size():
		keys = range(then.size())
	elif typeof(now) != typeof(then) or now != then:
		return "%s was %s, and is %s" % [place, str(then).left(200), str(now).left(200)]
	for key in keys:
		var found := difference(now.get(key), then[key], "%s > %s" % [place, key])
		if found:
			return found
	return ""


func check_as_then(now: Variant, key: String):
	var plain = JSON.parse_string(JSON.stringify(values_of(now)))
	check_eq(difference(plain, expected[key], key), "")


func test_every_resource_opens_with_its_values():
	var files := expected.keys().filter(func(key): return key.ends_with(".tres"))
	check(files.size() > 20)
	for file in files:
		check_as_then(properties_of(load(FOLDER + file)), file)


func test_files_that_link_to_one_part_still_share_it():
	var powers: BattlePowers = load(FOLDER + "powers.tres")
	check_eq(powers.species[0].ability, load(FOLDER + "ability.tres"))
	check_eq(powers.kit[0].item, powers.items[0])


func test_a_copy_of_the_preset_still_finds_the_addons_parts():
	var powers: BattlePowers = load(FOLDER + "copy_of_preset.tres")
	check_eq(powers.get_problem(), "")
	var species := Array(powers.species).map(func(each): return each.id)
	check_eq(species, [&"bear", &"condor", &"chameleon", &"frog", &"wasp"])


func test_the_scene_opens_with_its_values_and_plays_the_same_match():
	var arena := open_arena()
	check_as_then(arena.get_children(), "nodes")
	var manager: BattleManager = arena.get_node("Manager")
	check_as_then(signals_of(manager, manager.start_battle), "match")


func test_the_scenes_simulation_plays_its_bots():
	var simulation: BattleSimulation = open_arena().get_node("Simulation")
	check_eq(simulation.start(), &"")
	var summary: Dictionary = await simulation.finished
	check_eq([summary.bots, summary.matches], [["normal", "easy", "easy"], 12])
	await frames()


func test_the_encounter_plays_the_same_match():
	var manager := manager_of([], 9)
	var start := manager.start_encounter.bind(
		load(FOLDER + "encounter.tres"), load(FOLDER + "player.tres")
	)
	check_as_then(signals_of(manager, start), "encounter")


func test_the_json_files_are_what_the_resources_give():
	var rules: BattleRules = load(FOLDER + "rules.tres")
	check_eq(rules.to_json(), text_of("rules.json"))
	check_eq(rules.power_set.to_json(), text_of("powers.json"))


func test_the_rules_file_plays_the_same_match():
	var manager: BattleManager = open_arena().get_node("Manager")
	manager.rules = BattleRules.new()
	check_eq(manager.rules.load_json(text_of("rules.json")), &"")
	check_as_then(signals_of(manager, manager.start_battle), "match")
